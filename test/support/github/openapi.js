import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';

/** The path of generated/api.github.com.json from the package @octokit/openapi. */
export const OPENAPI = process.env.GOLDGATE_OPENAPI;

let loaded;

/** ajv reads OpenAPI's `nullable` only beside a `type`, and its `discriminator` not at all. */
function asJsonSchema(_key, value) {
  if (value?.discriminator?.propertyName) return { ...value, discriminator: undefined };
  if (typeof value?.nullable !== 'boolean') return value;
  const { nullable, ...schema } = value;
  if (!nullable) return schema;
  return schema.type && !schema.enum ? value : { anyOf: [schema, { type: 'null' }] };
}

function load() {
  const { paths, components } = JSON.parse(readFileSync(OPENAPI, 'utf8'), asJsonSchema);
  const ajv = addFormats(new Ajv({ strict: false, validateSchema: false, logger: false }));
  const resolved = (item) =>
    item?.$ref
      ? item.$ref
          .split('/')
          .slice(2)
          .reduce((at, key) => at[key], components)
      : item;
  const compiled = new Map();
  function mismatch(what, schema, value) {
    if (!compiled.has(schema)) compiled.set(schema, ajv.compile({ allOf: [schema], components }));
    const validate = compiled.get(schema);
    return validate(value) ? [] : [`${what}: ${ajv.errorsText(validate.errors)}`];
  }
  return { paths, resolved, mismatch };
}

/** Where a request and its reply depart from GitHub's description of the route. */
export function departures(route, request, reply) {
  loaded ??= load();
  const { paths, resolved, mismatch } = loaded;
  const [method, path] = route.split(' ');
  const operation = paths[path]?.[method.toLowerCase()];
  if (!operation) return [`${route} is not in the description`];
  const found = [];

  const parameters = (operation.parameters ?? []).map(resolved);
  for (const [name, text] of [...request.url.searchParams, ...Object.entries(request.parameters)]) {
    const schema = parameters.find((parameter) => parameter.name === name)?.schema;
    if (!schema) found.push(`${route} has no parameter ${name}`);
    else found.push(...mismatch(`${route} ${name}`, schema, schema.type === 'integer' ? Number(text) : text));
  }

  const body = operation.requestBody?.content['application/json'].schema;
  if (body) found.push(...mismatch(`${route} request`, body, request.json));
  for (const key of Object.keys(request.json ?? {})) {
    if (!body?.properties[key]) found.push(`${route} takes no ${key}`);
  }

  // The description lists only some of each route's refusals, and they all have one shape.
  const described = resolved(operation.responses[reply.status]);
  const schema = described?.content?.['application/json']?.schema;
  if (schema) found.push(...mismatch(`${route} reply`, schema, reply.json));
  else if (!described && reply.status < 400) found.push(`${route} never answers ${reply.status}`);
  return found;
}
