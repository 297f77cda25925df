// Under `protect`, a case that a pull request removes is still run from base's definition. A harness's test cannot be,
// so deleting or skipping the one that broke would turn the check green. See docs/harness.md.
import { type Gate, isAdvisory } from '../../model/gate.js';
import type { CaseRun } from '../../model/run.js';
import { casePassed } from '../../results/summary.js';
import { plannedOf } from '../../results/trials.js';
import { validTrials, voidCriteria } from '../../results/void.js';
import { type FailingCase, failingCriteria } from '../accepted.js';
import type { Evidence } from '../evidence.js';
import { causeAbout, effectOfTrip, type Rule } from './rule.js';

export const missingTests: Rule = {
  conclude(evidence) {
    const { base, head, gate, pairing, accepted, unevaluated } = evidence;
    if (head.agent !== 'harness') return { causes: [] };
    // Beside a selection, the other tests of a whole run of base would look gone.
    const gone = head.filtered && 'run' in base && !base.run.filtered ? [] : pairing.removed;
    const open = (kase: CaseRun, criteria: string[]): FailingCase[] =>
      criteria.length > 0 ? accepted.unacceptedPart(kase, criteria) : [];
    const passed = gone.flatMap((kase) => open(kase, everPassed(kase, gate) ? passedCriteria(kase, gate) : []));
    const unknown = gone.flatMap((kase) => open(kase, voidCriteria(plannedOf(kase.trials), gate)));
    // A void test may not tell its criteria, so the rule for void cases cannot match them with those that head fails.
    const uncompared = unevaluated
      .filter(({ lacking, undecided }) => lacking === 'base' && undecided.length === 0)
      .flatMap(({ kase }) => open(kase, failingCriteria({ ...kase, trials: validTrials(kase.trials) }, gate)));
    const weakened = lostCriteria(evidence).flatMap(({ kase, criteria }) => open(kase, criteria));
    return {
      causes: [
        ...causeAbout('removed', effectOfTrip(gate), passed, [
          'test',
          'passed on base, and is gone or skipped here',
          'passed on base, and are gone or skipped here',
        ]),
        ...causeAbout('removed', effectOfTrip(gate), weakened, [
          'test',
          'has no result here for a criterion that it passed on base',
          'have no result here for criteria that they passed on base',
        ]),
        ...causeAbout('unevaluated', 'ERROR', unknown, [
          'test',
          'met an outage on base, and is gone or skipped here',
          'met an outage on base, and are gone or skipped here',
        ]),
        ...causeAbout('unevaluated', 'ERROR', uncompared, [
          'test',
          'met an outage on base, and fails here',
          'met an outage on base, and fail here',
        ]),
      ],
      accept: { cases: [...passed, ...weakened, ...unknown, ...uncompared] },
    };
  },
};

function everPassed({ trials }: CaseRun, gate: Gate): boolean {
  return validTrials(plannedOf(trials)).some((trial) => casePassed([trial], gate));
}

/** Those that count, and passed in a planned trial. */
function passedCriteria({ trials }: CaseRun, gate: Gate): string[] {
  const passes = plannedOf(trials).flatMap(({ checks }) => checks.filter(({ status }) => status === 'pass'));
  return [...new Set(passes.map(({ criterion }) => criterion))].filter((name) => !isAdvisory(gate, name));
}

/** Tests that both sides have, with the assertions or scorers that passed on base and that head lacks. */
function lostCriteria({ pairing, gate }: Evidence): FailingCase[] {
  const lost = new Map<CaseRun, string[]>();
  for (const { kase, criterion, why } of pairing.unpaired) {
    if (why !== 'removed' || !passedCriteria(kase.base, gate).includes(criterion)) continue;
    lost.set(kase.head, [...(lost.get(kase.head) ?? []), criterion]);
  }
  return [...lost].map(([kase, criteria]) => ({ kase, criteria }));
}
