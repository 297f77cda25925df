import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Environment } from '../model/context.js';
import { codeOf, UserError } from '../model/errors.js';
import { trusting } from './git-trust.js';

const TIMEOUT_MS = 600_000;
// Git sets these for its hooks. They would point a command in base's checkout at head's index.
export const GIT_LOCATION_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_PREFIX'];

/** Git LFS leaves a pointer in the place of a file that it has not downloaded. */
export const LFS_POINTER_START = 'version https://git-lfs.github.com/spec/';

export interface Repository {
  root: string;
  environment: Environment;
  signal?: AbortSignal;
  /** For a checkout that kept no credentials. */
  token?: string;
}

export type GitSetting = [key: string, value: string];

/** The root of the repository that holds a folder. */
export function findRoot(dir: string): string | undefined {
  if (existsSync(join(dir, '.git'))) return dir;
  return dirname(dir) === dir ? undefined : findRoot(dirname(dir));
}

/** `settings` go by the environment, so that a token shows in no process list and stays in no file. */
export function git(repository: Repository, args: string[], settings: GitSetting[] = []): Promise<string> {
  const { root, environment } = repository;
  const env: Environment = { ...environment, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0' };
  for (const name of GIT_LOCATION_VARIABLES) delete env[name];
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  // A job's workspace may belong to another user, but its own job put it there.
  const trusted: GitSetting[] = env.GITHUB_ACTIONS ? [['safe.directory', root]] : [];
  for (const [key, value] of [...trusted, ...settings]) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count}`] = value;
    env.GIT_CONFIG_COUNT = String(++count);
  }
  const run = (variables: Environment): Promise<string> => execute(repository, args, variables);
  return env.GITHUB_ACTIONS ? trusting(root, env, run) : run(env);
}

function execute({ root, signal }: Repository, args: string[], env: Environment): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd: root, env, signal, timeout: TIMEOUT_MS, maxBuffer: 1 << 29 };
    execFile('git', args, options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout.replace(/\n$/, ''));
      if (codeOf(error) === 'ENOENT') return reject(new UserError('git is not on the PATH. Install it.'));
      reject(new UserError(`git ${args[0]} failed: ${stderr.trim() || error.message}`));
    });
  });
}

/** Undefined when git says no. */
export function tryGit(repository: Repository, args: string[]): Promise<string | undefined> {
  return git(repository, args).catch(() => undefined);
}

/**
 * A command that may reach the remote, as in a partial clone any that reads a tree or a file may. It runs with the
 * checkout's own credentials, and failing that with the token.
 */
export async function gitRemote(repository: Repository, args: string[], settings: GitSetting[] = []): Promise<string> {
  try {
    return await git(repository, args, settings);
  } catch (error) {
    const { token, environment } = repository;
    if (!token || !environment.GITHUB_SERVER_URL) throw error;
    return git(repository, args, [...settings, ...tokenSettings(new URL(environment.GITHUB_SERVER_URL), token)]);
  }
}

function tokenSettings({ origin, hostname }: URL, token: string): GitSetting[] {
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  return [
    // The empty value drops a header that the checkout left, as two of them are refused.
    [`http.${origin}/.extraheader`, ''],
    [`http.${origin}/.extraheader`, header],
    // A submodule often has an SSH address, where a token is of no use.
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
    [`url.${origin}/.insteadOf`, `ssh://git@${hostname}/`],
  ];
}

/** Paths from a command that was given `-z`. */
export async function gitPaths(repository: Repository, args: string[]): Promise<string[]> {
  return (await gitRemote(repository, args)).split('\0').filter(Boolean);
}

/** git tells a symbolic link and a submodule from a file by its mode. */
export const GIT_MODES = { link: '120000', submodule: '160000' };

/** The tracked links or submodules: from each one's path to its object, which for a submodule is its commit. */
export async function trackedEntries(
  repository: Repository,
  kind: keyof typeof GIT_MODES,
): Promise<Map<string, string>> {
  const entries = new Map<string, string>();
  for (const entry of await gitPaths(repository, ['ls-files', '-z', '--stage'])) {
    const [, mode, object, path] = /^(\d+) (\w+) \d\t(.+)$/s.exec(entry) ?? [];
    if (mode === GIT_MODES[kind] && object && path) entries.set(path, object);
  }
  return entries;
}

interface TreeState {
  commit: string | null;
  dirty: boolean;
}

export async function treeState(repository: Repository): Promise<TreeState> {
  if (!existsSync(join(repository.root, '.git'))) return { commit: null, dirty: false };
  const args = ['status', '--porcelain=v2', '--branch', '--no-ahead-behind', '--untracked-files=no'];
  const status = (await tryGit(repository, args)) ?? '';
  return { commit: /^# branch\.oid ([0-9a-f]+)$/m.exec(status)?.[1] ?? null, dirty: /^[12u] /m.test(status) };
}
