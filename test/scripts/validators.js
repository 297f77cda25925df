// Generates the validators that src/model/precompiled.ts stands in for, with the ajv that would compile them at run time.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';

/** The parts of a config or a case that the loader hands to ajv whole. */
function partsOf(shape) {
  if (!shape['x-by-member']) return [shape];
  const { properties = {}, additionalProperties, items, anyOf = [] } = shape;
  const members = [...Object.values(properties), additionalProperties, items, ...anyOf];
  return members.filter((member) => typeof member === 'object').flatMap(partsOf);
}

/** `build` is the folder of the compiled sources. */
export async function precompileValidators(build) {
  const load = (name) => import(pathToFileURL(join(build, name)));
  const { AJV_OPTIONS, keyOfSchema } = await load('model/validator.js');
  const { Run } = await load('model/run.js');
  const { configShape } = await load('suite/config-schema.js');
  const { caseSchemas } = await load('suite/case-schema.js');
  const keys = [...new Set([Run, ...partsOf(configShape()), ...partsOf(caseSchemas().case)].map(keyOfSchema))];

  const ajv = new Ajv({ ...AJV_OPTIONS, code: { source: true, lines: true } });
  const names = keys.map((_, index) => `schema${index}`);
  for (const [index, key] of keys.entries()) ajv.addSchema(JSON.parse(key), names[index]);
  const code = standaloneCode(ajv, Object.fromEntries(names.map((name) => [name, name])));
  const entries = keys.map((key, index) => `  [${JSON.stringify(key)}, validators.${names[index]}],\n`);
  writeFileSync(join(build, 'model/validators.cjs'), code);
  writeFileSync(
    join(build, 'model/precompiled.js'),
    `import validators from './validators.cjs';

const byKey = new Map([\n${entries.join('')}]);

export const precompiled = (key) => byKey.get(key);
`,
  );
}
