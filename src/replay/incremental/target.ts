// The same request may get another reply from another server, or under another API header. So both count in a match.
import { digestOfText, own } from '../../model/json.js';
import type { Target } from '../../model/traffic.js';
import { clip } from '../../text/format.js';
import type { DestinationOf } from '../destinations.js';
import { UUID } from '../generated/ids.js';
import { CONNECTION_HEADER, type ModelCall } from '../http.js';

/** Headers that describe the client or trace one request. They change with an SDK's upgrade, or on each call. */
const ABOUT_THE_CLIENT =
  /^(accept|content-|sec-|x-stainless-|x-fern-|x-datadog-|x-b3-|x-goog-api-client$|x-server-timeout$|x-(openrouter-)?title$|x-app$|(http-)?referer$|origin$|baggage$|newrelic$|b3$)|user-?agent$|trace(parent|state|-context)?$|(request|session|trace|span|correlation|invocation)-?id$/;
/** Only the end of a name tells, since a gateway's `x-portkey-config` chooses the model. */
const CREDENTIAL =
  /(^|-)((api)?key|token|secret|password|auth(orization)?|cookie|signature|organization|project)(-id)?$/;
const ANY_UUID = new RegExp(UUID, 'g');

export function targetOf(call: ModelCall, upstream: DestinationOf | undefined): Target {
  const url = call.url ?? baseUrlOf(call, upstream);
  const ofApi = Object.entries(call.headers).filter(
    ([name]) => !CONNECTION_HEADER.test(name) && !ABOUT_THE_CLIENT.test(name) && !CREDENTIAL.test(name),
  );
  return {
    address: url && digestOfText(url.origin + url.pathname),
    headers: Object.fromEntries(ofApi.map(([name, value]) => [name, digestOfText(value.replace(ANY_UUID, ''))])),
  };
}

/** A named upstream's URL may be a secret, which a fork does not have. */
function baseUrlOf(call: ModelCall, upstream: DestinationOf | undefined): URL | undefined {
  const destination = upstream?.(call);
  return destination && 'base' in destination ? destination.base : undefined;
}

/** What differs, in words; undefined when nothing does. */
export function targetDifference(kept: Target, actual: Target): string | undefined {
  if (kept.address && actual.address && kept.address !== actual.address) return "the upstream's address";
  const names = Object.keys({ ...kept.headers, ...actual.headers });
  const name = names.find((it) => own(kept.headers, it) !== own(actual.headers, it));
  return name && `the header ${clip(name, 60)}`;
}
