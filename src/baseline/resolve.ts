// Finds out what base is, before any agent runs: its stored run, its cases and its settings. Checking base out takes
// time, so that is done here only when no run is stored or the pull request changes the suite. See docs/baseline.md.

import { resultFiles } from '../harness/results.js';
import type { Context } from '../model/context.js';
import { resolveGate } from '../model/gate.js';
import type { Run } from '../model/run.js';
import type { Overrides, Suite } from '../model/suite.js';
import type { Note } from '../model/verdict.js';
import { type BaselineStore, canBeBaseline } from '../store/baselines.js';
import type { HistoryStore } from '../store/history.js';
import { findRoot, type Repository } from '../system/git.js';
import type { Baseline, NoBaseline } from '../verdict/comparison.js';
import { type ProtectedSettings, protectedSettingsOf } from '../verdict/protect.js';
import { type BaseTarget, baseCommit, type CommitTarget, labelOf } from './commit.js';
import { ignoredFiles } from './differences.js';
import { readRunFile } from './run-file.js';
import { unavailable, Worktree } from './worktree.js';

export interface BaseOptions {
  base: BaseTarget;
  overrides: Overrides;
  store?: BaselineStore;
  /** The history of base's branch, which is only read. With no base it is the run's own branch's, and gains the run. */
  historyStore?: HistoryStore;
  gitToken?: string;
}

/** The means to run base, or why it cannot be run. */
type BaseCode = { worktree: Worktree } | { whyNot: NoBaseline };

export interface Base {
  /** Its run from the cache or a file. A cached one may be too old to compare with. */
  readonly stored: Baseline | undefined;
  readonly code: BaseCode;
  /** Undefined when the stored run's digest shows it to be the same as head's, and when it cannot be loaded. */
  readonly suite: Suite | undefined;
  /** Head's own, where base has none that differ. */
  readonly settings: ProtectedSettings;
  /** The names of its accept files. Undefined when they cannot be told, and then none of head's counts as new. */
  readonly acceptFiles: string[] | undefined;
  /** What git ignores in head's checkout, and so is missing from base's. Empty when a `setup` is there to build it. */
  readonly ignoredFiles: readonly string[];
  readonly notes: readonly Note[];
}

export const NO_BASE_WANTED: NoBaseline = { missing: 'not_wanted', reason: 'This run is a baseline.' };
const NO_COMMIT: NoBaseline = { missing: 'unavailable', reason: 'Base could not be run. It has no commit.' };

/** The caller ends it with `closeBase`. */
export async function resolveBase(head: Suite, options: BaseOptions, context: Context): Promise<Base> {
  const { base: target, overrides, gitToken: token } = options;
  const repository: Repository = {
    root: head.folders.root,
    environment: context.environment,
    signal: context.signal,
    token,
  };
  const worktreeAt = (commit: string, label?: string): Worktree =>
    new Worktree({ commit, label, repository, head, overrides, context });
  const atCommit = async (commit: CommitTarget): Promise<BaseSources> => ({
    ...(await fromCommit(worktreeAt(await baseCommit(repository, commit), labelOf(commit)), head, options.store)),
    ignoredFiles: head.setup
      ? []
      : await ignoredFiles(repository, [options.historyStore?.file, ...(await resultFiles(head))]),
  });

  if (target.kind === 'none') return baseOf({ code: { whyNot: NO_BASE_WANTED } }, head, overrides);
  if (target.kind !== 'file') return baseOf(await atCommit(target), head, overrides);

  const file = await readRunFile(target, head.gate.protect, repository, context.cwd);
  if ('onto' in file) return baseOf(await atCommit(file.onto), head, overrides, file.notes);
  const { run, notes } = file;
  const worktree = run.commit && findRoot(repository.root) ? worktreeAt(run.commit) : undefined;
  return baseOf(await fromRunFile(run, worktree, head), head, overrides, notes);
}

export async function closeBase({ code }: Base): Promise<void> {
  if ('worktree' in code) await code.worktree.close();
}

/** What could be read of base. */
type BaseSources = Pick<Base, 'code'> & Partial<Pick<Base, 'stored' | 'suite' | 'acceptFiles' | 'ignoredFiles'>>;

function baseOf(sources: BaseSources, head: Suite, overrides: Overrides, notes: Note[] = []): Base {
  const { stored, code, suite, ignoredFiles = [] } = sources;
  const settings = suite ? protectedSettingsOf(suite) : storedSettings(stored?.run, head, overrides);
  const acceptFiles = stored ? (stored.run.accept_files ?? []) : sources.acceptFiles;
  return { stored, code, suite, settings, acceptFiles, ignoredFiles, notes };
}

/** A run tells only some of its suite's settings. For the others, head's are all that there is. */
function storedSettings(run: Run | undefined, head: Suite, overrides: Overrides): ProtectedSettings {
  if (!run || run.suite_digest === head.digest) return protectedSettingsOf(head);
  return {
    ...protectedSettingsOf(head),
    gate: resolveGate(run.gate, overrides.gate ?? {}),
    trials: overrides.trials ?? run.trials,
    mode: overrides.mode ?? run.mode,
    agent: run.agent,
    criteria: new Set(Object.keys(run.summary.criteria)),
  };
}

/** Tags are in no digest. But `--tag` selects among base's cases too, so a tag that head took off must be seen. */
function isSameSuite(run: Run, head: Suite): boolean {
  if (run.suite_digest !== head.digest) return false;
  const onHead = new Map(head.cases.map(({ id, tags }) => [id, tags]));
  return run.cases.every(({ id, tags = [] }) => tags.every((tag) => onHead.get(id)?.includes(tag)));
}

async function fromCommit(worktree: Worktree, head: Suite, store: BaselineStore | undefined): Promise<BaseSources> {
  const restore = async ({ name, mode }: Suite): Promise<Baseline | undefined> => {
    const run = await store?.restore({ suite: name, commit: worktree.commit, mode });
    return run && canBeBaseline(run) ? { run, origin: 'cache', label: worktree.label } : undefined;
  };
  const stored = await restore(head);
  if (stored && isSameSuite(stored.run, head)) return { stored, code: { worktree } };
  const sources = await readCheckout(worktree, head, stored !== undefined);
  const { suite } = sources;
  // Base's run is stored under base's name and mode, and the pull request may have changed those.
  const renamed = suite && (suite.name !== head.name || suite.mode !== head.mode);
  return { ...sources, stored: renamed ? await restore(suite) : stored };
}

async function fromRunFile(run: Run, worktree: Worktree | undefined, head: Suite): Promise<BaseSources> {
  const stored: Baseline = { run, origin: 'file' };
  if (!worktree) return { stored, code: { whyNot: NO_COMMIT } };
  if (isSameSuite(run, head)) return { stored, code: { worktree } };
  const sources = await readCheckout(worktree, head, true);
  // The run may have been made from other files than its commit's. Then those cases are not the ones that it ran.
  return { ...sources, stored, suite: sources.suite?.digest === run.suite_digest ? sources.suite : undefined };
}

async function readCheckout(worktree: Worktree, head: Suite, hasRun: boolean): Promise<BaseSources> {
  let acceptFiles: string[] | undefined;
  try {
    acceptFiles = await worktree.acceptFileNames();
    const suite = await worktree.suite();
    if (suite) return { code: { worktree }, suite, acceptFiles };
    await worktree.close();
    const reason = `Base has no ${head.file}, so there is nothing to compare with yet.`;
    return { code: { whyNot: { missing: 'waived', reason } }, acceptFiles };
  } catch (error) {
    await worktree.close();
    const { missing, reason } = unavailable(error);
    const more = acceptFiles || hasRun ? '' : ' No accept file counts until its commit can be fetched.';
    return { code: { whyNot: { missing, reason: reason + more } }, acceptFiles };
  }
}
