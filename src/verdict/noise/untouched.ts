// Under `mode: incremental`, an untouched trial got the model replies of base's trial of the same number. So it is no
// second draw: what it fails along with that trial is base's luck, and what it fails alone is not the model's doing.
import type { Trial } from '../../model/run.js';
import { failuresIn, isPlanned, isUntouched } from '../../results/trials.js';
import type { Evidence } from '../evidence.js';
import type { SharedCase } from '../pairs.js';
import type { Checks } from './p-value.js';

/** Head may be compared with another run than it was replayed from: a fresh one of base, or any file in `compare`. */
function wasReplayedFromBase({ base, head, nowFailing }: Evidence): boolean {
  return 'run' in base && !nowFailing && (head.replayed_from ?? base.run.created_at) === base.run.created_at;
}

/** Each trial of the case had the same replies on both sides. */
export function hasSameReplies({ base, head }: SharedCase, evidence: Evidence): boolean {
  return head.trials.every(isUntouched) && head.trials.length === base.trials.length && wasReplayedFromBase(evidence);
}

/** An untouched trial fails these checks, and the trial whose replies it got did not. */
export function failsOnSameReplies({ kase, criteria }: Checks, evidence: Evidence): boolean {
  if (!wasReplayedFromBase(evidence)) return false;
  const fails = (trial: Trial): boolean => Boolean(failuresIn(trial, criteria));
  const failedOnBase = ({ trial }: Trial): boolean =>
    kase.base.trials.some((stored) => isPlanned(stored) && stored.trial === trial && fails(stored));
  return kase.head.trials.some((trial) => isUntouched(trial) && fails(trial) && !failedOnBase(trial));
}

/** Whatever head fails of these checks, base failed on the same replies. However rare that is on main, it is no news. */
export function repeatsBase(checks: Checks, evidence: Evidence): boolean {
  return hasSameReplies(checks.kase, evidence) && !failsOnSameReplies(checks, evidence);
}
