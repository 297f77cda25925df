import { resolve } from 'node:path';
import type { Environment } from '../model/agent.js';
import type { Home } from '../model/suite.js';
import type { Child } from './child.js';
import { childEnvironment } from './environment.js';
import { startHost } from './module-process.js';
import { isRunning } from './tree.js';

/** A module agent's first process, which starts up while the cases load. It runs nothing of the user's until called. */
export interface EarlyHost {
  /** Gives it once, if it is alive. */
  take(): Child | undefined;
  /** Ends it, if nobody took it. */
  close(): Promise<unknown>;
}

export function startEarlyHost(module: string, home: Home, environment: Environment): EarlyHost {
  const place = { cwd: home.dir, env: childEnvironment(environment, home) };
  let waiting: Child | undefined = startHost(resolve(home.dir, module), place);

  function take(): Child | undefined {
    const child = waiting;
    waiting = undefined;
    return child && isRunning(child.process) ? child : undefined;
  }

  return { take, close: async () => take()?.kill() };
}
