import { expect, test } from 'vitest';
import { load, problems } from './support.js';

const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';
const FILES = {
  'schemas/common.json': { $defs: { money: { $anchor: 'money', type: 'integer' } } },
  'schemas/orders/total.yml': 'properties: { total: { $ref: "../common.json#/$defs/money" } }',
  'schemas/seven.json': { $schema: DRAFT_7, type: 'object' },
};

const withSchema = (output_schema) => ({ ...FILES, 'golden/a.json': { id: 'a', input: 'hi', output_schema } });

test.each([
  ['schemas/orders/total.yml', { total: 5 }, 'pass'],
  ['schemas/orders/total.yml', { total: '5' }, 'fail'],
  [{ $ref: 'schemas/orders/total.yml' }, { total: '5' }, 'fail'],
  [{ $ref: 'schemas/common.json#money' }, '5', 'fail'],
  // Only a schema that names draft 7 itself has the keywords beside its `$ref` ignored.
  [{ $ref: 'schemas/seven.json', required: ['total'] }, { total: 5 }, 'pass'],
  [{ $ref: 'schemas/seven.json', required: ['total'] }, {}, 'fail'],
  [{ $ref: 'schemas/seven.json', required: ['total'] }, 5, 'fail'],
  [{ $schema: DRAFT_7, $ref: 'schemas/seven.json', required: ['total'] }, {}, 'pass'],
])('%j on %j: %s', async (schema, answer, status) => {
  const [{ checks }] = (await load(withSchema(schema))).cases;
  const trace = { format: 'goldgate', output: JSON.stringify(answer) };
  expect(await checks.evaluate({ trace })).toMatchObject([{ status }]);
});

test.each([
  [{ $ref: 'https://example.test/order.json' }, 'nothing is fetched'],
  [{ $ref: 'schemas/order.json' }, 'there is no schema file "schemas/order.json"'],
  [{ $schema: 'https://json-schema.org/draft/2020-12/schema', $ref: 'schemas/seven.json' }, 'another draft'],
])('%j is refused', async (schema, message) => {
  expect(await problems(withSchema(schema))).toEqual([expect.stringContaining(message)]);
});
