// What main's latest runs say of one check. Its chance of passing is steady until a commit or the model changes it, and
// results from before such a change say nothing about now. So they are forgotten.
import { isAdvisory } from '../model/gate.js';
import type { History } from '../model/history.js';
import { own } from '../model/json.js';
import type { Run } from '../model/run.js';
import type { Tally } from '../model/verdict.js';
import { allPassed, isLive, pooled, tallyCriteria, varies } from '../results/trials.js';
import { validTrials } from '../results/void.js';
import { resultsOf } from './entries.js';

const RECENT_RUNS = 10;
/** A streak is a change when the results before it would give it less often than this. */
const CHANGE_LEVEL = 0.005;
/** A result is a surprise when at most this share of the earlier ones match it, and there are enough of those. */
const SURPRISE = { share: 0.15, fewestResults: 4 };
/** How many more trials the branch's own job gives a case that surprised. */
export const REPEATS = 2;

/** Of a check's result in each run, the oldest first: those of the last runs that still tell how often it passes. */
export function recentResults(results: Tally[]): Tally[] {
  return results.slice(-RECENT_RUNS).reduce(withResult, []);
}

/** Recent results with one more run's, less those that it shows to be out of date. */
export function withResult(recent: Tally[], result: Tally): Tally[] {
  if (result.total === 0) return recent;
  const results = [...recent, result];
  if (varies(result)) return results;
  const passing = allPassed(result);
  const start = results.findLastIndex((each) => matching(each, passing) < each.total) + 1;
  if (start === 0) return results;

  // One job may have met an outage that nobody saw. So it takes the failures of two to forget passes, and those of one
  // are themselves forgotten when the next passes again.
  const [older, streak] = [results.slice(0, start), results.slice(start)];
  if ((passing || streak.length > 1) && isChange(older, streak, passing)) return streak;
  const [before, last] = [recent.slice(0, -1), recent.slice(-1)];
  const wasOutage = passing && before.at(-1)?.passed && pooled(last).passed === 0 && isChange(before, last, false);
  return wasOutage ? [...before, result] : results;
}

function isChange(older: Tally[], streak: Tally[], passing: boolean): boolean {
  const before = pooled(older);
  return ((matching(before, passing) + 0.5) / (before.total + 1)) ** pooled(streak).total < CHANGE_LEVEL;
}

/** A check that only went from passing to failing, or back, may have been broken or fixed once. Any other varies by chance. */
export function isFlaky(results: Tally[]): boolean {
  const changes = results.filter((result, at) => allPassed(result) !== allPassed(results[at - 1] ?? result));
  return changes.length > 1 || results.some(varies);
}

/**
 * Ids of the live cases in which this run's result goes against the history before it. One such result is too little to
 * forget the others by, so the branch's own job runs these again.
 */
export function surprisingCases(history: History | undefined, run: Run): string[] {
  const known = new Map(history?.cases.map((kase) => [kase.id, kase]));
  const surprising = run.cases.filter(({ id, digest, trials }) => {
    const earlier = known.get(id);
    if (!earlier || earlier.digest !== digest) return false;
    const now = tallyCriteria(validTrials(trials).filter((trial) => isLive(trial) && !trial.fault));
    return [...now].some(([criterion, result]) => {
      const check = own(earlier.criteria, criterion);
      return check && !isAdvisory(run.gate, criterion) && surprises(result, pooled(recentResults(resultsOf(check))));
    });
  });
  return surprising.map(({ id }) => id);
}

/** The last result is one failed trial, and goes against those before it. That is too little to show that the check broke. */
export function endsInLoneFailure(results: Tally[]): boolean {
  const last = results.at(-1);
  return last?.total === 1 && last.passed === 0 && surprises(last, pooled(results.slice(0, -1)));
}

function surprises(result: Tally, earlier: Tally): boolean {
  if (result.total === 0 || varies(result) || earlier.total < SURPRISE.fewestResults) return false;
  return matching(earlier, allPassed(result)) / earlier.total <= SURPRISE.share;
}

function matching({ passed, total }: Tally, passing: boolean): number {
  return passing ? passed : total - passed;
}
