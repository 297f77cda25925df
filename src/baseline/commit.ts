import { UserError } from '../model/errors.js';
import { shortCommit } from '../model/words.js';
import { git, gitRemote, type Repository, tryGit } from './git.js';

const FULL_COMMIT = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const DEPTHS = ['--deepen=50', '--deepen=1000', '--unshallow'];

function commitOf(repository: Repository, ref: string): Promise<string | undefined> {
  return tryGit(repository, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

async function isShallow(repository: Repository): Promise<boolean> {
  return (await git(repository, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

function fetchCommits(repository: Repository, options: string[], commits: string[]): Promise<void> {
  const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules'];
  return gitRemote(repository, ['fetch', ...quiet, ...options, '--end-of-options', 'origin', ...commits]);
}

/** Brings a commit that a shallow checkout lacks. A full clone stays full. */
export async function ensureCommit(repository: Repository, commit: string): Promise<void> {
  if (await commitOf(repository, commit)) return;
  await fetchCommits(repository, (await isShallow(repository)) ? ['--depth=1'] : [], [commit]);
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

/** The base of what is checked out for a pull request: the event's own base commit can lag behind the merge. */
export async function baseOfPull(repository: Repository, pull: { headSha: string; baseSha: string }): Promise<string> {
  // A shallow checkout hides HEAD's parents from rev-parse, but the commit object still names them.
  const [header = ''] = (await git(repository, ['cat-file', '-p', 'HEAD'])).split('\n\n');
  const [first, second] = Array.from(header.matchAll(/^parent (\w+)$/gm), (match) => match[1]);
  if (first && second === pull.headSha) return first;

  await ensureCommit(repository, pull.baseSha);
  const base = await mergeBase(repository, pull.baseSha);
  const head = await git(repository, ['rev-parse', 'HEAD']);
  if (base && (base !== head || head === pull.headSha)) return base;
  throw new UserError(
    `The workspace holds ${shortCommit(head)}, which is not this pull request (${shortCommit(pull.headSha)}). ` +
      'Check out its merge commit or its head.',
  );
}

export async function baseOfRef(repository: Repository, ref: string): Promise<string> {
  if (FULL_COMMIT.test(ref)) await ensureCommit(repository, ref).catch(() => undefined);
  const commit = (await commitOf(repository, ref)) ?? (await commitOf(repository, `origin/${ref}`));
  if (!commit) {
    throw new UserError(`--base "${ref}" is neither a run file nor a commit here. Check the name, or fetch it first.`);
  }
  return (await mergeBase(repository, commit).catch(() => undefined)) ?? commit;
}
