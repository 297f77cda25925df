import { resolve } from 'node:path';
import { trafficToReplay } from '../gate/incremental.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Run } from '../model/run.js';
import type { Selection, Suite, SuiteOptions } from '../model/suite.js';
import type { BaseTraffic } from '../replay/incremental/base-traffic.js';
import { unseenIn } from '../results/trials.js';
import { runSelection } from '../runner/assemble.js';
import { withBudget } from '../runner/budget.js';
import { openRunner } from '../runner/runner.js';
import { warnOfUnseen } from '../runner/unseen.js';
import { readRun } from '../store/documents.js';
import { openSuite } from '../suite/open.js';

/** `base` names a saved run, whose traffic is replayed. */
export async function runSuite(options: SuiteOptions & { base?: string }, context: Context): Promise<Run> {
  const suite = await openSuite(options, context);
  if (options.base === undefined) return runOpenSuite(suite, options.selection, context);
  if (suite.mode !== 'incremental') {
    throw new UserError(`--base replays a run's traffic, and the mode is ${suite.mode}. Add --mode incremental.`);
  }
  const base = await readRun(resolve(context.cwd, options.base));
  return runOpenSuite(suite, options.selection, context, trafficToReplay(base, suite.gate, context));
}

export async function runOpenSuite(
  suite: Suite,
  selection: Selection,
  context: Context,
  base?: BaseTraffic,
): Promise<Run> {
  const paying = withBudget(context, suite, selection);
  const run = await runSelection(openRunner(suite, { ...paying, base }), suite, selection, paying);
  warnOfUnseen(unseenIn(run.cases), context.progress);
  return run;
}
