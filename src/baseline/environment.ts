// A fresh checkout of base has no packages and no keys. This gives it what it needs to run, by `setup` or by lending it
// head's, while seeing to it that none of head's own code comes along.
import { existsSync } from 'node:fs';
import { copyFile, readFile, symlink } from 'node:fs/promises';
import { join, posix, relative } from 'node:path';
import type { Context, Environment } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Folders } from '../model/suite.js';
import { readEnvFiles } from '../system/env-files.js';
import { foldersUpTo, isInside } from '../system/files.js';
import { gitPaths, type Repository } from '../system/git.js';
import { childEnvironment, runShell, withVenv } from '../system/process.js';
import { secretsIn } from '../text/find-secrets.js';
import { maskText } from '../text/secrets.js';
import type { Checkout } from './checkout.js';
import { refuseHeadCommands } from './isolation.js';
import { lendNodeModules } from './node-modules.js';
import { makeBaseVenv } from './python.js';
import { type Roots, variablesForBase } from './rewrite-paths.js';

const NODE_LOCKS = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'];
const PYTHON_LOCKS = ['requirements.txt', 'poetry.lock', 'Pipfile.lock', 'pdm.lock', 'uv.lock'];
const ENV_FILES = ['.env', '.env.local'];
const SETUP_TIMEOUT_MS = 30 * 60_000;
const SETUP_LINES_SHOWN = 12;

interface Preparation {
  /** Head's. */
  repository: Repository;
  headFolders: Folders;
  checkout: Checkout;
  /** The folder of base's config. */
  dir: string;
  /** The commands that run the agent and its hooks, which tell what it needs. */
  commands: string[];
  /** The `setup` commands to try, in order. */
  setups: string[];
}

/** Gives the variables to run base's code with. */
export async function prepareEnvironment(preparation: Preparation, context: Context): Promise<Environment> {
  const { repository, headFolders, checkout, dir, setups } = preparation;
  const roots: Roots = { head: repository.root, base: checkout.root };
  const folders = foldersUpTo(roots.base, dir).map((folder) => relative(roots.base, folder));
  const tracked = await gitPaths({ ...repository, root: roots.base }, ['ls-files', '-z']);
  const uses = (program: RegExp): boolean => [...preparation.commands, ...setups].some((text) => program.test(text));
  await copyEnvFiles(inEach(folders, ENV_FILES), repository, roots);

  const venv = join(checkout.scratch, 'venv');
  const usesPython = tracked.some((path) => path.endsWith('.py')) || uses(/\bpip3?\b/);
  const headVenv = usesPython
    ? await makeBaseVenv(venv, roots, childEnvironment(context.environment, headFolders))
    : undefined;
  const variables = variablesForBase(context.environment, roots);
  const environment = headVenv ? withVenv(variables, venv) : variables;
  if (setups.length > 0) await runSetup(setups, dir, roots, { ...context, environment });

  // uv builds the environment that base's own lock file asks for, so it needs none of head's.
  const borrowsPython = headVenv !== undefined && !uses(/\buvx? /);
  if (borrowsPython && isInside(roots.head, headVenv)) {
    // A command may name the environment by its path, as in `.venv/bin/python`.
    const path = relative(roots.head, headVenv);
    if (isOnlyInHead(path, roots)) await symlink(venv, join(roots.base, path), 'junction');
  }
  const packages = tracked.filter((path) => posix.basename(path) === 'package.json').map(posix.dirname);
  const borrowers = await lendNodeModules([...folders, ...packages], roots);

  if (setups.length === 0) {
    const nodeFolders = folders.filter((folder) => borrowers.includes(folder));
    await refuseChangedLocks(
      [...inEach(nodeFolders, NODE_LOCKS), ...(borrowsPython ? inEach(folders, PYTHON_LOCKS) : [])],
      roots,
    );
  }
  return environment;
}

function inEach(folders: string[], names: string[]): string[] {
  return folders.flatMap((folder) => names.map((name) => join(folder, name)));
}

function isOnlyInHead(path: string, roots: Roots): boolean {
  return existsSync(join(roots.head, path)) && !existsSync(join(roots.base, path));
}

/** A committed file is part of the change. An untracked one holds this machine's keys, which base needs too. */
async function copyEnvFiles(paths: string[], repository: Repository, roots: Roots): Promise<void> {
  for (const path of paths.filter((each) => isOnlyInHead(each, roots))) {
    const committed = await gitPaths(repository, ['ls-files', '-z', '--', path]);
    if (committed.length === 0) await copyFile(join(roots.head, path), join(roots.base, path));
  }
}

/** Tries the commands in turn, until one succeeds. */
async function runSetup(commands: string[], dir: string, roots: Roots, context: Context): Promise<void> {
  const { environment, progress, signal } = context;
  let failure = '';
  for (const command of commands) {
    refuseHeadCommands([command], roots.head, environment);
    progress.note(`Setting up base: ${command}`);
    const env = childEnvironment(environment, { root: roots.base, dir });
    const { code, stdout, stderr } = await runShell(command, { cwd: dir, env, timeoutMs: SETUP_TIMEOUT_MS, signal });
    if (code === 0) return;
    const tail = (stderr.trim() || stdout.trim()).split('\n').slice(-SETUP_LINES_SHOWN).join('\n');
    failure = `Its setup (${command}) ${code === null ? 'did not finish' : `exited with ${code}`}. ${tail}`;
    if (signal.aborted) break;
  }
  throw new UserError(maskText(failure.trim(), secretsIn(environment, ...readEnvFiles(foldersUpTo(roots.base, dir)))));
}

/** On head's packages, base would share any regression that an upgrade caused, and so hide it. */
async function refuseChangedLocks(locks: string[], roots: Roots): Promise<void> {
  for (const lock of locks) {
    const read = (root: string): Promise<string | undefined> =>
      readFile(join(root, lock), 'utf8').catch(() => undefined);
    const [onHead, onBase] = [await read(roots.head), await read(roots.base)];
    if (onHead === undefined || onBase === undefined || onHead === onBase) continue;
    throw new UserError(
      `${lock} changed, so base cannot run on head's packages. Add a "setup" command that installs them to the config.`,
    );
  }
}
