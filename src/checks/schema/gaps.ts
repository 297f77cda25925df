import { unescape as percentDecoded } from 'node:querystring';
import { isRecord } from '../../model/json.js';
import type { Report } from '../check.js';
import { show } from '../outcome.js';
import type { Part } from './vet.js';

/** ajv loses track of what these evaluate, and then passes values that it should not. */
const BLINDS: Record<string, string[]> = {
  unevaluatedItems: ['contains', 'if', 'anyOf', 'oneOf'],
  unevaluatedProperties: ['if', 'anyOf', 'oneOf', 'dependentSchemas'],
};

/** Refuses the valid schemas that ajv would not judge as the specification does. */
export function refuseGaps(parts: Part[], report: Report): void {
  for (const { schema, path } of parts) {
    if (!isRecord(schema)) continue;
    for (const keyword of [
      'properties',
      'patternProperties',
      'dependencies',
      'dependentRequired',
      'dependentSchemas',
    ]) {
      const names = schema[keyword];
      if (isRecord(names) && Object.hasOwn(names, '__proto__')) {
        report(
          [...path, keyword],
          'a property named "__proto__" is not supported. Match it with the pattern "^__proto__$".',
        );
      }
    }
    for (const [keyword, blinds] of Object.entries(BLINDS)) {
      if (schema[keyword] === undefined || schema[keyword] === true) continue;
      const applied = appliedInPlace(schema, parts);
      const blind = blinds.find((other) => applied.some((each) => other in each));
      const instead = keyword === 'unevaluatedItems' ? 'items' : 'additionalProperties';
      if (blind)
        report([...path, keyword], `"${keyword}" is not supported together with "${blind}". Use "${instead}".`);
    }
    if (typeof schema.$ref === 'string' && !mayResolve(schema.$ref, parts))
      report([...path, '$ref'], dangling(schema.$ref));
  }
}

/**
 * ajv skips `contains` beside a tuple that is longer than the list, and in a loop it judges an empty list by the one
 * before. In a schema of its own, behind the length that it implies, it is judged rightly.
 */
export function isolateContains(parts: Part[]): void {
  for (const { schema } of parts) {
    if (!isRecord(schema) || schema.contains === undefined) continue;
    const { contains, minContains, maxContains, allOf } = schema;
    const isolated = { contains, minContains, maxContains, minItems: minContains ?? 1 };
    Object.assign(schema, { contains: undefined, allOf: [allOf ?? [], isolated].flat() });
  }
}

export function dangling(reference: string): string {
  return `"$ref" to ${show(reference)} finds no schema in this one, and nothing is fetched. Put it under "$defs".`;
}

/** The schemas that always judge the same value as this one. A reference counts as leading anywhere. */
function appliedInPlace(schema: Record<string, unknown>, parts: Part[]): Record<string, unknown>[] {
  if ('$ref' in schema) return parts.map((part) => part.schema).filter(isRecord);
  const inner = [schema.allOf].flat().filter(isRecord);
  return [schema, ...inner.flatMap((each) => appliedInPlace(each, parts))];
}

/** ajv takes whatever a pointer leads to as a schema, so `#/properties` would pass everything. */
function mayResolve(reference: string, parts: Part[]): boolean {
  const pointer = /#\/(.*)$/s.exec(reference)?.[1];
  if (pointer === undefined) return true;
  const steps = pointer.split('/').map((step) => percentDecoded(step).replaceAll('~1', '/').replaceAll('~0', '~'));
  // It starts at the root or at an `$id`, and ajv finds out which.
  return parts.some(({ path }) =>
    steps.every((step, index) => String(path[path.length - steps.length + index]) === step),
  );
}
