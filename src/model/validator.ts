import type { Static, TSchema } from '@sinclair/typebox';
import { Ajv, type Options, type ValidateFunction } from 'ajv';
import { precompiled } from './precompiled.js';

export const AJV_OPTIONS: Options = { allErrors: true, strict: false, meta: false, validateSchema: false };

let ajv: Ajv | undefined;

/** The same for two schemas that differ only in their descriptions. */
export function keyOfSchema(schema: object): string {
  return JSON.stringify(schema, (key, value) =>
    key === 'description' && typeof value === 'string' ? undefined : value,
  );
}

function compile<T>(schema: TSchema): ValidateFunction<T> {
  ajv ??= new Ajv({ ...AJV_OPTIONS, code: { optimize: false } });
  return ajv.compile<T>(schema);
}

/** The ajv validator for one of Goldgate's own schemas. Call it at the point of use: it compiles once, on demand. */
export function validatorFor<S extends TSchema>(schema: S): ValidateFunction<Static<S>> {
  return precompiled<Static<S>>(keyOfSchema(schema)) ?? compile(schema);
}
