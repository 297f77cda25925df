import type { Spent } from '../model/spent.js';
import { tidy } from '../stats/averages.js';

/** The least that was paid. It is all that a budget can count. */
export function knownCost({ cost_usd, known_cost_usd = 0 }: Spent): number {
  return cost_usd ?? known_cost_usd;
}

/** A figure that either part lacks is unknown in the sum. */
export function addSpent(a: Spent, b: Spent): Spent {
  const usd = tidy(knownCost(a) + knownCost(b));
  const resumed_trials = (a.resumed_trials ?? 0) + (b.resumed_trials ?? 0);
  return {
    agent_runs: a.agent_runs + b.agent_runs,
    model_calls: a.model_calls === null || b.model_calls === null ? null : a.model_calls + b.model_calls,
    ...(a.cost_usd === null || b.cost_usd === null ? { cost_usd: null, known_cost_usd: usd } : { cost_usd: usd }),
    ...((a.cost_estimated || b.cost_estimated) && { cost_estimated: true }),
    ...(resumed_trials > 0 && { resumed_trials }),
  };
}
