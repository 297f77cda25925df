import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    maxWorkers: '100%',
    // Many tests start real processes. The limit only ends a hang: no test asserts on time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
