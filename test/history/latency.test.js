import { expect, it } from 'vitest';
import { withRun } from '../../src/history/add.js';
import { slowestFirst, usualLatencies } from '../../src/history/latency.js';
import { kase, runOf } from '../verdict/runs.js';

const taking = (id, latency_ms, results = 'P') => kase(id, results, { source: 'live', trace: { latency_ms } });
const latenciesIn = (history) => Object.fromEntries(usualLatencies(history, undefined));

it("keeps each case's median latency, as measured and to two digits", () => {
  const history = withRun(
    undefined,
    runOf([
      kase('varies', 'PPP', { source: 'live', trace: (trial) => ({ latency_ms: [100, 12_345, 90_000][trial - 1] }) }),
      kase('modelled', 'P', { source: 'live', trace: { latency_ms: 5, unmodelled_latency_ms: 700 } }),
      kase('replayed', 'P', { source: 'replay', trace: { latency_ms: 900 } }),
    ]),
  );
  expect(latenciesIn(history)).toEqual({ varies: 12_000, modelled: 700 });
});

it('keeps the earlier figure of a case that did not run to its end', () => {
  const first = withRun(undefined, runOf([taking('a', 500), taking('b', 500)]));
  const second = withRun(first, runOf([taking('a', 1, 'C'), taking('b', 80)], undefined, { commit: 'next' }));
  expect(latenciesIn(second)).toEqual({ a: 500, b: 80 });
});

it("orders cases by history, else by base's stored run, and starts with those that neither knows", () => {
  const history = withRun(undefined, runOf([taking('quick', 10), taking('slow', 900), taking('alike', 10)]));
  const stored = runOf([taking('quick', 5000), taking('stored', 300)]);
  const cases = ['quick', 'stored', 'alike', 'slow', 'new'].map((id) => ({ id }));
  const order = slowestFirst(cases, usualLatencies(history, stored)).map(({ id }) => id);
  expect(order).toEqual(['new', 'slow', 'stored', 'quick', 'alike']);
});
