// Kept trials on this machine. Each command writes a file of its own, whose name says which process has it. So two
// commands never write to one file, and taking a file over is renaming it, which only one of them can do.
import { randomBytes } from 'node:crypto';
import { accessSync, appendFileSync, closeSync, constants, openSync, readFileSync, renameSync } from 'node:fs';
import { readdir, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { digestOf } from '../model/json.js';
import type { TrialStore, UnfinishedTrials } from '../model/resume.js';
import type { Suite } from '../model/suite.js';
import { isFile, statOf } from '../system/files.js';
import { isAlive, machineId } from '../system/machine.js';
import { OLDEST_TRIAL_MS } from './earlier.js';

const PREFIX = 'goldgate-trials';
/** The suite, the settings, a random part and, until the command ends in order, its process and machine. */
const NAME = new RegExp(`^${PREFIX}\\.([\\w-]+)\\.([\\w-]+)\\.\\w+(?:\\.(\\d+)\\.(\\w+))?\\.jsonl$`);

interface LeftFile {
  path: string;
  suite: string;
  settings: string;
  changedAt: number;
}

/** Git's own folder is in no tree, and outlives a restart of the machine or of a container that has it mounted. */
function folderFor(root: string): string {
  try {
    const dotGit = join(root, '.git');
    // A linked worktree or a submodule has a file there, which names the folder.
    const folder = isFile(dotGit) ? resolve(root, readFileSync(dotGit, 'utf8').replace('gitdir:', '').trim()) : dotGit;
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return tmpdir();
  }
}

/** The files that no running command has, the newest first. The temporary folder may hold other users' too. */
async function leftFiles(folder: string): Promise<LeftFile[]> {
  const files = (await readdir(folder)).flatMap((name) => {
    const [, suite, settings = '', pid, machine] = NAME.exec(name) ?? [];
    if (suite === undefined || (machine === machineId() && isAlive(Number(pid)))) return [];
    const path = join(folder, name);
    const stats = statOf(path);
    if (!stats?.isFile() || stats.uid !== (process.getuid?.() ?? stats.uid)) return [];
    return { path, suite, settings, changedAt: stats.mtimeMs };
  });
  return files.sort((a, b) => b.changedAt - a.changedAt);
}

export function localStore({ folders, file }: Suite, settings: string): TrialStore {
  const folder = folderFor(folders.root);
  const suite = digestOf([folders.root, file]);
  const stem = join(folder, [PREFIX, suite, settings, randomBytes(6).toString('hex')].join('.'));
  const own = `${stem}.${process.pid}.${machineId()}.jsonl`;
  let descriptor: number | undefined;
  /** The file that was taken over may end in the middle of a line. */
  let opening = '';

  function takeOver(path: string): boolean {
    try {
      renameSync(path, own);
      opening = '\n';
      return true;
    } catch {
      return false;
    }
  }

  function close(): void {
    if (descriptor !== undefined) closeSync(descriptor);
    descriptor = undefined;
  }

  return {
    howToResume: 'To pay only for the trials that are left, run the same command with --resume.',
    async unfinished() {
      const found: UnfinishedTrials[] = [];
      for (const { path } of (await leftFiles(folder)).filter((left) => left.suite === suite)) {
        // Another command may have taken it meanwhile.
        const lines = await readFile(path).catch((error: unknown) =>
          isFile(path) ? Promise.reject(error) : undefined,
        );
        if (lines) found.push({ lines, takeOver: () => takeOver(path) });
      }
      return found;
    },
    // A kill can come at any time, so a line is with the system before the next trial starts.
    append(line) {
      descriptor ??= openSync(own, 'a', 0o600);
      appendFileSync(descriptor, opening + line);
      opening = '';
    },
    async leave() {
      close();
      await rename(own, `${stem}.jsonl`);
      return true;
    },
    async discard() {
      close();
      const isSpent = (left: LeftFile): boolean =>
        (left.suite === suite && left.settings === settings) || Date.now() - left.changedAt > OLDEST_TRIAL_MS;
      const paths = [own, ...(await leftFiles(folder)).filter(isSpent).map(({ path }) => path)];
      await Promise.all(paths.map((path) => rm(path, { force: true })));
    },
  };
}
