import { type Static, Type } from '@sinclair/typebox';
import { Amount, Count, nullable } from './schema.js';

/** What was paid for, judges included. Replayed, scripted, cached and resumed work is left out. */
export const Spent = Type.Object({
  /** How often the agent ran live, in whole or in part. Each try of a trial counts. */
  agent_runs: Count,
  /** Null when an agent's calls were not seen, and its trace does not count them. */
  model_calls: nullable(Count),
  /** Null when the cost of any part is unknown. */
  cost_usd: nullable(Amount),
  /** Beside a `cost_usd` of null: what the other parts cost. */
  known_cost_usd: Type.Optional(Amount),
  cost_estimated: Type.Optional(Type.Boolean()),
  /** How many trials were taken over from a command that was stopped. */
  resumed_trials: Type.Optional(Count),
});
export type Spent = Static<typeof Spent>;

export const NOTHING_SPENT: Spent = Object.freeze({ agent_runs: 0, model_calls: 0, cost_usd: 0 });

export interface BudgetState {
  /** `budget_usd`, or a shard's share of it. */
  limit: number | undefined;
  spent: Spent;
  /** Some work was not started, because the limit had been reached. */
  refused: boolean;
}

/** What one command has paid, and may pay. All of its runners share it, base's too. */
export interface Budget {
  state(): BudgetState;
  /** A gate learns its limit only once it has read base's settings. */
  limitTo(usd: number | undefined): void;
  add(paid: Spent): void;
  /** Ask just before work that may cost money, and leave it undone on a no. */
  allowsMore(): boolean;
}
