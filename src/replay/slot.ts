// One slot of the endpoint. It runs one trial at a time, so a call to its addresses belongs to the trial that is running.
// Most calls go to that trial's traffic. This file sorts out those that do not: a service's outside a recorded trial, the
// upkeep of an MCP connection, and WebSockets.
import { randomBytes } from 'node:crypto';
import { outlivesTrial } from '../model/suite.js';
import { type CallHandler, isService, type ModelCall, type ModelReply, refusal } from './http.js';
import type { Keys } from './keys.js';
import {
  McpConnections,
  type OpeningCalls,
  type RecordedConnections,
  type ServiceWays,
  storeOpeningCalls,
} from './mcp/connection.js';
import { readRecording } from './recordings.js';
import type { Receiver } from './server.js';
import { Cookies } from './services/cookies.js';
import { markAddresses, restoreLinks, type ServiceAddress } from './services/links.js';
import { upstreamSource } from './sources/upstream.js';
import type { EndpointSettings, EndpointTrial } from './trial.js';
import { openTrialTraffic, type TrialTraffic } from './trial-traffic.js';
import type { Tunnel } from './websocket.js';

/** How many of a slot's earlier trials a late call is traced back to. */
const TRIALS_REMEMBERED = 4;

const NO_WEBSOCKET =
  'The agent opened a WebSocket, which cannot be recorded or replayed. Have it use HTTP, or run it live.';

/** What all the slots of one endpoint share. */
export interface SlotSettings extends EndpointSettings {
  keys: Keys;
  connections: RecordedConnections;
}

/** A trial, and what its slot has seen of it beside the calls in its traffic. */
interface SlotTrial {
  trial: EndpointTrial;
  traffic: TrialTraffic;
  finished: boolean;
  keys: Set<string>;
  /** Why one of those other calls was refused, which makes the trial diverge. */
  refused?: string;
  usedWebSocket?: boolean;
}

export class EndpointSlot {
  /** Any process on this machine can reach the port, so each address begins with a token that cannot be guessed. */
  readonly token = randomBytes(16).toString('hex');
  services: readonly ServiceAddress[] = [];
  private earlier: EndpointTrial[] = [];
  private latest: SlotTrial | undefined;
  private readonly mcp = new McpConnections();
  private readonly cookies = new Cookies();

  constructor(private readonly settings: SlotSettings) {}

  async begin(trial: EndpointTrial): Promise<TrialTraffic> {
    const { suite, keys, connections } = this.settings;
    const sameProcess = outlivesTrial(suite.agent);
    const note = sameProcess && trial.source === 'replay' ? connections.disagreement : undefined;
    const inner = await openTrialTraffic(this.settings, trial, {
      earlier: this.earlier,
      recordedWith: (mask) => ({
        keys: keys.toRecord(running.keys),
        connection_calls: opening.size > 0 ? storeOpeningCalls(opening, mask) : undefined,
      }),
    });
    if (sameProcess) this.earlier = [...this.earlier, trial].slice(-TRIALS_REMEMBERED);
    // A trial may be saved after the next has begun, so each keeps a list of its own.
    const opening: OpeningCalls = new Map(sameProcess ? this.mcp.opening : []);
    this.mcp.opening = opening;
    const traffic: TrialTraffic = {
      ...inner,
      finish() {
        running.finished = true;
        const divergence = inner.finish();
        return running.refused ?? (divergence && note ? `${divergence}\n${note}` : divergence);
      },
      takeTrace() {
        const trace = inner.takeTrace();
        return running.refused ? { ...trace, model_errors: [...(trace?.model_errors ?? []), running.refused] } : trace;
      },
      whyNotRecordable: () => (running.usedWebSocket ? NO_WEBSOCKET : inner.whyNotRecordable()),
      // What goes through a WebSocket is live, and is not seen.
      incremental: inner.incremental && {
        ...inner.incremental,
        outcome() {
          const outcome = inner.incremental?.outcome();
          return outcome && running.usedWebSocket
            ? { ...outcome, difference: outcome.difference ?? 'a WebSocket' }
            : outcome;
        },
      },
    };
    const running: SlotTrial = { trial, traffic, finished: false, keys: new Set() };
    this.latest = running;
    return traffic;
  }

  /** Takes a request that begins now, for the trial that is running now. */
  receiver(place: Receiver['place']): Receiver {
    const { latest } = this;
    return { place, answer: (call) => this.answer(call, latest), connect: (call) => this.connect(call, latest) };
  }

  private async answer(sent: ModelCall, latest: SlotTrial | undefined): Promise<ModelReply> {
    const call = markAddresses(this.cookies.filter(sent), this.services);
    if (latest?.trial.source === 'live') for (const key of this.settings.keys.sentWith(call)) latest.keys.add(key);
    if (!isService(call)) {
      const answer = this.outsideTrial(latest) ?? latest?.traffic.answer;
      if (!answer) return refusal('no trial is running. Make model calls only while a case is being answered.');
      return this.cookies.fit(await answer(call), call);
    }
    const reply = await this.mcp.answer(call, this.waysFor(latest?.finished ? undefined : latest));
    return restoreLinks(this.cookies.fit(reply, call), this.services);
  }

  /** An agent that works live must work under `mode: incremental`, even if it calls its model as its server starts. */
  private outsideTrial(latest: SlotTrial | undefined): CallHandler | undefined {
    const { suite, upstream } = this.settings;
    const isOutside = !latest || (latest.finished && latest.trial.source === 'live');
    return isOutside && suite.mode === 'incremental' && upstream ? upstreamSource(upstream).answer : undefined;
  }

  /** A service's calls are recorded with a trial's model calls. Where there are none to record, they are only passed on. */
  private waysFor(running: SlotTrial | undefined): ServiceWays {
    const { upstream, connections } = this.settings;
    const source = running?.trial.source;
    const live = upstream && source !== 'replay' ? upstreamSource(upstream).answer : undefined;
    const offline: CallHandler = async ({ upstream: name }) =>
      refuse(
        running,
        running
          ? `A case with a model_script has no recording of its calls to ${name}, and no call goes live under \`mode: replay\`. Remove the script and record the case, or use --mode replay-or-live.`
          : `no trial is running, so this call to ${name} has no recording. Call it only while a case is being answered.`,
      );
    return {
      inTrial: running && source !== 'scripted' ? running.traffic.answer : (live ?? offline),
      live,
      async recorded() {
        if (!running || source !== 'replay') return source === 'live' ? [] : connections.calls;
        const found = await readRecording(running.trial.case, running.trial.trial);
        return [...(('recording' in found && found.recording.connection_calls) || []), ...connections.calls];
      },
      missing: (subject) => refuse(running, `The call of ${subject} is in no recording. Run goldgate record again.`),
    };
  }

  private connect(call: ModelCall, latest: SlotTrial | undefined): Tunnel | ModelReply {
    const running = latest?.finished ? undefined : latest;
    const source = running?.trial.source ?? 'live';
    const { upstream } = this.settings;
    if (!upstream || source === 'replay' || (source === 'scripted' && !isService(call)))
      return refuse(running, NO_WEBSOCKET);
    if (running && source === 'live') running.usedWebSocket = true;
    const destination = upstream(call);
    return 'problem' in destination
      ? refusal(destination.problem)
      : { call: this.cookies.filter(call), url: destination.url };
  }
}

function refuse(running: SlotTrial | undefined, message: string): ModelReply {
  if (running) running.refused ??= message;
  return refusal(message);
}
