import type { Outcome } from '../../model/check.js';
import { Amount } from '../../model/schema.js';
import type { Trace } from '../../model/trace.js';
import { atMost, defineCheck, errorOutcome, notInTrace, show } from '../check.js';

export const maxCostUsd = defineCheck({
  key: 'max_cost_usd',
  aliases: [{ key: 'cost_threshold_cents', convert: (cents) => (typeof cents === 'number' ? cents / 100 : cents) }],
  schema: Amount,
  negative: true,
  passesWhen: 'The trial cost at most this many US dollars. `cost_threshold_cents` takes the limit in cents.',
  plan: (limit) => [{ evaluate: ({ trace }) => checkCost(limit, trace) }],
});

function checkCost(limit: number, trace: Trace): Outcome {
  if (trace.cost_usd === undefined) return unknownCost(trace);
  return atMost(limit, trace.cost_usd, (usd) => `$${usd}`, trace.cost_source === 'estimated' ? ' (estimated)' : '');
}

function unknownCost(trace: Trace): Outcome {
  const { usage, model } = trace;
  if (usage?.input_tokens === undefined || usage.output_tokens === undefined || model === undefined) {
    const remedy = 'Return "cost_usd", or "model" and "usage", or set "capture: true" or "estimate_tokens".';
    return notInTrace(trace, 'the cost', remedy);
  }
  // Only a price is missing, so the format of the agent's output is not to blame.
  return errorOutcome(
    `The trace does not tell the cost. Add ${show(model)}, and any other model that was called, to "prices", or return "cost_usd".`,
  );
}
