// Confirming under `mode: incremental`. Base's own run comes after the nine of each history.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareModes } from '../../scripts/bench/noise/paths.js';
import { withRun } from '../../src/history/add.js';
import { decide } from '../../src/verdict/decide.js';
import { contradictionIn } from '../../src/verdict/noise/contradiction.js';
import { nextBatch } from '../../src/verdict/noise/next-batch.js';
import { cases, comparisonOf, gateLive, historyBefore, runOf, stagesOf, verdictOf } from './runs.js';

const ALWAYS = 'P P P P P P P P P';
const NEVER = 'F F F F F F F F F';
const SELDOM = 'F P F F F P F F F';
const RERUN = { base: true, head: true };
const NO_KEY = 'there is no key for the model';

const UNTOUCHED = { source: 'replay', incremental: { replayed_calls: 3 } };
const WENT_LIVE = { source: 'live', incremental: { replayed_calls: 1, difference: 'the result of get_order' } };

const times = (count, row) => Array(count).fill(row);
const steady = (count) => times(count, [ALWAYS, 'P', 'P']);
const live = (results, options) => cases(results, { source: 'live', ...options });
const messagesOf = ({ notes }) => notes.map(({ message }) => message).join('\n');
const withTrials = (some, change) =>
  some.map((kase, index) => ({ ...kase, trials: kase.trials.map((trial, at) => change(trial, at, index)) }));
const untouched = (some) => withTrials(some, (trial) => ({ ...trial, ...UNTOUCHED }));

/**
 * A row is one case: its history, its trials on base, those on head, and what became of head's first, which by default is
 * untouched. A void trial is one that had no key.
 */
function gate(rows, { critical, traces = [], ...options } = {}) {
  const [lines, ...sides] = [0, 1, 2].map((column) => rows.map((row) => row[column]));
  const [base, head] = sides.map((results, side) =>
    withTrials(live(results, { critical, trace: traces[side] }), (trial) => ({
      ...trial,
      checks: trial.checks.map((check) => (check.outage ? { ...check, outage: NO_KEY } : check)),
    })),
  );
  // `gateLive` repeats a lone trial, and an extra one is always live.
  const replayed = head.map(({ trials: [first, ...later], ...kase }, index) => ({
    ...kase,
    trials: [{ ...first, ...(rows[index][3] ?? UNTOUCHED) }, ...(later.length > 0 ? later : [first])],
  }));
  return gateLive(base, replayed, { history: historyBefore(lines), headRun: { mode: 'incremental' }, ...options });
}

describe('whatever the gate and the history', () => {
  const gates = fc.record(
    {
      preset: fc.constantFrom('normal', 'high-stakes', 'experimental'),
      overall_threshold: fc.constantFrom(0, 0.05),
      criterion_threshold: fc.constantFrom(0, 0.1),
      overall_by: fc.constantFrom('checks', 'cases'),
      criteria: fc.constant({ y: { advisory: true } }),
      max_regressions: fc.constantFrom(0, 1),
      drift_threshold: fc.constantFrom(0, 0.1),
      cost_threshold: fc.constantFrom(0, 0.2),
      latency_threshold: fc.constantFrom(0, 0.2),
      max_extra_runs: fc.constantFrom(0, 30),
      confirm: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  const word = (letters, length) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });
  const results = (letters, trials) => fc.record({ x: word(letters, trials), y: word(letters, trials) });
  const runs = (count, letters, trials) => fc.array(results(letters, trials), { minLength: count, maxLength: count });

  // Base fails far more than main's earlier runs did, so it is nearly always unlucky.
  const projects = fc.tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 3 })).chain(([count, trials]) =>
    fc.record({
      earlier: fc.array(runs(count, 'PPPPPPPPPF', trials), { maxLength: 9 }),
      stored: runs(count, 'PPPFF', trials),
      other: runs(count, 'PPPFF', trials),
      critical: fc.boolean(),
      crashes: fc.boolean(),
      inHistory: fc.boolean(),
      withFloor: fc.boolean(),
      rerunBase: fc.boolean(),
      gate: gates,
    }),
  );

  function projectOf({ earlier, stored, critical, crashes, inHistory, withFloor, rerunBase, gate }) {
    const trace = (trial) => ({ cost_usd: trial / 10, latency_ms: 100 * trial });
    const crashed = ({ x, y }) => ({ x: `C${x.slice(1)}`, y: `C${y.slice(1)}` });
    const base = live(crashes && stored.length >= 5 ? stored.with(0, crashed(stored[0])) : stored, { critical, trace });
    const history = [...earlier.map((run) => live(run)), ...(inHistory ? [base] : [])].reduce(
      (before, run, at) => withRun(before, runOf(run, undefined, { commit: `commit-${at}` })),
      undefined,
    );
    // The highest floor that base meets.
    const floor = withFloor && {
      min_passing: Math.floor((100 * runOf(base).summary.cases_passed) / base.length) / 100,
    };
    const baseRun = { commit: `commit-${earlier.length}` };
    return { base, options: { gate: { ...gate, ...floor }, history, baseRun, rerun: { base: rerunBase, head: true } } };
  }

  const check = (numRuns, test) => fc.assert(fc.property(projects, test), { seed: 7, numRuns });

  it('a change that alters no request and no result wants no trial, and trips no rule', () => {
    check(500, (project) => {
      const { base, options } = projectOf(project);
      const comparison = comparisonOf(base, untouched(base), options);
      // A run that passes nothing is no baseline.
      fc.pre(base.some(({ trials }) => trials.some(({ checks }) => checks[0].status === 'pass')));
      expect(nextBatch(comparison)).toBeUndefined();
      const verdict = decide(comparison);
      expect(verdict.cases).toMatchObject({ regressed: [], fixed: [] });
      // A critical case that crashes on both sides was compared with nothing, and that is a warning in any mode.
      expect(verdict.causes.filter(({ message }) => !message.includes('no result on base to compare'))).toEqual([]);
      expect(verdict.notes.filter(({ kind }) => kind === 'noise' || kind === 'power')).toEqual([]);
    });
  });

  it('a run in which every trial went live is decided as in live mode', () => {
    check(50, (project) => {
      const { base, options } = projectOf(project);
      const head = live(project.other, { critical: project.critical });
      const wentLive = withTrials(head, (trial, at) => (at === 0 ? { ...trial, ...WENT_LIVE } : trial));
      const [inLive, inIncremental] = [head, wentLive].map((side) => gateLive(base, side, options));
      // Head's side also tells what was replayed and paid for.
      expect(inIncremental).toEqual({ ...inLive, head: inIncremental.head });
    });
  });
});

describe('the failures of an unlucky run of base', () => {
  const unlucky = times(4, [ALWAYS, 'FP', 'FP']);

  it('are suspects when head draws them again, and not when it only repeats them', () => {
    expect(stagesOf(gate([...steady(16), ...unlucky.map((row) => [...row, WENT_LIVE])]))[0]).toBe('retry 0+4');
    expect(gate([...steady(16), ...unlucky])).toMatchObject({ verdict: 'SHIP', extra_runs: 0 });
  });

  it('cost nothing beside trials that went live and passed', () => {
    const rows = [...times(16, [ALWAYS, 'P', 'P', WENT_LIVE]), ...unlucky];
    expect(gate(rows, { gate: { max_regressions: 0 }, critical: true })).toMatchObject({
      verdict: 'SHIP',
      extra_runs: 0,
    });
  });

  it('cost nothing beside a trial that went live and failed as on base', () => {
    expect(gate([...steady(15), ...unlucky, [ALWAYS, 'FP', 'FP', WENT_LIVE]])).toMatchObject({
      verdict: 'SHIP',
      extra_runs: 0,
    });
  });

  it('are tried again, and cleared, once head fails something afresh', () => {
    const verdict = gate([...steady(15), ...unlucky, [ALWAYS, 'P', 'FP', WENT_LIVE]]);
    expect(stagesOf(verdict)[0]).toBe('retry 0+5');
    expect(verdict.verdict).toBe('SHIP');
  });
});

describe('a tool that broke', () => {
  it('is confirmed on fresh trials of both sides', () => {
    const verdict = gate([...steady(17), ...times(3, [ALWAYS, 'P', 'F', WENT_LIVE])]);
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { standing: 'confirmed' } });
    expect(stagesOf(verdict).at(-1)).toBe('flip 12+12');
    expect(messagesOf(verdict)).not.toContain('same model replies');
  });

  it('is found in untouched cases too, on the paths that their stored trials did not take', () => {
    const verdict = gate([...steady(30), ...times(9, [ALWAYS, 'P', 'PF']), [ALWAYS, 'P', 'FP', WENT_LIVE]]);
    expect(verdict.verdict).toBe('BLOCK');
    expect(verdict.batches.at(-1).head.size).toBe(40);
  });
});

describe("an untouched trial that fails what base's passed", () => {
  const NOTE = 'got the same model replies as on base, and failed a check that base did not';

  it('is confirmed like any other failure, and a note rules out the model', () => {
    const verdict = gate([...steady(8), ...times(2, [ALWAYS, 'P', 'F'])]);
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { standing: 'confirmed' } });
    expect(messagesOf(verdict)).toContain(`2 cases (c08, c09) ${NOTE}`);
  });

  it('is cleared when it does not fail again, as when a tool is flaky', () => {
    expect(gate([...steady(9), [ALWAYS, 'P', 'FP']])).toMatchObject({ verdict: 'SHIP', cases: { regressed: [] } });
  });

  it('is not named in that note once it is accepted', () => {
    const verdict = gate([...steady(9), [ALWAYS, 'P', 'F']], { accept: { cases: [{ id: 'c09' }] } });
    expect(verdict).toMatchObject({ verdict: 'SHIP', extra_runs: 0 });
    expect(messagesOf(verdict)).not.toContain(NOTE);
  });

  it.each([
    ['a rate', 9, ALWAYS, {}],
    ['a rate, though main seldom passes it', 9, SELDOM, {}],
    ['a rate that it does not trip', 29, ALWAYS, {}],
    ['a gate that only warns', 9, ALWAYS, { gate: { preset: 'experimental' } }],
    ['max_regressions', 99, ALWAYS, { gate: { max_regressions: 0 } }],
    ['a critical case', 99, SELDOM, { critical: true }],
  ])('is an ERROR with no key, under %s', (_, others, history, options) => {
    const verdict = gate([...times(others, [ALWAYS, 'PV', 'PV']), [history, 'PV', 'FV']], options);
    const id = `c${String(others).padStart(2, '0')}`;
    expect(verdict).toMatchObject({ verdict: 'ERROR', cases: { regressed: [id], flaky: [] } });
    expect(verdict.headline).toMatch(/^There is no key for the model on \d+ trials?, so .* confirmed/);
    expect(messagesOf(verdict)).toContain(`1 case (${id}) ${NOTE}`);
  });

  it('counts for max_regressions although a gain in its other trial makes up for it', () => {
    const options = { gate: { max_regressions: 0 }, rerun: RERUN };
    const batch = nextBatch(comparisonOf(live(['PP', 'PF']), untouched(live(['PP', 'FP'])), options));
    expect([...batch.head.keys()]).toEqual(['c01']);
  });
});

describe("a case's untouched trial", () => {
  const besideVoid = (first, origin) =>
    withTrials(live(['PP', `${first}V`]), (trial, at, index) => ({ ...trial, ...(at * index ? origin : UNTOUCHED) }));

  it.each(['P', 'F'])('does not stand in for one that differed and was void: %s', (first) => {
    expect(verdictOf(live(['PP', `${first}P`]), besideVoid(first, WENT_LIVE))).toMatchObject({
      verdict: 'ERROR',
      cases: { unevaluated: ['c01'], regressed: [] },
      head: { untouched: 1 },
    });
  });

  it('does stand in for one that was void on base too, and so had no traffic', () => {
    expect(verdictOf(live(['PP', 'PV']), besideVoid('P', { source: 'live' })).verdict).toBe('SHIP');
  });

  it.each([
    ['2026-01-01T00:00:00Z', true],
    ['2025-12-31T00:00:00Z', false],
  ])('has the replies of a base from 2026-01-01 if it was replayed from %s: %s', (replayed_from, same) => {
    const verdict = verdictOf(live('PP'), untouched(live('PF')), { headRun: { replayed_from } });
    expect(messagesOf(verdict).includes('same model replies')).toBe(same);
  });
});

describe('a floor that base misses', () => {
  const FLOOR = { gate: { min_passing: 0.9 } };

  it("blocks at no cost when main's run before failed those cases too", () => {
    const verdict = gate([...steady(8), ...times(2, [NEVER, 'F', 'F'])], FLOOR);
    expect(verdict).toMatchObject({ verdict: 'BLOCK', extra_runs: 0, passing: { standing: 'confirmed' } });
  });

  it.each([
    ['F', 'BLOCK', 'confirmed'],
    ['FP', 'SHIP', 'cleared'],
  ])('is otherwise put to fresh trials: %s gives %s', (trials, verdict, standing) => {
    expect(gate([...steady(8), ...times(2, [ALWAYS, trials, trials])], FLOOR)).toMatchObject({
      verdict,
      passing: { standing },
    });
  });
});

it.each([
  ['cost', 'cost_usd'],
  ['latency', 'latency_ms'],
])('a rise in the %s of untouched trials blocks', (name, field) => {
  const verdict = gate(steady(10), { gate: { [`${name}_threshold`]: 0.2 }, traces: [{ [field]: 1 }, { [field]: 2 }] });
  expect(verdict).toMatchObject({ verdict: 'BLOCK', [name]: { base: 1, head: 2, standing: 'confirmed' } });
});

it("lucky passes of base's stored run do not contradict it just because untouched trials share them", () => {
  const inRounds = (trial, at) => (at > 0 ? { ...trial, extra: { stage: 'round', round: at } } : trial);
  const side = withTrials(live([...times(8, 'PFFF'), ...times(8, 'FPFP')]), inRounds);
  const head = withTrials(side, (trial, at) => (at === 0 ? { ...trial, ...UNTOUCHED } : trial));
  expect(contradictionIn(comparisonOf(side, head, { rerun: RERUN }))).toBeUndefined();
});

it('the benchmark pays nothing for no change, less for a small one, and the same for a prompt', () => {
  const [none, small, , tool, prompt] = compareModes('mature', 5);
  expect(none.incremental).toEqual({ blocked: 0, calls: 0 });
  expect(small.incremental.calls).toBeLessThan(small.live.calls / 2);
  expect(tool.incremental.blocked).toBeGreaterThan(0.7);
  expect(prompt.incremental).toEqual(prompt.live);
});
