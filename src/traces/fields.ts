// Reads JSON of unknown shape. SDKs leave fields out or set them to null, so a field of the wrong type mostly reads as
// absent. Where that could hide a tool call, the reader throws `invalid` instead.

import { UserError } from '../model/errors.js';
import { isRecord, tryParseJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { clip } from '../text/format.js';

export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

/** REST APIs and JavaScript SDKs write camel case. Python's write snake case, and null for what is not set. */
export function field(fields: Fields, key: string): unknown {
  return fields[key] ?? fields[key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)] ?? undefined;
}

export function recordsOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** A list as it is, and anything else as a list of one. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}

export function someItem(value: unknown, test: (item: Fields) => boolean): boolean {
  return Array.isArray(value) ? value.some((item) => isRecord(item) && test(item)) : isRecord(value) && test(value);
}

/** An empty id or name tells no more than a missing one. */
export function wordOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function amountOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;
}

export function countOf(value: unknown): number | undefined {
  return Number.isSafeInteger(value) ? amountOf(value) : undefined;
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** Text as it is, and any other value as its JSON text. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

export function errorText(error: unknown): string {
  return wordOf(fieldsOf(error).message) ?? asText(error);
}

/** A copy without the keys whose value is undefined, so that spreading it overwrites nothing with them. */
export function known<T extends object>(record: T): Partial<T> {
  const copy: Partial<T> = {};
  for (const key in record) if (record[key] !== undefined) copy[key] = record[key];
  return copy;
}

export function invalid(where: string, wanted: string, found: unknown): UserError {
  const shown = found === undefined ? 'is missing' : `is ${clip(JSON.stringify(found), 60)}`;
  return new UserError(
    `The trace is not valid: ${where} must be ${wanted}, and ${shown}. ` +
      'Correct it or, if this JSON is the answer itself, set "format: text" under "agent".',
  );
}

export function unlessInvalid<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The items of a conversation. Skipping one that is not an object could hide a call, so it is refused. */
export function itemsOf(value: unknown): Fields[] {
  return listOf(value).map((item, index) => {
    if (!isRecord(item)) throw invalid(`item ${index + 1} of the conversation`, 'an object', item);
    return item;
  });
}

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (levels === 0) return false;
  for (const item of Array.isArray(value) ? value : Object.values(value))
    if (!nestsWithin(item, levels - 1)) return false;
  return true;
}

/** Much of our code walks a trace by recursion, so one that could overflow the stack is refused. */
export function checkNesting(value: unknown): void {
  if (nestsWithin(value, LIMITS.nesting)) return;
  throw new UserError(`The trace nests more than ${LIMITS.nesting} levels deep. Return flatter data.`);
}

/** The value of JSON text; undefined when it is not JSON. */
export function parseJson(text: string): unknown {
  const value = tryParseJson(text);
  checkNesting(value);
  return value;
}

/** Some tracers write every value as JSON, which puts a text in quotes. Any other JSON text stays as it was written. */
export function unquoted(value: unknown): unknown {
  return typeof value === 'string' && value.startsWith('"') ? decoded(value) : (value ?? undefined);
}

/** A value that may have been written as JSON text. */
export function decoded(value: unknown): unknown {
  return typeof value === 'string' ? (parseJson(value) ?? value) : value;
}
