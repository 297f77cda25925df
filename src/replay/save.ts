// Makes a trial's recording from its calls, and writes it.
import type { RecordedCall, Recording } from '../model/recording.js';
import type { Trace } from '../model/trace.js';
import { RECORDING_FORMAT } from '../model/version.js';
import { type GeneratedValues, patternOf, timesIn } from './generated/values.js';
import { pruneRecordings, readRecording, recordingPath, writeRecording } from './recordings.js';
import { type LiveIds, type Revision, revise } from './revise.js';
import { replaceInCall } from './streamed-text.js';
import type { EndpointSettings, EndpointTrial, TrialLogs } from './trial.js';

/** `turns` holds the trace of each turn, with its cost and latency as observed. */
export async function saveRecording(
  { suite, matcher }: EndpointSettings,
  current: EndpointTrial,
  { agent, simulator, judges, mask, since, slot }: TrialLogs,
  turns: Trace[],
): Promise<LiveIds> {
  const { case: kase, trial, trialId } = current;
  const scripted = current.source === 'scripted';
  const [simulated, judged] = [simulator.stored(), judges.stored()];
  // A scripted trial needs a recording only for the calls of its simulated user and its judges.
  if (scripted && simulated.length + judged.length === 0) {
    await pruneRecordings([recordingPath(kase, trial)]);
    return new Map();
  }
  const calls = scripted ? [] : agent.stored();
  const times = timesIn([...calls, ...simulated, ...judged], { from: since, to: Date.now() });
  const fresh: Recording = {
    format: RECORDING_FORMAT,
    config: suite.file,
    case: kase.id,
    trial,
    trial_id: agent.speltOut([trialId]) ? trialId : undefined,
    turns: scripted ? [] : turns.map(({ latency_ms, cost_usd }) => ({ latency_ms, cost_usd })),
    generated: times.length > 0 ? times : undefined,
    ...slot.recordedWith(mask),
    calls,
    simulator_calls: simulated.length > 0 ? simulated : undefined,
    judge_calls: judged.length > 0 ? judged : undefined,
  };
  const old = await readRecording(kase, trial);
  const { recording, liveIds }: Revision =
    'recording' in old
      ? revise(old.recording, fresh, { kase, matcher, since })
      : { recording: fresh, liveIds: new Map() };
  if (recording) await writeRecording(kase, recording);
  return liveIds;
}

/**
 * Writes what a verification has shown: an id is generated if it differed from the live trial's. One that an earlier
 * recording listed may have become fixed since. It then leaves the list, and the calls get its fixed value.
 */
export async function saveGenerated(
  { case: kase }: EndpointTrial,
  recording: Recording,
  generated: GeneratedValues,
  liveIds: LiveIds,
): Promise<void> {
  const liveId = (value: string): string => liveIds.get(value) ?? value;
  const fixed = generated.values.filter((id) => id.kind !== 'time' && generated.madeFor(id) === liveId(id.value));
  if (fixed.length === 0 && generated.values.length === (recording.generated?.length ?? 0)) return;
  const listed = generated.values.filter((id) => !fixed.includes(id));
  const withFixed = (calls: RecordedCall[]): RecordedCall[] =>
    fixed.length === 0 ? calls : calls.map((call) => replaceInCall(call, patternOf(fixed), liveId));
  await writeRecording(kase, {
    ...recording,
    generated: listed.length > 0 ? listed : undefined,
    calls: withFixed(recording.calls),
    simulator_calls: recording.simulator_calls && withFixed(recording.simulator_calls),
    judge_calls: recording.judge_calls && withFixed(recording.judge_calls),
  });
}
