// The config's `paths` and `paths_ignore`. Their globs are matched against the names that git gives, since a file that
// a change deletes is not on disk. See docs/cost.md#skipping-a-pull-request.

import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { PathFilter } from '../model/suite.js';
import { gitPaths } from '../system/git.js';
import { quoted } from '../text/suggest.js';
import type { ConfigFile } from './config.js';

type NameTest = (file: string) => boolean;

const KEYS = ['paths', 'paths_ignore'] as const;

export function pathFilterOf({ config, part }: ConfigFile): PathFilter {
  const filter: PathFilter = {};
  for (const key of KEYS) {
    const written = config[key];
    if (written === undefined) continue;
    const globs = [written].flat();
    if (globs.every(isNegated))
      part.problem([key], 'has only globs that start with "!". Start with one that does not.');
    if (config.agent?.traces) part.warning([key], 'has no effect, since a "traces" agent is never run. Remove it.');
    filter[key] = globs;
  }
  return filter;
}

function isNegated(glob: string): boolean {
  return glob.startsWith('!');
}

/** Without its `!`, and spelt as git spells a path. */
function plain(glob: string): string {
  return glob
    .replace(/^!/, '')
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/^(\.(\/|$)|\/)+/, '');
}

/** The globs of picomatch that together mean what this one does in a workflow's `paths`, or as a folder's name. */
function forPicomatch(glob: string): string[] {
  const pattern = plain(glob)
    // To picomatch these are a regular expression's, and folders such as app/(chat) have them in their names.
    .replace(/[()|+]/g, '\\$&')
    // picomatch crosses folders only where ** is a whole segment.
    .replace(/(?<=[^/{,])\*\*|\*\*(?=[^/},])/g, '{*,*/**/*}');
  if (pattern === '' || pattern.endsWith('/')) return [`${pattern}**`];
  return /\*[^/]*$/.test(pattern) ? [pattern] : [pattern, `${pattern}/**`];
}

async function testFor(glob: string): Promise<NameTest> {
  const { default: picomatch } = await import('picomatch');
  // A file's name may hold a line break, which the flag lets a wildcard match.
  const matches = picomatch(forPicomatch(glob), { dot: true, nonegate: true, windows: false, flags: 's' });
  return (file) => matches(file.normalize('NFC'));
}

/** The last glob that matches a file decides. */
async function testForList(globs: string[]): Promise<NameTest> {
  const tests = await Promise.all(globs.map(async (glob) => ({ glob, matches: await testFor(glob) })));
  return (file) => {
    const last = tests.findLast(({ matches }) => matches(file));
    return last !== undefined && !isNegated(last.glob);
  };
}

/** Tells whether the two keys count a file, by its path in the repository. */
export async function filterTest({ paths = ['**'], paths_ignore = [] }: PathFilter): Promise<NameTest> {
  const [isListed, isIgnored] = await Promise.all([testForList(paths), testForList(paths_ignore)]);
  return (file) => isListed(file) && !isIgnored(file);
}

/** git never reports a change to a file that it ignores, so those are left out. Undefined when git fails. */
async function filesOf(root: string): Promise<string[] | undefined> {
  if (existsSync(join(root, '.git'))) {
    const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    return gitPaths({ root, environment: process.env }, list).catch(() => undefined);
  }
  const { glob } = await import('tinyglobby');
  return glob('**', { cwd: root, dot: true, ignore: ['**/node_modules/**'] });
}

/** git lists a submodule as one entry, and none of its files. */
function isInSubmodule(glob: string, files: string[], root: string): boolean {
  const path = plain(glob);
  return files.some(
    (file) => path.startsWith(`${file}/`) && lstatSync(join(root, file), { throwIfNoEntry: false })?.isDirectory(),
  );
}

/** A misspelt glob that should make files count would let their changes pass unseen. Any other only costs a run. */
export async function refuseUnmatchedGlobs({ config, part }: ConfigFile, root: string): Promise<void> {
  const counting = KEYS.flatMap((key) =>
    [config[key] ?? []]
      .flat()
      .map((glob, index) => ({ glob, place: Array.isArray(config[key]) ? [key, index] : [key] }))
      .filter(({ glob }) => isNegated(glob) === (key === 'paths_ignore')),
  );
  const files = counting.length > 0 && (await filesOf(root));
  if (!files) return;
  for (const { glob, place } of counting) {
    if (files.some(await testFor(glob)) || isInSubmodule(glob, files, root)) continue;
    const next = "Check it: it starts from the repository's root, and files that git ignores are left out.";
    part.problem(place, `${quoted(glob)} matches no file. ${next}`);
  }
}
