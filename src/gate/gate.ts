// The way from a pull request to its verdict. The Action and `goldgate gate` both come here.

import { type Base, closeBase, resolveBase } from '../baseline/resolve.js';
import { usualLatencies } from '../history/latency.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { ResumeOptions } from '../model/resume.js';
import type { Run } from '../model/run.js';
import type { Suite, SuiteOptions } from '../model/suite.js';
import type { Verdict } from '../model/verdict.js';
import { keepingTrials, type TrialKeeper } from '../resume/kept-trials.js';
import { openBudget, stopIfBudgetRefused } from '../runner/budget.js';
import { configFileOf, openSuite } from '../suite/open.js';
import { decide, errorVerdict } from '../verdict/decide.js';
import { blindSpots } from '../verdict/explain/blind-spots.js';
import { readHistory, saveBranchRun } from './branch-run.js';
import { prepareComparison } from './comparison.js';
import { runExtraTrials } from './extra-trials.js';
import { planHead, runHead } from './head.js';
import { isFinished, purposeOf } from './resuming.js';
import { type SkipOptions, skipGate } from './skip.js';

export interface GateOptions extends SuiteOptions, SkipOptions, ResumeOptions {
  /** The overrides as arguments, for the command that reproduces the verdict. */
  flags: string[];
  /** Files or globs of shards, which stand in for head's planned trials. */
  results?: string[];
}

/** Trials cost money, so an ERROR too comes with head's run, once that has finished. */
export interface GateResult {
  verdict: Verdict;
  /** Head's planned trials, by its own cases. */
  head?: Run;
  base?: Run;
  /** Head as it was compared: by base's cases, and with any extra trials. */
  compared?: Run;
}

/** Whatever the user can put right comes back as an ERROR verdict. Only a bug throws. */
export async function gate(options: GateOptions, given: Context): Promise<GateResult> {
  const budget = openBudget(given.progress);
  // Any step may throw. The ERROR then tells what is known so far, and base's checkout has to be removed.
  let suite: Suite | undefined;
  let base: Base | undefined;
  let runs: Omit<GateResult, 'verdict'> = {};

  async function takeSteps(keptTrials: TrialKeeper): Promise<GateResult> {
    let context: Context = { ...given, budget, keptTrials };
    if (options.selection.shard) throw new UserError(ONE_SHARD);
    suite = await openSuite(options, context);
    base = await resolveBase(suite, options, context);
    const skipped = await skipGate(suite, base, options, context);
    if (skipped) return { verdict: skipped };
    await keptTrials.begin(suite, purposeOf(base, options));
    const remembered = await readHistory(options.historyStore, suite, base);
    context = { ...context, latencies: usualLatencies(remembered.history, base.stored?.run) };

    const plan = await planHead(suite, base, options, context);
    const head = await runHead(plan, options, context);
    runs = { head };
    stopIfInterrupted(context);
    stopIfBudgetRefused(budget);

    let prepared = await prepareComparison(head, plan, base, { ...options, ...remembered }, context);
    stopIfBudgetRefused(budget);
    if (options.base.kind === 'none') prepared = await saveBranchRun(prepared, suite.folders, options, context);
    stopIfInterrupted(context);
    const comparison = await runExtraTrials(prepared, base, context);
    runs = { head, compared: comparison.head, base: 'run' in comparison.base ? comparison.base.run : undefined };
    stopIfInterrupted(context);

    const notes = [...comparison.notes, ...blindSpots(comparison)];
    return { ...runs, verdict: decide({ ...comparison, notes, now: new Date().toISOString() }) };
  }

  try {
    return await keepingTrials(options, given, takeSteps, (result, hasVoid) => isFinished(result, hasVoid, options));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const verdict = verdictOfError(error, configFileOf(options.config, given.cwd), suite?.name);
    return { ...runs, verdict: { ...verdict, spent: budget.state().spent } };
  } finally {
    if (base) await closeBase(base);
  }
}

const ONE_SHARD = 'One shard decides nothing. Use "goldgate run --shard" for each, then "goldgate gate --results".';

function stopIfInterrupted({ signal }: Context): void {
  if (signal.aborted) throw new UserError('The run was interrupted before it could decide. Run it again.');
}

/** Until the config has been read the suite has no name, so the config's path stands for it. */
export function verdictOfError({ problems }: UserError, config: string, suite = config): Verdict {
  return errorVerdict({ suite, config, problems, now: new Date().toISOString() });
}
