// Chooses where the replies of a trial's agent come from, and those of its judges and its simulated user.
import type { Suite } from '../../model/suite.js';
import { shellWord } from '../../text/format.js';
import { restoreResponse } from '../bodies.js';
import { type ModelCall, type ModelReply, type ReplySource, type RequestNoun, refusal } from '../http.js';
import type { RecordingOrProblem } from '../recordings.js';
import { Replayer, type ReplaySettings } from '../replayer.js';
import type { EndpointSettings, EndpointTrial } from '../trial.js';
import { divergedSource, recordingSource } from './recording.js';
import { scriptSource } from './script.js';
import { forward, upstreamSource } from './upstream.js';

const AS_ON_BASE = "Base's form of the case plays base's recording: recording again will not help. Accept the change.";

export function agentSourceFor(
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

/** Answers the calls of Goldgate's own models, which go to the URL that each call names. */
interface OwnSource {
  answer(call: ModelCall, url: URL): Promise<ModelReply>;
  /** Why the first call that was refused could not be replayed. */
  mismatch(): string | undefined;
}

/** A judge's mismatch fails that one check. Where going live is allowed, the judge goes live instead. */
export function judgeSourceFor(
  { upstream }: EndpointSettings,
  found: RecordingOrProblem | undefined,
  replay: ReplaySettings,
): OwnSource {
  return ownSource('Judge request', 'judge_calls', found, replay, upstream !== undefined);
}

/** The agent's recorded replies follow from the user's recorded turns. So beside them, the simulator never goes live. */
export function simulatorSourceFor(
  { upstream }: EndpointSettings,
  { source }: EndpointTrial,
  found: RecordingOrProblem | undefined,
  replay: ReplaySettings,
): OwnSource {
  return ownSource(
    'Simulator request',
    'simulator_calls',
    found,
    replay,
    upstream !== undefined && source !== 'replay',
  );
}

function ownSource(
  noun: RequestNoun,
  list: 'judge_calls' | 'simulator_calls',
  found: RecordingOrProblem | undefined,
  replay: ReplaySettings,
  mayGoLive: boolean,
): OwnSource {
  const replayer = new Replayer(found && 'recording' in found ? (found.recording[list] ?? []) : [], noun, replay);
  let mismatch: string | undefined;
  return {
    mismatch: () => mismatch,
    async answer(call, url) {
      const replayed = found && ('problem' in found ? explain(found, replay.remedy) : replayer.find(call));
      if (typeof replayed === 'object' && replayed.response) {
        return { ...restoreResponse(replayed.response, replay.trialId), recordedIndex: replayed.index };
      }
      if (mayGoLive) return forward(call, url);
      const message = typeof replayed === 'string' ? replayed : 'no call goes live under `mode: replay`.';
      mismatch ??= message;
      return refusal(message);
    },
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
