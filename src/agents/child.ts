import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { Environment } from '../model/agent.js';
import { messageOf } from '../model/errors.js';
import { isRunning, killOnExit, signalTree } from './tree.js';

/** How long output is awaited after an exit: a process out of our reach may hold the pipes open for ever. */
const LAST_OUTPUT_MS = 200;
const SHUTDOWN_MS = 2000;
const KEPT_BYTES = 64 * 1024;
const SHOWN_LINES = 20;
const SHOWN_CHARACTERS = 2000;

export interface Place {
  cwd: string;
  env: Environment;
}

export interface Exit {
  code: number | null;
  /** Such as "exited with code 3". */
  how: string;
}

export interface Child {
  process: ChildProcess;
  /** Settles when it has exited and its output has been read. It never rejects. */
  ended: Promise<Exit>;
  /** Kills it and all that it started. */
  kill(): Promise<Exit>;
  /** Lets it end by itself, by closing its input or with SIGTERM, and kills what is left after a moment. */
  stop(ask?: () => void): Promise<Exit>;
}

/** Starts a shell command, or a program with its arguments. Unless it `lingers`, what it started ends with it. */
export function startChild(
  command: string | [string, ...string[]],
  { cwd, env, stdio, lingers = false }: Place & { stdio: StdioOptions; lingers?: boolean },
): Child {
  const options = { cwd, env, stdio, detached: process.platform !== 'win32', windowsHide: true };
  const child =
    typeof command === 'string'
      ? spawn(command, { ...options, shell: true })
      : spawn(command[0], command.slice(1), options);
  const forget = killOnExit(child);
  // A child need not read its input.
  for (const stream of child.stdio ?? []) stream?.on('error', () => {});
  let swept = false;
  let stopping = false;

  function sweep(): void {
    if (!swept) signalTree(child, 'SIGKILL');
    swept = true;
    forget();
  }

  const ended = new Promise<Exit>((resolve) => {
    child.on('error', (error) => {
      if (child.pid !== undefined) return;
      sweep();
      resolve({ code: null, how: `could not be started in ${cwd} (${messageOf(error)})` });
    });
    child.on('exit', (code, signal) => {
      // A shell dies of SIGTERM at once, while the program that it runs is still shutting down.
      if (!lingers && !stopping) sweep();
      const exit = { code, how: code === null ? `was killed by ${signal}` : `exited with code ${code}` };
      // The immediate leaves one more turn for reading, in case this process was too busy to read until now.
      const timer = setTimeout(() => setImmediate(resolve, exit), stopping ? SHUTDOWN_MS : LAST_OUTPUT_MS);
      child.on('close', () => {
        clearTimeout(timer);
        resolve(exit);
      });
    });
  });

  async function kill(): Promise<Exit> {
    sweep();
    const exit = await ended;
    for (const stream of child.stdio ?? []) stream?.destroy();
    return exit;
  }

  async function stop(ask = () => signalTree(child, 'SIGTERM')): Promise<Exit> {
    stopping = true;
    if (isRunning(child)) ask();
    const timer = setTimeout(sweep, SHUTDOWN_MS);
    await ended;
    clearTimeout(timer);
    return kill();
  }

  if (!lingers) void ended.then(kill);
  return { process: child, ended, kill, stop };
}

export interface Tail {
  text(): string;
  clear(): void;
}

/** Drains the streams, and keeps their end. */
export function tailOf(...streams: (Readable | null | undefined)[]): Tail {
  let kept: Buffer = Buffer.alloc(0);
  for (const stream of streams) {
    stream?.on('data', (chunk: Buffer) => {
      kept = Buffer.concat([kept, chunk]).subarray(-KEPT_BYTES);
    });
  }
  return {
    text: () => kept.toString(),
    clear() {
      kept = Buffer.alloc(0);
    },
  };
}

/** A message, followed by the last lines that a process printed. */
export function withTail(message: string, printed: string): string {
  const lines = stripVTControlCharacters(printed).trim().split(/\r?\n/).slice(-SHOWN_LINES).join('\n');
  // The cut takes a whole word, since the end of a secret would not be masked.
  const tail = lines.length > SHOWN_CHARACTERS ? lines.slice(-SHOWN_CHARACTERS).replace(/^\S*/, '…') : lines;
  return tail === '' ? message : `${message}\n${tail}`;
}

/** Calls `onLine` with each line, and `onOverflow` instead once a line is longer than `limit` bytes. */
export function eachLine(
  stream: Readable,
  limit: number,
  onLine: (line: string) => void,
  onOverflow: () => void,
): void {
  let held: Buffer[] = [];
  let heldBytes = 0;
  let overflowed = false;
  stream.on('data', (chunk: Buffer) => {
    if (overflowed) return;
    const first = chunk.indexOf('\n');
    heldBytes += first < 0 ? chunk.length : first;
    overflowed = heldBytes > limit;
    if (overflowed) return onOverflow();
    if (first < 0) return void held.push(chunk);
    const end = chunk.lastIndexOf('\n');
    const block = Buffer.concat([...held, chunk.subarray(0, end)]).toString();
    held = [chunk.subarray(end + 1)];
    heldBytes = chunk.length - end - 1;
    for (const line of block.split('\n')) onLine(line);
  });
  stream.on('end', () => {
    if (heldBytes > 0 && !overflowed) onLine(Buffer.concat(held).toString());
  });
}
