// When base's fresh trials fail what its stored run passed, either the model has changed or base's checkout is at fault.
// A control is a case that both the stored run and head passed. If base passes most controls, and nothing else puts its
// checkout in doubt, it is the model that changed. See "When base fails cases" in docs/baseline.md.
import { lackedBy } from '../baseline/differences.js';
import type { Base } from '../baseline/resolve.js';
import { runBase } from '../baseline/run.js';
import type { Worktree } from '../baseline/worktree.js';
import type { Context } from '../model/context.js';
import type { Gate } from '../model/gate.js';
import type { Trial } from '../model/run.js';
import { casePassed } from '../results/summary.js';
import { describeOutages } from '../results/void.js';
import { casesWithIds } from '../suite/harness.js';
import { someOf } from '../text/format.js';
import type { Comparison } from '../verdict/comparison.js';
import { byFreshRun, byStoredRun, contradictionIn } from '../verdict/noise/contradiction.js';

/** The comparison as it is, unless its stored run is contradicted. Then it has either that run or fresh trials, never both. */
export async function settleContradiction(comparison: Comparison, base: Base, context: Context): Promise<Comparison> {
  const { base: stored, gate } = comparison;
  if (!('run' in stored) || stored.origin !== 'cache' || !('worktree' in base.code)) return comparison;
  const contradiction = contradictionIn(comparison);
  if (!contradiction) return comparison;

  const { worktree } = base.code;
  const { cases, controls } = contradiction;
  const lacked = lackedBy((await worktree.open()).suite, base.ignoredFiles);
  const doubt = (why: string, trials: Trial[] = []): Comparison => byStoredRun(comparison, stored, cases, why, trials);
  if (lacked.length > 0) {
    return doubt(
      `it lacks git-ignored files that head has (${someOf(lacked, 5)}), which a "setup" command could build`,
    );
  }
  if (await worktree.differsInWorkflow()) return doubt('this change edits a workflow, and base runs in that too');
  if (controls.length === 0) return doubt('no other case could show that it works');
  const { passed, trials } = await runControls(controls, worktree, gate);
  if (!passed) {
    const outages = describeOutages(trials);
    const why = outages
      ? `${outages} that could have shown that it works`
      : 'it also fails cases that both its stored run and head pass';
    return doubt(why, trials);
  }

  const ids = stored.run.filtered ? new Set(stored.run.cases.map(({ id }) => id)) : undefined;
  return byFreshRun(comparison, stored, cases, await runBase(worktree, ids, context), trials);
}

/** A control may be flaky. So one that fails gets a second trial, and base passes them when it passes most. */
async function runControls(
  ids: string[],
  worktree: Worktree,
  gate: Gate,
): Promise<{ passed: boolean; trials: Trial[] }> {
  const { suite, runner } = await worktree.open();
  const trials: Trial[] = [];
  let failing = casesWithIds(suite, ids);
  for (const round of [1, 2]) {
    const requests = failing.map((kase) => ({ case: kase, trial: round, live: true }));
    const finished = await runner.runTrials(requests, 'Running control cases on base').finally(() => runner.close());
    failing = failing.filter((_, at) => !finished[at] || !casePassed([finished[at]], gate));
    for (const trial of finished) if (trial) trials.push({ ...trial, extra: { stage: 'control', round } });
  }
  return { passed: failing.length < ids.length / 2, trials };
}
