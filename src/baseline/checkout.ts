// Puts base's commit on disk in the way that head's is there: as sparse, with the same submodules, and with the content
// of Git LFS files only if head has it.
import { existsSync } from 'node:fs';
import { copyFile, lstat, readFile, writeFile } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
import {
  type GitSetting,
  git,
  gitPaths,
  gitRemote,
  LFS_POINTER_START,
  type Repository,
  trackedEntries,
} from '../system/git.js';
import { deletedYamlAndJson, ensureCommit } from './commit.js';
import { makeScratch, removeScratch } from './scratch.js';

/** By Git LFS's specification, a pointer is smaller than this. */
const POINTER_BYTES = 1024;

export interface Checkout {
  root: string;
  /** A folder for what must not be in the checkout. It goes when the checkout does. */
  scratch: string;
  remove(): Promise<void>;
}

/** `config` is the path of head's config in the repository. */
export async function checkOut(head: Repository, commit: string, config: string): Promise<Checkout> {
  await ensureCommit(head, commit);
  const scratch = await makeScratch(head.root);
  const root = join(scratch, 'checkout', basename(head.root) || 'base');
  const noHooks: GitSetting[] = [['core.hooksPath', join(scratch, 'no-hooks')]];
  const remove = (): Promise<void> => removeScratch(head, scratch, root);
  try {
    // A partial clone and Git LFS download files as they write them. So writing is a step that can be tried again.
    await git(head, ['worktree', 'add', '--quiet', '--no-checkout', '--detach', root, commit], noHooks);
    const base = await writeFiles(head, root, noHooks);
    if (!existsSync(join(root, config))) await addMovedSuites(head, base, commit, noHooks);
  } catch (error) {
    await remove();
    throw error;
  }
  return { root, scratch, remove };
}

/** Fills the empty checkout in `root`, which is base's counterpart of `head`. */
async function writeFiles(head: Repository, root: string, settings: GitSetting[]): Promise<Repository> {
  const skipLfs = (await hasOnlyPointers(head)) ? { GIT_LFS_SKIP_SMUDGE: '1' } : {};
  const base = { ...head, root, environment: { ...head.environment, ...skipLfs } };
  await gitRemote(base, ['reset', '--quiet', '--hard', '--no-recurse-submodules'], settings);
  if (existsSync(join(root, '.gitmodules'))) await addSubmodules(head, base, settings);
  return base;
}

/** Unless it is asked for Git LFS, actions/checkout leaves a pointer in the place of each such file. */
async function hasOnlyPointers(repository: Repository): Promise<boolean> {
  let found = false;
  for (const name of await gitPaths(repository, ['ls-files', '-z', '--', ':(attr:filter=lfs)'])) {
    const path = join(repository.root, name);
    const file = await lstat(path).catch(() => undefined);
    if (!file?.isFile() || file.size === 0) continue;
    if (file.size >= POINTER_BYTES || !(await readFile(path, 'utf8')).startsWith(LFS_POINTER_START)) return false;
    found = true;
  }
  return found;
}

/**
 * A private submodule may have been fetched with a token or a key that we do not have. Head's clone of it usually holds
 * base's commit, or else the credentials that were kept, so base's is made from that clone wherever it can be.
 */
async function addSubmodules(head: Repository, base: Repository, settings: GitSetting[]): Promise<void> {
  const onHead = [...(await trackedEntries(head, 'submodule')).keys()];
  const leftOut = onHead.filter((path) => !existsSync(join(head.root, path, '.git')));
  if (leftOut.length === onHead.length) return;
  for (const [path, commit] of await trackedEntries(base, 'submodule')) {
    if (leftOut.includes(path) || !existsSync(join(base.root, path))) continue;
    const clone = { ...head, root: join(head.root, path) };
    if (onHead.includes(path) && (await canFetch(clone, commit))) {
      await borrowClone(clone, commit, join(base.root, path), settings);
      await writeFiles(clone, join(base.root, path), settings);
    } else {
      // The pull request removes or moves the submodule, or takes it from another repository.
      await gitRemote(base, ['submodule', 'update', '--quiet', '--init', '--recursive', '--', path]);
    }
  }
}

/**
 * Makes a repository in `root` that reads a clone's objects and settings. A worktree would share the clone's config
 * file, and a `git submodule update` in base's `setup` would then point head's submodule at base's folder.
 */
async function borrowClone(clone: Repository, commit: string, root: string, settings: GitSetting[]): Promise<void> {
  const from = await git(clone, ['rev-parse', '--path-format=absolute', '--git-common-dir']);
  const format = await git(clone, ['rev-parse', '--show-object-format']);
  const borrower = { ...clone, root };
  await git(borrower, ['init', '--quiet', '--template=', `--object-format=${format}`]);
  await writeFile(join(root, '.git', 'objects', 'info', 'alternates'), `${from}/objects\n`);
  if (existsSync(join(from, 'shallow'))) await copyFile(join(from, 'shallow'), join(root, '.git', 'shallow'));
  await git(borrower, ['config', 'include.path', `${from}/config`]);
  await git(borrower, ['update-ref', '--no-deref', 'HEAD', commit], settings);
}

function canFetch(repository: Repository, commit: string): Promise<boolean> {
  return ensureCommit(repository, commit).then(
    () => true,
    () => false,
  );
}

/**
 * A pull request that moves a suite also moves the workflow's sparse checkout, which then leaves base's suite out. The
 * suite would pass for new, with nothing to answer to. So this adds each folder from which a config may have gone.
 */
async function addMovedSuites(
  head: Repository,
  base: Repository,
  commit: string,
  settings: GitSetting[],
): Promise<void> {
  for (const path of await deletedYamlAndJson(head, commit)) {
    if (existsSync(join(base.root, path))) continue;
    const folder = `:(literal)${posix.dirname(path)}`;
    await gitRemote(base, ['checkout', '--quiet', '--ignore-skip-worktree-bits', '--', folder], settings);
  }
}
