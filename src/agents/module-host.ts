// The process in which a user's module runs. The module may print anything, so we keep off stdin and stdout: calls
// arrive on descriptor 3 and events leave on 4, a line of JSON each. module-process.ts reads these events:
//
//   loaded                    the module is ready
//   began, id                 a call starts
//   returned, id, ms, value   or `threw, id, error, brief`, or `overflowed, id` when the value is too large
//   broke, id, what           a running call did what would have ended the process
//   stray, id, what           the same, from a call that had already answered
//   fatal, 0, what            the same, from no call; or the module could not be loaded
//   blocked                   code has kept the event loop from turning
//   pong                      the answer to `ping`
import { AsyncLocalStorage } from 'node:async_hooks';
import { writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { pathToFileURL } from 'node:url';
import { LIMITS } from '../model/limits.js';
import { TS_FILE } from '../text/file-endings.js';
import { eachLine } from './lines.js';
import { briefSdkError, errorWithStack } from './module-error.js';
import { toPlain } from './plain-value.js';

type HostCall = [id: number, slot: number, args: unknown[]];

/** A compiler takes time to load, so it is a file of its own in the bundle, which a JavaScript module never pays for. */
const TYPESCRIPT_LOADER = './module-typescript.js';
const BLOCKED_MS = 600;
const currentCall = new AsyncLocalStorage<number>();
/** The calls of each slot, which run one after another. */
const queues = new Map<number, HostCall[]>();
const running = new Set<number>();
// A module may fake the clock, the timers or `exit` in its own code, so we keep the real ones.
const now = performance.now.bind(performance);
const later = setImmediate;
const every = setInterval;
const exit = process.exit.bind(process);
let lastBeat = 0;

const event = (...fields: unknown[]): string => `${JSON.stringify(fields)}\n`;

/** After a crash the parent must know which calls had begun, so an event is written before any more code runs. */
function send(line: string): void {
  const bytes = Buffer.from(line);
  try {
    for (let sent = 0; sent < bytes.length; ) sent += writeSync(4, bytes, sent);
  } catch {
    exit(1);
  }
}

/** What would have ended the process ends only the call that it came from. The parent replaces the process. */
function contain(what: string): void {
  const id = currentCall.getStore();
  if (id !== undefined) send(running.delete(id) ? event('broke', id, what) : event('stray', id, what));
  else send(event('fatal', 0, what));
}

/** Code that blocks holds up the other slots, so the parent is told to stop sharing processes. */
function heartbeat(): void {
  if (now() - lastBeat > BLOCKED_MS) send(event('blocked'));
  lastBeat = now();
}

/** Runs one call, and gives the event that reports its end. */
async function runCall(main: CallableFunction, [id, , args]: HostCall): Promise<string> {
  const began = now();
  try {
    // A returned stream does its work while it is read, so making the value plain is part of the call.
    const value = await currentCall.run(id, async () => {
      const given = await main(...args);
      // Returning nothing passes a custom check, so another value with no JSON form, such as a function, becomes null.
      return given === undefined ? undefined : ((await toPlain(given)) ?? null);
    });
    const ms = now() - began;
    const returned = value === undefined ? event('returned', id, ms) : event('returned', id, ms, value);
    return Buffer.byteLength(returned) > LIMITS.agentOutputBytes ? event('overflowed', id) : returned;
  } catch (error) {
    return event('threw', id, errorWithStack(error), briefSdkError(error));
  }
}

async function runQueue(main: CallableFunction, queue: HostCall[]): Promise<void> {
  // Each write wakes the parent, so one call's end goes with the next one's beginning.
  let end = '';
  for (let call = queue[0]; call; queue.shift(), call = queue[0]) {
    const [id] = call;
    running.add(id);
    send(end + event('began', id));
    end = await runCall(main, call);
    heartbeat();
    // A call that broke is no longer in `running`. Its code may still be at work, so its slot runs nothing more.
    if (!running.delete(id)) return;
  }
  send(end);
}

function containExitsAndErrors(): void {
  const exitErrors = new WeakSet<object>();
  process.exit = (code) => {
    const what = `called process.exit(${code ?? ''})`;
    contain(what);
    // The caller does not expect `exit` to return, so it throws.
    const error = new Error(what);
    exitErrors.add(error);
    throw error;
  };
  process.on('uncaughtException', (error) => {
    const handled = exitErrors.has(error) || process.listenerCount('uncaughtException') > 1;
    if (!handled) contain(`left an error uncaught: ${errorWithStack(error)}`);
  });
}

function serve(main: CallableFunction): void {
  lastBeat = now();
  every(heartbeat, BLOCKED_MS / 6).unref();
  containExitsAndErrors();
  send(event('loaded'));
  eachLine(calls, (line) => {
    if (line === 'ping') return send(event('pong'));
    const call: HostCall = JSON.parse(line);
    const [, slot] = call;
    const queue = queues.get(slot) ?? [];
    queues.set(slot, queue);
    if (queue.push(call) === 1) later(runQueue, main, queue);
  });
}

async function load(path: string): Promise<CallableFunction> {
  const loaded = TS_FILE.test(path)
    ? await (await import(/* webpackIgnore: true */ TYPESCRIPT_LOADER)).importTypeScript(path)
    : await import(/* webpackIgnore: true */ pathToFileURL(path).href);
  // TypeScript's `export =` gives the function itself. CommonJS that was compiled from `export default` has it one level down.
  const main = typeof loaded === 'function' ? loaded : (loaded?.default?.default ?? loaded?.default);
  if (typeof main === 'function') return main;
  throw 'it has no default export that is a function. Add `export default` (or `module.exports =`) to one.';
}

const calls = new Socket({ fd: 3, readable: true, writable: false });
calls.on('error', () => exit(1)).on('end', () => exit(0));
// A module may look in `argv` to learn whether it is the program that was started, so its path is taken out.
load(process.argv.pop() ?? '').then(serve, (error) => {
  const importsTypeScript = error?.code === 'ERR_UNKNOWN_FILE_EXTENSION' && TS_FILE.test(error.message);
  const hint = importsTypeScript ? '\nTo import TypeScript, make the module itself a .ts file.' : '';
  send(event('fatal', 0, `could not be loaded: ${errorWithStack(error)}${hint}`));
});
