// Our side of one process that runs a user's module: it sends the calls, times them, and works out which of them is
// to blame when the process dies or freezes. module-host.ts is the other side, and lists the events.
import { dirname, join } from 'node:path';
import { Duplex } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { tryParseJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { type ChildSetup, copyTo, startChild, tailOf, withTail } from '../system/process.js';
import { duration } from '../text/format.js';
import { crashed, type Failure, startUpMs, timedOut, tooLarge, tooSlow, withPrinted } from './agent.js';
import { eachLine } from './lines.js';
import type { Log } from './logs.js';

// ncc would take a whole file name here for an asset, and move the file, so the name is in pieces.
const HOST = join(dirname(fileURLToPath(import.meta.url)), ['module-host', 'js'].join('.'));
const WATCH_MS = 20;
/** A process that has not answered a ping for this long is stuck in a loop. */
const FROZEN_MS = 1000;

export interface ModuleSettings extends ChildSetup {
  /** Absolute. */
  path: string;
  /** How messages name it, such as "The agent". */
  subject: string;
  timeoutMs: number;
  log?: Log;
  warn?(message: string): void;
}

export type ModuleReply = { value: unknown; ms: number; from: ModuleProcess } | Failure;

export interface ModuleProcess {
  /** Whether it takes new calls. Once it is retired, it finishes those that it has, and ends. */
  isUsable(): boolean;
  /** It died, froze or ran blocking code, and so held up calls that were not to blame. */
  isUnsafeToShare(): boolean;
  /** Why it ended before it began any call. */
  loadFailure(): Failure | undefined;
  /** Undefined when the process ended before the call began. */
  call(args: unknown[], slot: number, timeoutMs: number): Promise<ModuleReply | undefined>;
  close(hurry: boolean): Promise<unknown>;
}

interface OpenCall {
  resolve(result: ModuleReply | undefined): void;
  slot: number;
  timeoutMs: number;
  /** Set when the call begins. */
  deadline?: number;
  /** It broke or timed out. Its code may still be running, so it resolves only once the process is gone. */
  failure?: Failure;
}

export function startModuleProcess(settings: ModuleSettings): ModuleProcess {
  const { path, cwd, env, subject, timeoutMs, log, warn } = settings;
  const child = startChild([process.execPath, HOST, path], {
    cwd,
    env,
    stdio: ['ignore', log ? 'pipe' : 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [, output, errors, requests, events] = child.process.stdio ?? [];
  const stderr = tailOf(errors);
  copyTo(log, output, errors);
  const calls = new Map<number, OpenCall>();
  const slots = new Set<number>();
  const loadBy = performance.now() + startUpMs(timeoutMs);
  const state = { loaded: false, beganCall: false, retired: false, gone: false, unsafeToShare: false };
  /** Why the process was killed, when no one call is known to be the cause. */
  let cause: Failure | undefined;
  let loadFailure: Failure | undefined;
  let ping: { sentAt: number; answered: boolean } | undefined;
  let lastId = 0;
  let unsent = '';

  // Each write is a system call that wakes the other process, so the lines of one turn of the event loop go together.
  function send(line: string): void {
    if (unsent === '') setImmediate(flush);
    unsent += `${line}\n`;
  }

  function flush(): void {
    if (requests instanceof Duplex && requests.writable) requests.write(unsent);
    unsent = '';
  }

  function kill(failure: Failure): void {
    cause ??= failure;
    state.retired = true;
    void child.kill();
  }

  function overdue(): Failure {
    const { fault } = timedOut(withTail(tooSlow(subject, timeoutMs), stderr.text()));
    return { fault, shared: state.unsafeToShare && slots.size > 1 };
  }

  function receive(line: string): void {
    const event = tryParseJson(line);
    if (!Array.isArray(event)) return;
    const [kind, id, detail, value]: unknown[] = event;
    if (kind === 'loaded') state.loaded = true;
    else if (kind === 'pong' && ping) ping.answered = true;
    else if (kind === 'blocked') state.unsafeToShare = true;
    else if (kind === 'fatal') kill(crashed(`${subject} ${detail}`));
    else if (kind === 'stray') {
      state.retired = true;
      warn?.(`After it had answered, ${subject.toLowerCase()} ${detail}`);
    }
    const call = calls.get(Number(id));
    if (!call || call.failure) return;
    if (kind === 'began') {
      call.deadline = performance.now() + call.timeoutMs;
      state.beganCall = true;
    } else if (kind === 'broke') {
      call.failure = crashed(withTail(`${subject} ${detail}`, stderr.text()));
      state.retired = true;
    } else if (kind === 'returned' || kind === 'threw' || kind === 'overflowed') {
      calls.delete(Number(id));
      if (kind === 'overflowed') call.resolve(crashed(tooLarge(subject)));
      else if (kind === 'threw') call.resolve(threw(detail, value));
      else if (Number(detail) > call.timeoutMs) call.resolve(overdue());
      else call.resolve({ value, ms: Number(detail), from: self });
    }
  }

  function threw(error: unknown, brief: unknown): Failure {
    return { ...crashed(`${subject} threw ${brief ?? error}`), fullMessage: `${subject} threw ${error}` };
  }

  /** Enforces the time limits, and ends a retired process that has no more work to do. */
  function watch(): void {
    const now = performance.now();
    if (!state.loaded) {
      if (now > loadBy) kill(timedOut(`${subject} had not loaded after ${duration(startUpMs(timeoutMs))}.`));
      return;
    }
    const all = [...calls.values()];
    // A call that waits behind a failed one in its slot will never begin in this process.
    const failedSlots = new Set(all.filter((call) => call.failure).map((call) => call.slot));
    const live = all.filter((call) => !call.failure && (call.deadline !== undefined || !failedSlots.has(call.slot)));
    if (state.retired && live.length === 0) return void child.kill();
    const late = live.filter((call) => now > (call.deadline ?? now));
    // When calls wait and none has begun, something that an earlier call left running may be holding them up.
    const stalled = live.length > 0 && live.every((call) => call.deadline === undefined);

    // A late call is either slow itself or held up by an endless loop, which may be another call's. Only a process
    // with no such loop can answer a ping, so we send one before we blame the call.
    if (late.length === 0 && !stalled) ping = undefined;
    else if (!ping) {
      ping = { sentAt: now, answered: false };
      send('ping');
    } else if (ping.answered) {
      ping = undefined;
      for (const call of late) call.failure = overdue();
      state.retired ||= late.length > 0;
    } else if (now - ping.sentAt > (stalled ? timeoutMs : 0) + FROZEN_MS) kill(timedOut(tooSlow(subject, timeoutMs)));
  }

  // Results may be waiting unread when the timer fires, so `setImmediate` lets them be read before we look.
  let dueWatch: NodeJS.Immediate | undefined;
  const watcher = setInterval(() => {
    dueWatch = setImmediate(watch);
  }, WATCH_MS);
  if (events instanceof Duplex) {
    eachLine(events, receive, 2 * LIMITS.agentOutputBytes, () => kill(crashed(tooLarge(subject))));
  }

  const ended = child.ended.then(({ how }) => {
    clearInterval(watcher);
    state.retired = state.gone = true;
    const when = state.loaded ? '' : ' while it loaded';
    const { fault } = withPrinted(cause ?? crashed(`${subject} ${how}${when}.`), stderr.text());
    if (!state.beganCall) loadFailure = { fault };
    const begun = [...calls.values()].filter((call) => call.deadline !== undefined);
    state.unsafeToShare ||= begun.some((call) => !call.failure);
    for (const call of calls.values()) {
      const lost = call.deadline === undefined ? loadFailure : { fault, shared: begun.length > 1 };
      call.resolve(call.failure ?? lost);
    }
    calls.clear();
  });

  const self: ModuleProcess = {
    isUsable: () => !state.retired,
    isUnsafeToShare: () => state.unsafeToShare,
    loadFailure: () => loadFailure,
    call: (args, slot, limitMs) =>
      new Promise((resolve) => {
        if (state.gone) return resolve(loadFailure);
        calls.set(++lastId, { resolve, slot, timeoutMs: limitMs });
        slots.add(slot);
        send(JSON.stringify([lastId, slot, args]));
      }),
    close(hurry) {
      state.retired = true;
      if (hurry || calls.size > 0 || !state.loaded) void child.kill();
      else {
        clearInterval(watcher);
        // `watch` kills a retired process, so one that is already due must not run while this one shuts down.
        clearImmediate(dueWatch);
        void child.stop(() => requests instanceof Duplex && requests.end());
      }
      return ended;
    },
  };
  return self;
}
