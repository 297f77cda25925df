import type { Context } from '../model/context.js';
import type { Run } from '../model/run.js';
import type { Selection, Suite, SuiteOptions } from '../model/suite.js';
import { unseenIn } from '../results/trials.js';
import { runSelection } from '../runner/assemble.js';
import { openRunner } from '../runner/runner.js';
import { warnOfUnseen } from '../runner/unseen.js';
import { openSuite } from '../suite/open.js';

export async function runSuite(options: SuiteOptions, context: Context): Promise<Run> {
  return runOpenSuite(await openSuite(options, context), options.selection, context);
}

export async function runOpenSuite(suite: Suite, selection: Selection, context: Context): Promise<Run> {
  const run = await runSelection(openRunner(suite, context), suite, selection, context);
  warnOfUnseen(unseenIn(run.cases), context.progress);
  return run;
}
