import type { Usage } from '../../model/trace.js';
import { callOf, textOf, withStructuredAnswers } from '../content.js';
import {
  amountOf,
  decoded,
  type Fields,
  fieldsOf,
  invalid,
  itemsOf,
  listOf,
  recordsOf,
  someItem,
  wordOf,
} from '../fields.js';
import { type Format, isClientCall, type Transcript, type TranscriptStep } from '../format.js';
import { stopOf } from '../stop-reason.js';
import { usageOf } from '../usage.js';

/** What Pydantic AI answers the call of an output tool that gives the run's result. */
const ACCEPTED = /^Final result processed\.$/;
const FAILED = new Set<unknown>(['failed', 'denied', 'interrupted', 'retried']);

export const pydanticAi: Format = {
  name: 'pydantic-ai',
  description: "Pydantic AI: a run's messages, or one response.",
  detect: (value) => someItem(value, isMessage),
  read,
};

function isMessage({ kind, parts }: Fields): boolean {
  return (kind === 'request' || kind === 'response') && recordsOf(parts).some((part) => 'part_kind' in part);
}

/** Input that is not plain text is a list of texts and files. A text that carries metadata is an object too. */
function promptOf(content: unknown): string {
  return textOf(listOf(content).map((item) => wordOf(fieldsOf(item).content) ?? item));
}

/** Earlier versions answer a failed call with a `retry-prompt`. One that names no tool rejects the model's text. */
function readPart(part: Fields): TranscriptStep[] {
  const { part_kind: kind, tool_name: name, content } = part;
  if (kind === 'user-prompt') return [{ kind: 'user', text: promptOf(content) }];
  const isRetry = kind === 'retry-prompt' && wordOf(name) !== undefined;
  if (kind !== 'tool-return' && kind !== 'builtin-tool-return' && !isRetry) return [];
  const error = isRetry || FAILED.has(part.outcome);
  return [{ kind: 'result', id: wordOf(part.tool_call_id), name: wordOf(name), result: content, error }];
}

/** The input holds the cached tokens. A model that reports no usage leaves every count at zero. */
function readTokens(usage: Fields): Usage | undefined {
  const input = usage.input_tokens ?? usage.request_tokens;
  const output = usage.output_tokens ?? usage.response_tokens;
  return input || output ? usageOf(input, output, usage.cache_read_tokens, usage.cache_write_tokens) : undefined;
}

function readMessage(message: Fields): TranscriptStep[] {
  const { kind } = message;
  if (kind !== 'request' && kind !== 'response') throw invalid('"kind" of a message', 'request or response', kind);
  if (!Array.isArray(message.parts)) throw invalid('"parts" of a message', 'a list', message.parts);
  const parts = itemsOf(message.parts);
  const rest = parts.flatMap(readPart);
  if (kind === 'request') return rest;
  const calls = parts
    .filter((part) => part.part_kind === 'tool-call' || part.part_kind === 'builtin-tool-call')
    .map((part) => callOf(part.tool_call_id, part.tool_name, part.args ?? {}, part.part_kind !== 'tool-call'));
  const usage = fieldsOf(message.usage);
  return [
    {
      kind: 'reply',
      text: textOf(parts.map(({ part_kind, content }) => ({ type: part_kind, content }))),
      calls,
      model: wordOf(message.model_name),
      usage: readTokens(usage),
      // A Decimal is written as text.
      cost: amountOf(decoded(usage.cost)),
      stop: stopOf(message.finish_reason, calls.some(isClientCall)),
    },
    ...rest,
  ];
}

function read(value: unknown): Transcript {
  const messages = itemsOf(value);
  const outputTools = messages
    .flatMap(({ parts }) => recordsOf(parts))
    .flatMap((part) => (part.tool_kind === 'output' ? [part.tool_name] : []));
  const state = wordOf(messages.at(-1)?.state) ?? 'complete';
  return {
    steps: withStructuredAnswers(messages.flatMap(readMessage), ACCEPTED, outputTools),
    stated: { error: state === 'complete' ? undefined : `The run did not finish: its last message is ${state}.` },
  };
}
