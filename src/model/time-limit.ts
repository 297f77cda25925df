import { type Context, createContext, Script } from 'node:vm';
import { isRecord } from './json.js';
import { LIMITS } from './limits.js';
import { duration } from './words.js';

let sandbox: { context: Context; script: Script } | undefined;

/** Only a script's timeout can interrupt a regular expression. Each call starts a thread, at about 0.1 ms. */
export function withinTimeLimit<T>(what: string, work: () => T): T {
  sandbox ??= { context: createContext(), script: new Script('work()') };
  sandbox.context.work = work;
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: LIMITS.patternMs });
  } catch (error) {
    // The timeout belongs to the script's own realm, so it is no instance of our Error.
    if (!isRecord(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`${what} took more than ${duration(LIMITS.patternMs)}. Use a pattern that backtracks less.`);
  } finally {
    sandbox.context.work = undefined;
  }
}
