import { expect, it } from 'vitest';
import { resolveGate } from '../../src/model/gate.js';
import { runView } from '../../src/report/view/of-run.js';
import { cases, runOf, verdictOf } from '../verdict/runs.js';

const gate = { criteria: { tone: { advisory: true } } };
const judged = (letters) => cases(Array.from(letters, (tone) => ({ check: 'P', tone })));

it.each([
  ['EEEE', ['The advisory criterion tone could not be evaluated in 4 of 4 trials, as in case c00: tone gave E']],
  ['PESF', ['The advisory criterion tone could not be evaluated in 1 of 3 trials, as in case c01: tone gave E']],
  ['PFFF', []],
])('a run and a verdict say once why an advisory criterion erred: %s', (letters, notes) => {
  expect(runView(runOf(judged(letters), resolveGate(gate)))).toMatchObject({ status: 'PASS', notes });
  expect(verdictOf(judged(letters), judged(letters), { gate })).toMatchObject({
    verdict: 'SHIP',
    notes: notes.map((message) => ({ message })),
  });
});

it('leaves a crash to the case that crashed', () => {
  const crashing = cases([{ check: 'C', tone: 'C' }]);
  expect(runView(runOf(crashing, resolveGate(gate))).notes).toEqual([]);
});
