/** What an agent receives. It never holds the expectations. */
export interface AgentRequest {
  id: string;
  input: unknown;
  vars: Record<string, unknown>;
  /** From 1. */
  trial: number;
  /** Unique across sides and runs, and the same for every turn of a conversation. */
  trial_id: string;
  /** A number below `concurrency` that no other running trial has. */
  slot: number;
  /** A conversation's earlier turns. */
  history: { input: unknown; output: string }[];
}

export type Environment = Record<string, string | undefined>;
