// A live agent varies, so a figure that reaches its threshold may have done so by chance. A finding says how sure we
// are, and which extra trials would make us surer. live-rate-drops.ts has the steps for a pass rate.
import type { Gate } from '../../model/gate.js';
import type { Standing } from '../../model/verdict.js';
import { ROUNDING } from '../../stats/averages.js';
import type { Pair } from '../pairs.js';

/** The constants of the procedure. `npm run bench:noise` measures what they give. */
export const CONFIRM = {
  /** A check that main passes this often is worth a look when it goes down. */
  notableRate: 0.5,
  /** One that main passes this often is a suspect until head passes it, which head gets this many tries to do. */
  suspectRate: 0.7,
  tries: 4,
  /** A check is steady when history has this many runs of it, and this share of them passed. */
  steadyRuns: 5,
  steadyRate: 0.9,
  /** Fresh trials a side for a suspect. It gets one more at a time while the p-value is at most `closeLevel`. */
  flipTrials: 4,
  closeLevel: 0.1,

  /** A test confirms a figure when its p-value is at most one of these levels. */
  brokeLevel: 0.005,
  roundLevel: 0.008,
  levelWithoutBase: 0.025,
  steadyCaseLevel: 0.025,
  /** Where nothing can be run again there is only one test, so it can have the usual level. */
  singleTestLevel: 0.05,
  /** Scores and tags are tested on top of the pass rates. So all scores share this level, and all tags this part of the others. */
  scoreLevel: 0.004,
  shareOfTags: 0.25,

  /** In standard errors: a drop that is no accident, and one that is worth running base for. */
  sureMargin: 2.5,
  likelyMargin: 2,
  /** The same, between a drop and the loss that it rules out: by all that is known, and by the paired rounds alone. */
  clearMargin: 2.2,
  clearPairedMargin: 2.5,
  /** A score cannot pass its highest value, which makes a loss look smaller than it is. So it gets a wider margin. */
  clearScoreMargin: 3,
  /** The loss to rule out is never less than this, divided by the square root of the number of cases. */
  leastLoss: 0.6,
  /** Whatever the threshold, a drop below this and below half of that loss is never inconclusive. */
  leastDoubted: 0.035,
  /** Those two for a score, in standard deviations of one trial. */
  leastScoreLoss: 2,
  leastDoubtedScore: 0.1,

  /** Base joins the rounds once head has had more trials of each case than this. */
  trialsAlone: 6,
  /** The suite has at most this many rounds, and one for each planned trial. */
  mostRounds: 15,
  /** Where base cannot be run, its side gets no surer. So head stops after this many, once it has caught up. */
  roundsWithoutBase: 3,
} as const;

/** Extra trials that would help to decide, as ids of live cases. They are run in this order. */
export interface WantedTrials {
  /** Suspects, for one more try on head. */
  retry?: string[];
  /** Cases for their first fresh trials on both sides. */
  flipped?: string[];
  /** Cases that have had those, for one more a side. */
  more?: string[];
  /** Cases for one round: a trial a side. */
  round?: string[];
  /** The same, but not worth its cost once any finding holds up. */
  roundIfUndecided?: string[];
  /** As that, on head alone. */
  headRoundIfUndecided?: string[];
}

/** What the trials so far say about one figure and its threshold. */
export interface Finding {
  /** What a note calls it, as in "The drop was not confirmed". */
  subject: string;
  /** Absent when the threshold was never reached. */
  standing?: Standing;
  p?: number;
  /** Set when it is in doubt because the trials that should have confirmed it were void, to what made them so. */
  outage?: string;
  wants?: WantedTrials;
  /** The pairs that have regressed if it holds up, however much their own trials vary. */
  proves?: Pair[];
}

/** The part of a finding that comes from testing it. */
export type Certainty = Pick<Finding, 'standing' | 'p' | 'outage' | 'wants'>;

/** A drop is a sum of floats, so rounding is allowed for. */
export function isAtLeast(drop: number, threshold: number): boolean {
  return drop > ROUNDING && drop >= threshold - ROUNDING;
}

/** The threshold is reached, and that is exact, confirmed, or decided by the threshold alone. */
export function holdsUp({ standing }: Certainty): boolean {
  return standing === 'exact' || standing === 'confirmed' || standing === 'unconfirmed';
}

/** The threshold is reached, by chance or not. So it trips its rule, or warns. */
export function isReached(finding: Certainty): boolean {
  return holdsUp(finding) || finding.standing === 'inconclusive';
}

export function trips(finding: Certainty, gate: Gate): boolean {
  return (
    holdsUp(finding) || (finding.standing === 'inconclusive' && !finding.outage && gate.on_inconclusive === 'block')
  );
}

/** An outage must neither confirm a drop nor clear one. So what it kept from being confirmed is in doubt, and never `unconfirmed`. */
export function cutShortBy(outage: string | undefined, finding: Finding): Finding {
  const inDoubt = finding.standing === 'inconclusive' || finding.standing === 'unconfirmed';
  return outage && inDoubt ? { ...finding, standing: 'inconclusive', outage } : finding;
}
