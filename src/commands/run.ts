import { resolve } from 'node:path';
import { trafficToReplay } from '../gate/incremental.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { ResumeOptions } from '../model/resume.js';
import type { Run } from '../model/run.js';
import type { Suite, SuiteOptions } from '../model/suite.js';
import { EXIT_CODES } from '../model/verdict.js';
import type { BaseTraffic } from '../replay/incremental/base-traffic.js';
import { runExitCode } from '../results/summary.js';
import { unseenIn } from '../results/trials.js';
import { TrialKeeper } from '../resume/kept-trials.js';
import { runSelection } from '../runner/assemble.js';
import { withBudget } from '../runner/budget.js';
import { openRunner } from '../runner/runner.js';
import { warnOfUnseen } from '../runner/unseen.js';
import { readRun } from '../store/documents.js';
import { openSuite } from '../suite/open.js';

/** `base` names a saved run, whose traffic is replayed. */
export async function runSuite(
  options: SuiteOptions & ResumeOptions & { base?: string },
  context: Context,
): Promise<Run> {
  const suite = await openSuite(options, context);
  if (options.base === undefined) return runOpenSuite(suite, options, context);
  if (suite.mode !== 'incremental') {
    throw new UserError(`--base replays a run's traffic, and the mode is ${suite.mode}. Add --mode incremental.`);
  }
  const base = await readRun(resolve(context.cwd, options.base));
  return runOpenSuite(suite, options, context, trafficToReplay(base, suite.gate, context));
}

export async function runOpenSuite(
  suite: Suite,
  options: SuiteOptions & ResumeOptions,
  context: Context,
  base?: BaseTraffic,
): Promise<Run> {
  const { selection } = options;
  const keptTrials = new TrialKeeper(options, context);
  const paying = withBudget(context, suite, selection);
  let finished = false;
  try {
    await keptTrials.begin(suite);
    const run = await runSelection(openRunner(suite, { ...paying, keptTrials, base }), suite, selection, paying);
    warnOfUnseen(unseenIn(run.cases), context.progress);
    finished = !run.incomplete && !(keptTrials.hasVoid && runExitCode(run) === EXIT_CODES.ERROR);
    return run;
  } finally {
    await keptTrials.end(finished);
  }
}
