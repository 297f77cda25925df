import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { isOnPath } from '../support/github/programs.js';
import { PYTHON, project, repository, start } from '../support/project.js';

const WORKFLOW = '.github/workflows/goldgate.yml';
const AGENT = { 'agent.mjs': "export default () => 'Hello';" };

const PROJECTS = [
  [{ 'agent.py': '', 'requirements.txt': '' }, { command: `${PYTHON} agent.py` }, 'pip install -r requirements.txt'],
  [
    { 'agent.py': '', 'uv.lock': '', 'pyproject.toml': '', 'package.json': {} },
    { command: 'uv run agent.py' },
    'uv sync',
  ],
  [{ 'agent.py': '', 'Pipfile.lock': '' }, { command: 'pipenv run python agent.py' }, 'pipenv sync'],
  [
    { 'src/agent.ts': '', 'bun.lock': '', 'package.json': {} },
    { module: './src/agent.ts' },
    'bun install --frozen-lockfile',
  ],
  [{ 'src/agent.js': '', 'package-lock.json': {} }, { module: './src/agent.js' }, 'npm ci'],
  [
    { ...AGENT, 'pnpm-lock.yaml': '', 'requirements.txt': '' },
    { module: './agent.mjs' },
    'pnpm install --frozen-lockfile',
  ],
];

it.each(PROJECTS)('sets up %j', async (files, agent, install) => {
  const repo = repository(files);
  expect((await repo.goldgate(['init'])).code).toBe(0);
  const gate = { max_regressions: 0, drift_threshold: '10%' };
  expect(parse(repo.read('goldgate.yml'))).toMatchObject({ agent, mode: 'incremental', setup: install, gate });
  expect(parse(repo.read(WORKFLOW)).jobs.goldgate.steps.slice(-3)).toEqual([
    { run: install },
    { id: 'goldgate', uses: 'OWNER/goldgate@v1', with: { 'link-report': true } },
    expect.objectContaining({ uses: 'actions/upload-artifact@v7', 'continue-on-error': true }),
  ]);
  expect((await repo.goldgate(['validate'])).code).toBe(0);
  if (isOnPath('actionlint'))
    expect(await start('actionlint', [], { cwd: repo.dir }).done).toMatchObject({ code: 0, stdout: '' });
});

it('writes a suite that passes as it stands, on the default branch, with its schemas linked', async () => {
  const repo = repository(AGENT);
  repo.git('branch', '-m', 'trunk');
  expect((await repo.goldgate(['init'])).stdout).toContain('goldgate run');
  expect((await repo.goldgate(['run'])).code).toBe(0);
  expect(parse(repo.read(WORKFLOW)).on.push.branches).toEqual(['trunk']);
  const uncommented = repo.read(WORKFLOW).replace(/# (?=schedule:| {2}- cron)/g, '');
  expect(parse(uncommented).on.schedule).toEqual([{ cron: expect.any(String) }]);
  expect(repo.read('goldgate.yml')).toMatch(/\$schema=.*docs\/schemas\/config\.json/);
  expect(repo.read('golden/cases.yml')).toMatch(/\$schema=.*docs\/schemas\/cases\.json/);
});

it('leaves the mode live for a server that it does not start', async () => {
  const repo = project();
  await repo.goldgate(['init', '--agent', 'http://127.0.0.1:8000/chat']);
  expect(parse(repo.read('goldgate.yml'))).not.toHaveProperty('mode');
});

it('overwrites nothing', async () => {
  const files = { 'goldgate.yaml': 'mine', 'golden/cases.yml': 'mine', [WORKFLOW]: 'mine' };
  const repo = repository(files);
  expect((await repo.goldgate(['init'])).code).toBe(0);
  expect(repo.git('status', '--porcelain')).toBe('');
});

it.each([
  ['golden/recordings', {}, []],
  ['my evals [1]/golden/recordings', {}, ['-c', 'my evals [1]']],
  [
    'tapes',
    {
      'goldgate.yml': { agent: { command: 'a' }, recordings: 'tapes', cases: [{ id: 'a', input: 'Hi', max_turns: 1 }] },
    },
    [],
  ],
])('marks the recordings in %s as generated, once, and not their prompts or tools', async (folder, files, flags) => {
  const mine = '*.png binary\r\n*.txt text';
  const repo = repository({ ...files, '.gitattributes': mine });
  expect((await repo.goldgate(['init', ...flags])).stdout).toContain('Wrote .gitattributes');
  const written = repo.read('.gitattributes');
  expect(written.startsWith(`${mine}\r\n`)).toBe(true);
  const isMarked = (file) => repo.git('check-attr', 'linguist-generated', `${folder}/${file}`).endsWith(': set');
  const names = ['a/1.json', 'a/12.json', '_shared/data-1.json', '_shared/prompt-1.json', '_shared/tools-1.json'];
  expect(names.filter(isMarked)).toEqual(names.slice(0, 3));
  await repo.goldgate(['init', ...flags]);
  expect(repo.read('.gitattributes')).toBe(written);
});

it('gives a suite in a subfolder a workflow of its own', async () => {
  const repo = repository({ 'evals/agent.mjs': AGENT['agent.mjs'], 'package-lock.json': {} });
  await repo.goldgate(['init'], { cwd: repo.path('evals') });
  const { jobs } = parse(repo.read('.github/workflows/goldgate-evals.yml'));
  expect(jobs['goldgate-evals'].steps.at(-2).with).toEqual({ config: 'evals/goldgate.yml', 'link-report': true });
  expect(parse(repo.read('evals/goldgate.yml')).setup).toBe('cd .. && npm ci');
});

it.each([
  ['the same suite', '{ uses: acme/goldgate@v1 }', ['ci.yaml'], '"evals"'],
  ['the same suite by name', '{ uses: acme/goldgate@v1, with: { config: ./goldgate.yml } }', ['ci.yaml'], '"evals"'],
  ['another suite', '{ uses: acme/goldgate@v1, with: { config: other } }', ['ci.yaml', 'goldgate.yml'], '"goldgate"'],
])('beside a workflow that gates %s, leaves one gate for this one', async (_, step, workflows, check) => {
  const repo = repository({ '.github/workflows/ci.yaml': `jobs: { evals: { steps: [${step}] } }` });
  expect((await repo.goldgate(['init'])).stdout).toContain(`the ${check} check`);
  expect(readdirSync(repo.path('.github/workflows'))).toEqual(workflows);
});

it('names the workflows of folders with no Latin letters apart, and quotes the next command', async () => {
  const repo = repository({});
  await repo.goldgate(['init', '-c', '評価']);
  expect((await repo.goldgate(['init', '-c', '品質 検査'])).stdout).toMatch(/goldgate run -c '品質 検査.goldgate.yml'/);
  expect(readdirSync(repo.path('.github/workflows'))).toHaveLength(2);
});

it('says that --agent changes no config that is there', async () => {
  const repo = project({ 'goldgate.yml': 'mine' });
  expect((await repo.goldgate(['init', '--agent', 'bot.py'])).stdout).toContain('--agent only applies to a new config');
});

it.each([
  [{ golden: 'a file' }, [], /^golden: is a file/],
  [{}, ['-c', 'goldgate.json'], /writes YAML/],
  [{ 'stock.json': { rooms: 3 } }, ['--from-traces', 'stock.json'], /^stock.json: holds no trace/],
  [{}, ['--from-traces', 'absent.jsonl'], /^absent.jsonl: no such file/],
])('writes nothing in %j with %j', async (files, flags, message) => {
  const repo = project(files);
  expect(await repo.goldgate(['init', ...flags])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(repo.dir)).toEqual(Object.keys(files));
});

describe('drafts', () => {
  const call = (id) => ({ id, type: 'function', function: { name: 'lookup', arguments: '{"order":"007"}' } });
  const TRACE = {
    cost_usd: 0.02,
    latency_ms: 1500,
    messages: [
      { role: 'user', content: 'Where is order 007?' },
      { role: 'assistant', tool_calls: [call('a')] },
      { role: 'tool', tool_call_id: 'a', content: 'shipped' },
      { role: 'assistant', content: 'no' },
    ],
  };

  it('hold the input, the calls and limits with headroom, and pass on the trace that they came from', async () => {
    const repo = project({ 'agent.mjs': `export default () => (${JSON.stringify(TRACE)});`, 'seen.json': TRACE });
    await repo.goldgate(['init', '--from-traces', 'seen.json']);
    expect(parse(repo.read('golden/seen.yml'))).toEqual([
      {
        id: 'where-is-order-007',
        input: 'Where is order 007?',
        expected_output: 'no',
        tool_match: 'unordered',
        expected_tools: [{ name: 'lookup', arguments: { order: '007' } }],
        max_cost_usd: 0.03,
        max_latency_ms: 3000,
        max_turns: 4,
      },
    ]);
    expect((await repo.goldgate(['run'])).code).toBe(0);
  });

  it('join an existing suite without repeating a file or an id', async () => {
    const lines = [1, 1, 2].map((id) => JSON.stringify({ id: `t${id}`, input: 'Hi', output: 'Hello' })).join('\n');
    const repo = project({ ...AGENT, 'seen.jsonl': lines });
    for (const _ of [1, 2]) await repo.goldgate(['init', '--from-traces', 'seen.jsonl']);
    expect(readdirSync(repo.path('golden'))).toEqual(['seen-2.yml', 'seen.yml']);
    expect((await repo.goldgate(['validate', '--format', 'json'])).json().cases).toBe(4);
  });

  it('are all that is added to a suite that is there, and say when its config leaves them out', async () => {
    const repo = project({
      ...AGENT,
      'goldgate.yml': { agent: { module: './agent.mjs' }, cases: [{ id: 'a', input: 'Hi', must_mention: ['Hello'] }] },
      'seen.json': TRACE,
    });
    expect((await repo.goldgate(['init', '--from-traces', 'seen.json'])).stdout).toContain('Add that file to "cases"');
    expect(readdirSync(repo.dir)).toEqual(['agent.mjs', 'golden', 'goldgate.yml', 'seen.json']);
  });

  it('come from every line, be it a list of messages or a failure', async () => {
    const lines = [TRACE.messages, { id: 'down', input: 'Cancel it', error: 'timeout' }, { ...TRACE, id: 'ok' }];
    const repo = project({ 'seen.jsonl': lines.map((line) => JSON.stringify(line)).join('\n') });
    await repo.goldgate(['init', '--from-traces', 'seen.jsonl']);
    expect(
      parse(repo.read('golden/seen.yml')).map(({ id, input, expected_output }) => [id, input, expected_output]),
    ).toEqual([
      ['where-is-order-007', 'Where is order 007?', 'no'],
      ['down', 'Cancel it', undefined],
      ['ok', 'Where is order 007?', 'no'],
    ]);
  });
});
