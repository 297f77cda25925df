// What each agent framework's and tracing store's format has beyond the run in samples.js.
import { describe, expect, it } from 'vitest';
import { readTrace } from '../../src/traces/read.js';
import {
  adkEvent,
  chatSpan,
  codexItem,
  codexRun,
  geminiCliRun,
  jaeger,
  observation,
  pydanticMessage,
  SAMPLES,
  says,
  span,
  toolSpan,
  user,
} from './samples.js';

const read = (value, more) => readTrace({ value }, { format: 'auto', ...more });
const lines = (events) => events.map((event) => JSON.stringify(event)).join('\n');
const sse = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
const names = (trace) => trace.tool_calls?.map((call) => call.name);
const sampleOf = (format) => SAMPLES.find((sample) => sample[1] === format)[2];
const CACHED = { input_tokens: 100, output_tokens: 10, cache_read_tokens: 40 };

describe('Bedrock Converse and Strands', () => {
  const response = (content, more) => ({ output: { message: says(content) }, stopReason: 'end_turn', ...more });
  const use = (name, more) => ({ toolUse: { toolUseId: name, name, input: { price: 4 }, ...more } });
  const result = (toolUseId, text, status) => ({ toolResult: { toolUseId, content: [{ text }], status } });

  it.each([
    ['beside the input, as Bedrock has them', { inputTokens: 60, totalTokens: 110 }],
    ['beside the input, with no total', { inputTokens: 60 }],
    ['within the input, as Strands has them from OpenAI', { inputTokens: 100, totalTokens: 110 }],
  ])('counts cached tokens once when they are %s', (_, counts) => {
    const usage = { ...counts, outputTokens: 10, cacheReadInputTokens: 40 };
    expect(read(response([{ text: 'Hi' }], { usage })).usage).toEqual(CACHED);
    expect(read([user([{ text: 'Go' }]), { ...says([{ text: 'Hi' }]), metadata: { usage } }]).usage).toEqual(CACHED);
  });

  it.each([
    [response([{ text: 'Hi' }], { stopReason: 'guardrail_intervened' }), 'refusal'],
    [{ type: 'agent_result', message: says([{ text: 'Hi' }]), stop_reason: 'limit_turns' }, 'max_turns'],
  ])('takes a lone reply for part of a run', (value, stop_reason) => {
    expect(read(value)).toEqual({ output: 'Hi', stop_reason, format: 'bedrock' });
  });

  it("keeps the provider's calls apart", () => {
    const content = [
      use('nova_grounding', { type: 'server_tool_use' }),
      result('nova_grounding', 'found'),
      { text: 'Hi' },
    ];
    expect(read([user([{ text: 'Go' }]), response(content)])).toMatchObject({
      tool_calls: [],
      provider_calls: [{ name: 'nova_grounding', result: 'found' }],
    });
  });

  it('takes structured output for the answer, and not for a call', () => {
    const accepted = result('Quote', 'Successfully validated Quote structured output', 'success');
    const trace = read([user([{ text: 'Go' }]), says([{ text: 'Here.' }, use('Quote')]), user([accepted])]);
    expect(trace).toMatchObject({ output: '{"price":4}', reply: 'Here.', tool_calls: [], stop_reason: 'end_turn' });
  });

  it('keeps the calls of lines among which a message is plain text', () => {
    const trace = read(lines([user('Go'), says([use('quote')]), user([result('quote', 'four')]), says('Hi')]));
    expect([trace.output, names(trace)]).toEqual(['Hi', ['quote']]);
  });

  it('puts a stream together', () => {
    const delta = (contentBlockIndex, piece) => ({ contentBlockDelta: { contentBlockIndex, delta: piece } });
    const begun = [
      { messageStart: { role: 'assistant' } },
      delta(0, { reasoningContent: { text: 'Hm.' } }),
      delta(1, { text: 'H' }),
      delta(1, { text: 'i' }),
    ];
    const usage = { inputTokens: 60, outputTokens: 10, cacheReadInputTokens: 40, totalTokens: 110 };
    const events = [...begun, { messageStop: { stopReason: 'max_tokens' } }, { metadata: { usage } }];
    for (const given of [events, lines(events), sse(events)]) {
      expect(read(given)).toEqual({ output: 'Hi', usage: CACHED, stop_reason: 'max_tokens', format: 'bedrock' });
    }
    const throttled = lines([...begun, { throttlingException: { message: 'Too many requests' } }]);
    expect(read(throttled).error).toBe('ThrottlingException: Too many requests');
  });

  it("reads the content of Strands' spans from their events", () => {
    const system = { 'gen_ai.system': 'strands-agents' };
    const event = (name, key, value) => ({ name: `gen_ai.${name}`, attributes: { [key]: JSON.stringify(value) } });
    const chat = (id, start, content) => ({
      ...chatSpan(id, null, start, undefined, system),
      events: [event('user.message', 'content', [{ text: 'Go' }]), event('choice', 'message', content)],
    });
    const ran = toolSpan('t', null, 2, 'quote', system, { events: [event('choice', 'message', [{ text: 'four' }])] });
    expect(read([chat('a', 0, [use('quote')]), ran, chat('b', 4, [{ text: 'Hi' }])])).toMatchObject({
      output: 'Hi',
      tool_calls: [{ name: 'quote', arguments: { price: 4 }, result: 'four' }],
    });
  });
});

describe('Pydantic AI', () => {
  const asked = (content) => pydanticMessage('request', [['user-prompt', { content }]]);
  const answered = (content, more) => pydanticMessage('response', [['text', { content }]], more);
  const round = (part, end) => [
    pydanticMessage('response', [['tool-call', { tool_call_id: 'a', ...part }]]),
    pydanticMessage('request', [['tool-return', { tool_call_id: 'a', tool_name: part.tool_name, ...end }]]),
  ];

  it.each([
    [{ ...CACHED, cost: '0.00030' }, CACHED, 0.0003],
    [{ request_tokens: 7, response_tokens: 2 }, { input_tokens: 7, output_tokens: 2 }, undefined],
    [{ input_tokens: 0, output_tokens: 0, cost: null }, undefined, undefined],
  ])('reads the usage %j', (usage, expected, cost) => {
    const trace = read([asked('Go'), answered('Hi', { usage, model_name: 'm', finish_reason: 'length' })]);
    expect([trace.usage, trace.cost_usd, trace.model, trace.stop_reason]).toEqual([expected, cost, 'm', 'max_tokens']);
  });

  it.each([
    ['success', undefined],
    ['skipped', undefined],
    ['failed', true],
    ['denied', true],
    ['retried', true],
    ['interrupted', true],
  ])('reads the outcome %s', (outcome, error) => {
    const trace = read([asked('Go'), ...round({ tool_name: 'f', args: null }, { content: 'x', outcome })]);
    expect(trace.tool_calls).toEqual([{ name: 'f', arguments: {}, result: 'x', error, turn: 1 }]);
  });

  it('takes the output that was accepted for the answer, and no output tool for a call', () => {
    const trace = read([
      asked('Go'),
      ...round({ tool_name: 'final_result', args: { price: 'x' } }, { content: 'Not a number', outcome: 'retried' }),
      ...round({ tool_name: 'final_result', args: '{"price": 4}' }, { content: 'Final result processed.' }),
    ]);
    expect(trace).toMatchObject({ output: '{"price":4}', tool_calls: [], turns: 2, stop_reason: 'end_turn' });
  });

  it("keeps the provider's calls apart", () => {
    const search = { tool_name: 'web_search', tool_call_id: 'w' };
    const parts = [
      ['builtin-tool-call', search],
      ['builtin-tool-return', { ...search, content: 'found' }],
    ];
    expect(read([asked('Go'), pydanticMessage('response', parts)])).toMatchObject({
      tool_calls: [],
      provider_calls: [{ name: 'web_search', result: 'found' }],
    });
  });

  it("leaves out a conversation's earlier turns", () => {
    const messages = [...sampleOf('pydantic-ai'), asked(['Again', { kind: 'image-url', url: 'u' }]), answered('Same.')];
    const trace = read(messages, { input: 'Again', history: [{ input: 'Price?', output: 'It costs 4.' }] });
    expect(trace).toMatchObject({ output: 'Same.', tool_calls: [], turns: 1 });
  });

  it('ends in an error when the last response was cut off', () => {
    expect(read([asked('Go'), answered('It co', { state: 'interrupted' })]).error).toMatch(/interrupted/);
  });
});

describe('Google ADK', () => {
  const usageMetadata = {
    promptTokenCount: 100,
    cachedContentTokenCount: 40,
    candidatesTokenCount: 7,
    thoughtsTokenCount: 3,
    totalTokenCount: 110,
  };
  const model = (parts) => adkEvent(parts, { usageMetadata, modelVersion: 'm', finishReason: 'STOP' });
  const hi = model([{ text: 'Hm.', thought: true }, { text: 'Hi' }]);
  const round = (name, response, actions = {}) => [
    model([{ functionCall: { name, args: { price: 4 } } }]),
    adkEvent([{ functionResponse: { name, response } }], { actions }),
  ];

  it('reads a run from a list or from server-sent events, and one event as part of a run', () => {
    const events = [hi, adkEvent(undefined, { actions: { stateDelta: { seen: true } } })];
    const lone = { output: 'Hi', model: 'm', usage: CACHED, stop_reason: 'end_turn', format: 'adk' };
    expect(read(hi)).toEqual(lone);
    for (const given of [events, sse(events)]) expect(read(given)).toEqual({ ...lone, tool_calls: [], turns: 1 });
  });

  it("takes a session's state, and only its current turn", () => {
    const again = adkEvent([{ text: 'Again' }], { author: 'user' });
    const session = { appName: 'shop', state: { orders: 1 }, events: [...sampleOf('adk'), again, hi] };
    const trace = read(session, { input: 'Again', history: [{ input: 'Price?', output: 'It costs 4.' }] });
    expect(trace).toMatchObject({ output: 'Hi', tool_calls: [], usage: CACHED, state: { orders: 1 } });
  });

  it('counts neither a call nor a turn for the way in which ADK gives structured output', () => {
    const trace = read([...round('set_model_response', { price: 4 }), adkEvent([{ text: '{"price": 4}' }])]);
    expect(trace).toMatchObject({ output: '{"price": 4}', tool_calls: [], turns: 1, usage: CACHED });
  });

  it.each([
    ["a tool's result", round('expert', { result: 'Four' }, { skipSummarization: true }), 'Four'],
    ["a workflow's output", [hi, adkEvent(undefined, { output: { price: 4 } })], '{"price":4}'],
    [
      'the text before a loop is left',
      [hi, ...round('exit_loop', { result: null }, { skipSummarization: true })],
      'Hi',
    ],
  ])('takes %s for the answer', (_, events, output) => {
    expect(read(events).output).toBe(output);
  });

  it('tells a failed run from a recovered call and from a reason to stop', () => {
    const failed = adkEvent(undefined, { errorCode: 'UNAVAILABLE', errorMessage: 'Overloaded' });
    expect(read([hi, failed]).error).toBe('UNAVAILABLE: Overloaded');
    expect(read([failed, hi])).toMatchObject({ model_errors: ['UNAVAILABLE: Overloaded'], turns: 1 });
    expect(read(sse([hi, { error: 'KeyError: sku', error_details: {} }])).error).toBe('KeyError: sku');
    expect(read([hi, adkEvent([{ text: 'It co' }], { partial: true })]).error).toMatch(/middle of a reply/);
    const blocked = read([adkEvent(undefined, { errorCode: 'SAFETY' })]);
    expect([blocked.stop_reason, blocked.error]).toEqual(['refusal', undefined]);
  });

  describe('spans', () => {
    const own = (values) =>
      Object.fromEntries(
        Object.entries({ llm_response: {}, ...values }).map(([key, value]) => [
          `gcp.vertex.agent.${key}`,
          JSON.stringify(value),
        ]),
      );
    const callLlm = (id, parent, start, parts) =>
      span(id, parent, start, {
        'gen_ai.request.model': 'm',
        ...own({ llm_response: { content: { parts }, finish_reason: 'STOP', usage_metadata: usageMetadata } }),
      });

    it("hold the content in ADK's own attributes, and a merged span is no call", () => {
      const merged = toolSpan('j', 'a', 3, '(merged tools)', own({}), { name: 'execute_tool (merged)' });
      const trace = read([
        callLlm('a', null, 0, [{ function_call: { name: 'stock', args: { sku: 'A1' } } }]),
        toolSpan('t', 'a', 2, 'stock', own({ tool_call_args: { sku: 'A1' }, tool_response: { error: 'down' } })),
        merged,
        callLlm('b', null, 5, [{ function_call: { name: 'set_model_response', args: { price: 4 } } }]),
        toolSpan('u', 'b', 7, 'set_model_response', own({})),
      ]);
      expect(trace.output).toBe('{"price":4}');
      expect(trace.tool_calls).toEqual([
        { name: 'stock', arguments: { sku: 'A1' }, result: { error: 'down' }, error: true, turn: 1 },
      ]);
    });

    it('leave unknown the arguments that were not captured', () => {
      const ran = toolSpan('t', null, 0, 'stock', own({ tool_call_args: {}, tool_response: {} }));
      expect(read([ran]).tool_calls).toEqual([{ name: 'stock' }]);
    });

    it('count the call that hands over, and those of the agent below it', () => {
      const trace = read([
        callLlm('a', null, 0, [{ function_call: { name: 'transfer_to_agent', args: {} } }]),
        span('agent', 'a', 2, { 'gen_ai.operation.name': 'invoke_agent' }),
        callLlm('b', 'agent', 4, [{ text: 'Hi' }]),
      ]);
      expect(trace).toMatchObject({ output: 'Hi', turns: 2, usage: { input_tokens: 200 } });
      expect(names(trace)).toEqual(['transfer_to_agent']);
    });
  });
});

describe('Codex', () => {
  const hi = codexItem({ id: 'item_0', type: 'agent_message', text: 'Hi' });
  const command = (status, type) =>
    codexItem({ id: 'item_1', type: 'command_execution', command: 'ls', aggregated_output: '', status }, type);
  const completed = (input_tokens) => ({
    type: 'turn.completed',
    usage: { input_tokens, cached_input_tokens: 40, output_tokens: 10, reasoning_output_tokens: 3 },
  });

  it("reads the SDK's finished turn", () => {
    const turn = { items: [hi.item], finalResponse: 'Hi', usage: completed(100).usage };
    expect(read(turn)).toEqual({
      output: 'Hi',
      tool_calls: [],
      usage: CACHED,
      stop_reason: 'end_turn',
      format: 'codex',
    });
  });

  it("keeps the calls of a resumed thread apart, and takes the thread's last total", () => {
    const trace = read([
      ...codexRun([command('declined')], completed(50)),
      ...codexRun([command('in_progress', 'item.started'), hi], completed(100)),
    ]);
    const call = { name: 'command_execution', arguments: { command: 'ls' } };
    expect(trace.tool_calls).toEqual([{ ...call, result: '', error: true }, call]);
    expect(trace.usage).toEqual(CACHED);
  });

  it('tells a retry from a warning and from a failure', () => {
    const retry = { type: 'error', message: 'Reconnecting... 1/5' };
    const warning = codexItem({ id: 'w', type: 'error', message: 'Model metadata not found' });
    const recovered = read(lines(codexRun([warning, retry, hi])));
    expect([recovered.model_errors, recovered.error]).toEqual([[retry.message], undefined]);
    const failed = lines(codexRun([retry], { type: 'turn.failed', error: { message: 'Gave up' } }));
    expect([read(failed).error, read(`${failed}\nBye`).error]).toEqual(['Gave up', 'Gave up']);
    expect(read(lines(codexRun([hi], null))).error).toMatch(/ends before/);
  });

  it('leaves the calls unknown beside a kind of call that it cannot read', () => {
    expect(read(codexRun([codexItem({ id: 'n', type: 'new_tool_call' }), hi])).tool_calls).toBeUndefined();
  });
});

describe('Gemini CLI', () => {
  const hi = { type: 'message', role: 'assistant', content: 'Hi', delta: true };
  const counts = { total_tokens: 110, input_tokens: 100, output_tokens: 7, cached: 40 };
  const end = (more) => ({ type: 'result', status: 'success', ...more });

  it('counts reasoning as output, and each model on its own', () => {
    const one = read(geminiCliRun([hi, end({ stats: { ...counts, duration_ms: 388 } })]));
    expect(one).toMatchObject({ model: 'gemini-2.5-flash', usage: CACHED, latency_ms: 388, tool_calls: [] });
    const two = read(geminiCliRun([hi, end({ stats: { models: { router: counts, pro: counts } } })]));
    expect(two.usage_by_model).toEqual({ router: CACHED, pro: CACHED });
  });

  it.each([
    [[{ type: 'error', severity: 'warning', message: 'Slow' }, end()], { stop_reason: 'end_turn' }],
    [
      [end({ status: 'error', error: { type: 'FatalTurnLimitedError', message: 'Max' } })],
      { stop_reason: 'max_turns' },
    ],
    [[end({ status: 'error', error: { type: 'Error', message: 'Quota' } })], { error: 'Quota' }],
    [[{ type: 'error', severity: 'error', message: 'Empty' }, end({ status: 'error' })], { error: 'Empty' }],
    [[], { error: 'The stream ends before its "result" line.' }],
  ])('reads the end %j', (events, expected) => {
    const { stop_reason, error, model_errors } = read(lines(geminiCliRun([hi, ...events])));
    expect({ stop_reason, error, model_errors }).toEqual(expected);
  });

  it("refuses a message that may not be the assistant's", () => {
    expect(() => read(geminiCliRun([{ ...hi, role: 'system' }]))).toThrow(/role of a message/);
  });

  it('knows the calls of a summary only when there were none', () => {
    const tokens = { prompt: 100, candidates: 7, thoughts: 3, cached: 40, total: 110 };
    const summary = (totalCalls) => ({ response: 'Hi', stats: { models: { m: { tokens } }, tools: { totalCalls } } });
    expect(read(summary(0))).toMatchObject({ output: 'Hi', model: 'm', usage: CACHED, tool_calls: [] });
    expect(read(summary(2)).tool_calls).toBeUndefined();
  });
});

describe('Langfuse', () => {
  const generation = (more) => observation('m', 'GENERATION', 0, { output: 'Hi', ...more });

  it.each([
    { input: 60, input_cached_tokens: 40, output: 7, output_reasoning_tokens: 3, total: 110 },
    { input: 60, cache_read_input_tokens: 40, output: 10 },
    { input: 100, input_cache_read: 40, output: 10, output_reasoning: 3, total: 110 },
    { input: 100, 'prompt_details.cache_read': 40, output: 10, total: 110 },
  ])('counts each token of %j once', (usageDetails) => {
    expect(read([generation({ usageDetails })]).usage).toEqual(CACHED);
  });

  it('does not take a model without a price or usage for a free one', () => {
    const trace = read([generation({ totalCost: 0, costDetails: {}, usage: { input: 0, output: 0, total: 0 } })]);
    expect([trace.cost_usd, trace.usage]).toEqual([undefined, undefined]);
  });

  it("reads the API's trace, with its own output and scores", () => {
    const scores = [
      { name: 'helpful', value: 0.8, dataType: 'NUMERIC' },
      { name: 'tone', value: 0, stringValue: 'warm', dataType: 'CATEGORICAL' },
      { name: 'step', value: 1, observationId: 'm' },
    ];
    const trace = read({ id: 't', output: 'Hello', scores, observations: [generation()] });
    expect([trace.output, trace.scores]).toEqual(['Hello', { helpful: 0.8 }]);
  });

  it('reads a page of observations in snake case', () => {
    const row = { id: 'm', trace_id: 't', type: 'GENERATION', start_time: '2026-01-01 00:00:00.000', output: '"Hi"' };
    const data = [{ ...row, provided_model_name: 'm', cost_details: { total: 0.5 } }];
    expect(read({ data, meta: {} })).toMatchObject({ output: 'Hi', model: 'm', cost_usd: 0.5 });
  });

  it.each([
    ["Anthropic's blocks", [{ type: 'tool_use', id: 'a', name: 'f', input: {} }]],
    ["OpenAI's items", [{ type: 'function_call', call_id: 'a', name: 'f', arguments: '{}' }]],
    ["ADK's response", { content: { role: 'model', parts: [{ function_call: { name: 'f' } }] } }],
    ["LangChain's message", { ...says(''), additional_kwargs: { tool_calls: [{ name: 'f', args: {} }] } }],
    ['a GenAI message', [{ role: 'assistant', parts: [{ type: 'tool_call', name: 'f', arguments: {} }] }]],
  ])('finds a call in %s', (_, output) => {
    expect(names(read([generation({ output })]))).toEqual(['f']);
  });

  it.each([null, [{ toolName: 'f' }]])('leaves the calls unknown when the output is %j', (output) => {
    expect(read([generation({ output })]).tool_calls).toBeUndefined();
  });

  it('tells a failed run from a recovered call', () => {
    const failed = (start) => observation('x', 'GENERATION', start, { level: 'ERROR', statusMessage: 'Overloaded' });
    expect(read([generation(), failed(5)]).error).toBe('Overloaded');
    expect(read([failed(-5), generation()])).toMatchObject({ model_errors: ['Overloaded'], turns: 1 });
    expect(read([generation({ endTime: null, output: null })]).error).toMatch(/had not ended/);
  });
});

it("reads any-agent's spans, whose ids are integers", () => {
  const one = (id, parent, operation, attributes) => ({
    name: operation,
    context: { span_id: id * 2 ** 60 },
    parent: { span_id: parent * 2 ** 60 },
    start_time: id,
    attributes: { 'gen_ai.operation.name': operation, ...attributes },
  });
  const trace = read({
    spans: [
      one(1, 9, 'call_llm', { 'gen_ai.output': '[{"tool.name": "ask", "tool.args": "{}"}]' }),
      one(2, 9, 'execute_tool', { 'gen_ai.tool.name': 'ask', 'gen_ai.tool.args': '{}', 'gen_ai.output': 'Four' }),
      one(3, 9, 'call_llm', { 'gen_ai.output': 'Hi' }),
      one(4, 2, 'call_llm', { 'gen_ai.output': "A sub-agent's" }),
    ],
  });
  expect(trace).toMatchObject({ output: 'Hi', tool_calls: [{ name: 'ask', arguments: {}, result: 'Four' }] });
});

describe('a trace that is cut short', () => {
  it.each(['pydantic-ai', 'bedrock', 'langfuse'])('is an error in %s', (format) => {
    expect(() => read(JSON.stringify(sampleOf(format), null, 2).slice(0, -20))).toThrow(/cut short/);
  });

  it.each(['adk', 'codex', 'gemini-cli'])('is an error in the lines or events of %s', (format) => {
    for (const write of [lines, sse]) expect(() => read(write(sampleOf(format)).slice(0, -9))).toThrow(/cut short/);
  });
});

describe('output that only resembles a format', () => {
  it.each([
    { type: 'error', message: 'No such order' },
    { type: 'result', status: 'success', timestamp: 'now', answer: 'Hi', stats: { input_tokens: 1 } },
    { type: 'init', session_id: 's', model: 'mine', timestamp: 'now' },
    { response: 'Hi', stats: { models: {}, tools: {} } },
    { items: [], finalResponse: 'Hi' },
    { items: [{ sku: 7 }], finalResponse: 'Hi', usage: 'Twice a day' },
    { kind: 'response', parts: [{ name: 'wheel' }] },
    { author: 'Ada', content: { parts: ['One'] }, actions: {} },
    { appName: 'shop', events: [{ author: 'Ada' }] },
    { message: 'Hi', stopReason: 'done' },
    { observations: [{ id: 'a', type: 'EVENT', startTime: '2026-01-01' }] },
    { batches: [{ id: 1, name: 'first', attributes: {} }] },
    { spans: [{ name: 'PERSON', span_id: 3, attributes: {} }] },
    jaeger([span('checkout', null, 0, { 'http.method': 'GET' })]),
  ])('stays the answer: %j', (value) => {
    expect(read(value)).toMatchObject({ output: JSON.stringify(value), format: 'text' });
  });

  it.each(['adk', 'codex', 'gemini-cli'])('stays the answer when it quotes lines of %s', (format) => {
    const answer = `It printed:\n~~~json\n${lines(sampleOf(format))}\n~~~\nThat is all.`;
    expect(read(answer)).toMatchObject({ output: answer, format: 'text' });
  });

  it.each([jaeger([chatSpan('m', null, 0)]), sampleOf('langfuse')])("stays in Goldgate's shape", (exported) => {
    const trace = read({ ...exported, output: 'Mine', tool_calls: [{ name: 'own' }] });
    expect(trace).toEqual({ output: 'Mine', tool_calls: [{ name: 'own' }], format: 'goldgate' });
  });

  it.each(['adk', 'bedrock', 'codex', 'gemini-cli'])('gives way to a trace that follows events of %s', (format) => {
    const own = { output: 'Mine', metadata: { usage: { inputTokens: 1 } } };
    expect(read(lines([...sampleOf(format), own]))).toEqual({ output: 'Mine', format: 'goldgate' });
  });
});
