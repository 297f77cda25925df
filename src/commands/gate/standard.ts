import { resolve } from 'node:path';
import { baseOfPull, baseOfRef } from '../../baseline/commit.js';
import { findRoot, type Repository } from '../../baseline/git.js';
import { canBeBaseline, isStale } from '../../baseline/store.js';
import { readRun } from '../../files/documents.js';
import type { Baseline, NoBaseline } from '../../model/comparison.js';
import { UserError } from '../../model/errors.js';
import { resolveGate } from '../../model/gate.js';
import type { Run } from '../../model/run.js';
import type { Overrides, Suite } from '../../model/suite.js';
import type { Rules } from '../../verdict/protect.js';
import type { Context } from '../context.js';
import { BaseTree } from './base-tree.js';
import type { BaseTarget, GateOptions } from './options.js';

/** What is known of base before anything runs: the standard that head is held to. */
export interface Standard {
  label?: string;
  tree?: BaseTree;
  stored?: Baseline;
  /** Base's suite, when it had to be loaded. */
  suite?: Suite;
  /** Absent when base has none, or they are the same as head's. */
  rules?: Rules;
  /** Absent when they cannot be told, and then no acceptance counts. */
  acceptFiles?: string[];
  /** Why base cannot be run. */
  absence?: NoBaseline;
}

export function rulesOf({ gate, trials, mode, agent, volatile, home, cases }: Suite): Rules {
  const criteria = new Set(cases.flatMap(({ checks }) => checks.criteria));
  return { gate, trials, mode, agent: agent.kind, volatile, judging: home.judging, criteria };
}

function storedRules(run: Run, head: Suite, overrides: Overrides): Rules {
  return {
    ...rulesOf(head),
    gate: resolveGate(run.gate, overrides.gate ?? {}),
    trials: overrides.trials ?? run.trials,
    mode: overrides.mode ?? run.mode,
    agent: run.agent,
    criteria: new Set(Object.keys(run.summary.criteria)),
  };
}

export function unavailable(error: unknown): NoBaseline {
  if (!(error instanceof UserError)) throw error;
  return { missing: 'unavailable', reason: `Base could not be run. ${error.message}` };
}

async function readBaseline(path: string, cwd: string): Promise<Baseline> {
  const run = await readRun(resolve(cwd, path));
  if (!run.shard) return { run, origin: 'file' };
  throw new UserError({ file: path, message: 'is one shard of a run. Join the shards with "goldgate merge" first.' });
}

function commitOf(
  target: Exclude<BaseTarget, { kind: 'none' | 'file' }>,
  repository: Repository,
): Promise<string> | string {
  if (!findRoot(repository.root)) {
    throw new UserError('The config is in no git repository, so there is no base. Check one out, or give a run file.');
  }
  if (target.kind === 'commit') return target.commit;
  return target.kind === 'pull' ? baseOfPull(repository, target) : baseOfRef(repository, target.ref);
}

/** Names base, and fetches nothing from it yet. The caller closes its tree. */
export async function openStandard(head: Suite, options: GateOptions, context: Context): Promise<Standard> {
  const { base: target, overrides } = options;
  if (target.kind === 'none') return { absence: { missing: 'not_wanted', reason: 'This run is a baseline.' } };
  const { environment, signal } = context;
  const repository = { root: head.home.root, environment, signal, token: options.gitToken };
  const treeAt = (commit: string): BaseTree => new BaseTree(commit, repository, head, overrides, context);
  if (target.kind === 'file') {
    const stored = await readBaseline(target.path, context.cwd);
    return { stored, tree: stored.run.commit && findRoot(repository.root) ? treeAt(stored.run.commit) : undefined };
  }
  const label = target.kind === 'ref' ? target.ref.replace(/^([0-9a-f]{7})[0-9a-f]{33,}$/, '$1') : target.label;
  return { label, tree: treeAt(await commitOf(target, repository)) };
}

async function restore(suite: Suite, standard: Standard, options: GateOptions): Promise<Baseline | undefined> {
  const commit = standard.tree?.commit;
  const run = commit && (await options.store?.restore({ suite: suite.name, commit, mode: suite.mode }));
  return run && canBeBaseline(run) ? { run, origin: 'cache', label: standard.label } : undefined;
}

/** Finds base's stored run and its rules. Base is checked out only when there is no run, or the suite changed. */
export async function learnStandard(opened: Standard, head: Suite, options: GateOptions): Promise<Standard> {
  const standard = { ...opened };
  const { tree } = standard;
  standard.stored ??= await restore(head, standard, options);
  if (tree && standard.stored?.run.suite_digest !== head.digest) {
    try {
      standard.acceptFiles = await tree.acceptFileNames();
      standard.suite = await tree.suite();
      if (!standard.suite) {
        standard.absence = {
          missing: 'waived',
          reason: `Base has no ${head.file}, so there is nothing to compare with yet.`,
        };
      }
    } catch (error) {
      standard.absence = unavailable(error);
    }
  }
  const { suite } = standard;
  if (suite && (suite.name !== head.name || suite.mode !== head.mode) && standard.stored?.origin !== 'file') {
    standard.stored = await restore(suite, standard, options);
  }
  const run = standard.stored?.run;
  if (run) standard.acceptFiles = run.accept_files ?? [];
  // A run file may have been made from files other than its commit's.
  if (run && standard.stored?.origin === 'file' && run.suite_digest !== suite?.digest) standard.suite = undefined;
  if (standard.suite) standard.rules = rulesOf(standard.suite);
  else if (run && run.suite_digest !== head.digest) standard.rules = storedRules(run, head, options.overrides);
  return standard;
}

/** The stored run, unless it is a cached one that has aged. */
export function usableBaseline({ stored }: Standard, { gate }: Suite): Baseline | undefined {
  return stored?.origin === 'cache' && isStale(stored.run, gate.baseline_max_age_days, new Date()) ? undefined : stored;
}
