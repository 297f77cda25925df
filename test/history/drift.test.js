import { describe, expect, it } from 'vitest';
import { resolveGate } from '../../src/model/gate.js';
import { protectSettings } from '../../src/verdict/protect.js';
import { gateLive, kase } from '../verdict/runs.js';
import { branchWith, suiteWith } from './branch.js';

const driftCauses = ({ causes }) => causes.filter(({ rule }) => rule === 'drift');
const effects = (verdict) => driftCauses(verdict).map(({ effect }) => effect);
const live = (id, results) => kase(id, results, { source: 'live' });

describe("a branch's own run", () => {
  it('warns of a fall, blocks at drift_threshold, and names each step', () => {
    const branch = branchWith();
    branch.push(suiteWith(0));
    expect(effects(branch.push(suiteWith(1)))).toEqual(['WARN']);
    expect(effects(branch.push(suiteWith(4)))).toEqual(['WARN']);
    const blocked = branch.push(suiteWith(5));
    expect(blocked).toMatchObject({ verdict: 'BLOCK', to_accept: { cases: [], rules: ['drift'] } });
    expect(blocked.drift).toMatchObject({
      base: 1,
      head: 0.9,
      falls: [
        { commit: 'c2', when: 'at', code: 'changed', cases: ['c00'] },
        { commit: 'c3', cases: ['c01', 'c02', 'c03'] },
        { commit: 'c4', cases: ['c04'] },
      ],
    });
    expect(branch.push(suiteWith(0))).toMatchObject({ verdict: 'SHIP', drift: { base: 1, falls: [] } });
  });

  it.each([
    ['c1', 'model-2', 'the model changed from model-1 to model-2, and the code did not'],
    ['c1', 'model-1', 'the code did not change, so the model or something else outside the repository did'],
    ['c2', 'model-1', "the code changed, and the model's name did not"],
    ['c2', 'model-2', 'the model changed from model-1 to model-2, and the code changed too'],
  ])('at commit %s with %s, it says that %s', (commit, model, words) => {
    const branch = branchWith();
    branch.push(suiteWith(0));
    expect(branch.push(suiteWith(20, { model }), { commit }).headline).toContain(words);
  });

  it('lists the cases that have just begun to fail before those that did already', () => {
    const branch = branchWith();
    branch.pushTimes(2, suiteWith(2));
    expect(branch.push(suiteWith(3)).details.map(({ id }) => id)).toEqual(['c02', 'c00', 'c01']);
  });

  it('only warns without drift_threshold, or under block_on_regression: false', () => {
    for (const gate of [{}, { drift_threshold: 0.1, block_on_regression: false }]) {
      const branch = branchWith(gate);
      branch.push(suiteWith(0));
      expect(effects(branch.push(suiteWith(20)))).toEqual(['WARN']);
    }
  });

  it('warns when the reference level had to start again, but not when drift was accepted', () => {
    const branch = branchWith();
    expect(driftCauses(branch.push(suiteWith(0)))[0].message).toContain('There is no history of main');
    const redefined = suiteWith(10).map((each) => ({ ...each, digest: 'new' }));
    expect(driftCauses(branch.push(redefined))[0].message).toContain('starts again for 50 of 50 cases');
    const accepted = branch.push(suiteWith(20), { acceptedDrift: true });
    expect([driftCauses(accepted), accepted.drift.base]).toEqual([[], 0.6]);
    expect(effects(branch.push(suiteWith(25)))).toEqual(['BLOCK']);
  });

  it('keeps its reference level and the first commit of a fall for longer than it keeps results', () => {
    const branch = branchWith();
    branch.pushTimes(3, suiteWith(0));
    const { drift } = branch.pushTimes(70, suiteWith(4));
    expect(drift).toMatchObject({ base: 1, head: 0.92, falls: [{ commit: 'c4' }] });
    expect(effects(branch.push(suiteWith(5)))).toEqual(['BLOCK']);
  });

  it('raises its reference level once a higher one has held for three runs', () => {
    const branch = branchWith();
    branch.pushTimes(2, suiteWith(10));
    expect(branch.pushTimes(2, suiteWith(0)).drift.base).toBe(0.8);
    expect(branch.push(suiteWith(0)).drift.base).toBe(1);
    branch.pushTimes(40, suiteWith(0));
    expect(effects(branch.push(suiteWith(5)))).toEqual(['BLOCK']);
  });

  it('is neither blamed for added cases that fail, nor relieved by those that pass', () => {
    const branch = branchWith();
    branch.pushTimes(2, suiteWith(0));
    const added = (letter) => Array.from({ length: 50 }, (_, at) => live(`new-${at}`, letter));
    expect(effects(branch.push([...suiteWith(0), ...added('F')]))).toEqual([]);
    const other = branchWith();
    other.pushTimes(2, suiteWith(0));
    expect(effects(other.push([...suiteWith(5), ...added('P')]))).toEqual(['BLOCK']);
  });

  it.each([
    ['steady', () => []],
    ['flaky', (run) => [live('coin', run % 2 ? 'P' : 'F'), live('other-side', run % 2 ? 'F' : 'P')]],
  ])('an unseen outage does not move the reference level of a %s suite', (_, flaky) => {
    const branch = branchWith();
    const verdicts = Array.from({ length: 45 }, (_, run) =>
      branch.push([...suiteWith(run === 5 ? 20 : 0), ...flaky(run)], { repeat: run === 5 }),
    );
    // Of the two flaky cases, one passes in each run.
    const level = flaky(0).length === 0 ? 1 : 51 / 52;
    for (const verdict of verdicts.slice(6)) {
      expect(verdict.drift.base).toBeCloseTo(level, 9);
      expect(effects(verdict)).toEqual([]);
    }
  });

  it('is not red for an outage that is over when its cases are repeated', () => {
    const branch = branchWith();
    branch.pushTimes(5, suiteWith(0));
    const verdict = branch.push(suiteWith(0).map(({ id }) => live(id, 'FP')));
    expect(effects(verdict)).toEqual([]);
  });

  it('does not take void cases for removed ones, nor let them make a loss weigh more', () => {
    const branch = branchWith();
    branch.pushTimes(2, suiteWith(0));
    const verdict = branch.push(suiteWith(4).map((each, at) => (at < 20 ? each : live(each.id, 'V'))));
    expect([effects(verdict), verdict.drift.head]).toEqual([['WARN'], 0.92]);
  });

  // Ten cases that pass every other run give one run's loss a standard error of about 3.5 points.
  it.each([
    [5, 'WARN'],
    [8, 'BLOCK'],
  ])('in a suite that varies, %i of 50 cases that break give %s at 10 points', (broken, effect) => {
    const suite = (count, run) =>
      Array.from({ length: 50 }, (_, at) => live(`c${at}`, at < count || (at >= 40 && (at + run) % 2) ? 'F' : 'P'));
    const branch = branchWith();
    for (let run = 0; run < 10; run++) branch.push(suite(0, run));
    const verdict = branch.push(suite(broken, 10));
    expect(effects(verdict)).toEqual([effect]);
    expect(driftCauses(verdict)[0].message.includes('Chance may have')).toBe(effect === 'WARN');
  });

  it('stays blocked once the few runs from before the fall have grown old', () => {
    const suite = (broken, flakyFails) =>
      Array.from({ length: 10 }, (_, at) => live(`c${at}`, at < broken || (at === 9 && flakyFails) ? 'F' : 'P'));
    const branch = branchWith();
    branch.push(suite(0, true));
    branch.push(suite(0, false));
    const verdicts = Array.from({ length: 45 }, (_, run) => branch.push(suite(3, run % 3 === 2)));
    expect(verdicts.slice(25).flatMap(effects)).toEqual(Array(20).fill('BLOCK'));
    expect(effects(branch.pushTimes(2, suite(0, false)))).toEqual([]);
  });

  it('weighs a live case that breaks against the scripted ones too', () => {
    const scripted = Array.from({ length: 95 }, (_, at) => kase(`s${at}`, 'P'));
    const branch = branchWith();
    branch.pushTimes(3, [...suiteWith(0, { size: 5 }), ...scripted]);
    const verdict = branch.push([...suiteWith(1, { size: 5 }), ...scripted]);
    expect(effects(verdict)).toEqual(['WARN']);
    expect(verdict.drift).toMatchObject({
      base: 1,
      head: expect.closeTo(0.99),
      falls: [{ loss: expect.closeTo(0.01) }],
    });
  });

  it('takes five cases to see a fall, where none can be repeated', () => {
    const after = (broken) => {
      const branch = branchWith();
      branch.push(suiteWith(0, { size: 20 }));
      return effects(branch.push(suiteWith(broken, { size: 20 }), { repeat: false }));
    };
    expect([after(4), after(5)]).toEqual([[], ['BLOCK']]);
  });
});

describe('a pull request', () => {
  const gate = { drift_threshold: 0.1, overall_threshold: 0.5, criterion_threshold: 0.5 };
  /** Main has gone from no broken case to `onMain` of them. */
  function gated(onMain, onHead, options) {
    const branch = branchWith(gate);
    branch.pushTimes(10, suiteWith(0));
    branch.push(suiteWith(onMain));
    const baseRun = branch.history.runs.at(-1);
    const stamp = { commit: baseRun.commit, created_at: baseRun.created_at };
    return gateLive(suiteWith(onMain), suiteWith(onHead), {
      gate,
      history: branch.history,
      baseRun: stamp,
      ...options,
    });
  }

  it.each([
    [2, 4, 'SHIP'],
    [2, 5, 'BLOCK'],
    [4, 5, 'BLOCK'],
    [10, 10, 'SHIP'],
    [10, 8, 'SHIP'],
    [10, 11, 'BLOCK'],
  ])('from %i broken cases of 50 to %i gives %s', (onMain, onHead, verdict) => {
    expect(gated(onMain, onHead).verdict).toBe(verdict);
  });

  it('that changes nothing pays for no extra trial, however far main has fallen', () => {
    expect(gated(10, 10).extra_runs).toBe(0);
  });

  it('is told its own loss, and the total', () => {
    expect(gated(4, 6).headline).toBe(
      'This change loses 4 points, and takes the overall pass rate of the base branch to 88%, down from its reference level of 100% (drift_threshold 10%)',
    );
  });

  it('is cleared by what its report says to accept', () => {
    const { to_accept } = gated(4, 6);
    expect(to_accept.rules).toEqual(['drift']);
    expect(gated(4, 6, { accept: to_accept })).toMatchObject({ verdict: 'SHIP', drift: { standing: 'accepted' } });
  });

  it('need not accept drift for cases that it redefines, since their history ends', () => {
    const protection = { removed: [], redefined: suiteWith(0).slice(4, 6) };
    const { verdict, to_accept } = gated(4, 6, { protection });
    expect([verdict, to_accept.rules]).toEqual(['BLOCK', []]);
    const accepted = gated(4, 6, { protection, accept: to_accept });
    expect(accepted.verdict).toBe('SHIP');
    expect(JSON.stringify(accepted.notes)).not.toContain('drift');
  });

  it('counts a loss that base has, and history does not yet', () => {
    const branch = branchWith(gate);
    branch.push(suiteWith(0));
    const options = { gate, history: branch.history, baseRun: { commit: 'later' } };
    expect(effects(gateLive(suiteWith(4), suiteWith(6), options))).toEqual(['BLOCK']);
  });

  it.each([{ drift_threshold: 0.1 }, { max_regressions: 0 }])('cannot escape %j by turning confirm off', (gate) => {
    const settings = (own) => ({
      gate: resolveGate({ ...gate, ...own }),
      checkSettings: {},
      upstream: {},
      criteria: new Set(),
    });
    const result = protectSettings(settings({}), settings({ confirm: false }), new Set());
    expect(result).toMatchObject({ settings: { gate: { confirm: true } }, loosened: [{ id: 'gate.confirm=false' }] });
  });

  it.each([0.5, undefined])('cannot loosen drift_threshold to %s', (drift_threshold) => {
    const settings = (own) => ({ gate: resolveGate(own), checkSettings: {}, upstream: {}, criteria: new Set() });
    const result = protectSettings(settings({ drift_threshold: 0.1 }), settings({ drift_threshold }), new Set());
    expect(result.settings.gate.drift_threshold).toBe(0.1);
    expect(result.loosened).toMatchObject([{ id: expect.stringContaining('gate.drift_threshold=') }]);
  });
});
