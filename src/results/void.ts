// A void result met an outage, so it says nothing about the agent. A run keeps it only as a mark of what is missing, and
// everything that counts results leaves it out.
import type { CheckResult } from '../model/check.js';
import { canBlock, type Gate } from '../model/gate.js';
import type { CaseRun, Trial } from '../model/run.js';
import { plural } from '../text/format.js';

/** Waiting does not bring a missing key, or a usable turn from a simulator. */
export const AFTER_OUTAGE = 'If that was an outage, run it again once it is over. Otherwise fix its cause first.';

function isVoid({ outage }: CheckResult): boolean {
  return outage !== undefined;
}

/** The whole trial is void, or a judge's check in it is. */
export function hasVoid({ checks }: Trial): boolean {
  return checks.some(isVoid);
}

/** The trials with their void checks taken out. One that had no others is left out. */
export function validTrials(trials: Trial[]): Trial[] {
  if (!trials.some(hasVoid)) return trials;
  return trials
    .map((trial) => ({ ...trial, checks: trial.checks.filter((check) => !isVoid(check)) }))
    .filter(({ checks }) => checks.length > 0);
}

/** The cases with their valid trials. One that has none is left out. */
export function validCases(cases: CaseRun[]): CaseRun[] {
  if (!cases.some(({ trials }) => trials.some(hasVoid))) return cases;
  return cases
    .map((kase) => (kase.trials.some(hasVoid) ? { ...kase, trials: validTrials(kase.trials) } : kase))
    .filter(({ trials }) => trials.length > 0);
}

/** The criteria that can block, and that are void in each of these trials. */
export function voidCriteria(trials: Trial[], gate: Gate): string[] {
  const voidIn = ({ checks }: Trial): string[] => checks.filter(isVoid).map(({ criterion }) => criterion);
  if (!trials[0] || !trials.every(hasVoid)) return [];
  return voidIn(trials[0]).filter(
    (name) => canBlock(gate, name) && trials.every((trial) => voidIn(trial).includes(name)),
  );
}

/** What made these trials void, the most common first, as in "the model returned 429 on 14 trials". */
export function describeOutages(trials: Trial[]): string {
  const counts = new Map<string, number>();
  for (const { checks } of trials) {
    const cause = checks.find(isVoid)?.outage;
    if (cause !== undefined) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  }
  return [...counts]
    .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
    .map(([cause, count]) => `${cause} on ${plural(count, 'trial')}`)
    .join(', and ');
}
