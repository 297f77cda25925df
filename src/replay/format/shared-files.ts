// Reads and writes the folder of shared files.
import { lstat, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../model/errors.js';
import { tryParseJson } from '../../model/json.js';
import { SHARED_FILE, SHARED_FOLDER } from '../../model/recording-file.js';
import type { Folders } from '../../model/suite.js';
import { isFile, readText, repositoryPath, writeAtomically } from '../../system/files.js';
import { Corrupt, type Flaw, whyNotJson } from './corrupt.js';
import { layOutShared } from './layout.js';
import { fitsItsName, type SharedFile } from './shared.js';

/** The names in a recording's `shared`. */
export function sharedNamesIn(shared = ''): string[] {
  return shared.match(/\S+/g) ?? [];
}

async function readShared(path: string, name: string): Promise<SharedFile | Flaw> {
  if (!isFile(path)) return { flaw: 'is missing', remedy: 'Commit it with the recording, or restore it from git' };
  const remedy = 'Restore it from git';
  let text: string;
  try {
    text = await readText(path, name);
  } catch (error) {
    return { flaw: `cannot be read (${messageOf(error)})`, remedy };
  }
  const content = tryParseJson(text);
  if (content === undefined) return whyNotJson(text);
  try {
    if (fitsItsName({ name, content })) return { name, content };
  } catch (error) {
    // Content that overflows the stack here could not have been given a name.
    if (!(error instanceof RangeError)) throw error;
  }
  return { flaw: 'was edited, so its content no longer fits its name', remedy };
}

/** The files that a recording's `shared` names, in that order. */
export async function readSharedFiles({ root, recordings }: Folders, shared?: string): Promise<SharedFile[]> {
  const files = new Map<string, SharedFile>();
  for (const name of sharedNamesIn(shared)) {
    if (!SHARED_FILE.test(name)) {
      throw new Corrupt(`"shared" lists ${JSON.stringify(name.slice(0, 200))}, which is not the name of a shared file`);
    }
    if (files.has(name)) throw new Corrupt(`"shared" lists ${name} twice`);
    const path = join(recordings, SHARED_FOLDER, name);
    const file = await readShared(path, name);
    if ('flaw' in file) throw new Corrupt(`its shared file ${repositoryPath(root, path)} ${file.flaw}`, file.remedy);
    files.set(name, file);
  }
  return [...files.values()];
}

/** Writes those that are missing or spoilt. One that a formatter has laid out otherwise is left alone. */
export async function writeSharedFiles(recordings: string, files: readonly SharedFile[]): Promise<void> {
  for (const { name, content } of files) {
    const path = join(recordings, SHARED_FOLDER, name);
    if (!('flaw' in (await readShared(path, name)))) continue;
    // A link would be written through, to wherever it leads.
    if (await isLink(path)) await rm(path, { force: true });
    await writeAtomically(path, layOutShared(content));
  }
}

export async function isLink(path: string): Promise<boolean> {
  return (await lstat(path).catch(() => undefined))?.isSymbolicLink() === true;
}
