import { describe, expect, it } from 'vitest';
import { enrichTrace } from '../../src/traces/enrich.js';
import { readTrace } from '../../src/traces/read.js';
import { chatCompletionsApi } from '../../src/traces/streams/openai.js';
import { chatSpan, completion, says, span } from './samples.js';

const read = (value) => readTrace({ value }, { format: 'auto' });
const chat = (usage) => read(completion(says('Hi'), { usage }));
const claude = (usage) =>
  read({
    type: 'message',
    role: 'assistant',
    model: 'small',
    content: [{ type: 'text', text: 'Hi' }],
    stop_reason: 'end_turn',
    usage,
  });
const tokens = (input_tokens, output_tokens, more) => ({ input_tokens, output_tokens, ...more });
const COUNTS = { prompt_tokens: 100, completion_tokens: 20 };

describe('tokens', () => {
  const reasoning = (reasoning_tokens) => ({ completion_tokens_details: { reasoning_tokens } });
  const cached = (cached_tokens) => ({ prompt_tokens_details: { cached_tokens } });

  it.each([
    ['reasoning that is only in the total', { ...COUNTS, total_tokens: 4120, ...reasoning(4000) }, tokens(100, 4020)],
    ['the same, unnamed', { ...COUNTS, total_tokens: 4120 }, tokens(100, 4020)],
    ['the same, from the AI SDK', { inputTokens: 100, outputTokens: 20, totalTokens: 4120 }, tokens(100, 4020)],
    ['the same, from Gemini', { promptTokenCount: 9, candidatesTokenCount: 2, totalTokenCount: 51 }, tokens(9, 42)],
    ['reasoning within the output', { ...COUNTS, total_tokens: 120, ...reasoning(15) }, tokens(100, 20)],
    ['a total that is too low', { ...COUNTS, total_tokens: 0 }, tokens(100, 20)],
    [
      'a cache within the input',
      { ...COUNTS, total_tokens: 120, ...cached(64) },
      tokens(100, 20, { cache_read_tokens: 64 }),
    ],
    [
      'a cache that is only in the total',
      { ...COUNTS, total_tokens: 184, ...cached(64) },
      tokens(164, 20, { cache_read_tokens: 64 }),
    ],
    [
      'as much reasoning as cache',
      { ...COUNTS, total_tokens: 184, ...cached(64), ...reasoning(64) },
      tokens(100, 84, { cache_read_tokens: 64 }),
    ],
    [
      "a gateway's cache that exceeds the input",
      { ...COUNTS, cache_read_input_tokens: 900 },
      tokens(1000, 20, { cache_read_tokens: 900 }),
    ],
    [
      "Bedrock's cache",
      { inputTokens: 5, outputTokens: 2, totalTokens: 77, cacheReadInputTokens: 30, cacheWriteInputTokens: 40 },
      tokens(75, 2, { cache_read_tokens: 30, cache_write_tokens: 40 }),
    ],
    ["Moonshot's cache", { ...COUNTS, cached_tokens: 64 }, tokens(100, 20, { cache_read_tokens: 64 })],
    ["Cohere's counts", { billed_units: tokens(5, 2), tokens: tokens(70, 4) }, tokens(70, 4)],
  ])('counts %s', (_, usage, expected) => {
    const trace = chat(usage);
    expect(trace.usage).toEqual(expected);
    expect(read(trace).usage).toEqual(expected);
  });

  it.each([
    [5, 20_005],
    [20_005, 20_005],
  ])("counts a span's 20,000 cached tokens once when its prompt has %i", (prompt, input) => {
    const genai = chatSpan('m', null, 1, null, {
      'gen_ai.usage.input_tokens': prompt,
      'gen_ai.usage.cache_read.input_tokens': 20_000,
      'gen_ai.usage.output_tokens': 45,
    });
    const inference = span('m', null, 1, {
      'openinference.span.kind': 'LLM',
      'llm.token_count.prompt': prompt,
      'llm.token_count.prompt_details.cache_read': 20_000,
      'llm.token_count.completion': 45,
      'llm.token_count.total': prompt + 45,
    });
    for (const one of [genai, inference]) {
      expect(read([one]).usage).toEqual(tokens(input, 45, { cache_read_tokens: 20_000 }));
    }
  });

  it("counts reasoning that is only in a span's total", () => {
    expect(read([chatSpan('m', null, 1, null, { 'gen_ai.usage.total_tokens': 512 })]).usage).toEqual(tokens(10, 502));
  });

  it.each([
    ["Groq's", { x_groq: { usage: COUNTS } }, {}],
    ["Moonshot's", {}, { usage: COUNTS }],
    ['a twice given', { usage: COUNTS, x_groq: { usage: COUNTS } }, {}],
  ])('finds %s usage in a stream', (_, inEvent, inChoice) => {
    const events = [
      { choices: [{ delta: { content: 'Hi' } }], x_groq: { id: 'req' } },
      { choices: [{ delta: {}, finish_reason: 'stop', ...inChoice }], ...inEvent },
    ];
    expect(read(chatCompletionsApi.assemble(events, {}, { done: true })).usage).toEqual(tokens(100, 20));
  });
});

describe("Anthropic's iterations", () => {
  const message = { type: 'message', ...tokens(200, 10) };
  const compaction = { type: 'compaction', ...tokens(9000, 300), cache_read_input_tokens: 1000 };

  it('adds a compaction, and not the messages that the counts already hold', () => {
    const { usage } = claude({ ...tokens(400, 20), iterations: [message, compaction, message] });
    expect(usage).toEqual(tokens(10_400, 320, { cache_read_tokens: 1000 }));
  });

  it("prices an advisor's tokens at its own model's rate", async () => {
    const advisor = { type: 'advisor_message', model: 'large', ...tokens(1000, 100) };
    const trace = claude({ ...tokens(200, 10), iterations: [message, advisor] });
    expect(trace).toMatchObject({ model: 'small', usage: tokens(1200, 110) });
    const prices = { small: { input: 1, output: 5 }, large: { input: 10, output: 50 } };
    expect((await enrichTrace(trace, { prices }, '')).cost_usd).toBeCloseTo((250 + 15_000) / 1e6, 10);
  });

  it('adds nothing to counts that a gateway has summed', () => {
    expect(chat({ ...COUNTS, iterations: [compaction] }).usage).toEqual(tokens(100, 20));
  });
});

describe('a reported cost', () => {
  const upstream = { cost_details: { upstream_inference_cost: 0.42 } };

  it.each([
    ["the user's own key", { cost: 0, is_byok: true, ...upstream }, 0.42],
    ['the same, with a fee', { cost: 0.021, is_byok: true, ...upstream }, 0.441],
    ["the same, without the upstream's cost", { cost: 0, is_byok: true }, undefined],
    ["OpenRouter's key", { cost: 0.42, is_byok: false, ...upstream }, 0.42],
    ['a free model', { cost: 0, is_byok: false }, 0],
    ['Perplexity', { cost: { request_cost: 0.005, total_cost: 0.0051 } }, 0.0051],
    ['xAI', { cost_in_usd_ticks: 25_000_000 }, 0.0025],
  ])('is read with %s', (_, usage, usd) => {
    expect(chat({ ...COUNTS, ...usage }).cost_usd).toBe(usd);
    expect(read({ object: 'response', output: [], usage: { ...tokens(1, 1), ...usage } }).cost_usd).toBe(usd);
  });
});
