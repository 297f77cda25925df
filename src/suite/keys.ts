import {
  type SchemaOptions,
  type Static,
  type TObject,
  type TProperties,
  type TSchema,
  type TUnsafe,
  Type,
} from '@sinclair/typebox';

/** An object with fixed keys. */
export function section<P extends TProperties>(properties: P, options: SchemaOptions = {}): TObject<P> {
  return Type.Object(properties, { additionalProperties: false, 'x-by-member': true, ...options });
}

/** An object whose keys are criteria. */
export function byName<S extends TSchema>(entry: S, description: string): TUnsafe<Record<string, Static<S>>> {
  return Type.Unsafe<Record<string, Static<S>>>({
    type: 'object',
    additionalProperties: entry,
    description,
    'x-by-member': true,
  });
}

export function text(description: string): TUnsafe<string> {
  return Type.Unsafe<string>({ type: 'string', minLength: 1, description });
}

export function described<S extends TSchema>(schema: S, description: string): S {
  return { ...schema, description };
}
