// Words ajv's errors as the other checks word theirs: what was expected, and what came.

import type { ErrorObject } from 'ajv';
import { isRecord, keyOfPointerStep } from '../../model/json.js';
import { someOf } from '../../text/format.js';
import { show } from '../check.js';
import { pathText } from '../json-diff.js';

/** One line for the outermost error, which ajv gives last. Where no alternative fitted, one for each of those too. */
export function describeErrors(errors: readonly ErrorObject[]): string[] {
  return [...new Set([...errors.slice(-1), ...errors.slice(0, -1).slice(0, 3)].map(describe))];
}

function describe({ instancePath, keyword, params, message = 'must be valid', data }: ErrorObject): string {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : keyOfPointerStep(step)));
  const where = pathText(path) || 'the value';
  switch (keyword) {
    case 'required': {
      const keys = Object.keys(isRecord(data) ? data : {}).map((key) => pathText([key]));
      const got = keys.length > 0 ? `only ${someOf(keys, 6)}` : show(data);
      return `Expected ${pathText([...path, params.missingProperty])} to be present, got ${got}.`;
    }
    case 'additionalProperties':
    case 'unevaluatedProperties':
      return `Expected no ${pathText([...path, params.additionalProperty ?? params.unevaluatedProperty])}, got ${show(data)}.`;
    case 'enum':
      return `Expected ${where} to be one of ${show(params.allowedValues)}, got ${show(data)}.`;
    case 'const':
      return `Expected ${where} to be ${show(params.allowedValue)}, got ${show(data)}.`;
    case 'type':
      return `Expected ${where} to be of type ${[params.type].flat().join(' or ')}, got ${show(data)}.`;
    case 'false schema':
      return `Expected nothing in place of ${where}, got ${show(data)}.`;
    case 'not':
      return `Expected ${where} not to match the schema in "not", got ${show(data)}.`;
    default: {
      const rule = message
        .replace(/^must NOT /, 'not to ')
        .replace(/^must /, 'to ')
        .replace(/\s+/g, ' ');
      return `Expected ${where} ${rule}, got ${show(data)}.`;
    }
  }
}
