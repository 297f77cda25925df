import { dirname, isAbsolute, relative, sep } from 'node:path';

/** True for the folder itself too. Links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A path as git and GitHub write it. */
export function repositoryPath(root: string, path: string): string {
  return relative(root, path).split(sep).join('/');
}

/** `dir`, then each folder above it, ending with `root`. */
export function foldersUpTo(root: string, dir: string): string[] {
  return dir === root || !isInside(root, dir) ? [dir] : [dir, ...foldersUpTo(root, dirname(dir))];
}
