// A call and its reply, as every part of the endpoint passes them on.
import { buffer } from 'node:stream/consumers';
import { codeOf, messageOf } from '../model/errors.js';
import type { Provider } from '../model/suite.js';

export const LOOPBACK = '127.0.0.1';

/** Headers that describe one connection or one encoding of the body, so they are not passed on. */
export const CONNECTION_HEADER =
  /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|http2-settings|host|expect|content-length|accept-encoding)$/;

/** One request to a model API or a service. */
export interface ModelCall {
  /** Whose API it speaks. A call to a service has none. */
  provider?: Provider;
  /** The name of its upstream in the config, unless that is the provider's own. */
  upstream?: string;
  method: string;
  /** With its query, and relative to the provider's base URL. */
  path: string;
  /** For a call to the address in a named upstream's or LiteLLM's variable: that variable, and the path as it was sent. */
  via?: { variable: string; path: string };
  /** For a call of the judge or the simulator: where it goes. The config tells that for any other. */
  url?: URL;
  /** Under lower-case names. */
  headers: Record<string, string>;
  body: Buffer;
  /** What goes upstream, when `body` leaves out something that differs from run to run. */
  liveBody?: Buffer;
  /** For a judge's call: its body as earlier releases worded it. A recording may hold one of those in its place. */
  olderBodies?(): string[];
  /** It is an MCP request, whose `body` has the id that recordings hold. Its reply gets that id too. */
  isMcp?: boolean;
  /** Fires when the caller has hung up. */
  signal: AbortSignal;
}

export interface ModelReply {
  status: number;
  headers: Record<string, string>;
  /** An iterable gives its chunks as they arrive, and throws when the stream is cut. */
  body: Uint8Array | AsyncIterable<Uint8Array>;
  /** Set on a service's reply: the headers that its recording keeps, beside the content type. */
  keptHeaders?: readonly string[];
  /** The call's index in its recording. Concurrent calls arrive in any order, so this is what a trace sorts them by. */
  recordedIndex?: number;
  /** It is Goldgate's own error, and no model's reply. */
  refused?: boolean;
  /** It stands in for a connection to upstream that failed. */
  unreachable?: boolean;
}

export type CallHandler = (call: ModelCall) => Promise<ModelReply>;

export function isService({ provider }: Pick<ModelCall, 'provider'>): boolean {
  return provider === undefined;
}

/** Reads the reply to its end. */
export async function wholeBody({ body }: ModelReply): Promise<Buffer> {
  return body instanceof Uint8Array ? Buffer.from(body) : buffer(body);
}

export function jsonReply(value: unknown, status = 200): ModelReply {
  return { status, headers: { 'content-type': 'application/json' }, body: Buffer.from(JSON.stringify(value)) };
}

/** An error that each vendor's SDK can read, and that none of them retries. */
export function refusal(message: string): ModelReply {
  const error = { type: 'invalid_request_error', code: 400, message: `Goldgate: ${message}` };
  const reply = jsonReply({ type: 'error', error }, 400);
  return { ...reply, headers: { ...reply.headers, 'x-should-retry': 'false' }, refused: true };
}

/** Stands in for a connection that failed. SDKs retry a 502, as they would have retried the connection. */
export function unreachable(url: URL, error: unknown): ModelReply {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  const message = `Goldgate: ${url.origin} cannot be reached (${codeOf(cause) ?? messageOf(cause)}).`;
  return { ...jsonReply({ type: 'error', error: { type: 'api_error', code: 502, message } }, 502), unreachable: true };
}

/** The path without its query. */
export function routeOf(path: string): string {
  return path.replace(/\?.*/s, '');
}

export type SourceKind = 'live' | 'replay' | 'scripted';

/** Where one trial's replies come from: upstream, a recording or a script. */
export interface ReplySource {
  answer(call: ModelCall): Promise<ModelReply>;
  /** Asked once the agent has finished: how its calls departed from the recording or the script, if they did. */
  divergence(): string | undefined;
  /** The name of a key that is not set, once a call has had to go live without it. */
  missingKey?(): string | undefined;
}

/** What messages call a request: the agent's, a judge's or a simulated user's. */
export type RequestNoun = 'Request' | 'Judge request' | 'Simulator request';
