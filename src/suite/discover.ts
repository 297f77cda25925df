// Finds the config and the case files.

import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { AGENT_KINDS, type AgentSettings, type Folders } from '../model/suite.js';
import { findFiles, isExclusion, isFile, isFolder, isInside, literalFile, repositoryPath } from '../system/files.js';
import { quoted } from '../text/suggest.js';
import type { ConfigFile } from './config.js';
import { syntaxOf } from './parse/read.js';
import { caseFilesBelow, MAY_HOLD_CASES } from './unread-files.js';

export const CONFIG_NAMES = ['goldgate.yml', 'goldgate.yaml', 'goldgate.json'];

const AGENT_KEY = /^\uFEFF?["']?agent["']?[ \t]*:/m;
const AGENT_KIND = new RegExp(`(?:^|[\\s{,])["']?(?:${AGENT_KINDS.join('|')})["']?[ \\t]*:`);

export function findConfig(dir: string): string | undefined {
  return CONFIG_NAMES.map((name) => join(dir, name)).find(isFile);
}

/** Tells a config under any name from other YAML and JSON, without parsing it: it has an `agent` of some kind. */
export function looksLikeConfig(text: string): boolean {
  const agent = text.trimStart().startsWith('{') ? /[{,]\s*"?agent"?\s*:\s*\{/.exec(text) : AGENT_KEY.exec(text);
  return agent !== null && AGENT_KIND.test(text.slice(agent.index));
}

const USE_AN_EXTENSION = 'Use .yml, .yaml, .json, .jsonl, .csv or .tsv.';
const IN_A_SUBFOLDER =
  'looks like a case file, and is not read, since it is in a subfolder. Move it up, or name it under "cases" in the config, with "!" to leave it out.';

interface CaseFiles {
  /** Absolute, and in order. */
  read: string[];
  /** Those that may hold cases all the same, relative to the checkout. */
  unread: string[];
}

async function filesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((): string[] => []);
  return names
    .filter((name) => !name.startsWith('.'))
    .map((name) => join(folder, name))
    .filter(isFile);
}

/** Goldgate's own files are never among the case files, however wide the glob. */
export async function findCaseFiles(
  { config, part, inline, path }: ConfigFile,
  folders: Folders,
  agent?: AgentSettings,
): Promise<CaseFiles> {
  const { root, dir } = folders;
  const listed = inline ?? (config.cases === undefined ? undefined : [config.cases].flat());
  const patterns = (listed ?? []).filter((item) => typeof item === 'string');
  const exclusions = patterns.filter((pattern) => isExclusion(pattern, dir)).map((pattern) => pattern.slice(1));
  const others = new Set([
    path,
    ...(await findFiles([...exclusions, ...(agent?.kind === 'traces' ? agent.traces : [])], dir)),
  ]);
  // Recordings may be kept in golden/ itself or above it, and leaving that folder out would leave out every case.
  const reserved = [join(dir, 'golden', 'accepted'), join(dir, 'golden', 'recordings'), folders.recordings];
  const ownFolders = reserved.filter((folder) => !isInside(folder, join(dir, 'golden')));

  const unread = new Set<string>();
  /** The folders whose files are read, while those of the folders below them are not. */
  const caseFolders: string[] = [];

  function isCandidate(found: string): boolean {
    const name = basename(found);
    if (others.has(found) || ownFolders.some((folder) => isInside(folder, found))) return false;
    // Office keeps a lock file beside each open one.
    return !CONFIG_NAMES.includes(name) && !name.startsWith('~$');
  }

  async function candidatesIn(folder: string): Promise<string[]> {
    caseFolders.push(folder);
    return filesIn(folder);
  }

  function isCaseFile(found: string): boolean {
    if (!isCandidate(found)) return false;
    if (MAY_HOLD_CASES.test(found)) unread.add(found);
    return syntaxOf(found) !== undefined;
  }

  async function withUnread(read: Set<string>): Promise<CaseFiles> {
    const isLeftOut = (found: string): boolean => !read.has(found) && isCandidate(found);
    for (const folder of caseFolders) {
      for (const found of await caseFilesBelow(folder, CONFIG_NAMES, isLeftOut)) unread.add(found);
    }
    const shown = [...unread].sort().map((found) => repositoryPath(root, found));
    for (const file of shown) {
      const message = MAY_HOLD_CASES.test(file) ? `is not read as a case file. ${USE_AN_EXTENSION}` : IN_A_SUBFOLDER;
      part.findings.warning({ file, message });
    }
    return { read: [...read].sort(), unread: shown };
  }

  if (!listed) {
    const found = (await candidatesIn(join(dir, 'golden'))).filter(isCaseFile);
    if (found.length === 0)
      part.problem([], 'no cases: there is no case file directly in golden/. Add one, or name yours under "cases".');
    return withUnread(new Set(found));
  }
  const files = new Set<string>();
  for (const [index, pattern] of listed.entries()) {
    if (typeof pattern !== 'string' || isExclusion(pattern, dir)) continue;
    const literal = literalFile(pattern, dir);
    const matches = isFolder(resolve(dir, pattern))
      ? await candidatesIn(resolve(dir, pattern))
      : await findFiles([pattern], dir);
    const found =
      literal !== undefined && literal !== path && syntaxOf(literal) && !exclusions.length
        ? [literal]
        : matches.filter(isCaseFile);
    for (const each of found) files.add(each);
    if (found.length > 0) continue;
    const cause = literal
      ? `is not a case file. ${USE_AN_EXTENSION}`
      : "matches no case file. Check it: paths start from the config's folder.";
    part.problem(inline || Array.isArray(config.cases) ? ['cases', index] : ['cases'], `${quoted(pattern)} ${cause}`);
  }
  return withUnread(files);
}
