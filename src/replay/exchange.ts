import { isRecord, tryParseJson } from '../model/json.js';
import { clip } from '../model/words.js';
import { type Fields, fieldsOf, recordsOf } from '../traces/fields.js';
import { anthropic } from './apis/anthropic.js';
import { type Api, textOf } from './apis/api.js';
import { gemini } from './apis/gemini.js';
import { openAiChat } from './apis/openai-chat.js';
import { openAiResponses } from './apis/openai-responses.js';
import { contentOf } from './bodies.js';
import { type Call, type Reply, routeOf } from './call.js';
import { isEventStream, parseEvents } from './sse.js';

const APIS = [openAiChat, openAiResponses, anthropic, gemini];

/** Errors that the request itself causes, every time. The others tell of the key or of the moment. */
const REPEATABLE_ERRORS = new Set([400, 404, 413, 422]);

/** A call, and as much of its reply as has passed through. */
export interface Exchange {
  call: Call;
  reply?: Reply;
  chunks: Uint8Array[];
  /** `open` also covers a reply that the caller stopped reading. */
  end: 'open' | 'whole' | 'cut';
}

export interface Outcome {
  /** What went wrong with the call. */
  error?: string;
  /** The caller did not wait for the end, which is no failure of the model's. */
  unfinished?: boolean;
  /** The reply is one that upstream would give again, so it can be recorded. */
  keep: boolean;
  /** For a successful call to an API that is understood: its bodies, as they would be unstreamed. */
  understood?: { api: Api['name']; request: unknown; response: unknown };
}

/** Gives the reply on with each chunk noted first, so whatever the caller has seen is in the exchange. */
export function observe(exchange: Exchange, reply: Reply): Reply {
  exchange.reply = reply;
  const { body } = reply;
  if (body instanceof Uint8Array) {
    exchange.chunks.push(body);
    exchange.end = 'whole';
    return reply;
  }
  async function* noted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of chunks) {
        exchange.chunks.push(chunk);
        yield chunk;
      }
      exchange.end = 'whole';
    } catch (error) {
      if (!exchange.call.signal.aborted) exchange.end = 'cut';
      throw error;
    }
  }
  return { ...reply, body: noted(body) };
}

function errorIn(body: Fields): string | undefined {
  const error = body.error ?? fieldsOf(body.response).error;
  if (!error && body.type !== 'error' && body.type !== 'response.failed') return undefined;
  return textOf(error) || textOf(fieldsOf(error).message) || textOf(body.message) || 'no reason was given';
}

function failed(error: string): Outcome {
  return { error, keep: false };
}

/** `hide` masks upstream's words before they are shortened, which could leave half a secret. */
export function outcomeOf({ call, reply, chunks, end }: Exchange, hide: (text: string) => string): Outcome {
  if (!reply) return { ...failed('was not waited for'), unfinished: true };
  const quote = (words: string): string => clip(hide(words).replace(/\s+/g, ' ').trim(), 300);
  const text = Buffer.concat(chunks).toString();
  const json = tryParseJson(text);
  if (reply.status >= 300) {
    const said = errorIn(recordsOf([json].flat())[0] ?? {}) ?? text;
    // Gemini reports a bad key as 400.
    const keep = REPEATABLE_ERRORS.has(reply.status) && !reply.refused && !text.includes('API_KEY_INVALID');
    return { error: `got HTTP ${reply.status}${said && `: ${quote(said)}`}`, keep: keep && end === 'whole' };
  }

  const short =
    end === 'open'
      ? { ...failed('was not read to its end'), unfinished: true }
      : failed('got a reply that was cut short');
  const api = call.method === 'POST' ? APIS.find(({ route }) => route.test(routeOf(call.path))) : undefined;
  const streamed = json === undefined && (api !== undefined || isEventStream(reply.headers['content-type']));
  const events = streamed ? parseEvents(text, end === 'whole') : [];
  const bodies = recordsOf(streamed ? events.map(({ data }) => tryParseJson(data)) : [json].flat());
  const inner = api || streamed ? bodies.map(errorIn).find(Boolean) : undefined;
  if (inner) return failed(`got an error inside its reply: ${quote(inner)}`);
  const done = events.some(({ data }) => data === '[DONE]');
  if (end === 'cut' && !done) return short;
  if (!api) return end === 'whole' || done ? { keep: true } : short;

  const request = fieldsOf(tryParseJson(contentOf(call).toString()));
  // Without `alt=sse`, Gemini streams one JSON list of chunks.
  const response = isRecord(json) ? json : api.assemble(bodies, request, { done, left: end === 'open' });
  if (!response) return short;
  const model = /\/models\/([^/:]+):/.exec(call.path)?.[1];
  return { keep: true, understood: { api: api.name, request: model ? { model, ...request } : request, response } };
}
