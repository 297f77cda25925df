import { describe, expect, it } from 'vitest';
import { resolveGate } from '../../src/model/gate.js';
import { runExitCode, summarize } from '../../src/results/summary.js';
import { canBeBaseline } from '../../src/store/baselines.js';
import { contradictionIn } from '../../src/verdict/noise/contradiction.js';
import { cases, comparisonOf, gateLive, historyBefore, kase, runOf, verdictOf } from './runs.js';

const live = (results) => cases(results, { source: 'live' });
const both = (a, b) => live([...a].map((letter, at) => ({ a: letter, b: b[at] })));

describe('a void trial', () => {
  it.each([
    ['on head', 'PPPP', 'PPPV', 'ERROR'],
    ['on head, where base fails', 'PPPF', 'PPPV', 'SHIP'],
    ['on both sides', 'PPPV', 'PPPV', 'ERROR'],
    ['on base, where head fails', 'PPPV', 'PPPF', 'ERROR'],
    ['on base, where head passes', 'PPPV', 'PPPP', 'SHIP'],
    ['beside a regression', 'PPPP', 'FPPV', 'BLOCK'],
  ])('%s', (_, base, head, verdict) => {
    const lists = { unevaluated: ['c03'], added: [], removed: [], still_failing: [] };
    expect(verdictOf(live(base), live(head))).toMatchObject({ verdict, cases: lists });
  });

  it.each([
    ['checks', 'PPPPPPPPPP', 'FPPVVVVVVV', 'ERROR'],
    ['cases', 'PPPPPPPPPP', 'FPPVVVVVVV', 'ERROR'],
    ['checks', 'PPPVVVVVVV', 'FPPPPPPPPP', 'SHIP'],
    ['checks', 'PPPPPPPPPP', 'FFPVVVVVVV', 'BLOCK'],
  ])('does not make a loss weigh more: by %s, %s against %s at 20%% is %s', (overall_by, base, head, verdict) => {
    const gate = { overall_by, overall_threshold: 0.2, criterion_threshold: 0.2 };
    expect(verdictOf(live(base), live(head), { gate }).verdict).toBe(verdict);
  });

  it.each([
    [0.25, 'SHIP'],
    [0.75, 'ERROR'],
    [0.8, 'BLOCK'],
  ])('leaves one to three of four cases passing, which against a floor of %f is %s', (min_passing, verdict) => {
    expect(verdictOf(live('PFFF'), live('PFVV'), { gate: { min_passing } }).verdict).toBe(verdict);
  });

  it('of a redefined case in its new form is an ERROR', () => {
    const protection = { removed: [], redefined: live('V') };
    const verdict = verdictOf(live('PP'), live('PP'), { protection });
    expect(verdict).toMatchObject({ verdict: 'ERROR', cases: { unevaluated: ['c00'] }, details: [{ id: 'c00' }] });
    expect(verdictOf(live('PP'), live('PP'), { protection, accept: verdict.to_accept }).verdict).toBe('SHIP');
  });

  it('among the confirming trials leaves even ten cases that fell unconfirmed', () => {
    expect(gateLive(live(Array(10).fill('PV')), live(Array(10).fill('FV'))).verdict).toBe('ERROR');
  });

  it('among the confirming trials lets no lucky gain hide a loss', () => {
    expect(gateLive(live(['PV', 'FV', 'PP']), live(['FV', 'PV', 'PP'])).verdict).toBe('ERROR');
  });

  it('counts in no rate and no share of crashes', () => {
    const verdict = verdictOf(live('PFFF'), live('PVVV'));
    expect(verdict).toMatchObject({ verdict: 'SHIP', overall: { base: 1, head: 1 } });
    expect(summarize(live('PVVV'), resolveGate())).toMatchObject({ cases: 4, cases_passed: 1, pass_rate: 1 });
  });

  it('leaves its case evaluated when another trial is valid', () => {
    expect(verdictOf(live(['PP']), live(['PV']))).toMatchObject({ verdict: 'SHIP', cases: { unevaluated: [] } });
  });

  it('makes a run exit 2, and leaves it fit to be a baseline unless all are void', () => {
    expect([runExitCode(runOf(live('PV'))), canBeBaseline(runOf(live('PV')))]).toEqual([2, true]);
    expect([runExitCode(runOf(live('VV'))), canBeBaseline(runOf(live('VV')))]).toEqual([2, false]);
  });

  it('can be accepted', () => {
    const { to_accept: accept } = verdictOf(live('PP'), live('PV'));
    expect(accept.cases).toEqual([{ id: 'c01', criterion: 'check' }]);
    expect(verdictOf(live('PP'), live('PV'), { accept }).verdict).toBe('SHIP');
  });

  it.each([
    ['head', ['PP', 'PP'], ['PP', 'FV'], 1],
    ['base', ['PP', 'PV'], ['PP', 'FF'], 4],
  ])('among the confirming trials of %s neither convicts nor acquits', (_, base, head, batches) => {
    const verdict = gateLive(live(base), live(head), { gate: { on_inconclusive: 'block' } });
    expect(verdict).toMatchObject({ verdict: 'ERROR', overall: { standing: 'inconclusive', tripped: false } });
    expect(verdict.batches).toHaveLength(batches);
  });

  it('among the rounds of head lets no stored trial confirm a drop', () => {
    const head = live([...Array(19).fill('FPFF'), 'FPFV']);
    const verdict = gateLive(live(Array(20).fill('P')), head, { rerun: { base: false, head: true } });
    expect(verdict).toMatchObject({ verdict: 'ERROR', overall: { standing: 'inconclusive' } });
  });

  it('does not make a live loss weigh more', () => {
    const gate = { overall_threshold: 0.2, criterion_threshold: 0.2 };
    const verdict = gateLive(live('PPPVVVVVVV'), live('FPPPPPPPPP'), { gate });
    expect(verdict.overall.tripped).toBe(false);
  });
});

describe("a judge's void check", () => {
  it('leaves the other checks of its trial to count', () => {
    expect(verdictOf(both('PP', 'PP'), both('PF', 'PJ'))).toMatchObject({
      verdict: 'BLOCK',
      cases: { regressed: ['c01'] },
    });
  });

  it('is an ERROR when it counts, and a note when it is advisory', () => {
    expect(verdictOf(both('PP', 'PP'), both('PP', 'JJ')).headline).toBe(
      'The judge returned 429 on 2 trials, so 2 cases could not be evaluated: c00, c01',
    );
    const advised = verdictOf(both('PP', 'PP'), both('PP', 'JJ'), { gate: { criteria: { b: { advisory: true } } } });
    expect(advised).toMatchObject({ verdict: 'SHIP', notes: [{ kind: 'outage' }], cases: { unevaluated: [] } });
  });
});

describe('a base that passes only checks that forbid something', () => {
  const side = (letters) =>
    [...letters].map((letter, at) => kase(`c${at}`, { must_mention: letter, must_not_mention: 'P' }));

  it.each([
    ['FFF', 'FFF', {}, 'ERROR'],
    ['FFF', 'PPP', {}, 'WARN'],
    ['FFF', 'FFF', { block_on_regression: false }, 'WARN'],
    ['FF', 'FF', {}, 'SHIP'],
    ['FFFP', 'FFFP', {}, 'SHIP'],
  ])('%s against %s under %j is %s', (base, head, gate, verdict) => {
    expect(verdictOf(side(base), side(head), { gate }).verdict).toBe(verdict);
  });

  it('is no baseline, also when such a check has a name of its own', () => {
    const named = ['a', 'b', 'c'].map((id) => kase(id, { fact: 'F', safe: 'P' }, { negative_criteria: ['safe'] }));
    expect([side('FFF'), named, side('FFP')].map((some) => canBeBaseline(runOf(some)))).toEqual([false, false, true]);
  });
});

describe('a stored run', () => {
  /** Each case is its planned trial, then those of its four fresh trials in turn. One with no more letters has none. */
  function afterFreshTrials(base, head, history) {
    const side = (some) =>
      live(some.map(([planned, ...fresh]) => planned + fresh.join('').repeat(4).slice(0, 4))).map((result) => ({
        ...result,
        trials: result.trials.map((trial, at) => (at > 0 ? { ...trial, extra: { stage: 'flip', round: 1 } } : trial)),
      }));
    return contradictionIn(comparisonOf(side(base), side(head), { history, rerun: { base: true, head: true } }));
  }

  it('is contradicted by one case of a steady suite, and the cases that both sides pass are its controls', () => {
    expect(afterFreshTrials(['PF', 'P', 'F'], ['FF', 'P', 'F'])).toEqual({ cases: ['c00'], controls: ['c01'] });
  });

  // Seven lucky cases all on one side have a chance of 1 in 128, and six of 1 in 64.
  it.each([
    [6, false],
    [7, true],
  ])('of a suite that varies is contradicted by %i cases: %s', (count, contradicted) => {
    const found = afterFreshTrials([...Array(count).fill('PF'), 'PPF'], [...Array(count).fill('FF'), 'FPF']);
    expect(found !== undefined).toBe(contradicted);
  });

  it('is not contradicted when as many cases passed only on head, and were not run again', () => {
    const base = [...Array(7).fill('PF'), 'PPF', ...Array(7).fill('F')];
    const head = [...Array(7).fill('FF'), 'FPF', ...Array(7).fill('P')];
    expect(afterFreshTrials(base, head)).toBeUndefined();
  });

  // Ten passes and then nine failures can be dealt in C(19, 9) = 92,378 ways.
  it.each([
    ['P P P P P P P P P', ['c00']],
    ['F P F F P F F F F', undefined],
  ])('of a suite that varies, with a history of %s, is contradicted by %j', (line, contradicted) => {
    const history = historyBefore([line, 'P F P F P F P F P']);
    expect(afterFreshTrials(['PF', 'P'], ['FF', 'P'], history)?.cases).toEqual(contradicted);
  });
});
