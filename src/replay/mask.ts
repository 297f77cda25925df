// Finds the credentials in a call or a reply, and puts marks in the place of secrets and of the trial's id.
import { escape as escapeForUrl } from 'node:querystring';
import { mapStrings } from '../model/json.js';
import { SECRET_MARK, TRIAL_ID_MARK } from '../model/recording.js';
import { looksGenerated } from '../text/find-secrets.js';
import { longestFirst, SHORTEST_SECRET } from '../text/secrets.js';
import { isService, type ModelCall, type ModelReply, routeOf } from './http.js';

/** A model API has few parameters, and none that matters to a reply has a name like these. */
const CREDENTIAL = /key|token|secret|password|credential|auth|cookie|signature|^sig$|organization|project|account/i;
/** To a service, `account`, `author` and `keyword` are data. So its credentials are known by their whole names. */
const SERVICE_CREDENTIAL =
  /(api|app|access|auth|private|secret|subscription|functions)[-_]?key$|(api|access|auth|bearer|id|private|refresh|security|session|csrf|xsrf)[-_]?token$|(secret|password|passwd|credentials?|signature|authorization|cookie)$|^(x-)?(auth|sig|pwd|jwt)$/i;
/** These hold a credential in one service and data in another, so their values decide. */
const MAYBE_CREDENTIAL = /^(key|code|appid)$|^x-.*key$|token$/i;
const POSITION = /page|next|continu|cursor|sync|skip|delta|idempotency/i;

/** A request or a reply. A reply is a service's when it names headers to keep. */
type Message = Pick<ModelCall, 'headers'> &
  Partial<Pick<ModelCall, 'path' | 'provider' | 'upstream'>> &
  Pick<ModelReply, 'keptHeaders'>;

function queryOf(path: string): [string, string][] {
  return [...new URLSearchParams(path.slice(routeOf(path).length))];
}

/** The path with its query sorted, less the parameters that carry credentials. */
export function publicPath(call: Pick<ModelCall, 'path' | 'provider'>): string {
  const { path } = call;
  const credential = isService(call) ? SERVICE_CREDENTIAL : CREDENTIAL;
  const query = new URLSearchParams(queryOf(path).filter(([name]) => !credential.test(name)));
  query.sort();
  return query.size === 0 ? routeOf(path) : `${routeOf(path)}?${query}`;
}

function isServiceCredential([name, value]: [string, string]): boolean {
  if (SERVICE_CREDENTIAL.test(name)) return true;
  return MAYBE_CREDENTIAL.test(name) && !POSITION.test(name) && looksGenerated(value);
}

/** The credentials in its headers and its query, and in the query of the URL that it redirects to. */
export function credentialsOf({ headers, path = '', provider, upstream, keptHeaders }: Message): string[] {
  const ofService = keptHeaders !== undefined || (upstream !== undefined && isService({ provider }));
  const fields = [...Object.entries(headers), ...queryOf(path), ...queryOf(headers.location ?? '')];
  return fields
    .filter((field) => (ofService ? isServiceCredential(field) : CREDENTIAL.test(field[0])))
    .flatMap(([name, value]) => {
      if (/ratelimit|authenticate|idempotency/i.test(name)) return [];
      // Cookies and accounts also have values that are plain words, such as `personal`, which must not be masked.
      if (/cookie/i.test(name)) return value.match(/(?<==)(?=[^;,\s]*\d)[^;,\s]+/g) ?? [];
      if (/organization|project|account/i.test(name)) return /^[a-z]+$/i.test(value) ? [] : [value];
      return [value.replace(/^(Bearer|Basic|Token|ApiKey)\s+/i, '')];
    });
}

/** Adds each value as it is spelt in text, in JSON and in a URL. */
function withSpellings(known: readonly string[], values: readonly string[]): string[] {
  const spellings = values
    .filter((value) => value.length >= SHORTEST_SECRET && value !== SECRET_MARK)
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), escapeForUrl(value)]);
  return longestFirst([...known, ...spellings]);
}

/** Takes out of one trial's traffic what belongs to this machine or this run: secrets, and the trial's id. */
export class Mask {
  secrets: readonly string[];
  /** Those that were learnt from the traffic. */
  credentials: readonly string[] = [];

  constructor(
    secrets: readonly string[],
    readonly trialIds: readonly string[],
  ) {
    this.secrets = withSpellings([], secrets);
  }

  /** Learns the credentials that a request or a response carries, since either side may echo them in a body. */
  learn(message: Message): void {
    this.learnValues(credentialsOf(message));
  }

  learnValues(found: readonly string[]): void {
    if (found.every((value) => value.length < SHORTEST_SECRET || this.credentials.includes(value))) return;
    this.credentials = withSpellings(this.credentials, found);
    this.secrets = withSpellings(this.secrets, found);
  }

  text(text: string): string {
    let masked = text;
    for (const id of this.trialIds) masked = masked.replaceAll(id, TRIAL_ID_MARK);
    for (const secret of this.secrets) masked = masked.replaceAll(secret, SECRET_MARK);
    return masked;
  }

  json(value: unknown): unknown {
    return mapStrings(value, (text) => this.text(text));
  }
}

export const NO_MASK = new Mask([], []);
