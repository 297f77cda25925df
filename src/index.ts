import { resolve } from 'node:path';
import { compareRuns } from './commands/compare.js';
import { runSuite } from './commands/run.js';
import { type AgentRequest, SILENT } from './model/context.js';
import type { PresetName } from './model/gate.js';
import type { Run } from './model/run.js';
import type { Mode, Overrides } from './model/suite.js';
import type { Trace } from './model/trace.js';
import type { Verdict } from './model/verdict.js';
import { parseRun, readRun } from './store/documents.js';
import { parseOverrides } from './suite/options.js';

export interface RunOptions {
  /** The config, or its folder. By default, goldgate.yml in the working folder. */
  config?: string;
  /** Only the cases with these ids. */
  cases?: string[];
  /** Only the cases with one of these tags. */
  tags?: string[];
  trials?: number;
  mode?: Mode;
  /** Runs only the trials that an unfinished run with the same files and options left. */
  resume?: boolean;
  /** Stops early, with a run that is marked incomplete. */
  signal?: AbortSignal;
}

export interface CompareOptions {
  /** The config whose `gate` applies. By default, goldgate.yml in the working folder, if there is one. */
  config?: string;
  preset?: PresetName;
  /** A share, such as 0.05 or "5%". */
  overallThreshold?: number | string;
  criterionThreshold?: number | string;
}

/** A module agent's default export. It gives its answer, a trace, or what its SDK returned. */
export type ModuleAgent<Input = string> = (input: Input, request: AgentRequest) => unknown;

/** A case under its canonical keys, with the defaults applied. */
export interface CaseDefinition {
  id: string;
  input?: unknown;
  vars?: Record<string, unknown>;
  expected_output?: string;
  [key: string]: unknown;
}

/** Nothing or true passes. False or a message fails. A score passes when it reaches its threshold. */
export type CustomCheckResult =
  | undefined
  | boolean
  | string
  | { passed: boolean; reason?: string }
  | { score: number; threshold: number; reason?: string };

/** A custom check module's default export. */
export type ModuleCheck = (subject: {
  case: CaseDefinition;
  trace: Trace;
}) => CustomCheckResult | void | Promise<CustomCheckResult> | Promise<void>;

export type { AgentRequest } from './model/context.js';
export type { CaseRun, Trial } from './model/run.js';
export type { ToolCall, Trace } from './model/trace.js';
export type { Run, Verdict };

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
  const { config, cases: ids, tags, resume, signal = new AbortController().signal } = options;
  const context = { cwd: process.cwd(), environment: process.env, progress: SILENT, signal };
  return runSuite({ config, overrides: overridesOf(options), selection: { ids, tags }, resume }, context);
}

/** Decides from two runs, each given as a value or as the path of a saved one. */
export async function compare(base: Run | string, head: Run | string, options: CompareOptions = {}): Promise<Verdict> {
  const open = async (given: Run | string, name: string): Promise<Run> =>
    typeof given === 'string' ? readRun(resolve(given)) : parseRun(given, name);
  const settings = { config: options.config, overrides: overridesOf(options), flags: [] };
  return compareRuns(await open(base, 'base'), await open(head, 'head'), settings, process.cwd());
}
