// Gets the run of base that head is compared with: the stored one, or else a fresh one.

import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Gate } from '../model/gate.js';
import type { Run, Trial } from '../model/run.js';
import { casePassed, withCases } from '../results/summary.js';
import { crashed, diverged, isUntouched, trialsOf } from '../results/trials.js';
import { hasVoid, voidCriteria } from '../results/void.js';
import { runSelection } from '../runner/assemble.js';
import { type BaselineStore, canBeBaseline, isStale } from '../store/baselines.js';
import { casesWithIds } from '../suite/harness.js';
import type { Baseline, NoBaseline } from '../verdict/comparison.js';
import { lackedBy } from './differences.js';
import type { Base } from './resolve.js';
import { unavailable, type Worktree } from './worktree.js';

/** The stored run, unless it is a cached one that has aged. */
export function usableBaseline({ stored }: Base, gate: Gate): Baseline | undefined {
  return stored?.origin === 'cache' && isStale(stored.run, gate.baseline_max_age_days, new Date()) ? undefined : stored;
}

export interface BaselineOptions {
  gate: Gate;
  /** The cases that are wanted, when not all are. */
  ids?: ReadonlySet<string>;
  store?: BaselineStore;
  /** Head's run, if it has been made. */
  head?: Run;
}

/** A fresh run of all cases is stored for the next gate. */
export async function obtainBaseline(
  base: Base,
  { gate, ids, store, head }: BaselineOptions,
  context: Context,
): Promise<Baseline | NoBaseline> {
  const { code } = base;
  const stored = usableBaseline(base, gate);
  if (stored) {
    const run = ids ? narrowed(stored.run, ids) : stored.run;
    if (!('worktree' in code) || stored.origin !== 'cache') return { ...stored, run };
    const retried = await retryMissing(run, code.worktree, head);
    const old = new Set(trialsOf(run.cases));
    const fresh = trialsOf(retried.cases, (trial) => !old.has(trial));
    return { ...stored, run: retried, lackedFiles: await lackedFiles(fresh, code.worktree, base, gate) };
  }
  if ('whyNot' in code) return code.whyNot;
  const { worktree } = code;

  const policy = gate.on_missing_baseline;
  if (policy !== 'run') {
    const found = base.stored ? 'The stored run of base is too old' : 'No run of base is stored';
    return {
      missing: policy === 'skip' ? 'waived' : 'unavailable',
      reason: `${found}, and on_missing_baseline is ${policy}.`,
    };
  }
  try {
    const run = await retryMissing(await runBase(worktree, ids, context), worktree);
    const lacked = await lackedFiles(trialsOf(run.cases), worktree, base, gate);
    // A stored run is taken on trust, so one whose failures may come from its checkout is not stored.
    if (canBeBaseline(run) && lacked.length === 0 && !context.signal.aborted) await store?.save(run);
    return { run, origin: 'run', label: worktree.label, lackedFiles: lacked };
  } catch (error) {
    return unavailable(error);
  }
}

/** The git-ignored files that could explain it, if any of these trials of base's checkout failed. */
async function lackedFiles(trials: Trial[], worktree: Worktree, base: Base, gate: Gate): Promise<string[]> {
  const failed = trials.some((trial) => !hasVoid(trial) && !diverged(trial) && !casePassed([trial], gate));
  return failed ? lackedBy((await worktree.open()).suite, base.ignoredFiles) : [];
}

function narrowed(run: Run, ids: ReadonlySet<string>): Run {
  const cases = run.cases.filter(({ id }) => ids.has(id));
  return { ...withCases(run, cases), filtered: true };
}

export async function runBase(
  worktree: Worktree,
  wanted: ReadonlySet<string> | undefined,
  context: Context,
): Promise<Run> {
  const { suite, runner } = await worktree.open();
  const ids = wanted && casesWithIds(suite, wanted).map(({ id }) => id);
  if (ids?.length === 0) throw new UserError('It has none of the selected cases.');
  // Only `setup` can have changed this checkout's files, so the run still stands for the commit.
  const { dirty: _, ...run } = await runSelection(runner, suite, { ids }, context, 'Running base');
  return run;
}

/** Head's trial of that number got all the replies of base's, and passed or crashed too. So base's crash hides no regression. */
function isSettled(onBase: Trial, onHead: Trial[] | undefined, gate: Gate): boolean {
  const replayed = onHead?.find(({ trial }) => trial === onBase.trial);
  return replayed !== undefined && isUntouched(replayed) && (crashed(replayed) || casePassed([replayed], gate));
}

/** A trial that crashed or was void on base is left out of the comparison, and could hide a regression. So it gets one more try. */
async function retryMissing(run: Run, worktree: Worktree, head?: Run): Promise<Run> {
  const canRetry = (trial: Trial): boolean =>
    (crashed(trial) || voidCriteria([trial], run.gate).length > 0) && trial.source !== 'traces';
  const onHead = new Map(head?.cases.map(({ id, trials }) => [id, trials]));
  const missing = run.cases.flatMap(({ id, trials }) =>
    trials.filter((old) => canRetry(old) && !isSettled(old, onHead.get(id), run.gate)).map((old) => ({ id, old })),
  );
  if (run.errors.length > 0 || missing.length === 0) return run;
  try {
    const { suite, runner } = await worktree.open();
    const ids = [...new Set(missing.map(({ id }) => id))];
    const byId = new Map(casesWithIds(suite, ids).map((kase) => [kase.id, kase]));
    const requests = missing.flatMap(({ id, old }) => {
      const kase = byId.get(id);
      return kase ? [{ case: kase, trial: old.trial, old }] : [];
    });
    const fresh = await runner.runTrials(requests, 'Retrying on base').finally(() => runner.close());
    const replacements = new Map(requests.map(({ old }, at) => [old, fresh[at]]));
    const cases = run.cases.map((result) => {
      const trials = result.trials.map((trial) => replacements.get(trial) ?? trial);
      return { ...result, trials, passed: casePassed(trials, run.gate) };
    });
    return withCases(run, cases);
  } catch (error) {
    // Base cannot be run, so the run stands as it is.
    if (error instanceof UserError) return run;
    throw error;
  }
}
