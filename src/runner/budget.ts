// Counts what a command pays, and stops it at `budget_usd`. See "The budget" in docs/cost.md.
import type { Context, Progress } from '../model/context.js';
import { UserError } from '../model/errors.js';
import { type Budget, NOTHING_SPENT } from '../model/spent.js';
import type { Selection, Shard, Suite } from '../model/suite.js';
import { addSpent, knownCost } from '../results/spent.js';
import { dollars } from '../text/format.js';
import { UNCOUNTED_COST } from '../verdict/explain/budget.js';

export function openBudget(progress: Progress, budgetUsd?: number): Budget {
  let limit = budgetUsd;
  let spent = NOTHING_SPENT;
  let refused = false;
  return {
    state: () => ({ limit, spent, refused }),
    limitTo(usd) {
      limit = usd;
    },
    add(paid) {
      if (limit !== undefined && paid.cost_usd === null && spent.cost_usd !== null) progress.warn(UNCOUNTED_COST);
      spent = addSpent(spent, paid);
    },
    allowsMore() {
      if (limit === undefined || knownCost(spent) < limit) return true;
      if (!refused) progress.note(`${dollars(knownCost(spent))} is spent, so budget_usd lets no more trials start.`);
      refused = true;
      return false;
    },
  };
}

/** For a run outside a gate. Shards cannot see what the others pay, so each gets an equal share of the budget. */
export function withBudget(context: Context, { budget_usd }: Suite, { shard }: Selection): Context {
  return { ...context, budget: openBudget(context.progress, budget_usd && budget_usd / (shard?.count ?? 1)) };
}

/** Why some planned trials were not run. Undefined when the budget has refused nothing. */
export function budgetFailure(budget: Budget | undefined, shard?: Shard): string | undefined {
  const { limit, refused } = budget?.state() ?? {};
  if (!refused || limit === undefined) return undefined;
  const what = `${shard ? "This shard's share of " : ''}budget_usd (${dollars(limit)})`;
  return `${what} was reached before the planned trials ended. Raise budget_usd, or run fewer cases or trials.`;
}

/**
 * A base that was cut short would count as one that cannot be had, and some settings let that pass. So once planned
 * work has been refused, on either side, nothing is decided.
 */
export function stopIfBudgetRefused(budget: Budget): void {
  const failure = budgetFailure(budget);
  if (failure !== undefined) throw new UserError(failure);
}
