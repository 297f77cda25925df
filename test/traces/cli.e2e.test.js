import { expect, it } from 'vitest';
import { project } from '../support/project.js';
import { asks, chatCall, chatSpan, completion, SAMPLES, says, span, tool, user } from './samples.js';

/** Runs one case on a command that prints this text. */
async function run(printed, checks, settings) {
  const app = project({
    'printed.txt': typeof printed === 'string' ? printed : JSON.stringify(printed),
    'agent.cjs': "process.stdout.write(require('node:fs').readFileSync('printed.txt'));",
    'goldgate.yml': {
      agent: { command: 'node agent.cjs' },
      cases: [{ id: 'one', input: 'Go', ...checks }],
      ...settings,
    },
  });
  const result = await app.goldgate(['run', '--format', 'json']);
  const [trial] = result.json().cases[0].trials;
  return { code: result.code, ...trial, statuses: trial.checks.map((check) => check.status) };
}

it.each([
  ['plain text', 'Hello'],
  ['JSON in no known shape', { answer: 'Hello' }],
  ['a last response', completion(says('Hello'), { usage: null })],
])('gives errors, not a cost of zero or "no calls", for %s', async (_, printed) => {
  const { code, statuses } = await run(printed, { max_cost_usd: 1, expected_tools: [], forbidden_tools: ['rm'] });
  expect(statuses).toEqual(['error', 'error', 'error']);
  expect(code).toBe(2);
});

it.each([
  ['nothing', ''],
  ["a provider's error", { error: { message: 'Incorrect API key', type: 'invalid_request_error' } }],
  ['half a trace', '{"output": "Hel'],
])('does not pass must_not_mention when the agent prints %s', async (_, printed) => {
  expect(await run(printed, { must_not_mention: ['refund'] })).toMatchObject({ code: 2, statuses: ['error'] });
});

it('reads a trace after log lines', async () => {
  const printed = 'Loading refund rules\n{"level":"info","msg":"ready"}\n{"output":"Hi","tool_calls":[{"name":"f"}]}\n';
  expect((await run(printed, { expected_tools: ['f'], must_not_mention: ['refund'] })).code).toBe(0);
});

it('counts neither tools that spans only define, nor usage that a parent repeats', async () => {
  const defined = { 'gen_ai.tool.definitions': '[{"type":"function","name":"rm"}]' };
  const spans = [
    chatSpan('chat', 'agent', 1, [{ type: 'text', content: 'Hi' }], defined),
    span('define', 'agent', 0, { 'gen_ai.tool.name': 'rm', 'gen_ai.tool.description': 'Removes' }),
    span('agent', null, 0, {
      'gen_ai.operation.name': 'invoke_agent',
      'gen_ai.usage.input_tokens': 10,
      'gen_ai.usage.output_tokens': 2,
    }),
  ];
  const { code, trace } = await run(spans, { expected_tools: [], max_tokens: 12 });
  expect(trace).toMatchObject({ tool_calls: [], usage: { input_tokens: 10, output_tokens: 2 } });
  expect(code).toBe(0);
});

it.each(['', 'twice'])('pairs each result with its own call when the id is "%s"', async (id) => {
  const messages = [
    user('Go'),
    asks(chatCall(id, 'f')),
    tool(id, 'Error'),
    asks(chatCall(id, 'g')),
    tool(id, 'fine'),
    says('Done'),
  ];
  const checks = { expected_tools: ['g'], tool_match: 'exact', count_failed_calls: false };
  expect((await run(messages, checks, { tool_error_pattern: '^Error' })).code).toBe(0);
});

// Claude Haiku 4.5: $1 in, $0.10 from the cache and $5 out per million tokens.
it('bills cached input once, at the cached price, and passes at the limit', async () => {
  const usage = { input_tokens: 1000, cache_read_input_tokens: 10_000, output_tokens: 200 };
  const reply = { ...says([{ type: 'text', text: 'Hi' }]), model: 'claude-haiku-4-5', stop_reason: 'end_turn', usage };
  expect(await run([user('Go'), reply], { max_cost_usd: 0.003 })).toMatchObject({
    code: 0,
    trace: { cost_usd: 0.003 },
  });
});

it('prints a trace that reads back the same', async () => {
  const app = project({ 'sdk.json': SAMPLES.find(([, format]) => format === 'anthropic')[2] });
  const first = await app.goldgate(['trace', 'sdk.json', '--format', 'json']);
  app.write({ 'printed.json': first.stdout });
  expect(first.json().tool_calls).toHaveLength(2);
  expect((await app.goldgate(['trace', 'printed.json', '--format', 'json'])).json()).toEqual(first.json());
});

it("reads each framework's trace from a file of traces, and says how to name the case of a stream", async () => {
  const formats = ['bedrock', 'pydantic-ai', 'adk', 'codex', 'gemini-cli', 'langfuse'];
  const sampleOf = (format) => SAMPLES.find((sample) => sample[1] === format)[2];
  const lines = (values) => values.map((value) => JSON.stringify(value)).join('\n');
  const records = formats.map((id) => ({ id, ...(id === 'langfuse' ? sampleOf(id) : { messages: sampleOf(id) }) }));
  const goldgate = (traces) =>
    project({
      'runs.jsonl': lines(traces),
      'goldgate.yml': {
        agent: { traces: 'runs.jsonl' },
        cases: formats.map((id) => ({
          id,
          input: 'Go',
          expected_tools: ['price', 'stock'],
          must_mention: ['costs 4'],
        })),
      },
    }).goldgate(['run', '--format', 'json']);

  const named = await goldgate(records);
  expect(named.code).toBe(0);
  expect(named.json().cases.map(({ trials }) => trials[0].trace.format)).toEqual(formats);

  const { code, stderr } = await goldgate(sampleOf('codex'));
  expect(code).toBe(2);
  expect(stderr.match(/runs\.jsonl:.*/g)).toEqual([expect.stringMatching(/:1: .*under "messages"/)]);
});
