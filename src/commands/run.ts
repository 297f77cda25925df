import { type EarlyHost, startEarlyHost } from '../agents/early-host.js';
import { acceptFileNames } from '../baseline/acceptances.js';
import { type TreeState, treeState } from '../baseline/git.js';
import type { CaseRun, Run } from '../model/run.js';
import type { Case, Overrides, Selection, Suite } from '../model/suite.js';
import { assembleRun } from '../runner/run.js';
import { openRunner, type Runner } from '../runner/runner.js';
import type { Prospect } from '../suite/load.js';
import { selectCases } from '../suite/select.js';
import type { Context } from './context.js';
import { openSuite } from './workspace.js';

export interface RunOptions {
  config?: string;
  overrides: Overrides;
  selection: Selection;
}

export function isFiltered({ ids, tags }: Selection): boolean {
  return Boolean(ids?.length || tags?.length);
}

/** Ask before the agent runs, since it may change files. */
export function stateOf(suite: Pick<Suite, 'home'>, { environment }: Context): Promise<TreeState> {
  return treeState({ root: suite.home.root, environment });
}

export interface Finished {
  suite: Suite;
  selection: Selection;
  cases: Case[];
  results: CaseRun[];
  state: TreeState;
}

export async function finishRun({ suite, selection, cases, results, state }: Finished, context: Context): Promise<Run> {
  const { shard } = selection;
  const run = assembleRun(suite, cases, results, {
    ...state,
    shard: shard && { ...shard, of: selectCases(suite, { ...selection, shard: undefined }).length },
    filtered: isFiltered(selection),
    incomplete: context.signal.aborted,
  });
  const names = await acceptFileNames(suite.home);
  return names.length > 0 ? { ...run, accept_files: names } : run;
}

/** Runs the planned trials of the selected cases, then closes the runner. */
export async function runPlanned(
  runner: Runner,
  suite: Suite,
  selection: Selection,
  context: Context,
  label = 'Running',
  asked: Promise<TreeState> = stateOf(suite, context),
): Promise<Run> {
  try {
    const cases = selectCases(suite, selection);
    const state = await asked;
    return await finishRun({ suite, selection, cases, results: await runner.plan(cases, label), state }, context);
  } finally {
    await runner.close();
  }
}

/** Hooks and the model endpoint give each slot a process with an environment of its own, which cannot start early. */
function earlyHostFor(prospect: Prospect, { environment }: Context): EarlyHost | undefined {
  const { agent, home, mode, capture, before_each, after_each } = prospect;
  if (agent.kind !== 'module' || mode !== 'live' || capture || before_each || after_each) return undefined;
  return startEarlyHost(agent.module, home, environment);
}

export async function runSuite(options: RunOptions, context: Context): Promise<Run> {
  let earlyHost: EarlyHost | undefined;
  let state: Promise<TreeState> | undefined;
  try {
    const suite = await openSuite(options, context, (prospect) => {
      earlyHost = earlyHostFor(prospect, context);
      state = stateOf(prospect, context);
    });
    const runner = openRunner(suite, { ...context, earlyHost });
    return await runPlanned(runner, suite, options.selection, context, 'Running', state);
  } finally {
    await earlyHost?.close();
  }
}
