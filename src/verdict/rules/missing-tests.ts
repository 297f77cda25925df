// Under `protect`, a case that a pull request removes is still run from base's definition. A harness's test cannot be,
// so deleting or skipping the one that broke would turn the check green. See docs/harness.md.
import { type Gate, isAdvisory } from '../../model/gate.js';
import type { CaseRun } from '../../model/run.js';
import { casePassed } from '../../results/summary.js';
import { plannedOf } from '../../results/trials.js';
import { validTrials, voidCriteria } from '../../results/void.js';
import { type FailingCase, failingCriteria } from '../accepted.js';
import type { Evidence } from '../evidence.js';
import { CONFIRM } from '../noise/finding.js';
import { causeAbout, effectOfTrip, type Rule } from './rule.js';

export const missingTests: Rule = {
  // A test may lack a criterion by chance, as when it crashes or its grader gives no score.
  measure(evidence) {
    if (evidence.head.agent !== 'harness') return [];
    const retry = lostCriteria(evidence)
      .filter(({ kase }) => kase.trials.length < CONFIRM.tries)
      .map(({ kase }) => kase.id);
    return retry.length > 0 ? [{ subject: 'the missing result', wants: { retry } }] : [];
  },

  conclude(evidence) {
    const { base, head, gate, pairing, accepted } = evidence;
    if (head.agent !== 'harness') return { causes: [] };
    // Beside a selection, the other tests of a whole run of base would look gone.
    const gone = head.filtered && 'run' in base && !base.run.filtered ? [] : pairing.removed;
    const open = (kase: CaseRun, criteria: string[]): FailingCase[] =>
      criteria.length > 0 ? accepted.unacceptedPart(kase, criteria) : [];
    const passed = gone.flatMap((kase) => open(kase, everPassed(kase, gate) ? passedCriteria(kase, gate) : []));
    const unknown = gone.flatMap((kase) => open(kase, voidCriteria(plannedOf(kase.trials), gate)));
    const { voidOnBase, voidOnHead } = voidOnOneSide(evidence);
    const uncompared = voidOnBase.flatMap((kase) => open(kase, failingCriteria(kase, gate)));
    const unevaluated = voidOnHead.flatMap((kase) => open(kase, passedCriteria(kase, gate)));
    const weakened = lostCriteria(evidence);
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
        ...causeAbout('unevaluated', 'ERROR', unevaluated, [
          'test',
          'met an outage here, and passed a criterion on base',
          'met an outage here, and passed criteria on base',
        ]),
      ],
      accept: { cases: [...passed, ...weakened, ...unknown, ...uncompared, ...unevaluated] },
    };
  },
};

/**
 * A void test may not tell its criteria, so the rule for void cases cannot match them with the other side's. These are
 * the tests that it has let through, each as the side with valid results has it.
 */
function voidOnOneSide({ base, head, pairing, unevaluated }: Evidence): Record<'voidOnBase' | 'voidOnHead', CaseRun[]> {
  if (!('run' in base)) return { voidOnBase: [], voidOnHead: [] };
  const reported = unevaluated.filter(({ undecided }) => undecided.length > 0).map(({ kase }) => kase);
  const placed = new Set([...pairing.shared, ...pairing.added, ...pairing.removed, ...reported].map(({ id }) => id));
  const isLeft = ({ id }: CaseRun): boolean => !placed.has(id);
  return { voidOnBase: head.cases.filter(isLeft), voidOnHead: base.run.cases.filter(isLeft) };
}

function everPassed({ trials }: CaseRun, gate: Gate): boolean {
  return validTrials(plannedOf(trials)).some((trial) => casePassed([trial], gate));
}

/** Those that count, and passed in a planned trial. */
function passedCriteria({ trials }: CaseRun, gate: Gate): string[] {
  const passes = plannedOf(trials).flatMap(({ checks }) => checks.filter(({ status }) => status === 'pass'));
  return [...new Set(passes.map(({ criterion }) => criterion))].filter((name) => !isAdvisory(gate, name));
}

/** Tests that both sides have, with the assertions or scorers that passed on base and that head lacks, unless that is accepted. */
function lostCriteria({ pairing, gate, accepted }: Evidence): FailingCase[] {
  const lost = new Map<CaseRun, string[]>();
  const absent = pairing.unpaired.filter(({ why }) => why === 'removed');
  // No rule confirms a drop that the planned trials do not show. So a further try makes up for them only by passing.
  const unredeemed = pairing.countedPairs.filter(
    ({ planned, actual }) => planned.head.total === 0 && actual.head.passed === 0,
  );
  for (const { kase, criterion } of [...absent, ...unredeemed]) {
    if (!passedCriteria(kase.base, gate).includes(criterion)) continue;
    lost.set(kase.head, [...(lost.get(kase.head) ?? []), criterion]);
  }
  return [...lost].flatMap(([kase, criteria]) => accepted.unacceptedPart(kase, criteria));
}
