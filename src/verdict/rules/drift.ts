// Losses that are each within the thresholds add up, and a vendor can change its model under a branch that nobody
// touched. So this rule compares with the branch's reference level, and not with base. See docs/history.md.
import { withRun } from '../../history/add.js';
import { driftOf } from '../../history/drift.js';
import { levelsOf } from '../../history/reference.js';
import type { History } from '../../model/history.js';
import { DRIFT_RULE, type Drift, type Note } from '../../model/verdict.js';
import { plannedOf, rateOf } from '../../results/trials.js';
import { mean, ROUNDING } from '../../stats/averages.js';
import type { Evidence } from '../evidence.js';
import { levelText, lossText } from '../explain/falls.js';
import { holdsUp } from '../noise/finding.js';
import { type Drop, measureDrop } from '../noise/rate-drops.js';
import { dropOf, fallenPairs } from '../pairs.js';
import { overallRate, shownTallies } from '../rates.js';
import { concludeBranchRun } from './branch-drift.js';
import { type Assessment, type Conclusion, causeOf, type Rule, raised, standingOf } from './rule.js';

export const drift: Rule<Drop> = {
  looser: { drift_threshold: raised },

  /** A pull request's loss may be below every other threshold, and then only this rule asks to confirm it. */
  measure(evidence) {
    const threshold = thresholdFor(evidence);
    if (threshold === undefined || evidence.accepted.coversRule(DRIFT_RULE)) return [];
    // One that loses nothing is never blamed, so it need not pay to prove that.
    if (fallenPairs(evidence.pairing).length === 0) return [];
    const { base, head } = branchBefore(evidence);
    const room = Math.max(0, threshold - (base - head) - ROUNDING);
    return [measureDrop({ ...overallRate(evidence), threshold: room, levelShare: 1 / 2 }, evidence)];
  },

  conclude(assessment, [drop]) {
    const { base, errors } = assessment;
    if (errors.length > 0) return { causes: [] };
    if ('missing' in base && base.missing === 'not_wanted') return concludeBranchRun(assessment);
    const threshold = thresholdFor(assessment);
    return threshold === undefined ? { causes: [] } : concludePullRequest(assessment, threshold, drop);
  },
};

/** The reference level is that of the whole suite, so a run of some of its cases cannot be set against it. */
function thresholdFor({ gate, head, base, pairing }: Evidence): number | undefined {
  return 'run' in base && !head.filtered && pairing.countedPairs.length > 0 ? gate.drift_threshold : undefined;
}

/** Where the branch stands without the pull request. With no history, or when base has just accepted drift, base is the reference level. */
function branchBefore(evidence: Evidence): Omit<Drift, 'threshold' | 'tripped'> & { unvarying: boolean } {
  const history = evidence.acceptedDrift ? undefined : historyUpToBase(evidence);
  const levels = history && levelsOf(history);
  const known = levels && driftOf(history, levels);
  if (known) return { ...known, unvarying: levels.unvarying !== undefined };
  const rate = mean(overallRate(evidence).terms.map(({ actual }) => rateOf(actual.base))) ?? 1;
  return { base: rate, head: rate, falls: [], unvarying: true };
}

/** Pull requests may be merged faster than the branch's own job runs. Base then has a loss that history does not. */
function historyUpToBase({ history, base, lackedFiles }: Evidence): History | undefined {
  if (!history || !('run' in base) || lackedFiles) return history;
  const { commit, created_at, cases } = base.run;
  const isNew = history.runs.every((run) => run.commit !== commit && run.created_at < created_at);
  if (!isNew || commit === null) return history;
  return withRun(history, { ...base.run, cases: cases.map((kase) => ({ ...kase, trials: plannedOf(kase.trials) })) });
}

function concludePullRequest(assessment: Assessment, threshold: number, drop: Drop | undefined): Conclusion {
  const { gate, accepted, confirming, pairing, branch = 'the base branch' } = assessment;
  const { unvarying, ...before } = branchBefore(assessment);
  const loss = ownLoss(assessment);
  const merged: Drift = { ...before, head: Math.min(1, Math.max(0, before.head - loss)), threshold, tripped: false };
  const reachedBy = (lost: number): boolean =>
    lost > 0 && before.base - Math.max(0, before.head - lost) >= threshold - ROUNDING;
  const reaches = reachedBy(loss);
  // A case's history ends when it is redefined or removed, so the branch will not count its loss once this is merged.
  const { redefined, removed } = assessment.changes.ids;
  const lasts = reachedBy(ownLoss(assessment, new Set([...redefined, ...removed])));

  // With little room left, chance alone uses it up. So a loss that could not be tested counts only in a suite that does not vary.
  const blamed = drop && holdsUp(drop) && (drop.standing !== 'unconfirmed' || confirming || unvarying);
  if (drop && reaches && (blamed || drop.outage)) {
    const text = `This change loses ${lossText(loss)}, and takes the overall pass rate of ${branch} to ${levelText(merged)}`;
    return {
      causes: [causeOf(DRIFT_RULE, drop, gate, text)],
      figures: { drift: { ...merged, ...standingOf(drop, assessment) } },
      accept: { pairs: fallenPairs(pairing), rules: lasts ? [DRIFT_RULE] : [] },
    };
  }
  if (reaches && accepted.coversRule(DRIFT_RULE)) {
    return { causes: [], figures: { drift: { ...merged, standing: 'accepted' } } };
  }
  return { causes: [], notes: notesOn(merged, lasts, assessment), figures: { drift: merged } };
}

/** Head against base, without what history holds of the branch's own losses. */
function ownLoss(evidence: Evidence, leftOut?: ReadonlySet<string>): number {
  const { terms } = overallRate(evidence);
  return mean(terms.map((term) => (leftOut?.has(term.kase.id) ? 0 : dropOf(shownTallies(term, 'own', evidence))))) ?? 0;
}

function notesOn(merged: Drift, lasts: boolean, assessment: Assessment): Note[] {
  const { history, pairing, changes, branch = 'the base branch' } = assessment;
  const messages = [
    lasts &&
      pairing.countedPairs.some(({ accepted }) => accepted) &&
      `What is accepted here takes ${branch} to ${levelText(merged)}. Accept the rule ${DRIFT_RULE} too, or its next run will trip.`,
    !history &&
      changes.ids.regressed.length > 0 &&
      `There is no history of ${branch}, so drift_threshold counts only this change's own loss.`,
  ];
  return messages.flatMap((message) => (message ? [{ kind: 'baseline', message }] : []));
}
