import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { enrichTrace } from '../../src/traces/enrich.js';
import { traceOfCalls } from '../../src/traces/from-traffic.js';
import { readTrace } from '../../src/traces/read.js';
import { DATA } from '../support/project.js';

const textOf = (path) => readFileSync(join(DATA, path), 'utf8');
const jsonOf = (path) => JSON.parse(textOf(path));
const linesOf = (path) =>
  textOf(path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const read = (value) => readTrace({ value }, { format: 'auto' });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const callsOf = (trace) => (trace.tool_calls ?? []).map((call) => [call.name, call.arguments]);
const tokens = (input_tokens, output_tokens) => ({ input_tokens, output_tokens });

function traceOf(path) {
  const trace = readTrace({ text: textOf(`traces/${path}`) }, { format: 'auto' });
  expect(readTrace({ text: JSON.stringify(trace) }, { format: 'auto' })).toStrictEqual(trace);
  return trace;
}

/** Where each API keeps things, by its reference. */
const APIS = {
  'chat-completions': {
    format: 'openai-chat',
    sent: (request) => request.messages,
    received: (response) => [response.choices[0].message],
    calls: (items) =>
      items
        .flatMap((item) => item.tool_calls ?? [])
        .map((call) => [call.function.name, JSON.parse(call.function.arguments)]),
    results: (items) => items.filter((item) => item.role === 'tool').map((item) => item.content),
    text: ([message]) => message.content ?? undefined,
    // One exchange is with Gemini's compatible API, which counts reasoning only in the total.
    usage: ({ usage }) => tokens(usage.prompt_tokens, usage.total_tokens - usage.prompt_tokens),
  },
  responses: {
    format: 'openai-responses',
    sent: (request) => request.input,
    received: (response) => response.output,
    calls: (items) =>
      items.filter((item) => item.type === 'function_call').map((item) => [item.name, JSON.parse(item.arguments)]),
    results: (items) => items.filter((item) => item.type === 'function_call_output').map((item) => item.output),
    text: (items) => items.find((item) => item.type === 'message')?.content[0].text,
    usage: ({ usage }) => tokens(usage.input_tokens, usage.output_tokens),
  },
  anthropic: {
    format: 'anthropic',
    sent: (request) => request.messages,
    received: (response) => [response],
    calls: (items) =>
      items
        .flatMap((item) => item.content)
        .filter((block) => block.type === 'tool_use')
        .map((block) => [block.name, block.input]),
    results: (items) =>
      items
        .flatMap((item) => item.content)
        .filter((block) => block.type === 'tool_result')
        .map((block) => block.content),
    text: ([message]) => message.content.find((block) => block.type === 'text')?.text,
    usage: ({ usage }) =>
      tokens(
        usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
        usage.output_tokens,
      ),
  },
  google: {
    format: 'gemini',
    sent: (request) => request.contents,
    received: (response) => [response.candidates[0].content],
    calls: (items) =>
      items.flatMap((item) => item.parts).flatMap(({ functionCall: call }) => (call ? [[call.name, call.args]] : [])),
    results: (items) => items.flatMap((item) => item.parts).flatMap((part) => part.functionResponse?.response ?? []),
    text: ([content]) => content.parts[0].text,
    usage: ({ usageMetadata: usage }) => tokens(usage.promptTokenCount, usage.totalTokenCount - usage.promptTokenCount),
  },
};

describe.skipIf(!DATA)('public traces', () => {
  describe.each(Object.entries(APIS))('lingua/%s', (folder, api) => {
    it.each(['toolCall.', 'toolCall.followup-', 'parallel.followup-'])('%s', (stem) => {
      const [asked, answered] = ['request', 'response'].map((side) => `lingua/${folder}/${stem}${side}.json`);
      const sent = api.sent(jsonOf(`traces/${asked}`));
      const body = jsonOf(`traces/${answered}`);
      const received = api.received(body);

      const request = traceOf(asked);
      expect(request.format).not.toBe('text');
      expect(callsOf(request)).toEqual(api.calls(sent));
      expect((request.tool_calls ?? []).map((call) => call.result)).toEqual(api.results(sent));

      const response = traceOf(answered);
      expect(response).toMatchObject({ format: api.format, usage: api.usage(body) });
      expect(response.output).toBe(api.text(received));
      expect(callsOf(response)).toEqual(api.calls(received));

      for (const last of [received, [body]]) {
        const whole = read({ messages: [...sent, ...last] });
        expect(callsOf(whole)).toEqual(api.calls([...sent, ...received]));
        expect(whole.tool_calls.length).toBeGreaterThan(0);
        expect(whole.output).toBe(api.text(received));
      }
    });
  });

  it.each([
    'ai-sdk-v7.result.json',
    'ai-sdk-v7.steps.json',
    'ai-sdk-v7.response-messages.json',
    'ai-sdk-v7.otlp.json',
    'langgraph-js.state.json',
    'langchain-js.stored-messages.json',
  ])('sdk-output/%s holds the same run as the others', (file) => {
    const { steps, totalUsage, _output } = jsonOf('traces/sdk-output/ai-sdk-v7.result.json');
    const results = steps[0].content.filter((part) => part.type === 'tool-result');
    const trace = traceOf(`sdk-output/${file}`);
    expect(results).toHaveLength(2);
    expect(trace.tool_calls).toEqual(
      results.map((part) => ({ name: part.toolName, arguments: part.input, result: part.output, turn: 1 })),
    );
    expect(trace).toMatchObject({ output: _output, turns: 2 });
    expect(trace.usage).toEqual(
      file.includes('response-messages') ? undefined : tokens(totalUsage.inputTokens, totalUsage.outputTokens),
    );
  });

  it('spans of Pydantic AI', () => {
    const path = 'spans/pydantic_ai_live_spans.json';
    const [first, tool, second, agent] = jsonOf(`traces/${path}`).map((span) => span.attributes);
    const trace = traceOf(path);
    expect(trace).toMatchObject({
      output: agent.final_result,
      usage: tokens(agent['gen_ai.aggregated_usage.input_tokens'], agent['gen_ai.aggregated_usage.output_tokens']),
      tool_calls: [
        {
          name: tool['gen_ai.tool.name'],
          arguments: JSON.parse(tool['gen_ai.tool.call.arguments']),
          result: tool['gen_ai.tool.call.result'],
        },
      ],
    });
    expect(trace.cost_usd).toBeCloseTo(first['operation.cost'] + second['operation.cost'], 10);
  });

  it('spans of the OpenAI Agents SDK, with a sub-agent', () => {
    const path = 'spans/openai_agents_openinference_live_spans.json';
    const spans = jsonOf(`traces/${path}`)
      .sort((a, b) => a.start_time - b.start_time)
      .map((span) => span.attributes);
    const [models, tools] = ['LLM', 'TOOL'].map((kind) =>
      spans.filter((span) => span['openinference.span.kind'] === kind),
    );
    const total = (key) => sum(models.map((span) => span[`llm.token_count.${key}`]));
    expect(traceOf(path)).toMatchObject({
      output: models.at(-1)['llm.output_messages.0.message.contents.0.message_content.text'],
      turns: models.length,
      usage: tokens(total('prompt'), total('completion')),
      tool_calls: tools.map((span) => ({
        name: span['tool.name'],
        arguments: JSON.parse(span['input.value']),
        result: span['output.value'],
      })),
    });
  });

  it('spans from two instrumentors, which each report every model call', () => {
    const trace = traceOf('agent-prism/quo_tav_agent.json');
    expect(trace).toMatchObject({
      output: expect.stringMatching(/^In 2024, several key trends/),
      turns: 3,
      tool_calls: [
        { name: 'tavily_search', arguments: { query: 'latest AI trends 2024' }, result: expect.any(String) },
        { name: 'tavily_extract', arguments: { urls: expect.any(Array) }, result: expect.any(String) },
      ],
    });
  });

  it('spans of smolagents, which answers through a tool', () => {
    const path = 'spans/smolagents_live_spans.json';
    const agent = jsonOf(`traces/${path}`).at(-1).attributes;
    const trace = traceOf(path);
    expect(trace.output).toBe(agent['output.value']);
    expect(trace.usage).toEqual(tokens(agent['llm.token_count.prompt'], agent['llm.token_count.completion']));
    expect(callsOf(trace)).toEqual([
      ['web_search', { query: 'population of Tokyo' }],
      ['final_answer', { answer: agent['output.value'] }],
    ]);
  });

  it("spans of the Claude Agent SDK, with cached tokens beside the prompt's", () => {
    const { usage, cost_usd, tool_calls } = traceOf('spans/claude_adot_spans.json');
    expect(usage.input_tokens + usage.output_tokens).toBe(33_079);
    expect(cost_usd).toBe(0.0712653);
    expect(tool_calls.map((call) => call.name)).toEqual(['Agent', 'Agent', 'Bash', 'Bash']);
  });

  it.each(['live_success', 'live_tool_roundtrip'])('claude-code/%s', (name) => {
    const path = `claude-code/${name}.ndjson`;
    const lines = linesOf(`traces/${path}`);
    const messages = lines.flatMap((line) => line.message ?? []);
    const end = lines.at(-1);
    const trace = traceOf(path);
    expect(trace).toMatchObject({
      output: end.result,
      cost_usd: end.total_cost_usd,
      turns: end.num_turns,
      usage: APIS.anthropic.usage(end),
    });
    expect(callsOf(trace)).toEqual(APIS.anthropic.calls(messages));
    expect(trace.tool_calls.map((call) => call.result)).toEqual(APIS.anthropic.results(messages));
  });

  it('every file is in a known format', () => {
    const files = readdirSync(join(DATA, 'traces'), { recursive: true }).filter((file) => /\.(nd)?jsonl?$/.test(file));
    expect(files.length).toBeGreaterThan(0);
    expect(files.filter((file) => traceOf(file).format === 'text')).toEqual([]);
  });

  it('lingua/bedrock', () => {
    const weather = ['get_weather', { location: 'San Francisco, CA' }];
    for (const stem of ['toolCall.', 'toolCall.followup-']) {
      const path = `lingua/bedrock/${stem}response.json`;
      const { usage } = jsonOf(`traces/${path}`);
      const trace = traceOf(path);
      expect(trace).toMatchObject({ format: 'bedrock', usage: tokens(usage.inputTokens, usage.outputTokens) });
      expect([trace.output, callsOf(trace)]).toEqual([undefined, [weather]]);
    }
    const [request, response] = ['request', 'response'].map((side) =>
      jsonOf(`traces/lingua/bedrock/toolCall.followup-${side}.json`),
    );
    const whole = read({ ...request, ...response });
    expect(callsOf(whole)).toEqual([weather, weather]);
    expect(whole.tool_calls.map((call) => call.result)).toEqual(['71 degrees', undefined]);
    expect(whole.model).toBe(request.modelId);
  });

  it.each([
    ['helm.json', tokens(3776, 130)],
    ['tempo_export_with_batches.json', tokens(4648, 129)],
  ])('jaeger-tempo/%s', (file, usage) => {
    expect(traceOf(`jaeger-tempo/${file}`)).toMatchObject({
      output: expect.stringMatching(/^There are two Helm releases/),
      tool_calls: [{ name: 'helm_list_releases', arguments: {}, result: { isError: false } }],
      turns: 2,
      usage,
    });
  });

  it('spans of any-agent, whose ids are integers', () => {
    const path = 'any-agent/OPENAI_trace.json';
    const { spans, final_output } = jsonOf(`traces/${path}`);
    const total = (key) => sum(spans.map(({ attributes }) => attributes[`gen_ai.usage.${key}`] ?? 0));
    const trace = traceOf(path);
    expect(callsOf(trace)).toEqual([
      ['get_current_time', { timezone: 'America/New_York' }],
      ['write_file', { text: '2025' }],
    ]);
    expect(JSON.parse(trace.output)).toEqual(final_output);
    expect(trace.usage).toEqual(tokens(total('input_tokens'), total('output_tokens')));
    expect(trace.cost_usd).toBeCloseTo(total('input_cost') + total('output_cost'), 10);
  });

  it.each([
    ['langgraph-python-2025-08-22', ['Web-Search'], { query: 'example' }, /^The search for "example"/],
    ['openai-agents-2025-09-30', ['get_weather'], { city: 'Tokyo' }, /^The weather in Tokyo is currently sunny/],
    [
      'pydantic-ai-tools-2025-12-04',
      ['get_pun_suggestion', 'get_dad_joke_suggestion', 'get_one_liner_suggestion'],
      { topic: 'programming' },
      /^Why do programmers hate nature/,
    ],
  ])('langfuse/%s', (name, tools, args, answer) => {
    const path = `langfuse/${name}.trace.json`;
    const exported = jsonOf(`traces/${path}`);
    const generations = exported.observations.filter(({ type }) => type === 'GENERATION');
    const total = (key) => sum(generations.map((generation) => generation[key]));
    const trace = traceOf(path);
    expect(trace).toMatchObject({
      output: expect.stringMatching(answer),
      tool_calls: tools.map((tool) => ({ name: tool, arguments: args, result: expect.any(String) })),
      turns: generations.length,
      usage: tokens(total('inputUsage'), total('outputUsage')),
      latency_ms: Math.round(exported.trace.latency * 1000),
    });
    expect(trace.cost_usd).toBeCloseTo(total('totalCost'), 10);
  });

  it('codex, with every kind of item and a last turn that fails', () => {
    const trace = traceOf('codex/codex_exec_json_all_formats.jsonl');
    expect(trace.tool_calls.map((call) => [call.name, call.error ?? false])).toEqual(
      ['command_execution', 'file_change', 'search_issues'].flatMap((name) => [
        [name, false],
        [name, true],
      ]),
    );
    expect(trace).toMatchObject({
      output: 'Updated src/compute_answer.py and tests pass.',
      provider_calls: [{ name: 'web_search', arguments: { query: 'codex exec --json schema' } }],
      usage: { ...tokens(1840, 732), cache_read_tokens: 256 },
      error: expect.stringMatching(/^Aborted: required dependency/),
    });
  });

  it('gemini-cli', () => {
    expect(traceOf('gemini-cli/gemini_stream_success.jsonl')).toMatchObject({
      output: 'The command output `hello`.',
      tool_calls: [
        { name: 'Bash', arguments: { command: 'echo hello' }, result: 'hello' },
        { name: 'write_file', result: 'wrote notes.md' },
      ],
      usage: tokens(100, 50),
    });
    expect(traceOf('gemini-cli/gemini_stream_error.jsonl').error).toBe('API key invalid or expired');
  });

  it('regista, whose cost the price table confirms', async () => {
    const path = 'regista/openai_add.jsonl';
    const event = (type) => linesOf(`traces/${path}`).find((line) => line.type === type);
    const end = event('session.end');
    const { cost_usd, ...trace } = traceOf(path);
    expect(cost_usd).toBe(end.cost_usd);
    expect(trace).toMatchObject({
      output: end.final_output,
      usage: tokens(end.usage.input_tokens, end.usage.output_tokens),
      tool_calls: [
        { name: event('tool.call').name, arguments: event('tool.call').input, result: event('tool.result').content },
      ],
    });
    expect((await enrichTrace(trace, {})).cost_usd).toBe(end.cost_usd);
  });
});

describe.skipIf(!DATA)('public runs', () => {
  it('tau-bench has 1,164 calls, of which 73 failed, each with its own result', async () => {
    const calls = [];
    for (const line of linesOf('tau-bench/traces.jsonl')) {
      const trace = await enrichTrace(read(line), { tool_error_pattern: '^Error' });
      expect(trace.tool_calls.map((call) => call.result)).toEqual(APIS['chat-completions'].results(line.messages));
      calls.push(...trace.tool_calls);
    }
    expect([calls.length, calls.filter((call) => call.error).length]).toEqual([1164, 73]);
  });

  it.each(['stock', 'fine-tuned'])('tau2-bench/%s', (name) => {
    for (const line of linesOf(`tau2-bench/${name}.jsonl`)) {
      expect(callsOf(read(line))).toEqual(APIS['chat-completions'].calls(line.messages));
      expect(read(line).scores).toEqual(line.scores);
    }
  });

  it.each([
    ['openai-chat.json.tool-loop', 'chat-completions'],
    ['openai-chat.json.tool-output', 'chat-completions'],
    ['openai-chat.json.empty-call-id', 'chat-completions'],
    ['openai-responses.json.tool-loop', 'responses'],
    ['anthropic.json.parallel-loop', 'anthropic'],
    ['anthropic.json.thinking-loop', 'anthropic'],
    ['gemini.json.tool-output', 'google'],
  ])('the traffic of %s', (name, key) => {
    const api = APIS[key];
    const exchanges = jsonOf(`exchanges/pydantic-ai/${name}.exchanges.json`).map(({ request, response }) => ({
      api: api.format,
      request: request.json,
      response: response.json,
    }));
    const trace = traceOfCalls(exchanges);
    const total = (count) => sum(exchanges.map(({ response }) => api.usage(response)[count]));
    expect(callsOf(trace)).toEqual(exchanges.flatMap(({ response }) => api.calls(api.received(response))));
    expect(trace.tool_calls.flatMap((call) => call.result ?? [])).toEqual(
      api.results(api.sent(exchanges.at(-1).request)),
    );
    expect(trace).toMatchObject({
      turns: exchanges.length,
      usage: tokens(total('input_tokens'), total('output_tokens')),
    });
  });
});
