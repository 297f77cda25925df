// Goldgate's own shape. Agents write it by hand and in several spellings, so each field has a reader that converts what
// it accepts, and names the place of what it refuses.

import { UserError } from '../../model/errors.js';
import { isRecord } from '../../model/json.js';
import type { Message, ProviderCall, ToolCall, Trace, Usage } from '../../model/trace.js';
import { argumentsOf, isFlaggedFailed } from '../content.js';
import { isFailedResult } from '../failed-result.js';
import { amountOf, asText, countOf, errorText, type Fields, fieldsOf, invalid, isAbsent, wordOf } from '../fields.js';
import type { Format } from '../format.js';
import { contextIn, readSources } from '../sources.js';
import { readUsage } from '../usage.js';

const COUNTS = new Set(
  ['input', 'output', 'prompt', 'completion', 'cache_read', 'cache_write'].map((kind) => `${kind}_tokens`),
);
const MARKS = ['output', 'tool_calls', 'messages', 'scores'];

export const goldgate: Format = {
  name: 'goldgate',
  description: "Goldgate's own shape: an object with `output`, `tool_calls`, `messages` or `scores`.",
  detect: (value) => isRecord(value) && MARKS.some((key) => key in value),
  read: (value) => ({ steps: [], stated: readOwn(fieldsOf(value)) }),
};

function text(value: unknown, where: string): string {
  if (typeof value !== 'string') throw invalid(`"${where}"`, 'text', value);
  return value;
}

function amount(value: unknown, where: string): number {
  const found = amountOf(value);
  if (found === undefined) throw invalid(`"${where}"`, 'a number from 0 up', value);
  return found;
}

function count(value: unknown, where: string): number {
  const found = countOf(value);
  if (found === undefined) throw invalid(`"${where}"`, 'a whole number from 0 up', value);
  return found;
}

function score(value: unknown, where: string): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) throw invalid(`"${where}"`, 'a number', value);
  return value;
}

function record(value: unknown, where: string): Fields {
  if (!isRecord(value)) throw invalid(`"${where}"`, 'an object', value);
  return value;
}

function list<T>(value: unknown, where: string, read: (item: unknown, where: string) => T): T[] {
  if (!Array.isArray(value)) throw invalid(`"${where}"`, 'a list', value);
  return value.map((item, index) => read(item, `${where}[${index}]`));
}

function map<T>(value: unknown, where: string, read: (item: unknown, where: string) => T): Record<string, T> {
  const entries = Object.entries(record(value, where)).filter(([, item]) => !isAbsent(item));
  return Object.fromEntries(entries.map(([key, item]) => [key, read(item, `${where}.${key}`)]));
}

function usage(value: unknown, where: string): Usage | undefined {
  const fields = record(value, where);
  for (const key in fields) if (COUNTS.has(key) && !isAbsent(fields[key])) count(fields[key], `${where}.${key}`);
  return readUsage(value);
}

/** The message of a failure; undefined when the value says that there was none. */
function failure(value: unknown, where: string): string | undefined {
  if (isAbsent(value) || value === false || value === '') return undefined;
  if (value === true) return 'The agent reported an error, with no message.';
  if (typeof value !== 'string' && !isRecord(value)) throw invalid(`"${where}"`, 'true, false or a message', value);
  return errorText(value);
}

function toolCall(value: unknown, where: string): ToolCall {
  const fields = record(value, where);
  // The `tool_calls` of an OpenAI or LangChain message can be passed on as they are.
  const named = isRecord(fields.function) ? fields.function : fields;
  const call: ToolCall = { name: text(named.name, `${where}.name`) };
  Object.assign(call, argumentsOf(named.arguments ?? named.args));
  if (!isAbsent(fields.unparsed_arguments)) {
    call.unparsed_arguments = text(fields.unparsed_arguments, `${where}.unparsed_arguments`);
  }
  const message = failure(fields.error, `${where}.error`);
  const result = fields.result ?? (fields.error === true ? undefined : message);
  if (result !== undefined) call.result = result;
  if (message !== undefined || fields.error === false) call.error = message !== undefined;
  else if (isFlaggedFailed(fields) || isFailedResult(result)) call.error = true;
  if (!isAbsent(fields.turn)) call.turn = count(fields.turn, `${where}.turn`);
  return call;
}

function providerCalls(value: unknown, where: string, read: typeof toolCall): ProviderCall[] {
  return list(value, where, (item, at) => {
    const { after_calls: after } = fieldsOf(item);
    return isAbsent(after) ? read(item, at) : { ...read(item, at), after_calls: count(after, `${at}.after_calls`) };
  });
}

type Readers = { [K in keyof Trace]: (value: unknown, where: string) => Trace[K] };

const ADDITIONS: Readers = {
  cost_usd: amount,
  latency_ms: amount,
  state: (value) => value,
  scores: (value, where) => map(value, where, score),
};

const OWN: Readers = {
  output: asText,
  tool_calls: (value, where) => list(value, where, toolCall),
  provider_calls: (value, where) => providerCalls(value, where, toolCall),
  model: text,
  usage,
  usage_by_model: (value, where) => map(value, where, (item, at) => usage(item, at) ?? {}),
  turns: count,
  stop_reason: text,
  error: failure,
  model_errors: (value, where) => list(value, where, text),
  ...ADDITIONS,
};

/** TypeScript ties a key to the type of its value only inside a generic function. */
function readInto<K extends keyof Trace>(trace: Trace, key: K, value: Trace[K]): void {
  if (value !== undefined) trace[key] = value;
}

function readFields(fields: Fields, readers: Readers, lenient = false): Trace {
  const trace: Trace = {};
  let key: keyof Trace;
  for (key in readers) {
    const given = fields[key];
    if (isAbsent(given)) continue;
    try {
      readInto(trace, key, readers[key]?.(given, key));
    } catch (error) {
      if (!lenient || !(error instanceof UserError)) throw error;
    }
  }
  return trace;
}

function withContext(trace: Trace, fields: Fields): Trace {
  readInto(trace, 'context', contextIn(fields));
  return trace;
}

/** Every field but `messages`. When lenient, one of the wrong type is taken to be someone else's. */
export function readOwn(fields: Fields, lenient = false): Trace {
  return withContext(readFields(fields, OWN, lenient), fields);
}

/** The fields that an agent may add to an SDK's result. An SDK's own `output` and `error` are not text. */
export function readAdditions(fields: Fields): Trace {
  return withContext(readFields(fields, { ...ADDITIONS, output: wordOf, error: wordOf }), fields);
}

function savedCall(value: unknown, where: string): ToolCall {
  const { arguments: args, result, error_source: source, ...rest } = record(value, where);
  const call = toolCall(rest, where);
  if (args !== undefined) call.arguments = args;
  if (result !== undefined) call.result = result;
  if (source === 'pattern') call.error_source = source;
  return call;
}

function isSavedMessage(value: unknown): value is Message {
  const { role, content, after_calls: after, ...rest } = fieldsOf(value);
  const placed = after === undefined || countOf(after) !== undefined;
  return (
    (role === 'user' || role === 'assistant') && typeof content === 'string' && placed && Object.keys(rest).length === 0
  );
}

const SAVED: Readers = {
  ...OWN,
  tool_calls: (value, where) => list(value, where, savedCall),
  provider_calls: (value, where) => providerCalls(value, where, savedCall),
  cost_source: (value) => (value === 'priced' || value === 'estimated' ? value : undefined),
  unmodelled_latency_ms: amount,
  output_with_reasoning: text,
  reply: text,
  context: readSources,
  format: text,
  unknown_format: (value) => (value === 'events' || value === 'spans' ? value : undefined),
};

/**
 * A trace that Goldgate printed, which names the format that it was read as. Nothing is parsed or derived again,
 * so what was unknown stays unknown. Undefined when the value holds something that a printed trace does not.
 */
export function readSaved({ id: _id, trial: _trial, messages, ...fields }: Fields): Trace | undefined {
  if (!Object.keys(fields).every((key) => Object.hasOwn(SAVED, key))) return undefined;
  if (messages !== undefined && !(Array.isArray(messages) && messages.every(isSavedMessage))) return undefined;
  const trace = readFields(fields, SAVED);
  if (messages !== undefined) trace.messages = messages;
  if (fields.unmodelled_latency_ms === null) trace.unmodelled_latency_ms = null;
  return trace;
}
