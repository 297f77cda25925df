import { stat } from 'node:fs/promises';
import { repositoryPath } from '../files/paths.js';
import { readText } from '../files/text.js';
import { writeAtomically } from '../files/write.js';
import { messageOf } from '../model/errors.js';
import { isRecord, tryParseJson } from '../model/json.js';
import { Recording } from '../model/recording.js';
import type { Case } from '../model/suite.js';
import { validatorFor } from '../model/validator.js';
import { FORMAT } from '../model/version.js';
import { parseExactly, stringifyExactly } from './exact-json.js';
import { recordingPath } from './recordings.js';

/** The depth of `calls[n].response.events[n]`. */
const EVENT_DEPTH = 5;

/** Indented JSON, with each event of a stream on one line. */
function layOut(value: unknown, depth = 0, name = ''): string {
  const indent = '  '.repeat(depth);
  const block = (open: string, lines: string[], close: string): string =>
    lines.length === 0
      ? open + close
      : `${open}\n${lines.map((line) => `${indent}  ${line}`).join(',\n')}\n${indent}${close}`;
  if (Array.isArray(value)) {
    const events = name === 'events' && depth + 1 === EVENT_DEPTH;
    const items = value.map((item) => (events ? stringifyExactly(item) : layOut(item, depth + 1)));
    return block('[', items, ']');
  }
  if (!isRecord(value)) return stringifyExactly(value);
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => `${JSON.stringify(key)}: ${layOut(member, depth + 1, key)}`);
  return block('{', members, '}');
}

export async function writeRecording(kase: Case, recording: Recording): Promise<void> {
  await writeAtomically(recordingPath(kase, recording.trial), `${layOut(recording)}\n`);
}

/** Replies keep their numbers as they were written. Requests are compared by value. */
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

export type Reading = { recording: Recording } | { problem: string; newer?: boolean };

export async function readRecording(kase: Case, trial: number): Promise<Reading> {
  const path = recordingPath(kase, trial);
  const file = repositoryPath(kase.home.root, path);
  let text: string;
  try {
    text = await readText(path, file);
  } catch (error) {
    if (await stat(path).catch(() => undefined)) return { problem: `The recording ${messageOf(error)}` };
    return { problem: `There is no recording of trial ${trial}: ${file} is missing.` };
  }
  const corrupt = (why: string): Reading => ({ problem: `The recording ${file} is corrupt: ${why}.` });
  const value = tryParseJson(text);
  if (value === undefined) return corrupt(/^<{7} /m.test(text) ? 'it holds a merge conflict' : 'it is not JSON');
  if (isRecord(value) && typeof value.format === 'number' && value.format > FORMAT) {
    const problem = `The recording ${file} has format ${value.format}, and this Goldgate reads format ${FORMAT}. Upgrade Goldgate.`;
    return { problem, newer: true };
  }
  const isRecording = validatorFor(Recording);
  if (!isRecording(value)) {
    const [error] = isRecording.errors ?? [];
    return corrupt(`${error?.instancePath || 'it'} ${error?.message}`);
  }
  return { recording: withExactReplies(value, text) };
}
