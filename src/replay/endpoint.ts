// The endpoint, Goldgate's server on loopback. An agent's SDKs are pointed at it, so that Goldgate sees each model call. It answers from
// upstream, a recording or a script (sources/) or from base's traffic (incremental/), and keeps each trial's calls.
import type { Environment } from '../model/context.js';
import type { Recording } from '../model/recording.js';
import { namedUpstreams, type Suite, usesRecordings } from '../model/suite.js';
import { envFilesOf } from '../suite/env-files.js';
import { secretsIn } from '../text/find-secrets.js';
import { baseUrlOfNamed, destinationsOf, type Environments } from './destinations.js';
import type { BaseTraffic } from './incremental/base-traffic.js';
import { NamedSecrets } from './incremental/secrets.js';
import { Keys } from './keys.js';
import { matcherFor } from './match/match.js';
import { RecordedConnections } from './mcp/connection.js';
import { PLACEHOLDER_KEY } from './providers/provider.js';
import { readRecording } from './recordings.js';
import { placeOf, type Route, routesOf, variablesFor } from './routes.js';
import { type LoopbackServer, openServer } from './server.js';
import { EndpointSlot, type SlotSettings } from './slot.js';
import type { EndpointTrial } from './trial.js';
import type { TrialTraffic } from './trial-traffic.js';

/** Each slot has an address of its own and runs one trial at a time, so a call's address tells its trial. */
export interface ModelEndpoint {
  /** The variables for a process that runs this slot's trials, and no other slot's. */
  environment(slot: number): Record<string, string>;
  /** From now on, the slot's calls are this trial's. With a missing or corrupt recording, it has diverged already. */
  beginTrial(trial: EndpointTrial): Promise<TrialTraffic>;
  close(): Promise<void>;
}

interface EndpointOptions {
  environment: Environment;
  /** No call may reach a model. */
  offline: boolean;
  /** The command is `goldgate record`. Nothing else takes a suite in `replay` mode online. */
  recording: boolean;
  /** Under `mode: incremental`: what the trials may be replayed from. */
  base?: BaseTraffic;
}

/** How many slots may get a port for each service. The ports are opened before any slot is known to be needed. */
const MOST_OWN_PORTS = 64;

export async function openEndpoint(suite: Suite, options: EndpointOptions): Promise<ModelEndpoint> {
  const { environment, offline, base, recording } = options;
  const environments: Environments = [environment, ...envFilesOf(suite)];
  const recorded = await recordedAcross(offline || (usesRecordings(suite.mode) && !recording) ? suite.cases : []);
  const hadKeys = base?.all.map((kept) => kept.keys) ?? recorded.keys;
  const keys = new Keys({ suite, environments, offline, recording, recorded: hadKeys });
  const settings: SlotSettings = {
    suite,
    upstream: offline ? undefined : destinationsOf(suite.upstream, environments),
    secrets: [...secretsIn(...environments), PLACEHOLDER_KEY],
    namedSecrets: new NamedSecrets(environments),
    matcher: matcherFor(suite.volatile),
    keys,
    connections: recorded.connections,
  };
  const routes = routesOf(suite.upstream, environment);
  const services = namedUpstreams(suite.upstream).flatMap(([name, named]) => {
    const url = baseUrlOfNamed(name, named, environments);
    return named.api ? [] : [{ name, base: url instanceof URL ? url : undefined }];
  });
  const byNumber = new Map<number, EndpointSlot>();
  const byToken = new Map<string, EndpointSlot>();

  const shared = await openServer((path) => {
    const [, token = '', name, rest = ''] = /^\/([^/]+)\/([^/?]+)(.*)$/.exec(path) ?? [];
    const route = routes.find((known) => known.name === name);
    return route && byToken.get(token)?.receiver(placeOf(route, rest));
  });
  // With a base URL that is only a host, an agent may write `new URL('/orders', base)`, which drops an address's path and
  // its token. So such a service gets a port for each slot. Its URL holds no secret for a token to guard.
  const ownPorts = new Map<string, LoopbackServer>();
  for (const route of routes) {
    if (!services.some(({ name, base }) => name === route.name && (!base || base.href === `${base.origin}/`))) continue;
    for (let slot = 0; slot < Math.min(suite.concurrency, MOST_OWN_PORTS); slot++) {
      ownPorts.set(`${slot}/${route.name}`, await openServer((path) => slotAt(slot).receiver(placeOf(route, path))));
    }
  }

  function addressOf(slot: number, { name }: Pick<Route, 'name'>): string {
    return ownPorts.get(`${slot}/${name}`)?.origin ?? `${shared.origin}/${slotAt(slot).token}/${name}`;
  }

  function slotAt(number: number): EndpointSlot {
    const known = byNumber.get(number);
    if (known) return known;
    const slot = new EndpointSlot(settings);
    byNumber.set(number, slot);
    byToken.set(slot.token, slot);
    slot.services = services.map((service) => ({ ...service, address: addressOf(number, service) }));
    return slot;
  }

  return {
    environment: (slot) => ({
      ...keys.variables,
      ...variablesFor(routes, (route) => addressOf(slot, route), environment),
    }),
    beginTrial: (trial) => slotAt(trial.slot).begin(trial),
    async close() {
      await Promise.all([shared, ...ownPorts.values()].map((server) => server.close()));
    },
  };
}

/** A process gets its keys, and may connect, before its trials are known. So those come from all the cases' recordings. */
async function recordedAcross(
  cases: Suite['cases'],
): Promise<{ keys: Recording['keys'][]; connections: RecordedConnections }> {
  const keys: Recording['keys'][] = [];
  const connections = new RecordedConnections();
  for (const kase of cases) {
    const found = await readRecording(kase, 1);
    if ('problem' in found) continue;
    keys.push(found.recording.keys);
    for (const call of found.recording.connection_calls ?? []) connections.add(call);
  }
  return { keys, connections };
}
