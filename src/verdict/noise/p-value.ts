// Puts the trials of some checks to the exact test.
import type { Trial } from '../../model/run.js';
import { crashed, failuresIn, isPlanned } from '../../results/trials.js';
import { exactTest, type Stratum } from '../../stats/exact-test.js';
import type { SharedCase } from '../pairs.js';

/** Some criteria of one case, which a trial has to pass together. */
export interface Checks {
  kase: SharedCase;
  criteria: string[];
}

/**
 * The chance that head's chosen trials would look this much worse than base's, were the two alike. A case's checks often
 * fail together, so the test deals whole trials between the sides, and not single checks.
 */
export function pValue(checks: Checks[], choose: (kase: SharedCase) => (trial: Trial) => boolean): number {
  const byCase = new Map<SharedCase, string[][]>();
  for (const { kase, criteria } of checks) byCase.set(kase, [...(byCase.get(kase) ?? []), criteria]);
  const headCrashed = checks.some(({ kase }) => kase.headTrials.some(crashed));
  const strata = Array.from(byCase, ([kase, terms]): Stratum => {
    const chosen = choose(kase);
    const losses = (trials: Trial[]): number[] =>
      trials
        .filter(chosen)
        .map((trial) => lossesIn(trial, terms))
        .filter((lost) => lost !== undefined);
    const { baseTrials, headTrials } = headCrashed ? withEvenCrashes(kase) : kase;
    return { base: losses(baseTrials), head: losses(headTrials) };
  });
  return exactTest(strata);
}

/** How many of these terms a trial failed; undefined when it evaluated none of them. */
function lossesIn(trial: Trial, terms: string[][]): number | undefined {
  let lost: number | undefined;
  for (const criteria of terms) {
    const failures = failuresIn(trial, criteria);
    if (failures !== undefined) lost = (lost ?? 0) + Math.min(1, failures);
  }
  return lost;
}

/**
 * The rates count head's crashes and leave out base's. A test of those would confirm a drop in an agent that times out
 * now and then on both sides. So here an extra trial counts on either side however it ended. Planned trials that crashed
 * count on neither, since only base's were tried again.
 */
function withEvenCrashes({ base, baseTrials, headTrials }: SharedCase): Pick<SharedCase, 'baseTrials' | 'headTrials'> {
  if (base.trials.every(isPlanned)) return { baseTrials, headTrials };
  return {
    baseTrials: baseTrials.concat(base.trials.filter((trial) => !isPlanned(trial) && crashed(trial))),
    headTrials: headTrials.filter((trial) => !(isPlanned(trial) && crashed(trial))),
  };
}
