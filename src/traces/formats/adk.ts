import { isRecord } from '../../model/json.js';
import { asText, errorText, type Fields, field, fieldsOf, itemsOf, recordsOf, someItem, wordOf } from '../fields.js';
import { type Format, isReply, type Transcript, type TranscriptStep } from '../format.js';
import { stopOf } from '../stop-reason.js';
import { readGeminiContent, readGeminiResponse } from './gemini.js';

/** The tool through which an agent that has both tools and an output schema answers. ADK repeats the answer as text. */
export const ANSWER_TOOL = 'set_model_response';

export const adk: Format = {
  name: 'adk',
  description: "Google ADK: a run's events or a session, in camel or snake case.",
  detect: (value) => someItem(eventsOf(value), isAgentEvent),
  read,
  isEvent: (item) => isAgentEvent(item) || isServerError(item),
};

function eventsOf(value: unknown): unknown {
  const session = fieldsOf(value);
  return field(session, 'appName') === undefined ? value : session.events;
}

function isAgentEvent(item: Fields): boolean {
  return (
    typeof item.author === 'string' &&
    typeof field(item, 'invocationId') === 'string' &&
    (isRecord(item.actions) || Array.isArray(fieldsOf(item.content).parts))
  );
}

/** ADK's server ends its stream with this when the agent raises. */
function isServerError({ error, error_details: _, ...rest }: Fields): boolean {
  return wordOf(error) !== undefined && Object.values(rest).every((value) => value === undefined);
}

/** ADK's account of one model call, which an event extends. Its fields are those of a Gemini response and candidate. */
export function readLlmResponse(response: Fields): TranscriptStep[] {
  const finishReason = field(response, 'finishReason') ?? field(response, 'errorCode');
  return readGeminiResponse({ ...response, candidates: [{ ...response, finishReason }] });
}

/** ADK gives a reply that was cut off or blocked an error code too. That is a reason to stop, which a check can see. */
function failureOf(event: Fields): string | undefined {
  if (isServerError(event)) return errorText(event.error);
  const code = field(event, 'errorCode');
  if (stopOf(code) === 'max_tokens' || stopOf(code) === 'refusal') return undefined;
  return wordOf([code, field(event, 'errorMessage')].filter(wordOf).join(': '));
}

function partsOf(event: Fields): Fields[] {
  return recordsOf(fieldsOf(event.content).parts);
}

function isFromModel(event: Fields): boolean {
  return ['usageMetadata', 'modelVersion', 'finishReason', 'errorCode'].some((key) => field(event, key) !== undefined);
}

/** `marked` says that the run's model marks its events, so that a reply without a mark is a callback's or ADK's own. */
function readEvent(event: Fields, marked: boolean): TranscriptStep[] {
  const given = partsOf(event);
  if (failureOf(event) !== undefined && given.length === 0) return [];
  const parts = given.filter(
    (part) => fieldsOf(field(part, 'functionCall') ?? field(part, 'functionResponse')).name !== ANSWER_TOOL,
  );
  const hasResults = given.some((part) => field(part, 'functionResponse'));
  if (event.author === 'user' || hasResults) return parts.length > 0 ? readGeminiContent({ parts }) : [];
  if (given.length === 0 && !isFromModel(event)) return [];
  const byCode = marked && !isFromModel(event);
  return readLlmResponse({ ...event, content: { parts } }).map((step) => (isReply(step) ? { ...step, byCode } : step));
}

/** A run may end in a workflow's output, or in the result of a tool that is not to be summarized. */
function answerOf(last: Fields): string | undefined {
  const output = field(last, 'output');
  if (output !== undefined) return asText(output);
  if (!field(fieldsOf(last.actions), 'skipSummarization')) return undefined;
  const { response } = fieldsOf(field(partsOf(last).at(-1) ?? {}, 'functionResponse'));
  return wordOf(fieldsOf(response).result);
}

function read(value: unknown): Transcript {
  const listed = eventsOf(value);
  // Many events only change the session's state.
  const all = itemsOf(listed).filter(
    (event) => partsOf(event).length > 0 || isFromModel(event) || failureOf(event) || answerOf(event),
  );
  // The pieces of a streamed reply are followed by an event that holds all of it.
  const events = all.filter((event) => event.partial !== true);
  const last = events.at(-1) ?? {};
  const isCut = all.at(-1)?.partial === true;
  const failures = events.flatMap((event) => (event === last ? [] : (failureOf(event) ?? [])));
  const marked = events.some(isFromModel);
  return {
    steps: events.flatMap((event) => readEvent(event, marked)),
    // The runner does not repeat the user's message.
    whole: Array.isArray(listed) || undefined,
    stated: {
      output: answerOf(last),
      error: isCut ? 'The events end in the middle of a reply.' : failureOf(last),
      model_errors: failures.length > 0 ? failures : undefined,
    },
  };
}
