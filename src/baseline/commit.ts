// Which commit base is. A job's checkout is usually shallow, so what is missing of the history is fetched.
import { UserError } from '../model/errors.js';
import { findRoot, git, gitPaths, gitRemote, type Repository, tryGit } from '../system/git.js';
import { shortCommit } from '../text/format.js';

const FULL_COMMIT = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const DEPTHS = ['--deepen=50', '--deepen=1000', '--unshallow'];

/** `mergeSha` is the merge commit that GitHub made for the event. */
interface PullTarget {
  kind: 'pull';
  headSha: string;
  baseSha: string;
  mergeSha?: string;
  label?: string;
}

export type CommitTarget =
  { kind: 'commit'; commit: string; label?: string } | PullTarget | { kind: 'ref'; ref: string };

export type BaseTarget =
  /** A push: nothing is compared, and the run is saved as a baseline. */
  | { kind: 'none' }
  | CommitTarget
  /** `onto` is what the change will be merged into, where that is known. */
  | { kind: 'file'; path: string; onto?: CommitTarget };

/** The name that a report gives base. */
export function labelOf(target: CommitTarget): string | undefined {
  if (target.kind !== 'ref') return target.label;
  return /^[0-9a-f]{40,}$/.test(target.ref) ? shortCommit(target.ref) : target.ref;
}

export interface Commit {
  commit: string;
  parents: string[];
}

function commitOf(repository: Repository, ref: string): Promise<string | undefined> {
  return tryGit(repository, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

/** A shallow checkout hides a commit's parents from rev-parse, but the commit object still names them. */
export async function readCommit(repository: Repository, ref: string): Promise<Commit | undefined> {
  const commit = await commitOf(repository, ref);
  if (commit === undefined) return undefined;
  const [header = ''] = (await git(repository, ['cat-file', 'commit', commit])).split('\n\n', 1);
  return { commit, parents: header.match(/(?<=^parent )\w+$/gm) ?? [] };
}

async function isShallow(repository: Repository): Promise<boolean> {
  return (await git(repository, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

async function fetchCommits(repository: Repository, options: string[], commits: string[]): Promise<void> {
  const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules'];
  await gitRemote(repository, ['fetch', ...quiet, ...options, '--end-of-options', 'origin', ...commits]);
}

/** Brings a commit that a shallow checkout lacks. A full clone stays full. */
export async function ensureCommit(repository: Repository, commit: string): Promise<void> {
  if (await commitOf(repository, commit)) return;
  await fetchCommits(repository, (await isShallow(repository)) ? ['--depth=1'] : [], [commit]);
}

/** Those of a commit's files that the working tree no longer has. A config that was moved is among them. */
export async function deletedYamlAndJson(repository: Repository, commit: string): Promise<string[]> {
  const deleted = ['diff', '-z', '--name-only', '--no-renames', '--diff-filter=D', commit, '--'];
  return (await gitPaths(repository, deleted)).filter((path) => /\.(ya?ml|json)$/i.test(path));
}

/** Where HEAD left the history of a commit, so that what that branch did since is not blamed on HEAD. */
async function mergeBase(repository: Repository, commit: string): Promise<string | undefined> {
  const head = await git(repository, ['rev-parse', 'HEAD']);
  let found = await tryGit(repository, ['merge-base', commit, head]);
  for (const depth of DEPTHS) {
    if (found || !(await isShallow(repository))) break;
    // HEAD may be a local commit that the remote does not have.
    await fetchCommits(repository, [depth], [commit, head]).catch(() => fetchCommits(repository, [depth], [commit]));
    found = await tryGit(repository, ['merge-base', commit, head]);
  }
  return found;
}

function mergedInto(merge: Commit | undefined, headSha: string): string | undefined {
  return merge?.parents[1] === headSha ? merge.parents[0] : undefined;
}

/** The event's base commit can lag behind the target branch. So the merge commit's first parent is preferred to it. */
async function baseOfPull(repository: Repository, { headSha, baseSha, mergeSha }: PullTarget): Promise<string> {
  const head = await readCommit(repository, 'HEAD');
  const merged = mergedInto(head, headSha);
  if (merged) return merged;

  if (mergeSha) await ensureCommit(repository, mergeSha).catch(() => undefined);
  const tip = (mergeSha && mergedInto(await readCommit(repository, mergeSha), headSha)) || baseSha;
  await ensureCommit(repository, tip);
  const base = await mergeBase(repository, tip);
  if (base && (base !== head?.commit || base === headSha)) return base;
  throw new UserError(
    `The workspace holds ${shortCommit(head?.commit ?? '')}, which is not this pull request (${shortCommit(headSha)}). ` +
      'Check out its merge commit or its head.',
  );
}

async function baseOfRef(repository: Repository, ref: string): Promise<string> {
  if (FULL_COMMIT.test(ref)) await ensureCommit(repository, ref).catch(() => undefined);
  const commit = (await commitOf(repository, ref)) ?? (await commitOf(repository, `origin/${ref}`));
  if (!commit) {
    throw new UserError(`--base "${ref}" is neither a run file nor a commit here. Check the name, or fetch it first.`);
  }
  return (await mergeBase(repository, commit).catch(() => undefined)) ?? commit;
}

export async function baseCommit(repository: Repository, target: CommitTarget): Promise<string> {
  if (!findRoot(repository.root)) {
    throw new UserError('The config is in no git repository, so there is no base. Check one out, or give a run file.');
  }
  if (target.kind === 'commit') return target.commit;
  return target.kind === 'pull' ? baseOfPull(repository, target) : baseOfRef(repository, target.ref);
}
