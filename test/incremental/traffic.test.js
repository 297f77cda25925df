// One trial on the endpoint, replayed from the traffic that another kept.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { packTraffic, unpackTraffic } from '../../src/replay/incremental/pack.js';
import { ask, openFixture } from '../replay/support/endpoint.js';
import { completion } from '../replay/support/model.js';
import { sendEvents, sendJson, startUpstream } from '../replay/support/upstream.js';

const lastText = ({ messages }) => messages.at(-1).content;
const echo = ({ json }, response) => sendJson(response, completion(`Seen: ${lastText(json)}`));
const unpacked = ({ packed }) => brotliDecompressSync(Buffer.from(packed, 'base64')).toString();

/** Runs `onBase` live, then `onHead` on its traffic. `paid` holds the requests that head sent upstream. */
async function baseThenHead(handle, onBase, onHead = onBase, { base: ofBase, head: ofHead, settings } = {}) {
  const fixture = await openFixture(handle, { mode: 'incremental', ...settings });
  const base = await fixture.live(onBase, ofBase);
  await base.traffic.awaitCancellations();
  const kept = JSON.parse(JSON.stringify(base.traffic.keep()));
  const before = fixture.upstream.requests.length;
  const head = await fixture.live(onHead, { ...(ofHead ?? ofBase), base: kept });
  const { incremental } = head.traffic;
  const paid = fixture.upstream.requests.slice(before);
  return { base, head, kept, paid, ...incremental.outcome(), obstacle: incremental.obstacle() };
}

const sending =
  (...bodies) =>
  async ({ send }) => {
    const replies = [];
    for (const body of bodies) replies.push(await send(typeof body === 'string' ? ask(body) : body));
    return replies;
  };

test('a trial goes on live from the first request that differs, even where a later one matches', async () => {
  const { base, head, paid, replayed_calls } = await baseThenHead(echo, sending('a', 'b', 'c'), sending('a', 'B', 'c'));
  expect(paid.map(({ json }) => lastText(json))).toEqual(['B', 'c']);
  expect(replayed_calls).toBe(1);
  expect(head.result[0]).toBe(base.result[0]);
  expect(head.trace.output).toBe('Seen: c');
  expect(head.traffic.liveCalls()).toMatchObject({ count: 2, others: 1 });
});

test('a trial that makes fewer requests is untouched, and one that makes more pays for those', async () => {
  const fewer = await baseThenHead(echo, sending('a', 'b'), sending('a'));
  expect(fewer).toMatchObject({ paid: [], difference: undefined });
  const more = await baseThenHead(echo, sending('a'), sending('a', 'b'));
  expect(more).toMatchObject({ paid: [{ json: ask('b') }], difference: 'the number of requests' });
});

test.each([
  ['application/json', Buffer.from('{ "a" : 1.0,\n"b":"\\u00e9 é \\/", "c": "{{secret}} {{trial_id}}" }\n')],
  ['text/event-stream', Buffer.from(': ping\r\n\r\ndata:{"a": 1e3}\r\nretry: 5\r\n\r\ndata: [DONE]\r\n\r\n')],
  ['audio/mpeg', Buffer.from([0, 255, 254, 128, 10])],
])('a reply of type %s is given back byte for byte', async (type, bytes) => {
  const { head, paid } = await baseThenHead(
    (_, response) => response.writeHead(200, { 'content-type': type }).end(bytes),
    async ({ post, variables }) =>
      Buffer.from(await (await post(ask('a'), { url: `${variables.OPENAI_BASE_URL}/audio/speech` })).arrayBuffer()),
  );
  expect(paid).toEqual([]);
  expect(head.result).toEqual(bytes);
});

test('a service really runs, and its calls are not kept', async () => {
  const orders = await startUpstream((_, response, count) => sendJson(response, { visit: count }));
  const model = await startUpstream(echo);
  const upstream = { ...model.urls, orders: { env: 'ORDERS_URL', url: orders.url } };
  const work = async ({ send, variables }) => [await (await fetch(variables.ORDERS_URL)).json(), await send(ask('a'))];
  const { head, kept, difference } = await baseThenHead(echo, work, work, { settings: { upstream } });
  expect(head.result[0]).toEqual({ visit: 2 });
  expect(model.requests).toHaveLength(1);
  expect(difference).toBeUndefined();
  expect(unpacked(kept)).not.toContain('visit');
});

test('a model call outside a trial, as while a server starts, is passed on and not kept', async () => {
  const { open } = await openFixture(echo, { mode: 'incremental' });
  const { endpoint, beginTrial } = await open();
  const url = `${endpoint.environment(0).OPENAI_BASE_URL}/chat/completions`;
  const early = await fetch(url, { method: 'POST', body: JSON.stringify(ask('early')) });
  expect(await early.text()).toContain('Seen: early');

  const { traffic, send } = await beginTrial('live');
  traffic.finish();
  expect(await send(ask('late'))).toContain('Seen: late');
  expect(unpackTraffic(traffic.keep().packed).calls).toEqual([]);
});

test('a call that base cancelled is not paid for again', async () => {
  const work = async ({ send }) => {
    const cancel = new AbortController();
    const guarded = send(ask('slow'), { signal: cancel.signal }).catch(() => 'cancelled');
    await sleep(50);
    await send(ask('guard'));
    cancel.abort();
    return guarded;
  };
  const handle = (request, response) => lastText(request.json) === 'guard' && echo(request, response);
  expect(await baseThenHead(handle, work)).toMatchObject({ paid: [], head: { result: 'cancelled' } });
});

test('the time that replayed calls took on base is counted, and once for calls side by side', async () => {
  const fixture = await openFixture(echo, { mode: 'incremental' });
  const kept = (await fixture.live(sending('a', 'b', 'c'))).traffic.keep();
  const calls = unpackTraffic(kept.packed);
  const times = [
    [0, 1000],
    [400, 1200],
    [2000, 2500],
  ];
  for (const [at, [began_ms, ended_ms]] of times.entries()) Object.assign(calls.calls[at], { began_ms, ended_ms });
  const { traffic } = await fixture.live(sending('a', 'b', 'c'), { base: { ...kept, packed: packTraffic(calls) } });
  expect([traffic.incremental.takeSavedMs(), traffic.incremental.takeSavedMs()]).toEqual([1200 + 500, 0]);
});

test('a key that came from a login or a vault gets no placeholder, which would take its place on head', async () => {
  const key = 'sk-test-0123456789abcdef';
  const work = ({ send }) => send(ask('a'), { headers: { authorization: `Bearer ${key}` } });
  const keysWith = async (environment) => (await baseThenHead(echo, work, work, { base: { environment } })).kept.keys;
  expect(await keysWith({ OPENAI_API_KEY: key })).toEqual(['openai']);
  expect(await keysWith({})).toEqual([]);
});

test('a scripted case gives the live ones no placeholder, by which their agent might choose another vendor', async () => {
  const { open, caseOf } = await openFixture(echo, { mode: 'incremental' });
  const scripted = caseOf({ id: 'b', model_script: [] });
  const hasPlaceholder = async (cases, environment) =>
    'ANTHROPIC_API_KEY' in (await open({ cases, environment })).endpoint.environment(0);
  const withKey = { OPENAI_API_KEY: 'sk-test-0123456789abcdef' };
  expect(await hasPlaceholder([caseOf(), scripted], withKey)).toBe(false);
  expect(await hasPlaceholder([caseOf(), scripted], {})).toBe(true);
  expect(await hasPlaceholder([scripted], withKey)).toBe(true);
});

test('traffic that cannot be read costs a live trial', async () => {
  const fixture = await openFixture(echo, { mode: 'incremental' });
  const { trace } = await fixture.live(sending('a'), { base: { keys: [], packed: 'AAAA' } });
  expect(trace.output).toBe('Seen: a');
});

test('the size of traffic grows with the conversation, and not with its square', async () => {
  const fixture = await openFixture((_, response) => sendJson(response, completion('Go on.')), { mode: 'incremental' });
  const messages = Array.from({ length: 40 }, () => ({ role: 'user', content: `${randomUUID()} `.repeat(200) }));
  const bodies = messages.map((_, at) => ({ model: 'test-model', messages: messages.slice(0, at + 1) }));
  const kept = (await fixture.live(sending(...bodies))).traffic.keep();
  expect(unpacked(kept).length).toBeLessThan(1.2 * JSON.stringify(messages).length);
});

describe('where a call goes', () => {
  const withHeaders = (headers) => (trial) => trial.send(ask('a'), { headers });

  test.each([
    [{ 'anthropic-beta': 'a' }, { 'anthropic-beta': 'b' }, 'the header anthropic-beta'],
    [{}, { 'x-portkey-config': 'pc-1' }, 'the header x-portkey-config'],
    [{ authorization: 'Bearer one-key-1' }, { authorization: 'Bearer another-key' }, undefined],
    [{ 'user-agent': 'sdk/1', 'x-stainless-os': 'Linux' }, { 'user-agent': 'sdk/2', traceparent: '00-1' }, undefined],
    [{ 'x-run': randomUUID() }, { 'x-run': randomUUID() }, undefined],
  ])('from the headers %j to %j', async (before, after, expected) => {
    const { difference, paid } = await baseThenHead(echo, withHeaders(before), withHeaders(after));
    expect([difference, paid.length]).toEqual([expected, expected ? 1 : 0]);
  });

  test('to another address', async () => {
    const other = await startUpstream(echo);
    const { difference } = await baseThenHead(echo, sending('a'), sending('a'), { head: { upstream: other.urls } });
    expect([difference, other.requests.length]).toEqual(["the upstream's address", 1]);
  });
});

describe('a secret', () => {
  const environment = { DB_PASSWORD: 'pä"ss-word-123', SEARCH_TOKEN: 'tok_0123456789' };
  const text = `Use ${environment.DB_PASSWORD} and ${environment.SEARCH_TOKEN}.`;

  test('is not kept, and is restored in the reply', async () => {
    const { base, head, kept, paid } = await baseThenHead(echo, sending(text), undefined, { base: { environment } });
    expect(paid).toEqual([]);
    expect(head.result).toEqual(base.result);
    expect(unpacked(kept)).not.toMatch(/ss-word|tok_0123/);
    expect(kept.secrets.map((name) => name.split(' ')[0])).toEqual(['DB_PASSWORD', 'SEARCH_TOKEN']);
  });

  const delta = (content, finish_reason) => ({ choices: [{ index: 0, delta: { content }, finish_reason }] });
  test.each([
    [
      'is spelt out in a stream',
      (response) => sendEvents(response, [delta('tok_012'), delta('3456789', 'stop'), '[DONE]']),
    ],
    [
      'has an unusual escape',
      (response) => response.end(JSON.stringify(completion('tok_0123456789')).replace('k_', 'k\\u005f')),
    ],
  ])('that %s leaves no traffic, and cannot be restored', async (_, reply) => {
    const fixture = await openFixture((_, response) => reply(response), { mode: 'incremental' });
    const { traffic } = await fixture.live(sending('a'), { environment });
    expect(traffic.keep()).toMatchObject({ secrets: ['?'], packed: '' });
  });
});

describe('an id', () => {
  test.each([
    ['a UUID', () => randomUUID()],
    ['hex digits', () => `ORD-A1${randomUUID().slice(0, 6).toUpperCase()}`],
    ["the trial's own", ({ trialId }) => trialId],
  ])('that is made afresh matches, and the reply gets the new one: %s', async (_, make) => {
    const { head, paid } = await baseThenHead(echo, async (trial) => {
      const id = make(trial);
      return [id, JSON.parse(await trial.send(ask(`Booked ${id}.`))).choices[0].message.content];
    });
    expect(paid).toEqual([]);
    expect(head.result[1]).toBe(`Seen: Booked ${head.result[0]}.`);
  });

  const file = (file_id) => ask([{ type: 'file', file: { file_id } }]);
  test.each([
    ['a flight number', ask('Flight HAT123'), ask('Flight HAT124')],
    ['an amount', ask('Refund 19991999'), ask('Refund 19992000')],
    ['a fine-tuned model', ask('a', { model: 'ft:m:1a2b3c4d' }), ask('a', { model: 'ft:m:5e6f7a8b' })],
    ["a provider's file", file(randomUUID()), file(randomUUID())],
  ])('that may mean something is compared: %s', async (_, before, after) => {
    expect((await baseThenHead(echo, sending(before), sending(after))).paid).toHaveLength(1);
  });

  test('that the case gave, or that the model gave first, is compared', async () => {
    const [id, other] = [randomUUID(), randomUUID()];
    const given = await baseThenHead(echo, sending(id), sending(other), {
      base: { kase: { definition: { input: id } } },
    });
    const handle = (_, response) => sendJson(response, completion(id));
    const fromModel = await baseThenHead(handle, sending('a', id), sending('a', other));
    expect([given.paid.length, fromModel.paid.length]).toEqual([1, 1]);
  });
});

describe('a trial cannot go on', () => {
  const replying = (reply) => (_, response) => sendJson(response, reply);
  /** Its second request differs on head. `first` and `second` get an id that each side makes afresh. */
  function twoCalls(handle, { first = () => ask('a'), second, path = '/chat/completions' }) {
    const work = (result) => async (trial) => {
      const [id, url] = [randomUUID(), trial.variables.OPENAI_BASE_URL + path];
      const reply = JSON.parse(await trial.send(first(id), { url }));
      await trial.send({ ...second(reply, id), result }, { url });
    };
    return baseThenHead(handle, work('old'), work('new'));
  }

  test.each([
    ['a conversation', { path: '/responses', second: () => ({ conversation: 'conv_1' }) }],
    ['a thread', { path: '/threads/thread_1/runs', second: () => ({}) }],
    ['a container', { second: () => ask('b', { container: 'container_1' }) }],
    ["a tool's container", { second: () => ({ input: [{ type: 'code_interpreter_call', container_id: 'cntr_1' }] }) }],
  ])('when it uses %s at the provider, and nothing is sent there', async (_, calls) => {
    const { obstacle, paid } = await twoCalls(replying({}), calls);
    expect([obstacle, paid]).toEqual([expect.stringContaining('lives at the provider'), []]);
  });

  test("but a tool's own container_id is no obstacle", async () => {
    const use = { type: 'tool_use', id: 'toolu_1', name: 'logs', input: { container_id: 'web-1' } };
    const { obstacle, paid } = await twoCalls(replying({}), { second: () => ask([use]) });
    expect([obstacle, paid.length]).toEqual([undefined, 1]);
  });

  test('from a stored response only when that holds an id of base', async () => {
    const calls = { path: '/responses', second: ({ id }) => ({ previous_response_id: id }) };
    const handle = replying({ id: 'resp_1' });
    expect((await twoCalls(handle, calls)).obstacle).toBeUndefined();
    expect((await twoCalls(handle, { ...calls, first: ask })).obstacle).toContain("with ids of base's trial");
  });

  const SIGNED = [
    { type: 'thinking', thinking: 'Hm.', signature: 'c2ln' },
    { type: 'redacted_thinking', data: 'c2ln' },
    { type: 'reasoning', encrypted_content: 'c2ln' },
    { text: 'Hm.', thoughtSignature: 'c2ln' },
  ];
  const sendingBack = (reply) => ask(reply.content);

  test.each(SIGNED)('when signed reasoning follows a remapped id: %j', async (block) => {
    const handle = replying({ content: [block] });
    const { obstacle, paid } = await twoCalls(handle, { first: ask, second: sendingBack });
    expect([obstacle, paid]).toEqual([expect.stringContaining('signed reasoning follows an id'), []]);
  });

  test.each(['user', 'metadata', 'litellm_metadata', 'litellm_session_id'])(
    'but an id that only labels the request, as %s, is no obstacle',
    async (label) => {
      const first = (id) => ask('a', { [label]: id });
      const { obstacle, paid } = await twoCalls(replying({ content: [SIGNED[0]] }), { first, second: sendingBack });
      expect([obstacle, paid.length]).toEqual([undefined, 1]);
    },
  );

  test('when signed reasoning was altered', async () => {
    const handle = ({ json }, response) =>
      sendJson(response, { content: [{ ...SIGNED[0], thinking: lastText(json) }] });
    expect((await twoCalls(handle, { first: ask, second: sendingBack })).obstacle).toContain('was altered');
  });

  test.each([400, 404])('when its first live request gets a %i, unless nothing was replayed', async (status) => {
    const handle = (request, response) =>
      lastText(request.json) === 'new' ? sendJson(response, {}, status) : echo(request, response);
    const midway = await baseThenHead(handle, sending('a', 'old'), sending('a', 'new'));
    const atOnce = await baseThenHead(handle, sending('old'), sending('new'));
    expect([midway.obstacle, atOnce.obstacle]).toEqual([`a trial's first live request got a ${status}`, undefined]);
  });

  test("when it waits for the rest of a stream that base's trial cancelled", async () => {
    const handle = (_, response) =>
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: {"choices": []}\n\n');
    const leaving = async ({ post }) => (await post(ask('a'))).body.cancel().then(() => sleep(50));
    const { obstacle } = await baseThenHead(handle, leaving, ({ send }) => send(ask('a')).catch(() => undefined));
    expect(obstacle).toContain('the rest of a reply');
  });
});

describe('the difference is named', () => {
  const conversations = {
    chat: (content) => ({
      messages: [
        { role: 'assistant', tool_calls: [{ id: 'c1', function: { name: 'get_order' } }] },
        { role: 'tool', tool_call_id: 'c1', content },
      ],
    }),
    responses: (output) => ({
      input: [
        { type: 'function_call', id: 'fc_1', call_id: 'c1', name: 'get_order' },
        { type: 'function_call_output', call_id: 'c1', output },
      ],
    }),
    anthropic: (content) => ({
      messages: [
        {
          role: 'assistant',
          content: ['find_user', 'get_order'].map((name) => ({ type: 'tool_use', id: name[0], name })),
        },
        {
          role: 'user',
          content: [
            { type: 'tool_result', tool_use_id: 'g', content },
            { type: 'tool_result', tool_use_id: 'f', content: 'same' },
          ],
        },
      ],
    }),
    gemini: (result) => ({
      contents: [
        { role: 'model', parts: [{ functionCall: { name: 'get_order' } }] },
        { role: 'user', parts: [{ functionResponse: { name: 'get_order', response: { result } } }] },
      ],
    }),
  };

  test.each([
    ...Object.entries(conversations).map(([api, bodyOf]) => ['the result of get_order', api, bodyOf]),
    ['the system prompt', 'chat', (content) => ({ messages: [{ role: 'system', content }] })],
    ['the system prompt', 'anthropic', (system) => ({ system })],
    ['the definitions of the tools', 'chat', (name) => ({ tools: [{ name }] })],
    ['the model', 'chat', (model) => ({ model })],
    ["the user's message", 'chat', ask],
    ["the request's reasoning_effort", 'chat', (reasoning_effort) => ({ reasoning_effort })],
  ])('%s, in %s', async (expected, _, bodyOf) => {
    const handle = (_, response) => sendJson(response, {});
    expect((await baseThenHead(handle, sending(bodyOf('old')), sending(bodyOf('new')))).difference).toBe(expected);
  });
});
