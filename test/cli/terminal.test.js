import { expect, it } from 'vitest';
import { terminalProgress, wantsColour } from '../../src/cli/terminal.ts';
import { resolveGate } from '../../src/model/gate.ts';

const GATE = resolveGate();
const trial = (status) => ({ source: 'live', checks: [{ criterion: 'a', status }], trace: { cost_usd: 0.25 } });

function watch(isTTY) {
  const watched = { writes: [], now: 0 };
  watched.progress = terminalProgress(
    { isTTY, columns: 100, write: (text) => watched.writes.push(text) },
    {},
    () => watched.now,
  );
  return watched;
}

it('redraws one line on a terminal, with counts, spend and time left, and clears it', () => {
  const watched = watch(true);
  watched.progress.begin('Running', 8);
  watched.progress.finished('a', trial('pass'), GATE);
  watched.now = 4000;
  watched.progress.finished('b', trial('fail'), GATE);
  expect(watched.writes.at(-1)).toBe('\r\u001b[2KRunning: 2/8, 1 failed, $0.50 spent, about 12 s left');
  watched.progress.end();
  expect(watched.writes.at(-1)).toBe('\r\u001b[2K');
});

it('does not count a trial as failed for an advisory criterion', () => {
  const watched = watch(true);
  watched.progress.begin('Running', 1);
  watched.now = 1000;
  watched.progress.finished('a', trial('error'), resolveGate({ criteria: { a: { advisory: true } } }));
  expect(watched.writes.at(-1)).toBe('\r\u001b[2KRunning: 1/1, $0.25 spent');
});

it('writes a plain line now and then elsewhere', () => {
  const watched = watch(false);
  watched.progress.begin('Running', 40);
  for (watched.now = 1000; watched.now <= 40_000; watched.now += 1000)
    watched.progress.finished('a', trial('pass'), GATE);
  watched.progress.end();
  expect(watched.writes).toEqual([
    'Running: 15/40, $3.75 spent, about 25 s left\n',
    'Running: 30/40, $7.50 spent, about 10 s left\n',
  ]);
});

it.each([
  [true, {}, true],
  [true, { NO_COLOR: '1' }, false],
  [true, { NO_COLOR: '' }, true],
  [true, { TERM: 'dumb' }, false],
  [false, {}, false],
  [false, { FORCE_COLOR: '1' }, true],
])('colour with a terminal: %s and %j is %s', (isTTY, environment, wanted) => {
  expect(wantsColour({ isTTY }, environment)).toBe(wanted);
});
