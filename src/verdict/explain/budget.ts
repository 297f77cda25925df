// What a verdict says of `budget_usd`, once the planned trials have ended within it.
import type { BudgetState } from '../../model/spent.js';
import type { Note } from '../../model/verdict.js';

export const UNCOUNTED_COST =
  'budget_usd cannot be enforced in full, since the cost of some trials or judges is unknown. ' +
  'Have the trace report its usage or cost, or set "capture: true", and list an unknown model under "prices".';

export function budgetNotes(budget: BudgetState | undefined): Note[] {
  return budget?.limit !== undefined && budget.spent.cost_usd === null
    ? [{ kind: 'live', message: UNCOUNTED_COST }]
    : [];
}
