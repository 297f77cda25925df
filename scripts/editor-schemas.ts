// The JSON Schemas of the config and of case files, as editors should see them. `npm run docs` writes them out.
import { isRecord } from '../src/model/json.js';
import { AGENT_KINDS } from '../src/model/suite.js';
import { CASE_SCHEMAS } from '../src/suite/case-schema.js';
import { CONFIG_SCHEMA } from '../src/suite/config-schema.js';
import type { Shape } from '../src/suite/parse/shape.js';

type Json = Record<string, unknown>;

const DRAFT = 'http://json-schema.org/draft-07/schema#';
const CASE = { $ref: '#/definitions/case' };

/** The schema as editors should see it: with comment keys allowed, and without the loader's own marks. */
function published(shape: Shape): Json {
  const { properties, items, anyOf, additionalProperties: others } = shape;
  const each = (shapes: Record<string, Shape>): Json =>
    Object.fromEntries(Object.entries(shapes).map(([key, member]) => [key, published(member)]));
  const takesComments = others === false || (isRecord(others) && Object.keys(others).length > 0);
  return {
    ...Object.fromEntries(Object.entries(shape).filter(([keyword]) => !keyword.startsWith('x-'))),
    // The loader takes an unquoted 9 or true as the text that was typed.
    ...(shape.type === 'string' &&
      !shape.enum &&
      shape.const === undefined && { type: ['string', 'number', 'boolean'] }),
    ...(properties && { properties: each(properties) }),
    ...(items && { items: published(items) }),
    ...(anyOf && { anyOf: anyOf.map(published) }),
    ...(typeof others === 'object' && { additionalProperties: published(others) }),
    ...(takesComments && { patternProperties: { '^_': {} } }),
  };
}

function oneRequired(keys: readonly string[]): Json[] {
  return keys.map((key) => ({ required: [key] }));
}

function definitions(): Json {
  return { case: { ...published(CASE_SCHEMAS.case), oneOf: oneRequired(['id', 'name']) } };
}

export function configSchema(): Json {
  const shape = CONFIG_SCHEMA;
  const { agent, cases } = shape.properties;
  const glob = { type: 'string', minLength: 1 };
  const config = published(shape);
  return {
    $schema: DRAFT,
    title: 'Goldgate config',
    ...config,
    required: ['agent'],
    properties: {
      ...(isRecord(config.properties) && config.properties),
      agent: { ...published(agent), oneOf: oneRequired(AGENT_KINDS) },
      cases: {
        description: cases.description,
        anyOf: [glob, { type: 'array', minItems: 1, items: { anyOf: [glob, CASE] } }],
      },
    },
    definitions: definitions(),
  };
}

export function caseFileSchema(): Json {
  const list = { type: 'array', minItems: 1, items: CASE, description: 'The cases.' };
  const wrapped = {
    type: 'object',
    required: ['cases'],
    properties: { $schema: published(CONFIG_SCHEMA.properties.$schema), cases: list },
    patternProperties: { '^_': {} },
    additionalProperties: false,
  };
  return { $schema: DRAFT, title: 'Goldgate cases', anyOf: [list, wrapped, CASE], definitions: definitions() };
}
