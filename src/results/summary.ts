// The figures of one run, with nothing to compare it with.

import { type Gate, isAdvisory } from '../model/gate.js';
import type { CaseRun, Run, Summary, Trial } from '../model/run.js';
import type { Tally } from '../model/verdict.js';
import { median, sum, tidy } from '../stats/averages.js';
import { asWritten, ShareSum, shareOf } from '../stats/shares.js';
import { meanScores } from './scores.js';
import { allPassed, chanceOfAll, isPlanned, plannedOf, tallyCriteria, tallyTrials, trialsOf } from './trials.js';
import { validCases, validTrials, voidCriteria } from './void.js';

/** A case that is run more often has more chances to fail, so only its planned trials say whether it passed. */
export function casePassed(trials: Trial[], gate: Gate): boolean {
  const planned = plannedOf(trials);
  const valid = validTrials(planned);
  return allPassed(tallyTrials(valid, gate)) && (valid === planned || voidCriteria(planned, gate).length === 0);
}

/** The share of the cases that pass; null when there are none. */
export function passingShare(cases: CaseRun[], gate: Gate): number | null {
  return cases.length > 0 ? cases.filter(({ trials }) => casePassed(trials, gate)).length / cases.length : null;
}

export function summarize(cases: CaseRun[], gate: Gate): Summary {
  const valid = validCases(cases);
  const { pass_hat_k } = passCounts(valid, gate);
  const { pass_rate, criteria } = passRates(valid, gate);
  const finished = trialsOf(cases, (trial) => isPlanned(trial) && !trial.fault);
  const latency = median(finished.map(({ trace }) => trace.latency_ms).filter((value) => value !== undefined));
  const scores = meanScores(valid);
  return {
    cases: cases.length,
    cases_passed: cases.filter(({ trials }) => casePassed(trials, gate)).length,
    pass_rate,
    ...spendOf(cases, isPlanned),
    ...(latency !== undefined && { median_latency_ms: latency }),
    pass_hat_k,
    criteria,
    ...(scores && { scores }),
  };
}

/** The run with other results in place of its own. */
export function withCases(run: Run, cases: CaseRun[]): Run {
  return { ...run, cases, summary: summarize(cases, run.gate) };
}

/** pass^k goes up to the number of trials that every case has. */
export function passCounts(cases: CaseRun[], gate: Gate): Pick<Summary, 'cases_passed' | 'pass_hat_k'> {
  const tallies = cases.map(({ trials }) => tallyTrials(plannedOf(trials), gate)).filter(({ total }) => total > 0);
  const fewest = tallies.reduce((least, { total }) => Math.min(least, total), tallies[0]?.total ?? 0);
  return {
    cases_passed: tallies.filter(allPassed).length,
    pass_hat_k: Array.from(
      { length: fewest },
      (_, index) => tidy(sum(tallies.map((tally) => chanceOfAll(tally, index + 1)))) / tallies.length,
    ),
  };
}

export function passRates(cases: CaseRun[], gate: Gate): Pick<Summary, 'pass_rate' | 'criteria'> {
  const counted = new ShareSum();
  const criteria = Array.from(sharesByCriterion(cases), ([criterion, shares]) => {
    const advisory = isAdvisory(gate, criterion);
    if (!advisory) counted.addAll(shares);
    const { passed, total } = shares;
    return [criterion, { passed, total, rate: shares.mean(), ...(advisory && { advisory }) }];
  });
  return { pass_rate: counted.mean(), criteria: Object.fromEntries(criteria) };
}

/** For each criterion, the share of planned trials that passed it in each case. */
function sharesByCriterion(cases: CaseRun[]): Map<string, ShareSum> {
  const byCriterion = new Map<string, ShareSum>();
  const add = (tally: Tally, criterion: string): void => {
    let shares = byCriterion.get(criterion);
    if (!shares) {
      shares = new ShareSum();
      byCriterion.set(criterion, shares);
    }
    shares.add(tally);
  };
  for (const { trials } of cases) tallyCriteria(plannedOf(trials)).forEach(add);
  return byCriterion;
}

/** What the chosen trials cost. It is unknown when one that ran to its end does not tell. */
export function spendOf(
  cases: Pick<CaseRun, 'trials'>[],
  chosen: (trial: Trial) => boolean,
): Pick<Summary, 'cost_usd' | 'cost_estimated' | 'judge_cost_usd' | 'simulator_cost_usd'> {
  const trials = trialsOf(cases, chosen);
  const costs = trials.map(({ trace }) => trace.cost_usd).filter((value) => value !== undefined);
  const judgeCosts = trials.map((trial) => trial.judge_cost_usd).filter((value) => value !== undefined);
  const userCosts = trials.map((trial) => trial.simulator_cost_usd).filter((value) => value !== undefined);
  const known = costs.length > 0 && trials.every(({ trace, fault }) => fault || trace.cost_usd !== undefined);
  return {
    cost_usd: known ? tidy(sum(costs)) : null,
    ...(trials.some(({ trace }) => trace.cost_source === 'estimated') && { cost_estimated: true }),
    ...(judgeCosts.length > 0 && { judge_cost_usd: tidy(sum(judgeCosts)) }),
    ...(userCosts.length > 0 && { simulator_cost_usd: tidy(sum(userCosts)) }),
  };
}

export function missesFloor(passing: Tally, floor: number): boolean {
  return passing.total > 0 && shareOf(passing).lt(asWritten(floor));
}

/** The cases in which a check that counts stayed void. */
export function unevaluatedIn({ cases, gate }: Run): CaseRun[] {
  return cases.filter(({ trials }) => voidCriteria(plannedOf(trials), gate).length > 0);
}

export function runExitCode(run: Run): 0 | 1 | 2 {
  if (run.errors.length > 0 || run.incomplete || unevaluatedIn(run).length > 0) return 2;
  const { cases: total, cases_passed: passed } = run.summary;
  const floor = run.gate.min_passing;
  return (floor === undefined ? passed < total : missesFloor({ passed, total }, floor)) ? 1 : 0;
}
