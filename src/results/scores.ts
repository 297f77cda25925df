// The scores that checks gave, and their means over one run.
import type { CheckResult } from '../model/check.js';
import { own } from '../model/json.js';
import type { CaseRun, Trial } from '../model/run.js';
import type { Trace } from '../model/trace.js';
import { mean, tidy } from '../stats/averages.js';
import { plannedOf } from './trials.js';

/** Runs of earlier releases hold no score in a result. But `min_scores` names a criterion after the trace's score. */
function scoreOf({ criterion, status, score, unscored }: CheckResult, { trace }: Trial): number | undefined {
  if (unscored || (status !== 'pass' && status !== 'fail')) return undefined;
  return score ?? (trace.scores && own(trace.scores, criterion));
}

/** A new result that has no score looks like one of an earlier release. So it is marked where it would take the trace's. */
export function markUnscored(check: CheckResult, { scores }: Trace): CheckResult {
  const wouldTake = check.score === undefined && scores !== undefined && own(scores, check.criterion) !== undefined;
  return wouldTake ? { ...check, unscored: true } : check;
}

/** The scores that these trials got on a criterion. A trial that got none is left out. */
export function scoresOf(trials: Trial[], criterion: string): number[] {
  const scores: number[] = [];
  for (const trial of trials) {
    const check = trial.checks.find((each) => each.criterion === criterion);
    const score = check && scoreOf(check, trial);
    if (score !== undefined) scores.push(score);
  }
  return scores;
}

/** The criteria that have a score in any trial, in the order of their names. */
export function scoredCriteria(cases: CaseRun[]): string[] {
  const names = new Set<string>();
  for (const { trials } of cases)
    for (const trial of trials)
      for (const check of trial.checks) if (scoreOf(check, trial) !== undefined) names.add(check.criterion);
  return [...names].sort();
}

/** The mean of each case's mean over its planned trials; null when none has a score. */
export function meanScore(cases: CaseRun[], criterion: string): number | null {
  const score = mean(cases.flatMap(({ trials }) => mean(scoresOf(plannedOf(trials), criterion)) ?? []));
  return score === undefined ? null : tidy(score);
}

/** By criterion; undefined when no planned trial has a score. */
export function meanScores(cases: CaseRun[]): Record<string, number> | undefined {
  const means = scoredCriteria(cases).flatMap((criterion) => {
    const score = meanScore(cases, criterion);
    return score === null ? [] : [[criterion, score] as const];
  });
  return means.length > 0 ? Object.fromEntries(means) : undefined;
}
