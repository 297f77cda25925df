// The entry of a `python` agent: a module or a file, a colon, and a name in it, as in `shop.agent:answer`.
import { join, resolve } from 'node:path';
import type { Folders } from '../model/suite.js';
import { foldersUpTo, isFile } from '../system/files.js';
import { quoted } from '../text/suggest.js';
import { type FileTest, pythonFiles } from './imports.js';

const NAME = String.raw`[\p{ID_Start}_]\p{ID_Continue}*`;
const DOTTED = `${NAME}(?:\\.${NAME})*`;
const ENTRY = new RegExp(`^(?:(?<file>.+\\.py)|(?<module>${DOTTED})):${DOTTED}$`, 'u');

/** With `dir`, an entry's file must exist in that folder. Only Python can tell whether a module exists. */
export function problemOfEntry(entry: string, dir: string | undefined): string | undefined {
  const parts = ENTRY.exec(entry)?.groups;
  if (!parts)
    return `${quoted(entry)} is not a module and a name. Write it as in shop.agent:answer or agent.py:answer.`;
  if (parts.file === undefined || dir === undefined || isFile(resolve(dir, parts.file))) return undefined;
  return `there is no file ${quoted(parts.file)}. Give its path from the config's folder.`;
}

/** The files in the checkout that the entry may stand for. */
export function filesOfEntry(entry: string, folders: Pick<Folders, 'root' | 'dir'>, exists: FileTest): string[] {
  const { file, module = '' } = ENTRY.exec(entry)?.groups ?? {};
  if (file !== undefined) return [resolve(folders.dir, file)].filter(exists);
  return pythonFiles(module, sourceFolders(folders), exists);
}

/**
 * Those of `paths` that may be the entry. A module that is in none of the usual folders is installed, and only Python
 * knows from where, so then it may be any file of its name.
 */
export function installedEntryAmong(entry: string, folders: Pick<Folders, 'root' | 'dir'>, paths: string[]): string[] {
  const { module } = ENTRY.exec(entry)?.groups ?? {};
  if (module === undefined || filesOfEntry(entry, folders, isFile).length > 0) return [];
  return paths.flatMap((path) => pythonFiles(module, foldersUpTo(folders.root, path), (file) => file === path));
}

/**
 * The folders to put first on Python's path: the config's, and the one that holds the entry's module. A copy of that
 * module may be installed too, and would be stale or another checkout's.
 */
export function importFoldersOf(entry: string, folders: Pick<Folders, 'root' | 'dir'>): string[] {
  const { module } = ENTRY.exec(entry)?.groups ?? {};
  const holder = module && sourceFolders(folders).find((folder) => pythonFiles(module, [folder], isFile).length > 0);
  return [...new Set([holder || folders.dir, folders.dir])];
}

function sourceFolders({ root, dir }: Pick<Folders, 'root' | 'dir'>): string[] {
  return foldersUpTo(root, dir).flatMap((folder) => [folder, join(folder, 'src')]);
}
