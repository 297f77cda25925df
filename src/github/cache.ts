// The Actions cache, as files under keys. Nothing is written inside the workspace.
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Context } from '../model/context.js';
import { clip } from '../text/format.js';
import { ENTRY_FILE } from './cache-worker.js';

const TRANSFER_TIMEOUT_MS = 120_000;
// The client throws nothing, and after a failed upload it can even report success, so we have to read its log.
const CLIENT_FAILURE = /^(?:::(?:warning|error)::)?Failed to (?:save|restore): (.*)$/m;
const CLIENT_WARNING = /^::warning::(.*)$/m;
const UNPACKING_FAILURE = /tar(\.exe)?"? failed with error/;
/** The query of an entry's address holds a signature that grants access, so we keep it out of messages. */
const QUERY = /\?\S+/g;

/** The cache answered, and its entry is no archive. Unlike an outage, that does not pass. */
export class DamagedEntry extends Error {}

type CacheContext = Pick<Context, 'environment'> & Partial<Pick<Context, 'signal'>>;

/** The newest entry that was saved under this key, as `read` gives it. Undefined for a miss. */
export async function restoreFromCache<T>(
  context: CacheContext,
  key: string,
  read: (file: string) => Promise<T>,
): Promise<T | undefined> {
  if (!hasCache(context)) return undefined;
  return inFolder(context, async (folder) =>
    (await transfer(context, 'restore', `${key}-`, folder)) ? read(join(folder, ENTRY_FILE)) : undefined,
  );
}

/** An entry cannot be replaced, so each save adds a random ending to the key. */
export async function saveToCache(
  context: CacheContext,
  key: string,
  write: (file: string) => Promise<void>,
): Promise<void> {
  if (!hasCache(context)) throw new Error('this runner has no Actions cache');
  await inFolder(context, async (folder) => {
    await write(join(folder, ENTRY_FILE));
    const saved = await transfer(context, 'save', `${key}-${randomBytes(6).toString('hex')}`, folder);
    if (!saved) throw new Error('the cache did not take it');
  });
}

export function hasCache({ environment }: CacheContext): boolean {
  return Boolean(environment.ACTIONS_CACHE_URL || environment.ACTIONS_RESULTS_URL);
}

async function inFolder<T>({ environment }: CacheContext, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(environment.RUNNER_TEMP || tmpdir(), 'goldgate-cache-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** False for a miss, and for a save that the job may not make. */
function transfer(context: CacheContext, operation: 'save' | 'restore', key: string, folder: string): Promise<boolean> {
  const entry = join(dirname(fileURLToPath(import.meta.url)), 'action.js');
  const env = { ...context.environment, GITHUB_WORKSPACE: folder, RUNNER_TEMP: folder };
  const options = { cwd: folder, env, signal: context.signal, timeout: TRANSFER_TIMEOUT_MS, maxBuffer: 1 << 26 };
  return new Promise((resolve, reject) => {
    // Some cache servers hand keys back in lower case.
    execFile(process.execPath, [entry, 'cache', operation, key.toLowerCase()], options, (error, stdout) => {
      const logged = CLIENT_FAILURE.exec(stdout) ?? (error && CLIENT_WARNING.exec(stdout));
      const failure = error?.killed ? 'the cache did not answer in time' : logged?.[1];
      if (failure === undefined) resolve(!error);
      else if (operation === 'restore' && UNPACKING_FAILURE.test(failure))
        reject(new DamagedEntry('the entry cannot be unpacked'));
      else reject(new Error(clip(failure.replace(QUERY, ''), 300)));
    });
  });
}
