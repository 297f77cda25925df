import type { ValidateFunction } from 'ajv';

/**
 * The validator that was generated ahead of time for the schema with this key, if there is one.
 * The bundler replaces this file with those of the schemas that every run needs, which take longer to compile than a
 * small suite takes to run.
 */
export function precompiled<T>(_key: string): ValidateFunction<T> | undefined {
  return undefined;
}
