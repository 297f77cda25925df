// Makes the traffic that a live trial keeps in its run. It has the model calls alone, since services really run each time.
import type { RecordedCall } from '../../model/recording.js';
import type { Traffic, TrafficCall, TrafficReply } from '../../model/traffic.js';
import { storeResponse } from '../bodies.js';
import type { CallLog } from '../call-log.js';
import type { LoggedCall } from '../call-result.js';
import { timesIn } from '../generated/values.js';
import { textsIn } from '../json-pool.js';
import { type Mask, NO_MASK } from '../mask.js';
import type { EndpointSettings, EndpointTrial, TrialLogs } from '../trial.js';
import { opaqueIdsIn } from './opaque-ids.js';
import { packTraffic } from './pack.js';
import { NAMELESS, type NamedSecrets, secretNamesIn } from './secrets.js';
import { targetOf } from './target.js';

/** `modelCalls` are those of the agent's calls that went to a model. */
export function keepTraffic(
  { namedSecrets, upstream }: EndpointSettings,
  current: EndpointTrial,
  { agent, simulator, judges, mask, since, slot }: TrialLogs,
  modelCalls: LoggedCall[],
): Traffic {
  const { keys } = slot.recordedWith(mask);
  const start = (simulator.calls[0] ?? modelCalls[0])?.madeAt ?? 0;
  const keep = (log: CallLog, replayable: Map<LoggedCall, RecordedCall>): TrafficCall[] =>
    Array.from(replayable, ([logged, { response: _, ...recorded }]) => ({
      ...recorded,
      target: targetOf(logged.call, upstream),
      reply: trafficReply(log, logged, mask, namedSecrets),
      began_ms: Math.max(0, Math.round(logged.madeAt - start)),
      ended_ms: Math.max(0, Math.round(logged.heardAt - start)),
    }));
  const [ofAgent, ofUser, ofJudges] = [agent.replayable(modelCalls), simulator.replayable(), judges.replayable()];
  const [calls, simulator_calls, judge_calls] = [keep(agent, ofAgent), keep(simulator, ofUser), keep(judges, ofJudges)];

  const replies = [...calls, ...simulator_calls, ...judge_calls].flatMap(({ reply }) => reply ?? []);
  const secrets = [...new Set(replies.flatMap(({ pieces }) => secretNamesIn(pieces)))];
  const speltOut = [agent, simulator, judges].some((log) => log.speltOut(mask.secrets));
  if (speltOut || replies.some((reply) => stillHoldsSecret(reply, mask)))
    return { keys, secrets: [NAMELESS], packed: '' };

  // Whether an id is generated depends on who used it first, so the calls stand in the order in which they were made.
  const inOrder = [...ofAgent, ...ofUser, ...ofJudges].sort(([a], [b]) => a.madeAt - b.madeAt);
  const recorded = inOrder.map(([, call]) => call);
  const generated = [
    ...timesIn(recorded, { from: since, to: Date.now() }),
    ...opaqueIdsIn(recorded, current.case.definition),
  ];
  const packed = packTraffic({ trial_id: current.trialId, generated, calls, simulator_calls, judge_calls });
  return { keys, ...(secrets.length > 0 && { secrets }), packed };
}

function trafficReply(log: CallLog, logged: LoggedCall, mask: Mask, secrets: NamedSecrets): TrafficReply | undefined {
  const bytes = log.bytesOf(logged);
  if (!bytes || !logged.reply) return undefined;
  const { status, content_type } = storeResponse(logged.reply, Buffer.alloc(0), NO_MASK);
  return { status, content_type, pieces: secrets.cutOut(bytes, mask.secrets) };
}

/** JSON can spell a text in many ways, as with `\/` for `/`, and only the usual ones are cut out. */
function stillHoldsSecret({ status, content_type = '', pieces }: TrafficReply, { secrets }: Mask): boolean {
  const bytes = Buffer.from(pieces.filter((_, index) => index % 2 === 0).join(' '), 'latin1');
  const read = storeResponse({ status, headers: { 'content-type': content_type }, body: bytes }, bytes, NO_MASK);
  return [...textsIn(read)].some((text) => secrets.some((secret) => text.includes(secret)));
}
