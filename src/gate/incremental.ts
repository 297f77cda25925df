// Under `mode: incremental`, head is replayed from the traffic that base's run kept. So that run has to be at hand before
// head starts, where every other mode runs head first. See docs/incremental.md.
import type { Base } from '../baseline/resolve.js';
import { type BaselineOptions, obtainBaseline, usableBaseline } from '../baseline/run.js';
import type { Context } from '../model/context.js';
import type { Gate } from '../model/gate.js';
import type { Run } from '../model/run.js';
import type { Case } from '../model/suite.js';
import type { Note } from '../model/verdict.js';
import { BaseTraffic } from '../replay/incremental/base-traffic.js';
import { errorsWith } from '../results/errors.js';
import { withCases } from '../results/summary.js';
import { isLive, isPlanned, trialsOf } from '../results/trials.js';
import { hasVoid } from '../results/void.js';
import type { Runner } from '../runner/runner.js';
import { isStale } from '../store/baselines.js';
import { plural } from '../text/format.js';
import type { Baseline, Comparison, NoBaseline } from '../verdict/comparison.js';

/** What head is replayed from, or else a clause that says why it runs live. */
type TrafficOrWhyNot = { traffic: BaseTraffic } | { traffic?: undefined; whyNot: string };

export type FromBase = TrafficOrWhyNot & {
  /** Set when base was run for its traffic. */
  fresh?: Baseline | NoBaseline;
};

const NONE_SEEN = 'Goldgate saw no model call that it could replay';
const OUT_OF_DATE = "base's stored run proved to be out of date";

/** Runs base if no run of it is stored. */
export async function obtainTraffic(base: Base, options: BaselineOptions, context: Context): Promise<FromBase> {
  if (base.settings.mode !== 'incremental') return { whyNot: `base runs in ${base.settings.mode} mode` };
  const stored = usableBaseline(base, options.gate);
  if (stored) return trafficIn(stored.run, options.gate);
  const fresh = await obtainBaseline(base, options, context);
  return { ...trafficIn('run' in fresh ? fresh.run : undefined, options.gate), fresh };
}

/** For a run that has no verdict, and so says at once why it goes live. */
export function trafficToReplay(run: Run | undefined, gate: Gate, { progress }: Context): BaseTraffic | undefined {
  const found = trafficIn(run, gate);
  if ('whyNot' in found) progress.note(`Running every trial live, since ${found.whyNot}.`);
  return found.traffic;
}

/** A run file is compared with at any age. But its replies would hide that the model has changed since. */
function trafficIn(run: Run | undefined, gate: Gate): TrafficOrWhyNot {
  if (!run) return { whyNot: 'there is no run of base' };
  if (isStale(run, gate.baseline_max_age_days, new Date())) {
    return { whyNot: "base's traffic is older than baseline_max_age_days" };
  }
  const traffic = new BaseTraffic(run);
  return traffic.all.length > 0 ? { traffic } : { whyNot: "base's run kept no traffic" };
}

/**
 * A replayed trial has the luck of a model that has changed since. Beside a fresh run of base, what that model passed would
 * count as head's gain, and could make up for a loss. So once the stored run is put aside, its replies are too.
 */
export async function withoutStaleReplies(comparison: Comparison, cases: Case[], runner: Runner): Promise<Comparison> {
  const { replayed_from, ...head } = comparison.head;
  const replayed = head.cases.filter(({ trials }) => trials.some(({ incremental }) => incremental?.replayed_calls));
  if (!comparison.nowFailing || replayed.length === 0) return comparison;

  runner.goLive(OUT_OF_DATE);
  const ids = new Set(replayed.map(({ id }) => id));
  const again = cases.filter(({ id }) => ids.has(id));
  const results = await runner.runPlanned(again, 'Running head').finally(() => runner.close());
  const fresh = new Map(results.map((result) => [result.id, result]));
  const live = head.cases.map((old) => {
    const result = fresh.get(old.id);
    return result ? { ...result, trials: [...result.trials, ...old.trials.filter((trial) => !isPlanned(trial))] } : old;
  });
  return {
    ...comparison,
    head: { ...withCases(head, live), errors: errorsWith(head, live), why_live: OUT_OF_DATE },
    notes: [...comparison.notes.filter(({ kind }) => kind !== 'live'), { kind: 'live', message: allLive(OUT_OF_DATE) }],
  };
}

function allLive(why: string): string {
  return `Every case ran live, since ${why}.`;
}

/** Why head paid for what it did. */
export function notesOnTraffic(head: Run, fromBase: FromBase): Note[] {
  const message = whyAllLive(head, fromBase) ?? commonestDifference(head);
  return message ? [{ kind: 'live', message }] : [];
}

function whyAllLive({ why_live, cases }: Run, fromBase: FromBase): string | undefined {
  const live = trialsOf(cases, isLive);
  if (live.length === 0 || live.some(({ incremental }) => incremental)) return undefined;
  // A trial that base has no traffic for keeps its own. So one that has neither was to be replayed, and made no call.
  const unseen = live.some(({ traffic, fault }) => !traffic && !fault) ? NONE_SEEN : undefined;
  const why = why_live ?? ('whyNot' in fromBase ? fromBase.whyNot : unseen);
  return why && allLive(why);
}

function commonestDifference({ cases }: Run): string | undefined {
  const counts = new Map<string, number>();
  let wentLive = 0;
  for (const { trials } of cases) {
    const differences = new Set(trials.flatMap(({ incremental }) => incremental?.difference ?? []));
    for (const difference of differences) counts.set(difference, (counts.get(difference) ?? 0) + 1);
    if (differences.size > 0) wentLive++;
  }
  const [commonest] = [...counts].sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1));
  if (!commonest) return undefined;
  const [difference, count] = commonest;
  const which =
    count === wentLive ? plural(count, 'case') : `${count} of the ${wentLive} cases that left base's traffic`;
  const noneGotThrough = trialsOf(cases, ({ incremental }) => incremental?.difference !== undefined).every(hasVoid);
  return noneGotThrough
    ? `A difference in ${difference} means that ${which} ${count === 1 ? 'has' : 'have'} to go live.`
    : `A difference in ${difference} made ${which} go live.`;
}
