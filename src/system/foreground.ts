// Runs a program on the user's own terminal. Unlike an agent, it stays in our process group, so that it may read the
// keyboard and gets Ctrl-C itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { codeOf, messageOf, UserError } from '../model/errors.js';
import type { ChildSetup } from './process.js';
import { leavingCtrlC } from './signals.js';

/** Gives the exit code, which for a program that a signal ended is 128 and the signal's number, as in a shell. */
export function runInForeground(
  [program, ...args]: [string, ...string[]],
  { cwd, env, signal }: ChildSetup & { signal: AbortSignal },
): Promise<number> {
  return leavingCtrlC(async () => {
    let stop = (): void => {};
    try {
      const child = spawn(program, args, { cwd, env, stdio: 'inherit' });
      stop = () => void child.kill();
      signal.addEventListener('abort', stop);
      await once(child, 'exit');
      return child.exitCode ?? 128 + constants.signals[child.signalCode ?? 'SIGTERM'];
    } catch (error) {
      throw new UserError(`${JSON.stringify(program)} could not be started in ${cwd}. ${whyNot(error)}`);
    } finally {
      signal.removeEventListener('abort', stop);
    }
  });
}

function whyNot(error: unknown): string {
  const code = codeOf(error);
  if (code === 'ENOENT') return 'There is no such program. Give it and its arguments as separate words, after --.';
  if (code === 'E2BIG') return 'The request is too large for an environment variable. Try a shorter case.';
  return messageOf(error);
}
