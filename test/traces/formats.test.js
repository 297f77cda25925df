import { describe, expect, it } from 'vitest';
import { FORMATS } from '../../src/traces/formats/list.js';
import { readTrace } from '../../src/traces/read.js';
import {
  ANSWER,
  asks,
  CLAUDE_INIT,
  callsOfSample,
  chatCall,
  chatSpan,
  claudeEnd,
  claudeLine,
  completion,
  registaLines,
  SAMPLES,
  says,
  span,
  tool,
  toolSpan,
  user,
} from './samples.js';

const read = (value, format = 'auto') => readTrace({ value }, { format });
const readText = (text) => readTrace({ text }, { format: 'auto' });
const names = (trace) => trace.tool_calls?.map((call) => call.name);
const text = (content) => [{ type: 'text', content }];

it('has a sample of every format', () => {
  expect(new Set(SAMPLES.map(([, format]) => format))).toEqual(new Set(FORMATS.map(({ name }) => name)));
});

describe.each(SAMPLES)('%s of %s', (_, format, value, differences) => {
  it('gives the answer, the calls and the turns', () => {
    const trace = read(value);
    expect(trace).toMatchObject({ output: ANSWER, format });
    expect(trace.turns).toBe(differences?.turnsKnown === false ? undefined : 2);
    expect(trace.tool_calls).toStrictEqual(callsOfSample(differences));
    expect(trace.error).toBeUndefined();
  });

  it('is the same when named, printed after logs, or printed a line each', () => {
    const trace = read(value);
    expect(read(value, format)).toEqual(trace);
    expect(readText(`starting\r\n{"level":30,"output":"x"}\r\n${JSON.stringify(value, null, 2)}\r\n`)).toEqual(trace);
    if (Array.isArray(value)) expect(readText(value.map((item) => JSON.stringify(item)).join('\n'))).toEqual(trace);
  });

  it('reads back the same, and leaves its input as it was', () => {
    const before = JSON.stringify(value);
    expect(readText(JSON.stringify(read(value)))).toStrictEqual(read(value));
    expect(JSON.stringify(value)).toBe(before);
  });

  it('takes an answer and scores beside it', () => {
    const trace = read({
      ...(Array.isArray(value) ? { messages: value } : value),
      output: 'Mine',
      scores: { reward: 1 },
    });
    expect(trace).toMatchObject({ output: 'Mine', tool_calls: callsOfSample(differences), scores: { reward: 1 } });
  });
});

describe('part of a run', () => {
  it.each([
    ['a completion', completion(says('Hi'))],
    ['a message', { ...says('Hi'), tool_calls: [] }],
    ['a response', { object: 'response', output: [says([{ type: 'output_text', text: 'Hi' }])] }],
    ['an Anthropic response', { ...says([{ type: 'text', text: 'Hi' }]), stop_reason: 'end_turn' }],
    ['a Gemini response', { candidates: [{ content: { parts: [{ text: 'Hi' }] } }] }],
    ["the AI SDK's last messages", [says([{ type: 'text', text: 'Hi' }])]],
    ["the AI SDK's last step", [{ stepNumber: 3, finishReason: 'stop', content: [{ type: 'text', text: 'Hi' }] }]],
    ['a LangChain reply', { type: 'ai', content: 'Hi', tool_calls: [] }],
  ])('%s tells neither the calls nor the turns', (_, value) => {
    const trace = read(value);
    expect(trace.output).toBe('Hi');
    expect(Object.keys(trace)).not.toContain('tool_calls');
    expect(Object.keys(trace)).not.toContain('turns');
  });

  it('knows that a whole conversation made no call', () => {
    expect(read([user('Hi'), says('Hello')]).tool_calls).toEqual([]);
    expect(read({ steps: [{ finishReason: 'stop', content: [] }] }).tool_calls).toEqual([]);
  });

  it.each([
    ['parts of an unknown format', [user('Hi'), says([{ toolRequest: { name: 'rm' } }]), says('Done')]],
    [
      'UI parts of an unknown kind',
      [user('Hi'), { role: 'assistant', parts: [{ type: 'tool_call' }, { type: 'text', text: 'Done' }] }],
    ],
    ['a result without its call', [user('Hi'), tool('a', 'gone'), says('Done')]],
    ["Claude Code's result alone", claudeEnd()],
    [
      'spans that ask for a tool and hide which',
      [chatSpan('m', null, 1, null, { 'gen_ai.response.finish_reasons': ['tool_call'] })],
    ],
  ])('does not take %s for no calls', (_, value) => {
    expect(read(value).tool_calls).toBeUndefined();
  });

  it('has no usage when one reply has none', () => {
    expect(
      read([user('Hi'), asks(chatCall('a', 'f')), tool('a', '1'), completion(says('Done'))]).usage,
    ).toBeUndefined();
  });

  it('joins a response to the messages beside it, once', () => {
    const before = [user('Hi'), asks(chatCall('a', 'f')), tool('a', '1')];
    for (const messages of [before, [...before, says('Done')]]) {
      expect(read({ ...completion(says('Done')), messages })).toMatchObject({
        output: 'Done',
        turns: 2,
        tool_calls: [{ result: '1' }],
      });
    }
  });
});

describe('pairing', () => {
  const results = (messages) => read([user('Go'), ...messages]).tool_calls.map((call) => call.result);

  it('gives a reused id to the latest call', () => {
    expect(
      results([
        asks(chatCall('a', 'f')),
        asks(chatCall('a', 'g')),
        tool('a', '2'),
        asks(chatCall('a', 'f')),
        tool('a', '3'),
      ]),
    ).toEqual([undefined, '2', '3']);
  });

  it.each(['', 'same'])('pairs calls of one turn in order when each id is "%s"', (id) => {
    expect(results([asks(chatCall(id, 'f'), chatCall(id, 'f')), tool(id, '1'), tool(id, '2')])).toEqual(['1', '2']);
  });

  it('goes by name before order', () => {
    const named = (name) => ({ ...tool('', name), name });
    expect(results([asks(chatCall('', 'f'), chatCall('', 'g')), named('g'), named('f')])).toEqual(['f', 'g']);
  });
});

describe('usage and stop reasons', () => {
  const cached = { input_tokens: 100, output_tokens: 30, cache_read_tokens: 60 };

  it.each([
    { prompt_tokens: 100, completion_tokens: 30, prompt_tokens_details: { cached_tokens: 60 } },
    { prompt_tokens: 100, completion_tokens: 30, cache_read_input_tokens: 60 },
    { input_tokens: 100, output_tokens: 30, input_tokens_details: { cached_tokens: 60 } },
    { input_tokens: 40, output_tokens: 30, cache_read_input_tokens: 60, cache_creation_input_tokens: 0 },
    { input_tokens: 100, output_tokens: 30, input_token_details: { cache_read: 60 } },
    { inputTokens: 100, outputTokens: 30, inputTokenDetails: { cacheReadTokens: 60 } },
    { inputTokens: 100, outputTokens: 30, inputTokensDetails: [{ cached_tokens: 20 }, { cached_tokens: 40 }] },
    { promptTokenCount: 100, candidatesTokenCount: 10, thoughtsTokenCount: 20, cachedContentTokenCount: 60 },
  ])('counts cached tokens once, within the input: %j', (usage) => {
    expect(read({ output: 'Hi', usage }).usage).toStrictEqual(cached);
  });

  it.each([
    ['max_tokens', { choices: [{ message: says('Hi'), finish_reason: 'length' }] }],
    [
      'max_tokens',
      { object: 'response', output: [], status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } },
    ],
    ['max_tokens', { candidates: [{ finishReason: 'MAX_TOKENS' }] }],
    ['refusal', completion({ ...says(null), refusal: 'No.' })],
    ['refusal', { promptFeedback: { blockReason: 'SAFETY' } }],
    ['tool_use', { candidates: [{ content: { parts: [{ functionCall: { name: 'f' } }] }, finishReason: 'STOP' }] }],
    ['pause_turn', { ...says([]), stop_reason: 'pause_turn' }],
    ['max_turns', [CLAUDE_INIT, claudeEnd({ subtype: 'error_max_turns', is_error: true })]],
  ])('reads %s', (reason, value) => {
    expect(read(value).stop_reason).toBe(reason);
    expect(read(value).error).toBeUndefined();
  });
});

describe('tools that the provider ran', () => {
  it('counts those of Responses', () => {
    const output = [
      { type: 'mcp_list_tools', tools: [{ name: 'unused' }] },
      { type: 'web_search_call', id: 'w', status: 'completed', action: { query: 'q' } },
      { type: 'mcp_call', id: 'm', name: 'lookup', arguments: '{"a":1}', error: 'refused' },
      says([{ type: 'output_text', text: 'Hi' }]),
    ];
    expect(read({ object: 'response', status: 'completed', output })).toMatchObject({
      stop_reason: 'end_turn',
      provider_calls: [
        { name: 'web_search', arguments: { query: 'q' } },
        { name: 'lookup', arguments: { a: 1 }, result: 'refused', error: true },
      ],
    });
  });

  it("counts Anthropic's, with their errors", () => {
    const failure = { type: 'web_search_tool_result_error', error_code: 'max_uses_exceeded' };
    const content = [
      { type: 'server_tool_use', id: 's', name: 'web_search', input: {} },
      { type: 'web_search_tool_result', tool_use_id: 's', content: failure },
    ];
    expect(read([user('Hi'), says(content)]).provider_calls).toMatchObject([
      { name: 'web_search', result: failure, error: true },
    ]);
  });

  it("counts Gemini's code execution", () => {
    const parts = [
      { executableCode: { code: '1+1' } },
      { codeExecutionResult: { outcome: 'OUTCOME_OK', output: '2' } },
    ];
    expect(read({ candidates: [{ content: { parts } }] }).provider_calls).toEqual([
      { name: 'code_execution', arguments: { code: '1+1' }, result: '2', turn: 1 },
    ]);
  });
});

describe('spans', () => {
  it("counts a sub-agent's calls and tokens, and not its text", () => {
    const trace = read([
      chatSpan('m1', null, 1, [...text('Asking.'), { type: 'tool_call', name: 'delegate' }]),
      toolSpan('t1', null, 2, 'delegate'),
      chatSpan('m2', 't1', 3, [{ type: 'tool_call', name: 'inner' }]),
      chatSpan('m3', 't1', 5, text('Inner answer')),
    ]);
    expect(names(trace)).toEqual(['delegate', 'inner']);
    expect(trace).toMatchObject({ output: 'Asking.', turns: 3, usage: { input_tokens: 30 } });
  });

  it('counts a model call that two layers traced once', () => {
    const trace = read([chatSpan('outer', null, 1, text('Hi')), chatSpan('inner', 'outer', 2)]);
    expect(trace).toMatchObject({ output: 'Hi', turns: 1, usage: { input_tokens: 10, output_tokens: 2 } });
  });

  it('groups tool spans under the model call before them when content is not captured', () => {
    const trace = read([
      chatSpan('m1', null, 1),
      toolSpan('a', null, 2, 'f'),
      toolSpan('b', null, 3, 'g'),
      chatSpan('m2', null, 4),
    ]);
    expect(trace.tool_calls).toEqual([
      { name: 'f', turn: 1 },
      { name: 'g', turn: 1 },
    ]);
  });

  it('takes results from the next request when tools have no spans', () => {
    const call = { type: 'tool_call', id: 'a', name: 'f', arguments: {} };
    const sent = [
      { role: 'assistant', parts: [call] },
      { role: 'tool', parts: [{ type: 'tool_call_response', id: 'a', response: 7 }] },
    ];
    const trace = read([
      chatSpan('m1', null, 1, [call]),
      chatSpan('m2', null, 2, text('7'), { 'gen_ai.input.messages': sent }),
    ]);
    expect(trace.tool_calls).toEqual([{ name: 'f', arguments: {}, result: 7, turn: 1 }]);
  });

  it('tells a model call that was retried from one that ended the run', () => {
    const failed = (start) => ({ ...chatSpan('bad', null, start), status: { code: 2, message: '429' } });
    const good = chatSpan('good', null, 2, text('Hi'));
    expect(read([failed(1), good])).toMatchObject({ turns: 1, model_errors: ['429'] });
    expect(read([failed(1), good]).error).toBeUndefined();
    expect(read([good, failed(3)]).error).toBe('429');
  });

  it('reads the telemetry of AI SDK 6', () => {
    const model = { 'gen_ai.request.model': 'm' };
    const trace = read([
      span('m1', null, 1, { ...model, 'ai.response.toolCalls': '[{"toolCallId":"a","toolName":"f","input":"{}"}]' }),
      span('t', null, 2, { 'ai.toolCall.name': 'f', 'ai.toolCall.id': 'a', 'ai.toolCall.result': '"one"' }),
      span('m2', null, 3, { ...model, 'ai.response.text': 'Hi' }),
    ]);
    expect(trace).toMatchObject({ output: 'Hi', tool_calls: [{ name: 'f', arguments: {}, result: 'one' }] });
  });

  it('does not take spans of other things for an answer', () => {
    expect(read([span('get', null, 1, { 'http.method': 'GET' })])).toEqual({ latency_ms: 1, format: 'otel-genai' });
  });
});

describe('event streams', () => {
  const use = (name) => [{ type: 'tool_use', id: name, name, input: {} }];
  const start = { type: 'session.start', task: 'Hi', provider: 'anthropic' };

  it("counts the calls and tokens of Claude Code's sub-agents", () => {
    const trace = read([
      CLAUDE_INIT,
      claudeLine('assistant', use('Task'), {}, 'a'),
      claudeLine('assistant', use('Grep'), { parent_tool_use_id: 'Task' }, 'b'),
      claudeEnd({
        usage: { input_tokens: 1, output_tokens: 1 },
        modelUsage: {
          big: { inputTokens: 1, outputTokens: 1 },
          small: { inputTokens: 5, outputTokens: 2, cacheReadInputTokens: 4 },
        },
      }),
    ]);
    expect(names(trace)).toEqual(['Task', 'Grep']);
    expect(trace.usage).toEqual({ input_tokens: 10, output_tokens: 3, cache_read_tokens: 4 });
  });

  it.each([
    ['before its "result"', [CLAUDE_INIT, claudeLine('assistant', use('Read'))]],
    ['Invalid API key', [CLAUDE_INIT, claudeEnd({ is_error: true, result: 'Invalid API key' })]],
    ['before its "session.end"', registaLines([start])],
    [
      'Overloaded',
      registaLines([start, { type: 'error', message: 'Overloaded' }, { type: 'session.end', stop_reason: 'error' }]),
    ],
    ['Server fault', { object: 'response', status: 'failed', output: [], error: { message: 'Server fault' } }],
  ])('ends in an error: %s', (message, value) => {
    expect(read(value).error).toContain(message);
  });

  it("does not take regista's total of 0 for the cost of a model without a price", () => {
    const usage = { input_tokens: 5, output_tokens: 1, cache_read_tokens: 20 };
    const response = { type: 'llm.response', response: { message: says('Hi') }, usage, cost_usd: null };
    const trace = read(registaLines([start, response, { type: 'session.end', stop_reason: 'budget', cost_usd: 0 }]));
    expect(trace.cost_usd).toBeUndefined();
    expect(trace).toMatchObject({ stop_reason: 'budget', usage: { input_tokens: 25 } });
  });
});

it("keeps LangChain's invalid calls, and takes a structured response as the answer", () => {
  const reply = { type: 'ai', content: '', invalid_tool_calls: [{ name: 'f', args: '{"a":' }] };
  expect(read({ messages: [{ type: 'human', content: 'Hi' }, reply], structured_response: { a: 1 } })).toMatchObject({
    output: '{"a":1}',
    tool_calls: [{ name: 'f', unparsed_arguments: '{"a":' }],
  });
});

describe('failed calls', () => {
  const mcp = (isError) => ({ isError, content: [{ type: 'text', text: 'No such order' }] });

  it.each([
    [{ is_error: true }, true],
    [{ isError: true }, true],
    [{ status: 'error' }, true],
    [{ result: mcp(true) }, true],
    [{ result: mcp(true), error: false }, false],
    [{ status: 'ok', result: mcp(false) }, undefined],
    [{ result: { isError: true, line: 3 } }, undefined],
  ])("reads %j in Goldgate's shape as error: %s", (fields, error) => {
    expect(read({ tool_calls: [{ name: 'a', ...fields }] }).tool_calls[0].error).toBe(error);
  });

  it("counts an MCP server's failure that an SDK passed on as a result", () => {
    const named = { toolCallId: '1', toolName: 'a' };
    const content = [
      { type: 'tool-call', ...named, input: {} },
      { type: 'tool-result', ...named, output: mcp(true) },
    ];
    expect(read({ steps: [{ finishReason: 'tool-calls', content }] }).tool_calls).toMatchObject([{ error: true }]);
  });
});
