// Under `mode: incremental`, an untouched trial got the model replies of base's trial of the same number. So it is no
// second draw: what it fails along with that trial is base's luck, and what it fails alone is not the model's doing.
import type { Trial } from '../model/run.js';
import { isPlanned, isUntouched } from '../results/trials.js';
import { failuresIn } from './estimate.js';
import type { Evidence } from './evidence.js';
import type { Checks } from './p-value.js';
import type { SharedCase } from './pairs.js';

/** All of a case's trials had the replies of base's stored run. Under `nowFailing`, a fresh run has taken that one's place. */
export function hasSameReplies({ base, head }: SharedCase, { nowFailing }: Evidence): boolean {
  return !nowFailing && head.trials.every(isUntouched) && base.trials.every(isPlanned);
}

/** An untouched trial fails these checks, and the trial whose replies it got did not. */
export function failsOnSameReplies({ kase, criteria }: Checks, { nowFailing }: Evidence): boolean {
  if (nowFailing) return false;
  const fails = (trial: Trial): boolean => Boolean(failuresIn(trial, criteria));
  const failedOnBase = ({ trial }: Trial): boolean =>
    kase.base.trials.some((stored) => isPlanned(stored) && stored.trial === trial && fails(stored));
  return kase.head.trials.some((trial) => isUntouched(trial) && fails(trial) && !failedOnBase(trial));
}

/** Whatever head fails of these checks, base failed on the same replies. However rare that is on main, it is no news. */
export function repeatsBase(checks: Checks, evidence: Evidence): boolean {
  return hasSameReplies(checks.kase, evidence) && !failsOnSameReplies(checks, evidence);
}
