// Finds out whether checks broke. A suspect is one that main usually passes and head has not passed yet. Most are only
// unlucky, so head tries them again, which is cheap. Those that are left get fresh trials on both sides.
import { isFlipTrial, pooled, rateOf, tallyPassing } from '../../results/trials.js';
import { ROUNDING } from '../../stats/averages.js';
import { isSignificant } from '../../stats/exact-test.js';
import type { Evidence } from '../evidence.js';
import { caseIdsOf } from '../pairs.js';
import type { Estimate } from './estimate.js';
import { type Certainty, CONFIRM } from './finding.js';
import { pValue } from './p-value.js';

/** Its fresh trials are to be tested, so they must have no say in whether it is a suspect. */
export function isSuspect({ kase, criteria, open, expected }: Estimate): boolean {
  if (!open || expected < CONFIRM.suspectRate - ROUNDING) return false;
  return tallyPassing(kase.headTrials, criteria, (trial) => !isFlipTrial(trial)).passed === 0;
}

export function isSteady({ onMain }: Estimate): boolean {
  return onMain.length >= CONFIRM.steadyRuns && rateOf(pooled(onMain)) >= CONFIRM.steadyRate;
}

/** Head has had all its tries, and no trial of any kind has passed. */
export function failsEveryTime({ kase, criteria }: Estimate): boolean {
  const { passed, total } = tallyPassing(kase.headTrials, criteria);
  return passed === 0 && total >= CONFIRM.tries;
}

/** Confirmed if they broke, inconclusive while that wants more trials, and otherwise without a standing. */
export function testSuspects(suspects: Estimate[], level: number, evidence: Evidence): Certainty {
  const test = testFlips(suspects, level, evidence);
  const untried = suspects.filter(({ kase }) => kase.head.trials.length < CONFIRM.tries);
  if (test.standing === 'confirmed' || untried.length === 0) return test;
  return { standing: 'inconclusive', wants: { ...test.wants, retry: caseIdsOf(untried) } };
}

/** The same, without the tries on head. These checks were chosen by their results, so only fresh trials are a fair test. */
export function testFlips(checks: Estimate[], level: number, { headAlone }: Evidence): Certainty {
  const withFewerFlips = (most: number): string[] =>
    caseIdsOf(checks.filter(({ kase }) => kase.head.trials.filter(isFlipTrial).length < most));
  const p = headAlone ? 1 : pValue(checks, () => isFlipTrial);
  if (isSignificant(p, level)) return { standing: 'confirmed', p };
  const flipped = withFewerFlips(CONFIRM.flipTrials);
  const more = p <= CONFIRM.closeLevel ? withFewerFlips(mostFlips(level)) : [];
  return flipped.length + more.length > 0 ? { standing: 'inconclusive', p, wants: { flipped, more } } : { p };
}

/**
 * The level for one check by itself. Each case that is tested adds to the chance of a false block, but a steady
 * one hardly ever fails every time by chance.
 */
export function levelOfCase(estimate: Estimate, tested: number): number {
  return isSteady(estimate) && failsEveryTime(estimate)
    ? CONFIRM.steadyCaseLevel
    : CONFIRM.brokeLevel / Math.max(1, tested);
}

/**
 * With n fresh trials a side, a wholly broken case has a p-value of 1 / C(2n, n). This is the least n that reaches the
 * level, and two to spare.
 */
function mostFlips(level: number): number {
  let trials = 0;
  for (let best = 1; best > level; best *= trials / (4 * trials - 2)) trials++;
  return trials + 2;
}
