import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Overrides, Suite } from '../model/suite.js';
import { isFolder, repositoryPath } from '../system/files.js';
import { findRoot } from '../system/git.js';
import { findConfig } from './discover.js';
import { loadSuite } from './load.js';

interface ConfigLocation {
  path: string;
  root: string;
  /** The path in the repository. */
  file: string;
}

/** Undefined when none was named and the working folder has none. A folder stands for the config in it. */
export function findConfigLocation(config: string | undefined, cwd: string): ConfigLocation | undefined {
  const named = resolve(cwd, config ?? '.');
  const found = existsSync(named) && (isFolder(named) ? findConfig(named) : named);
  if (!found && config === undefined) return undefined;
  if (!found) throw new UserError({ file: config, message: 'there is no config here. Check the path.' });
  const dir = realpathSync(dirname(found));
  const [path, root] = [join(dir, basename(found)), findRoot(dir) ?? dir];
  return { path, root, file: repositoryPath(root, path) };
}

export function locateConfig(config: string | undefined, cwd: string): ConfigLocation {
  const location = findConfigLocation(config, cwd);
  if (location) return location;
  throw new UserError('There is no goldgate.yml in this folder. Name the config, or make one with "goldgate init".');
}

/** The config's path for a message. It never throws: a config that cannot be found goes by the name that was given. */
export function configFileOf(config: string | undefined, cwd: string): string {
  try {
    return locateConfig(config, cwd).file;
  } catch {
    return config ?? 'goldgate.yml';
  }
}

export async function openSuite(options: { config?: string; overrides?: Overrides }, context: Context): Promise<Suite> {
  const { path, root } = locateConfig(options.config, context.cwd);
  const suite = await loadSuite({ path, root, overrides: options.overrides ?? {} });
  for (const warning of suite.warnings) context.progress.warn(new UserError(warning).message);
  return suite;
}
