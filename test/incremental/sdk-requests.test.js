// What real SDKs and gateways put in a request: which of it may differ from base's, and what a difference is called.
import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { whatDiffers } from '../../src/replay/incremental/describe.js';
import { opaqueIdsIn } from '../../src/replay/incremental/opaque-ids.js';
import { targetDifference, targetOf } from '../../src/replay/incremental/target.js';

const id = randomUUID();
const requestOf = (json) => ({ provider: 'openai', method: 'POST', path: '/', json });
const asUser = (part) => ({ contents: [{ role: 'user', parts: [part] }] });

describe('an id', () => {
  const generatedIn = (json) => opaqueIdsIn([{ request: requestOf(json) }], {}).map(({ value }) => value);

  test.each([
    ["a tool's result for Gemini", asUser({ functionResponse: { name: 'book', response: { id } } })],
    ['the same, as LiteLLM spells it', asUser({ function_response: { name: 'book', response: { id } } })],
    ["LangChain's example of a tool call", { messages: [{ tool_calls: [{ id, type: 'function' }] }] }],
    ['the same, for Anthropic', { messages: [{ content: [{ id, type: 'tool_use', name: 'book', input: { id } }] }] }],
    ['the system prompt', { system_instruction: { parts: [{ text: `This is session ${id}.` }] } }],
    ['a label', { user: id, metadata: { id }, prompt_cache_key: `run:${id}`, litellm_session_id: id }],
  ])('is generated in %s', (_, json) => {
    expect(generatedIn(json)).toEqual([id]);
  });

  test.each([
    ['a prompt that a gateway stores', { prompt_id: id }],
    ['an agent that the provider stores', { agent_id: id }],
    ['a cache', { cached_content: `cachedContents/${id}` }],
    ['a stored item', { input: [{ type: 'item_reference', id }] }],
    ['a file', asUser({ file_data: { file_uri: `files/${id}` } })],
  ])('is compared where it names %s', (_, json) => {
    expect(generatedIn({ ...json, user: id })).toEqual([]);
  });
});

test.each([
  'langsmith-trace',
  'sentry-trace',
  'x-amzn-trace-id',
  'x-cloud-trace-context',
  'elastic-apm-traceparent',
  'x-claude-code-session-id',
  'x-ms-useragent',
])('the header %s may differ', (name) => {
  const [kept, actual] = ['1', '2'].map((value) => targetOf({ headers: { [name]: value } }));
  expect(targetDifference(kept, actual)).toBeUndefined();
});

test("a difference is named in LiteLLM's spelling of a request to Gemini", () => {
  const request = requestOf(asUser({ function_response: { name: 'get_order', response: { content: 'Shipped' } } }));
  const at = (...path) => whatDiffers({ part: 'body', path }, request);
  expect(at('contents', 0, 'parts', 0, 'function_response', 'response', 'content')).toBe('the result of get_order');
  expect(at('system_instruction', 'parts', 0, 'text')).toBe('the system prompt');
});
