// A package of a workspace has no lock file of its own, and may depend on its neighbours. So it is installed from the
// workspace's root, by the workspace's tool.

import { join, posix } from 'node:path';
import { parse } from 'yaml';
import { isRecord, tryParseJson } from '../model/json.js';
import { findFiles, foldersUpTo, readText } from '../system/files.js';

type Manifest = 'package.json' | 'pyproject.toml';

function textOf(folder: string, name: string): Promise<string> {
  return readText(join(folder, name)).catch(() => '');
}

/** pnpm lists its packages in a file of its own. npm, Yarn and Bun take a list in package.json, or `{packages}`. */
async function nodeMembers(folder: string): Promise<string[]> {
  const pnpm: unknown = await textOf(folder, 'pnpm-workspace.yaml')
    .then((text) => parse(text, { logLevel: 'error' }))
    .catch(() => undefined);
  const manifest = tryParseJson(await textOf(folder, 'package.json'));
  const declared = pnpm ?? (isRecord(manifest) ? manifest.workspaces : undefined);
  const globs = isRecord(declared) ? declared.packages : declared;
  return Array.isArray(globs) ? globs.filter((glob) => typeof glob === 'string') : [];
}

/** Reads `members` and `exclude` under `[tool.uv.workspace]`, as uv writes them. */
async function uvMembers(folder: string): Promise<string[]> {
  const text = (await textOf(folder, 'pyproject.toml')).replace(/(^|\s)#.*/g, '');
  const [, table = ''] = /^\s*\[tool\.uv\.workspace\](.*?)(?=^\s*\[|$(?!.))/ms.exec(text) ?? [];
  const listed = (key: string): string[] => {
    const [, list = ''] = new RegExp(`^\\s*${key}\\s*=\\s*\\[(.*?)\\]\\s*$`, 'ms').exec(table) ?? [];
    return Array.from(list.matchAll(/(["'])(.*?)\1/g), ([, , glob = '']) => glob);
  };
  return [...listed('members'), ...listed('exclude').map((glob) => `!${glob}`)];
}

/** The root of the nearest workspace above the package in `member` that lists it. */
export async function findWorkspace(root: string, member: string, manifest: Manifest): Promise<string | undefined> {
  for (const folder of foldersUpTo(root, member).slice(1)) {
    const globs = await (manifest === 'package.json' ? nodeMembers(folder) : uvMembers(folder));
    const patterns = globs.map((glob) => posix.join(glob, manifest));
    if ((await findFiles(patterns, folder)).includes(join(member, manifest))) return folder;
  }
  return undefined;
}
