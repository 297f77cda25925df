// With `paths` or `paths_ignore`, a change that cannot affect the agent is passed without a run. That is a green check
// with nothing evaluated, so whatever is in doubt here means a run. See "Skipping a pull request" in docs/cost.md.
import { resolve } from 'node:path';
import { changesSince, filesThatCount } from '../baseline/changes.js';
import { baseCommit, labelOf, readCommit } from '../baseline/commit.js';
import type { Base, BaseOptions } from '../baseline/resolve.js';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Run } from '../model/run.js';
import type { Spent } from '../model/spent.js';
import { hasPathFilter, type Selection, type Suite } from '../model/suite.js';
import type { Verdict } from '../model/verdict.js';
import { spentBy } from '../results/shards.js';
import { trialsOf } from '../results/trials.js';
import { hasVoid } from '../results/void.js';
import { type BaselineStore, isStale } from '../store/baselines.js';
import { readShards } from '../store/documents.js';
import { selectCases } from '../suite/options.js';
import { gitPaths, type Repository } from '../system/git.js';
import { shortCommit, someOf } from '../text/format.js';
import { type Skip, skippedVerdict } from '../verdict/skipped.js';

export interface SkipOptions extends BaseOptions {
  /** The run is wanted whatever has changed, as on a schedule. */
  ignorePaths?: boolean;
}

/** The commit that the change is measured from, or why there is none. */
type Start = Omit<Skip, 'files'> | { whyNot: string };

/**
 * The verdict of a gate that needs no run. A branch's baseline is then saved for the new commit too, so that the next pull
 * request need not run base. It keeps its age, and the history gains no run.
 */
export async function skipGate(
  suite: Suite,
  base: Base,
  options: SkipOptions & { selection: Selection; flags: string[]; results?: string[] },
  context: Context,
): Promise<Verdict | undefined> {
  const skip = await findSkip(suite, base, options, context);
  if (!skip) return undefined;
  // A misspelt case or tag is an error all the same.
  selectCases(suite, options.selection);
  if (skip.carried) await options.store?.save(skip.carried);
  const verdict = skippedVerdict(suite, skip, options.flags, new Date().toISOString());
  return { ...verdict, spent: await paidByShards(options.results ?? [], context) };
}

/** A shard decides for itself, and may have run. The verdict needs no shard, so it stands though they cannot be read. */
async function paidByShards(results: string[], { cwd }: Context): Promise<Spent> {
  const shards = await readShards(results, cwd).catch(() => []);
  return spentBy(shards);
}

/** Undefined when the suite has to run. */
export async function findSkip(
  suite: Suite,
  base: Base,
  options: SkipOptions,
  { cwd, environment, signal, progress }: Context,
): Promise<Skip | undefined> {
  if (!hasPathFilter(suite) || options.ignorePaths || suite.agent.kind === 'traces') return undefined;
  const { base: target, store, historyStore, gitToken: token } = options;
  const repository: Repository = { root: suite.folders.root, environment, signal, token };
  const mustRun = (reason: string): undefined => void progress.note(`The suite runs, since ${reason}.`);
  try {
    const start = await (target.kind === 'none'
      ? startOfBranch(suite, store, repository)
      : startOfChange(suite, base, target, repository));
    if ('whyNot' in start) return mustRun(start.whyNot);
    if (!(await isTracked(suite.file, repository))) return mustRun('git does not track the config');

    // What a workflow's earlier steps leave in the workspace is no part of the change. Only the CLI is given a ref.
    const upTo = target.kind === 'ref' ? 'working tree' : 'last commit';
    const changes = (await changesSince(repository, start.commit, upTo)).filter(
      ({ file }) => resolve(repository.root, file) !== historyStore?.file,
    );
    const baselineFile = target.kind === 'file' ? [resolve(cwd, target.path)] : [];
    const counted = await filesThatCount(repository, suite, changes, baselineFile);
    if (counted.length > 0) return mustRun(`${someOf(counted)} changed`);
    return { ...start, files: changes.map(({ file }) => file) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return mustRun(`git cannot tell what changed (${error.message})`);
  }
}

async function isTracked(file: string, repository: Repository): Promise<boolean> {
  return (await gitPaths(repository, ['ls-files', '-z', '--', `:(literal)${file}`])).length > 0;
}

/**
 * An edit of the config always counts, and so does whatever changes the suite's digest. So a change that is skipped has
 * base's own `paths`, and a pull request cannot narrow them for itself.
 */
async function startOfChange(
  suite: Suite,
  { code, stored, suite: onBase }: Base,
  target: Exclude<BaseOptions['base'], { kind: 'none' }>,
  repository: Repository,
): Promise<Start> {
  const onto = target.kind === 'file' ? target.onto : target;
  // A run file may owe its results to more than its commit, such as a variable that was set then.
  if (!onto) return { whyNot: 'base is a run file' };
  const digest = onBase?.digest ?? stored?.run.suite_digest;
  if (digest === undefined) return { whyNot: "base's config cannot be read" };
  if (digest !== suite.digest) return { whyNot: "its cases, checks or settings differ from base's" };
  const isKnown = target.kind !== 'file' && 'worktree' in code;
  return { commit: isKnown ? code.worktree.commit : await baseCommit(repository, onto), label: labelOf(onto) };
}

/**
 * A push may hold many commits, and the job of the push before it may have failed or may still be running. So the change
 * is measured from the commit at which the newest baseline was really made, and not from the last push.
 */
async function startOfBranch(suite: Suite, store: BaselineStore | undefined, repository: Repository): Promise<Start> {
  const run = await store?.newest({ suite: suite.name, mode: suite.mode });
  const head = await readCommit(repository, 'HEAD');
  if (!run?.commit || !head) return { whyNot: 'no baseline is stored' };
  const whyNot = whyNotCarried(run, suite, head.commit, new Date());
  return whyNot ? { whyNot } : { commit: run.commit, carried: { ...run, carried_to: head.commit } };
}

function whyNotCarried(run: Run, { digest, trials, gate }: Suite, commit: string, now: Date): string | undefined {
  // Otherwise running a red job again would turn it green.
  if (run.commit === commit) return `${shortCommit(commit)} has been run before, and is asked for again`;
  if (run.suite_digest !== digest || run.trials !== trials)
    return "its cases, checks or settings differ from the baseline's";
  if (isStale(run, gate.baseline_max_age_days, now)) return 'the baseline is older than baseline_max_age_days';
  return trialsOf(run.cases).some(hasVoid) ? 'the baseline has void trials' : undefined;
}
