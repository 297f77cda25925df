// Decides whether the drop of a mean score reaches its threshold and holds up. As with pass rates, history can clear a drop,
// and only fresh trials of both sides can confirm one. For live scores, these steps are taken anew after each round:
//
// 1. If no case scored lower than on base, nothing more is run.
// 2. If the drop reaches the threshold over all trials and over the rounds that both sides ran, and those rounds pass the
//    exact test, it is confirmed.
// 3. If it is below the threshold, and a loss of twice the threshold is ruled out, it is cleared.
// 4. Otherwise the scored cases get another round. At a cap, a drop that still reaches the threshold is inconclusive.

import { isSampled } from '../../results/trials.js';
import { mean, sum } from '../../stats/averages.js';
import { isSignificant } from '../../stats/exact-test.js';
import {
  differ,
  dropOfMeans,
  errorOfDrops,
  exactTestOfSamples,
  type Samples,
  varianceOf,
} from '../../stats/samples.js';
import type { Evidence } from '../evidence.js';
import type { ScorePair, ScorePairing } from '../score-pairs.js';
import { type Certainty, CONFIRM, holdsUp, isAtLeast } from './finding.js';
import { nextRound } from './rounds.js';
import { hasSameReplies } from './untouched.js';

/** A mean score on both sides, and the drop that trips it. */
export interface MeanScore extends ScorePairing {
  threshold: number;
  /** Each score that is tested adds to the chance of a false block, so they divide a level. This is its part. */
  levelShare: number;
}

/** The scores of a pair that one estimate of the drop goes by. A pair with none has not moved. */
type Basis = (pair: ScorePair) => Samples | undefined;

const actual: Basis = ({ own }) => own;
const unaccepted: Basis = ({ accepted, own }) => (accepted ? undefined : own);
const planned: Basis = (pair) => (pair.accepted ? undefined : pair.planned);
const final: Basis = (pair) => (pair.open ? undefined : unaccepted(pair));
const paired: Basis = (pair) => (pair.open && hasBothSides(pair.paired) ? pair.paired : unaccepted(pair));

function hasBothSides({ base, head }: Samples): boolean {
  return base.length > 0 && head.length > 0;
}

function samplesIn(pairs: ScorePair[], basis: Basis): Samples[] {
  return pairs.map(basis).filter((samples) => samples !== undefined);
}

/** Base's mean less head's, without what is accepted unless another basis is given. */
export function dropOfScore({ pairs, voidPairs }: ScorePairing, basis = unaccepted): number {
  return sum(samplesIn(pairs, basis).map(dropOfMeans)) / (pairs.length + voidPairs);
}

export function errorOfScore({ pairs, voidPairs }: ScorePairing, basis = unaccepted): number {
  const open = pairs.filter((pair) => pair.open);
  return errorOfDrops(samplesIn(open, basis)) / (pairs.length + voidPairs);
}

function reaches(score: MeanScore, basis: Basis): boolean {
  return isAtLeast(dropOfScore(score, basis), score.threshold);
}

/** Has no standing unless the drop reaches its threshold, or once did. */
export function measureScore(score: MeanScore, evidence: Evidence): Certainty {
  const reached = reaches(score, unaccepted);
  if (reached && reaches(score, final)) return { standing: 'exact' };
  if (reached && !evidence.confirming) return testOnce(score);
  const certainty = evidence.confirming ? testLive(score, evidence) : {};
  if (certainty.standing) return certainty;
  if (reached || reaches(score, planned)) return { ...certainty, standing: 'cleared' };
  return reaches(score, actual) ? { ...certainty, standing: 'accepted' } : certainty;
}

/** Whether the drop is past chance by all the trials at hand, base's stored ones included. */
export function isPlainDrop(score: MeanScore): boolean {
  return holdsUp(test(score, 'own', CONFIRM.scoreLevel));
}

function openPairs({ pairs }: MeanScore): ScorePair[] {
  return pairs.filter(({ open }) => open);
}

function variesOnASide({ own }: ScorePair): boolean {
  return differ(own.base) || differ(own.head);
}

function test(score: MeanScore, basis: 'own' | 'paired', level: number): Certainty {
  const p = exactTestOfSamples(openPairs(score).map((pair) => pair[basis]));
  return isSignificant(p, level * score.levelShare) ? { standing: 'confirmed', p } : { p };
}

/** Nothing can be run again, so the trials at hand are tested once. Where none is seen to vary, the threshold decides. */
function testOnce(score: MeanScore): Certainty {
  const open = openPairs(score);
  if (open.some(variesOnASide)) return { standing: 'inconclusive', ...test(score, 'own', CONFIRM.singleTestLevel) };
  const sampled = open.some(({ kase, own }) => dropOfMeans(own) > 0 && kase.head.trials.some(isSampled));
  return { standing: sampled ? 'unconfirmed' : 'exact' };
}

function testLive(given: MeanScore, evidence: Evidence): Certainty {
  // An untouched trial is no second draw. So until it has had a round, one that repeats base's score says nothing of noise.
  const repeatsBase = ({ kase, own }: ScorePair): boolean => hasSameReplies(kase, evidence) && dropOfMeans(own) === 0;
  const score = { ...given, pairs: given.pairs.map((pair) => (repeatsBase(pair) ? { ...pair, open: false } : pair)) };
  const open = openPairs(score);
  if (open.length === 0 || !score.pairs.some((pair) => !pair.accepted && dropOfMeans(pair.own) > 0)) return {};

  const decline = testDecline(score, evidence);
  if (holdsUp(decline)) return decline;

  // Scores have no common unit, so what is too small to rule out or to doubt is measured by how much one trial varies.
  const noise = Math.sqrt(mean(open.map(({ own }) => varianceOf(own))) ?? 0);
  const loss = Math.max(2 * score.threshold, (CONFIRM.leastScoreLoss * noise) / Math.sqrt(open.length));
  const doubted = {
    ...score,
    threshold: Math.max(score.threshold, Math.min(CONFIRM.leastDoubtedScore * noise, loss / 2)),
  };
  const earlier = new Map(open.map((pair) => [pair, evidence.scoresOnMain(pair.kase.base, score.criterion)]));
  const usual: Basis = (pair) => {
    const samples = unaccepted(pair);
    return samples && { base: samples.base.concat(earlier.get(pair) ?? []), head: samples.head };
  };
  const isRuledOutBy = (basis: Basis): boolean =>
    !reaches(doubted, basis) &&
    dropOfScore(score, basis) + CONFIRM.clearScoreMargin * errorOfScore(score, basis) <= loss;
  // Main may have raised the score only lately, and a pull request must not undo that unseen. So history clears a
  // drop only where base's own trials agree with it.
  const inDoubt = reaches(doubted, unaccepted);
  const isRuledOut =
    isRuledOutBy(unaccepted) ||
    (!inDoubt && isRuledOutBy(usual)) ||
    (evidence.pairedRounds > 0 && isRuledOutBy(paired));
  if (isRuledOut) return {};

  // History cannot settle a drop that is in doubt, so main then counts for nothing.
  const onMain = 1 + (mean(Array.from(earlier.values(), ({ length }) => length)) ?? 0);
  const ids = given.pairs.filter((pair) => pair.open).map(({ kase }) => kase.id);
  const wants = nextRound({ ids, onMain: inDoubt ? 0 : onMain, likely: inDoubt }, evidence);
  return inDoubt ? { ...decline, standing: 'inconclusive', wants } : { wants };
}

/** The test is of the rounds that both sides ran. Where there can be none, base's stored trials have to do. */
function testDecline(score: MeanScore, evidence: Evidence): Certainty {
  const { headAlone, rounds, pairedRounds, capped, confirmingOutage } = evidence;
  if (!reaches(score, unaccepted) || !reaches(score, paired)) return {};
  if (!headAlone) return test(score, capped && pairedRounds === 0 ? 'own' : 'paired', CONFIRM.scoreLevel);
  if (confirmingOutage || (rounds < CONFIRM.roundsWithoutBase && !capped)) return {};
  const tested = test(score, 'own', CONFIRM.levelWithoutBase);
  const repeated = rounds >= CONFIRM.roundsWithoutBase && !openPairs(score).some(variesOnASide);
  return repeated ? { standing: 'unconfirmed', ...tested } : tested;
}
