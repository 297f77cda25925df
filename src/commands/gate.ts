import { readAcceptances } from '../baseline/acceptances.js';
import { canBeBaseline } from '../baseline/store.js';
import type { Baseline, Comparison, NoBaseline } from '../model/comparison.js';
import { UserError } from '../model/errors.js';
import type { Run } from '../model/run.js';
import type { Case, Judging, Suite } from '../model/suite.js';
import { openRunner, type Runner } from '../runner/runner.js';
import { selectCases } from '../suite/select.js';
import { decide, errorVerdict } from '../verdict/decide.js';
import { protectRules } from '../verdict/protect.js';
import { summarize } from '../verdict/summary.js';
import type { Context } from './context.js';
import { obtainBase } from './gate/base-run.js';
import { hasCustomChecks } from './gate/base-tree.js';
import { confirm } from './gate/confirm.js';
import { headResults, recordedAnew } from './gate/head-run.js';
import type { GateOptions, GateResult } from './gate/options.js';
import { changedCases, judgeAsBase, unjudgedCases } from './gate/protection.js';
import { learnStandard, openStandard, rulesOf, type Standard, unavailable, usableBaseline } from './gate/standard.js';
import { finishRun, isFiltered, stateOf } from './run.js';
import { locateConfig, openSuite } from './workspace.js';

export type { GateOptions, GateResult };

const NOT_RUN: NoBaseline = { missing: 'not_wanted', reason: 'Base was not run, since head gave nothing to compare.' };

/** What the steps of one gate share. `kept` holds the runs so far, which an error must not lose. */
interface Gating {
  options: GateOptions;
  context: Context;
  standard: Standard;
  suite: Suite;
  cases: Case[];
  runner: Runner;
  kept: Omit<GateResult, 'verdict'>;
}

function stopIfInterrupted({ signal }: Context): void {
  if (signal.aborted) throw new UserError('The run was interrupted before it could decide. Run it again.');
}

/** Head's run as base's cases and judging settings see it. */
async function underProtection(
  { standard, suite, cases, runner, options }: Gating,
  head: Run,
  judging: Judging,
): Promise<{ cases: Case[]; head: Run; protection?: Comparison['protection'] }> {
  if (!suite.gate.protect || !standard.suite) return { cases, head };
  const selected = new Set(cases.map(({ id }) => id));
  const defined = standard.suite.cases.filter(({ id }) => !isFiltered(options.selection) || selected.has(id));
  // Base's check files run in base's checkout, and may import what `setup` installs. Where that fails, a check that
  // needed it errs, which can be accepted.
  if (hasCustomChecks(changedCases(defined, cases))) await standard.tree?.prepare().catch(unavailable);
  const judged = await judgeAsBase(defined, { cases, results: head.cases }, judging, runner).finally(() =>
    runner.close(),
  );
  const summary = summarize(judged.results, suite.gate);
  return { cases: judged.cases, head: { ...head, cases: judged.results, summary }, protection: judged.protection };
}

async function baseFor(gating: Gating, head: Run): Promise<Baseline | NoBaseline> {
  const { options, context, standard } = gating;
  if (options.base.kind === 'none' && canBeBaseline(head)) await options.store?.save(head);
  const trials = head.cases.flatMap((result) => result.trials);
  const broken = head.errors.length > 0 && trials.every(({ fault }) => fault && fault.kind !== 'diverged');
  return broken && !usableBaseline(standard, gating.suite) ? NOT_RUN : obtainBase(standard, gating, options, context);
}

async function judge(
  own: Suite,
  opened: Standard,
  options: GateOptions,
  context: Context,
  kept: Gating['kept'],
): Promise<GateResult> {
  const cases = selectCases(own, options.selection);
  const state = await stateOf(own, context);
  const standard = await learnStandard(opened, own, options);
  const accepted = standard.acceptFiles ? await readAcceptances(own.home, own.name, standard.acceptFiles) : [];
  const acceptedRules = new Set(accepted.flatMap(({ rules }) => rules));
  const { rules, loosened } = protectRules(standard.rules ?? rulesOf(own), rulesOf(own), acceptedRules);
  const suite: Suite = { ...own, gate: rules.gate, trials: rules.trials, volatile: rules.volatile };
  const live = await recordedAnew(suite, cases, standard);
  const runner = openRunner(suite, { ...context, live });
  const gating: Gating = { options, context, standard, suite, cases, runner, kept };
  try {
    const plan = { own, suite, cases, live, commit: state.commit, shards: options.results };
    const results = await headResults(runner, plan, context).finally(() => runner.close());
    const head = await finishRun({ suite, selection: options.selection, cases, results, state }, context);
    kept.head = head;
    stopIfInterrupted(context);

    const base = await baseFor(gating, head);
    const { cases: comparedCases, ...compared } = await underProtection(gating, head, rules.judging);
    stopIfInterrupted(context);
    const unjudged =
      'run' in base && suite.gate.protect && !standard.suite ? unjudgedCases(base.run, head, acceptedRules) : [];
    const start: Comparison = {
      ...compared,
      base,
      gate: suite.gate,
      loosened: [...loosened, ...unjudged],
      accepted,
      // A run file may owe its results to more than its commit, such as a variable that was set then.
      rerun: { base: 'run' in base && base.origin !== 'file', head: suite.agent.kind !== 'traces' },
      notes: [],
      flags: options.flags,
      now: head.created_at,
    };
    const comparison = await confirm(start, { cases: comparedCases, runner }, standard.tree, context.signal);
    kept.compared = comparison.head;
    kept.base = 'run' in comparison.base ? comparison.base.run : undefined;
    stopIfInterrupted(context);
    return { ...kept, verdict: decide({ ...comparison, now: new Date().toISOString() }) };
  } finally {
    await runner.close();
  }
}

/** Runs head, gets base, and decides. Whatever the user can put right comes back as an ERROR verdict. */
export async function gate(options: GateOptions, context: Context): Promise<GateResult> {
  const kept: Gating['kept'] = {};
  let config = options.config ?? 'goldgate.yml';
  let suite: Suite | undefined;
  let standard: Standard | undefined;
  try {
    if (options.selection.shard) {
      throw new UserError(
        'One shard decides nothing. Use "goldgate run --shard" for each, then "goldgate gate --results".',
      );
    }
    config = locateConfig(options.config, context.cwd).file;
    suite = await openSuite(options, context);
    standard = await openStandard(suite, options, context);
    return await judge(suite, standard, options, context, kept);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const now = new Date().toISOString();
    return { ...kept, verdict: errorVerdict({ suite: suite?.name ?? config, config, problems: error.problems, now }) };
  } finally {
    await standard?.tree?.close();
  }
}
