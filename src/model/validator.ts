import type { Static, TSchema } from '@sinclair/typebox';
import { Ajv, type ValidateFunction } from 'ajv';

let ajv: Ajv | undefined;

/** The ajv validator for one of Goldgate's own schemas. Call it at the point of use: it compiles once, on demand. */
export function validatorFor<S extends TSchema>(schema: S): ValidateFunction<Static<S>> {
  ajv ??= new Ajv({ allErrors: true, strict: false, meta: false, validateSchema: false, code: { optimize: false } });
  return ajv.compile<Static<S>>(schema);
}
