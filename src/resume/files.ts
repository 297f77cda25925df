// The files of a checkout as they are now. A commit stands for most of them, so only the others are looked at.
import { createHash } from 'node:crypto';
import { type Dirent, existsSync, readdirSync, readFileSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isPackageOrCache } from '../baseline/differences.js';
import { digestOfText } from '../model/json.js';
import type { FileState } from '../model/resume.js';
import { isEnvFile, readEnvFiles } from '../system/env-files.js';
import { decodeText, statOf } from '../system/files.js';
import { type Repository, tryGit } from '../system/git.js';
import { secretsIn } from '../text/find-secrets.js';
import { maskText } from '../text/secrets.js';

/** A larger ignored folder is a set of data or of packages, and every run would pay for reading it. */
export const MOST_FILES = { ignoredFolder: 1000, outsideGit: 10_000 };
const HASHED_BYTES = 64 << 20;
/** Opening a file takes about as long as hashing this much. */
const BYTES_TO_OPEN = 32 << 10;
/** These builds differ each time that they are made from the same sources. */
const BUILD = /(^|\/)(\.next|\.nuxt|\.svelte-kit|target|obj)(\/|$)/;
/** Unless git ignores it, a folder of such a name may hold the agent's own code. */
const MAY_BE_SOURCE = /(^|\/)(cache|coverage|vendor)\//;
/** These keys decide how many trials run and when, and not how one goes. Raising one is the way out of an ERROR. */
const LIMIT = /["']?\b(budget_usd|outage_wait_ms|trials_per_minute|concurrency)["']?\s*:\s*[\d.]+,?\s*/g;
/** In `git status --porcelain=v2`: the fields before the path of a changed, an unmerged, an untracked and an ignored file. */
const STATUS_ENTRY = /^(?:1(?: \S+){7}|u(?: \S+){9}|([?!])) (.*)$/s;

export type FileKind = 'tracked' | 'untracked' | 'ignored';

interface ListedFiles {
  commit?: string;
  /** Each file that is not as the commit has it. */
  kinds: Map<string, FileKind>;
}

/** Outside git every file is untracked. Undefined when there are too many of those. */
export async function listFiles(repository: Repository): Promise<ListedFiles | undefined> {
  const listed = existsSync(join(repository.root, '.git')) ? await listedByGit(repository) : undefined;
  if (listed) return listed;
  const paths = filesUnder(repository.root, '', 'untracked');
  return paths && { kinds: new Map(paths.map((path) => [path, 'untracked'])) };
}

async function listedByGit(repository: Repository): Promise<ListedFiles | undefined> {
  const { root } = repository;
  const what = ['--branch', '--untracked-files=all', '--ignored=matching', '--ignore-submodules=none'];
  const status = await tryGit(repository, [
    ...'status --porcelain=v2 -z --no-renames --no-ahead-behind'.split(' '),
    ...what,
  ]);
  if (status === undefined) return undefined;
  const kinds = new Map<string, FileKind>();
  const commits = [/^# branch\.oid ([^\0]+)/.exec(status)?.[1]];
  for (const entry of status.split('\0')) {
    const [, mark, path] = STATUS_ENTRY.exec(entry) ?? [];
    const kind = mark === '!' ? 'ignored' : mark === '?' ? 'untracked' : 'tracked';
    if (path === undefined || !counts(root, path, kind)) continue;
    if (kind === 'ignored') {
      const paths = path.endsWith('/') ? filesUnder(root, path, kind) : [path];
      for (const each of paths ?? []) kinds.set(each, kind);
    } else if (existsSync(join(root, path, '.git'))) {
      // git says only that a submodule differs, so the submodule is asked how.
      const inner = await listedByGit({ ...repository, root: join(root, path) });
      commits.push(inner?.commit);
      for (const [each, itsKind] of inner?.kinds ?? []) kinds.set(`${path.replace(/\/$/, '')}/${each}`, itsKind);
    } else kinds.set(path, kind);
  }
  return { commit: commits.join(), kinds };
}

function counts(root: string, path: string, kind: FileKind): boolean {
  if (kind === 'ignored') return !BUILD.test(path) && !isPackageOrCache(root, path);
  return kind === 'tracked' || MAY_BE_SOURCE.test(path) || !isPackageOrCache(root, path);
}

/** `folder` is empty, or ends in a slash. Undefined when it holds too many files. */
function filesUnder(root: string, folder: string, kind: FileKind): string[] | undefined {
  const most = kind === 'ignored' ? MOST_FILES.ignoredFolder : MOST_FILES.outsideGit;
  const [files, folders]: [string[], string[]] = [[], [folder]];
  for (const next of folders) {
    for (const entry of entriesOf(join(root, next))) {
      const path = next + entry.name + (entry.isDirectory() ? '/' : '');
      if (entry.name !== '.git' && counts(root, path, kind)) (entry.isDirectory() ? folders : files).push(path);
    }
    if (Math.max(files.length, folders.length) > most) return undefined;
  }
  return files;
}

/** The agent runs as the same user, so it cannot read a folder that we cannot. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export function stampOf(stats: Stats | undefined): string {
  return stats?.isFile() ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'no file';
}

/** A new checkout or build gives the same content new times. So as many files as is cheap are hashed, the smallest first. */
export function statesOf(root: string, paths: string[], config: string): Record<string, FileState> {
  const files = paths.map((path) => ({ path, stats: statOf(join(root, path)) }));
  const sizeOf = ({ stats }: (typeof files)[number]): number => stats?.size ?? 0;
  let bytes = 0;
  const states = files
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .map((file): [string, FileState] => {
      const { path, stats } = file;
      bytes += BYTES_TO_OPEN + sizeOf(file);
      const hashed = stats?.isFile() && (bytes <= HASHED_BYTES || path === config);
      return [
        path,
        { stamp: stampOf(stats), digest: hashed ? digestOfFile(join(root, path), path === config) : undefined },
      ];
    });
  return Object.fromEntries(states);
}

function digestOfFile(path: string, isConfig: boolean): string | undefined {
  try {
    const bytes = readFileSync(path);
    if (isConfig) return digestOfText(decodeText(bytes).replace(LIMIT, '').trim());
    // A key that was refused has to be replaced before resuming, and a digest would let a weak password be guessed.
    if (isEnvFile(basename(path)))
      return digestOfText(maskText(decodeText(bytes), secretsIn(...readEnvFiles([dirname(path)]))));
    return createHash('sha256').update(bytes).digest('base64url');
  } catch {
    return undefined;
  }
}

export function isSameFile(before: FileState | undefined, now: FileState | undefined): boolean {
  return before?.digest && now?.digest ? before.digest === now.digest : before?.stamp === now?.stamp;
}
