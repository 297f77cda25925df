// `run --history` and `merge --history`: what the Action does for a push to main, for any other CI.

import { NO_BASE_WANTED } from '../baseline/resolve.js';
import { addToHistory, foldersOfRun } from '../gate/branch-run.js';
import { gate } from '../gate/gate.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { ResumeOptions } from '../model/resume.js';
import type { Run } from '../model/run.js';
import { isFiltered, type SuiteOptions } from '../model/suite.js';
import { type Cause, DRIFT_RULE, EXIT_CODES, type Verdict } from '../model/verdict.js';
import { runExitCode } from '../results/summary.js';
import { acceptFileNames } from '../store/acceptances.js';
import { belongsInHistory, type HistoryStore } from '../store/history.js';
import { decide } from '../verdict/decide.js';
import { runSuite } from './run.js';

/** A run of only some cases leaves the history alone, and has no verdict. */
export async function runWithHistory(
  options: SuiteOptions & ResumeOptions & { flags: string[] },
  historyStore: HistoryStore,
  context: Context,
): Promise<{ run: Run; verdict?: Verdict }> {
  const { selection } = options;
  if (selection.shard || isFiltered(selection)) {
    const next = selection.shard ? ' Give --history to "goldgate merge".' : '';
    context.progress.warn(`This run has only some of the cases, so it is not added to the history.${next}`);
    return { run: await runSuite(options, context) };
  }
  const { head, verdict } = await gate(
    { ...options, base: { kind: 'none' }, historyStore, ignorePaths: true },
    context,
  );
  if (!head) throw new UserError(verdict.problems);
  return { run: head, verdict: head.incomplete ? undefined : verdict };
}

/** `merge` starts no agent, so no surprising case is run again. */
export async function addJoinedRun(head: Run, store: HistoryStore, context: Context): Promise<Verdict> {
  const history = await store.read(head.suite);
  const folders = foldersOfRun(head, context.cwd);
  // An accept file counts only in the first run that has it. So one that cannot be read now would never count.
  const known = new Set([...(history?.accept_files ?? []), ...(await acceptFileNames(folders))]);
  const unread = history && head.accept_files?.find((name) => !known.has(name));
  if (unread) throw new UserError(`The accept file ${unread} is not here. Merge in a checkout of the shards' commit.`);
  return decide({
    base: NO_BASE_WANTED,
    head,
    gate: head.gate,
    history,
    acceptedDrift: await addToHistory(store, head, folders, context),
    loosened: [],
    accepted: [],
    onceAccepted: [],
    rerun: { base: false, head: false },
    notes: [],
    flags: [],
    now: new Date().toISOString(),
  });
}

export function driftIn({ causes }: Verdict): Cause[] {
  return causes.filter(({ rule }) => rule === DRIFT_RULE);
}

export function reachesDrift(verdict: Verdict): boolean {
  return driftIn(verdict).some(({ effect }) => effect === 'BLOCK');
}

/**
 * In a suite where some case always fails, drift could not be told from any other run by its exit code. So, like
 * `min_passing`, `drift_threshold` takes the place of "every case must pass".
 */
export function exitCodeWithHistory(run: Run, verdict: Verdict): number {
  const code = runExitCode(run);
  if (code === EXIT_CODES.ERROR) return code;
  if (reachesDrift(verdict)) return EXIT_CODES.BLOCK;
  const { drift_threshold, min_passing } = run.gate;
  return drift_threshold !== undefined && min_passing === undefined && belongsInHistory(run) ? 0 : code;
}
