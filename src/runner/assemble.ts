// Gathers trials into cases, and cases into a run.
import { namedTools } from '../checks/tools/named-tools.js';
import { unusedToolSchemas } from '../checks/tools/unused-schemas.js';
import { slowestFirst } from '../history/latency.js';
import type { Context } from '../model/context.js';
import type { Gate } from '../model/gate.js';
import type { CaseRun, Run, Trial } from '../model/run.js';
import { type Case, isFiltered, type Selection, type Suite } from '../model/suite.js';
import { FORMAT, VERSION } from '../model/version.js';
import { unobviousNegatives } from '../results/broken.js';
import { runErrors } from '../results/errors.js';
import { casePassed, summarize } from '../results/summary.js';
import { trialsOf } from '../results/trials.js';
import { acceptFileNames } from '../store/acceptances.js';
import { selectCases } from '../suite/options.js';
import { treeState } from '../system/git.js';
import { plural } from '../text/format.js';
import { budgetFailure } from './budget.js';
import type { Runner } from './runner.js';

export function caseRunOf(kase: Case, trials: Trial[], gate: Gate): CaseRun {
  const { id, file, line, digest, expected_output } = kase;
  const asked = kase.user ? { goal: kase.user.goal } : { input: kase.conversation ? kase.inputs : kase.inputs[0] };
  const result: CaseRun = { id, passed: casePassed(trials, gate), file, line, digest, ...asked, trials };
  if (kase.critical) result.critical = true;
  if (kase.tags.length > 0) result.tags = [...kase.tags];
  if (kase.metadata !== undefined) result.metadata = kase.metadata;
  if (expected_output !== undefined) result.expected_output = expected_output;
  const negative = unobviousNegatives(kase.checks.negativeCriteria());
  if (negative.length > 0) result.negative_criteria = negative;
  return result;
}

/** Runs the planned trials of the selected cases, then closes the runner. */
export async function runSelection(
  runner: Runner,
  suite: Suite,
  selection: Selection,
  context: Context,
  label = 'Running',
): Promise<Run> {
  const produce = (cases: Case[]): Promise<CaseRun[]> => runner.runPlanned(cases, label);
  const run = await makeRun(suite, selection, context, produce).finally(() => runner.close());
  return { ...run, ...runner.replay() };
}

/** Makes a run of the selected cases from the results that `produce` gives for them. */
export async function makeRun(
  suite: Suite,
  selection: Selection,
  { environment, signal, budget, latencies }: Context,
  produce: (cases: Case[], commit: string | null) => Promise<CaseRun[]>,
): Promise<Run> {
  const cases = selectCases(suite, selection);
  // The agent may change files, so git is asked before it runs.
  const { commit, dirty } = await treeState({ root: suite.folders.root, environment });
  const results =
    latencies?.size && cases.length > 1
      ? inOrderOf(cases, await produce(slowestFirst(cases, latencies), commit))
      : await produce(cases, commit);
  const { shard } = selection;
  const unfinished = signal.aborted ? interruption(results) : budgetFailure(budget, shard);
  const acceptFiles = await acceptFileNames(suite.folders);
  const tools = namedTools(suite.cases);
  return {
    format: FORMAT,
    goldgate: VERSION,
    suite: suite.name,
    config: suite.file,
    suite_digest: suite.digest,
    commit,
    ...(dirty && { dirty }),
    created_at: new Date().toISOString(),
    mode: suite.mode,
    agent: suite.agent.kind,
    trials: suite.trials,
    gate: suite.gate,
    ...(shard && { shard: { ...shard, of: selectCases(suite, { ...selection, shard: undefined }).length } }),
    ...(isFiltered(selection) && { filtered: true }),
    ...(unfinished && { incomplete: true }),
    ...(unfinished && !signal.aborted && { budget_reached: true }),
    ...(shard && budget && { spent: budget.state().spent }),
    errors: unfinished ? [unfinished] : errorsOf(cases, results, suite.gate, selection),
    summary: summarize(results, suite.gate),
    cases: results,
    ...(acceptFiles.length > 0 && { accept_files: acceptFiles }),
    ...(tools && { named_tools: tools }),
    ...(suite.unreadFiles.length > 0 && { unread_files: suite.unreadFiles }),
  };
}

function inOrderOf(cases: Case[], results: CaseRun[]): CaseRun[] {
  const byId = new Map(results.map((result) => [result.id, result]));
  return cases.flatMap(({ id }) => byId.get(id) ?? []);
}

function interruption(results: CaseRun[]): string {
  return `The run was interrupted after ${plural(trialsOf(results).length, 'trial')}, so it is incomplete. Run it again.`;
}

function errorsOf(cases: Case[], results: CaseRun[], gate: Gate, selection: Selection): string[] {
  // A shard holds only some of the cases, so its errors are worked out once the shards are joined.
  if (selection.shard) return [];
  const errors = runErrors(results, gate);
  return isFiltered(selection) ? errors : [...errors, ...unusedToolSchemas(cases, results)];
}
