import type { Gate } from '../../model/gate.js';
import type { Trial } from '../../model/run.js';
import { modelsIn } from '../../model/trace.js';
import type { Side, Verdict } from '../../model/verdict.js';
import { passCounts, spendOf } from '../../results/summary.js';
import { isLive, isPlanned, isUntouched, modelsOf, plannedOf, trialsOf } from '../../results/trials.js';
import type { Baseline } from '../comparison.js';
import type { SharedCase } from '../pairs.js';

/** What the verdict tells of one of its two runs. */
export function sideOf({ run, origin, label }: Baseline, gate: Gate, unevaluated: string[] = []): Side {
  const sources: Record<string, number> = {};
  for (const { trials } of run.cases) {
    const distinct = new Set(trials.filter(isPlanned).map(({ source }) => source));
    for (const source of distinct) sources[source] = (sources[source] ?? 0) + 1;
  }
  const paid = trialsOf(run.cases, isPaid);
  const { cost_usd, judge_cost_usd, simulator_cost_usd } = spendOf([{ trials: paid.map(withLiveCost) }], () => true);
  const onTraffic = run.cases.some(({ trials }) => trials.some(({ incremental }) => incremental));
  // The run lacks its void trials, so an unevaluated case may be left with only untouched ones.
  const unknown = new Set(unevaluated);
  const untouched = run.cases.filter(
    ({ id, trials }) => !unknown.has(id) && plannedOf(trials).every(isUntouched),
  ).length;
  const estimated = run.cases.some(({ trials }) => trials.some(({ trace }) => trace.cost_source === 'estimated'));
  // A traces agent has no live trials, but its judges are still called and paid for.
  const judged = run.agent === 'traces' ? spendOf(run.cases, () => true).judge_cost_usd : judge_cost_usd;
  return {
    commit: run.commit,
    ...(label !== undefined && { label }),
    ...(run.dirty && { dirty: true }),
    origin,
    created_at: run.created_at,
    mode: run.mode,
    sources,
    cases: run.cases.length,
    ...(onTraffic && { untouched }),
    ...passCounts(run.cases, gate),
    live_cost_usd: paid.length > 0 ? cost_usd : 0,
    ...(estimated && { cost_estimated: true }),
    ...(judged !== undefined && { judge_cost_usd: judged }),
    ...(simulator_cost_usd !== undefined && { simulator_cost_usd }),
  };
}

function isPaid(trial: Trial): boolean {
  return isLive(trial) && !isUntouched(trial);
}

function withLiveCost(trial: Trial): Trial {
  const { incremental } = trial;
  return incremental?.replayed_calls ? { ...trial, trace: { cost_usd: incremental.live_cost_usd } } : trial;
}

/** A case that crashed or was added would make one side's models differ, so only those count that name one on both. */
export function changedModels(shared: SharedCase[]): Pick<Verdict, 'models'> {
  const namesOne = (trials: Trial[]): boolean =>
    trials.some(({ fault, trace }) => !fault && modelsIn(trace).length > 0);
  const compared = shared.filter(({ baseTrials, headTrials }) => namesOne(baseTrials) && namesOne(headTrials));
  const base = modelsOf(compared.flatMap(({ baseTrials }) => baseTrials));
  const head = modelsOf(compared.flatMap(({ headTrials }) => headTrials));
  return base.join() === head.join() ? {} : { models: { base, head } };
}
