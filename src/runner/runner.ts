import { setMaxListeners } from 'node:events';
import type { EarlyHost } from '../agents/early-host.js';
import type { Environment } from '../model/agent.js';
import { UserError } from '../model/errors.js';
import type { Progress } from '../model/progress.js';
import type { CaseRun, Trial } from '../model/run.js';
import type { Case, Suite } from '../model/suite.js';
import { type Batch, type Deliver, runBatch } from './batch.js';
import { maskerFor } from './mask.js';
import { recordCase } from './record.js';
import { rejudgeTrial } from './rejudge.js';
import { openResources } from './resources.js';
import { caseRunOf } from './run.js';
import { fillSlots } from './slots.js';
import type { StoredTrials } from './stored.js';
import type { Attempt, TrialRequest } from './trial.js';

export interface RunnerOptions {
  environment: Environment;
  progress: Progress;
  signal: AbortSignal;
  /** With this, `plan` runs live and saves recordings. */
  record?: { includeFailing: boolean };
  /** The ids that must go live under replay-or-live. */
  live?: ReadonlySet<string>;
  earlyHost?: EarlyHost;
}

/** A suite's agent. A case is judged, and finds its recordings, by its own home. Calls are served one at a time. */
export interface Runner {
  /** The planned trials. After an abort it holds those that finished, and no case that has none. */
  plan(cases: Case[], label: string): Promise<CaseRun[]>;
  /** In the order of the requests. A trial is undefined only after an abort. */
  run(requests: TrialRequest[], label: string): Promise<(Trial | undefined)[]>;
  /** Another definition's checks and judging, on the same traces. */
  rejudge(kase: Case, result: CaseRun): Promise<CaseRun>;
  /** The ids of the cases whose model calls were saved. */
  saved(): string[];
  /** Ends every process. More trials may follow: they start what they need again. */
  close(): Promise<void>;
}

function isFinished(trial: Trial | undefined): trial is Trial {
  return trial !== undefined;
}

export function openRunner(suite: Suite, options: RunnerOptions): Runner {
  const { environment, progress, record, live, earlyHost } = options;
  const { agent, gate } = suite;
  // Every running trial listens to it.
  const signal = AbortSignal.any([options.signal]);
  setMaxListeners(0, signal);
  const mask = maskerFor(environment, agent);
  const warn = (message: string): void => progress.warn(mask.message(message));
  const offline = suite.mode === 'replay' && !record;
  const resources = openResources(suite, { environment, signal, warn, offline, earlyHost });
  const batch: Batch = { suite, resources, signal, warn, live, recording: record !== undefined };
  const saved: string[] = [];
  let stored: Promise<StoredTrials> | undefined;
  let ownCases: Map<string, Case> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** Two batches at once would use the same slots. */
  function inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = queue.then(task);
    queue = result.catch(() => undefined);
    return result;
  }

  function storedTrials(patterns: string[]): Promise<StoredTrials> {
    if (record) throw new UserError({ file: suite.file, message: 'a traces agent makes no model calls to record.' });
    stored ??= import('./stored.js').then((module) => module.openStoredTrials(patterns, batch));
    return stored;
  }

  async function run(requests: TrialRequest[], label: string, after?: Deliver): Promise<(Trial | undefined)[]> {
    const trials = requests.map((): Trial | undefined => undefined);
    const deliver: Deliver = (index, finished) => {
      const trial = mask.trial(finished.trial, finished.taped?.tape.credentials?.());
      trials[index] = trial;
      progress.finished(requests[index]?.case.id ?? '', trial);
      return after?.(index, finished);
    };
    if (requests.length === 0) return trials;
    progress.begin(label, requests.length);
    try {
      if (agent.kind === 'traces') await (await storedTrials(agent.traces)).judge(requests, deliver);
      else await runBatch(requests, agent, batch, deliver);
    } finally {
      progress.end();
    }
    return trials;
  }

  /** A case is saved as soon as its last trial ends, so an interrupted recording keeps what was paid for. */
  function recorder(requests: TrialRequest[], includeFailing: boolean): Deliver {
    const waiting = new Map<Case, Attempt[]>();
    return async (index, finished) => {
      const kase = requests[index]?.case;
      // A script stands in for a recording. Only the calls of its judges are left to save.
      if (!kase || (kase.model_script && kase.checks.judged.length === 0)) return;
      const attempts = [...(waiting.get(kase) ?? []), finished];
      if (attempts.length < suite.trials) return void waiting.set(kase, attempts);
      waiting.delete(kase);
      const refusal = await recordCase(kase, attempts, gate, includeFailing);
      if (refusal !== undefined) warn(refusal);
      else saved.push(kase.id);
    };
  }

  async function addRecordings(cases: Case[], results: CaseRun[]): Promise<void> {
    const { recordingsDigest } = await import('../replay/recordings.js');
    const byId = new Map(cases.map((kase) => [kase.id, kase]));
    async function work(result: CaseRun): Promise<void> {
      const kase = byId.get(result.id);
      const digest = kase && (await recordingsDigest(kase));
      if (digest !== undefined) result.recordings = digest;
    }
    await fillSlots(results, { count: 8, signal, work });
  }

  async function plan(cases: Case[], label: string): Promise<CaseRun[]> {
    const found = agent.kind === 'traces' ? await storedTrials(agent.traces) : undefined;
    const planned = Array.from({ length: suite.trials }, (_, index) => index + 1);
    const numbersOf = (kase: Case): number[] => found?.numbersOf(kase) ?? planned;
    const requests: TrialRequest[] = [];
    for (const kase of cases) for (const trial of numbersOf(kase)) requests.push({ case: kase, trial });
    const trials = await run(requests, label, record && recorder(requests, record.includeFailing));
    const results: CaseRun[] = [];
    let start = 0;
    for (const kase of cases) {
      const own = trials.slice(start, start + numbersOf(kase).length);
      start += own.length;
      const finished = own.every(isFinished) ? own : own.filter(isFinished);
      if (finished.length > 0) results.push(caseRunOf(kase, finished, gate));
    }
    if (!found && suite.mode !== 'live') await addRecordings(cases, results);
    return results;
  }

  async function rejudge(kase: Case, result: CaseRun): Promise<CaseRun> {
    ownCases ??= new Map(suite.cases.map((each) => [each.id, each]));
    const holders = [...new Set([ownCases.get(result.id) ?? kase, kase])];
    const trials: Trial[] = [];
    for (const trial of result.trials) trials.push(mask.trial(await rejudgeTrial(kase, trial, holders, resources)));
    const { recordings } = result;
    return { ...caseRunOf(kase, trials, gate), ...(recordings !== undefined && { recordings }) };
  }

  return {
    plan: (cases, label) => inTurn(() => plan(cases, label)),
    run: (requests, label) => inTurn(() => run(requests, label)),
    rejudge: (kase, result) => inTurn(() => rejudge(kase, result)),
    saved: () => saved,
    close: () => inTurn(resources.close),
  };
}
