// Calls a user's module, as an agent or as a custom check. All slots share one process at first. Once that
// has died, frozen or blocked, and so harmed calls that were not to blame, each slot gets a process of its own.
import { resolve } from 'node:path';
import type { Environment } from '../model/context.js';
import { type Agent, type AgentContext, crashed, type Failure, type Session, slotEnvironment } from './agent.js';
import type { AgentLogs } from './logs.js';
import { type ModuleProcess, type ModuleReply, type ModuleSettings, startModuleProcess } from './module-process.js';

interface ModuleOptions extends ModuleSettings {
  signal?: AbortSignal;
  /** With this, each slot has a process of its own, with this environment. */
  environmentOfSlot?(slot: number): Environment;
  logs?: AgentLogs;
}

interface ModulePool {
  /** Calls in one slot run one after another. If a process ends before it begins a call, the next one gets it. */
  call(args: unknown[], slot: number, timeoutMs: number): Promise<ModuleReply>;
  close(): Promise<void>;
}

const SHARED = -1;

function openModulePool(options: ModuleOptions): ModulePool {
  const { signal, environmentOfSlot } = options;
  const current = new Map<number, ModuleProcess>();
  const started: ModuleProcess[] = [];
  let separate = environmentOfSlot !== undefined;
  let closed = false;

  function processOf(slot: number): ModuleProcess {
    separate ||= current.get(SHARED)?.isUnsafeToShare() === true;
    const key = separate ? slot : SHARED;
    const known = current.get(key);
    // A module that has never loaded is unlikely to load now, so the process that failed answers every later call.
    if (known && (known.isUsable() || started.every((each) => each.loadFailure()))) return known;
    const env = environmentOfSlot?.(slot) ?? options.env;
    const fresh = startModuleProcess({ ...options, env, log: options.logs?.of(slot) });
    current.set(key, fresh);
    started.push(fresh);
    return fresh;
  }

  async function call(args: unknown[], slot: number, timeoutMs: number): Promise<ModuleReply> {
    while (!closed && !signal?.aborted) {
      const result = await processOf(slot).call(args, slot, timeoutMs);
      if (result === undefined) continue;
      separate ||= 'fault' in result && result.shared === true;
      return result;
    }
    return crashed(`${options.subject} was interrupted.`);
  }

  async function close(): Promise<void> {
    closed = true;
    signal?.removeEventListener('abort', close);
    await Promise.all(started.map((each) => each.close(signal?.aborted === true)));
  }

  signal?.addEventListener('abort', close);
  return { call, close };
}

export interface ModuleClient {
  /** Calls the default export with these JSON arguments. It never rejects, and `value` may be undefined. */
  call(args: unknown[]): Promise<{ value: unknown } | Failure>;
  close(): Promise<void>;
}

/** For custom checks. They have no side effects, so a call lost to another's crash is made again, alone. */
export function openModule(options: ModuleOptions): ModuleClient {
  const pool = openModulePool(options);
  const free: number[] = [];
  let slots = 0;
  return {
    async call(args) {
      const slot = free.pop() ?? slots++;
      let result = await pool.call(args, slot, options.timeoutMs);
      if ('fault' in result && result.shared) result = await pool.call(args, slot, options.timeoutMs);
      free.push(slot);
      return result;
    },
    close: pool.close,
  };
}

/** `separate` gives each slot a process of its own from the start. */
export function openModuleAgent(path: string, context: AgentContext, separate: boolean): Agent {
  const pool = openModulePool({
    ...context,
    path: resolve(context.cwd, path),
    subject: 'The agent',
    environmentOfSlot: separate ? (slot) => slotEnvironment(context, slot) : undefined,
  });

  function begin(slot: number): Session {
    // A module may keep a conversation in its memory, so later turns must go to the process of the first.
    let lastProcess: ModuleProcess | undefined;
    return {
      async ask(request, timeoutMs) {
        const args = [request.input, request];
        const result = await (lastProcess ?? pool).call(args, slot, timeoutMs);
        if (result === undefined) return { ...crashed('The agent ended between two turns.'), shared: true };
        if ('fault' in result) return result;
        lastProcess = result.from;
        return { output: { value: result.value }, ms: result.ms };
      },
    };
  }

  return { queues: !separate, begin, close: pool.close };
}
