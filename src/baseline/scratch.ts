// The folder that holds base's checkout. A gate that is killed cannot remove its own, so the name says whose it is,
// and a later gate removes it.
import { existsSync } from 'node:fs';
import { mkdtemp, realpath, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isFolder } from '../system/files.js';
import { type Repository, tryGit } from '../system/git.js';
import { isAlive, machineId } from '../system/machine.js';

const LISTED = /^worktree ((.*\/goldgate-base-(\d+)-([0-9a-f]{6})-\w{6})\/checkout\/.+)$/gm;
/** GitHub ends a job after five days. */
const LONGEST_GATE_MS = 7 * 24 * 3_600_000;

/** Inside the workspace, Node would find head's packages by walking up. So base goes beside it. */
export async function makeScratch(root: string): Promise<string> {
  const name = `goldgate-base-${process.pid}-${machineId()}-`;
  return realpath(await mkdtemp(join(dirname(root), name)).catch(() => mkdtemp(join(tmpdir(), name))));
}

/**
 * Base holds links to head's packages. On Windows these are junctions, which git before 2.54 follows when it deletes
 * a worktree. Node never does, so it deletes the files, and git is left only to forget them.
 */
export async function removeScratch(repository: Repository, scratch: string, worktree: string): Promise<void> {
  await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  // A cancelled run must clean up too, so this takes no signal.
  await tryGit({ ...repository, signal: undefined }, ['worktree', 'remove', '--force', '--force', worktree]);
}

async function isAbandoned(scratch: string, pid: number, machine: string): Promise<boolean> {
  if (machine !== machineId()) {
    const made = await stat(scratch).catch(() => undefined);
    return made !== undefined && Date.now() - made.mtimeMs > LONGEST_GATE_MS;
  }
  return !isAlive(pid);
}

/** Removes the checkouts of gates that no longer run. One that cannot be removed is no reason to fail this gate. */
export async function clearAbandoned(repository: Repository): Promise<void> {
  const gitDir = join(repository.root, '.git');
  if (isFolder(gitDir) && !existsSync(join(gitDir, 'worktrees'))) return;
  const listed = (await tryGit(repository, ['worktree', 'list', '--porcelain'])) ?? '';
  for (const [, path = '', scratch = '', pid, machine = ''] of listed.matchAll(LISTED)) {
    if (await isAbandoned(scratch, Number(pid), machine)) {
      await removeScratch(repository, scratch, path).catch(() => undefined);
    }
  }
}
