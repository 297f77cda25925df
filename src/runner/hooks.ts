// Runs the config's `before_each` and `after_each` commands.
import { type AgentContext, crashed, type Failure, timedOut, tooLarge, tooSlow } from '../agents/agent.js';
import type { AgentRequest, Environment } from '../model/context.js';
import type { Suite } from '../model/suite.js';
import { type Child, runShell, withTail } from '../system/process.js';

interface Hooks {
  /** Does nothing when the suite has no such hook. */
  run(name: 'before_each' | 'after_each', request: AgentRequest): Promise<Failure | undefined>;
  /** Ends what the hooks left in the background, such as a database that `before_each` started for the trial. */
  end(): Promise<unknown>;
}

/** The hooks of one trial. Each has `timeout_ms` to itself. */
export function hooksOf(
  suite: Suite,
  context: Pick<AgentContext, 'cwd' | 'env' | 'timeoutMs' | 'signal'>,
  variables?: Environment,
): Hooks | undefined {
  if (suite.before_each === undefined && suite.after_each === undefined) return undefined;
  const { cwd, timeoutMs, signal } = context;
  const children: Child[] = [];
  return {
    async run(name, request) {
      const command = suite[name];
      if (command === undefined) return undefined;
      const env = { ...context.env, ...variables };
      const input = `${JSON.stringify(request)}\n`;
      const keep = (child: Child): void => void children.push(child);
      const result = await runShell(command, { cwd, env, input, timeoutMs, signal, keep });
      const printed = /\S/.test(result.stderr) ? result.stderr : result.stdout;
      if (result.timedOut) return timedOut(withTail(tooSlow(name, timeoutMs), printed));
      if (result.overflowed) return crashed(tooLarge(name));
      return result.code === 0 ? undefined : crashed(withTail(`${name} ${result.how}.`, printed));
    },
    end: () => Promise.all(children.map((child) => child.kill())),
  };
}
