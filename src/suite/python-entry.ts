// The entry of a `python` agent: a module or a file, a colon, and a name in it, as in `shop.agent:answer`.
import { join, resolve } from 'node:path';
import type { Folders } from '../model/suite.js';
import { isFile } from '../system/files.js';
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
export function filesOfEntry(entry: string, { root, dir }: Pick<Folders, 'root' | 'dir'>, exists: FileTest): string[] {
  const { file, module = '' } = ENTRY.exec(entry)?.groups ?? {};
  if (file !== undefined) return [resolve(dir, file)].filter(exists);
  return pythonFiles(module, [dir, join(dir, 'src'), root, join(root, 'src')], exists);
}
