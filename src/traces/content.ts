// Reads what messages hold in most formats alike: text parts, tool calls and tool results.

import { isRecord } from '../model/json.js';
import type { ToolCall } from '../model/trace.js';
import { asText, type Fields, fieldsOf, invalid, isAbsent, listOf, parseJson, recordsOf, wordOf } from './fields.js';
import { callsIn, type ReplyStep, type TranscriptCall, type TranscriptStep } from './format.js';
import { pairResults } from './tool-results.js';

/** The flags that frameworks put on a failed call, or on its result's message. */
export function isFlaggedFailed({ error, is_error, isError, status }: Fields): boolean {
  return error === true || is_error === true || isError === true || status === 'error';
}

export function argumentsOf(value: unknown): Pick<ToolCall, 'arguments' | 'unparsed_arguments'> {
  if (isAbsent(value)) return {};
  if (typeof value !== 'string') return { arguments: value };
  // Models write nothing at all for a tool without parameters.
  if (value.trim() === '') return { arguments: {} };
  const parsed = parseJson(value);
  return parsed === undefined ? { unparsed_arguments: value } : { arguments: parsed };
}

/** Anthropic's ids for the calls that it runs. They survive in formats that have no mark of their own for those. */
const PROVIDER_ID = /^(srv|mcp)toolu_/;

export function callOf(id: unknown, name: unknown, args: unknown, byProvider = false): TranscriptCall {
  if (typeof name !== 'string') throw invalid('the name of a tool call', 'text', name);
  const call: TranscriptCall = { id: wordOf(id), name, ...argumentsOf(args) };
  if (byProvider || PROVIDER_ID.test(call.id ?? '')) call.provider = true;
  return call;
}

const TEXT_TYPES = new Set<unknown>([undefined, 'text', 'input_text', 'output_text', 'refusal']);

function textOfPart(part: unknown): string | undefined {
  if (typeof part === 'string') return part;
  const { type, text, refusal, content, thought } = fieldsOf(part);
  if (!TEXT_TYPES.has(type) || thought === true) return undefined;
  const found = text ?? refusal ?? (type === 'text' ? content : undefined);
  return typeof found === 'string' ? found : undefined;
}

/**
 * What a message says, without its reasoning. Citations split a sentence into several parts, so neighbouring text parts
 * are joined with nothing between them.
 */
export function textOf(content: unknown): string {
  let text = '';
  let apart = false;
  for (const part of listOf(content)) {
    const piece = textOfPart(part);
    if (piece === undefined) apart = true;
    else if (piece !== '') {
      text += apart && text !== '' ? `\n\n${piece}` : piece;
      apart = false;
    }
  }
  return text;
}

/** A tool's result, as text when it is nothing but text parts. */
export function resultOf(content: unknown): unknown {
  const parts = listOf(content);
  const isText = (part: unknown): boolean => isRecord(part) && 'type' in part && textOfPart(part) !== undefined;
  return parts.length > 0 && parts.every(isText) ? parts.map(textOfPart).join('\n') : content;
}

/** Whether a part speaks of a tool, in whatever format. */
export function isToolPart(part: Fields): boolean {
  const labels =
    wordOf(part.type) ??
    Object.keys(part)
      .filter((key) => part[key] !== null)
      .join();
  return /tool|function/i.test(labels);
}

/** Tool parts that a format cannot read may hide calls, so they give a gap. */
export function gapsIn(content: unknown): TranscriptStep[] {
  return recordsOf(content).some(isToolPart) ? [{ kind: 'gap' }] : [];
}

/** A message that only carries results is no message of the user's. */
export function userSteps(content: unknown, results: TranscriptStep[] = []): TranscriptStep[] {
  const text = textOf(content);
  return text === '' && results.length > 0 ? results : [...results, { kind: 'user', text }];
}

/**
 * Some frameworks get a structured answer by offering the model a tool that only takes it. A call to that tool is
 * read as the answer, and not as a call. `isTaken` says whether the framework accepted the answer.
 */
export function withStructuredAnswer(
  reply: ReplyStep,
  tools: ReadonlySet<unknown>,
  isTaken: (call: TranscriptCall) => boolean,
): ReplyStep {
  const answer = reply.calls.find((call) => tools.has(call.name) && isTaken(call));
  const calls = reply.calls.filter((call) => !tools.has(call.name));
  if (answer === undefined) return { ...reply, calls };
  return { ...reply, calls, structured: asText(answer.arguments), stop: 'end_turn' };
}

/** The same for a conversation, where such a tool is known by the stock result that accepts an answer. */
export function withStructuredAnswers(
  steps: TranscriptStep[],
  accepted: RegExp,
  marked: readonly unknown[] = [],
): TranscriptStep[] {
  pairResults(steps);
  const isTaken = ({ result }: TranscriptCall): boolean => typeof result === 'string' && accepted.test(result);
  const calls = callsIn(steps);
  const tools = new Set([...marked, ...calls.filter(isTaken).map(({ name }) => name)]);
  const ids = new Set(calls.filter(({ name }) => tools.has(name)).map(({ id }) => id));
  return steps
    .filter((step) => step.kind !== 'result' || !ids.has(step.id))
    .map((step) => (step.kind === 'reply' ? withStructuredAnswer(step, tools, isTaken) : step));
}
