// How far a branch stands from its reference level, and which cases a new run should repeat to tell.
import type { History } from '../model/history.js';
import type { CaseRun, Run, Trial } from '../model/run.js';
import type { Drift } from '../model/verdict.js';
import { isFailure, isLive, isPlanned, plannedOf } from '../results/trials.js';
import { validTrials } from '../results/void.js';
import { ROUNDING } from '../stats/averages.js';
import { withResults, withRun } from './add.js';
import { fallsOf } from './falls.js';
import { REPEATS, surprisingCases } from './recent.js';
import { hasFallen, levelsOf, sinceReference, sureLoss } from './reference.js';
import { timelineOf } from './timeline.js';
import { trialsToBeSure } from './unvarying.js';

/** Undefined for a history with no result that counts. */
export function driftOf(history: History, levels = levelsOf(history)): Drift | undefined {
  if (levels.rows.length === 0) return undefined;
  const { before, after, loss } = sinceReference(levels);
  const threshold = history.gate.drift_threshold ?? null;
  const falls = loss > ROUNDING && hasFallen(levels) ? fallsOf(history, levels) : [];
  const start = history.runs.at(-history.runs_watched);
  // Without the replayed and scripted cases, a loss in a few live ones would weigh too much. So those count as unmoved.
  const live = levels.rows.reduce((sum, { weight }) => sum + weight, 0);
  const { passed, total } = history.not_live ?? { passed: 0, total: 0 };
  const share = live / (live + total);
  const overall = (rate: number): number => rate * share + passed / (live + total);
  return {
    base: overall(before),
    head: overall(after),
    threshold,
    tripped: falls.length > 0 && threshold !== null && sureLoss(levels) * share >= threshold - ROUNDING,
    ...(start && { since: { commit: start.commit, created_at: start.created_at } }),
    falls: falls.map((fall) => ({ ...fall, loss: fall.loss * share })),
  };
}

/** Where the branch stands with this run of it. */
export function driftAfter(history: History | undefined, run: Run, acceptedDrift = false): Drift | undefined {
  const driftWith = (cases: CaseRun[]): Drift | undefined =>
    driftOf(withRun(history, { ...run, cases }, { acceptedDrift }));
  const drift = driftWith(run.cases);
  // A fluke also shows that the suite varies. So flukes are left out only to clear a fall, and never to find one.
  return drift?.falls.length ? driftWith(run.cases.map(withoutFluke)) : drift;
}

/** An outage that nobody saw may be over by the time that a case is repeated. Its repeats then speak for it. */
function withoutFluke(kase: CaseRun): CaseRun {
  const failures = ({ checks }: Trial): number => checks.filter(isFailure).length;
  const trials = validTrials(kase.trials);
  const repeats = trials.filter((trial) => !isPlanned(trial));
  const fewest = Math.min(...plannedOf(trials).map(failures));
  return repeats.length > 0 && repeats.every((trial) => failures(trial) < fewest) ? { ...kase, trials: repeats } : kase;
}

/** By case, how many more trials the branch's own job should run, since this run's result goes against the history. */
export function repeatsFor(history: History, run: Run): Map<string, number> {
  const { rows, width } = timelineOf(withResults(history, run));
  const live = run.cases.filter(({ trials }) => trials.some((trial) => isLive(trial) && !trial.fault));
  const toBeSure = trialsToBeSure(rows, width - 1);
  const surprising = new Set(surprisingCases(history, run));
  const counts = live.map(({ id }): [string, number] => [
    id,
    Math.max(toBeSure.get(id) ?? 0, surprising.has(id) ? REPEATS : 0),
  ]);
  return new Map(counts.filter(([, count]) => count > 0));
}
