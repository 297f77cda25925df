// The errors are in the words of llama.cpp.
import { expect, test } from 'vitest';
import { ask, openFixture } from './support/endpoint.js';
import { sendEvents, sendJson } from './support/upstream.js';

const failure = (message) => ({ error: { code: 500, message, type: 'server_error' } });

test('a 500 for a tool call that was cut short is no outage, and replays', async () => {
  const body = failure('Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error');
  const { record, replay } = await openFixture((_, response) => sendJson(response, body, 500));
  const work = async ({ post }) => (await post(ask('hi'))).status;
  expect((await record(work)).traffic.outage(false)).toBeUndefined();
  expect(await replay(work)).toMatchObject({ result: 500, divergence: undefined });
});

test.each([
  ['Failed to parse input at pos 22: \ufffd', undefined],
  ['Context size has been exceeded.', 500],
])('a stream that ends in %j has the outage %s', async (message, status) => {
  const { live } = await openFixture((_, response) => sendEvents(response, [failure(message)]));
  const { traffic } = await live(({ send }) => send(ask('hi', { stream: true })));
  expect(traffic.outage(false)?.status).toBe(status);
});
