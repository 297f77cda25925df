// An agent may write files in the checkout: a log, a database, a report for each case. Those are no reason to run all
// again. But a user may edit the agent while it runs, and that is one. Nothing says who wrote a file, so these are
// taken for the agent's, and a resumed command names them:
//
//   - a file that was made while trials ran;
//   - an ignored file that changed while trials ran;
//   - an untracked file that changed before head's first trial finished, and again later.
//
// A tracked file or a `.env` file never is.
import { basename, join, posix } from 'node:path';
import type { FileState } from '../model/resume.js';
import { isEnvFile } from '../system/env-files.js';
import { statOf } from '../system/files.js';
import { type FileKind, stampOf } from './files.js';

/** A file system's clock runs up to a tick behind ours. */
const TICK_MS = 20;

export function mayBeWritten(path: string, kind: FileKind | undefined): boolean {
  return kind !== 'tracked' && !isEnvFile(basename(path));
}

/** Gives a function to call as trials finish. It gives the files that have newly shown themselves to be the agent's. */
export function watchFiles(
  root: string,
  kinds: Map<string, FileKind>,
  files: Record<string, FileState>,
): () => string[] {
  const watched = Object.entries(files).filter(([path]) => mayBeWritten(path, kinds.get(path)));
  const stamps = new Map(watched.map(([path, { stamp }]) => [path, stamp]));
  let isFirst = true;
  return () => {
    const written: string[] = [];
    for (const [path, before] of stamps) {
      const now = stampOf(statOf(join(root, path)));
      const needsTwo = isFirst && kinds.get(path) === 'untracked';
      if (now === before) {
        if (needsTwo) stamps.delete(path);
      } else if (needsTwo) stamps.set(path, now);
      else {
        stamps.delete(path);
        written.push(path);
      }
    }
    isFirst = false;
    return written;
  };
}

/** Those of these new files that were made between two times, with their like: a killed command's last trials made theirs later. */
export function madeBetween(root: string, paths: string[], from: number, to: number): string[] {
  const made = paths.filter((path) => {
    const stats = statOf(join(root, path));
    const at = stats && (stats.birthtimeMs || stats.ctimeMs);
    return at !== undefined && at >= from - TICK_MS && at < to + 1;
  });
  const patterns = new Set(made.map(patternOf));
  return paths.filter((path) => patterns.has(patternOf(path)));
}

/**
 * `runs/17/trace.json` and `runs/18/result.json` are alike. The root holds the user's files too, so there only numbers
 * may differ, as in `out-17.json`.
 */
function patternOf(path: string): string {
  const { dir, ext } = posix.parse(path);
  return dir === '' ? path.replace(/\d+/g, '*') : `${dir.replace(/[^/]*\d[^/]*/g, '*')}/*${ext}`;
}
