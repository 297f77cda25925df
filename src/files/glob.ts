import { type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile() === true;
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() === true;
}

/** The file that a path names, also when it was typed on Windows or its accents were composed another way. */
export function literalFile(path: string, dir: string): string | undefined {
  return [path, path.replaceAll('\\', '/'), path.normalize('NFC'), path.normalize('NFD')]
    .map((form) => resolve(dir, form))
    .find(isFile);
}

async function expand(pattern: string, dir: string): Promise<string[]> {
  const literal = literalFile(pattern, dir);
  if (literal !== undefined) return [literal];
  if (!/[*?[{(]/.test(pattern)) return [];
  const { glob } = await import('tinyglobby');
  const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules/**'];
  const forms = [pattern, pattern.replaceAll('\\', '/'), pattern.normalize('NFC'), pattern.normalize('NFD')];
  for (const form of new Set(forms)) {
    // The folders before the first wildcard may have brackets in their own names.
    const folder = /^[^*?]*\//.exec(form)?.[0] ?? '';
    const [cwd, rest] = isFolder(resolve(dir, folder))
      ? [resolve(dir, folder), form.slice(folder.length)]
      : [dir, form];
    const found = rest === '' ? [] : await glob(rest, { cwd, ignore, absolute: true, expandDirectories: false });
    if (found.length > 0) return found.map((path) => resolve(path));
  }
  return [];
}

/**
 * The files that the patterns name, absolute and sorted. A pattern that is a file's own name means that file, and one
 * that starts with `!` takes files out. Wildcards skip hidden files and node_modules.
 */
export async function findFiles(patterns: string | readonly string[], dir: string): Promise<string[]> {
  const found = new Set<string>();
  const excluded = new Set<string>();
  for (const pattern of [patterns].flat()) {
    const excludes = isExclusion(pattern, dir);
    for (const path of await expand(excludes ? pattern.slice(1) : pattern, dir))
      (excludes ? excluded : found).add(path);
  }
  return [...found].filter((path) => !excluded.has(path)).sort();
}

export function isExclusion(pattern: string, dir: string): boolean {
  return /^![^(]/.test(pattern) && literalFile(pattern, dir) === undefined;
}
