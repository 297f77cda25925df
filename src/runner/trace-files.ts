// Reads the files of a `traces` agent, and finds the case and the trial that each trace belongs to.
import { visit } from 'jsonc-parser/lib/esm/main.js';
import { messageOf, type Problem, UserError } from '../model/errors.js';
import { isRecord, tryParseJson } from '../model/json.js';
import type { Folders } from '../model/suite.js';
import { findFiles, readLines, readText, repositoryPath } from '../system/files.js';
import { plural } from '../text/format.js';
import { findNonFinite } from '../text/python-json.js';
import { FORMATS } from '../traces/formats/list.js';

const MOST_PROBLEMS = 50;
const SHAPE = 'Write one JSON object a line, with the "id" of its case.';
const ONE_RUN =
  'these are the events of one run, and name no case. Write them as a list under "messages", beside the "id" of their case.';

/** All traces are held at once, so each is kept as text, which takes far less memory than its parsed value. */
export interface ImportedTrace {
  file: string;
  line?: number;
  text: string;
}

/** From case id to trial number, in rising order. */
type ImportedTraces = Map<string, Map<number, ImportedTrace>>;

type TraceOfCase = ImportedTrace & { trial?: number };

export async function loadTraces(patterns: string[], folders: Folders): Promise<ImportedTraces> {
  const problems: Problem[] = [];
  for (const pattern of patterns) {
    if (pattern.startsWith('!') || (await findFiles([pattern], folders.dir)).length > 0) continue;
    problems.push({
      message: `agent.traces: no file matches "${pattern}". Make the traces first, or correct the path.`,
    });
  }
  const found = new Map<string, TraceOfCase[]>();
  // Some tools count trials from 0. When any trace does, all of them are taken to.
  let fromZero = false;
  for (const path of await findFiles(patterns, folders.dir)) {
    try {
      for await (const { file, line, text, value } of recordsOf(path, repositoryPath(folders.root, path))) {
        const key = keyOf(value, text);
        if (typeof key === 'string') {
          const isStream = beginsStream(value);
          problems.push({ file, line, message: isStream ? ONE_RUN : key });
          if (isStream) break;
        } else {
          const entries = found.get(key.id) ?? [];
          found.set(key.id, entries);
          entries.push({ file, line, text, trial: key.trial });
          fromZero ||= key.trial === 0;
        }
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(...error.problems);
    }
  }
  const traces: ImportedTraces = new Map();
  for (const [id, entries] of found) traces.set(id, numberTrials(id, entries, fromZero ? 1 : 0, problems));
  if (problems.length === 0) return traces;
  const more = problems.length - MOST_PROBLEMS;
  const rest = more > 0 ? [{ message: `The trace files have ${plural(more, 'more problem')}.` }] : [];
  throw new UserError([...problems.slice(0, MOST_PROBLEMS), ...rest]);
}

/** The records of a JSON Lines file, or of a file that is one JSON list or object. */
async function* recordsOf(path: string, file: string): AsyncIterable<ImportedTrace & { value: unknown }> {
  let first = true;
  for await (const { text, line } of readLines(path, file)) {
    const value = tryParseJson(text);
    if (first && /^\s*(\[|\{\s*$)/.test(text)) return yield* itemsOf(await readText(path, file), file);
    first = false;
    yield { file, line, text, value };
  }
}

function* itemsOf(whole: string, file: string): Iterable<ImportedTrace & { value: unknown }> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(whole);
  } catch (error) {
    const cause = findNonFinite(whole);
    if (cause) throw new UserError({ file, line: cause.line, message: `this line ${cause.message}` });
    const line = /position (\d+)/.exec(messageOf(error))?.[1];
    const at = line === undefined ? undefined : whole.slice(0, Number(line)).split('\n').length;
    throw new UserError({ file, line: at, message: `is not valid JSON (${messageOf(error)}). ${SHAPE}` });
  }
  const lines = Array.isArray(parsed) ? linesOfItems(whole) : [1];
  for (const [index, value] of (Array.isArray(parsed) ? parsed : [parsed]).entries()) {
    yield { file, line: lines[index], text: JSON.stringify(value), value };
  }
}

/** The line on which each item of a valid JSON list starts, counting line feeds. */
function linesOfItems(list: string): number[] {
  const lines: number[] = [];
  let depth = 0;
  const onValue = (line: number): void => {
    if (depth === 1) lines.push(line + 1);
  };
  const onBegin = (_offset: number, _length: number, line: number): void => {
    onValue(line);
    depth++;
  };
  visit(list.replaceAll('\r', ''), {
    onArrayBegin: onBegin,
    onObjectBegin: onBegin,
    onArrayEnd: () => depth--,
    onObjectEnd: () => depth--,
    onLiteralValue: (_value, _offset, _length, line) => onValue(line),
  });
  return lines;
}

/** Whether a record that names no case is an event of an agent's stream. The rest of its file will be more of them. */
function beginsStream(value: unknown): boolean {
  return isRecord(value) && !('id' in value) && FORMATS.some((format) => format.isEvent && format.detect([value]));
}

/** The case and the trial that a record names, or what is wrong with it. */
function keyOf(value: unknown, text: string): { id: string; trial?: number } | string {
  if (value === undefined) return `this line ${findNonFinite(text)?.message ?? `is not valid JSON. ${SHAPE}`}`;
  if (!isRecord(value)) return `this is not a JSON object. ${SHAPE}`;
  const { id, trial = null } = value;
  if (typeof id !== 'number' && (typeof id !== 'string' || id === '')) return `this trace has no "id". ${SHAPE}`;
  if (trial === null) return { id: String(id) };
  if (typeof trial === 'number' && Number.isSafeInteger(trial) && trial >= 0) return { id: String(id), trial };
  return `"trial" is ${JSON.stringify(trial)}. Give a whole number from 1, or leave it out.`;
}

/** A trace keeps the number that it gives, plus `offset`. Those that give none take the lowest that are free. */
function numberTrials(
  id: string,
  entries: TraceOfCase[],
  offset: number,
  problems: Problem[],
): Map<number, ImportedTrace> {
  const trials = new Map<number, ImportedTrace>();
  for (const entry of entries) {
    if (entry.trial === undefined) continue;
    const duplicate = trials.get(entry.trial + offset);
    if (duplicate) {
      const message = `trial ${entry.trial} of "${id}" is also at ${duplicate.file}:${duplicate.line}. Remove one, or renumber it.`;
      problems.push({ file: entry.file, line: entry.line, message });
    } else trials.set(entry.trial + offset, entry);
  }
  let next = 1;
  for (const entry of entries) {
    if (entry.trial !== undefined) continue;
    while (trials.has(next)) next++;
    trials.set(next, entry);
  }
  return trials.size === 1 ? trials : new Map([...trials].sort(([a], [b]) => a - b));
}
