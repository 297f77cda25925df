// What a trial is, and how the trials of one case add up.

import type { CheckResult } from '../model/check.js';
import { type Gate, isAdvisory } from '../model/gate.js';
import type { CaseRun, Extra, Trial } from '../model/run.js';
import { modelsIn } from '../model/trace.js';
import type { Tally } from '../model/verdict.js';
import { sum } from '../stats/averages.js';

export function isPlanned(trial: Trial): boolean {
  return trial.extra === undefined;
}

/** It is one of the fresh trials that a suspect gets on both sides. */
export function isFlipTrial(trial: Trial): boolean {
  return trial.extra?.stage === 'flip';
}

export function isInRound(trial: Trial): boolean {
  return trial.extra?.stage === 'round';
}

/** It was run whatever its case's results were. Any other trial was chosen by them, and would skew a rate. */
export function isUnbiased(trial: Trial): boolean {
  return isPlanned(trial) || isInRound(trial);
}

/** It ran against a recording, even if it took no model's reply from that. So it cannot be repeated at will. */
export function usedRecording({ source, unseen, incremental }: Trial): boolean {
  return (source === 'replay' && !incremental) || unseen === true;
}

/** Under `mode: incremental`, each of its requests matched base's traffic, so it made no model call. */
export function isUntouched({ source, incremental }: Trial): boolean {
  return source === 'replay' && incremental !== undefined;
}

/** Its replies are those that a model happened to give, to it or to base's trial, and it can be run again for others. */
export function isLive(trial: Trial): boolean {
  return (trial.source === 'live' && !trial.unseen) || isUntouched(trial);
}

/** A model answered it afresh, here or elsewhere, so it might have gone another way. */
export function isSampled(trial: Trial): boolean {
  return isLive(trial) || trial.source === 'traces';
}

/** What its agent, its judges and its simulated user cost together; undefined when none of them tells. */
export function wholeCost({ trace, judge_cost_usd, simulator_cost_usd }: Trial): number | undefined {
  const known = [trace.cost_usd, judge_cost_usd, simulator_cost_usd].filter((usd) => usd !== undefined);
  return known.length > 0 ? sum(known) : undefined;
}

/** The chosen trials of all these cases, in one list. */
export function trialsOf(cases: Pick<CaseRun, 'trials'>[], chosen: (trial: Trial) => boolean = () => true): Trial[] {
  const all: Trial[] = [];
  for (const { trials } of cases) for (const trial of trials) if (chosen(trial)) all.push(trial);
  return all;
}

/** A case's planned trials. Most cases have no others, and their list is not copied. */
export function plannedOf(trials: Trial[]): Trial[] {
  return trials.every(isPlanned) ? trials : trials.filter(isPlanned);
}

/** The last batch of this stage that these trials took part in; 0 when there was none. */
export function lastBatch(trials: Trial[], stage: Extra['stage']): number {
  return trials.reduce((last, { extra }) => (extra?.stage === stage ? Math.max(last, extra.round) : last), 0);
}

export function crashed(trial: Trial): boolean {
  return trial.fault?.kind === 'crashed' || trial.fault?.kind === 'timed_out';
}

export function diverged(trial: Trial): boolean {
  return trial.fault?.kind === 'diverged';
}

export function isFailure({ status }: CheckResult): boolean {
  return status === 'fail' || status === 'error';
}

/** An advisory check never fails a trial. So a trial that has no other kind passes once one of them was evaluated. */
function outcomeOf(trial: Trial, gate: Gate): 'pass' | 'fail' | 'skip' {
  if (trial.fault) return 'fail';
  let outcome: 'pass' | 'skip' = 'skip';
  for (const check of trial.checks) {
    if (check.status === 'skip') continue;
    if (check.status !== 'pass' && !isAdvisory(gate, check.criterion)) return 'fail';
    outcome = 'pass';
  }
  return outcome;
}

export function trialFailed(trial: Trial, gate: Gate): boolean {
  return outcomeOf(trial, gate) === 'fail';
}

/** Counts the trials in which nothing failed. When every check of every trial was skipped, none counts as passed. */
export function tallyTrials(trials: Trial[], gate: Gate): Tally {
  let clean = 0;
  let applied = false;
  for (const trial of trials) {
    const outcome = outcomeOf(trial, gate);
    if (outcome !== 'fail') clean++;
    if (outcome !== 'skip') applied = true;
  }
  return { passed: applied ? clean : 0, total: trials.length };
}

/** A criterion that was only skipped has a total of 0. */
export function tallyCriteria(trials: Trial[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const trial of trials) {
    for (const { criterion, status } of trial.checks) {
      let tally = tallies.get(criterion);
      if (!tally) {
        tally = { passed: 0, total: 0 };
        tallies.set(criterion, tally);
      }
      if (status !== 'skip') tally.total++;
      if (status === 'pass') tally.passed++;
    }
  }
  return tallies;
}

/** How many of these criteria a trial failed; undefined when it evaluated none of them. */
export function failuresIn({ checks }: Trial, criteria: string[]): number | undefined {
  let failures: number | undefined;
  for (const { criterion, status } of checks) {
    if (status !== 'skip' && criteria.includes(criterion)) failures = (failures ?? 0) + Number(status !== 'pass');
  }
  return failures;
}

/** How many of the chosen trials passed all of these criteria. */
export function tallyPassing(
  trials: Trial[],
  criteria: string[],
  chosen: (trial: Trial) => boolean = () => true,
): Tally {
  const tally = { passed: 0, total: 0 };
  for (const trial of trials) {
    const failures = chosen(trial) ? failuresIn(trial, criteria) : undefined;
    if (failures !== undefined) tally.total++;
    if (failures === 0) tally.passed++;
  }
  return tally;
}

export function rateOf({ passed, total }: Tally): number {
  return passed / total;
}

export function pooled(results: Tally[]): Tally {
  const sum = { passed: 0, total: 0 };
  for (const { passed, total } of results) {
    sum.passed += passed;
    sum.total += total;
  }
  return sum;
}

export function allPassed({ passed, total }: Tally): boolean {
  return total > 0 && passed === total;
}

export function varies({ passed, total }: Tally): boolean {
  return passed > 0 && passed < total;
}

/** The unbiased estimate of the chance that k trials all pass. */
export function chanceOfAll({ passed, total }: Tally, k: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < k && chance > 0; drawn++) chance *= (passed - drawn) / (total - drawn);
  return chance;
}

/** The ids of the cases whose recordings hold no model call. */
export function unseenIn(cases: CaseRun[]): string[] {
  return cases.filter(({ trials }) => trials.some(({ unseen }) => unseen)).map(({ id }) => id);
}

/** The models that these trials name, each once and in order. */
export function modelsOf(trials: Trial[]): string[] {
  return [...new Set(trials.flatMap(({ trace }) => modelsIn(trace)))].sort();
}
