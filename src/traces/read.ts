// Reads what an agent printed or returned as a trace: finds the JSON, picks its format, and leaves out earlier turns.

import { UserError } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import { allCalls, type Trace } from '../model/trace.js';
import { findNonFinite } from '../text/python-json.js';
import { isToolPart } from './content.js';
import { startAfterInput, startOfTurn } from './earlier-turns.js';
import {
  asText,
  checkNesting,
  type Fields,
  fieldsOf,
  invalid,
  isAbsent,
  parseJson,
  unlessInvalid,
  wordOf,
} from './fields.js';
import { type Format, isReply, type Transcript, type TranscriptStep } from './format.js';
import { goldgate, readAdditions, readOwn, readSaved } from './formats/goldgate.js';
import { answerOfState, langchain, structuredResponseOf } from './formats/langchain.js';
import { FORMATS } from './formats/list.js';
import { isPlainChat, openaiChat } from './formats/openai-chat.js';
import { findPossibleTraces, isOnlyLogs, type Printed, wholeJson } from './printed.js';
import { assembleStream } from './streams/assemble.js';
import { eventsIn } from './streams/parse.js';
import { traceOf } from './transcript.js';
import { eventTypeOf, unknownFormatOf } from './unknown-format.js';

interface ReadOptions {
  /** `auto`, `text` or a format's name. */
  format: string;
  /** What the agent was given. When that is a conversation, its calls are not the agent's. */
  input?: unknown;
  /** A conversation's earlier turns, which the trace may repeat. */
  history?: readonly { input: unknown; output: string }[];
}

const NO_ANSWER = 'The agent gave no answer and no trace. Print or return one of them.';
const CUT_SHORT =
  'The output ends in a trace that is cut short or is not JSON. Print it with JSON.stringify or json.dumps, ' +
  'or set "format: text" under "agent" if it is the answer itself.';

/** Throws a UserError when there is nothing to read, or it is not valid in the format that it is meant to be in. */
export function readTrace(raw: { text: string } | { value: unknown }, options: ReadOptions): Trace {
  const given = 'text' in raw ? raw.text : raw.value;
  const untrimmed = typeof given === 'string' ? given.replace(/^\uFEFF/, '') : undefined;
  const text = untrimmed?.trimEnd();
  if (isAbsent(given) || text === '') throw new UserError(NO_ANSWER);
  if (text === undefined) checkNesting(given);
  if (options.format === 'text') return { output: text ?? asText(given), format: 'text' };
  // White space at the end of a stream may belong to its last event, so that is read untrimmed.
  const events = untrimmed === undefined ? undefined : eventsIn(untrimmed);
  let trace: Trace | undefined;
  if (events) trace = readStream(events, options);
  else trace = text === undefined ? readValue(given, options) : readText(text, options);
  if (trace) return trace;
  if (options.format !== 'auto') throw notIn(options.format, text === undefined ? given : parseJson(text));
  const output = text ?? asText(given);
  const unknown = events ? 'events' : unknownFormatOf(output);
  return unknown ? { output, format: 'text', unknown_format: unknown } : { output, format: 'text' };
}

/** An agent's own events are a trace as they stand, while a model's are first put together. */
function readStream(events: readonly Fields[], options: ReadOptions): Trace | undefined {
  const isEvent = eventFormatOf(events)?.isEvent;
  if (isEvent === undefined) return readEvents(events, true, options);
  // Data that is not JSON has become an event's `text`.
  if (events.some(({ text }) => wordOf(text)?.startsWith('{"'))) throw new UserError(CUT_SHORT);
  return readWhole(events.filter(isEvent), options);
}

function readEvents(events: readonly unknown[], isStream: boolean, options: ReadOptions): Trace | undefined {
  const assembled = events.every(isRecord) ? assembleStream(events, isStream) : undefined;
  if (assembled === undefined) return undefined;
  if ('error' in assembled) return { error: assembled.error, format: 'text' };
  if ('text' in assembled) return readTrace(assembled, options);
  if (assembled.value === undefined) throw new UserError(NO_ANSWER);
  return readWhole(assembled.value, options);
}

function formatNames(): string {
  return FORMATS.map((format) => format.name).join(', ');
}

function notIn(name: string, value: unknown): UserError {
  const found = formatOf(value, 'auto');
  return new UserError(
    `The trace is not in the format "${name}"${found ? `: it looks like "${found.name}"` : ''}. ` +
      `Correct it, or set "format" to auto, text or one of ${formatNames()}.`,
  );
}

function formatOf(value: unknown, wanted: string): Format | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (wanted === 'auto') return FORMATS.find((format) => format.detect(value));
  const format = FORMATS.find(({ name }) => name === wanted);
  if (format === undefined) throw notIn(wanted, value);
  if (format.detect(value) || (format === goldgate && isRecord(value))) return format;
  // Messages that hold only text look the same in most formats.
  if (isPlainChat(value)) return openaiChat;
  return isRecord(value) && 'messages' in value ? goldgate : undefined;
}

/** The format whose events are among the values, if it is a stream of events. */
function eventFormatOf(values: readonly unknown[]): Format | undefined {
  return FORMATS.find((format) => format.isEvent && format.detect(values));
}

function readText(text: string, options: ReadOptions): Trace | undefined {
  // Every format has an object in it somewhere, so text without a brace is an answer.
  if (!text.includes('{')) return undefined;
  const whole = wholeJson(text);
  if (whole !== undefined) return readValue(whole, options);
  const { found, broken } = findPossibleTraces(text);
  if (broken) {
    const cause = findNonFinite(text);
    if (cause) throw new UserError(`Line ${cause.line} of the output ${cause.message}`);
    throw new UserError(CUT_SHORT);
  }
  const values = found.map(({ value }) => value);
  // A stream may be logged on the way to a trace, so it is the answer only when no trace follows it.
  return readAmongLogs(found, options) ?? (values.length > 1 ? readEvents(values, false, options) : undefined);
}

/** Other formats have lines that look like chat messages too. Read as a chat, their tool calls would be lost. */
function onlyLooksLikeChat(lines: unknown[], others: unknown[]): boolean {
  const types = others.flatMap((value) => eventTypeOf(value) ?? []);
  if (types.length === 0 || formatOf(lines, 'auto') !== openaiChat) return false;
  return lines.some(eventTypeOf) || types.some((type) => isToolPart({ type }));
}

/** The last printed value that is a trace, or all the lines of a format that is printed as JSON Lines. */
function readAmongLogs(found: readonly Printed[], options: ReadOptions): Trace | undefined {
  const streamed = eventFormatOf(found.map(({ value }) => value));
  const isEvent = ({ value }: Printed): boolean => isRecord(value) && streamed?.isEvent?.(value) === true;
  const isLine = (printed: Printed): boolean =>
    isEvent(printed) || (isRecord(printed.value) && formatOf([printed.value], 'auto') !== undefined);
  const isTrace = ({ value }: Printed): boolean => Boolean(formatOf(value, 'auto') ?? readProviderError(value));
  const place = found.findLastIndex((printed) => isLine(printed) || isTrace(printed));
  const last = found[place];
  if (last === undefined) return undefined;
  // A line that was meant as an event may have held a call or the answer, so it is not skipped as a log line.
  if (isEvent(last) && found.some(({ followedBy }) => /^\{"/m.test(followedBy))) throw new UserError(CUT_SHORT);
  const belongs = (printed: Printed): boolean => isLine(printed) && isEvent(printed) === isEvent(last);
  const lines = isLine(last) ? found.filter(belongs).map(({ value }) => value) : [];
  const others = lines.length > 1 ? found.filter((printed) => !isLine(printed)).map(({ value }) => value) : [];
  if (onlyLooksLikeChat(lines, others)) return undefined;
  const value = lines.length > 1 ? lines : last.value;
  if (place === found.length - 1 && isOnlyLogs(last.followedBy)) return readValue(value, options);
  // JSON in the midst of other text may be part of an answer, so only an unmistakable trace counts.
  const trace = unlessInvalid(() => readValue(value, options));
  if (isEvent(last) && trace?.error !== undefined) return trace;
  return (trace?.tool_calls ?? trace?.provider_calls) && (trace.output ?? trace.error) !== undefined
    ? trace
    : undefined;
}

function readValue(value: unknown, options: ReadOptions): Trace | undefined {
  return (Array.isArray(value) ? readEvents(value, false, options) : undefined) ?? readWhole(value, options);
}

function readWhole(value: unknown, options: ReadOptions): Trace | undefined {
  const fields = fieldsOf(value);
  const isSaved = fields.format === 'text' || FORMATS.some(({ name }) => name === fields.format);
  const ready = (isSaved ? readSaved(fields) : undefined) ?? readProviderError(value);
  if (ready) return ready;
  const format = formatOf(value, options.format);
  if (format === undefined) return undefined;
  if (format === goldgate) return readOwnShape(fields, options);
  const transcript = withMessages(format.read(value), fields.messages);
  return {
    ...currentTrace(transcript, options),
    ...readAdditions(format.added?.(fields) ?? fields),
    format: format.name,
  };
}

/** Goldgate's shape may hold `messages` in another format. Its own fields replace what those messages give. */
function readOwnShape(fields: Fields, options: ReadOptions): Trace {
  const { messages } = fields;
  if (isAbsent(messages) || (Array.isArray(messages) && messages.length === 0)) {
    return Object.assign(readOwn(fields), { format: goldgate.name });
  }
  const format = formatOf(messages, options.format === goldgate.name ? 'auto' : options.format);
  if (format === undefined || format === goldgate) {
    if (options.format !== 'auto' && formatOf(messages, 'auto')) throw notIn(options.format, messages);
    throw invalid('"messages"', `a conversation in a supported format (${formatNames()})`, messages);
  }
  // A graph's state has keys of its author's choosing, which may share a name with ours and mean something else.
  const own = format === langchain ? readOwn({ ...fields, output: answerOfState(fields) }, true) : readOwn(fields);
  const derived = currentTrace(format.read(messages), options);
  const isStructured = format === langchain && !isAbsent(structuredResponseOf(fields));
  if (isStructured && derived.output !== undefined && derived.output !== own.output) derived.reply = derived.output;
  if (own.usage || own.model) delete derived.usage_by_model;
  if (own.tool_calls?.length && !derived.tool_calls?.length) {
    // The messages leave out the turns that made the calls, so they tell neither the count nor where the answer stands.
    delete derived.turns;
    const answer = derived.messages?.findLast((message) => message.role === 'assistant');
    if (answer) answer.after_calls = allCalls({ ...derived, ...own }).length;
  }
  return { ...derived, ...own, format: format.name };
}

/** A response with the conversation beside it, which may or may not end in that response. */
function withMessages(response: Transcript, messages: unknown): Transcript {
  const [reply] = response.steps;
  const before = stepsOf(messages);
  if (before.length === 0 || response.whole || reply?.kind !== 'reply') return response;
  const last = before.at(-1);
  const repeated = last?.kind === 'reply' && last.text === reply.text;
  return { ...response, steps: [...(repeated ? before.slice(0, -1) : before), ...response.steps] };
}

/** The steps of a value that may be a conversation, and may be anything else. */
function stepsOf(value: unknown): TranscriptStep[] {
  const conversation = fieldsOf(value).messages ?? value;
  return unlessInvalid(() => formatOf(conversation, 'auto')?.read(conversation).steps) ?? [];
}

/** The trace without the steps that repeat the agent's input or a conversation's earlier turns. */
function currentTrace(transcript: Transcript, { input, history = [] }: ReadOptions): Trace {
  const { steps } = transcript;
  if (!steps.some(isReply)) return traceOf(transcript);
  const given = stepsOf(input);
  if (history.length === 0) return traceOf(transcript, given.length > 0 ? startAfterInput(steps, given) : 0);
  const question = given.findLast((step) => step.kind === 'user')?.text ?? input;
  return traceOf(transcript, startOfTurn(steps, question, history));
}

const ERROR_BODY_KEYS = new Set(['error', 'type', 'request_id', 'user_id', 'id', 'trial']);

/** The trace of a model API's error body; undefined for anything else. */
function readProviderError(value: unknown): Trace | undefined {
  // Gemini's streaming route sends its error in a list.
  const body = fieldsOf(Array.isArray(value) && value.length === 1 ? value[0] : value);
  const { error } = body;
  if (!isRecord(error) || typeof error.message !== 'string') return undefined;
  if (!Object.keys(body).every((key) => ERROR_BODY_KEYS.has(key))) return undefined;
  const kind = wordOf(error.status) ?? wordOf(error.code) ?? wordOf(error.type) ?? 'Error';
  const format = body.type === 'error' ? 'anthropic' : typeof error.status === 'string' ? 'gemini' : 'openai-chat';
  return { error: `${kind}: ${error.message}`, format };
}
