import { type Static, Type } from '@sinclair/typebox';
import { Amount, Count, mapOf, oneOfWords } from './schema.js';

export const ToolCall = Type.Object({
  name: Type.String(),
  /** Absent when the trace does not tell, or when they could not be parsed. */
  arguments: Type.Optional(Type.Unknown()),
  /** The text that the model wrote as arguments, when it is not JSON. */
  unparsed_arguments: Type.Optional(Type.String()),
  result: Type.Optional(Type.Unknown()),
  error: Type.Optional(Type.Boolean()),
  /** Set when `error` comes from `tool_error_pattern` and not from the trace. */
  error_source: Type.Optional(Type.Literal('pattern')),
  /** Neighbouring calls with one number were made together. A call without one was made alone. */
  turn: Type.Optional(Count),
});
export type ToolCall = Static<typeof ToolCall>;

/** A call to a tool that the model's provider ran itself, such as its web search. */
export const ProviderCall = Type.Object({
  ...ToolCall.properties,
  /** How many calls of either kind came before this one; none when absent. */
  after_calls: Type.Optional(Count),
});
export type ProviderCall = Static<typeof ProviderCall>;

/** What was said. Calls and their results stand once, in `tool_calls` or `provider_calls`. */
export const Message = Type.Object({
  role: oneOfWords(['user', 'assistant']),
  content: Type.String(),
  /** How many calls of either kind came before this message; none when absent. */
  after_calls: Type.Optional(Count),
});
export type Message = Static<typeof Message>;

/** A document that the agent retrieved. */
export const Source = Type.Object({
  id: Type.Optional(Type.String()),
  text: Type.Optional(Type.String()),
  /** In the trace of a whole conversation: the user's turn in which it was retrieved, from 1. */
  turn: Type.Optional(Count),
});
export type Source = Static<typeof Source>;

export const Usage = Type.Object({
  /** Includes the cached tokens. */
  input_tokens: Type.Optional(Count),
  output_tokens: Type.Optional(Count),
  cache_read_tokens: Type.Optional(Count),
  cache_write_tokens: Type.Optional(Count),
});
export type Usage = Static<typeof Usage>;

/** What one trial left. A field that is absent is unknown: never zero, never empty. */
export const Trace = Type.Object({
  output: Type.Optional(Type.String()),
  /** When reasoning was taken out of `output`: the answer as the agent gave it. */
  output_with_reasoning: Type.Optional(Type.String()),
  /** When `output` is a structured response: the last text that the model wrote beside it. */
  reply: Type.Optional(Type.String()),
  /** The calls that the agent's own code was asked to run. */
  tool_calls: Type.Optional(Type.Array(ToolCall)),
  /** Absent when the trace shows none. It is `tool_calls` that says whether the calls are known. */
  provider_calls: Type.Optional(Type.Array(ProviderCall)),
  messages: Type.Optional(Type.Array(Message)),
  model: Type.Optional(Type.String()),
  usage: Type.Optional(Usage),
  /** Present when several models were called, so that each is priced at its own rate. */
  usage_by_model: Type.Optional(mapOf(Usage)),
  cost_usd: Type.Optional(Amount),
  /** Absent when the trace itself reported the cost. */
  cost_source: Type.Optional(oneOfWords(['priced', 'estimated'])),
  latency_ms: Type.Optional(Amount),
  /** Present when `tool_latency_ms` gave `latency_ms`: the figure that it replaced, or null. */
  unmodelled_latency_ms: Type.Optional(Type.Union([Amount, Type.Null()])),
  turns: Type.Optional(Count),
  stop_reason: Type.Optional(Type.String()),
  /** The run ended in this error, so none of its checks can be evaluated. */
  error: Type.Optional(Type.String()),
  /** Model calls that failed and that the agent recovered from. */
  model_errors: Type.Optional(Type.Array(Type.String())),
  /** What the agent retrieved, in that order. */
  context: Type.Optional(Type.Array(Source)),
  state: Type.Optional(Type.Unknown()),
  scores: Type.Optional(mapOf(Type.Number())),
  /** The name of the format that it was read as. */
  format: Type.Optional(Type.String()),
  /** The output was read as text, and looks like a record of the run in a format that is not supported. */
  unknown_format: Type.Optional(oneOfWords(['events', 'spans'])),
});
export type Trace = Static<typeof Trace>;

export function modelsIn({ model, usage_by_model }: Trace): string[] {
  return usage_by_model ? Object.keys(usage_by_model) : model === undefined ? [] : [model];
}

export interface AnyCall extends ToolCall {
  /** The provider ran it, and not the agent. */
  provider?: boolean;
}

type Calls = Pick<Trace, 'tool_calls' | 'provider_calls'>;

/** The calls of both kinds in the order in which they were made, which is the list that `after_calls` counts in. */
export function allCalls({ tool_calls: own = [], provider_calls: hosted }: Calls): readonly AnyCall[] {
  if (hosted === undefined) return own;
  const calls: AnyCall[] = [];
  let taken = 0;
  for (const { after_calls: after = 0, ...call } of hosted) {
    const before = own.slice(taken, taken + Math.max(0, after - calls.length));
    for (const earlier of before) calls.push(earlier);
    taken += before.length;
    calls.push({ ...call, provider: true });
  }
  return calls.concat(own.slice(taken));
}

/** The reverse of `allCalls`. `ownKnown` says whether the list can be trusted to hold the agent's own calls. */
export function separateCalls(calls: readonly AnyCall[], ownKnown: boolean): Calls {
  const own: ToolCall[] = [];
  const hosted: ProviderCall[] = [];
  for (const [index, { provider, ...call }] of calls.entries()) {
    if (provider) hosted.push(index === 0 ? call : { ...call, after_calls: index });
    else own.push(call);
  }
  return { ...(ownKnown && { tool_calls: own }), ...(hosted.length > 0 && { provider_calls: hosted }) };
}
