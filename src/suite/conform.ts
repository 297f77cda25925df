import { own } from '../model/json.js';
import { booleanOf, valueOfCell } from './cells.js';
import type { Reading } from './reading.js';
import { branchFor, branchOfKind, entryShape, kindOf, type Shape, takesAnything } from './shape.js';
import { Cell, isMapping, put, Unquoted } from './source.js';
import { fits } from './validate.js';

// What YAML reads as a number beyond these (007, +15550100, 0x1F, .inf) is far more often a code, so it stays text.
const PLAIN_NUMBER = /^-?((0|[1-9]\d*)(\.\d+)?|\.\d+)([eE][+-]?\d+)?$/;
const ANYTHING: Shape = {};

/** The path so far. It is one array, changed in place, since this runs for every value of every case. */
type Trail = (string | number)[];

function isExact(text: string, value: number): boolean {
  return Number.isFinite(value) && (Number.isSafeInteger(value) || !/^-?\d+$/.test(text) || String(value) === text);
}

/** Free-form JSON, such as arguments. Parts that need no change are not copied. */
export function dataOf(raw: unknown, onInexact?: (text: string) => void): unknown {
  if (typeof raw !== 'object' || raw === null) return raw;
  if (raw instanceof Unquoted) {
    const { text, value } = raw;
    if (typeof value !== 'number') return value;
    if (!PLAIN_NUMBER.test(text)) return text;
    if (!isExact(text, value)) onInexact?.(text);
    return value;
  }
  if (Array.isArray(raw)) {
    const items = raw.map((item) => dataOf(item, onInexact));
    return items.every((item, index) => item === raw[index]) ? raw : items;
  }
  if (!isMapping(raw)) return raw;
  let record = raw;
  for (const key of Object.keys(raw)) {
    const value = dataOf(raw[key], onInexact);
    if (value === raw[key]) continue;
    if (record === raw) record = { ...raw };
    put(record, key, value);
  }
  return record;
}

function data(raw: unknown, trail: Trail, reading: Reading): unknown {
  return dataOf(raw, (text) => {
    reading.problem(trail, `the number ${text} is too large to hold exactly. Put it in quotes to keep it as text.`);
  });
}

function unquoted(raw: Unquoted, shape: Shape, trail: Trail, reading: Reading): unknown {
  const { text, value } = raw;
  const takesText = branchOfKind(shape, 'string') !== undefined;
  if (takesAnything(shape)) {
    // Where text and a number would both do, a number is one that loses nothing: 42, and not 60.00.
    const loses = raw.syntax === 'yaml' && typeof value === 'number' && String(value) !== text;
    return takesText && loses ? text : data(raw, trail, reading);
  }
  if (branchOfKind(shape, kindOf(value))) return typeof value === 'number' && !Number.isFinite(value) ? text : value;
  if (takesText) return text;
  return typeof value === 'string' && branchOfKind(shape, 'boolean') ? booleanOf(text) : value;
}

/** A name that a user chose can start with `_` too, so there it is a comment only when it holds a note. */
function isComment(key: string, raw: unknown, branch: Shape, entry: Shape | undefined): boolean {
  if (!key.startsWith('_')) return false;
  if (!entry || branch['x-by-member']) return true;
  return (
    typeof raw === 'string' && (entry['x-schema-file'] ? !/\.(json|ya?ml)$/i.test(raw) : !branchOfKind(entry, 'string'))
  );
}

/** Schemas are data too, but a bound such as 9223372036854775807 loses nothing by being rounded. */
function schemaIn(raw: unknown, shape: Shape, trail: Trail, reading: Reading): unknown {
  return dataOf(raw instanceof Cell ? valueOfCell(raw, shape, trail, reading) : raw);
}

/** Changing the unit leaves noise in the last digit, which would tell 0.7 cents from 0.007 dollars. */
function converted(value: unknown, convert: (value: unknown) => unknown): unknown {
  const result = convert(value);
  return typeof result === 'number' ? Number(result.toPrecision(15)) : result;
}

function copyBefore(raw: Record<string, unknown>, end: string): Record<string, unknown> {
  const record: Record<string, unknown> = {};
  for (const key of Object.keys(raw)) {
    if (key === end) break;
    put(record, key, raw[key]);
  }
  return record;
}

function members(raw: Record<string, unknown>, branch: Shape, trail: Trail, reading: Reading): Record<string, unknown> {
  const { properties } = branch;
  const entry = entryShape(branch);
  // What was parsed is kept until a member differs, which spares the collector.
  let record: Record<string, unknown> | undefined;
  for (const written of Object.keys(raw)) {
    const given = raw[written];
    if (isComment(written, given, branch, entry)) {
      record ??= copyBefore(raw, written);
      continue;
    }
    // An unknown key is kept for validation to name.
    const shape = (properties && own(properties, written)) ?? entry ?? ANYTHING;
    const isSlot = shape['x-schema-file'] === true;
    trail.push(written);
    let key = written;
    let value = isSlot ? schemaIn(given, shape, trail, reading) : walk(given, shape, trail, reading);
    const alias = shape['x-alias'];
    // An invalid value keeps the name that it was written under, for validation to quote.
    if (alias && value !== null && fits(value, shape)) {
      key = alias.of;
      if (alias.convert) value = converted(value, alias.convert);
    }
    // A slot is written to later, so it needs the copy.
    if (isSlot || key !== written || value !== given) record ??= copyBefore(raw, written);
    if (record && isSlot) reading.slots.push({ holder: record, key, path: trail.slice() });
    trail.pop();
    if (!record) continue;
    if (key !== written) {
      const other = Object.hasOwn(raw, key) ? key : Object.hasOwn(record, key) && reading.writtenAs?.get(key);
      if (other) reading.problem(trail, `"${written}" and "${other}" are two names for one key. Keep one.`, written);
      reading.writtenAs = (reading.writtenAs ?? new Map()).set(key, written);
    }
    put(record, key, value);
  }
  return record ?? raw;
}

function walk(raw: unknown, shape: Shape, trail: Trail, reading: Reading): unknown {
  if (typeof raw !== 'object' || raw === null) {
    if (typeof raw === 'string' || raw === null || raw === undefined) return raw;
    const isText = !branchOfKind(shape, kindOf(raw)) && branchOfKind(shape, 'string') && !takesAnything(shape);
    return isText ? String(raw) : raw;
  }
  if (raw instanceof Unquoted) return unquoted(raw, shape, trail, reading);
  if (raw instanceof Cell) return walk(valueOfCell(raw, shape, trail, reading), shape, trail, reading);
  const branch = branchFor(raw, shape) ?? ANYTHING;
  if (isMapping(raw) && (branch.properties || entryShape(branch))) {
    const entry = entryShape(branch);
    const isFree = entry && !entry['x-schema-file'] && takesAnything(entry);
    if (!isFree) return members(raw, branch, trail, reading);
  }
  const { items } = branch;
  if (!Array.isArray(raw) || !items) return data(raw, trail, reading);
  let list = raw;
  for (let index = 0; index < raw.length; index++) {
    trail.push(index);
    const value = walk(raw[index], items, trail, reading);
    trail.pop();
    if (value === raw[index]) continue;
    if (list === raw) list = [...raw];
    list[index] = value;
  }
  return list;
}

/**
 * Turns what a file holds into plain JSON, as the schema directs: scalars and cells get their types, comments go, and
 * aliases become their keys. A part that was reported as unreadable is left undefined. The rest is not yet validated.
 */
export function conform(raw: unknown, shape: Shape, reading: Reading): unknown {
  return walk(raw, shape, [], reading);
}
