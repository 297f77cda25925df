// How long each case usually takes. A slow case that starts last keeps the whole run waiting, so those start first.
import type { History } from '../model/history.js';
import type { Run, Trial } from '../model/run.js';
import { isLive } from '../results/trials.js';
import { median } from '../stats/averages.js';

/** More digits would take room in a history, and tell only of noise. */
const DIGITS = 2;

/** The median of the live trials that ran to their end, as it was measured and not as `tool_latency_ms` models it. */
export function usualLatency(trials: Trial[]): number | undefined {
  const measured = trials
    .filter((trial) => isLive(trial) && !trial.fault)
    .flatMap(({ trace }) => ('unmodelled_latency_ms' in trace ? trace.unmodelled_latency_ms : trace.latency_ms) ?? []);
  const ms = median(measured);
  return ms === undefined ? undefined : Math.round(Number(ms.toPrecision(DIGITS)));
}

/** From case id to milliseconds: by history or, for a case that it has no figure for, by base's stored run. */
export function usualLatencies(history: History | undefined, stored: Run | undefined): Map<string, number> {
  const latencies = new Map<string, number>();
  const ofRun = stored?.cases.map(({ id, trials }) => ({ id, latency_ms: usualLatency(trials) })) ?? [];
  for (const { id, latency_ms } of [...ofRun, ...(history?.cases ?? [])]) {
    if (latency_ms !== undefined) latencies.set(id, latency_ms);
  }
  return latencies;
}

/** A case with no figure is new or has never ended in time, so it may be the slowest of all. Equals keep their order. */
export function slowestFirst<T extends { id: string }>(cases: T[], latencies: ReadonlyMap<string, number>): T[] {
  const msOf = ({ id }: T): number => latencies.get(id) ?? Number.MAX_VALUE;
  return cases.toSorted((a, b) => msOf(b) - msOf(a));
}
