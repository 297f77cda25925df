import { createHash } from 'node:crypto';
import { readdir, rm, rmdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readText, withUnixLines } from '../files/text.js';
import { messageOf, UserError } from '../model/errors.js';
import { digestOf, isRecord, tryParseJson } from '../model/json.js';
import type { Case, Suite } from '../model/suite.js';

const TRIAL_FILE = /^[1-9]\d*\.json$/;
const PLAIN_NAME = /^[a-z0-9][a-z0-9_-]{0,59}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A name that no other id has on any file system: an id that needs changing for that gets its hash as well. */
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
  return join(kase.home.recordings, folderName(kase.id));
}

export function recordingPath(kase: Case, trial: number): string {
  return join(folderOf(kase), `${trial}.json`);
}

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).sort();
}

async function trialFiles(folder: string): Promise<string[]> {
  return (await namesIn(folder)).filter((name) => TRIAL_FILE.test(name));
}

/** The file's JSON value, or else its text. */
async function contentAt(path: string): Promise<unknown> {
  const text = await readText(path).catch(() => '');
  return tryParseJson(text) ?? withUnixLines(text);
}

/** Changes when what a case replays changes, and not with line endings, layout or the config's place. */
export async function recordingsDigest(kase: Case): Promise<string | undefined> {
  const folder = folderOf(kase);
  const digests: string[] = [];
  for (const name of await trialFiles(folder)) {
    const content = await contentAt(join(folder, name));
    digests.push(digestOf([name, isRecord(content) ? { ...content, config: undefined } : content]));
  }
  return digests.length === 0 ? undefined : digestOf(digests);
}

/** The folder may also hold other files, and the recordings of another config that is still there. */
async function belongsTo(suite: Suite, path: string): Promise<boolean> {
  const content = await contentAt(path);
  if (!isRecord(content) || typeof content.config !== 'string' || !Array.isArray(content.calls)) return false;
  return content.config === suite.file || !(await stat(join(suite.home.root, content.config)).catch(() => undefined));
}

/** A script stands in for the agent's model, and not for a judge. */
export function needsRecording(kase: Case): boolean {
  return !kase.model_script || kase.checks.judged.length > 0;
}

/** The absolute paths of the recordings whose case is gone. */
export async function strayRecordings(suite: Suite): Promise<string[]> {
  const inUse = new Set(suite.cases.map(({ id }) => folderName(id)));
  const strays: string[] = [];
  for (const name of await namesIn(suite.home.recordings)) {
    if (inUse.has(name.toLowerCase())) continue;
    const folder = join(suite.home.recordings, name);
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
