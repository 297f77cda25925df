// Tests the drop of a rate whose cases can be run again. Main's history may be stale, and the model may have changed since.
// So history can clear a drop, and only fresh trials of both sides can confirm one. The drop is base's rate less head's,
// over history, planned trials and rounds. These steps are taken anew after each batch of trials, with the constants of
// `CONFIRM`:
//
// 1. While the suspects could reach the threshold by themselves, they are tested (suspects.ts). If they broke, and the
//    other checks have not gained as much, the drop is confirmed.
// 2. If no check broke and nothing of note went down, nothing more is run.
// 3. If the rounds that both sides ran reach the threshold and pass the exact test, the drop is confirmed. This finds a
//    small loss in many cases.
// 4. If the drop is below the threshold, and a loss of twice the threshold is ruled out, it is cleared.
// 5. Otherwise the live cases get another round (rounds.ts). At a cap, a drop that still reaches the threshold is
//    inconclusive, and a smaller one passes.
import { isUnbiased, pooled, rateOf } from '../../results/trials.js';
import { isSignificant } from '../../stats/exact-test.js';
import type { Evidence } from '../evidence.js';
import { caseIdsOf, dropOf } from '../pairs.js';
import { type Basis, dropIn, type Estimate, errorIn, inPairedRound } from './estimate.js';
import { type Certainty, CONFIRM, holdsUp, isAtLeast, type WantedTrials } from './finding.js';
import { pValue } from './p-value.js';
import { nextRound } from './rounds.js';
import { failsEveryTime, isSuspect, testSuspects } from './suspects.js';
import { failsOnSameReplies, repeatsBase } from './untouched.js';

export interface LiveRate {
  /** The rate is the mean of these. */
  estimates: Estimate[];
  threshold: number;
  levelShare: number;
}

/** Has no standing unless the drop reaches its threshold. */
export function testLiveRate(rate: LiveRate, evidence: Evidence): Certainty {
  // The failures of an unlucky run of base come back in every untouched trial, and would be suspects in each pull request.
  if (rate.estimates.some((estimate) => repeatsBase(estimate, evidence)) && !wentDown(rate, evidence)) return {};

  const breakage = testBreakage(rate, evidence);
  if (breakage.wants) return reaches(rate, 'own') ? breakage : { wants: breakage.wants };
  const broke = holdsUp(breakage);
  if (broke && outweighsGains(rate, evidence)) return breakage;
  if (!broke && !wentDown(rate, evidence)) return {};

  const decline = testDecline(rate, evidence);
  if (holdsUp(decline)) return decline;

  const doubted = broke ? rate : { ...rate, threshold: leastDoubted(rate) };
  // Broken checks that could reach the threshold make a loss likely, so then even a small suite pays to rule it out.
  const loss = broke ? 2 * leastDoubted(rate) : lossToRuleOut(rate);
  if (isRuledOut(doubted, loss, evidence)) return {};

  const wants = roundFor(rate, broke, evidence);
  const inDoubt = reaches(doubted, 'usual') && (broke || reaches(doubted, 'own'));
  return inDoubt ? { ...decline, standing: 'inconclusive', wants } : { wants };
}

function reaches({ estimates, threshold }: LiveRate, basis: Basis): boolean {
  return isAtLeast(dropIn(estimates, basis), threshold);
}

/** Finds checks that broke. Suspects are worth trials only while they could reach the threshold, along with what is settled. */
function testBreakage({ estimates, threshold, levelShare }: LiveRate, evidence: Evidence): Certainty {
  const settled = estimates.reduce((sum, { open, usual }) => sum + (open ? 0 : dropOf(usual)), 0);
  const suffice = (some: Estimate[]): boolean => {
    const lost = some.reduce((sum, { expected }) => sum + expected, settled);
    return some.length > 0 && isAtLeast(lost / estimates.length, threshold);
  };
  const suspects = estimates.filter(isSuspect);
  if (!suffice(suspects)) return {};
  const test = testSuspects(suspects, CONFIRM.brokeLevel * levelShare, evidence);
  if (test.wants || !evidence.headAlone) return test;
  const wellKnown = suspects.filter(({ onMain }) => onMain.length >= CONFIRM.steadyRuns);
  return suffice(wellKnown.filter(failsEveryTime)) ? { standing: 'unconfirmed' } : {};
}

/** The other checks may have gained what the broken ones lost. That is in doubt only as far as those others vary. */
function outweighsGains(rate: LiveRate, { plannedTrials, rounds }: Evidence): boolean {
  if (!reaches(rate, 'usual')) return false;
  const others = rate.estimates.map((estimate) => (isSuspect(estimate) ? { ...estimate, open: false } : estimate));
  const sure = dropIn(rate.estimates, 'usual') >= CONFIRM.sureMargin * errorIn(others, 'usual');
  return sure || plannedTrials + rounds >= CONFIRM.tries;
}

/**
 * Most suites have checks that seldom pass, and head's failing those is no news, unless it had the replies that base passed
 * with. Nor is its failing what base failed, unless that adds up to the threshold and none of it only repeats base.
 */
function wentDown(rate: LiveRate, evidence: Evidence): boolean {
  const lost = rate.estimates.filter(
    ({ expected, own }) => expected >= CONFIRM.notableRate && rateOf(own.head) < expected,
  );
  const onSameReplies = rate.estimates.filter((estimate) => failsOnSameReplies(estimate, evidence));
  if ([...lost, ...onSameReplies].some(({ own }) => dropOf(own) > 0)) return true;
  const lostAfresh = lost.length > 0 && !lost.some((estimate) => repeatsBase(estimate, evidence));
  return reaches(rate, 'usual') && (lostAfresh || reaches(rate, 'own'));
}

/**
 * Finds a small loss in many checks. Base's stored run and head's planned trials were made at different times, and an
 * outage may have met either. So the test is of the rounds that both sides ran. Where base cannot be run, its stored trials
 * have to do, and head must first have had all its rounds.
 */
function testDecline(rate: LiveRate, { headAlone, rounds, confirmingOutage }: Evidence): Certainty {
  if (!reaches(rate, 'usual') || !reaches(rate, 'paired')) return {};
  if (headAlone && (confirmingOutage || rounds < CONFIRM.roundsWithoutBase)) return {};
  const open = rate.estimates.filter((estimate) => estimate.open);
  const p = pValue(open, headAlone ? () => isUnbiased : inPairedRound);
  const level = headAlone ? CONFIRM.levelWithoutBase : CONFIRM.roundLevel;
  return isSignificant(p, level * rate.levelShare) ? { standing: 'confirmed', p } : { p };
}

/** The drop is below the threshold, and too far below this loss for chance to have hidden one. */
function isRuledOut(rate: LiveRate, loss: number, { pairedRounds }: Evidence): boolean {
  const by = (basis: Basis, margin: number): boolean =>
    !reaches(rate, basis) && dropIn(rate.estimates, basis) + margin * errorIn(rate.estimates, basis, loss) < loss;
  return by('usual', CONFIRM.clearMargin) || (pairedRounds > 0 && by('paired', CONFIRM.clearPairedMargin));
}

/** Twice the threshold. But the cost of ruling out a loss grows with its inverse square, so a small suite aims lower. */
function lossToRuleOut({ estimates, threshold }: LiveRate): number {
  return Math.max(2 * threshold, CONFIRM.leastLoss / Math.sqrt(caseIdsOf(estimates).length));
}

/** No live suite can show that it lost nothing at all. So under a threshold near 0, a drop that small is not held in doubt. */
function leastDoubted(rate: LiveRate): number {
  return Math.max(rate.threshold, Math.min(CONFIRM.leastDoubted, lossToRuleOut(rate) / 2));
}

function roundFor(rate: LiveRate, broke: boolean, evidence: Evidence): WantedTrials {
  const open = rate.estimates.filter((estimate) => estimate.open);
  const onMain = open.reduce((sum, estimate) => sum + pooled(estimate.onMain).total, 0) / open.length;
  // What never passes cannot be lost. But it can be gained, and that matters once other checks broke.
  const ids = caseIdsOf(broke ? open : open.filter((estimate) => !neverPasses(estimate)));
  const margin = CONFIRM.likelyMargin * errorIn(rate.estimates, 'usual');
  const likely = !broke && reaches({ ...rate, threshold: Math.max(rate.threshold, margin) }, 'usual');
  return nextRound({ ids, onMain, likely }, evidence);
}

function neverPasses({ usual: { base, head } }: Estimate): boolean {
  return base.total >= CONFIRM.tries && base.passed + head.passed === 0;
}
