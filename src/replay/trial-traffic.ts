// The model calls of one trial: the agent's, its judges' and its simulated user's. Each is answered from the trial's
// source and logged. The log then gives the trial's trace, its divergence if it has one, and its recording.
import { UserError } from '../model/errors.js';
import { isOutageStatus, type Outage } from '../model/outage.js';
import type { Recording } from '../model/recording.js';
import { usesRecordings } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import type { Traffic } from '../model/traffic.js';
import { duration } from '../text/format.js';
import { maskText } from '../text/secrets.js';
import { traceOfCalls } from '../traces/from-traffic.js';
import { CallLog } from './call-log.js';
import type { LoggedCall } from './call-result.js';
import { GeneratedValues } from './generated/values.js';
import { type ModelCall, type ModelReply, refusal } from './http.js';
import { keepTraffic } from './incremental/keep.js';
import { type IncrementalTrial, openIncrementalTrial } from './incremental/trial.js';
import { rewriterOf } from './json-pool.js';
import { lateCalls } from './late-calls.js';
import { type LiveCalls, liveCallsIn } from './live-calls.js';
import { Mask } from './mask.js';
import { fetchThrough } from './own-fetch.js';
import { needsRecording, readRecording } from './recordings.js';
import type { FoundDifference, ReplaySettings } from './replayer.js';
import type { LiveIds } from './revise.js';
import { saveGenerated, saveRecording } from './save.js';
import { agentSourceFor, judgeSourceFor, remedyFor, simulatorSourceFor } from './sources/choose.js';
import { upstreamSource } from './sources/upstream.js';
import { exchangeToken, isTokenExchange } from './token-exchange.js';
import type { EndpointSettings, EndpointTrial, SeenBySlot, TrialLogs } from './trial.js';

export interface TrialTraffic {
  /** Under replay: the figures of each turn when it was recorded. */
  recordedTurns?: Recording['turns'];
  /** Under replay: the recording holds no model call, so any that the agent makes go round the endpoint. */
  unseen: boolean;
  /** Present when it is replayed from base's traffic. */
  incremental?: Pick<IncrementalTrial, 'takeSavedMs' | 'obstacle' | 'outcome'>;
  /** Answers one of the agent's calls. */
  answer(call: ModelCall): Promise<ModelReply>;
  /** The `fetch` for this trial's judges, so that their calls are recorded and replayed too. */
  judgeFetch: typeof fetch;
  /** The same for its simulated user. */
  simulatorFetch: typeof fetch;
  /** Call it once a turn. It builds a trace from the agent's calls since the last time, if there were any. */
  takeTrace(): Trace | undefined;
  /** Refuses any more calls from the agent. It gives the message of a divergence, even one that the agent swallowed. */
  finish(): string | undefined;
  /** The last outage among the agent's calls that no retry got past. Ask after `finish`. */
  outage(timedOut: boolean): Outage | undefined;
  /** The agent's calls that went to a model, and were not answered by Goldgate. */
  liveCalls(): LiveCalls;
  /** Whether any model call of the agent's arrived. */
  sawModelCall(): boolean;
  /** The credentials that the calls carried in headers and queries, to be masked wherever the trial shows them. */
  credentials(): readonly string[];
  /** Waits until it is known which calls the agent cancelled. Call it before `whyNotRecordable` and `save`. */
  awaitCancellations(): Promise<void>;
  /** Why the calls must not be saved, such as a stream that was cut; undefined when they can be. */
  whyNotRecordable(): string | undefined;
  /** Writes the recording, given the trace of each turn with its cost and latency as observed. */
  save(turns: Trace[]): Promise<LiveIds>;
  /** Its model calls, for a pull request's trial to be replayed from. Call `awaitCancellations` first. */
  keep(): Traffic;
  /** Ends a verification: adds the ids that proved to be generated to the recording, and gives what else differed. */
  verified(liveIds: LiveIds): Promise<FoundDifference[]>;
}

const LONG_SILENCE_MS = 10_000;
const AWAIT_CALLS = 'Have the agent wait for its model calls before it answers.';

export async function openTrialTraffic(
  settings: EndpointSettings,
  current: EndpointTrial,
  slot: SeenBySlot,
): Promise<TrialTraffic> {
  const { suite, matcher } = settings;
  const { case: kase, trial, trialId, source: kind, since = Date.now(), verifying } = current;
  // A script does not stand in for judges or a simulated user, so where there are recordings their calls come from one.
  const othersReplay =
    kind === 'scripted' && needsRecording(kase) && (!settings.upstream || usesRecordings(suite.mode));
  const found = kind === 'replay' || othersReplay ? await readRecording(kase, trial) : undefined;
  const recording = found && 'recording' in found ? found.recording : undefined;
  const mask = new Mask(settings.secrets, recording?.trial_id ? [trialId, recording.trial_id] : [trialId]);
  const { generated: listed = [], calls = [], simulator_calls = [], judge_calls = [] } = recording ?? {};
  const generated = GeneratedValues.of(listed, [...calls, ...simulator_calls, ...judge_calls], since);
  const differences = verifying ? [] : undefined;
  const replay: ReplaySettings = { matcher, mask, trialId, generated, differences, remedy: remedyFor(suite, current) };
  const unseen = kind === 'replay' && recording !== undefined && !calls.some(({ request }) => request.provider);
  const incremental = current.base && openIncrementalTrial(current.base, settings, replay, since);
  const agentSource = agentSourceFor(settings, current, found, replay);
  const source = incremental && kind === 'live' ? incremental.source(agentSource) : agentSource;
  const answerJudge = incremental?.answerJudge ?? judgeSourceFor(settings, found, replay).answer;
  const userSource = simulatorSourceFor(settings, current, found, replay);
  const answerSimulator = incremental?.answerSimulator ?? userSource.answer;
  const agent = new CallLog('Request', mask);
  const judges = new CallLog('Judge request', mask);
  const simulator = new CallLog('Simulator request', mask);
  const logs: TrialLogs = { agent, simulator, judges, mask, since, slot };
  /** How many of the agent's calls belong to turns whose trace was taken. */
  let taken = 0;
  let finished = false;
  let calledAfterEnd = false;

  /** This trial's own model calls, from this place in the log on. */
  function modelCalls(from: number): LoggedCall[] {
    const late = lateCalls(agent.calls, current, slot.earlier);
    return agent.calls.slice(from).filter((logged) => logged.call.provider && !late.has(logged));
  }

  function lateCallMessage(): string | undefined {
    const [late] = lateCalls(agent.calls, current, slot.earlier);
    if (!late) return undefined;
    const [logged, id] = late;
    return `${agent.nameOf(logged)} belongs to an earlier trial, of case ${JSON.stringify(id)}. ${AWAIT_CALLS}`;
  }

  async function answerTokenExchange(call: ModelCall): Promise<ModelReply> {
    const upstream = settings.upstream && upstreamSource(settings.upstream);
    const reply = await exchangeToken(call, { upstream, live: kind === 'live' && !incremental, mask });
    // An outage is logged, so that it voids the trial. Such a call is never recorded.
    return isOutageStatus(reply.status) && !finished ? agent.pass(call, async () => reply) : reply;
  }

  function whyNotRecordable(): string | undefined {
    if (calledAfterEnd) return `A model call arrived after the trial had ended. ${AWAIT_CALLS}`;
    const others = [...simulator.failures(), ...judges.failures()];
    const failure = agent.unrecordable() ?? others.find(({ recordable }) => !recordable);
    if (failure) return lateCallMessage() ?? failure.message;
    if (agent.speltOut(mask.secrets)) {
      return 'A streamed reply spells out a secret over several events, so it cannot be masked.';
    }
    return lateCallMessage();
  }

  return {
    recordedTurns: kind === 'replay' ? recording?.turns : undefined,
    unseen,
    incremental,
    judgeFetch: fetchThrough((call) => judges.pass(call, () => answerJudge(call, call.url))),
    simulatorFetch: fetchThrough((call) => simulator.pass(call, () => answerSimulator(call, call.url))),
    sawModelCall: () => agent.calls.some(({ call }) => call.provider),
    liveCalls: () => liveCallsIn(agent, kind === 'live'),
    credentials: () => mask.credentials,
    awaitCancellations: () => agent.awaitCancellations(),
    whyNotRecordable,

    async answer(call) {
      if (isTokenExchange(call)) return answerTokenExchange(call);
      if (!finished) return agent.pass(call, source.answer);
      calledAfterEnd = true;
      return refusal(`this call arrived after its trial had ended. ${AWAIT_CALLS}`);
    },

    outage(timedOut) {
      const key = suite.mode === 'incremental' ? source.missingKey?.() : undefined;
      if (key) return { source: 'model', keyless: true, detail: `The trial has to go live, and ${key} is not set.` };
      const failures = agent.failures(modelCalls(0));
      const failure = failures.findLast(({ outage }) => outage);
      if (failure) return { source: 'model', ...failure.outage, detail: failure.message };
      // An agent may cancel a call on purpose, or use up its time by itself. So only a long silence is the model's fault.
      const leastMs = Math.min(suite.timeout_ms / 2, timedOut ? Number.POSITIVE_INFINITY : LONG_SILENCE_MS);
      const { unansweredMs } = failures.findLast(({ unansweredMs = 0 }) => unansweredMs >= leastMs) ?? {};
      if (unansweredMs === undefined) return undefined;
      const detail = `It sent nothing for ${duration(unansweredMs)}. If it needs longer, raise timeout_ms or the client's own limit.`;
      return { source: 'model', unansweredMs, detail };
    },

    takeTrace() {
      const turn = modelCalls(taken);
      const masked = rewriterOf((text) => maskText(text, mask.credentials));
      taken = agent.calls.length;
      const errors = agent
        .failures(turn)
        .flatMap(({ unansweredMs, message }) => (unansweredMs === undefined ? [message] : []));
      const understood = turn
        .toSorted((a, b) => recordedIndexOf(a) - recordedIndexOf(b))
        .flatMap((logged) => agent.result(logged).understood ?? [])
        .map((it) => ({ ...it, request: masked(it.request), response: masked(it.response) }));
      if (understood.length === 0) return errors.length === 0 ? undefined : { model_errors: errors };
      const trace = traceOfCalls(understood);
      return errors.length === 0 ? trace : { ...trace, model_errors: [...(trace.model_errors ?? []), ...errors] };
    },

    finish() {
      finished = true;
      // Reading a call's result fixes it, so a reply that is still under way stays unfinished.
      for (const logged of agent.calls) agent.result(logged);
      // A mismatch of the agent leads to one of the simulator, and the reverse. The simulator's ends the trial, so if the
      // agent was refused, that came first.
      const wasRefused = agent.calls.some(({ reply }) => reply?.refused);
      const [ofAgent, ofUser] = [source.divergence(), userSource.mismatch()];
      const divergence = wasRefused ? (ofAgent ?? ofUser) : (ofUser ?? ofAgent);
      return kind === 'scripted' || divergence ? (lateCallMessage() ?? divergence) : undefined;
    },

    async save(turns) {
      const reason = whyNotRecordable();
      if (reason) throw new UserError(`Case ${JSON.stringify(kase.id)} cannot be recorded: ${reason}`);
      return saveRecording(settings, current, logs, turns);
    },

    keep: () => keepTraffic(settings, current, logs, kind === 'live' ? modelCalls(0) : []),

    async verified(liveIds) {
      if (recording) await saveGenerated(current, recording, generated, liveIds);
      return replay.differences ?? [];
    },
  };
}

/** Replayed calls stand in their recorded order, and before any that went live. */
function recordedIndexOf({ reply }: LoggedCall): number {
  return reply?.recordedIndex ?? Number.MAX_SAFE_INTEGER;
}
