import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it, vi } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.ts';
import { readPage } from '../docs/blocks.js';
import { shop, WRONG_REFUND } from '../gate/shop.js';
import { DIST, goldgate, project, start } from '../support/project.js';

const FORMATS = ['text', 'markdown', 'json', 'html', 'junit'];

it.each(FORMATS)('the exit code is the same with --format %s and --out', async (format) => {
  const repo = shop();
  const flags = (out) => ['--format', format, '--out', `../${out}.json`];
  expect((await repo.goldgate(['run', ...flags('base')])).code).toBe(0);
  repo.write(WRONG_REFUND);
  for (const args of [
    ['run', ...flags('head')],
    ['gate', '--base', 'main', ...flags('gated')],
    ['compare', '../base.json', '../head.json', ...flags('compared')],
  ]) {
    const { code, stdout } = await repo.goldgate(args);
    expect(code).toBe(1);
    expect(stdout).toContain('refund');
  }
});

it('writes documents that fit their published schemas, and report shows them again', async () => {
  const repo = shop();
  repo.write(WRONG_REFUND);
  const gated = await repo.goldgate([
    'gate',
    '--base',
    'main',
    '--format',
    'markdown',
    '--out',
    'verdict.json',
    '--run-out',
    'run.json',
  ]);
  for (const name of ['run', 'verdict']) {
    const validate = new Ajv({ strict: false }).compile(JSON.parse(readPage(`docs/schemas/${name}.json`)));
    expect(validate(JSON.parse(repo.read(`${name}.json`)))).toBe(true);
  }
  expect((await repo.goldgate(['report', 'verdict.json', '--format', 'markdown'])).stdout).toBe(gated.stdout);
  expect(await repo.goldgate(['report', 'run.json', 'run.json'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('must_mention'),
  });
});

it.each([
  [[]],
  [['rnu']],
  [['run', '--trails', '2']],
  [['run', '--format', 'yaml']],
  [['gate']],
  [['compare', 'one.json']],
  [['run']],
])('goldgate %j in an empty folder exits 2, and says why on stderr', async (args) => {
  const { code, stdout, stderr } = await project().goldgate(args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/\w/);
  expect(stderr).not.toMatch(/\n\s+at /);
});

it.each(COMMANDS.map(({ usage }) => usage.split(' ')[0]))('%s --help has examples', async (name) => {
  expect(await goldgate([name, '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Examples:\n  goldgate ${name}`),
  });
});

describe('merge', () => {
  async function sharded() {
    const repo = shop();
    repo.commit(WRONG_REFUND);
    for (const at of [1, 2, 3, 4]) await repo.goldgate(['run', '--shard', `${at}/4`, '--out', `../shard-${at}.json`]);
    return repo;
  }

  it('gives what one run gives, and so does gate --results', async () => {
    const repo = await sharded();
    const whole = (await repo.goldgate(['run', '--format', 'json'])).json();
    expect((await repo.goldgate(['merge', '../shard-*.json', '--out', '../merged.json'])).code).toBe(0);
    const merged = JSON.parse(repo.read('../merged.json'));
    expect(merged.summary.criteria).toEqual(whole.summary.criteria);
    expect(merged.cases.map(({ id }) => id)).toEqual(['refund', 'shipping', 'hours']);
    expect(await repo.gate(['--results', '../shard-*.json'])).toMatchObject({
      verdict: 'BLOCK',
      cases: { regressed: ['refund'] },
    });
  });

  it('refuses a missing, a repeated and a foreign shard, and one shard as a run', async () => {
    const repo = await sharded();
    repo.commit({ 'notes.txt': 'later' });
    await repo.goldgate(['run', '--shard', '4/4', '--out', '../later.json']);
    const refusals = [
      [['merge', '../shard-[123].json'], /Missing shard 4\/4/],
      [['merge', '../shard-*.json', '../shard-2.json'], /repeats shard 2\/4/],
      [['merge', '../shard-[123].json', '../later.json'], /later\.json: belongs to another run/],
      [['compare', '../shard-1.json', '../shard-1.json'], /one shard/],
    ];
    for (const [args, message] of refusals)
      expect(await repo.goldgate(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });
});

describe('nothing is lost', () => {
  const SLOW = {
    'goldgate.yml': { agent: { module: './agent.mjs' }, concurrency: 1, defaults: { must_mention: ['done'] } },
    'golden/cases.json': ['a', 'b', 'hangs'].map((id) => ({ id, input: id })),
    'agent.mjs': `import { writeFileSync } from 'node:fs';
      export default async (input) => {
        if (input !== 'hangs') return 'done';
        writeFileSync('reached', '');
        await new Promise((resolve) => setTimeout(resolve, 600_000));
      };`,
  };

  async function interrupted(repo, args) {
    const { child, done } = start(process.execPath, [join(DIST, 'cli.js'), ...args], {
      cwd: repo.dir,
      env: { TMPDIR: repo.path('..') },
    });
    await vi.waitUntil(() => existsSync(repo.path('reached')), { timeout: 120_000 });
    child.kill('SIGINT');
    const result = await done;
    rmSync(repo.path('reached'));
    return result;
  }

  // Windows has no way to send a process an interrupt.
  it.skipIf(process.platform === 'win32')(
    'an interrupted run keeps its finished trials, and is no baseline',
    async () => {
      const repo = project(SLOW);
      expect((await interrupted(repo, ['run', '--out', 'part.json'])).code).toBe(2);
      expect(JSON.parse(repo.read('part.json'))).toMatchObject({ incomplete: true, cases: [{ id: 'a' }, { id: 'b' }] });

      const { stderr } = await interrupted(repo, ['run']);
      expect(JSON.parse(readFileSync(/Kept 2 finished trials in (.*)/.exec(stderr)[1], 'utf8')).incomplete).toBe(true);

      repo.write({ 'agent.mjs': "export default () => 'wrong';" });
      expect((await repo.goldgate(['gate', '--base', 'part.json', '--format', 'json'])).json()).toMatchObject({
        verdict: 'ERROR',
        base: null,
      });
    },
  );

  it('a run whose file can no longer be written goes to a spare one', async () => {
    const agent = "import fs from 'node:fs'; export default () => { fs.writeFileSync('out', ''); return 'done'; };";
    const repo = project({ ...SLOW, 'agent.mjs': agent });
    const temp = repo.path('..');
    const { code, stderr } = await repo.goldgate(['run', '--out', 'out/run.json'], {
      env: { TMPDIR: temp, TEMP: temp },
    });
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('cannot be written') });
    expect(readdirSync(temp).filter((name) => name.startsWith('goldgate-run-'))).toHaveLength(1);
  });
});
