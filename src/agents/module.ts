import { resolve } from 'node:path';
import { type Agent, type AgentContext, crashed, placeOf, type Session } from './agent.js';
import { openModulePool } from './module-client.js';
import type { ModuleProcess } from './module-process.js';

/** `separate` gives each slot a process of its own from the start. */
export function openModuleAgent(path: string, context: AgentContext, separate: boolean): Agent {
  const pool = openModulePool({
    ...context,
    path: resolve(context.cwd, path),
    subject: 'The agent',
    placeOfLane: separate ? (slot) => placeOf(context, slot) : undefined,
  });

  function begin(slot: number): Session {
    // A conversation may keep its thread in the module's memory.
    let holder: ModuleProcess | undefined;
    return {
      async ask(request, timeoutMs) {
        const args = [request.input, request];
        const returned = await (holder ?? pool).call(args, slot, timeoutMs);
        if (returned === undefined) return { ...crashed('The agent ended between two turns.'), shared: true };
        if ('fault' in returned) return returned;
        holder = returned.from;
        return { output: { value: returned.value }, ms: returned.ms };
      },
    };
  }

  return { queues: !separate, begin, close: pool.close };
}
