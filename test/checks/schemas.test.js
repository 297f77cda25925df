import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compileSchema } from '../../src/checks/json-schema/compile.js';
import { DATA } from '../support/project.js';
import { problemsOf, resultOf } from './support.js';

const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';
const checked = (schema, value) => resultOf({ output_schema: schema }, { output: JSON.stringify(value) });

test.each([
  [{ requried: ['a'] }, 'output_schema.requried: unknown schema keyword "requried". Did you mean "required"?'],
  [{ $defs: { unused: { items: { minLenght: 1 } } } }, 'at $defs.unused.items: unknown schema keyword "minLenght"'],
  [{ type: 'object', cents: { type: 'integer' } }, 'unknown schema keyword "cents"'],
  [{ constructor: {} }, 'unknown schema keyword "constructor"'],
  [{ format: 'datetime' }, 'unknown schema format "datetime". Did you mean "date-time"?'],
  [{ type: 'int' }, 'unknown schema type "int"'],
  [{ type: ['string', null] }, 'write "null" in quotes'],
  [{ required: true }, '"required" must be a list of names'],
  [{ minItems: -1 }, 'a whole number'],
  [{ exclusiveMinimum: true }, 'must be a number'],
  [{ properties: { a: 'string' } }, 'expected a schema'],
  [{ anyOf: [] }, 'one or more schemas'],
  [{ items: [true] }, 'prefixItems'],
  [{ pattern: '(' }, 'not a valid regular expression'],
  [{ nullable: true }, 'Add "null" to "type"'],
  [{ $async: true }, 'unknown schema keyword'],
  [{ dependencies: {} }, 'not a keyword of draft 2020-12'],
  [{ $schema: DRAFT_7, prefixItems: [true] }, 'not a keyword of draft 7'],
  [{ $schema: 'http://json-schema.org/draft-04/schema#' }, 'not supported'],
  [{ $ref: 'other.json' }, 'nothing is fetched'],
  [{ properties: { a: { $ref: '#/properties' } } }, 'finds no schema'],
  [{ $defs: {}, $ref: '#/$defs/constructor' }, 'finds no schema'],
  [{ allOf: [{ oneOf: [true] }], unevaluatedProperties: false }, 'not supported together with "oneOf"'],
])('%j is refused', (schema, message) => {
  expect(problemsOf({ output_schema: schema })).toEqual([expect.stringContaining(message)]);
  expect(() => compileSchema(schema, [], () => {})({})).toThrow('refused');
});

test.each([
  [{ title: 'A', 'x-owner': { requried: 1 }, example: 1, discriminator: { propertyName: 'k' } }, {}, 'pass'],
  [{ properties: { requried: { const: { typo: 1 } } } }, { requried: { typo: 1 } }, 'pass'],
  [{ required: ['toString'] }, {}, 'fail'],
  [{ multipleOf: 0.01 }, 19.99, 'pass'],
  [{ multipleOf: 0.01 }, 19.999, 'fail'],
  [{ format: 'date' }, '2026-02-30', 'fail'],
  [{ format: 'email' }, 'nobody', 'fail'],
  [{ properties: { a: { pattern: '^a' }, b: { pattern: '^b' } } }, { a: 'a', b: 'a' }, 'fail'],
  [{ $schema: DRAFT_7, items: [{ type: 'string' }], additionalItems: false }, ['a', 1], 'fail'],
  [{ prefixItems: [{ type: 'string' }], contains: { const: 'a' } }, [], 'fail'],
  [{ items: { contains: { const: 1 } } }, [[1], []], 'fail'],
  [{ uniqueItems: true }, [{ constructor: {} }, { constructor: {} }], 'fail'],
  [{ patternProperties: { '^a': true }, unevaluatedProperties: false }, { constructor: 1 }, 'fail'],
  [
    {
      anyOf: [{ required: ['b'], properties: { b: true } }, true],
      patternProperties: { a: { unevaluatedItems: false } },
    },
    { a: [] },
    'pass',
  ],
  [{ patternProperties: { '^__proto__$': true }, unevaluatedProperties: false }, { ['__proto__']: 1 }, 'pass'],
  [
    { items: { $ref: '#', properties: { a: true }, unevaluatedProperties: false }, patternProperties: {} },
    [{ constructor: 1 }],
    'fail',
  ],
  [{ $ref: '#' }, 1, 'error'],
])('%j on %j: %s', async (schema, value, status) => {
  expect((await checked(schema, value)).status).toBe(status);
});

test.each([
  [{ required: ['cents'] }, { usd: 1 }, 'Expected cents to be present, got only usd.'],
  [
    { items: { properties: { n: { type: 'integer' } } } },
    [{ n: '1' }],
    'Expected [0].n to be of type integer, got "1".',
  ],
  [{ additionalProperties: false }, { a: 1 }, 'Expected no a, got {"a":1}.'],
  [{ enum: ['a', 'b'] }, 'c', 'Expected the value to be one of ["a","b"], got "c".'],
  [{ maxLength: 1 }, 'ab', 'Expected the value not to have more than 1 characters, got "ab".'],
  [{ multipleOf: 5 }, 7, 'Expected the value to be a multiple of 5, got 7.'],
  [{ uniqueItems: true }, [1, 1], 'Expected the value to have no duplicate items, got [1,1].'],
])('%j explains %j', async (schema, value, message) => {
  expect((await checked(schema, value)).message).toBe(message);
});

test('an answer that is not JSON fails any schema', async () => {
  expect((await resultOf({ output_schema: true }, { output: 'Sure: {}' })).message).toBe(
    'Expected the answer to be JSON, got "Sure: {}".',
  );
});

test('equal schemas are compiled once, and two with one $id stay apart', () => {
  const compile = (type) => compileSchema({ $id: 'urn:test:same', type }, [], expect.unreachable);
  expect(compile('string')).toBe(compile('string'));
  expect([compile('string')(1).length, compile('number')(1).length]).toEqual([1, 0]);
});

describe.skipIf(!DATA)('the JSON Schema Test Suite', () => {
  const LIMITS = [
    /nothing is fetched/,
    /"\$(dynamicRef|dynamicAnchor)" is not supported/,
    /"\$schema" is .* not supported/,
    /"unevaluated(Items|Properties)" is not supported together with/,
    /unknown schema format "(idn-email|idn-hostname|iri|iri-reference)"/,
    /"__proto__" is not supported/,
    /nested "\$id"/,
    /enum must have non-empty array/,
  ];

  test.each([
    ['draft2020-12', {}, 225],
    ['draft7', { $schema: DRAFT_7 }, 58],
  ])(
    '%s: a schema is refused for a listed reason, or evaluated as the suite says',
    async (folder, header, mostRefused) => {
      const dir = join(DATA, 'json-schema-test-suite', folder);
      const counts = { evaluated: 0, refused: 0 };
      for (const group of readdirSync(dir).flatMap((file) => JSON.parse(readFileSync(join(dir, file), 'utf8')))) {
        const schema = typeof group.schema === 'boolean' ? group.schema : { ...header, ...group.schema };
        const problems = problemsOf({ output_schema: schema });
        expect(problems.filter((problem) => !LIMITS.some((limit) => limit.test(problem)))).toEqual([]);
        for (const { description, data, valid } of group.tests) {
          const formatOnly = description.endsWith('is only an annotation by default');
          counts[problems.length > 0 ? 'refused' : 'evaluated']++;
          if (problems.length > 0) continue;
          const expected = valid && !formatOnly ? 'pass' : 'fail';
          expect((await checked(schema, data)).status, `${group.description}: ${description}`).toBe(expected);
        }
      }
      // A schema that a release has loaded must keep loading, so the tests whose schema is refused may not grow in number.
      expect(counts.refused).toBeLessThanOrEqual(mostRefused);
      expect(counts.evaluated).toBeGreaterThan(counts.refused);
    },
  );
});
