// Turns a parsed document into plain JSON. Whether `007` or `no` is text depends on the key that it stands under, so the
// readers leave such scalars undecided, and this walks the document beside its schema to give them their types.

import type { JsonPath } from '../../model/json.js';
import { own } from '../../model/json.js';
import { booleanOf, valueOfCell } from './cells.js';
import { Cell, type DocumentPart, isMapping, put, Unquoted } from './document.js';
import { branchFor, branchOfKind, entryShape, kindOf, type Shape, takesAnything } from './shape.js';
import { fits } from './validate.js';

// What YAML reads as a number beyond these (007, +15550100, 0x1F, .inf) is far more often a code, so it stays text.
const PLAIN_NUMBER = /^-?((0|[1-9]\d*)(\.\d+)?|\.\d+)([eE][+-]?\d+)?$/;
const ANYTHING: Shape = {};

/** The path of the value in hand. A copy for each value would outweigh the values, so steps are pushed and popped. */
type Trail = JsonPath[number][];

function isExact(text: string, value: number): boolean {
  return Number.isFinite(value) && (Number.isSafeInteger(value) || !/^-?\d+$/.test(text) || String(value) === text);
}

/**
 * Free-form JSON, such as arguments. Through a YAML alias many cases may share one large value, so the parts that need
 * no change are not copied.
 */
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

function exactData(raw: unknown, path: JsonPath, part: DocumentPart): unknown {
  return dataOf(raw, (text) => {
    part.problem(path, `the number ${text} is too large to hold exactly. Put it in quotes to keep it as text.`);
  });
}

function valueOfUnquoted(raw: Unquoted, shape: Shape, path: JsonPath, part: DocumentPart): unknown {
  const { text, value } = raw;
  const takesText = branchOfKind(shape, 'string') !== undefined;
  if (takesAnything(shape)) {
    // As a number, 60.00 would lose its zeros. So where text would do as well, only the likes of 42 become numbers.
    const loses = raw.syntax === 'yaml' && typeof value === 'number' && String(value) !== text;
    return takesText && loses ? text : exactData(raw, path, part);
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

/** A schema's bound, such as 9223372036854775807, does no harm when rounded, so inexact numbers pass here. */
function schemaIn(raw: unknown, shape: Shape, path: JsonPath, part: DocumentPart): unknown {
  return dataOf(raw instanceof Cell ? valueOfCell(raw, shape, path, part) : raw);
}

/** Changing the unit leaves noise in the last digit, which would tell 0.7 cents from 0.007 dollars. */
function converted(value: unknown, convert: (value: unknown) => unknown): unknown {
  const result = convert(value);
  return typeof result === 'number' ? Number(result.toPrecision(15)) : result;
}

function coerceMembers(
  raw: Record<string, unknown>,
  branch: Shape,
  path: Trail,
  part: DocumentPart,
): Record<string, unknown> {
  const entry = entryShape(branch);
  const record: Record<string, unknown> = {};
  for (const written of Object.keys(raw)) {
    const given = raw[written];
    if (isComment(written, given, branch, entry)) continue;
    // An unknown key is kept for validation to name.
    const shape = own(branch.properties ?? {}, written) ?? entry ?? ANYTHING;
    if (typeof given === 'string' && !shape['x-alias'] && !shape['x-schema-file']) {
      put(record, written, given);
      continue;
    }
    const isSchema = shape['x-schema-file'] === true;
    let key = written;
    path.push(written);
    let value = isSchema ? schemaIn(given, shape, path, part) : coerce(given, shape, part, path);
    path.pop();
    const alias = shape['x-alias'];
    // An invalid value keeps the name that it was written under, for validation to quote.
    if (alias && value !== null && fits(value, shape)) {
      key = alias.of;
      if (alias.convert) value = converted(value, alias.convert);
      const other = Object.hasOwn(raw, key) ? key : Object.hasOwn(record, key) && part.writtenAs?.get(key);
      if (other) part.problem(path, `"${written}" and "${other}" are two names for one key. Keep one.`, written);
      part.writtenAs ??= new Map();
      part.writtenAs.set(key, written);
    }
    if (isSchema) part.slots.push({ holder: record, key, path: path.concat(written) });
    put(record, key, value);
  }
  return record;
}

function coerceItems(raw: unknown[], shape: Shape, path: Trail, part: DocumentPart): unknown[] {
  return raw.map((item, index) => {
    path.push(index);
    const value = coerce(item, shape, part, path);
    path.pop();
    return value;
  });
}

/** Whether the schema says anything about an object's members. If not, the object is free-form data. */
function describesMembers(branch: Shape): boolean {
  const entry = entryShape(branch);
  return entry ? entry['x-schema-file'] === true || !takesAnything(entry) : branch.properties !== undefined;
}

/**
 * Scalars and cells get their types, comments go, and aliases become their keys. A part that was reported as unreadable
 * is left undefined. The rest is not yet validated.
 */
export function coerce(raw: unknown, shape: Shape, part: DocumentPart, path: Trail = []): unknown {
  if (typeof raw === 'string' || raw === null || raw === undefined) return raw;
  if (typeof raw !== 'object') {
    const isText = !branchOfKind(shape, kindOf(raw)) && branchOfKind(shape, 'string') && !takesAnything(shape);
    return isText ? String(raw) : raw;
  }
  if (raw instanceof Unquoted) return valueOfUnquoted(raw, shape, path, part);
  if (raw instanceof Cell) return coerce(valueOfCell(raw, shape, path, part), shape, part, path);
  const branch = branchFor(raw, shape) ?? ANYTHING;
  const { items } = branch;
  if (isMapping(raw) && describesMembers(branch)) return coerceMembers(raw, branch, path, part);
  if (Array.isArray(raw) && items) return coerceItems(raw, items, path, part);
  return exactData(raw, path, part);
}
