import { Type } from '@sinclair/typebox';
import { MissingRefError } from 'ajv';
import { messageOf } from '../../model/errors.js';
import { isRecord } from '../../model/json.js';
import type { Path, Report } from '../check.js';
import { pathText } from '../differences.js';
import { compileWithAjv } from './engine.js';
import { explain } from './explain.js';
import { dangling, isolateContains, refuseGaps } from './gaps.js';
import { draftNamed } from './keywords.js';
import { type Schema, Vetting } from './vet.js';

/** The loader replaces a path with the schema in that file. */
export const SchemaOrFile = Type.Unsafe<Schema>({ type: ['object', 'boolean', 'string'], 'x-schema-file': true });

/** How a value breaks the schema, a line each; none when it is valid. Throws when a pattern runs out of time. */
export type Validator = (value: unknown) => string[];

interface Compiled {
  validator: Validator;
  problems: { path: Path; message: string }[];
}

// Cases share the object that comes from `defaults` or a file, which saves even serialising it.
const byIdentity = new WeakMap<object, Compiled>();
const byText = new Map<string, Compiled>();

/** Reports why a schema is refused. The validator of a refused schema throws, so that it passes nothing. */
export function compileSchema(schema: Schema, at: Path, report: Report): Validator {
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

function compile(schema: Schema): Compiled {
  const problems: Compiled['problems'] = [];
  const report: Report = (path, message) => {
    // A schema from a file has no line of its own in the case, so the message says where in it to look.
    problems.push({ path, message: path.length > 1 ? `at ${pathText(path.slice(0, -1))}: ${message}` : message });
  };
  const draft = (isRecord(schema) && draftNamed(schema.$schema)) || '2020-12';
  const vetting = new Vetting(draft, report);
  const vetted = vetting.schema(schema, []);
  refuseGaps(vetting.parts, report);
  try {
    if (problems.length === 0) {
      isolateContains(vetting.parts);
      const validate = compileWithAjv(vetted, draft);
      return { problems, validator: (value) => (validate(value) ? [] : explain(validate.errors ?? [])) };
    }
  } catch (error) {
    report([], whyRefused(error));
  }
  return { problems, validator: refused };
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
