// Only the files directly in a folder of cases are read. The folders below it also hold schemas, fixtures and traces, so a
// file there is worth a warning only when it looks like a case file.

import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CHECKS } from '../checks/builtin/list.js';
import { foldersUpTo, isFile, readLines } from '../system/files.js';
import { syntaxOf } from './parse/read.js';

/** Formats in which people keep cases, and which Goldgate does not read. */
export const MAY_HOLD_CASES = /\.(xlsx?|xlsm|xlsb|ods|numbers|toml|json5|jsonc|parquet)$/i;

const CHARACTERS_READ = 20_000;

/** Finds one of these as a key in YAML or JSON, or as a heading, which may be written `Must Mention`. */
function keyPattern(keys: string[]): RegExp {
  const names = keys.map((key) => key.replaceAll('_', '[ _-]?')).join('|');
  return new RegExp(`(?:^|[{,;|\\t])[ -]*["']?(?:${names})["']? *(?:[:,;|\\t]|$)`, 'im');
}

const ID = keyPattern(['id', 'name']);
const INPUT = keyPattern(['input', 'query', 'question', 'task', 'conversation', 'goal', 'user.goal']);
// Traces and requests to models have these two keys as well.
const CHECK = keyPattern(CHECKS.map(({ key }) => key).filter((key) => key !== 'stop_reason' && key !== 'max_tokens'));
const OF_OTHER_DATA = keyPattern(['properties', 'output', 'messages', 'tool_calls', 'role']);

async function looksLikeCases(path: string): Promise<boolean> {
  let start = '';
  for await (const { text } of readLines(path)) {
    start += `${text.slice(0, CHARACTERS_READ)}\n`;
    if (start.length > CHARACTERS_READ) break;
  }
  // A case may have all its checks from the defaults.
  return CHECK.test(start) || (ID.test(start) && INPUT.test(start) && !OF_OTHER_DATA.test(start));
}

/** `isCandidate` is asked of folders too, so that thousands of recordings are not listed. */
async function filesBelow(folder: string, isCandidate: (path: string) => boolean): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch((): Dirent[] => [])) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules' || !isCandidate(path)) continue;
    if (entry.isDirectory()) for (const file of await filesBelow(path, isCandidate)) files.push(file);
    else if (isFile(path)) files.push(path);
  }
  return files;
}

/** The files in the folders below `folder` that may hold cases. A folder with a config is another suite's. */
export async function caseFilesBelow(
  folder: string,
  configNames: string[],
  isCandidate: (path: string) => boolean,
): Promise<string[]> {
  const found: string[] = [];
  for (const path of await filesBelow(folder, isCandidate)) {
    if (dirname(path) === folder) continue;
    if (!MAY_HOLD_CASES.test(path) && !(syntaxOf(path) && (await looksLikeCases(path).catch(() => false)))) continue;
    const below = foldersUpTo(folder, dirname(path)).slice(0, -1);
    if (!below.some((dir) => configNames.some((name) => isFile(join(dir, name))))) found.push(path);
  }
  return found;
}
