// The steps of live-rate-drops.ts, at the default threshold of 5%. Base's own run comes after the nine of each history.
import { describe, expect, it } from 'vitest';
import { cases, gateLive, historyBefore, stagesOf } from './runs.js';

const ALWAYS = 'P P P P P P P P P';
const NEVER = 'F F F F F F F F F';
const HALF = 'P F P F P F P F P';
const ONCE = `F${'P'.repeat(20)}`;

const times = (count, row) => Array(count).fill(row);
const steady = (count) => times(count, [ALWAYS, 'P', 'P']);

/** A row is one case: its history, its trials on base, and those on head. */
function gate(rows, options) {
  const [lines, ...sides] = [0, 1, 2].map((column) => rows.map((row) => row[column]));
  const [base, head] = sides.map((results) => cases(results, { source: 'live' }));
  return gateLive(base, head, { history: historyBefore(lines), ...options });
}
const NO_HISTORY = { history: undefined };
const messagesOf = ({ notes }) => notes.map(({ message }) => message).join('\n');

describe('nothing is run again', () => {
  it.each([[{}], [NO_HISTORY]])('for ten cases that always pass: %j', (options) => {
    expect(gate(steady(10), options)).toMatchObject({ verdict: 'SHIP', extra_runs: 0 });
  });

  it('for a flaky case that both sides fail', () => {
    expect(gate([...steady(19), [HALF, 'F', 'F']])).toMatchObject({ verdict: 'SHIP', extra_runs: 0 });
  });

  it('for a check that main passes less than half the time, though base happened to', () => {
    expect(gate([...steady(9), ['F P F F F P F F F', 'P', 'F']])).toMatchObject({
      verdict: 'SHIP',
      extra_runs: 0,
      overall: { standing: 'cleared' },
      cases: { regressed: [], flaky: ['c09'] },
    });
  });
});

describe('a suspect', () => {
  it.each([
    ['P F P P F P P F P', 'retry'],
    ['F P F P F P P F P', 'round'],
  ])('is a check that main passes 7 times in 10: after %s and a pass comes a %s', (line, stage) => {
    expect(gate([...steady(4), [line, 'P', 'F']]).batches[0].extra.stage).toBe(stage);
  });

  it.each([
    [20, 'retry'],
    [21, 'round'],
  ])('is tried again only if it can reach the threshold: among %i cases comes a %s', (count, stage) => {
    expect(gate([...steady(count - 1), [ALWAYS, 'P', 'F']]).batches[0].extra.stage).toBe(stage);
  });

  it('is tried on head alone until it passes', () => {
    const verdict = gate([...steady(19), [ALWAYS, 'P', `F${ONCE}`]]);
    expect(stagesOf(verdict).filter((stage) => !stage.startsWith('round'))).toEqual(times(2, 'retry 0+1'));
    expect(verdict.verdict).toBe('SHIP');
  });

  // Four fresh trials a side can be dealt in 70 ways, and so those of two cases in 4,900.
  it('broke when it fails four tries and then four fresh pairs', () => {
    const verdict = gate([...steady(18), ...times(2, [ALWAYS, 'P', 'F'])]);
    expect(stagesOf(verdict)).toEqual([...times(3, 'retry 0+2'), 'flip 8+8']);
    expect(verdict).toMatchObject({
      verdict: 'BLOCK',
      overall: { base: 1, head: 0.9, standing: 'confirmed', p_value: expect.closeTo(1 / 4900, 8) },
      cases: { regressed: ['c18', 'c19'] },
    });
  });

  it('may be one that a recent commit fixed', () => {
    const verdict = gate([...steady(18), ...times(2, ['F F F F F F F F PPP', 'P', 'F'])]);
    expect(stagesOf(verdict)).toEqual([...times(3, 'retry 0+2'), 'flip 8+8']);
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { base: 1, head: 0.9 } });
  });

  it("may be one that base's stored run failed", () => {
    expect(gate([...steady(18), ...times(2, [ALWAYS, ONCE, 'F'])])).toMatchObject({
      verdict: 'BLOCK',
      cases: { regressed: ['c18', 'c19'] },
    });
  });
});

describe('cases that broke', () => {
  const broken = times(2, [ALWAYS, 'P', 'F']);
  const flaky = [...times(4, [HALF, 'FPF', 'PFP']), ...times(4, [HALF, 'FPF', 'FPF'])];

  // Main passes 10 + 8 x 0.5 of 20 cases. The fresh pairs of the two that broke count on neither side.
  it('block after four rounds of head when other cases vary, and base is shown by its history', () => {
    const verdict = gate([...steady(8), ...broken, ...flaky, ...times(2, [NEVER, 'F', 'F'])]);
    expect(stagesOf(verdict).slice(4)).toEqual(times(3, 'round 0+20'));
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { base: 0.7, head: 0.6 } });
    expect(messagesOf(verdict)).toContain('last 10 runs');
  });

  it('are weighed against gains on cases that never passed before', () => {
    const verdict = gate([...steady(8), ...broken, ...flaky, ...times(2, [NEVER, 'F', ONCE])]);
    expect(verdict).toMatchObject({ verdict: 'SHIP', cases: { regressed: ['c08', 'c09'] } });
  });
});

describe('rounds', () => {
  const unlucky = [ALWAYS, 'P', ONCE];

  // With one trial of head, 2 points + 2.2 x 4.3 is above 10. With two, 1 point + 2.2 x 3.0 is below.
  it('end once a loss of twice the threshold is ruled out', () => {
    const verdict = gate([...steady(49), unlucky]);
    expect([verdict.verdict, ...stagesOf(verdict)]).toEqual(['SHIP', 'round 0+50']);
  });

  it('run base too when there is no history', () => {
    expect(stagesOf(gate([...steady(49), unlucky], NO_HISTORY))).toEqual(['round 50+50']);
  });

  it('skip a case that never passes, unless head has passed it', () => {
    const [round] = gate([...steady(47), unlucky, [NEVER, 'F', 'F'], [NEVER, 'F', 'P'], unlucky]).batches;
    expect([round.head.has('c48'), round.head.has('c49')]).toEqual([false, true]);
  });

  /** Forty cases, of which a different quarter fails in each round. */
  const quarters = (onBase) =>
    Array.from({ length: 40 }, (_, at) => {
      const later = ['FPPP', 'PFPP', 'PPFP', 'PPPF'][at % 4];
      return [ALWAYS, `P${onBase(later)}`, `${at === 0 ? 'F' : 'P'}${later}`];
    });

  // Head first has a round alone. In the next, ten cases fail on head alone: 1 way in 2^10.
  it('confirm a spread loss by what both sides ran', () => {
    const verdict = gate(quarters(() => 'P'));
    expect(stagesOf(verdict)).toEqual(['round 0+40', 'round 40+40']);
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { p_value: expect.closeTo(1 / 1024, 8) } });
  });

  it('clear a loss that base has too, whatever history says', () => {
    expect(gate(quarters((later) => later.slice(1) + later[0])).verdict).toBe('SHIP');
  });

  it("clear an outage that met head's planned trials", () => {
    expect(gate([...steady(20), ...times(20, unlucky)]).verdict).toBe('SHIP');
  });

  it.each([
    [40, 'WARN'],
    [0, 'SHIP'],
  ])('stop at a cap of %i, where only a drop that reaches the threshold is inconclusive', (max_extra_runs, verdict) => {
    const result = gate(
      quarters(() => 'P'),
      { gate: { max_extra_runs } },
    );
    expect(result).toMatchObject({ verdict, extra_runs: max_extra_runs });
    expect(messagesOf(result)).toContain('stopped at the cap');
  });
});

describe('under high-stakes', () => {
  const options = { gate: { preset: 'high-stakes' } };
  it.each([
    [ONCE, 'SHIP'],
    ['F', 'BLOCK'],
  ])('one case of 50 that gives %s is %s', (results, verdict) => {
    expect(gate([...steady(49), [ALWAYS, 'P', results]], options).verdict).toBe(verdict);
  });
});

it('where base cannot be run, history alone decides and the report says so', () => {
  const rows = [...steady(17), [HALF, 'P', 'PF'], ...times(2, [ALWAYS, 'P', 'F'])];
  const verdict = gate(rows, { rerun: { base: false, head: true } });
  expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { standing: 'unconfirmed' } });
  expect(messagesOf(verdict)).toContain('History alone cannot tell a changed model from a regression');
});

describe('history is left out', () => {
  const base = cases('PPPPP', { source: 'live', digest: 'new' });
  const head = cases('PPPPF', { source: 'live', digest: 'new' });

  it.each([
    ['new', 'SHIP'],
    ['old', 'BLOCK'],
  ])('for a case that was redefined: with the %s digest it is %s', (digest, verdict) => {
    const history = historyBefore([...times(4, ALWAYS), 'F P F F F F P F F'], { digest });
    expect(gateLive(base, head, { history, gate: { overall_threshold: 0.1 } }).verdict).toBe(verdict);
  });

  it("from the runs after base's commit", () => {
    const history = historyBefore([...times(4, ALWAYS), 'P P P F F F F F F'], { digest: 'new' });
    const verdict = gateLive(base, head, { history, baseRun: { commit: 'commit-2' } });
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { base: 1 } });
  });
});
