// Which requests count as the recorded one. The defaults are those in each vendor's API reference.
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GeneratedValues } from '../../src/replay/generated/values.js';
import { firstOf, matcherFor } from '../../src/replay/match/match.js';

const ROUTES = {
  chat: { provider: 'openai', path: '/chat/completions' },
  responses: { provider: 'openai', path: '/responses' },
  anthropic: { provider: 'anthropic', path: '/v1/messages' },
  gemini: { provider: 'gemini', path: '/v1beta/models/test-model:generateContent' },
  service: { upstream: 'orders', path: '/chat/completions' },
};

function matches(api, recorded, actual, generated = []) {
  const [was, is] = [recorded, actual].map((json) => ({ ...ROUTES[api], method: 'POST', json }));
  const values = GeneratedValues.of(generated, [{ request: was }], Date.now());
  return firstOf(matcherFor([])(was, is, values)) === undefined;
}

describe('a field that one side leaves out', () => {
  test.each([
    ['chat', { stream: false }],
    ['chat', { n: 1, temperature: 1, top_p: 1, presence_penalty: 0 }],
    ['chat', { seed: null, stream_options: { include_usage: false } }],
    ['responses', { store: true, include: [], text: { format: { type: 'text' } } }],
    ['anthropic', { stream: false, tool_choice: { type: 'auto' } }],
    ['gemini', { generationConfig: { candidateCount: 1 } }],
  ])('makes no difference at its default: %s %j', (api, fields) => {
    expect(matches(api, { model: 'm' }, { model: 'm', ...fields })).toBe(true);
    expect(matches(api, { model: 'm', ...fields }, { model: 'm' })).toBe(true);
  });

  test.each([
    ['chat', { stream: true }],
    ['chat', { temperature: 0 }],
    ['chat', { seed: 0 }],
    ['chat', { parallel_tool_calls: false }],
    ['responses', { store: false }],
    ['anthropic', { tool_choice: { type: 'any' } }],
    ['gemini', { generationConfig: { temperature: 0 } }],
    ['service', { stream: false }],
  ])('counts at any other value: %s %j', (api, fields) => {
    expect(matches(api, { model: 'm' }, { model: 'm', ...fields })).toBe(false);
    expect(matches(api, { model: 'm', ...fields }, { model: 'm' })).toBe(false);
  });
});

describe('order', () => {
  const tool = (parameters, name = 'book') => ({ type: 'function', function: { name, parameters } });
  const both = (make) => [make(['a', 'b']), make(['b', 'a'])];

  test.each([
    ['required', (list) => ({ required: list })],
    ['enum', (list) => ({ properties: { room: { enum: list } } })],
    ['required, under a property named "default"', (list) => ({ properties: { default: { required: list } } })],
  ])("means nothing in a schema's %s", (_, schema) => {
    expect(matches('chat', ...both((list) => ({ tools: [tool(schema(list))] })))).toBe(true);
  });

  const conversations = {
    chat: (ids, resultOf) => ({
      messages: [
        { role: 'assistant', tool_calls: ['a', 'b'].map((id) => ({ id })) },
        ...ids.map((id) => ({ role: 'tool', tool_call_id: id, content: resultOf(id) })),
      ],
    }),
    responses: (ids, resultOf) => ({
      input: [
        ...['a', 'b'].map((call_id) => ({ type: 'function_call', call_id })),
        ...ids.map((call_id) => ({ type: 'function_call_output', call_id, output: resultOf(call_id) })),
      ],
    }),
    anthropic: (ids, resultOf) => ({
      messages: [
        { role: 'assistant', content: ['a', 'b'].map((id) => ({ type: 'tool_use', id })) },
        { role: 'user', content: ids.map((id) => ({ type: 'tool_result', tool_use_id: id, content: resultOf(id) })) },
      ],
    }),
    gemini: (names, resultOf) => ({
      contents: [
        { role: 'model', parts: ['a', 'b'].map((name) => ({ functionCall: { name } })) },
        { role: 'user', parts: names.map((name) => ({ functionResponse: { name, response: resultOf(name) } })) },
      ],
    }),
  };

  const inSnakeCase = (...args) =>
    JSON.parse(
      JSON.stringify(conversations.gemini(...args))
        .replaceAll('functionCall', 'function_call')
        .replaceAll('functionResponse', 'function_response'),
    );

  test.each([...Object.entries(conversations), ['gemini', inSnakeCase]])(
    'means nothing among parallel results, in %s',
    (api, conversation) => {
      const own = (id) => `Result of ${id}`;
      const swapped = (id) => own(id === 'a' ? 'b' : 'a');
      expect(matches(api, ...both((ids) => conversation(ids, own)))).toBe(true);
      expect(matches(api, conversation(['a', 'b'], own), conversation(['b', 'a'], swapped))).toBe(false);
    },
  );

  test.each([
    ['messages', 'chat', (list) => ({ messages: list.map((content) => ({ role: 'user', content })) })],
    ['tools', 'chat', (list) => ({ tools: list.map((name) => tool({}, name)) })],
    ["a schema's default value", 'chat', (list) => ({ tools: [tool({ default: { required: list } })] })],
    ["a service's request", 'service', (list) => ({ tools: [tool({ required: list })] })],
  ])('counts in %s', (_, api, make) => {
    expect(matches(api, ...both(make))).toBe(false);
  });
});

describe('any request', () => {
  const THEN = '2021-03-04T09:05:07Z';
  const word = fc.stringMatching(/^[a-z]{1,8}$/);
  const fixedDate = fc
    .date({ min: new Date('2001-01-01'), max: new Date('2020-01-01'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  /** `<ticket>` and `<now>` are where a run puts its generated values. */
  const piece = fc.oneof(word, fc.uuid(), fixedDate, fc.nat().map(String), fc.constantFrom('<ticket>', '<now>'));
  const text = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(' '));
  const request = fc.record({
    model: word,
    seed: fc.integer(),
    temperature: fc.constantFrom(0, 0.2, 0.7),
    tools: fc
      .uniqueArray(word, { minLength: 1, maxLength: 4 })
      .chain((required) =>
        fc.tuple(fc.record({ function: fc.record({ description: text, parameters: fc.constant({ required }) }) })),
      ),
    messages: fc.array(fc.record({ role: fc.constantFrom('user', 'assistant'), content: text }), { minLength: 1 }),
  });

  const sentWith = (body, ticket, now) =>
    JSON.parse(JSON.stringify(body).replaceAll('<ticket>', ticket).replaceAll('<now>', now));

  function replays(recorded, changed) {
    const ticket = randomUUID();
    const generated = [
      { kind: 'uuid', value: ticket },
      { kind: 'time', value: THEN },
    ];
    const actual = sentWith(changed, randomUUID(), new Date().toISOString());
    return matches('chat', sentWith(recorded, ticket, THEN), actual, generated);
  }

  /** Every copy of the value with one change: a part removed, added or repeated, or another number or word. */
  function* changesOf(value, other) {
    if (typeof value === 'number') yield value + 2;
    else if (typeof value === 'string') {
      const pieces = value.split(' ');
      for (const [index, it] of pieces.entries()) {
        yield pieces.toSpliced(index, 1).join(' ');
        yield pieces.toSpliced(index, 0, other).join(' ');
        // Any new UUID in the ticket's place may be one that the run generated.
        if (it !== other && !(it === '<ticket>' && other.length === 36)) yield pieces.with(index, other).join(' ');
      }
    } else if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) {
        yield value.toSpliced(index, 1);
        yield value.toSpliced(index, 0, item);
        for (const changed of changesOf(item, other)) yield value.with(index, changed);
      }
    } else {
      yield { ...value, added: other };
      for (const [key, member] of Object.entries(value)) {
        yield { ...value, [key]: undefined };
        for (const changed of changesOf(member, other)) yield { ...value, [key]: changed };
      }
    }
  }

  test('replays with new generated values, a set in another order and a field at its default', () => {
    fc.assert(
      fc.property(request, (body) => {
        const [{ function: tool }] = body.tools;
        const parameters = { required: tool.parameters.required.toReversed() };
        return replays(body, { ...body, stream: false, tools: [{ function: { ...tool, parameters } }] });
      }),
      { numRuns: 500 },
    );
  });

  test('diverges on any other change', () => {
    fc.assert(
      fc.property(request, piece, fc.nat(), (body, other, choice) => {
        const changes = [...changesOf(body, other)];
        expect(replays(body, changes[choice % changes.length])).toBe(false);
      }),
      { numRuns: 2000 },
    );
  });
});
