import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { init } from '../../src/commands/init.js';
import { SILENT } from '../../src/model/context.js';
import { loadSuite } from '../../src/suite/load.js';
import { cleanEnvironment, PYTHON, project } from '../support/project.js';

/** Runs init, and makes sure that what it wrote loads. */
async function setUp(files, agent) {
  const app = project(files);
  const context = { cwd: app.dir, environment: cleanEnvironment(), progress: SILENT };
  const { next } = await init({ agent }, context);
  expect((await loadSuite({ path: app.path('goldgate.yml'), root: app.dir })).warnings).toEqual([]);
  const steps = parse(app.read('.github/workflows/goldgate.yml')).jobs.goldgate.steps;
  const commands = steps.flatMap(({ run }) => run ?? []);
  return { app, next: next.join('\n'), commands, steps, config: parse(app.read('goldgate.yml')) };
}

const SCRIPT = 'import json, sys\n\nprint(json.load(sys.stdin)["input"])\n';
const ADK = 'from google.adk.agents import Agent\n\nroot_agent = Agent(name="a")\nhelper = Agent(name="b")\n';
const SDK = 'from agents import Agent\n\nbilling = Agent(name="a")\ntriage: Agent[Ctx] = Agent[Ctx](name="b")\n';
const GRAPH =
  'import re\nfrom langgraph.graph import StateGraph\n\nb = StateGraph(S)\ngraph = b.compile()\nID = re.compile("a")\n';
const FUNCTION = '@app.post("/")\ndef answer(request): ...\n\nasync def reply(question): ...\n';
const UI_ROUTE = `import { convertToModelMessages, streamText } from 'ai';
export async function POST(request) { const { messages } = await request.json(); }`;
const EXPRESS = `import OpenAI from 'openai';
app.post('/login', login);
app.post('/v1/chat', (request) => { const { message } = request.body; });
app.listen(process.env.PORT ?? 3000);`;
const INSPECT = 'from inspect_ai import Task, task\n\n@task\ndef refunds(): ...\n';
const PROMPTFOO = 'providers: [echo]\n';
const TEST = 'def test_it(): ...\n';
const NEXT = {
  url: 'http://127.0.0.1:${PORT}/api/chat',
  start: 'next dev --hostname 127.0.0.1 --port ${PORT}',
  body: { id: '{{trial_id}}', messages: '{{ui_messages}}' },
};

describe('an agent', () => {
  it.each([
    ['agent.py', { 'agent.py': SCRIPT + FUNCTION, 'evals/test_a.py': TEST }, { command: `${PYTHON} agent.py` }],
    ['agent.js', { 'agent.js': 'process.stdin.pipe(process.stdout);' }, { command: 'node agent.js' }],
    ['agent.py', { 'agent.py': FUNCTION }, { python: 'agent:reply' }],
    [
      'shop/agent.py',
      { 'shop/__init__.py': '', 'shop/agent.py': ADK, 'main.py': '' },
      { python: 'shop.agent:root_agent' },
    ],
    ['src/shop/desk.py', { 'src/shop/__init__.py': '', 'src/shop/desk.py': SDK }, { python: 'shop.desk:triage' }],
    ['my-app/graph.py', { 'my-app/graph.py': GRAPH, 'tests/test_a.py': ADK }, { python: 'my-app/graph.py:graph' }],
    ['lib/agent/index.ts', { 'lib/agent/index.ts': 'export default () => 1;' }, { module: './lib/agent/index.ts' }],
    [
      'app/(chat)/api/chat/route.ts',
      {
        'app/(chat)/api/chat/route.ts': UI_ROUTE,
        'app/api/title/route.ts': UI_ROUTE,
        'src/agent.ts': 'export const a = 1;',
      },
      { http: NEXT },
    ],
    [
      'server.js',
      { 'server.js': EXPRESS, 'package.json': { scripts: { start: 'node server.js' } } },
      { http: { url: 'http://127.0.0.1:${PORT}/v1/chat', start: 'npm run start', body: { message: '{{input}}' } } },
    ],
  ])('in %s is found, and can be named', async (path, files, agent) => {
    const found = await setUp(files);
    expect(found.config).toMatchObject({ mode: 'incremental' });
    expect(found.config.agent).toEqual(agent);
    expect(found.next.replaceAll('\\', '/')).toContain(`Check that ${path} is your agent`);
    expect((await setUp(files, path)).config).toEqual(found.config);
  });

  it.each([
    ['shop.agent:root_agent', { python: 'shop.agent:root_agent' }],
    ['python3 -m shop.bot', { command: 'python3 -m shop.bot' }],
    ['./pytest-bot --fast', { command: './pytest-bot --fast' }],
  ])('is named as %s', async (named, agent) => {
    expect((await setUp({}, named)).config.agent).toEqual(agent);
  });

  it('on Next.js runs one trial at a time, on Node', async () => {
    const { config, commands } = await setUp({
      'app/api/chat/route.ts': UI_ROUTE,
      'package-lock.json': {},
      'requirements.txt': '',
    });
    expect(config).toMatchObject({ concurrency: 1, setup: 'npm ci' });
    expect(commands).toEqual(['npm ci']);
  });

  it("in Python gets Poetry's environment into the checkout, where Goldgate looks", async () => {
    const { commands, next } = await setUp({ 'agent.py': ADK, 'poetry.lock': '' });
    expect(commands.slice(-2)).toEqual(['poetry config virtualenvs.in-project true', 'poetry install']);
    expect(next).toContain('poetry run goldgate run');
  });

  it('is pointed to when it has packages of its own, and installed code is passed over', async () => {
    const files = { 'api/pyproject.toml': '', 'api/agent.py': ADK, 'env/lib/site-packages/x/agent.py': ADK };
    const { config, next } = await setUp(files);
    expect(config.agent).toEqual({ command: `${PYTHON} agent.py` });
    expect(next).toContain('init -c: api.');
  });
});

describe('an eval suite', () => {
  const pytest = (start) => ({
    command: `${start} --junitxml=eval-results/pytest.xml`,
    results: 'eval-results/pytest.xml',
  });
  const promptfoo = {
    command: 'promptfoo eval --config promptfooconfig.yaml --output eval-results/promptfoo.json',
    results: 'eval-results/promptfoo.json',
  };
  const inspect = (start) => ({
    command: `${start} --log-dir eval-results --log-format json`,
    results: 'eval-results',
  });

  it.each([
    [{ 'promptfooconfig.yaml': PROMPTFOO }, promptfoo, ['npm install --global promptfoo']],
    [
      { 'promptfooconfig.yaml': PROMPTFOO, 'package-lock.json': { packages: { 'node_modules/promptfoo': {} } } },
      promptfoo,
      ['npm ci'],
    ],
    [
      { 'tasks/refunds.py': INSPECT, 'uv.lock': 'name = "inspect-ai"' },
      inspect('uv run inspect eval tasks/refunds.py'),
      ['uv sync'],
    ],
    [
      { 'evals/test_a.py': TEST, 'uv.lock': 'name = "pytest-cov"' },
      pytest('uv run --with pytest pytest evals'),
      ['uv sync'],
    ],
    [
      { 'tests/evals/a_test.py': TEST, 'pyproject.toml': 'pytest' },
      pytest('pytest tests/evals'),
      ['pip install pytest', 'pip install -e .'],
    ],
    [
      { 'tests/test_a.py': TEST, 'tests/test_b.py': 'import deepeval' },
      pytest('pytest tests/test_b.py'),
      ['pip install pytest'],
    ],
  ])('in %j is a harness, with its tool installed', async (files, harness, installs) => {
    const { app, config, commands } = await setUp(files);
    expect(config.agent).toEqual({ harness });
    expect(config).not.toHaveProperty('mode');
    expect(commands).toEqual(installs);
    expect(existsSync(app.path('golden'))).toBe(false);
    expect(app.read('eval-results/.gitignore')).toContain('*');
  });

  it.each([
    ['tests', pytest('pytest tests')],
    ['promptfooconfig.yaml', promptfoo],
    ['python -m pytest -m llm', pytest('python -m pytest -m llm')],
    ['pytest --junitxml=out.xml', { command: 'pytest --junitxml=out.xml', results: 'out.xml' }],
    [
      'npx promptfoo@latest eval -o out.json',
      { command: 'npx promptfoo@latest eval -o out.json', results: 'out.json' },
    ],
    ['inspect eval a.py --model mockllm/model', inspect('inspect eval a.py --model mockllm/model')],
  ])('is named as %s', async (named, harness) => {
    const { config } = await setUp({ 'tests/test_a.py': TEST, 'promptfooconfig.yaml': PROMPTFOO }, named);
    expect(config.agent).toEqual({ harness });
  });

  it('is not a folder of unit tests', async () => {
    const { config } = await setUp({
      'tests/test_eval.py': TEST,
      'tests/eval/test_a.py': TEST,
      'retrievals/test_a.py': TEST,
    });
    expect(config.agent).toEqual({ command: `${PYTHON} agent.py` });
  });

  it('comes before an agent, unless there are cases already', async () => {
    const files = { 'agent.py': ADK, 'evals/test_a.py': TEST };
    const { config, next } = await setUp(files);
    expect(config.agent).toHaveProperty('harness');
    expect(next).toContain('init --agent: agent.py.');
    const cases = { 'golden/a.json': [{ id: 'a', input: 'Hi', must_mention: ['Hello'] }] };
    expect((await setUp({ ...files, ...cases })).config.agent).toEqual({ python: 'agent:root_agent' });
  });
});
