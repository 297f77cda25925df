import { AIMessageChunk } from '@langchain/core/messages';
import { tool as aiTool, simulateReadableStream, stepCountIs, streamText } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { toPlain } from '../../src/agents/plain-value.js';
import { findNonFinite } from '../../src/text/python-json.js';
import { readTrace } from '../../src/traces/read.js';
import { answerIn, withoutReasoning } from '../../src/traces/reasoning.js';
import { openFixture } from '../replay/support/endpoint.js';
import { sendJson } from '../replay/support/upstream.js';
import { asks, chatCall, says, tool, user } from './samples.js';

const read = (value, format = 'auto') => readTrace({ value }, { format });
const json = (event) => (typeof event === 'string' ? event : JSON.stringify(event));
const sse = (events) => events.map((event) => `data: ${json(event)}\n\n`).join('');
const lines = (events) => events.map(json).join('\n');
const PIECES = ['Ref', 'und issued'];
const chunk = (delta, finish_reason = null, id = 'c') => ({ id, choices: [{ index: 0, delta, finish_reason }] });
const candidate = (text, more) => ({ candidates: [{ content: { role: 'model', parts: [{ text }] }, ...more }] });
const blockDeltas = PIECES.map((text) => ({
  type: 'content_block_delta',
  index: 0,
  delta: { type: 'text_delta', text },
}));

describe('a stream', () => {
  const STREAMS = {
    'OpenAI Chat': [...PIECES.map((content) => chunk({ content })), chunk({}, 'stop')],
    'OpenAI Chat with an id for each chunk': PIECES.map((content) => chunk({ content }, null, content)),
    'OpenAI Responses': PIECES.map((delta) => ({ type: 'response.output_text.delta', delta })),
    Anthropic: [
      { type: 'message_start', message: { role: 'assistant', content: [] } },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      ...blockDeltas,
      { type: 'message_stop' },
    ],
    "Anthropic's deltas alone": blockDeltas,
    Gemini: [candidate('Ref'), candidate('und issued', { finishReason: 'STOP' })],
    'the AI SDK': PIECES.map((delta) => ({ type: 'text-delta', id: '0', delta })),
  };

  it.each(Object.entries(STREAMS))('of %s is put together, and does not tell that there were no calls', (_, events) => {
    for (const given of [sse([...events, '[DONE]']), sse(events).replaceAll('\n', '\r\n'), lines(events), events]) {
      expect(read(given).output).toBe('Refund issued');
      expect(read(given).tool_calls).toBeUndefined();
    }
  });

  it.each([
    sse(PIECES),
    sse(['Refund ', 'issued', '[DONE]']),
    `: ping\n\n${sse(PIECES.map((token) => ({ token })))}event: end\ndata: {}\n\n`,
    '0:"Ref"\n0:"und issued"\nd:{"finishReason":"stop"}\n',
  ])('of pieces of text is joined: %j', (text) => expect(read(text).output).toBe('Refund issued'));

  it.each(
    [
      sse([{ type: 'error', errorText: 'Overloaded' }]),
      sse([chunk({ content: 'Ref' }), { error: { message: 'Overloaded' } }]),
      sse([{ type: 'response.failed', response: { error: { message: 'Overloaded' } } }]),
      'event: error\ndata: {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}\n\n',
      'event: error\ndata: Overloaded\n\n',
      '3:"Overloaded"\n',
      [[{ type: 'start' }, { type: 'error', errorText: 'Overloaded' }]],
    ].map((each) => (typeof each === 'string' ? [each] : each)),
  )('ends in the error of an event: %j', (given) => {
    expect(read(given).error).toBe('Overloaded');
  });

  it("of LangChain's chunks is one message", async () => {
    const calls = [{ id: 'a', name: 'refund', args: '{"ord' }, { args: 'er":7}' }];
    const usage_metadata = { input_tokens: 3, output_tokens: 2, total_tokens: 5 };
    const chunks = PIECES.map(
      (content, at) => new AIMessageChunk({ content, tool_call_chunks: [{ index: 0, ...calls[at] }], usage_metadata }),
    );
    expect(read(await toPlain(chunks))).toMatchObject({
      output: 'Refund issued',
      tool_calls: [{ name: 'refund', arguments: { order: 7 } }],
      usage: { input_tokens: 6, output_tokens: 4 },
    });
  });

  it('that says nothing is no answer', () => {
    expect(() => read(sse([{ type: 'start' }, '[DONE]']))).toThrow('no answer');
  });

  it('may hold several model calls', () => {
    const call = { index: 0, id: 'a', function: { name: 'refund', arguments: '{"order":7}' } };
    const first = [chunk({ content: 'Wait.' }), chunk({ tool_calls: [call] }), chunk({}, 'tool_calls')];
    expect(read(sse([...first, ...STREAMS['OpenAI Chat']]))).toMatchObject({
      output: 'Refund issued',
      tool_calls: [{ name: 'refund', arguments: { order: 7 } }],
      turns: 2,
    });
  });

  it.each(['data: 5 rows\n', 'id: 7\n\nThat is all.', ':) Hello', '[{"type":"error","message":"Line 3"}]'])(
    'is not seen in the answer %j',
    (text) => expect(read(text)).toStrictEqual({ output: text.trimEnd(), format: 'text' }),
  );

  function run() {
    const usage = { inputTokens: { total: 3 }, outputTokens: { total: 2 } };
    const finish = (unified) => ({ type: 'finish', finishReason: { unified }, usage });
    const call = (toolName) => ({ type: 'tool-call', toolCallId: toolName, toolName, input: '{"order":7}' });
    const replies = [
      [call('refund'), call('email'), finish('tool-calls')],
      [{ type: 'text-start', id: '0' }, ...STREAMS['the AI SDK'], { type: 'text-end', id: '0' }, finish('stop')],
    ];
    const doStream = async () => ({ stream: simulateReadableStream({ chunks: replies.shift() }) });
    const inputSchema = z.object({ order: z.number() });
    const tools = {
      refund: aiTool({ inputSchema, execute: async () => 'ok' }),
      email: aiTool({ inputSchema, execute: () => Promise.reject(new Error('No address')) }),
    };
    return streamText({ model: new MockLanguageModelV3({ doStream }), prompt: 'Go', tools, stopWhen: stepCountIs(3) });
  }

  it.each([
    ['UI stream', (result) => result.toUIMessageStream()],
    ['Response', (result) => result.toUIMessageStreamResponse()],
    ["Response's body", (result) => result.toUIMessageStreamResponse().body],
    ['full stream', (result) => result.fullStream],
  ])("is read from the AI SDK's %s, in which a failed tool is no error of the run", async (_, pick) => {
    const trace = read(await toPlain(pick(run())));
    expect(trace).toMatchObject({
      output: 'Refund issued',
      tool_calls: [
        { name: 'refund', arguments: { order: 7 }, result: 'ok' },
        { name: 'email', error: true },
      ],
      turns: 2,
    });
    expect(trace.error).toBeUndefined();
  });

  it('in a Response with an error status is a crash', async () => {
    await expect(toPlain(new Response('Down', { status: 503 }))).rejects.toThrow('503: Down');
  });
});

describe('reasoning', () => {
  it.each([
    '<think>Canberra?</think> Sydney.',
    'Canberra?\n</think>\n\nSydney.',
    '<think>a</think><think>`Canberra`</think>Sydney.',
    'Syd<think>Canberra?</think>ney.',
    '<thinking>Canberra?</thinking>\nSydney.',
    '[THINK]Canberra?[/THINK]Sydney.',
    '◁think▷Canberra?◁/think▷Sydney.',
    '<seed:think>Canberra?</seed:think>Sydney.',
    '<|channel|>analysis<|message|>Canberra?<|end|><|start|>assistant<|channel|>final<|message|>Sydney.',
  ])('is left out of %j', (text) => expect(answerIn(text)).toBe('Sydney.'));

  it('that never ends leaves no answer', () => expect(answerIn('<think>Canberra, or')).toBe(''));

  it.each([
    'Write `<think>` and `</think>`.',
    'Use </think> to close it.',
    '```\n<think>a</think>\n```',
    '{"raw":"a</think>B"}',
    '<answer>4</answer><reasoning>2 + 2</reasoning>',
  ])('is not seen in %j', (text) => expect(answerIn(text)).toBe(text));

  it("stays in the user's messages, and under format: text", () => {
    const text = '<think>a</think>b';
    const trace = read([user(text), says(text)]);
    expect(withoutReasoning(trace, 'auto').messages.map(({ content }) => content)).toEqual([text, 'b']);
    expect(withoutReasoning(trace, 'text').output).toBe(text);
  });
});

describe('an unknown format', () => {
  const message = (role, content) => ({ type: 'message', role, content });
  const chatLike = [message('user', 'Go'), { type: 'tool_use', tool_name: 'rm' }, message('assistant', 'Done')];

  it.each([
    [lines([{ type: 'thread.started' }, { type: 'item.completed', item: {} }]), 'events'],
    [lines(chatLike), 'events'],
    [sse([{ step: 1 }]), 'events'],
    [[{ event: 'on_chain_start' }, { event: 'on_chain_end' }], 'events'],
    [{ observations: [{ traceId: 'a', startTime: '2026-01-01' }] }, 'spans'],
    [[{ type: 'fruit' }, { type: 'nut' }], undefined],
    [{ answer: 'Hi', trace_id: 'a' }, undefined],
  ])('is marked, with its calls unknown: %j', (given, kind) => {
    const trace = read(given);
    expect([trace.format, trace.unknown_format, trace.tool_calls]).toEqual(['text', kind, undefined]);
    expect(read(trace)).toEqual(trace);
    expect(read(given, 'text').unknown_format).toBeUndefined();
  });
});

describe("a tool's result", () => {
  const failed = (result) => [
    read([user('Go'), asks(chatCall('a', 'f')), tool('a', result), says('Ok')]).tool_calls[0].error,
    read({ tool_calls: [{ name: 'f', result }] }).tool_calls[0].error,
  ];

  it.each([
    'An error occurred while running the tool. Please try again. Error: boom',
    'An error occurred while running the tool.',
    'An error occurred while parsing tool arguments. Please try again with valid JSON.',
    "Tool 'f' timed out after 1.5 seconds.",
    "Tool 'f' timed out after 1500ms.",
    'Error executing tool f',
    "Error calling tool 'f': boom",
    '{"type":"text","text":"Error executing tool f: boom"}',
    '{"content":[{"type":"text","text":"boom"}],"isError":true}',
    'MCP error -32602: Tool f not found',
    "Error: ValueError('boom')\n Please fix your mistakes.",
  ])('is a failure: %j', (result) => expect(failed(result)).toEqual([true, true]));

  it.each([
    'The log says: Error executing tool f: boom',
    'Error rate: 0%',
    '{"content":[{"type":"text","text":"Error executing tool f: boom"}],"isError":false}',
  ])('is none: %j', (result) => expect(failed(result)).toEqual([undefined, undefined]));
});

describe('a response in the background', () => {
  const state = (status, output = []) => ({ id: 'resp_1', object: 'response', background: true, status, output });
  const call = { type: 'function_call', call_id: 'a', name: 'refund', arguments: '{}' };
  const poll =
    (times) =>
    async ({ send, variables }) => {
      const url = `${variables.OPENAI_BASE_URL}/responses`;
      await send({ model: 'm', input: 'Go', background: true }, { url });
      for (let n = 0; n < times; n++) await send(undefined, { url: `${url}/resp_1`, method: 'GET' });
    };
  const open = () => {
    const states = [state('queued'), state('in_progress'), state('completed', [call]), state('completed', [call])];
    return openFixture((_, response) => sendJson(response, states.shift()));
  };

  it('is one model call, whose reply is its last state, live and replayed', async () => {
    const fixture = await open();
    for (const { trace } of [await fixture.record(poll(3)), await fixture.replay(poll(3))]) {
      expect(trace).toMatchObject({ tool_calls: [{ name: 'refund' }], turns: 1 });
    }
  });

  it('leaves the calls unknown until it has ended', async () => {
    expect((await (await open()).live(poll(1))).trace.tool_calls).toBeUndefined();
  });
});

it("names Python's words for numbers that are not finite, outside strings", () => {
  expect(findNonFinite('{"a": "x, NaN]",\n "b": [-Infinity]}')).toMatchObject({
    line: 2,
    message: expect.stringContaining('-Infinity'),
  });
  expect(() => read('log\n{"output": "a", "scores": {"f1": NaN}}')).toThrow('Line 2 of the output holds NaN');
});
