// A tsconfig.json's `paths` give folders of the repository names that look like those of packages, such as `@/lib/money`.

import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parse } from 'jsonc-parser/lib/esm/main.js';
import { isRecord, mapStrings } from '../model/json.js';
import { decodeText } from '../system/files.js';
import type { FileTest } from './imports.js';

export interface PathAliases {
  paths?: { map: Record<string, unknown>; dir: string };
  /** Absolute. With it, the paths start here, and not from the folder of the file that has them. */
  baseUrl?: string;
}

/** How to read a tsconfig.json and the files that it extends. */
export interface ConfigLookup {
  exists: FileTest;
  /** The paths that a name such as `@acme/tsconfig/base.json` may stand for. */
  inPackages?(name: string): string[];
  /** What `${configDir}` stands for. */
  configDir?: string;
}

/** A file's own options replace those of the files that it extends. Only files of the repository are followed. */
export function readPathAliases(file: string, lookup: ConfigLookup, seen: string[] = []): PathAliases {
  if (seen.includes(file)) return {};
  const config: unknown = parse(decodeText(readFileSync(file)));
  if (!isRecord(config)) return {};
  const { exists, inPackages, configDir } = lookup;
  const dir = dirname(file);
  const aliases: PathAliases = {};
  for (const name of [config.extends].flat().filter((each) => typeof each === 'string')) {
    const places = [resolve(dir, name), ...(inPackages?.(name) ?? [])];
    const parent = places.flatMap((place) => [place, `${place}.json`]).find(exists);
    if (parent) Object.assign(aliases, readPathAliases(parent, lookup, [...seen, file]));
  }
  const options = mapStrings(config.compilerOptions, (text) =>
    text.replace(/^\$\{configDir\}/, (written) => configDir ?? written),
  );
  const { paths, baseUrl } = isRecord(options) ? options : {};
  if (isRecord(paths)) aliases.paths = { map: paths, dir };
  if (typeof baseUrl === 'string') aliases.baseUrl = resolve(dir, baseUrl);
  return aliases;
}
