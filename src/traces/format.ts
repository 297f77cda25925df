// What a trace format is. Each format translates its own shapes to a transcript, a flat list of steps, and
// transcript.ts makes the trace from that. So the rules for what a trace knows are written once.

import { canonicalJson } from '../model/json.js';
import type { AnyCall, Source, Trace, Usage } from '../model/trace.js';
import type { Fields } from './fields.js';
import type { Spending } from './usage.js';

export interface Format {
  /** The value of `agent.format`. */
  name: string;
  description: string;
  /** Whether the value is plainly meant to be in this format. JSON Lines come as a list. */
  detect(value: unknown): boolean;
  /** Throws a UserError when the value is not valid. */
  read(value: unknown): Transcript;
  /**
   * For a format that is a stream of events: whether an object is one of them. Some are too plain to show the format,
   * so this is asked only of the objects in a list that `detect` has passed.
   */
  isEvent?(item: Fields): boolean;
  /** What the agent added to the value, for a format that has keys of its own under the names of Goldgate's. */
  added?(fields: Fields): Fields;
}

export interface Transcript {
  steps: TranscriptStep[];
  /** The steps begin where the run began. A user's message among them shows that too. */
  whole?: boolean;
  /** The replies are not one for each model call, so their number is not that of the turns. */
  turnsUnknown?: boolean;
  /** What the format says outright. It replaces what the steps give. */
  stated?: Trace;
  /** Figures for all the steps together, which do not hold once earlier turns are left out. */
  totals?: Pick<Trace, 'usage' | 'usage_by_model' | 'turns' | 'cost_usd' | 'latency_ms'>;
}

export type TranscriptStep =
  | ReplyStep
  | ResultStep
  | { kind: 'user'; text: string }
  /** A tool that ran with no model turn to ask for it. */
  | { kind: 'call'; call: TranscriptCall }
  | { kind: 'retrieval'; sources: Source[] }
  /** A sign of tool calls that cannot be read, so that no list of calls would be complete. */
  | { kind: 'gap' };

/** One model turn. */
export interface ReplyStep {
  kind: 'reply';
  text: string;
  calls: TranscriptCall[];
  /** A structured answer that it gave beside its text. */
  structured?: string;
  model?: string;
  usage?: Usage;
  /** `usage` by model, when more than one worked on the reply. */
  spending?: Spending[];
  cost?: number;
  stop?: string;
  /** A sub-agent's: its calls and usage count, and its text is not the answer. */
  delegated?: boolean;
  /** The agent's code wrote it and no model was called, so it is no turn and has no usage. */
  byCode?: boolean;
}

/** A tool's result. Its `id` or `name` finds the call that it belongs to. */
export interface ResultStep {
  kind: 'result';
  id?: string;
  name?: string;
  result: unknown;
  error?: boolean;
}

/** A tool call, with the id by which its result may refer to it. */
export interface TranscriptCall extends AnyCall {
  id?: string;
}

export function isReply(step: TranscriptStep): step is ReplyStep {
  return step.kind === 'reply';
}

/** Whether the agent's own code was to run the call, and not the model's provider. */
export function isClientCall(call: TranscriptCall): boolean {
  return !call.provider;
}

export function callsIn(steps: readonly TranscriptStep[]): TranscriptCall[] {
  return steps.flatMap((step) => (step.kind === 'reply' ? step.calls : step.kind === 'call' ? [step.call] : []));
}

/** Text that is equal for calls with the same name and arguments. */
export function signatureOf(call: TranscriptCall): string {
  return canonicalJson([call.name, call.arguments, call.unparsed_arguments]);
}
