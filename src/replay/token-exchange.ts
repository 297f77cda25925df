// Anthropic's SDKs and some services' clients get their OAuth tokens from the base URL, so from the endpoint. Such an
// exchange is all credentials, and happens whenever a token has run out. So it is no part of a trial's calls: never
// recorded, and never expected.
import { tryParseJson } from '../model/json.js';
import { fieldsOf } from '../traces/fields.js';
import { contentOf } from './bodies.js';
import { jsonReply, type ModelCall, type ModelReply, type ReplySource, routeOf, wholeBody } from './http.js';
import type { Mask } from './mask.js';
import { PLACEHOLDER_KEY } from './providers/provider.js';

const TOKEN_ROUTE = /\/(oauth2?|connect|openid-connect)\/(v[\d.]+\/)?token\/?$/;
/** The fields of RFC 6749, 7523, 7636 and 8693 that hold a credential. */
const CREDENTIAL_FIELD = /(_token|_secret|assertion|password|^code|_verifier)$/;

export function isTokenExchange({ method, path }: Pick<ModelCall, 'method' | 'path'>): boolean {
  return method === 'POST' && TOKEN_ROUTE.test(routeOf(path));
}

/**
 * The SDK writes this to the user's credentials file. With no refresh token in it, the real one stays there, and since it
 * runs out at once, the next live call gets a real token.
 */
function placeholderToken(): ModelReply {
  return jsonReply({ access_token: PLACEHOLDER_KEY, token_type: 'Bearer', expires_in: 1 });
}

function credentialsIn(body: Buffer): string[] {
  const text = body.toString();
  const json = tryParseJson(text);
  const fields = json === undefined ? [...new URLSearchParams(text)] : Object.entries(fieldsOf(json));
  return fields.flatMap(([name, value]) => (CREDENTIAL_FIELD.test(name) && typeof value === 'string' ? value : []));
}

/**
 * Passes the exchange on to `upstream`, which is absent when offline, and has the mask learn its tokens. A trial that is
 * not `live` reaches no model, so a placeholder will do for it when there is no real token to be had.
 */
export async function exchangeToken(
  call: ModelCall,
  { upstream, live, mask }: { upstream?: ReplySource; live: boolean; mask: Mask },
): Promise<ModelReply> {
  mask.learnValues(credentialsIn(contentOf(call)));
  if (!upstream) return placeholderToken();
  const reply = await upstream.answer(call);
  const body = await wholeBody(reply);
  mask.learnValues(credentialsIn(body));
  return live || reply.status < 300 ? { ...reply, body } : placeholderToken();
}
