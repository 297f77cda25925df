// The Actions cache as a store of baselines. GitHub searches a pull request's own entries before those of its base branch, and
// shows them to no other pull request. So a base run that a pull request made serves its later pushes, and only those.
import type { Context } from '../model/context.js';
import { messageOf } from '../model/errors.js';
import { digestOf } from '../model/json.js';
import type { Run } from '../model/run.js';
import { VERSION } from '../model/version.js';
import { type BaselineKey, type BaselineStore, canBeBaseline, standsFor } from '../store/baselines.js';
import { readRun, writeDocument } from '../store/documents.js';
import { shortCommit } from '../text/format.js';
import { restoreFromCache, saveToCache } from './cache.js';

/** The cache gives the newest entry whose key starts with the one asked for, so this finds a run of any commit. */
function prefixOf({ suite, mode }: Omit<BaselineKey, 'commit'>): string {
  return `goldgate-${VERSION}-${digestOf(suite)}-${mode}`;
}

function cacheKeyOf(key: BaselineKey): string {
  return `${prefixOf(key)}-${key.commit}`;
}

async function readBaseline(file: string, isWanted: (run: Run) => boolean): Promise<Run> {
  const run = await readRun(file).catch(() => undefined);
  if (run?.goldgate === VERSION && isWanted(run) && canBeBaseline(run)) return run;
  throw new Error('the entry is damaged, or holds another run');
}

export function cachedBaselines(context: Context): BaselineStore {
  function warn(what: string, error: unknown): undefined {
    if (!context.signal.aborted) context.progress.warn(`${what} (${messageOf(error)}).`);
  }

  return {
    restore(key) {
      const isWanted = (run: Run): boolean =>
        run.suite === key.suite && run.mode === key.mode && standsFor(run) === key.commit;
      return restoreFromCache(context, cacheKeyOf(key), (file) => readBaseline(file, isWanted)).catch(
        (error: unknown) => warn(`The cached run of ${shortCommit(key.commit)} could not be used`, error),
      );
    },
    async newest(key) {
      const read = (file: string): Promise<Run> => readBaseline(file, ({ suite }) => suite === key.suite);
      const run = await restoreFromCache(context, prefixOf(key), read).catch((error: unknown) =>
        warn('The newest cached run could not be used', error),
      );
      // The keys of replay-or-live start like those of replay.
      return run?.mode === key.mode ? run : undefined;
    },
    async save(run) {
      const { suite, mode } = run;
      const commit = standsFor(run);
      if (commit === null || !canBeBaseline(run)) return;
      await saveToCache(context, cacheKeyOf({ suite, commit, mode }), (file) => writeDocument(file, run)).catch(
        (error: unknown) => warn(`The run of ${shortCommit(commit)} was not saved as a baseline`, error),
      );
    },
  };
}
