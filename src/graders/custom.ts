import { resolve } from 'node:path';
import { tooLarge, tooSlow } from '../agents/agent.js';
import { type Place, withTail } from '../agents/child.js';
import { childEnvironment } from '../agents/environment.js';
import { type ModuleClient, openModule } from '../agents/module-client.js';
import { runShell } from '../agents/process.js';
import { cannotTell, show } from '../checks/outcome.js';
import type { CustomCheck, Outcome } from '../model/check.js';
import type { Case, Home } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import { readPrinted, readReturned } from './result.js';
import type { GraderSettings } from './settings.js';

interface CustomChecks {
  run(check: CustomCheck, kase: Case, trace: Trace): Promise<Outcome>;
  close(): Promise<void>;
}

/** Base's checks and head's run in their own checkouts, so each home has its own processes. */
interface Workplace extends Place {
  modules: Map<string, ModuleClient>;
}

export function openCustomChecks({ environment, timeoutMs, signal }: GraderSettings): CustomChecks {
  const workplaces = new Map<string, Workplace>();

  function workplaceOf(home: Home): Workplace {
    const workplace = workplaces.get(home.dir) ?? {
      cwd: home.dir,
      env: childEnvironment(environment, home),
      modules: new Map(),
    };
    workplaces.set(home.dir, workplace);
    return workplace;
  }

  async function runModule(module: string, argument: unknown, { cwd, env, modules }: Workplace): Promise<Outcome> {
    const subject = `The check ${show(module)}`;
    const path = resolve(cwd, module);
    const client = modules.get(path) ?? openModule({ path, subject, cwd, env, timeoutMs, signal });
    modules.set(path, client);
    const returned = await client.call([argument]);
    return 'fault' in returned ? cannotTell(returned.fault.message) : readReturned(returned.value, subject);
  }

  async function runCommand(command: string, argument: unknown, { cwd, env }: Workplace): Promise<Outcome> {
    const subject = `The check ${show(command)}`;
    const ran = await runShell(command, { cwd, env, input: `${JSON.stringify(argument)}\n`, timeoutMs, signal });
    if (ran.timedOut) return cannotTell(withTail(tooSlow(subject, timeoutMs), ran.stderr));
    if (ran.overflowed) return cannotTell(tooLarge(subject));
    if (ran.code !== 0) return cannotTell(withTail(`${subject} ${ran.how}.`, ran.stderr.trim() || ran.stdout));
    return readPrinted(ran.stdout, subject);
  }

  return {
    async run(check, kase, trace) {
      const argument = { case: kase.definition, trace };
      const workplace = workplaceOf(kase.home);
      return 'module' in check
        ? runModule(check.module, argument, workplace)
        : runCommand(check.command, argument, workplace);
    },
    async close() {
      const clients = [...workplaces.values()].flatMap(({ modules }) => [...modules.values()]);
      workplaces.clear();
      await Promise.all(clients.map((client) => client.close()));
    },
  };
}
