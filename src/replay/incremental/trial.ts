// One of head's trials, replayed from the traffic of base's trial of the same case and number.
import type { Incremental } from '../../model/run.js';
import type { Traffic, TrafficCall } from '../../model/traffic.js';
import { GeneratedValues } from '../generated/values.js';
import { isService, type ModelCall, type ModelReply, type ReplySource, refusal } from '../http.js';
import type { ReplaySettings } from '../replayer.js';
import { forward } from '../sources/upstream.js';
import type { EndpointSettings } from '../trial.js';
import { type BaseCall, BaseReplayer, baseCallOf } from './base-replayer.js';
import { unpackTraffic } from './pack.js';
import { targetOf } from './target.js';

export interface IncrementalTrial {
  /** The agent's source, given the one that its live calls go to. */
  source(live: ReplySource): ReplySource;
  answerJudge(call: ModelCall, url: URL): Promise<ModelReply>;
  answerSimulator(call: ModelCall, url: URL): Promise<ModelReply>;
  /** Call it once a turn. It gives how long the replies that were replayed since the last time had taken on base. */
  takeSavedMs(): number;
  /** Why it could not go on live. */
  obstacle(): string | undefined;
  /** Undefined when the agent made no model call through the endpoint, and so may have made any number elsewhere. */
  outcome(): Incremental | undefined;
}

/** Undefined when the traffic cannot be read. `since` is from when the agent may have read its clock. */
export function openIncrementalTrial(
  traffic: Traffic,
  { namedSecrets, upstream }: EndpointSettings,
  settings: Omit<ReplaySettings, 'generated'>,
  since: number,
): IncrementalTrial | undefined {
  const kept = unpackTraffic(traffic.packed);
  if (!kept) return undefined;
  const calls = kept.calls.map((call) => baseCallOf(call, namedSecrets));
  const answered = (own: TrafficCall[] = []): BaseCall[] =>
    own
      .filter(({ cancelled_after_ms }) => cancelled_after_ms === undefined)
      .map(({ after_calls: _, ...call }) => baseCallOf(call, namedSecrets));
  const [userCalls, judgeCalls] = [answered(kept.simulator_calls), answered(kept.judge_calls)];
  const recorded = [...calls, ...userCalls, ...judgeCalls].map(({ request, response }) => ({ request, response }));
  const replay = { ...settings, generated: GeneratedValues.of(kept.generated ?? [], recorded, since) };
  const agent = new BaseReplayer(calls, kept.trial_id, replay);
  const user = new BaseReplayer(userCalls, kept.trial_id, replay);
  // Judges share no conversation, so each of their requests that matches is replayed, whatever came before it.
  const judges: BaseReplayer[] = [];
  let taken = 0;
  /** A live user's turn sends the agent live too, and is then the cause to report. */
  let userDifferedFirst = false;

  return {
    source: (live) => ({
      ...live,
      answer: (call) =>
        isService(call) ? live.answer(call) : agent.answer(call, targetOf(call, upstream), live.answer),
    }),
    answerJudge(call, url) {
      const used = new Set(judges.flatMap(({ served }) => served.map((it) => it.call)));
      const judge = new BaseReplayer(
        judgeCalls.filter((it) => !used.has(it)),
        kept.trial_id,
        replay,
      );
      judges.push(judge);
      return judge.answer(call, targetOf(call, upstream), () => forward(call, url));
    },
    async answerSimulator(call, url) {
      // A trial that cannot go on is thrown away, so no further turn is paid for.
      if (agent.obstacle) return refusal(`${agent.obstacle}.`);
      const reply = await user.answer(call, targetOf(call, upstream), () => forward(call, url));
      userDifferedFirst ||= user.difference !== undefined && agent.difference === undefined;
      return reply;
    },
    takeSavedMs() {
      const turn = agent.served.slice(taken).map(({ call }) => call);
      taken = agent.served.length;
      return timeOpen(turn.filter(({ cancelled_after_ms }) => cancelled_after_ms === undefined));
    },
    obstacle: () => agent.obstacle,
    outcome() {
      if (agent.served.length === 0 && agent.difference === undefined) return undefined;
      const judged = judges.some(({ difference }) => difference) ? 'what a judge is asked' : undefined;
      const replayed_calls = [agent, user, ...judges].reduce((count, { served }) => count + served.length, 0);
      const difference = userDifferedFirst ? 'what the simulated user is told' : (agent.difference ?? judged);
      return { replayed_calls, difference };
    },
  };
}

/** For how long at least one of these calls was open. Calls that ran side by side count once. */
function timeOpen(calls: BaseCall[]): number {
  let [total, until] = [0, 0];
  for (const { began_ms, ended_ms } of calls.toSorted((a, b) => a.began_ms - b.began_ms)) {
    total += Math.max(0, ended_ms - Math.max(began_ms, until));
    until = Math.max(until, ended_ms);
  }
  return total;
}
