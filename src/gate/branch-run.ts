// A branch's own run has no base. It is compared with the branch's history, and saved for the pull requests into that
// branch: as their baseline, and as one more run of that history. See docs/history.md.
import { dirname, join } from 'node:path';
import type { Base } from '../baseline/resolve.js';
import { holdsRun, withRun } from '../history/add.js';
import { repeatsFor } from '../history/drift.js';
import type { Context } from '../model/context.js';
import type { History } from '../model/history.js';
import type { Run } from '../model/run.js';
import type { Suite } from '../model/suite.js';
import { filesAcceptingDrift, type SuiteFolders } from '../store/acceptances.js';
import { type BaselineStore, canBeBaseline } from '../store/baselines.js';
import { belongsInHistory, type HistoryStore } from '../store/history.js';
import { findRoot } from '../system/git.js';
import type { Comparison } from '../verdict/comparison.js';
import type { PreparedComparison } from './comparison.js';
import { withExtraTrials } from './extra-trials.js';

/** A pull request may rename its suite, and the history is kept under the name that base gives it. */
export async function readHistory(
  store: HistoryStore | undefined,
  head: Suite,
  base: Base,
): Promise<Pick<Comparison, 'history' | 'branch'>> {
  const suite = base.suite?.name ?? base.stored?.run.suite ?? head.name;
  return { history: await store?.read(suite), branch: store?.branch };
}

/** The baseline holds the planned trials. History also gets those that repeat a surprising result. */
export async function saveBranchRun(
  prepared: PreparedComparison,
  folders: SuiteFolders,
  { store, historyStore }: { store?: BaselineStore; historyStore?: HistoryStore },
  context: Context,
): Promise<PreparedComparison> {
  if (canBeBaseline(prepared.comparison.head)) await store?.save(prepared.comparison.head);
  if (!historyStore) return prepared;
  const head = await repeatSurprises(prepared);
  if (context.signal.aborted) return prepared;
  const acceptedDrift = await addToHistory(historyStore, head, folders, context);
  return { ...prepared, comparison: { ...prepared.comparison, head, acceptedDrift } };
}

async function repeatSurprises(prepared: PreparedComparison): Promise<Run> {
  const { head, history, rerun, gate } = prepared.comparison;
  // A broken run is not added, but it is compared, and a small suite needs the repeats to show that it fell.
  if (!history || !rerun.head || !gate.confirm || head.errors.length > 0 || head.filtered) return head;
  const counts = repeatsFor(history, head);
  return withExtraTrials(head, counts, { stage: 'repeat', round: 1 }, prepared, 'Repeating surprising cases');
}

/** Tells whether the run accepts drift. A run that history holds already, as when shards are joined again, adds nothing. */
export async function addToHistory(
  store: HistoryStore,
  run: Run,
  folders: SuiteFolders,
  { progress }: Context,
): Promise<boolean> {
  if (!belongsInHistory(run)) {
    const why = canBeBaseline(run) ? 'it has no live result' : 'it cannot be a baseline';
    progress.note(`This run is not added to the history, since ${why}.`);
    return false;
  }
  const accepting = await filesAcceptingDrift(folders, run.suite);
  let acceptedDrift = false;
  await store.update(run.suite, (history: History | undefined) => {
    if (history && holdsRun(history, run)) return history;
    acceptedDrift = isAnyNew(accepting, history);
    return withRun(history, run, { acceptedDrift });
  });
  return acceptedDrift;
}

/** Whether base accepts drift, while its branch's own job has not got as far as that commit. */
export async function baseAcceptsDrift(
  base: Run,
  history: History | undefined,
  folders: SuiteFolders,
): Promise<boolean> {
  if (!isAnyNew(base.accept_files ?? [], history)) return false;
  const accepting = await filesAcceptingDrift(folders, base.suite);
  return isAnyNew(
    accepting.filter((name) => base.accept_files?.includes(name)),
    history,
  );
}

/** With no history, a file that was merged long ago would look new. So none is. */
function isAnyNew(acceptFiles: string[], history: History | undefined): boolean {
  return history !== undefined && acceptFiles.some((name) => !history.accept_files.includes(name));
}

/** Where a run's suite lies, in the checkout that holds `path`. */
export function foldersOfRun({ config }: Run, path: string): SuiteFolders {
  const root = findRoot(path) ?? path;
  return { root, dir: dirname(join(root, config)) };
}
