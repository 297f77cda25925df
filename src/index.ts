import { resolve } from 'node:path';
import { compareRuns } from './commands/compare.js';
import { runSuite } from './commands/run.js';
import { parseRun, readRun } from './files/documents.js';
import type { CompareOptions, RunOptions } from './model/library.js';
import { SILENT } from './model/progress.js';
import type { Run } from './model/run.js';
import type { Overrides } from './model/suite.js';
import type { Verdict } from './model/verdict.js';
import { parseOverrides } from './suite/overrides.js';

function overridesOf(options: RunOptions & CompareOptions): Overrides {
  return parseOverrides({
    preset: options.preset,
    'overall-threshold': options.overallThreshold?.toString(),
    'criterion-threshold': options.criterionThreshold?.toString(),
    mode: options.mode,
    trials: options.trials?.toString(),
  });
}

export async function run(options: RunOptions = {}): Promise<Run> {
  const { config, cases: ids, tags, signal = new AbortController().signal } = options;
  const context = { cwd: process.cwd(), environment: process.env, progress: SILENT, signal };
  return runSuite({ config, overrides: overridesOf(options), selection: { ids, tags } }, context);
}

export async function compare(base: Run | string, head: Run | string, options: CompareOptions = {}): Promise<Verdict> {
  const open = async (given: Run | string, name: string): Promise<Run> =>
    typeof given === 'string' ? readRun(resolve(given)) : parseRun(given, name);
  const settings = { config: options.config, overrides: overridesOf(options), flags: [] };
  return compareRuns(await open(base, 'base'), await open(head, 'head'), settings, process.cwd());
}
