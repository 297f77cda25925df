import type { Run } from '../model/run.js';
import type { Mode } from '../model/suite.js';
import { isBroken } from '../results/broken.js';
import { isLive } from '../results/trials.js';

export interface BaselineKey {
  suite: string;
  commit: string;
  mode: Mode;
}

/** Where runs are kept between jobs. No method throws: a fault is a miss, or a warning. */
export interface BaselineStore {
  restore(key: BaselineKey): Promise<Run | undefined>;
  /** The one that was saved last, for whichever commit. */
  newest(key: Omit<BaselineKey, 'commit'>): Promise<Run | undefined>;
  save(run: Run): Promise<void>;
}

/** The commit whose baseline a run is. One that was carried forward keeps the commit that it was made at, for history. */
export function standsFor({ commit, carried_to }: Run): string | null {
  return carried_to ?? commit;
}

const DAY_MS = 86_400_000;

/** Models drift, so live results age. Replayed and scripted ones do not. */
export function isStale(run: Run, maxAgeDays: number, now: Date): boolean {
  const live = run.cases.some(({ trials }) => trials.some(isLive));
  return live && !(now.getTime() - Date.parse(run.created_at) <= maxAgeDays * DAY_MS);
}

/** A run that was replayed from another would pass that one's results off as new. */
export function canBeBaseline(run: Run): boolean {
  const isWhole = !run.incomplete && !run.filtered && !run.shard;
  return run.errors.length === 0 && isWhole && run.replayed_from === undefined && !isBroken(run);
}
