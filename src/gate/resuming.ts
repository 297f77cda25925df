// What a gate adds to the rules of resuming. See docs/resume.md.
import type { Base, BaseOptions } from '../baseline/resolve.js';
import type { Run } from '../model/run.js';
import type { Verdict } from '../model/verdict.js';
import type { Purpose, TrialKeeper } from '../resume/kept-trials.js';
import { belongsInHistory } from '../store/history.js';

/** A run file is base itself. A cached run is only one of base's, and a gate that is stopped may just have stored it. */
export function purposeOf({ code, stored }: Base, { base: target }: BaseOptions): Purpose {
  const baseline = stored?.run.created_at;
  const base = stored?.origin === 'file' ? baseline : 'worktree' in code ? code.worktree.commit : undefined;
  return { flags: ['gate', target.kind], base, baseline };
}

/**
 * Running only the void trials again can lift an ERROR. But a history takes each run once, and would miss a fall in those
 * trials. So a run that it has taken is finished all the same.
 */
export function isFinished({ verdict }: Verdict, head: Run, options: BaseOptions, { hasVoid }: TrialKeeper): boolean {
  const isInHistory = options.base.kind === 'none' && options.historyStore !== undefined && belongsInHistory(head);
  return verdict !== 'ERROR' || !hasVoid || isInHistory;
}
