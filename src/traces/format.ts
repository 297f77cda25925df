import type { AnyCall } from '../model/calls.js';
import type { Trace, Usage } from '../model/trace.js';

export interface Call extends AnyCall {
  id?: string;
}

/** One model turn. */
export interface Reply {
  kind: 'reply';
  text: string;
  calls: Call[];
  model?: string;
  usage?: Usage;
  cost?: number;
  stop?: string;
  /** A sub-agent's: its calls and usage count, and its text is not the answer. */
  delegated?: boolean;
}

export interface Result {
  kind: 'result';
  id?: string;
  name?: string;
  result: unknown;
  error?: boolean;
}

/** What every format is translated to. */
export type Step =
  | Reply
  | Result
  | { kind: 'user'; text: string }
  /** A tool that ran with no model turn to ask for it. */
  | { kind: 'call'; call: Call }
  /** A sign of tool calls that cannot be read, so that no list of calls would be complete. */
  | { kind: 'gap' };

export interface Transcript {
  steps: Step[];
  /** The steps begin where the run began. A user's message among them shows that too. */
  whole?: boolean;
  /** What the format says outright. It replaces what the steps give. */
  told?: Trace;
  /** Figures for all the steps together, which do not hold once earlier turns are left out. */
  totals?: Pick<Trace, 'usage' | 'usage_by_model' | 'turns' | 'cost_usd' | 'latency_ms'>;
}

export interface Format {
  /** The value of `agent.format`. */
  name: string;
  description: string;
  /** Whether the value is plainly meant to be in this format. JSON Lines come as a list. */
  detect(value: unknown): boolean;
  /** Throws a UserError when the value is not valid. */
  read(value: unknown): Transcript;
}
