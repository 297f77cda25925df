// Turns a user's JSON Schema into a validator, in three steps: read.ts checks its keywords, limits.ts refuses what ajv
// would get wrong, and ajv.ts compiles the rest.

import { Type } from '@sinclair/typebox';
import { MissingRefError } from 'ajv';
import { messageOf } from '../../model/errors.js';
import type { JsonPath } from '../../model/json.js';
import { isRecord } from '../../model/json.js';
import type { ReportProblem } from '../check.js';
import { pathText } from '../json-diff.js';
import { compileWithAjv } from './ajv.js';
import { describeErrors } from './errors.js';
import { draftNamed } from './keywords.js';
import { dangling, refuseUnsupported } from './limits.js';
import { type JsonSchema, SchemaReader } from './read.js';

/** The loader replaces a path with the schema in that file. */
export const SchemaOrFile = Type.Unsafe<JsonSchema>({ type: ['object', 'boolean', 'string'], 'x-schema-file': true });

/** How a value breaks the schema, a line each; none when it is valid. Throws when a pattern runs out of time. */
export type Validator = (value: unknown) => string[];

interface CompiledSchema {
  validator: Validator;
  problems: { path: JsonPath; message: string }[];
}

// Thousands of cases may hold the same schema, so each is compiled once. Those from `defaults` or a file are one object
// and may be large, so they are looked up without being serialised for every case.
const byIdentity = new WeakMap<object, CompiledSchema>();
const byText = new Map<string, CompiledSchema>();

/** Reports why a schema is refused. The validator of a refused schema throws, so that it passes nothing. */
export function compileSchema(schema: JsonSchema, at: JsonPath, report: ReportProblem): Validator {
  let compiled = isRecord(schema) ? byIdentity.get(schema) : undefined;
  if (compiled === undefined) {
    const text = JSON.stringify(schema);
    compiled = byText.get(text) ?? compile(schema);
    byText.set(text, compiled);
    if (isRecord(schema)) byIdentity.set(schema, compiled);
  }
  for (const { path, message } of compiled.problems) report([...at, ...path], message);
  return compiled.validator;
}

function compile(schema: JsonSchema): CompiledSchema {
  const problems: CompiledSchema['problems'] = [];
  const report: ReportProblem = (path, message) => {
    // A schema from a file has no line of its own in the case, so the message says where in it to look.
    problems.push({ path, message: path.length > 1 ? `at ${pathText(path.slice(0, -1))}: ${message}` : message });
  };
  const draft = (isRecord(schema) && draftNamed(schema.$schema)) || '2020-12';
  const { copy, subschemas } = new SchemaReader(draft, report).read(schema);
  refuseUnsupported(subschemas, report);
  if (problems.length > 0) return { problems, validator: refused };
  try {
    const validate = compileWithAjv(copy, subschemas, draft);
    return { problems, validator: (value) => (validate(value) ? [] : describeErrors(validate.errors ?? [])) };
  } catch (error) {
    report([], whyRefused(error));
    return { problems, validator: refused };
  }
}

function whyRefused(error: unknown): string {
  if (error instanceof MissingRefError) return dangling(error.missingRef);
  const cause =
    error instanceof RangeError ? 'its references lead in a circle, or through a nested "$id"' : messageOf(error);
  return `this schema cannot be used: ${cause}. Simplify it.`;
}

function refused(): never {
  throw new Error('its schema was refused.');
}
