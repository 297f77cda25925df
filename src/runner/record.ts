// Under `goldgate record`, saves the model calls of each case that is fit to be replayed.
import type { Gate } from '../model/gate.js';
import { digestOf } from '../model/json.js';
import type { KeptRecording, KeptTrials } from '../model/resume.js';
import type { Trial } from '../model/run.js';
import type { Case } from '../model/suite.js';
import { needsRecording, readRecording } from '../replay/recordings.js';
import type { LiveIds } from '../replay/revise.js';
import { casePassed } from '../results/summary.js';
import { AFTER_OUTAGE, describeOutages, hasVoid } from '../results/void.js';
import { firstLine } from '../text/format.js';
import type { RunContext } from './context.js';
import { maskerFor } from './mask.js';
import type { FinishedTrial, OnFinished, TrialRequest } from './trial.js';

/** What became of the cases that were to be recorded. */
export interface RecordedCases {
  /** By the id of each case that was saved, its trials by their numbers. */
  saved: Map<string, Map<number, SavedTrial>>;
  /** The ids of the cases, saved or not, that the agent answered without a model call that reached the endpoint. */
  unseen: Set<string>;
}

interface SavedTrial {
  live: Trial;
  liveIds: LiveIds;
}

interface Recorder extends RecordedCases {
  add: OnFinished;
  /** The trials of the cases that an unfinished `record` was done with. */
  resume(requests: TrialRequest[]): Promise<Map<TrialRequest, Trial>>;
}

interface RecordedTrial {
  trial: Trial;
  recording: KeptRecording;
}

/**
 * Saves all of a case's trials or none. A run can be interrupted, so it saves as soon as the case's last trial ends.
 * Until then their model calls are only in memory, so that is also when they are kept for `--resume`.
 */
export function openRecorder(context: RunContext, includeFailing: boolean, keptTrials?: KeptTrials): Recorder {
  const { suite, environment, warn } = context;
  const mask = maskerFor(environment, suite);
  const waiting = new Map<Case, FinishedTrial[]>();
  const saved: RecordedCases['saved'] = new Map();
  const unseen = new Set<string>();

  const add: OnFinished = async (request, finished) => {
    const { case: kase } = request;
    if (!needsRecording(kase)) return keptTrials?.keep(suite, request, finished.trial);
    await finished.captured?.traffic.awaitCancellations();
    const trials = [...(waiting.get(kase) ?? []), finished];
    waiting.set(kase, trials);
    if (trials.length < suite.trials) return;
    waiting.delete(kase);
    const recorded = await save(kase, trials);
    conclude(kase, recorded);
    // A case that met an outage has to be recorded again as a whole.
    const voided = recorded.find(({ trial }) => hasVoid(trial));
    for (const { trial, recording } of voided ? [voided] : recorded) {
      keptTrials?.keep(suite, { case: kase, trial: trial.trial }, trial, recording);
    }
  };

  async function save(kase: Case, trials: FinishedTrial[]): Promise<RecordedTrial[]> {
    const reason = whyNotSave(trials, suite.gate, includeFailing);
    const not_saved = reason && mask.message(reason);
    const recorded: RecordedTrial[] = [];
    for (const finished of trials) {
      const { trial, captured } = finished;
      const liveIds = not_saved === undefined ? await captured?.traffic.save(captured.turns) : undefined;
      const digest = liveIds && (await digestOfRecording(kase, trial));
      const live_ids = Object.fromEntries(liveIds ?? []);
      recorded.push({ trial, recording: { not_saved, unseen: answeredUnseen(finished), digest, live_ids } });
    }
    return recorded;
  }

  function conclude({ id, model_script }: Case, recorded: RecordedTrial[]): void {
    if (!model_script && recorded.every(({ recording }) => recording.unseen)) unseen.add(id);
    const reason = recorded[0]?.recording.not_saved;
    if (reason === undefined) saved.set(id, new Map(recorded.map((each) => [each.trial.trial, savedTrialOf(each)])));
    else warn(`"${id}" was not recorded: ${reason}`);
  }

  async function resume(requests: TrialRequest[]): Promise<Map<TrialRequest, Trial>> {
    const resumed = new Map<TrialRequest, Trial>();
    const found = new Map<Case, (RecordedTrial & { request: TrialRequest })[]>();
    for (const request of requests) {
      const { case: kase } = request;
      const { trial, recording } = keptTrials?.take(suite, request) ?? {};
      if (!trial) continue;
      if (!recording) resumed.set(request, trial);
      // The recording may have been deleted since, or put back as it was.
      else if (recording.not_saved !== undefined || recording.digest === (await digestOfRecording(kase, trial))) {
        found.set(kase, [...(found.get(kase) ?? []), { request, trial, recording }]);
      }
    }
    for (const [kase, recorded] of found) {
      if (recorded.length < suite.trials) continue;
      conclude(kase, recorded);
      for (const { request, trial } of recorded) resumed.set(request, trial);
    }
    return resumed;
  }

  return { add, resume, saved, unseen };
}

function savedTrialOf({ trial, recording }: RecordedTrial): SavedTrial {
  return { live: trial, liveIds: new Map(Object.entries(recording.live_ids)) };
}

/** Verifying adds the generated ids to a recording, which is still the same one. */
async function digestOfRecording(kase: Case, { trial }: Trial): Promise<string | undefined> {
  const read = await readRecording(kase, trial);
  return 'recording' in read ? digestOf({ ...read.recording, generated: undefined }) : undefined;
}

function answeredUnseen({ trial, captured }: FinishedTrial): boolean {
  return !trial.fault && !captured?.traffic.sawModelCall();
}

function whyNotSave(finished: FinishedTrial[], gate: Gate, includeFailing: boolean): string | undefined {
  const [badTraffic] = finished.flatMap(({ captured }) => captured?.traffic.whyNotRecordable() ?? []);
  if (badTraffic !== undefined) return badTraffic;
  const voided = finished.map(({ trial }) => trial).filter(hasVoid);
  if (voided.length > 0) return `${describeOutages(voided)}. ${AFTER_OUTAGE}`;
  const neverAsked = finished.find(({ captured }) => !captured);
  if (neverAsked) return firstLine(neverAsked.trial.fault?.message);
  const trials = finished.map(({ trial }) => trial);
  if (includeFailing || casePassed(trials, gate)) return undefined;
  const check = trials.flatMap(({ checks }) => checks).find(({ status }) => status === 'fail' || status === 'error');
  const detail = check ? ` (${check.criterion}: ${firstLine(check.message)})` : '';
  return `it did not pass${detail}. To save it all the same, add --include-failing.`;
}
