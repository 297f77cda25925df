// An agent's connections to MCP servers. A process may connect once for many trials, before any trial, or for each call.
// So only what it asks of a server, such as `tools/call`, counts among a trial's calls. The calls that open a connection
// are recorded apart, and replayed as often as they come. Those that only keep it going are not recorded at all.
import { canonicalJson } from '../../model/json.js';
import type { RecordedCall, RecordedRequest } from '../../model/recording.js';
import { type Fields, fieldsOf } from '../../traces/fields.js';
import { restoreResponse, storeRequest, storeResponse } from '../bodies.js';
import { type CallHandler, type ModelCall, type ModelReply, routeOf, wholeBody } from '../http.js';
import type { Mask } from '../mask.js';
import {
  asRecorded,
  asRpcError,
  hasMcpHeaders,
  idsOf,
  resultReply,
  rpcMessageOf,
  SESSION_HEADER,
  unknownMethodReply,
  withIds,
} from './messages.js';

const HANDSHAKE = /^(initialize|notifications\/initialized)$/;
const OPENING = /^(server\/discover|logging\/setLevel|(tools|prompts|resources|resources\/templates)\/list)$/;
/** Stands in a recording for the id that the server gave its session. */
const RECORDED_SESSION = 'goldgate-recorded-session';

/** The ways in which a call can be answered at the moment when it arrives. */
export interface ServiceWays {
  /** As one of the trial's own calls. */
  inTrial: CallHandler;
  /** From upstream, and unrecorded. Absent in a replayed trial, and when offline. */
  live?: CallHandler;
  /** The recorded calls that open a connection, the trial's own first. A live trial has none. */
  recorded(): Promise<readonly RecordedCall[]>;
  /** Refuses a call that the recordings lack, which makes its trial diverge. */
  missing(subject: string): ModelReply;
}

/** The live calls that opened a connection, by `connectionKey`. */
export type OpeningCalls = Map<string, { call: ModelCall; reply: ModelReply; bytes: Buffer }>;

/** What a client says of itself changes with its SDK's version, so a call is known by its method and its page alone. */
function connectionKey({ upstream, path, json }: Pick<RecordedRequest, 'upstream' | 'path' | 'json'>): string {
  const { method, params } = fieldsOf(json);
  return canonicalJson([upstream, routeOf(path), method, fieldsOf(params).cursor]);
}

/** The calls that open a connection, from all of a suite's recordings. */
export class RecordedConnections {
  private readonly byKey = new Map<string, RecordedCall>();
  /** A process that connects once keeps one list of tools. So where lists differ, recording one case again may not help. */
  disagreement: string | undefined;

  add(call: RecordedCall): void {
    const key = connectionKey(call.request);
    const earlier = this.byKey.get(key);
    const { method } = fieldsOf(call.request.json);
    if (earlier && String(method).endsWith('/list') && resultOf(earlier) !== resultOf(call)) {
      this.disagreement = `The recordings differ on ${method} of the MCP server ${call.request.upstream}. If the agent connects only once, record every case again.`;
    }
    this.byKey.set(key, call);
  }

  get calls(): RecordedCall[] {
    return [...this.byKey.values()];
  }
}

function resultOf({ response }: RecordedCall): string {
  return canonicalJson(fieldsOf(response?.events?.at(-1)?.json ?? response?.json).result ?? null);
}

export function storeOpeningCalls(opening: OpeningCalls, mask: Mask): RecordedCall[] {
  for (const { call, reply } of opening.values()) for (const message of [call, reply]) mask.learn(message);
  // An agent may connect to several servers at once, so the order of arrival means nothing.
  return [...opening]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, { call, reply, bytes }]) => {
      const response = storeResponse(reply, bytes, mask);
      const opensSession = SESSION_HEADER in reply.headers && !(SESSION_HEADER in call.headers);
      if (opensSession) response.headers = { ...response.headers, [SESSION_HEADER]: RECORDED_SESSION };
      return { request: storeRequest(call, mask), response };
    });
}

function empty(status: number): ModelReply {
  return { status, headers: {}, body: new Uint8Array() };
}

/** The connections of one slot's process. */
export class McpConnections {
  opening: OpeningCalls = new Map();
  /** By server: the handshake that a recording answered, and the real session that was opened for it later. */
  private readonly replayed = new Map<string, { handshake: ModelCall[]; session?: Promise<string | undefined> }>();

  /** Answers any call to a service. One that is not MCP's is simply one of the trial's calls. */
  async answer(sent: ModelCall, ways: ServiceWays): Promise<ModelReply> {
    const message = rpcMessageOf(sent);
    const isStream = sent.method === 'GET' && sent.headers.accept?.includes('text/event-stream');
    if (!message) {
      if (!hasMcpHeaders(sent) || !(isStream || sent.method === 'DELETE')) return ways.inTrial(sent);
      if (ways.live && sent.headers[SESSION_HEADER] !== RECORDED_SESSION) return ways.live(sent);
      // By the protocol, 405 says that the server offers no stream of its own, and the client goes on without.
      return empty(isStream ? 405 : 200);
    }
    const call = await this.inRealSession(sent, ways.live);
    const method = String(message.method);
    const isOpening = HANDSHAKE.test(method) || OPENING.test(method);
    if (!isOpening && !('id' in message && 'method' in message)) return ways.live?.(call) ?? empty(202);
    if (method === 'ping') return ways.live?.(call) ?? resultReply(message.id, {});
    if (method === 'subscriptions/listen') {
      return ways.live?.(call) ?? unknownMethodReply(message.id, 'subscriptions are not replayed.');
    }
    const recorded = asRecorded(call, message);
    const reply = await (isOpening ? this.open(recorded, message, ways) : ways.inTrial(recorded));
    return reply.refused || reply.unreachable ? asRpcError(reply, message.id) : withIds(reply, idsOf(message), 'log');
  }

  private async open(call: ModelCall, message: Fields, ways: ServiceWays): Promise<ModelReply> {
    const key = connectionKey({ ...call, json: message });
    const reply = await ways.live?.(call);
    if (reply && reply.status < 400) {
      const bytes = await wholeBody(reply);
      this.opening.set(key, { call, reply, bytes });
      return { ...reply, body: bytes };
    }
    // Under replay-or-live a process may connect before its first trial, on a machine that cannot reach the server.
    const found = (await ways.recorded()).find(({ request }) => connectionKey(request) === key)?.response;
    if (found) {
      if (found.status < 300) this.noteHandshake(call, String(message.method));
      return restoreResponse(found, '');
    }
    if (reply) return reply;
    // A client that gets this from a server of an earlier protocol goes on to `initialize`.
    if (message.method === 'server/discover') return unknownMethodReply(message.id, 'the recording has no such call.');
    return 'id' in message ? ways.missing(`${message.method} to the MCP server ${call.upstream}`) : empty(202);
  }

  private noteHandshake(call: ModelCall, method: string): void {
    if (method === 'initialize') this.replayed.set(serverOf(call), { handshake: [] });
    if (HANDSHAKE.test(method)) this.replayed.get(serverOf(call))?.handshake.push(call);
  }

  /** A process that connected in a replayed trial has a session that the server never opened. A live call needs a real one. */
  private async inRealSession(call: ModelCall, live: CallHandler | undefined): Promise<ModelCall> {
    const connection = this.replayed.get(serverOf(call));
    if (!live || !connection || call.headers[SESSION_HEADER] !== RECORDED_SESSION) return call;
    connection.session ??= shakeHands(connection.handshake, live, call.signal);
    const session = await connection.session;
    if (session === undefined) connection.session = undefined;
    return inSession(call, session);
  }
}

function serverOf({ upstream, path }: ModelCall): string {
  return `${upstream}${routeOf(path).replace(/\/$/, '')}`;
}

function inSession(call: ModelCall, session: string | undefined): ModelCall {
  return session === undefined ? call : { ...call, headers: { ...call.headers, [SESSION_HEADER]: session } };
}

/** Makes the calls again, and gives the id of the session that they opened. */
async function shakeHands(calls: ModelCall[], live: CallHandler, signal: AbortSignal): Promise<string | undefined> {
  let session: string | undefined;
  for (const call of calls) {
    const reply = await live(inSession({ ...call, signal }, session));
    await wholeBody(reply).catch(() => undefined);
    session ??= reply.headers[SESSION_HEADER];
  }
  return session;
}
