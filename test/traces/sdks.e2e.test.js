import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { blocksIn } from '../docs/blocks.js';
import { project, ROOT } from '../support/project.js';
import { scriptedModel, USAGE } from './model-server.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
const PAGE = read('docs/sdks.md');
const textsIn = (markdown) => blocksIn(markdown).map(({ text }) => text);
const [PYTHON_AGENT, PYTHON_CONFIG, CONFIG, TOOL] = textsIn(PAGE);
const SNIPPETS = new Map(
  PAGE.split('\n### ')
    .slice(1)
    .map((section) => [section.split('\n')[0], textsIn(section)[0]]),
);

async function trialOf(agent, kase) {
  const app = project({
    'package.json': { type: 'module' },
    'weather.js': TOOL,
    'agent.js': agent,
    'goldgate.yml': { ...parse(CONFIG), cases: [{ id: 'weather', no_errors: true, ...kase }] },
  });
  symlinkSync(join(ROOT, 'node_modules'), app.path('node_modules'), 'junction');
  const result = await app.goldgate(['run', '--format', 'json'], { env: await scriptedModel() });
  expect(result.stdout, result.stderr).not.toBe('');
  return result.json().cases[0].trials[0];
}

const usageOf = (replies) => ({ input_tokens: replies * USAGE.input, output_tokens: replies * USAGE.output });
const callsOf = (trace) => trace.tool_calls.map((call) => [call.name, call.arguments.city]);

function expectOneLoop({ fault, trace }) {
  expect(fault).toBeUndefined();
  expect(callsOf(trace)).toEqual([['get_weather', 'Oslo']]);
  expect(JSON.stringify(trace.tool_calls[0].result)).toContain('Sunny in Oslo');
  expect(trace).toMatchObject({ output: 'Sunny in Oslo.', turns: 2, usage: usageOf(2), cost_source: 'priced' });
}

describe('the snippets of docs/sdks.md', () => {
  it('are all run, and none hides in a sentence or a table', () => {
    const run = [PYTHON_AGENT, PYTHON_CONFIG, CONFIG, TOOL, ...SNIPPETS.values()];
    expect(textsIn(PAGE)).toEqual(run);
    expect(PAGE.match(/```|~~~/g)).toHaveLength(2 * run.length);
    const spans = PAGE.replace(/^```.*?^```$/gms, '').match(/`[^`]+`/g);
    expect(spans.filter((span) => /[(|]|^`(?!goldgate )\S+ -/.test(span))).toEqual([]);
  });

  // Each start of a Python framework takes seconds, so the page shows an agent that another test already gates.
  it('Python: is the one that test/frameworks/quick-starts.e2e.test.js runs', () => {
    expect(PYTHON_AGENT).toBe(`# agent.py\n${read('test/frameworks/python/quick-starts/agents_sdk.py')}`);
    expect(parse(PYTHON_CONFIG)).toEqual({ agent: { python: 'agent:agent' } });
  });

  it.each([...SNIPPETS])('%s', async (_, agent) => {
    expectOneLoop(await trialOf(agent, { input: 'Weather in Oslo?' }));
  });
});

it.each(['openai-chat', 'openai-responses', 'gemini'])(
  'reads a loop on %s, returned as the page says',
  async (name) => {
    expectOneLoop(await trialOf(read(`test/traces/sdk-agents/${name}.js`), { input: 'Weather in Oslo?' }));
  },
);

describe('live objects from a module agent', () => {
  const generating = SNIPPETS.get('Vercel AI SDK');
  const streaming = generating.replaceAll('generateText', 'streamText');
  const withHistory = (agent) =>
    agent.replace('(input)', '(input, { history })').replace(
      'prompt: input',
      `messages: [...history.flatMap((turn) => [{ role: 'user', content: turn.input }, { role: 'assistant', content: turn.output }]),
        { role: 'user', content: input }]`,
    );

  it('reads a streamText result that the agent never consumed', async () => {
    expectOneLoop(await trialOf(streaming, { input: 'Weather in Oslo?' }));
  });

  it("gives a failed stream's own error", async () => {
    const { fault } = await trialOf(streaming, { input: 'Fail.' });
    expect(fault.message).toContain('Incorrect API key');
  });

  it('marks a tool that threw as a failed call', async () => {
    const agent = generating.replace('execute: getWeather', "execute: () => { throw new Error('No signal'); }");
    const { trace, checks } = await trialOf(agent, { input: 'Weather in Oslo?' });
    expect(trace.tool_calls).toMatchObject([{ name: 'get_weather', result: 'No signal', error: true }]);
    expect(checks).toMatchObject([{ criterion: 'no_errors', status: 'fail' }]);
  });

  it.each([
    ['generateText', withHistory(generating)],
    ['streamText', withHistory(streaming)],
    ['a LangGraph thread', SNIPPETS.get('LangGraph and LangChain')],
  ])('counts each of three turns once: %s', async (_, agent) => {
    const conversation = ['Weather in Oslo?', 'Weather in Oslo?', 'Thanks.'];
    const { fault, trace, turns } = await trialOf(agent, { conversation });
    const oslo = ['get_weather', 'Oslo'];
    expect(fault).toBeUndefined();
    expect(turns.map(callsOf)).toEqual([[oslo], [oslo], []]);
    expect(turns.map((turn) => turn.usage)).toEqual([usageOf(2), usageOf(2), usageOf(1)]);
    expect(trace).toMatchObject({ output: 'Goodbye.', turns: 5, usage: usageOf(5), stop_reason: 'end_turn' });
    expect(trace.tool_calls.map((call) => call.turn)).toEqual([1, 3]);
  });
});
