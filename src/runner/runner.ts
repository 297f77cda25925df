import { setMaxListeners } from 'node:events';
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

export function openRunner(suite: Suite, options: RunnerOptions): Runner {
  const { environment, progress, record, live } = options;
  const { agent, gate } = suite;
  // Every running trial listens to it.
  const signal = AbortSignal.any([options.signal]);
  setMaxListeners(0, signal);
  const mask = maskerFor(environment, agent);
  const warn = (message: string): void => progress.warn(mask.message(message));
  const resources = openResources(suite, { environment, signal, warn, offline: suite.mode === 'replay' && !record });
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

  async function addRecordings(results: [Case, CaseRun][]): Promise<void> {
    const { recordingsDigest } = await import('../replay/recordings.js');
    async function work([kase, result]: [Case, CaseRun]): Promise<void> {
      const digest = await recordingsDigest(kase);
      if (digest !== undefined) result.recordings = digest;
    }
    await fillSlots(results, { count: 8, signal, work });
  }

  async function plan(cases: Case[], label: string): Promise<CaseRun[]> {
    const found = agent.kind === 'traces' ? await storedTrials(agent.traces) : undefined;
    const planned = Array.from({ length: suite.trials }, (_, index) => index + 1);
    const requests = cases.flatMap((kase) =>
      (found?.numbersOf(kase) ?? planned).map((trial) => ({ case: kase, trial })),
    );
    const trials = await run(requests, label, record && recorder(requests, record.includeFailing));
    const groups: [Case, Trial[]][] = [];
    for (const [index, { case: kase }] of requests.entries()) {
      const trial = trials[index];
      const last = groups.at(-1);
      if (trial && last?.[0] === kase) last[1].push(trial);
      else if (trial) groups.push([kase, [trial]]);
    }
    const results = groups.map(([kase, own]): [Case, CaseRun] => [kase, caseRunOf(kase, own, gate)]);
    if (!found && suite.mode !== 'live') await addRecordings(results);
    return results.map(([, result]) => result);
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
