// Validates the config and the cases, and words each mistake for the person who made it.

import { type Static, type TSchema, Type } from '@sinclair/typebox';
import type { ErrorObject, ValidateFunction } from 'ajv';
import type { JsonPath } from '../../model/json.js';
import { isRecord, own } from '../../model/json.js';
import { validatorFor } from '../../model/schema.js';
import { clip } from '../../text/format.js';
import { quoted, suggestion, unknownName } from '../../text/suggest.js';
import type { DocumentPart } from './document.js';
import { branchesOf, branchFor, entryShape, kindTaken, type Shape, takesAnything } from './shape.js';

const KIND_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'keys with values',
  null: 'null',
};
const BOUNDS: Record<string, string> = { '>=': 'at least', '>': 'above', '<=': 'at most', '<': 'below' };
const EMPTY = 'is empty. Fill it in, or remove it.';

// ajv knows a schema by its identity and `Type.Unsafe` makes a copy, so each case would compile its own without this.
const validators = new WeakMap<Shape, ValidateFunction>();

function validatorOf(shape: Shape): ValidateFunction {
  let validator = validators.get(shape);
  if (!validator) {
    validator = validatorFor(Type.Unsafe(shape));
    validators.set(shape, validator);
  }
  return validator;
}

export function fits(value: unknown, shape: Shape): boolean {
  return validatorOf(shape)(value);
}

function wordsOf(branch: Shape): readonly unknown[] | undefined {
  return branch.const === undefined ? branch.enum : [branch.const];
}

function wanted(shape: Shape): string {
  const forms = branchesOf(shape).flatMap(
    (branch) => wordsOf(branch)?.map((word) => JSON.stringify(word)) ?? KIND_WORDS[String(branch.type)] ?? 'any value',
  );
  return [...new Set(forms)].join(' or ');
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? `keys with values, ${clip(JSON.stringify(value), 60)}` : String(value);
}

function wrongKind(value: unknown, shape: Shape): string {
  if (value === null) return `has no value. Give it ${takesAnything(shape) ? 'one' : wanted(shape)}, or remove it.`;
  const kinds = branchesOf(shape).map(kindTaken);
  let next = 'Correct it.';
  if (kinds.includes('array')) next = 'Put it in [brackets], or start each item with "- ".';
  else if (kinds.includes('string') && isRecord(value)) next = 'Put text that holds ": " or starts with "{" in quotes.';
  else if (kinds.includes('string') && Array.isArray(value)) next = 'Put text that starts with "[" in quotes.';
  else if (kinds.includes('number'))
    next = 'Write it with digits and a decimal point only: no quotes, units or commas.';
  else if (kinds.includes('boolean')) next = 'Write true or false, without quotes.';
  return `must be ${wanted(shape)}, not ${shown(value)}. ${shape['x-hint'] ?? next}`;
}

function wrongValue(value: unknown, shape: Shape, error: ErrorObject | undefined): string {
  const words = branchesOf(shape).flatMap((branch) => wordsOf(branch) ?? []);
  if (typeof value === 'string' && words.length > 0) {
    return `${quoted(value)} is not a value that it takes. ${suggestion(value, words.map(String))}`;
  }
  const { comparison, limit } = error?.params ?? {};
  if (limit === 1 && /^min(Length|Items)$/.test(error?.keyword ?? '')) return EMPTY;
  if (comparison) return `must be ${BOUNDS[comparison]} ${limit}, not ${shown(value)}. Correct it.`;
  if (error?.keyword === 'type' || words.length > 0)
    return `must be ${wanted(shape)}, not ${shown(value)}. Correct it.`;
  return `${error?.message ?? 'is not valid'}. ${shape['x-hint'] ?? 'Correct it.'}`;
}

/** A key with nothing after it is a mistake, even where any value would do. */
function fitsWhole(value: unknown, shape: Shape): boolean {
  return value !== null && value !== undefined && !shape['x-by-member'] && fits(value, shape);
}

function validateMembers(value: Record<string, unknown>, branch: Shape, path: JsonPath, part: DocumentPart): boolean {
  const { properties = {}, required = [] } = branch;
  const entry = entryShape(branch);
  let valid = true;
  for (const key of Object.keys(value)) {
    const shape = own(properties, key) ?? entry;
    if (shape) valid = (fitsWhole(value[key], shape) || validateAt(value[key], shape, [...path, key], part)) && valid;
    else if (branch.additionalProperties === false) {
      part.problem(path, unknownName('key', key, Object.keys(properties)), key);
      valid = false;
    }
  }
  for (const key of required) {
    if (Object.hasOwn(value, key)) continue;
    part.problem(path, `"${key}" is missing. ${own(properties, key)?.['x-hint'] ?? 'Add it.'}`);
    valid = false;
  }
  return valid;
}

/** For a union, ajv gives an error for each branch. So where it refuses a value, this finds the one part at fault. */
function validateAt(value: unknown, shape: Shape, path: JsonPath, part: DocumentPart): boolean {
  // Coercing has reported this one already.
  if (value === undefined) return false;
  const byMember = shape['x-by-member'] === true;
  if (fitsWhole(value, shape)) return true;
  const branch = branchFor(value, shape);
  if (!branch) {
    part.problem(path, wrongKind(value, shape));
    return false;
  }
  const { items, minItems } = branch;
  if (Array.isArray(value) && items) {
    if (value.map((item, index) => validateAt(item, items, [...path, index], part)).includes(false)) return false;
    if (byMember && value.length >= (minItems ?? 0)) return true;
  } else if (isRecord(value)) {
    if (!validateMembers(value, branch, path, part)) return false;
    if (byMember) return true;
  }
  const validator = validatorOf(branch);
  if (validator(value) && byMember) return true;
  part.problem(path, wrongValue(value, shape, validator.errors?.[0]));
  return false;
}

/** Reports every way in which a coerced value breaks the schema. */
export function validate<S extends TSchema>(value: unknown, schema: S, part: DocumentPart): value is Static<S> {
  return validateAt(value, schema, [], part);
}
