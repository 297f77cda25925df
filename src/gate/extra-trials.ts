// Runs the extra trials that tell a regression from noise. Which ones those are is decided in verdict/confirm.ts.

import type { Base } from '../baseline/resolve.js';
import { unavailable, type Worktree } from '../baseline/worktree.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Extra, Run } from '../model/run.js';
import type { Case } from '../model/suite.js';
import type { Runner } from '../runner/runner.js';
import { casesWithIds } from '../suite/harness.js';
import type { Comparison, NoBaseline } from '../verdict/comparison.js';
import { type ExtraBatch, nextBatch } from '../verdict/noise/next-batch.js';
import type { PreparedComparison } from './comparison.js';
import { settleContradiction } from './controls.js';
import { withoutStaleReplies } from './incremental.js';

/** Runs one batch after another, for as long as they can decide something. */
export async function runExtraTrials(prepared: PreparedComparison, base: Base, context: Context): Promise<Comparison> {
  const { code } = base;
  const { signal, budget, keptTrials } = context;
  let comparison: Comparison = { ...prepared.comparison, budget: budget?.state() };
  for (let batch = nextBatch(comparison); batch && !signal.aborted; batch = nextBatch(comparison)) {
    let baseline = comparison.base;
    if (batch.base.size > 0 && 'run' in baseline) {
      keptTrials?.beginPairs(batch);
      const run =
        'worktree' in code ? await runOnBase(baseline.run, batch, code.worktree).catch(unavailable) : code.whyNot;
      if ('missing' in run) {
        comparison = withoutRunningBase({ ...comparison, budget: budget?.state() }, run);
        continue;
      }
      baseline = { ...baseline, run };
    }
    const head = await withExtraTrials(comparison.head, batch.head, batch.extra, prepared, 'Confirming on head');
    let extended = { ...comparison, base: baseline, head };
    if (batch.base.size > 0 && !signal.aborted) {
      extended = await settleContradiction(extended, base, context);
      extended = await withoutStaleReplies(extended, prepared.cases, prepared.runner);
    }
    // A batch that the budget cut short has more trials of one side, or lacks its controls. So none of it is compared.
    const state = budget?.state();
    comparison = { ...(state?.refused ? comparison : extended), budget: state };
  }
  return comparison;
}

/** From here on, base's stored trials stand for it. */
function withoutRunningBase(comparison: Comparison, { reason }: NoBaseline): Comparison {
  const { notes, rerun } = comparison;
  return { ...comparison, notes: [...notes, { kind: 'baseline', message: reason }], rerun: { ...rerun, base: false } };
}

async function runOnBase(run: Run, batch: ExtraBatch, worktree: Worktree): Promise<Run> {
  const { suite, runner } = await worktree.open();
  const cases = casesWithIds(suite, batch.base.keys());
  if (cases.length < batch.base.size) {
    throw new UserError('Its checkout lacks cases that its stored run has.');
  }
  return withExtraTrials(run, batch.base, batch.extra, { cases, runner }, 'Confirming on base');
}

/** The run with this many more live trials for each of these cases. */
export async function withExtraTrials(
  run: Run,
  counts: Map<string, number>,
  extra: Extra,
  { cases, runner }: { cases: Case[]; runner: Runner },
  label: string,
): Promise<Run> {
  if (counts.size === 0) return run;
  const byId = new Map(cases.map((kase) => [kase.id, kase]));
  const requests = run.cases.flatMap(({ id, trials }) => {
    const [kase, length] = [byId.get(id), counts.get(id) ?? 0];
    const last = trials.reduce((highest, { trial }) => Math.max(highest, trial), 0);
    return kase ? Array.from({ length }, (_, at) => ({ case: kase, trial: last + at + 1, extra, live: true })) : [];
  });
  // Both sides may want the same port or database, so this one's agent is ended before the other's starts.
  const finished = await runner.runTrials(requests, label).finally(() => runner.close());
  const trials = new Map(run.cases.filter(({ id }) => counts.has(id)).map(({ id, trials }) => [id, [...trials]]));
  for (const [at, { case: kase }] of requests.entries()) {
    const trial = finished[at];
    if (trial) trials.get(kase.id)?.push(trial);
  }
  return { ...run, cases: run.cases.map((result) => ({ ...result, trials: trials.get(result.id) ?? result.trials })) };
}
