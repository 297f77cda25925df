// The JSON-RPC messages of MCP's streamable HTTP transport. A client numbers its requests for as long as it stays
// connected, so a request's id depends on the trials before it. A recording holds one fixed id in its place.
import { isRecord } from '../../model/json.js';
import { type Fields, fieldsOf } from '../../traces/fields.js';
import { parseEvents } from '../../traces/streams/parse.js';
import { contentOf, parseExactly, stringifyExactly } from '../bodies.js';
import { eventTexts, formatEvents, isEventStream } from '../event-stream.js';
import { jsonReply, type ModelCall, type ModelReply } from '../http.js';

export const SESSION_HEADER = 'mcp-session-id';

/** The keys of `_meta` that describe the client or the connection, and not what is asked. */
const CONNECTION_META = /^(progressToken|traceparent|tracestate|baggage|io\.modelcontextprotocol\/.*)$/;
const METHOD_NOT_FOUND = -32601;

/** What ties a reply, and the notes on its progress, to a request. */
interface RequestIds {
  id: unknown;
  progressToken?: unknown;
}

const RECORDED_IDS: RequestIds = { id: 0, progressToken: 0 };

export function hasMcpHeaders({ headers }: ModelCall): boolean {
  return SESSION_HEADER in headers || 'mcp-protocol-version' in headers;
}

/** The message that a call posts, if it is MCP's. The first has no header of MCP's own yet, but accepts a stream. */
export function rpcMessageOf(call: ModelCall): Fields | undefined {
  if (call.method !== 'POST' || !(hasMcpHeaders(call) || call.headers.accept?.includes('text/event-stream')))
    return undefined;
  const message = parseExactly(contentOf(call).toString());
  return isRecord(message) && message.jsonrpc === '2.0' ? message : undefined;
}

export function idsOf({ id, params }: Fields): RequestIds {
  return { id, progressToken: fieldsOf(fieldsOf(params)._meta).progressToken };
}

/** The call as it is recorded and compared. Upstream still gets what the agent sent. */
export function asRecorded(call: ModelCall, message: Fields): ModelCall {
  const { _meta, ...params } = fieldsOf(message.params);
  const meta = Object.entries(fieldsOf(_meta)).filter(([key]) => !CONNECTION_META.test(key));
  if (meta.length > 0) params._meta = Object.fromEntries(meta);
  const recorded = {
    ...message,
    id: 'id' in message ? RECORDED_IDS.id : undefined,
    params: Object.keys(params).length > 0 ? params : undefined,
  };
  return { ...call, body: Buffer.from(stringifyExactly(recorded)), liveBody: call.liveBody ?? call.body, isMcp: true };
}

export function resultReply(id: unknown, result: Fields): ModelReply {
  return jsonReply({ jsonrpc: '2.0', id, result });
}

export function unknownMethodReply(id: unknown, message: string): ModelReply {
  return jsonReply({ jsonrpc: '2.0', id, error: { code: METHOD_NOT_FOUND, message: `Goldgate: ${message}` } });
}

/** A client shows the message of an error only in JSON-RPC's form. */
export function asRpcError(refused: ModelReply, id: unknown): ModelReply {
  const { error } = fieldsOf(refused.body instanceof Uint8Array && parseExactly(Buffer.from(refused.body).toString()));
  const { code, message } = fieldsOf(error);
  return { ...refused, body: jsonReply({ jsonrpc: '2.0', id, error: { code, message } }).body };
}

function isResponse(message: Fields): boolean {
  return 'result' in message || 'error' in message;
}

/** The message with these ids; undefined when it holds none of a request's. */
function withOwnIds(message: Fields, { id, progressToken }: RequestIds): string | undefined {
  if (message.jsonrpc !== '2.0') return undefined;
  if (isResponse(message)) return stringifyExactly({ ...message, id });
  if (message.method !== 'notifications/progress' || progressToken === undefined) return undefined;
  return stringifyExactly({ ...message, params: { ...fieldsOf(message.params), progressToken } });
}

/**
 * The reply to a request with these ids. A client hangs up as soon as it has its response, and a server may keep the
 * stream open. Either would leave the call unfinished in the trial's log. So a stream from `upstream` ends with the
 * response, and one from the `log` is read to its end before the response is passed on.
 */
export function withIds(reply: ModelReply, ids: RequestIds, from: 'upstream' | 'log'): ModelReply {
  const { headers, body } = reply;
  async function* events(): AsyncIterable<Uint8Array> {
    let response: Buffer | undefined;
    for await (const text of eventTexts(body)) {
      const [event] = parseEvents(text, true);
      const message = fieldsOf(parseExactly(event?.data ?? ''));
      const data = withOwnIds(message, ids);
      const bytes = Buffer.from(data === undefined ? text : formatEvents([{ ...event, data }]));
      if (data !== undefined && isResponse(message)) response = bytes;
      else yield bytes;
      if (response && from === 'upstream') break;
    }
    if (response) yield response;
  }
  if (isEventStream(headers['content-type'])) return { ...reply, body: events() };
  const data = body instanceof Uint8Array && withOwnIds(fieldsOf(parseExactly(Buffer.from(body).toString())), ids);
  return data ? { ...reply, body: Buffer.from(data) } : reply;
}

/** A live reply as it is recorded. A session's id differs on every run, and connection.ts keeps the one that matters. */
export function recordedReply(reply: ModelReply): ModelReply {
  const keptHeaders = reply.keptHeaders?.filter((name) => name !== SESSION_HEADER);
  return withIds({ ...reply, keptHeaders }, RECORDED_IDS, 'upstream');
}
