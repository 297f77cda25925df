// Gets a run of base, running it if need be, and brings head's run into a form in which the two can be compared.

import type { Base } from '../baseline/resolve.js';
import { obtainBaseline, usableBaseline } from '../baseline/run.js';
import type { Context } from '../model/context.js';
import type { Run } from '../model/run.js';
import { type Case, usesRecordings } from '../model/suite.js';
import { crashed } from '../results/trials.js';
import { hasVoid } from '../results/void.js';
import type { Runner } from '../runner/runner.js';
import { everAcceptedDivergences } from '../store/acceptances.js';
import { casesWithIds } from '../suite/harness.js';
import type { Comparison, NoBaseline } from '../verdict/comparison.js';
import { changedWithoutDefinition, evaluateOnBaseCases } from './base-cases.js';
import { baseAcceptsDrift } from './branch-run.js';
import type { HeadPlan } from './head.js';
import { notesOnTraffic } from './incremental.js';

/** A comparison of the planned trials, and what it takes to run more of head's. */
export interface PreparedComparison {
  comparison: Comparison;
  cases: Case[];
  runner: Runner;
}

const NOT_RUN: NoBaseline = { missing: 'not_wanted', reason: 'Base was not run, since head gave nothing to compare.' };

export async function prepareComparison(
  head: Run,
  plan: HeadPlan,
  base: Base,
  { flags, history, branch }: Pick<Comparison, 'history' | 'branch' | 'flags'>,
  context: Context,
): Promise<PreparedComparison> {
  const { gate, agent } = plan.suite;
  const { baseCases, fromBase } = plan;
  const baseline =
    fromBase?.fresh ??
    (neverAnswered(head) && !usableBaseline(base, gate)
      ? NOT_RUN
      : await obtainBaseline(base, { ...plan.baseline, head }, context));

  const ids = head.cases.map(({ id }) => id);
  const { cases, ...compared } =
    baseCases && !context.signal.aborted
      ? await evaluateOnBaseCases(head, baseCases, plan, base)
      : { cases: casesWithIds(plan.suite, ids), head };
  // A stored run that is too old to compare with still tells which cases base has. But beside a selection, its other
  // cases would look removed.
  const lastBaseRun = 'run' in baseline ? baseline.run : head.filtered ? undefined : base.stored?.run;
  const changedCases = gate.protect && !baseCases && lastBaseRun ? changedWithoutDefinition(lastBaseRun, head) : [];

  const comparison: Comparison = {
    ...compared,
    base: baseline,
    gate,
    history,
    branch,
    acceptedDrift: 'run' in baseline ? await baseAcceptsDrift(baseline.run, history, plan.suite.folders) : undefined,
    loosened: [...plan.loosened, ...changedCases],
    accepted: plan.accepted,
    onceAccepted: usesRecordings(head.mode) ? await everAcceptedDivergences(plan.suite.folders, head.suite) : [],
    // A run file may owe its results to more than its commit, such as a variable that was set then. So it is not added to.
    rerun: { base: 'run' in baseline && baseline.origin !== 'file', head: agent.kind !== 'traces' },
    notes: [...base.notes, ...(fromBase ? notesOnTraffic(head, fromBase) : [])],
    flags,
    now: head.created_at,
  };
  return { comparison, cases, runner: plan.runner };
}

/** Such a head is an ERROR whatever base does, so base is not worth paying for. */
function neverAnswered({ errors, cases }: Run): boolean {
  return errors.length > 0 && cases.every(({ trials }) => trials.every((trial) => crashed(trial) || hasVoid(trial)));
}
