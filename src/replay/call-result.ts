// Reads a logged call: whether it worked, whether it can be recorded, and what it adds to the trace.

import { isRecord, tryParseJson } from '../model/json.js';
import { isOutageStatus, type Outage } from '../model/outage.js';
import { retryAfterMs } from '../system/retry-after.js';
import { clip } from '../text/format.js';
import { type Fields, fieldsOf, recordsOf } from '../traces/fields.js';
import { meantStatus } from '../traces/meant-status.js';
import { type ModelApi, stringOf } from '../traces/streams/api.js';
import { responsesApi } from '../traces/streams/openai.js';
import { parseEvents } from '../traces/streams/parse.js';
import { isEventStream } from './event-stream.js';
import { type ModelCall, type ModelReply, routeOf } from './http.js';
import { apiAt } from './providers/apis.js';

/** The calls that give the state of a response that runs in the background. */
const POLL = /^GET .*\/responses\/[^/]+$|^POST .*\/responses\/[^/]+\/cancel$/;

/** Errors that the request itself causes, every time. Any other comes from the key or from a passing outage. */
const REPEATABLE_ERRORS = new Set([400, 404, 413, 422]);

const STATUS_WORDS: [RegExp, number][] = [
  [/rate_limit|too_many_requests|insufficient_quota|RESOURCE_EXHAUSTED/, 429],
  [/overloaded/, 529],
  [/timeout_error|DEADLINE_EXCEEDED/, 504],
  [/server_error|api_error|INTERNAL|UNAVAILABLE/, 500],
];

/** A call, and as much of its reply as has passed through. */
export interface LoggedCall {
  /** Without its body, if that is JSON. */
  call: ModelCall;
  /** A JSON body, which shares its parts with earlier ones. */
  json?: unknown;
  reply?: ModelReply;
  /** How many calls had been made when the reply began. */
  callsBeforeReply?: number;
  chunks: Uint8Array[];
  /** `open` also covers a reply that the caller stopped reading. */
  end: 'open' | 'whole' | 'cut';
  madeAt: number;
  /** When the call was made or, if later, when the last part of its reply came. */
  heardAt: number;
  /** When the caller gave up, if it did. */
  leftAt?: number;
}

export interface CallResult {
  /** What went wrong with the call. */
  error?: string;
  /** Set when that was no fault of the request's. */
  outage?: Pick<Outage, 'status' | 'retryAfterMs'>;
  /** Set when the caller did not wait for the end, to how long it had heard nothing by then. */
  unansweredMs?: number;
  /** The reply is one that upstream would give again, so it can be recorded. */
  recordable: boolean;
  /** For a successful call to an API that is understood: its bodies, as they would be unstreamed. */
  understood?: { api: ModelApi['name']; request: unknown; response: unknown; polled?: boolean };
}

/** Shortening an error could leave half a secret, so `mask` is applied to it first. */
export function resultOf(logged: LoggedCall, mask: (text: string) => string): CallResult {
  const { call, reply, chunks, end, heardAt, leftAt = performance.now() } = logged;
  const unansweredMs = leftAt - heardAt;
  if (!reply) return { ...failed('was not waited for'), unansweredMs };
  const quote = (words: string): string => clip(mask(words).replace(/\s+/g, ' ').trim(), 300);
  const text = Buffer.concat(chunks).toString();
  const json = tryParseJson(text);
  // Whatever a service answers is what the agent's tool had to work with, so no status of its own is an error.
  const fromService = !call.provider && !reply.refused && !reply.unreachable;
  if (reply.status >= 300 && !fromService) {
    const said = errorIn(recordsOf([json].flat())[0] ?? {}) ?? text;
    // Gemini reports a bad key as 400.
    const status = text.includes('API_KEY_INVALID') ? 401 : meantStatus(reply.status, text);
    const recordable = REPEATABLE_ERRORS.has(status) && !reply.refused;
    const outage = reply.unreachable ? {} : { status, retryAfterMs: retryAfterMs(reply.headers) };
    return {
      error: `got HTTP ${reply.status}${said && `: ${quote(said)}`}`,
      outage: isOutageStatus(status) ? outage : undefined,
      recordable: recordable && end === 'whole',
    };
  }

  const incomplete =
    end === 'open'
      ? { ...failed('was not read to its end'), unansweredMs }
      : { ...failed('got a reply that was cut short'), outage: {} };
  if (fromService) return end === 'whole' ? { recordable: true } : incomplete;
  const polled = POLL.test(`${call.method} ${routeOf(call.path)}`);
  const api = polled ? responsesApi : apiAt(call);
  const streamed = json === undefined && (api !== undefined || isEventStream(reply.headers['content-type']));
  const events = streamed ? parseEvents(text, end === 'whole') : [];
  const bodies = recordsOf(streamed ? events.map(({ data }) => tryParseJson(data)) : [json].flat());
  const inner = api || streamed ? bodies.find(errorIn) : undefined;
  if (inner)
    return { ...failed(`got an error inside its reply: ${quote(errorIn(inner) ?? '')}`), outage: outageWithin(inner) };
  const done = events.some(({ data }) => data === '[DONE]');
  if (end === 'cut' && !done) return incomplete;
  if (!api) return end === 'whole' || done ? { recordable: true } : incomplete;

  const request = fieldsOf(logged.json);
  // Without `alt=sse`, Gemini streams one JSON list of chunks.
  const response = isRecord(json) ? json : api.assemble(bodies, request, { done, left: end === 'open' });
  if (!response) return incomplete;
  const model = /\/models\/([^/:]+):/.exec(call.path)?.[1];
  return {
    recordable: true,
    understood: { api: api.name, request: model ? { model, ...request } : request, response, polled },
  };
}

function errorIn(body: Fields): string | undefined {
  const error = body.error ?? fieldsOf(body.response).error;
  if (!error && body.type !== 'error' && body.type !== 'response.failed') return undefined;
  return stringOf(error) || stringOf(fieldsOf(error).message) || stringOf(body.message) || 'no reason was given';
}

/** A stream's status is sent before its error, so the error says by a number or a word what the status would have been. */
function outageWithin(body: Fields): CallResult['outage'] {
  const error = fieldsOf(body.error ?? fieldsOf(body.response).error ?? body);
  const words = [error.type, error.code, error.status].join(' ');
  const status =
    typeof error.code === 'number' ? error.code : STATUS_WORDS.find(([pattern]) => pattern.test(words))?.[1];
  return status !== undefined && isOutageStatus(meantStatus(status, errorIn(body) ?? '')) ? { status } : undefined;
}

function failed(error: string): CallResult {
  return { error, recordable: false };
}
