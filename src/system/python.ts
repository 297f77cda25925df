// Finds the Python that a checkout's own code runs on.
import { delimiter, join } from 'node:path';
import type { Environment } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { Folders } from '../model/suite.js';
import { secretsIn } from '../text/find-secrets.js';
import { maskText } from '../text/secrets.js';
import { foldersUpTo, isFile } from './files.js';
import { type ChildSetup, runShell, withTail } from './process.js';

/** With `--frozen`, uv installs what the lock file says and never rewrites it. */
export const UV_PYTHON = 'uv run --frozen python';
/** The first run of uv in a checkout installs its packages. */
const INSTALL_TIMEOUT_MS = 30 * 60_000;
const VERSION_TEST = '-c "import sys; assert sys.version_info >= (3, 9), sys.version"';

export interface Python {
  command: [string, ...string[]];
  env: Environment;
}

/** Whether the checkout is a uv project, and uv is installed. */
export function usesUv({ root, dir }: Pick<Folders, 'root' | 'dir'>, env: Environment): boolean {
  const program = process.platform === 'win32' ? 'uv.exe' : 'uv';
  const path = (env.PATH ?? env.Path ?? '').split(delimiter);
  return (
    foldersUpTo(root, dir).some((folder) => isFile(join(folder, 'uv.lock'))) &&
    path.some((folder) => isFile(join(folder, program)))
  );
}

/** Throws a UserError when there is none that works. */
export async function findPython(root: string, setup: ChildSetup, signal: AbortSignal): Promise<Python> {
  const test = (command: string, env: Environment) =>
    runShell(`${command} ${VERSION_TEST}`, { cwd: setup.cwd, env, timeoutMs: INSTALL_TIMEOUT_MS, signal });

  if (usesUv({ root, dir: setup.cwd }, setup.env)) {
    // uv uses the project's own environment, and warns when this variable names another.
    const { VIRTUAL_ENV: _, ...env } = setup.env;
    const { code, how, stderr } = await test(UV_PYTHON, env);
    if (code === 0) return { command: ['uv', ...UV_PYTHON.split(' ').slice(1)], env };
    const message = withTail(`The agent's environment could not be made: "${UV_PYTHON}" ${how}.`, stderr);
    throw new UserError(maskText(message, secretsIn(env)));
  }
  // Base's environment borrows the packages of the first of these too.
  for (const program of ['python', 'python3']) {
    if ((await test(program, setup.env)).code === 0) return { command: [program], env: setup.env };
  }
  throw new UserError(
    'A "python" agent needs Python 3.9 or later, and neither python nor python3 on the PATH is that. ' +
      "Install it, or activate the project's environment.",
  );
}
