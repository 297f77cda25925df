// Starts the user's processes (agents, hooks, custom checks, setup), and sees to it that none outlives its use.
import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { stripVTControlCharacters } from 'node:util';
import type { Environment } from '../model/context.js';
import { messageOf } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import type { Folders } from '../model/suite.js';
import { decodeText, foldersUpTo, isFolder } from './files.js';
import { isRunning, killOnExit, signalTree } from './process-tree.js';

const WINDOWS = process.platform === 'win32';
/** The folder of a Python virtual environment that holds its programs. */
export const VENV_BIN = WINDOWS ? 'Scripts' : 'bin';
/** `setTimeout` fires at once when it is given more than this. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A descendant that we cannot kill may hold the pipes open for ever, so after an exit we read for only this long. */
const LAST_OUTPUT_MS = 200;
/** How long a process that is asked to stop has before it is killed. */
const SHUTDOWN_MS = 2000;

/** The folder and the environment in which a process starts. */
export interface ChildSetup {
  cwd: string;
  env: Environment;
}

interface Exit {
  code: number | null;
  /** Such as "exited with code 3". */
  how: string;
}

export interface Child {
  process: ChildProcess;
  /** Resolves when it has exited and its output has been read. It never rejects. */
  ended: Promise<Exit>;
  /** Kills it and all that it started. */
  kill(): Promise<Exit>;
  /** Asks it to end, with SIGTERM unless `ask` does it another way, and kills what is left after a moment. */
  stop(ask?: () => void): Promise<Exit>;
}

/** Starts a shell command, or a program with its arguments. Unless it `lingers`, what it started ends with it. */
export function startChild(
  command: string | [string, ...string[]],
  { cwd, env, stdio, lingers = false }: ChildSetup & { stdio: StdioOptions; lingers?: boolean },
): Child {
  const options = { cwd, env, stdio, detached: !WINDOWS, windowsHide: true };
  const child =
    typeof command === 'string'
      ? spawn(command, { ...options, shell: true })
      : spawn(command[0], command.slice(1), options);
  const forget = killOnExit(child);
  // A child need not read its input, so a broken pipe is no error.
  for (const stream of child.stdio ?? []) stream?.on('error', () => {});
  let killed = false;
  let stopping = false;

  function killTree(): void {
    if (!killed) signalTree(child, 'SIGKILL');
    killed = true;
    forget();
  }

  const ended = new Promise<Exit>((resolve) => {
    child.on('error', (error) => {
      if (child.pid !== undefined) return;
      killTree();
      resolve({ code: null, how: `could not be started in ${cwd} (${messageOf(error)})` });
    });
    child.on('exit', (code, signal) => {
      // A shell dies of SIGTERM at once, while the program that it runs is still shutting down, so a stop waits.
      if (!lingers && !stopping) killTree();
      const exit = { code, how: code === null ? `was killed by ${signal}` : `exited with code ${code}` };
      // We may have been too busy to read the pipes until the timer fired, so `setImmediate` leaves a turn for that.
      const timer = setTimeout(() => setImmediate(resolve, exit), stopping ? SHUTDOWN_MS : LAST_OUTPUT_MS);
      child.on('close', () => {
        clearTimeout(timer);
        resolve(exit);
      });
    });
  });

  async function kill(): Promise<Exit> {
    killTree();
    const exit = await ended;
    for (const stream of child.stdio ?? []) stream?.destroy();
    return exit;
  }

  async function stop(ask = () => signalTree(child, 'SIGTERM')): Promise<Exit> {
    stopping = true;
    if (isRunning(child)) ask();
    const timer = setTimeout(killTree, SHUTDOWN_MS);
    await ended;
    clearTimeout(timer);
    return kill();
  }

  if (!lingers) void ended.then(kill);
  return { process: child, ended, kill, stop };
}

const KEPT_BYTES = 64 * 1024;
const SHOWN_LINES = 20;
const SHOWN_CHARACTERS = 2000;

export interface Tail {
  text(): string;
  clear(): void;
}

/** Reads the streams, so that they never fill up, and keeps the last of what they gave. */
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

/** Passes on what the streams give, as text, if there is a log. */
export function copyTo(log: ((text: string) => void) | undefined, ...streams: (Readable | null | undefined)[]): void {
  if (!log) return;
  for (const stream of streams) {
    const decoder = new StringDecoder();
    stream?.on('data', (chunk: Buffer) => log(decoder.write(chunk)));
  }
}

/** A message, followed by the last lines that a process printed. */
export function withTail(message: string, printed: string): string {
  const lines = stripVTControlCharacters(printed).trim().split(/\r?\n/).slice(-SHOWN_LINES).join('\n');
  // A secret that is cut in two would not be masked, so the cut takes the rest of the word with it.
  const tail = lines.length > SHOWN_CHARACTERS ? lines.slice(-SHOWN_CHARACTERS).replace(/^\S*/, '…') : lines;
  return tail === '' ? message : `${message}\n${tail}`;
}

interface ShellOptions extends ChildSetup {
  input?: string;
  timeoutMs: number;
  signal?: AbortSignal;
  /** With this, what the command leaves running in the background lives on until the caller kills the child. */
  keep?(child: Child): void;
  onStderr?(text: string): void;
}

interface ShellResult extends Exit {
  stdout: string;
  /** Only its end, when it is long. */
  stderr: string;
  timedOut: boolean;
  /** From its start to its exit. */
  ms: number;
  /** It was killed for printing more than an agent may. `code` is then null. */
  overflowed: boolean;
}

/**
 * Node's pipes are sockets, which a program on Linux cannot open as /dev/stdin, so there the input goes in an unlinked
 * file. This gives its descriptor, or undefined when a pipe has to do.
 */
function inputFile(input: string): number | undefined {
  if (process.platform !== 'linux') return undefined;
  const path = join(tmpdir(), `goldgate-${randomUUID()}`);
  const bytes = Buffer.from(input);
  let file: number | undefined;
  try {
    file = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    if (writeSync(file, bytes, 0, bytes.length, 0) === bytes.length) return file;
  } catch {
    // There may be no writable temporary folder.
  }
  if (file !== undefined) closeSync(file);
  return undefined;
}

function startShell(command: string, { cwd, env, input, keep }: ShellOptions): Child {
  const stdin = input === undefined ? 'ignore' : (inputFile(input) ?? 'pipe');
  try {
    const child = startChild(command, { cwd, env, stdio: [stdin, 'pipe', 'pipe'], lingers: keep !== undefined });
    child.process.stdin?.end(input);
    keep?.(child);
    return child;
  } finally {
    if (typeof stdin === 'number') closeSync(stdin);
  }
}

/** Runs a shell command to its end, then kills whatever it left running. It never rejects. */
export async function runShell(command: string, options: ShellOptions): Promise<ShellResult> {
  const { timeoutMs, signal } = options;
  const result = { code: null, stdout: '', stderr: '', timedOut: false, ms: 0, overflowed: false };
  if (signal?.aborted) return { ...result, how: 'was interrupted' };
  let child: Child;
  try {
    child = startShell(command, options);
  } catch (error) {
    return { ...result, stderr: messageOf(error), how: 'could not be started' };
  }

  const stderr = tailOf(child.process.stderr);
  copyTo(options.onStderr, child.process.stderr);
  const chunks: Buffer[] = [];
  let bytes = 0;
  child.process.stdout?.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    result.overflowed = bytes > LIMITS.agentOutputBytes;
    if (result.overflowed) void child.kill();
    else chunks.push(chunk);
  });
  const timer = setTimeout(
    () => {
      result.timedOut = true;
      void child.kill();
    },
    Math.min(timeoutMs, LONGEST_TIMER_MS),
  );
  const began = performance.now();
  child.process.on('exit', () => {
    clearTimeout(timer);
    result.ms = performance.now() - began;
  });
  signal?.addEventListener('abort', child.kill);
  const { code, how } = await child.ended;
  clearTimeout(timer);
  signal?.removeEventListener('abort', child.kill);
  const stdout = decodeText(Buffer.concat(chunks));
  return { ...result, code: result.overflowed || result.timedOut ? null : code, how, stdout, stderr: stderr.text() };
}

/** The Action's inputs, the runner's own tokens, and the files through which a step changes its job. */
const WITHHELD = /^(INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|GOLDGATE_TRACE_FILE$)/i;

/** The environment for a user's code that runs in this checkout. It is hygiene, and not a sandbox. */
export function childEnvironment(inherited: Environment, folders: Pick<Folders, 'root' | 'dir'>): Environment {
  const allowed = Object.fromEntries(Object.entries(inherited).filter(([name]) => !WITHHELD.test(name)));
  const upToRoot = foldersUpTo(folders.root, folders.dir);
  const nodeBins = upToRoot.map((folder) => join(folder, 'node_modules', '.bin')).filter(isFolder);
  const venv = upToRoot.map((folder) => join(folder, '.venv')).find((path) => isFolder(join(path, VENV_BIN)));
  const withNode = firstOnPath(allowed, nodeBins);
  const environment = venv === undefined ? withNode : withVenv(withNode, venv);
  if (environment.PWD !== undefined) environment.PWD = folders.dir;
  // We write and read UTF-8, while Python takes a pipe to be in the locale's encoding: on Windows, a code page.
  environment.PYTHONIOENCODING ||= 'utf-8:surrogateescape';
  environment.GOLDGATE_ROOT = folders.root;
  return environment;
}

/** As after activating a Python virtual environment. */
export function withVenv(environment: Environment, venv: string): Environment {
  return { ...firstOnPath(environment, [join(venv, VENV_BIN)]), VIRTUAL_ENV: venv };
}

function firstOnPath(environment: Environment, folders: string[]): Environment {
  if (folders.length === 0) return environment;
  // Windows may spell it `Path`, and a child that is given two spellings gets only one, so we keep the one in use.
  const name = (WINDOWS && Object.keys(environment).find((key) => key.toUpperCase() === 'PATH')) || 'PATH';
  return { ...environment, [name]: [...folders, environment[name]].filter(Boolean).join(delimiter) };
}
