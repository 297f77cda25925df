// Lines up one criterion's scores on base and on head. As with pass rates, only what both sides have is compared.
import type { Trial } from '../model/run.js';
import { scoresOf } from '../results/scores.js';
import { isInRound, isLive, isPlanned, isUnbiased } from '../results/trials.js';
import { dropOfMeans, type Samples } from '../stats/samples.js';
import { type Evidence, isFinal } from './evidence.js';
import { inPairedRound } from './noise/estimate.js';
import type { SharedCase } from './pairs.js';

/** A case that has a score on both sides. */
export interface ScorePair {
  kase: SharedCase;
  /** It fell, and that is accepted. So it counts as unmoved. */
  accepted: boolean;
  /** More trials could change it: it is neither final nor accepted. */
  open: boolean;
  planned: Samples;
  /** The planned trials and the rounds. Reports show these. */
  own: Samples;
  /** The rounds that both sides ran. */
  paired: Samples;
}

/** A case that had a score in each trial on base, and has none on head. */
interface LostScore {
  kase: SharedCase;
  base: number[];
}

export interface ScorePairing {
  criterion: string;
  pairs: ScorePair[];
  /** Those that are not accepted. */
  lost: LostScore[];
  /** How many more pairs there would be but for an outage. Without them each drop would weigh more, so they count as unmoved. */
  voidPairs: number;
}

export function pairScores(criterion: string, evidence: Evidence): ScorePairing {
  const { pairing, accepted, unevaluated } = evidence;
  const isVoid = new Set(
    unevaluated.filter(({ undecided }) => undecided.includes(criterion)).map((gap) => gap.kase.id),
  );
  const pairs: ScorePair[] = [];
  const lost: LostScore[] = [];
  for (const kase of pairing.shared) {
    const samplesOf = (chosen: (trial: Trial) => boolean): Samples => ({
      base: scoresOf(kase.baseTrials.filter(chosen), criterion),
      head: scoresOf(kase.head.trials.filter(chosen), criterion),
    });
    const own = ownScores(kase, criterion);
    const isAccepted = accepted.coversCriterion(kase.head, criterion);
    if (own.base.length > 0 && own.head.length > 0) {
      const excused = isAccepted && dropOfMeans(own) > 0;
      const open = !excused && !isFinal(kase, evidence);
      pairs.push({
        kase,
        accepted: excused,
        open,
        planned: samplesOf(isPlanned),
        own,
        paired: samplesOf(inPairedRound(kase)),
      });
    } else if (!isAccepted && !isVoid.has(kase.id) && hasLostScore(kase, criterion))
      lost.push({ kase, base: own.base });
  }
  return { criterion, pairs, lost, voidPairs: isVoid.size };
}

/** Trials that were chosen by their results would skew a mean. So head's count only when it has no other score. */
function ownScores({ baseTrials, head }: SharedCase, criterion: string): Samples {
  // A recording is kept because it passed. So once base has live rounds, those take the place of its replayed trials.
  const hasRounds = baseTrials.some(isInRound);
  const onBase = baseTrials.filter((trial) => isUnbiased(trial) && (!hasRounds || isLive(trial)));
  const onHead = scoresOf(head.trials.filter(isUnbiased), criterion);
  return { base: scoresOf(onBase, criterion), head: onHead.length > 0 ? onHead : scoresOf(head.trials, criterion) };
}

/** Without `protect` head may have removed the check, and the verdict has a note for that. */
function hasLostScore({ baseTrials, head }: SharedCase, criterion: string): boolean {
  const hasCheck = head.trials.some(({ checks }) => checks.some((check) => check.criterion === criterion));
  return hasCheck && baseTrials.length > 0 && scoresOf(baseTrials, criterion).length === baseTrials.length;
}
