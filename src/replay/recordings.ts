// The files of recordings: where they lie, how they are read and written, and which of them no case needs any more.
import { createHash } from 'node:crypto';
import { readdir, rm, rmdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import { digestOf, isRecord, tryParseJson } from '../model/json.js';
import { Recording } from '../model/recording.js';
import { Format1, Format2, TRIAL_FILE } from '../model/recording-file.js';
import { validatorFor } from '../model/schema.js';
import type { Case, Suite } from '../model/suite.js';
import { RECORDING_FORMAT } from '../model/version.js';
import { readText, repositoryPath, withUnixLines, writeAtomically } from '../system/files.js';
import { parseExactly } from './bodies.js';
import { Corrupt, checked, whyNotJson } from './format/corrupt.js';
import { layOutRecording } from './format/layout.js';
import { pack, unpack } from './format/pack.js';
import { readSharedFiles, writeSharedFiles } from './format/shared-files.js';

const PLAIN_NAME = /^[a-z0-9][a-z0-9_-]{0,59}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/**
 * A name that is safe on every file system. Two ids may simplify to the same name, so a simplified one gets a hash.
 * A name without a hash never starts with `_`, so none is that of the shared folder.
 */
function folderName(id: string): string {
  if (PLAIN_NAME.test(id) && !WINDOWS_DEVICE.test(id)) return id;
  const words = id
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9_]+/g) ?? ['case'];
  return `${words.join('-').slice(0, 48)}+${createHash('sha256').update(id).digest('hex').slice(0, 10)}`;
}

function folderOf(kase: Case): string {
  return join(kase.folders.recordings, folderName(kase.id));
}

export function recordingPath(kase: Case, trial: number): string {
  return join(folderOf(kase), `${trial}.json`);
}

async function entriesOf(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).sort();
}

async function trialFiles(folder: string): Promise<string[]> {
  return (await entriesOf(folder)).filter((name) => TRIAL_FILE.test(name));
}

/** A script stands in for the agent's model alone, so a scripted case needs one only for a judge or a simulated user. */
export function needsRecording(kase: Case): boolean {
  return !kase.model_script || kase.checks.judged.length > 0 || kase.user !== undefined;
}

/** `newer` says that a later Goldgate wrote it, so recording it again is not the remedy. */
export type RecordingOrProblem = { recording: Recording } | { problem: string; newer?: boolean };

export async function readRecording(kase: Case, trial: number): Promise<RecordingOrProblem> {
  const path = recordingPath(kase, trial);
  const file = repositoryPath(kase.folders.root, path);
  let text: string;
  try {
    text = await readText(path, file);
  } catch (error) {
    if (await stat(path).catch(() => undefined)) return { problem: `The recording ${messageOf(error)}` };
    return { problem: `There is no recording of trial ${trial}: ${file} is missing.` };
  }
  const value = tryParseJson(text);
  if (isRecord(value) && typeof value.format === 'number' && value.format > RECORDING_FORMAT) {
    const problem = `The recording ${file} has format ${value.format}, and this Goldgate reads formats up to ${RECORDING_FORMAT}. Upgrade Goldgate.`;
    return { problem, newer: true };
  }
  try {
    if (value === undefined) {
      const { flaw, remedy } = whyNotJson(text);
      throw new Corrupt(`it ${flaw}`, remedy);
    }
    if (isRecord(value) && value.format === 2) return { recording: await fromFormat2(value, kase) };
    return { recording: withExactReplies(checked(Recording, checked(Format1, value)), text) };
  } catch (error) {
    if (error instanceof Corrupt) return { problem: `The recording ${file} is corrupt: ${error.message}.` };
    throw error;
  }
}

async function fromFormat2(content: unknown, { folders }: Case): Promise<Recording> {
  const file = checked(Format2, content);
  return unpack(file, await readSharedFiles(folders, file.shared));
}

/** Replies are sent to the agent, so their numbers keep their spelling. Requests are only compared, by value. */
function withExactReplies(recording: Recording, text: string): Recording {
  const exact = parseExactly(text);
  const whole = isRecord(exact) ? { ...exact, turns: recording.turns } : undefined;
  if (!validatorFor(Recording)(whole)) return recording;
  const calls = recording.calls.map((call, index) => ({
    ...call,
    response: whole.calls[index]?.response ?? call.response,
  }));
  return { ...recording, calls };
}

/** Writes the newest format, whichever one the recording was read from. */
export async function writeRecording(kase: Case, recording: Recording): Promise<void> {
  const { root, recordings } = kase.folders;
  const path = recordingPath(kase, recording.trial);
  const { file, shared } = pack(recording);
  try {
    // Reading has bounds, and a file that is past one must not replace a file that replays.
    unpack(file, shared);
  } catch (error) {
    if (!(error instanceof Corrupt)) throw error;
    const message = `cannot be written: ${error.message}. Make the case smaller.`;
    throw new UserError({ file: repositoryPath(root, path), message });
  }
  await writeSharedFiles(recordings, shared);
  await writeAtomically(path, layOutRecording(file));
  // Until the recording was in place its shared files looked unused, so another process may have removed them.
  await writeSharedFiles(recordings, shared);
}

/** The file's JSON value, or else its text. */
async function contentAt(path: string): Promise<unknown> {
  const text = await readText(path).catch(() => '');
  return tryParseJson(text) ?? withUnixLines(text);
}

/**
 * Changes when what a case replays changes, and not with line endings, layout or the config's place. A shared file is
 * named after its content, so its name stands for it.
 */
export async function recordingsDigest(kase: Case): Promise<string | undefined> {
  const folder = folderOf(kase);
  const digests: string[] = [];
  for (const name of await trialFiles(folder)) {
    const content = await contentAt(join(folder, name));
    digests.push(digestOf([name, isRecord(content) ? { ...content, config: undefined } : content]));
  }
  return digests.length === 0 ? undefined : digestOf(digests);
}

/** Whether the file is a recording of this suite, or of a config that is gone. Configs may share a folder. */
async function belongsTo(suite: Suite, path: string): Promise<boolean> {
  const content = await contentAt(path);
  if (!isRecord(content) || typeof content.config !== 'string' || !Array.isArray(content.calls)) return false;
  return (
    content.config === suite.file || !(await stat(join(suite.folders.root, content.config)).catch(() => undefined))
  );
}

/** The absolute paths of the recordings whose case is gone. */
export async function strayRecordings(suite: Suite): Promise<string[]> {
  const inUse = new Set(suite.cases.map(({ id }) => folderName(id)));
  const strays: string[] = [];
  for (const name of await entriesOf(suite.folders.recordings)) {
    if (inUse.has(name.toLowerCase())) continue;
    const folder = join(suite.folders.recordings, name);
    for (const file of await trialFiles(folder)) {
      if (await belongsTo(suite, join(folder, file))) strays.push(join(folder, file));
    }
  }
  return strays;
}

/** Removes the files, and each case's folder once it is empty. */
export async function pruneRecordings(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    await rm(path, { force: true }).catch((error: unknown) => {
      throw new UserError({ file: path, message: `cannot be removed (${messageOf(error)}). Remove it by hand.` });
    });
    await rmdir(dirname(path)).catch(() => undefined);
  }
}
