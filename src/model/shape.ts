import { type Static, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';

export function oneOfWords<const W extends string>(words: readonly W[]): TUnsafe<W> {
  return Type.Unsafe<W>({ type: 'string', enum: words });
}

export function nullable<S extends TSchema>(schema: S): TUnsafe<Static<S> | null> {
  return Type.Unsafe<Static<S> | null>({ anyOf: [schema, { type: 'null' }] });
}

/** An object whose keys a user chose. Unlike `Type.Record`, it also checks keys that hold a line break. */
export function mapOf<S extends TSchema>(schema: S): TUnsafe<Record<string, Static<S>>> {
  return Type.Unsafe<Record<string, Static<S>>>({ type: 'object', additionalProperties: schema });
}

export const Count = Type.Integer({ minimum: 0 });
export const Amount = Type.Number({ minimum: 0 });
