// Where a command's result goes: stdout, and the files that its flags name. A result that is lost is an error.
import { randomBytes } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, type Stats, writeFileSync, writeSync } from 'node:fs';
import { access, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import type { Context } from '../model/context.js';
import { codeOf, messageOf, UserError } from '../model/errors.js';
import type { Run } from '../model/run.js';
import { trialsOf } from '../results/trials.js';
import { writeDocument } from '../store/documents.js';
import { draftOf, unwritable } from '../system/files.js';
import { plural } from '../text/format.js';

/** A reader that stops early, as `head` does, has what it wanted. Windows calls that EOF, and a socket ECONNRESET. */
const READER_LEFT = new Set(['EPIPE', 'EOF', 'ECONNRESET']);

let lastWrite: Promise<void> = Promise.resolve();
let firstFailure: unknown;

/** It never rejects, so that a command still saves its files. `confirmPrinted` tells of a failure. */
export function write(text: string): Promise<void> {
  lastWrite = new Promise<unknown>((settle) => {
    // For a file, Node's stream drops what is left of a write that a full disk cut short, and reports nothing.
    if (fstatSync(process.stdout.fd).isFile()) settle(writeFileSync(process.stdout.fd, text));
    else process.stdout.write(text, settle);
  }).then(noteFailure, noteFailure);
  return lastWrite;
}

export function print(text: string): void {
  void write(text.endsWith('\n') ? text : `${text}\n`);
}

/** Each chunk waits for the one before it, so a slow reader never makes us hold them all. */
export async function printChunks(chunks: Iterable<string>): Promise<void> {
  let last = '';
  for (last of chunks) await write(last);
  if (!last.endsWith('\n')) await write('\n');
}

function noteFailure(error: unknown): void {
  firstFailure ??= error;
}

export async function confirmPrinted(): Promise<void> {
  await lastWrite;
  if (!firstFailure || READER_LEFT.has(codeOf(firstFailure) ?? '')) return;
  throw new UserError(`stdout cannot be written (${messageOf(firstFailure)}). Send it somewhere else.`);
}

/** Trials cost money. Those of an interrupted run, or of one whose file cannot be written, go to a spare file. */
export async function saveRun(run: Run, path: string | undefined, { progress, signal }: Context): Promise<void> {
  const saveSpare = async (): Promise<void> => {
    const spare = join(tmpdir(), `goldgate-run-${randomBytes(4).toString('hex')}.json`);
    const trials = trialsOf(run.cases).length;
    if (trials === 0) return;
    await writeDocument(spare, run).then(
      () => progress.note(`Kept ${plural(trials, 'finished trial')} in ${spare}`),
      (error: unknown) => progress.warn(messageOf(error)),
    );
  };
  if (path === undefined) return signal.aborted || run.budget_reached ? saveSpare() : undefined;
  await writeDocument(path, run).catch(async (error: unknown) => {
    await saveSpare();
    throw error;
  });
}

/** Trials cost money, so a file that could not take their results is refused before they run. Nothing is left behind. */
export async function refuseUnwritable(...paths: (string | undefined)[]): Promise<void> {
  for (const path of paths) {
    if (path === undefined) continue;
    await tryWriting(path).catch((error: unknown) => {
      throw unwritable(path, error);
    });
  }
}

async function tryWriting(path: string): Promise<void> {
  const existing = await statIfThere(resolve(path));
  if (existing?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) throw new Error('it names a folder');
  if (existing?.isCharacterDevice()) return writeNothing(path);
  // Opening a pipe would wait for its reader, and closing it would end that reader.
  if (existing && !existing.isFile()) return access(path, constants.W_OK);
  const draft = draftOf(existing ? await realpath(path) : await firstMissing(resolve(path)));
  await writeFile(draft, '');
  await rm(draft);
}

function writeNothing(device: string): void {
  const descriptor = openSync(device, 'w');
  try {
    writeSync(descriptor, '');
  } finally {
    closeSync(descriptor);
  }
}

function statIfThere(path: string): Promise<Stats | undefined> {
  return stat(path).catch((error: unknown) => (codeOf(error) === 'ENOENT' ? undefined : Promise.reject(error)));
}

/** The first folder or file on the way to `path` that would have to be made. */
async function firstMissing(path: string): Promise<string> {
  const parent = dirname(path);
  return parent === path || (await statIfThere(parent)) ? path : firstMissing(parent);
}
