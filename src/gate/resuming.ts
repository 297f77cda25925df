// What a gate adds to the rules of resuming. See "Resuming" in docs/cost.md.
import type { Base, BaseOptions } from '../baseline/resolve.js';
import type { Run } from '../model/run.js';
import type { Verdict } from '../model/verdict.js';
import type { Purpose } from '../resume/kept-trials.js';
import { belongsInHistory } from '../store/history.js';

/**
 * Trials are resumed only against the same base. A run file is base itself, so its time stands for base. A cached run is
 * only one of base's, and the gate that was stopped may just have stored it, so there the commit does.
 */
export function purposeOf({ code, stored }: Base, { base: target }: BaseOptions): Purpose {
  const baseline = stored?.run.created_at;
  const commit = 'worktree' in code ? code.worktree.commit : undefined;
  return { flags: ['gate', target.kind], base: stored?.origin === 'file' ? baseline : commit, baseline };
}

/**
 * Running only the void trials again can lift an ERROR. But a history takes each run once, and would miss a fall in those
 * trials. So a run that it has taken is finished all the same.
 */
export function isFinished(
  { verdict: { verdict }, head }: { verdict: Verdict; head?: Run },
  hasVoid: boolean,
  { base, historyStore }: BaseOptions,
): boolean {
  if (verdict !== 'ERROR' || !hasVoid) return true;
  return base.kind === 'none' && historyStore !== undefined && head !== undefined && belongsInHistory(head);
}
