// Removes the shared files that no recording uses. Several suites may share a folder, and may be recorded at once.
import { readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isRecord, tryParseJson } from '../../model/json.js';
import { SHARED_FILE, SHARED_FOLDER, TRIAL_FILE } from '../../model/recording-file.js';
import { RECORDING_FORMAT } from '../../model/version.js';
import { draftOf, isFolder, readText } from '../../system/files.js';
import { isLink, sharedNamesIn } from './shared-files.js';

/**
 * Another process can save a recording between the look and the removal. So the files are first moved aside, and put
 * back if a second look finds them in use. A recording that is saved later still writes them again itself.
 */
export async function removeUnusedSharedFiles(recordings: string): Promise<void> {
  const folder = join(recordings, SHARED_FOLDER);
  // A link may lead to a folder that other recordings use too.
  if (!isFolder(folder) || (await isLink(folder))) return;
  const names = (await readdir(folder)).filter((name) => SHARED_FILE.test(name));
  const aside = new Map<string, string>();
  for (const name of await unusedAmong(names, recordings)) {
    const draft = draftOf(join(folder, name));
    // An unused file does no harm, so one that cannot be moved is left.
    await rename(join(folder, name), draft).then(
      () => aside.set(name, draft),
      () => undefined,
    );
  }
  const unused = await unusedAmong([...aside.keys()], recordings);
  for (const [name, draft] of aside) await (unused.has(name) ? rm(draft) : rename(draft, join(folder, name)));
}

/** Those of the names that no recording in the folder uses, of any config. One that cannot be read may use them all. */
async function unusedAmong(names: string[], recordings: string): Promise<Set<string>> {
  const unused = new Set(names);
  try {
    for (const folder of (await readdir(recordings)).map((name) => join(recordings, name)).filter(isFolder)) {
      if (unused.size === 0) break;
      for (const file of (await readdir(folder)).filter((name) => TRIAL_FILE.test(name))) {
        for (const name of namesUsedBy(await readText(join(folder, file))) ?? names) unused.delete(name);
      }
    }
  } catch {
    unused.clear();
  }
  return unused;
}

/** Undefined when there is no telling. */
function namesUsedBy(text: string): string[] | undefined {
  const content = tryParseJson(text);
  if (!isRecord(content)) return undefined;
  const { format, shared = '' } = content;
  const isNewer = typeof format === 'number' && format > RECORDING_FORMAT;
  return isNewer || typeof shared !== 'string' ? undefined : sharedNamesIn(shared);
}
