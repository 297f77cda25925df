// Joins the shards of one run. A missing or foreign shard would leave cases unevaluated, so either is refused.
import { type Problem, UserError } from '../model/errors.js';
import type { CaseRun, Run } from '../model/run.js';
import { NOTHING_SPENT, type Spent } from '../model/spent.js';
import { plural, someOf } from '../text/format.js';
import { runErrors } from './errors.js';
import { addSpent } from './spent.js';
import { summarize } from './summary.js';

export interface ShardFile {
  file: string;
  run: Run;
}

/** What all the shards of one run agree on. */
type RunIdentity = Pick<Run, 'suite' | 'commit' | 'suite_digest' | 'mode' | 'trials' | 'goldgate'>;

const IDENTITY: [keyof RunIdentity, string][] = [
  ['suite', 'suite'],
  ['commit', 'commit'],
  ['suite_digest', 'set of cases and rules'],
  ['mode', 'mode'],
  ['trials', 'number of trials'],
  ['goldgate', 'version of Goldgate'],
];

function whyNotJoinable(run: Run, wanted: RunIdentity, count: number | undefined): string | undefined {
  if (!run.shard) return 'is not a shard. Run it with a shard, such as 1/4.';
  if (run.budget_reached) return 'reached its share of budget_usd. Raise budget_usd, and run the shards again.';
  if (run.incomplete) return 'was interrupted. Run that shard again.';
  const [key, name] = IDENTITY.find(([field]) => run[field] !== wanted[field]) ?? [];
  if (key)
    return `belongs to another run: its ${name} is ${run[key]}, not ${wanted[key]}. Give only this run's shards.`;
  if (run.shard.count !== count) return `is one of ${run.shard.count} shards, not of ${count}. Give only one run's.`;
  return undefined;
}

function byPlace(a: CaseRun, b: CaseRun): number {
  return a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : (a.file ?? '') < (b.file ?? '') ? -1 : 1;
}

/** Gives the first shard. Each must be there once, and belong to `identity`, or else to the first's run. */
function requireAll(shards: ShardFile[], identity?: RunIdentity): Run {
  const first = shards[0]?.run;
  if (!first) throw new UserError('There are no shards to merge. Check that their jobs ran and saved their runs.');
  const { shard } = first;
  const problems: Problem[] = [];
  const seen = new Map<number, string>();
  for (const { file, run } of shards) {
    const twin = run.shard && seen.get(run.shard.index);
    const message =
      whyNotJoinable(run, identity ?? first, shard?.count) ??
      (twin && `repeats shard ${run.shard?.index}/${shard?.count}, which ${twin} holds. Give each shard once.`);
    if (message) problems.push({ file, message });
    if (run.shard) seen.set(run.shard.index, file);
  }
  const count = shard?.count ?? 0;
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !seen.has(index));
  if (missing.length > 0) {
    const names = someOf(missing.map((index) => `${index}/${count}`));
    problems.push({ message: `Missing shard ${names}. Check that its job ran and saved its run.` });
  }
  if (problems.length > 0) throw new UserError(problems);
  return first;
}

/** The results of a gate's shards. A shard that was skipped has none, and leaves its cases to the job that joins them. */
export function casesOfShards(shards: ShardFile[], identity: RunIdentity): CaseRun[] {
  if (!shards.some(({ run }) => run.skipped)) return mergeShards(shards, identity).cases;
  requireAll(shards, identity);
  return shards.flatMap(({ run }) => run.cases);
}

export function spentBy(shards: ShardFile[]): Spent {
  return shards.flatMap(({ run }) => run.spent ?? []).reduce(addSpent, NOTHING_SPENT);
}

/**
 * A history knows a run by its commit and its time. Shards that are joined twice are one run, and they are a new one once
 * any of them has been run again. So their time is that of the last.
 */
export function timeOf(shards: ShardFile[]): string {
  const times = shards.map(({ run }) => run.created_at);
  return times.sort().at(-1) ?? '';
}

/** One run from all its shards. */
export function mergeShards(shards: ShardFile[], identity?: RunIdentity): Run {
  const { shard, spent, ...common } = requireAll(shards, identity);
  const file = shards.find(({ run }) => run.skipped)?.file;
  if (file)
    throw new UserError({ file, message: 'was skipped, and has no results. Give it to the Action as results.' });
  const cases = shards.flatMap(({ run }) => run.cases).sort(byPlace);
  const distinct = new Set(cases.map(({ id }) => id)).size;
  if (distinct !== cases.length || distinct !== shard?.of) {
    throw new UserError(
      `The shards hold ${plural(cases.length, 'result')} for ${plural(shard?.of ?? 0, 'case')}. Run them all again.`,
    );
  }
  const replayed_from = shards.find(({ run }) => run.replayed_from)?.run.replayed_from;
  const errors = [...(replayed_from ? wentLiveAlone(shards) : []), ...runErrors(cases, common.gate)];
  return {
    ...common,
    created_at: timeOf(shards),
    ...(replayed_from && { replayed_from }),
    errors,
    summary: summarize(cases, common.gate),
    cases,
  };
}

/** Under `mode: incremental`, a trial that cannot go on must send the whole suite live. */
function wentLiveAlone(shards: ShardFile[]): string[] {
  const shard = shards.find(({ run }) => run.why_live);
  if (!shard) return [];
  return [
    `${shard.file} ran live, since ${shard.run.why_live}. Other shards were replayed, and the mix could hide a fault. ` +
      'Give the shards to "goldgate gate --results", or run them all without --base.',
  ];
}
