// Turns cases into results. A trial passes through these files in this order:
//
//   incremental.ts   gives it base's traffic, under `mode: incremental`
//   schedule.ts      decides when it runs, in which slot, and whether it has to run again (pace.ts, outage.ts)
//   trial.ts         runs it once: hooks.ts, the agent (conversation.ts, turns.ts) and the checks (evaluate.ts)
//   redact.ts        masks the secrets in its result
//   record.ts        saves its model calls, under `goldgate record`, which then has verify.ts replay them
//   assemble.ts      gathers the trials into cases, and the cases into a run
//
// The trials of a `traces` agent were run elsewhere, so imported.ts takes the place of schedule.ts and trial.ts.
// A `harness` agent runs and checks its own tests, so it has a runner of its own, in harness/runner.ts.

import { setMaxListeners } from 'node:events';
import { openAgentLogs } from '../agents/logs.js';
import { openHarnessRunner } from '../harness/runner.js';
import type { Context } from '../model/context.js';
import type { CaseRun, Run, Trial } from '../model/run.js';
import { NOTHING_SPENT } from '../model/spent.js';
import { type AgentSettings, type Case, type HarnessSettings, type Suite, usesRecordings } from '../model/suite.js';
import type { BaseTraffic } from '../replay/incremental/base-traffic.js';
import { recordingsDigest } from '../replay/recordings.js';
import { asText } from '../traces/fields.js';
import { caseRunOf } from './assemble.js';
import { openRunContext } from './context.js';
import { type ImportedTrials, importTrials } from './imported.js';
import { IncrementalRun } from './incremental.js';
import { maskerFor } from './mask.js';
import { recheckTrial } from './recheck.js';
import { openRecorder, type RecordedCases } from './record.js';
import { scheduleTrials } from './schedule.js';
import { fillSlots } from './slots.js';
import type { FinishedTrial, OnFinished, TrialRequest } from './trial.js';

/**
 * What is paid is added to `budget`, and once that is spent no more trials start, as after an abort. `keptTrials` gets each
 * finished trial, and one that it has from an earlier command is not run again.
 */
export interface RunnerOptions extends Omit<Context, 'cwd' | 'latencies'> {
  /** With this, `runPlanned` runs live and saves recordings. */
  record?: { includeFailing: boolean };
  /** With this, `runPlanned` verifies recordings that have just been saved, and hands it each trial. */
  verify?: OnFinished;
  /** The ids that must go live under replay-or-live. */
  live?: ReadonlySet<string>;
  /** Under `mode: incremental`: what the planned trials are replayed from. */
  base?: BaseTraffic;
}

/**
 * Runs one suite's agent. The cases may come from another suite, as base's do: each brings its own checks and
 * recordings. A call waits until the one before it has ended.
 */
export interface Runner {
  /** Runs the planned trials. After an abort it gives those that finished, and no case that has none. */
  runPlanned(cases: Case[], label: string): Promise<CaseRun[]>;
  /** Runs these trials, and gives them in the same order. A trial is undefined only after an abort, or past the budget. */
  runTrials(requests: TrialRequest[], label: string): Promise<(Trial | undefined)[]>;
  /** Evaluates the checks of another definition of the case on the traces that it has already. */
  recheck(kase: Case, result: CaseRun): Promise<CaseRun>;
  /** Which run's traffic its planned trials are replayed from, or why they could not be. */
  replay(): Pick<Run, 'replayed_from' | 'why_live'>;
  /** From now on, no trial is replayed from base's traffic. */
  goLive(why: string): void;
  /** It is empty unless the runner records. */
  recorded: RecordedCases;
  /** Ends every process. More trials may follow: they start what they need again. */
  close(): Promise<void>;
}

interface CaseResult {
  kase: Case;
  result: CaseRun;
}

const RECORDINGS_READ_AT_ONCE = 8;

export function openRunner(suite: Suite, options: RunnerOptions): Runner {
  const { agent } = suite;
  if (agent.kind === 'harness') return openHarnessRunner(suite, agent, options);
  return openCaseRunner(suite, agent, options);
}

function openCaseRunner(suite: Suite, agent: Exclude<AgentSettings, HarnessSettings>, options: RunnerOptions): Runner {
  const { environment, progress, budget, keptTrials, record, verify, live, base, showTrial } = options;
  const { gate } = suite;
  // Every running trial listens to the signal, and Node warns past ten listeners, so we lift that limit on a copy.
  const signal = AbortSignal.any([options.signal]);
  setMaxListeners(0, signal);
  const mask = maskerFor(environment, suite);
  const warn = (message: string): void => progress.warn(mask.message(message));
  const note = (message: string): void => progress.note(message);
  const purpose = { recording: record !== undefined, verifying: verify !== undefined };
  const logs = showTrial && openAgentLogs();
  const context = openRunContext({ suite, environment, signal, budget, logs, note, warn, live, base, ...purpose });
  const incremental = base && new IncrementalRun(base, context, keptTrials);
  const recorder = record && openRecorder(context, record.includeFailing, keptTrials);
  let ownCases: Map<string, Case> | undefined;
  let imported: Promise<ImportedTrials> | undefined;

  async function runPlanned(cases: Case[], label: string): Promise<CaseRun[]> {
    const traces = agent.kind === 'traces' ? await importedTrials(agent.traces) : undefined;
    const numbers = Array.from({ length: suite.trials }, (_, index) => index + 1);
    const requests = cases.flatMap((kase) =>
      (traces?.numbersOf(kase) ?? numbers).map((trial) => ({ case: kase, trial })),
    );
    const runAll = (all: TrialRequest[]): Promise<(Trial | undefined)[]> => run(all, label, recorder?.add ?? verify);
    const trials = await (incremental ? incremental.run(requests, runAll) : runAll(requests));
    const results = resultsByCase(requests, trials);
    if (!traces && usesRecordings(suite.mode)) await addRecordingsDigests(results);
    return results.map(({ result }) => result);
  }

  async function run(requests: TrialRequest[], label: string, after?: OnFinished): Promise<(Trial | undefined)[]> {
    const trials = recorder ? await recorder.resume(requests) : resume(requests);
    budget?.add({ ...NOTHING_SPENT, resumed_trials: trials.size });
    const left = requests.filter((request) => !trials.has(request));
    const onFinished: OnFinished = async (request, finished) => {
      const trial = mask.trial(finished.trial, finished.captured?.traffic.credentials());
      trials.set(request, trial);
      if (!recorder) keptTrials?.keep(suite, request, trial);
      show(request.case, trial, finished);
      progress.finished(request.case.id, trial, suite.gate);
      await after?.(request, { ...finished, trial });
    };
    if (left.length > 0) await runAfresh(left, label, onFinished);
    return requests.map((request) => trials.get(request));
  }

  function show(kase: Case, trial: Trial, { inputs = kase.inputs, logged = '', captured }: FinishedTrial): void {
    const masked = (value: unknown): string => mask.printed(asText(value), captured?.traffic.credentials());
    const isImported = agent.kind === 'traces';
    showTrial?.({ id: kase.id, trial, inputs: inputs.map(masked), logged: masked(logged), isImported });
  }

  function resume(requests: TrialRequest[]): Map<TrialRequest, Trial> {
    const trials = new Map<TrialRequest, Trial>();
    for (const request of requests) {
      const kept = keptTrials?.take(suite, request);
      if (kept) trials.set(request, kept.trial);
    }
    return trials;
  }

  async function runAfresh(requests: TrialRequest[], label: string, onFinished: OnFinished): Promise<void> {
    progress.begin(label, requests.length);
    try {
      if (agent.kind === 'traces') await (await importedTrials(agent.traces)).evaluate(requests, onFinished);
      else await scheduleTrials(context, agent, requests, onFinished);
    } finally {
      progress.end();
    }
  }

  async function recheck(kase: Case, { id, trials, recordings }: CaseRun): Promise<CaseRun> {
    ownCases ??= new Map(suite.cases.map((own) => [own.id, own]));
    const ranAs = ownCases.get(id) ?? kase;
    const rechecked: Trial[] = [];
    for (const trial of trials) {
      if (kase.checks.judged.length > 0 && budget?.allowsMore() === false) break;
      rechecked.push(mask.trial(await recheckTrial(context, kase, trial, ranAs)));
    }
    return { ...caseRunOf(kase, rechecked, gate), ...(recordings !== undefined && { recordings }) };
  }

  function importedTrials(patterns: string[]): Promise<ImportedTrials> {
    imported ??= importTrials(context, patterns);
    return imported;
  }

  /** The requests of one case stand together. */
  function resultsByCase(requests: TrialRequest[], trials: (Trial | undefined)[]): CaseResult[] {
    const results: CaseResult[] = [];
    let start = 0;
    requests.forEach(({ case: kase }, index) => {
      if (requests[index + 1]?.case === kase) return;
      const finished = trials.slice(start, index + 1).filter((trial) => trial !== undefined);
      start = index + 1;
      if (finished.length > 0) results.push({ kase, result: caseRunOf(kase, finished, gate) });
    });
    return results;
  }

  function addRecordingsDigests(results: CaseResult[]): Promise<void> {
    return fillSlots(results, { count: RECORDINGS_READ_AT_ONCE, signal }, async ({ kase, result }) => {
      const digest = await recordingsDigest(kase);
      if (digest !== undefined) result.recordings = digest;
    });
  }

  // Two calls at once would run their trials in the same slots.
  const inTurn = oneAtATime();
  return {
    runPlanned: (cases, label) => inTurn(() => runPlanned(cases, label)),
    runTrials: (requests, label) => inTurn(() => run(requests, label)),
    recheck: (kase, result) => inTurn(() => recheck(kase, result)),
    replay: () => incremental?.outcome() ?? {},
    goLive: (why) => incremental?.goLive(why),
    recorded: recorder ?? { saved: new Map(), unseen: new Set() },
    close: () => inTurn(context.close),
  };
}

/** Gives a function that starts each task once the one before it has ended, however that ended. */
function oneAtATime(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
