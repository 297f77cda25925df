// Chooses where the replies of a trial's agent come from, and those of its judges.
import type { Suite } from '../../model/suite.js';
import { shellWord } from '../../text/format.js';
import { restoreResponse } from '../bodies.js';
import { type ModelCall, type ModelReply, type ReplySource, refusal } from '../http.js';
import type { RecordingOrProblem } from '../recordings.js';
import { Replayer, type ReplaySettings } from '../replayer.js';
import type { EndpointSettings, EndpointTrial } from '../trial.js';
import { divergedSource, recordingSource } from './recording.js';
import { scriptSource } from './script.js';
import { forward, upstreamSource } from './upstream.js';

const AS_ON_BASE = "Base's form of the case plays base's recording: recording again will not help. Accept the change.";

export function sourceFor(
  settings: EndpointSettings,
  trial: EndpointTrial,
  found: RecordingOrProblem | undefined,
  replay: ReplaySettings,
): ReplySource {
  if (trial.source === 'scripted') return scriptSource(trial.case.model_script ?? []);
  if (trial.source === 'replay' && found) {
    if ('recording' in found) return recordingSource(found.recording.calls, replay);
    return divergedSource(explain(found, replay.remedy));
  }
  if (!settings.upstream) return divergedSource('No call goes live under `mode: replay`.');
  return upstreamSource(settings.upstream, settings.suite.mode === 'replay-or-live');
}

/** A judge's mismatch fails that one check. Where going live is allowed, the judge goes live instead. */
export function judgeSourceFor(
  settings: EndpointSettings,
  found: RecordingOrProblem | undefined,
  replay: ReplaySettings,
): (call: ModelCall, url: URL) => Promise<ModelReply> {
  const recorded = found && 'recording' in found ? (found.recording.judge_calls ?? []) : [];
  const replayer = new Replayer(recorded, 'Judge request', replay);
  return async (call, url) => {
    const replayed = found && ('problem' in found ? explain(found, replay.remedy) : replayer.find(call));
    if (typeof replayed === 'object' && replayed.response) {
      return { ...restoreResponse(replayed.response, replay.trialId), recordedIndex: replayed.index };
    }
    if (settings.upstream) return forward(call, url);
    return refusal(typeof replayed === 'string' ? replayed : 'no call goes live under `mode: replay`.');
  };
}

function explain(found: Extract<RecordingOrProblem, { problem: string }>, remedy: string): string {
  return found.newer ? found.problem : `${found.problem}\n${remedy}`;
}

/** What the user can do about a divergence. */
export function remedyFor(suite: Suite, { case: { id, folders }, trial }: EndpointTrial): string {
  // A case from another checkout is base's form of it, and its recordings are base's too.
  if (folders.root !== suite.folders.root) return AS_ON_BASE;
  const config = /^goldgate\.(ya?ml|json)$/.test(suite.file) ? '' : ` -c ${shellWord(suite.file)}`;
  const trials = Math.max(trial, suite.trials) > 1 ? ` --trials ${Math.max(trial, suite.trials)}` : '';
  return `To record it again: goldgate record${config} --case ${shellWord(id)}${trials}`;
}
