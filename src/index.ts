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

export type { AgentRequest } from './model/agent.js';
export type { CaseDefinition, CustomCheckResult, ModuleAgent, ModuleCheck } from './model/library.js';
export type { CaseRun, Trial } from './model/run.js';
export type { ToolCall, Trace } from './model/trace.js';
export type { CompareOptions, Run, RunOptions, Verdict };

function overridesOf(options: RunOptions & CompareOptions): Overrides {
  return parseOverrides({
    preset: options.preset,
    'overall-threshold': options.overallThreshold?.toString(),
    'criterion-threshold': options.criterionThreshold?.toString(),
    mode: options.mode,
    trials: options.trials?.toString(),
  });
}

/** Runs a suite. It rejects when the config or the cases are wrong, and not when a case fails. */
export async function run(options: RunOptions = {}): Promise<Run> {
  const { config, cases: ids, tags, signal = new AbortController().signal } = options;
  const context = { cwd: process.cwd(), environment: process.env, progress: SILENT, signal };
  return runSuite({ config, overrides: overridesOf(options), selection: { ids, tags } }, context);
}

/** Decides from two runs, each given as a value or as the path of a saved one. */
export async function compare(base: Run | string, head: Run | string, options: CompareOptions = {}): Promise<Verdict> {
  const open = async (given: Run | string, name: string): Promise<Run> =>
    typeof given === 'string' ? readRun(resolve(given)) : parseRun(given, name);
  const settings = { config: options.config, overrides: overridesOf(options), flags: [] };
  return compareRuns(await open(base, 'base'), await open(head, 'head'), settings, process.cwd());
}
