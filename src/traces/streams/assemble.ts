// An agent may answer with a stream, in which a phrase can be split over several events. This puts the events together
// as the value that the agent would have given unstreamed.
import { asText, errorText, type Fields, fieldsOf, listOf, recordsOf, wordOf } from '../fields.js';
import { assembleAiSdk, isAiSdkEvent } from './ai-sdk.js';
import { anthropicApi } from './anthropic.js';
import { stringOf } from './api.js';
import { geminiApi } from './gemini.js';
import { joinMessageChunks } from './langchain.js';
import { chatCompletionsApi, responsesApi } from './openai.js';

interface Protocol {
  /** Whether the events are plainly this protocol's. */
  detect(events: readonly Fields[]): boolean;
  assemble(events: readonly Fields[]): unknown;
}

/** The agent ended its stream in good order, so what came counts even when no event closes it. */
const ENDED = { done: true, left: false };

/** An agent may pass on several model calls in one stream. `begins` says whether an event is the first of the next. */
function eachReply(
  events: readonly Fields[],
  begins: (event: Fields, before: Fields[]) => boolean,
  assemble: (reply: Fields[]) => Fields | undefined,
): unknown {
  const groups: Fields[][] = [];
  for (const event of events) {
    const last = groups.at(-1);
    if (last && !begins(event, last)) last.push(event);
    else groups.push([event]);
  }
  const replies = groups.flatMap((group) => assemble(group) ?? []);
  return replies.length > 1 ? replies : replies[0];
}

function firstChoice({ choices }: Fields): Fields {
  return recordsOf(choices).find(({ index }) => !index) ?? {};
}

const chatChunks: Protocol = {
  detect: (events) => events.some((event) => 'delta' in firstChoice(event)),
  assemble(events) {
    let finished: Fields | undefined;
    // Servers that write their own chunks may give each a new id, or all the same one, so an id alone tells nothing.
    function begins(event: Fields, before: Fields[]): boolean {
      const previous = before.at(-1) ?? {};
      if (firstChoice(previous).finish_reason) finished = previous;
      const { content, tool_calls: calls } = fieldsOf(firstChoice(event).delta);
      if (!finished || !(content || calls)) return false;
      const isNext = finished.id !== event.id || firstChoice(finished).finish_reason === 'tool_calls';
      finished = undefined;
      return isNext;
    }
    return eachReply(events, begins, (reply) => chatCompletionsApi.assemble(reply, {}, ENDED));
  },
};

/** Without a closing event that repeats the output, the text is in the deltas and the calls are in the finished items. */
function assembleResponse(events: Fields[]): Fields | undefined {
  const whole = responsesApi.assemble(events, {}, ENDED);
  const output = recordsOf(
    whole?.output ?? events.flatMap(({ type, item }) => (type === 'response.output_item.done' ? [item] : [])),
  );
  const text = events.map(({ type, delta }) => (type === 'response.output_text.delta' ? stringOf(delta) : '')).join('');
  if (text !== '' && !output.some(({ role }) => role === 'assistant')) {
    output.push({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] });
  }
  return whole || output.length > 0 ? { ...whole, object: 'response', output } : undefined;
}

const responseEvents: Protocol = {
  detect: (events) => events.some(({ type }) => /^response\.(created|completed|output_)/.test(stringOf(type))),
  assemble: (events) => eachReply(events, ({ type }) => type === 'response.created', assembleResponse),
};

/** A server may pass on only the deltas, so the events that would have opened and closed them are supplied. */
function assembleMessage(events: Fields[]): Fields | undefined {
  const deltas = events.filter(({ type }) => type === 'content_block_delta');
  const starts = [...new Set(deltas.map(({ index }) => index))].map((index) => ({
    type: 'content_block_start',
    index,
    content_block: { type: 'text' },
  }));
  const isOpened = events.some(({ type }) => type === 'content_block_start');
  const message = anthropicApi.assemble([...(isOpened ? [] : starts), ...events, { type: 'message_stop' }], {}, ENDED);
  return recordsOf(message?.content).length > 0 ? { role: 'assistant', stop_reason: null, ...message } : undefined;
}

const messageEvents: Protocol = {
  detect: (events) => events.some(({ type }) => type === 'content_block_start' || type === 'content_block_delta'),
  assemble: (events) => eachReply(events, ({ type }) => type === 'message_start', assembleMessage),
};

function isFinished({ candidates }: Fields): boolean {
  return recordsOf(candidates).some(({ finishReason }) => finishReason);
}

/** Gemini's chunks look like whole responses, but only the last of a reply has a reason to finish. */
const geminiChunks: Protocol = {
  detect: (events) =>
    events.some(isFinished) &&
    events.every((event) => 'candidates' in event || 'usageMetadata' in event || event.type === 'done') &&
    events.some((event) => 'candidates' in event && (!isFinished(event) || 'type' in event)),
  assemble: (events) =>
    eachReply(
      events,
      (event, before) => 'candidates' in event && isFinished(before.at(-1) ?? {}),
      (reply) => geminiApi.assemble(reply, {}, ENDED) ?? reply.findLast((event) => 'candidates' in event),
    ),
};

function isMessageChunk({ type, id }: Fields): boolean {
  return type === 'AIMessageChunk' || (type === 'constructor' && listOf(id).at(-1) === 'AIMessageChunk');
}

/** A LangChain model's chunks share the id of the message that they add up to. */
const langchainChunks: Protocol = {
  detect: (events) => events.length > 1 && events.every(isMessageChunk),
  assemble: (events) =>
    eachReply(
      events.map((event) => fieldsOf(event.kwargs ?? event)),
      ({ id }, [first]) => Boolean(id && first?.id && id !== first.id),
      joinMessageChunks,
    ),
};

const aiSdkEvents: Protocol = { detect: (events) => events.some(isAiSdkEvent), assemble: assembleAiSdk };

const PROTOCOLS = [chatChunks, responseEvents, messageEvents, geminiChunks, langchainChunks, aiSdkEvents];

/** The run's failure, if an event reports one. A tool's failure has a type of its own, and is none of the run's. */
function failureIn(event: Fields): string | undefined {
  const { type, error } = event;
  if (type === 'abort') return 'The stream was aborted.';
  if (type !== 'error' && type !== 'response.failed' && (type !== undefined || !error)) return undefined;
  const said = error ?? event.errorText ?? fieldsOf(event.response).error ?? event.message ?? event.text;
  return wordOf(errorText(said)) ?? asText(event);
}

const TEXT_KEYS = ['delta', 'token', 'text', 'content', 'chunk'];
const TEXT_EVENT = /^(|delta|token|text|content|chunk|message)$/;
const MARK_EVENT = /^(start|end|done|close|finish|ping)$/;

/** The text of a server's own events, when each is a piece of it or only marks a place. */
function joinPieces(events: readonly Fields[]): string | undefined {
  let text = '';
  for (const { type, id: _id, done, ...rest } of events) {
    const [key = '', ...others] = Object.keys(rest);
    const piece = TEXT_KEYS.includes(key) && others.length === 0 ? rest[key] : undefined;
    if (typeof piece === 'string' && TEXT_EVENT.test(stringOf(type))) text += piece;
    else if (!MARK_EVENT.test(stringOf(type)) && !(done === true && key === '')) return undefined;
  }
  return text;
}

/** What a stream comes to: a value in a trace format, the answer's text, or the error that it reported. */
type Assembled = { value: unknown } | { text: string } | { error: string };

/**
 * Undefined when the events are in no protocol that we know. A list of objects may as well be an answer or a
 * conversation, so a bare error or pieces of text count only when `isStream` says that they came as a stream.
 */
export function assembleStream(events: readonly Fields[], isStream: boolean): Assembled | undefined {
  const protocol = PROTOCOLS.find(({ detect }) => detect(events));
  if (!protocol && !isStream && !isOnlyFailure(events)) return undefined;
  const error = events.map(failureIn).find(Boolean);
  if (error !== undefined) return { error };
  if (protocol) return { value: protocol.assemble(events) };
  const text = joinPieces(events);
  return text === undefined ? undefined : { text };
}

/** A run that fails before its first word sends nothing that shows its protocol. */
function isOnlyFailure(events: readonly Fields[]): boolean {
  const isFailure = (event: Fields): boolean =>
    event.type === 'error' && ('errorText' in event || (events.length > 1 && 'error' in event));
  return events.some(isFailure) && events.every((event) => isFailure(event) || MARK_EVENT.test(stringOf(event.type)));
}
