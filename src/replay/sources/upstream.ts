// Sends live calls on to their upstream.
import { unescape as unescapeUrl } from 'node:querystring';
import { isRecord } from '../../model/json.js';
import type { Destination, DestinationOf } from '../destinations.js';
import {
  CONNECTION_HEADER,
  isService,
  type ModelCall,
  type ModelReply,
  type ReplySource,
  refusal,
  unreachable,
  wholeBody,
} from '../http.js';
import { recordedReply } from '../mcp/messages.js';
import { CONVENTIONS, PLACEHOLDER_KEY } from '../providers/provider.js';
import { SET_COOKIE } from '../services/cookies.js';
import { isJson, markLinks } from '../services/links.js';
import { withStreamedUsage } from './streamed-usage.js';

/** The headers of a service's reply that a client may act on. The rest differ on every call, or hold credentials. */
const KEPT_HEADER =
  /^((content-|operation-)?location|link|etag|last-modified|retry-after|allow|www-authenticate|accept-ranges|content-(range|disposition|language)|mcp-(session-id|protocol-version)|x-(.*-)?(total|count|pages?|next|cursor)(-.*)?)$/;

/**
 * Passes each call on to its upstream. `fallback` says that the trial is live in place of a replay. Without a key such a
 * trial tells nothing, whatever the agent makes of the refusal, so it counts as a divergence.
 */
export function upstreamSource(destinationOf: DestinationOf, fallback = false): ReplySource {
  let missingKey: string | undefined;
  return {
    async answer(call) {
      const destination = destinationOf(call);
      if ('problem' in destination) return refusal(destination.problem);
      const placeholder = [call.path, ...Object.values(call.headers)].some((value) => value.includes(PLACEHOLDER_KEY));
      // The vendor would refuse the placeholder key, but a server that people run themselves may take any.
      if (!placeholder || !destination.vendor) {
        const { url } = destination;
        const reply = await (isService(call)
          ? callService(call, destination)
          : withStreamedUsage(call, url, (asked) => forward(asked, url)));
        if (!placeholder || reply.status !== 401) return reply;
      }
      missingKey =
        call.provider && !call.upstream ? CONVENTIONS[call.provider].keys[0] : `the key for ${call.upstream}`;
      return refusal(`this call has to go live, and ${missingKey} is not set. Set it in Goldgate's environment.`);
    },
    divergence: () =>
      fallback && missingKey
        ? `The case has to go live, and ${missingKey} is not set.\nSet the key, or use --mode replay to judge by the recordings alone.`
        : undefined,
    missingKey: () => missingKey,
  };
}

async function callService(call: ModelCall, destination: Destination): Promise<ModelReply> {
  const url = new URL(destination.url);
  // The agent's client would have sent a user and a password in the URL as a header, had it seen them.
  const login = unescapeUrl(`${url.username}:${url.password}`);
  const basic = login === ':' ? undefined : { authorization: `Basic ${Buffer.from(login).toString('base64')}` };
  url.username = '';
  url.password = '';
  const reply = await forward({ ...call, headers: { ...basic, ...call.headers } }, url);
  if (reply.unreachable) return reply;
  const keptHeaders = Object.keys(reply.headers).filter((name) => KEPT_HEADER.test(name));
  try {
    const body = isJson(reply) ? await wholeBody(reply) : reply.body;
    const marked = markLinks({ ...reply, keptHeaders, body }, call.upstream ?? '', destination);
    return call.isMcp ? recordedReply(marked) : marked;
  } catch (error) {
    return unreachable(url, error);
  }
}

/**
 * Sends a call to this URL and to no other. A redirect is never followed. A service's is handed to the caller, but a
 * model's is not, since an SDK would take its key along.
 */
export async function forward(call: ModelCall, url: URL): Promise<ModelReply> {
  if (url.username || url.password) return refusal('the upstream URL holds a password. Send it in a header.');
  const body = call.liveBody ?? call.body;
  let response: Response;
  try {
    const init: RequestInit = {
      method: call.method,
      headers: Object.entries(call.headers).filter(([name]) => !CONNECTION_HEADER.test(name)),
      body: body.length > 0 ? body : undefined,
      redirect: 'manual',
      signal: call.signal,
    };
    // The types ask for a whole dispatcher, and `fetch` uses only its `dispatch`.
    Reflect.set(init, 'dispatcher', WITHOUT_TIME_LIMITS);
    response = await fetch(url, init);
  } catch (error) {
    return unreachable(url, error);
  }
  if (!isService(call) && response.status >= 300 && response.status < 400) {
    await response.body?.cancel();
    return refusal(`${url.origin} answered with a redirect, which is not followed. Set \`upstream\` to the final URL.`);
  }
  // `fetch` has already undone the compression.
  const headers = [...response.headers].filter(
    ([name]) => !CONNECTION_HEADER.test(name) && name !== 'content-encoding',
  );
  const cookies = isService(call) ? response.headers.getSetCookie() : [];
  if (cookies.length > 0) headers.push([SET_COOKIE, cookies.join('\n')]);
  return { status: response.status, headers: Object.fromEntries(headers), body: response.body ?? new Uint8Array() };
}

/**
 * Node's `fetch` gives up after 300 s of silence, and only a dispatcher can lift that. A new one would not know of the
 * proxy that NODE_USE_ENV_PROXY puts in Node's own. So this hands each request on to Node's, which undici shares under
 * a registered symbol, with the limits off.
 */
const WITHOUT_TIME_LIMITS: object = {
  dispatch(options: object, handler: unknown): unknown {
    const shared = (version: number): unknown =>
      Reflect.get(globalThis, Symbol.for(`undici.globalDispatcher.${version}`));
    const dispatcher = shared(2) ?? shared(1);
    if (!isRecord(dispatcher) || typeof dispatcher.dispatch !== 'function') throw new Error('fetch has no dispatcher');
    return dispatcher.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};
