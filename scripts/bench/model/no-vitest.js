// The tests' scratch repositories and local GitHub clean up through vitest, which works only inside a test.
// So the benchmark is started with this module, which takes the place of vitest.
import { deepStrictEqual } from 'node:assert';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

export const resolve = (name, context, next) => next(name === 'vitest' ? import.meta.url : name, context);

const cleanups = [];

export const onTestFinished = (cleanup) => cleanups.unshift(cleanup);
export const expect = (actual) => ({ toEqual: (expected) => deepStrictEqual(actual, expected) });

export async function cleanUp() {
  for (const cleanup of cleanups.splice(0)) await cleanup();
}
