// Some valid schemas make ajv pass values that the specification fails. A check that passes wrongly is worse than one
// that does not load, so these schemas are refused.

import { unescape as percentDecoded } from 'node:querystring';
import { isRecord, keyOfPointerStep } from '../../model/json.js';
import { type ReportProblem, show } from '../check.js';
import type { Subschema } from './read.js';

const KEYED_BY_PROPERTY = ['properties', 'patternProperties', 'dependencies', 'dependentRequired', 'dependentSchemas'];

/** Beside any of `conflicts`, ajv loses track of which items or properties were evaluated. */
const UNEVALUATED = [
  { keyword: 'unevaluatedItems', conflicts: ['contains', 'if', 'anyOf', 'oneOf'], instead: 'items' },
  {
    keyword: 'unevaluatedProperties',
    conflicts: ['if', 'anyOf', 'oneOf', 'dependentSchemas'],
    instead: 'additionalProperties',
  },
];

export function refuseUnsupported(subschemas: Subschema[], report: ReportProblem): void {
  for (const { schema, path } of subschemas) {
    if (!isRecord(schema)) continue;
    for (const keyword of KEYED_BY_PROPERTY) {
      const names = schema[keyword];
      if (!isRecord(names) || !Object.hasOwn(names, '__proto__')) continue;
      report(
        [...path, keyword],
        'a property named "__proto__" is not supported. Match it with the pattern "^__proto__$".',
      );
    }
    for (const { keyword, conflicts, instead } of UNEVALUATED) {
      if (schema[keyword] === undefined || schema[keyword] === true) continue;
      const applied = appliedInPlace(schema, subschemas);
      const conflict = conflicts.find((other) => applied.some((each) => other in each));
      if (conflict === undefined) continue;
      report([...path, keyword], `"${keyword}" is not supported together with "${conflict}". Use "${instead}".`);
    }
    if (typeof schema.$ref === 'string' && !mayResolve(schema.$ref, subschemas)) {
      report([...path, '$ref'], dangling(schema.$ref));
    }
  }
}

export function dangling(reference: string): string {
  return `"$ref" to ${show(reference)} finds no schema, and nothing is fetched. Put it under "$defs", or give the relative path of its file.`;
}

/** The schemas that always apply to the same value as this one. A reference counts as leading anywhere. */
function appliedInPlace(schema: Record<string, unknown>, subschemas: Subschema[]): Record<string, unknown>[] {
  if ('$ref' in schema) return subschemas.map((each) => each.schema).filter(isRecord);
  const inner = [schema.allOf].flat().filter(isRecord);
  return [schema, ...inner.flatMap((each) => appliedInPlace(each, subschemas))];
}

/** ajv takes whatever a pointer leads to as a schema, so `#/properties` would pass everything. */
function mayResolve(reference: string, subschemas: Subschema[]): boolean {
  const pointer = /#\/(.*)$/s.exec(reference)?.[1];
  if (pointer === undefined) return true;
  const steps = pointer.split('/').map((step) => keyOfPointerStep(percentDecoded(step)));
  // A pointer starts at the root or at an `$id`. ajv finds out which, so here it need only match the end of a path.
  return subschemas.some(({ path }) =>
    steps.every((step, index) => String(path[path.length - steps.length + index]) === step),
  );
}
