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
  expect(parse(repo.read('goldgate.yml'))).toMatchObject({ agent, setup: install });
  expect(parse(repo.read(WORKFLOW)).jobs.goldgate.steps.slice(-2)).toEqual([
    { run: install },
    { uses: 'OWNER/goldgate@v1' },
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
  expect(repo.read('goldgate.yml')).toMatch(/\$schema=.*docs\/schemas\/config\.json/);
  expect(repo.read('golden/cases.yml')).toMatch(/\$schema=.*docs\/schemas\/cases\.json/);
});

it('overwrites nothing', async () => {
  const files = { 'goldgate.yaml': 'mine', 'golden/cases.yml': 'mine', [WORKFLOW]: 'mine' };
  const repo = repository(files);
  expect((await repo.goldgate(['init'])).code).toBe(0);
  expect(repo.git('status', '--porcelain')).toBe('');
});

it('gives a suite in a subfolder a workflow of its own', async () => {
  const repo = repository({ 'evals/agent.mjs': AGENT['agent.mjs'], 'package-lock.json': {} });
  await repo.goldgate(['init'], { cwd: repo.path('evals') });
  const { jobs } = parse(repo.read('.github/workflows/goldgate-evals.yml'));
  expect(jobs['goldgate-evals'].steps.at(-1).with).toEqual({ config: 'evals/goldgate.yml' });
  expect(parse(repo.read('evals/goldgate.yml')).setup).toBe('cd .. && npm ci');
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

  it('write nothing when the file cannot be read', async () => {
    const repo = project();
    expect((await repo.goldgate(['init', '--from-traces', 'absent.jsonl'])).code).toBe(2);
    expect(readdirSync(repo.dir)).toEqual([]);
  });
});
