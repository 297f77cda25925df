// Runs head's planned trials, with the settings that base allows the pull request.

import type { Base, BaseOptions } from '../baseline/resolve.js';
import type { BaselineOptions } from '../baseline/run.js';
import type { Acceptance } from '../model/acceptance.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { CaseRun, Run } from '../model/run.js';
import { type Case, type CheckSettings, isFiltered, type Selection, type Suite } from '../model/suite.js';
import { VERSION } from '../model/version.js';
import { recordingsDigest } from '../replay/recordings.js';
import { casesOfShards, type ShardFile, spentBy, timeOf } from '../results/shards.js';
import { usedRecording } from '../results/trials.js';
import { makeRun } from '../runner/assemble.js';
import { openRunner, type Runner } from '../runner/runner.js';
import { readAcceptances } from '../store/acceptances.js';
import { canBeBaseline } from '../store/baselines.js';
import { readShards } from '../store/documents.js';
import { listsCases, NO_SHARDS } from '../suite/harness.js';
import { selectCases } from '../suite/options.js';
import type { LoosenedSetting } from '../verdict/comparison.js';
import { protectedSettingsOf, protectSettings } from '../verdict/protect.js';
import { type FromBase, obtainTraffic } from './incremental.js';

export interface HeadPlan {
  /** The suite as head's config has it. */
  written: Suite;
  /** The suite as it is run: with base's value of each setting that the pull request loosened, but for the check settings. */
  suite: Suite;
  /** The selected cases. */
  cases: Case[];
  /** Under `protect`: the selected cases as base defines them, where its suite differs. */
  baseCases?: Case[];
  /** Which run of base it is to be compared with. */
  baseline: BaselineOptions;
  /** The check settings for the comparison. Head's run may be saved as a baseline, so `suite` keeps head's own. */
  checkSettings: CheckSettings;
  loosened: LoosenedSetting[];
  accepted: Acceptance[];
  /** The ids of the cases that run live although they have a recording. */
  live: ReadonlySet<string>;
  /** What other jobs ran. They are used in place of running the planned trials here. */
  shards?: ShardFile[];
  /** Under `mode: incremental`, where there is a base: what its planned trials are replayed from. */
  fromBase?: FromBase;
  /** Head's agent. It starts when it is first given trials. */
  runner: Runner;
}

export async function planHead(
  written: Suite,
  base: Base,
  { selection, results, store, base: target }: BaseOptions & { selection: Selection; results?: string[] },
  context: Context,
): Promise<HeadPlan> {
  const cases = selectCases(written, selection);
  const accepted = base.acceptFiles ? await readAcceptances(written.folders, written.name, base.acceptFiles) : [];
  const acceptedRules = new Set(accepted.flatMap(({ rules }) => rules));
  const { settings, loosened } = protectSettings(base.settings, protectedSettingsOf(written), acceptedRules);
  const { gate, trials, volatile, upstream, checkSettings, outage_pattern, outage_wait_ms } = settings;
  const suite = { ...written, gate, trials, volatile, upstream, outage_pattern, outage_wait_ms };
  if (!listsCases(suite)) {
    if (results) throw new UserError(NO_SHARDS);
    // A harness's tests cannot be evaluated a second time, so base's prices apply from the start.
    suite.checkSettings = checkSettings;
  }
  context.budget?.limitTo(settings.budget_usd);
  // Base may run before head, and has only what the shards left of the budget. So they are read first.
  const shards = results && (await readShards(results, context.cwd));
  if (shards) context.budget?.add(spentBy(shards));
  const live = new Set(suite.mode === 'replay-or-live' ? await newlyRecorded(cases, base) : []);
  const baseCases =
    gate.protect && base.suite && [base.suite, suite].every(listsCases)
      ? baseCasesFor(base.suite, cases, selection)
      : undefined;
  const ids = isFiltered(selection) ? new Set([...cases, ...(baseCases ?? [])].map(({ id }) => id)) : undefined;
  const baseline = { gate, ids, store };
  const isReplayed = suite.mode === 'incremental' && target.kind !== 'none';
  const fromBase = isReplayed ? await obtainTraffic(base, baseline, context) : undefined;
  const runner = openRunner(suite, { ...context, live, base: fromBase?.traffic });
  return {
    written,
    suite,
    cases,
    baseCases,
    baseline,
    checkSettings,
    loosened,
    accepted,
    live,
    shards,
    fromBase,
    runner,
  };
}

/** Dropping a tag from a case would hide it from `--tag`. So a tag selects among base's cases too. */
function baseCasesFor(base: Suite, selected: Case[], selection: Selection): Case[] {
  if (!isFiltered(selection)) return base.cases;
  const ids = new Set(selected.map(({ id }) => id));
  return base.cases.filter(({ id, tags }) => ids.has(id) || tags.some((tag) => selection.tags?.includes(tag)));
}

/** The cases whose recording is new or changed. Only a trial that passes is recorded, so these have to run live. */
async function newlyRecorded(cases: Case[], { suite, stored }: Base): Promise<string[]> {
  if (!suite && !stored) return [];
  const storedDigests = new Map(stored?.run.cases.map(({ id, recordings }) => [id, recordings]));
  const baseCases = new Map(suite?.cases.map((kase) => [kase.id, kase]));
  const ids: string[] = [];
  for (const kase of cases.filter(({ model_script }) => !model_script)) {
    const onBase = baseCases.get(kase.id);
    const before = onBase ? await recordingsDigest(onBase) : storedDigests.get(kase.id);
    if (before !== (await recordingsDigest(kase))) ids.push(kase.id);
  }
  return ids;
}

export async function runHead(plan: HeadPlan, { selection }: { selection: Selection }, context: Context): Promise<Run> {
  const { shards } = plan;
  const produce = (cases: Case[], commit: string | null): Promise<CaseRun[]> =>
    shards ? fromShards(plan, shards, commit) : plan.runner.runPlanned(cases, 'Running head');
  const run = await makeRun(plan.suite, selection, context, produce).finally(() => plan.runner.close());
  // A history knows a run by its commit and its time. So a run that is resumed after it was added must give the same time.
  const created_at = shards ? timeOf(shards) : (context.keptTrials?.facts.created_at ?? run.created_at);
  if (!shards && canBeBaseline(run)) context.keptTrials?.keepFacts({ created_at });
  return { ...run, ...plan.runner.replay(), created_at };
}

/** A shard knows only head's config. So a case that it ran otherwise than the plan asks is run again here. */
async function fromShards(plan: HeadPlan, shards: ShardFile[], commit: string | null): Promise<CaseRun[]> {
  const { written, suite, cases, live, runner } = plan;
  const { name, digest, mode, trials } = written;
  const identity = { suite: name, commit, suite_digest: digest, mode, trials, goldgate: VERSION };
  const merged = casesOfShards(shards, identity);

  const sameSettings =
    suite.trials === written.trials &&
    suite.outage_pattern === written.outage_pattern &&
    suite.upstream === written.upstream &&
    (mode === 'live' || suite.volatile === written.volatile);
  // A trial that could not go on sends the whole suite live, and not its shard alone.
  const whyLive = shards.find(({ run }) => run.why_live)?.run.why_live;
  const allLive = shards.every(({ run }) => !run.replayed_from && !run.skipped);
  if (whyLive || allLive) runner.goLive(whyLive ?? 'the shards had no stored run of base');
  const { replayed_from } = runner.replay();
  const otherwiseReplayed = new Set(
    shards.flatMap(({ run }) => (run.replayed_from && run.replayed_from !== replayed_from ? run.cases : [])),
  );
  const usable = merged.filter(
    (result) =>
      sameSettings && !otherwiseReplayed.has(result) && !(live.has(result.id) && result.trials.some(usedRecording)),
  );
  const results = new Map(usable.map((result) => [result.id, result]));
  const again = cases.filter(({ id }) => !results.has(id));
  const fresh = again.length > 0 ? await runner.runPlanned(again, 'Running head') : [];
  for (const result of fresh) results.set(result.id, result);
  return cases.flatMap(({ id }) => results.get(id) ?? []);
}
