import { expect, test } from 'vitest';
import { resultOf } from './support.js';

const costOf = (trace) => resultOf({ max_cost_usd: 1 }, { output: 'Hi', format: 'text', ...trace });

test("a missing price is not blamed on the format of the agent's output", async () => {
  const { status, message } = await costOf({ model: 'local', usage: { input_tokens: 5, output_tokens: 2 } });
  expect([status, message]).toEqual(['error', expect.stringMatching(/Add "local".* to "prices"/)]);
  expect(message).not.toContain('trace format');
});

test('text that tells no usage may be in a format that was not read', async () => {
  expect((await costOf({})).message).toContain('in no trace format');
});
