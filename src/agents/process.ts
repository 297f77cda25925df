import { randomUUID } from 'node:crypto';
import { closeSync, openSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeText } from '../files/text.js';
import { messageOf } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { type Child, type Exit, type Place, startChild, tailOf } from './child.js';

/** `setTimeout` fires at once when it is given more. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface ShellOptions extends Place {
  input?: string;
  timeoutMs: number;
  signal?: AbortSignal;
  /** With this, what the command leaves running in the background lives on until the caller kills the child. */
  keep?(child: Child): void;
}

export interface ShellResult extends Exit {
  stdout: string;
  /** Only its end, when it is long. */
  stderr: string;
  timedOut: boolean;
  /** From its start to its exit. */
  ms: number;
  /** It was killed for printing more than an agent may. `code` is then null. */
  overflowed: boolean;
}

/** Node's pipes are sockets, which Linux cannot open as /dev/stdin. A nameless file can be read in every way. */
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
    // A pipe will do.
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
