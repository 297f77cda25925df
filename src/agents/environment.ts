import { delimiter, join } from 'node:path';
import { isFolder } from '../files/glob.js';
import { foldersUpTo } from '../files/paths.js';
import type { Environment } from '../model/agent.js';
import type { Home } from '../model/suite.js';

/** The Action's inputs, the runner's own tokens, and the files through which a step changes its job. */
const WITHHELD = /^(INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|GOLDGATE_TRACE_FILE$)/i;
const WINDOWS = process.platform === 'win32';

/** The environment for a user's code that runs in this checkout. It is hygiene, and not a sandbox. */
export function childEnvironment(inherited: Environment, home: Pick<Home, 'root' | 'dir'>): Environment {
  const environment = Object.fromEntries(Object.entries(inherited).filter(([name]) => !WITHHELD.test(name)));
  const folders = foldersUpTo(home.root, home.dir);
  const scripts = WINDOWS ? 'Scripts' : 'bin';
  const venv = folders.map((folder) => join(folder, '.venv')).find((path) => isFolder(join(path, scripts)));
  const first = folders.map((folder) => join(folder, 'node_modules', '.bin')).filter(isFolder);
  if (venv !== undefined) {
    first.unshift(join(venv, scripts));
    environment.VIRTUAL_ENV = venv;
  }
  if (first.length > 0) {
    // Windows spells it in any case, and of two spellings a child gets only one.
    const name = (WINDOWS && Object.keys(environment).find((key) => key.toUpperCase() === 'PATH')) || 'PATH';
    environment[name] = [...first, environment[name]].filter(Boolean).join(delimiter);
  }
  if (environment.PWD !== undefined) environment.PWD = home.dir;
  environment.GOLDGATE_ROOT = home.root;
  return environment;
}
