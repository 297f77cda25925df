import { resolve } from 'node:path';
import { trafficToReplay } from '../gate/incremental.js';
import type { Context, Progress } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { ResumeOptions } from '../model/resume.js';
import type { Run } from '../model/run.js';
import type { Suite, SuiteOptions } from '../model/suite.js';
import { EXIT_CODES } from '../model/verdict.js';
import type { BaseTraffic } from '../replay/incremental/base-traffic.js';
import { runExitCode } from '../results/summary.js';
import { unseenIn } from '../results/trials.js';
import { keepingTrials, type TrialKeeper } from '../resume/kept-trials.js';
import { runSelection } from '../runner/assemble.js';
import { withBudget } from '../runner/budget.js';
import { openRunner } from '../runner/runner.js';
import { readRun } from '../store/documents.js';
import { openSuite } from '../suite/open.js';
import { plural, someOf } from '../text/format.js';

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

export function runOpenSuite(
  suite: Suite,
  options: SuiteOptions & ResumeOptions,
  context: Context,
  base?: BaseTraffic,
): Promise<Run> {
  const { selection } = options;
  const paying = withBudget(context, suite, selection);
  async function runCases(keptTrials: TrialKeeper): Promise<Run> {
    await keptTrials.begin(suite);
    const run = await runSelection(openRunner(suite, { ...paying, keptTrials, base }), suite, selection, paying);
    warnOfUnseen(unseenIn(run.cases), context.progress);
    return run;
  }
  return keepingTrials(options, context, runCases, isFinished);
}

/** Running only the void trials again can lift an ERROR. */
function isFinished(run: Run, hasVoid: boolean): boolean {
  return !run.incomplete && !(hasVoid && runExitCode(run) === EXIT_CODES.ERROR);
}

/** `ids` are those of the cases in which no model call reached the endpoint. */
export function warnOfUnseen(ids: string[], progress: Progress): void {
  if (ids.length === 0) return;
  progress.warn(
    `No model call reached Goldgate in ${plural(ids.length, 'case')}: ${someOf(ids)}. ` +
      'If the agent does call a model there, it does so live, under replay too. Have its client take the base ' +
      'URL from OPENAI_BASE_URL, ANTHROPIC_BASE_URL or GOOGLE_GEMINI_BASE_URL, or name its variable under "upstream". ' +
      'If the case needs no model, give it "model_script: []".',
  );
}
