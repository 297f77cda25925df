import { symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { changesSince, filesThatCount } from '../../src/baseline/changes.ts';
import { closeBase, resolveBase } from '../../src/baseline/resolve.ts';
import { skipGate } from '../../src/gate/skip.ts';
import { resolveGate } from '../../src/model/gate.ts';
import { casesOfShards, mergeShards } from '../../src/results/shards.ts';
import { openSuite } from '../../src/suite/open.ts';
import { checkoutJob, serve } from '../baseline/remote.js';
import { cleanEnvironment, repository } from '../support/project.js';

const POSIX = process.platform !== 'win32';
const CONFIG = 'agent: { module: entry.mjs }\npaths: [prompts/**]\n';
const FILES = {
  'bot/goldgate.yml': CONFIG,
  'bot/entry.mjs': '',
  'bot/golden/cases.yml':
    '- { id: a, input: a, output_schema: answer.json, criteria: { own: { module: check.mjs } } }\n',
  'bot/golden/more.yml': '- { id: b, input: b, must_mention: [b] }\n',
  'bot/check.mjs': "import '../lib/limit.mjs';",
  'bot/answer.json': { $ref: '../lib/part.json' },
  'lib/limit.mjs': '',
  'lib/part.json': { type: 'object' },
  'prompts/system.md': 'Be kind.',
  'prompts/tools.md': 'Use them.',
  '.gitignore': '*.tmp',
};
const README = { 'README.md': 'Hello.' };

function contextOf({ dir }, notes = []) {
  const progress = { note: (line) => notes.push(line), warn: (line) => notes.push(line) };
  return { cwd: dir, environment: cleanEnvironment(), signal: new AbortController().signal, progress };
}
const suiteIn = (repo, config = 'bot') => openSuite({ config }, contextOf(repo));
const gitIn = ({ dir }) => ({ root: dir, environment: cleanEnvironment() });

/** The verdict of a gate that is skipped, or else the log's last line. */
async function decide(repo, target, { config, ...more } = {}) {
  const notes = [];
  const context = contextOf(repo, notes);
  const options = { base: target, overrides: {}, selection: {}, flags: [], ...more };
  const suite = await suiteIn(repo, config);
  const base = await resolveBase(suite, options, context);
  return (await skipGate(suite, base, options, context).finally(() => closeBase(base))) ?? notes.at(-1);
}

const MAIN = { kind: 'ref', ref: 'main' };
function branch(files = FILES) {
  const repo = repository(files);
  repo.git('checkout', '-q', '-b', 'change');
  return repo;
}

describe('a changed file', () => {
  const counted = (repo, suite, files) =>
    filesThatCount(
      gitIn(repo),
      suite,
      files.map((file) => ({ file, isSubmodule: false })),
    );

  it('counts when it is in paths, or always does', async () => {
    const repo = repository(FILES);
    const always = [
      ...['prompts/.new/日本語.md', 'bot/goldgate.yml', 'bot/goldgate.json', 'bot/entry.mjs', 'bot/golden/more.yml'],
      ...['bot/golden/accepted/why.yml', 'bot/golden/recordings/a/1.json', '.github/workflows/ci.yml', '.gitmodules'],
      ...['.github/actions/setup/run.sh', '.gitlab-ci.yml', 'package.json', 'web/pnpm-lock.yaml', 'uv.lock', 'go.sum'],
      ...['bot/pyproject.toml', 'requirements-dev.txt', 'requirements/base.txt', 'Cargo.toml', 'build.gradle.kts'],
    ];
    const others = ['README.md', 'bot/prompts/a.md', 'goldgate.yml', 'entry.mjs', 'golden/accepted/why.yml'];
    const near = ['.github/CODEOWNERS', 'docs/requirements.md', 'bot/golden/README.md', 'my-package.json'];
    expect(await counted(repo, await suiteIn(repo), [...always, ...others, ...near])).toEqual(always);
  });

  it('counts when a command names it, though it is gone', async () => {
    const repo = repository({ ...FILES, 'app/README.md': '' });
    const suite = await suiteIn(repo);
    const command = (line) => ({ agent: { kind: 'command', command: line } });
    const entries = [
      [command('node --env-file=vars.env "my agent.js" > out.log'), ['bot/vars.env', 'bot/my agent.js']],
      [command('cd ../app && python main.py .'), ['app/main.py']],
      [command('uv run python -m shop.agent'), ['bot/src/shop/agent.py']],
      [{ agent: { kind: 'http', start: 'uvicorn shop.api:app' } }, ['bot/shop/api.py']],
      [{ before_each: 'sh $GOLDGATE_ROOT/scripts/reset.sh' }, ['scripts/reset.sh']],
    ];
    const files = ['bot/out.log', 'main.py', 'app/README.md', ...entries.flatMap(([, named]) => named)];
    for (const [keys, named] of entries) expect(await counted(repo, { ...suite, ...keys }, files)).toEqual(named);
  });

  it.skipIf(!POSIX)('counts when a link in paths leads to it', async () => {
    const repo = repository({ ...FILES, 'shared/tone.md': '' });
    symlinkSync('../shared', repo.path('prompts/shared'));
    repo.commit();
    expect(await counted(repo, await suiteIn(repo), ['shared/tone.md', 'README.md'])).toEqual(['shared/tone.md']);
  });

  it.skipIf(!POSIX).each(['blob:none', 'tree:0'])('is found in a shallow clone with the filter %s', async (filter) => {
    const app = repository(FILES);
    const base = app.git('rev-parse', 'HEAD');
    app.commit({ 'prompts/system.md': null, 'döcs/system.md': FILES['prompts/system.md'] });
    app.commit(README);
    const fetch = `git fetch -q --depth=1 --filter=${filter} origin main; git sparse-checkout set bot`;
    const job = await checkoutJob(await serve({ app }), `${fetch}; git checkout -q --detach FETCH_HEAD`);
    const changes = await changesSince(job.repository, base, 'last commit');
    expect(changes.map(({ file }) => file)).toEqual(['README.md', 'döcs/system.md', 'prompts/system.md']);
  });
});

describe('a change', () => {
  it('that touches nothing is SHIP, and says why', async () => {
    const repo = branch();
    repo.commit(README);
    repo.write({ 'notes.txt': '', 'prompts/ignored.tmp': '' });
    expect(await decide(repo, MAIN)).toMatchObject({
      verdict: 'SHIP',
      headline: 'No case was run, since nothing that can affect the agent differs from main',
      skipped: { since: repo.git('rev-parse', 'main'), changed_files: 2 },
      notes: [{ message: '2 files changed outside paths: README.md, notes.txt.' }],
      agent_runs: 0,
    });
    await expect(decide(repo, MAIN, { selection: { ids: ['c'] } })).rejects.toThrow('"c"');
  });

  const SUITE = "differ from base's";
  it.each([
    ['an edit in paths', { 'prompts/system.md': 'Be rude.' }, 'prompts/system.md changed'],
    ['a move out of paths', { 'prompts/system.md': null, 'old.md': 'Be kind.' }, 'prompts/system.md changed'],
    ['an untracked file', { 'prompts/größe.md': '' }, 'prompts/größe.md changed'],
    ['narrower paths', { 'bot/goldgate.yml': CONFIG.replace('**', 'tools.md'), 'prompts/system.md': '' }, SUITE],
    ['another agent', { 'bot/goldgate.yml': CONFIG.replace('entry', 'check') }, 'bot/goldgate.yml changed'],
    ['a deleted case file', { 'bot/golden/more.yml': null }, SUITE],
    ['a file that a check imports', { 'lib/limit.mjs': 'export {};' }, SUITE],
    ['a file that a schema refers to', { 'lib/part.json': { type: 'string' } }, SUITE],
  ])('is run for %s', async (_, change, reason) => {
    const repo = branch();
    repo.write(change);
    expect(await decide(repo, MAIN)).toContain(reason);
  });

  it('is run when it moves the config, or a submodule', async () => {
    const repo = branch();
    repo.git('update-index', '--add', '--cacheinfo', `160000,${repo.git('rev-parse', 'HEAD')},vendor`);
    repo.git('commit', '-qm', 'Add a submodule');
    expect(await decide(repo, { kind: 'commit', commit: repo.git('rev-parse', 'main') })).toContain('vendor changed');
    repo.commit({ 'bot/goldgate.yml': null, 'bot/evals.yml': CONFIG });
    expect(await decide(repo, MAIN, { config: 'bot/evals.yml' })).toContain('bot/evals.yml changed');
  });

  it('is run when base cannot be fetched, or has no config', async () => {
    const repo = branch(README);
    repo.commit(FILES);
    expect(await decide(repo, MAIN)).toContain("base's config cannot be read");
    const lost = { kind: 'commit', commit: 'a'.repeat(40) };
    expect(await decide(repo, lost)).toContain("base's config cannot be read");
    const run = runOf(await suiteIn(repo), lost.commit);
    expect(await decide(repo, lost, { store: { restore: async () => run } })).toContain('git cannot tell');
  });

  it('with a baseline file is measured from what it is merged into, and that file counts', async () => {
    const repo = repository(FILES);
    const run = runOf(await suiteIn(repo), repo.git('rev-parse', 'HEAD'));
    const onto = { kind: 'commit', commit: repo.commit({ 'base.json': run, 'prompts/system.md': 'Be brief.' }) };
    const file = { kind: 'file', path: 'base.json' };
    repo.commit(README);
    expect((await decide(repo, { ...file, onto })).skipped).toEqual({ since: onto.commit, changed_files: 1 });
    expect(await decide(repo, file)).toContain('base is a run file');
    repo.commit({ 'base.json': { ...run, commit: onto.commit } });
    expect(await decide(repo, { ...file, onto })).toContain('base.json changed');
  });
});

function runOf({ name, file, digest, gate }, commit, trial = {}) {
  const checks = [{ criterion: 'must_mention', status: 'pass' }];
  const trace = { output: 'b', tool_calls: [] };
  return {
    ...{ format: 1, goldgate: '1.0.0', suite: name, config: file, suite_digest: digest, commit, gate, errors: [] },
    ...{ created_at: new Date().toISOString(), mode: 'live', agent: 'module', trials: 1 },
    summary: { cases: 1, cases_passed: 1, pass_rate: 1, cost_usd: null, pass_hat_k: [1], criteria: {} },
    cases: [{ id: 'b', passed: true, trials: [{ trial: 1, source: 'live', checks, trace, ...trial }] }],
  };
}

describe("a branch's baseline", () => {
  async function pushed() {
    const repo = repository(FILES);
    const suite = await suiteIn(repo);
    const made = repo.git('rev-parse', 'HEAD');
    const saved = [];
    const push = (newest) =>
      decide(repo, { kind: 'none' }, { store: { newest: async () => newest, save: async (run) => saved.push(run) } });
    return { repo, suite, made, run: runOf(suite, made), saved, push };
  }

  it('is carried forward with its commit and its age', async () => {
    const { repo, run, saved, push } = await pushed();
    const commits = [];
    for (const text of ['one', 'two']) {
      commits.push(repo.commit({ 'README.md': text }));
      expect((await push(saved.at(-1) ?? run)).skipped.since).toBe(run.commit);
    }
    expect(saved).toEqual(commits.map((carried_to) => ({ ...run, carried_to })));
  });

  it('is not carried past a change whose own job saved nothing', async () => {
    const { repo, run, push } = await pushed();
    repo.commit({ 'prompts/system.md': 'Be rude.' });
    repo.commit(README);
    expect(await push(run)).toContain('prompts/system.md changed');
  });

  it('is made again when it is missing, old, void in part, of other settings or of this very commit', async () => {
    const { repo, suite, made, run, saved, push } = await pushed();
    expect(await push(run)).toContain('run before');
    repo.commit(README);
    expect(await push(undefined)).toContain('no baseline');
    expect(await push({ ...run, created_at: '2020-01-01T00:00:00Z' })).toContain('baseline_max_age_days');
    expect(
      await push(runOf(suite, made, { checks: [{ criterion: 'must_mention', status: 'error', outage: '503' }] })),
    ).toContain('void');
    expect(await push({ ...run, trials: 3 })).toContain('settings differ');
    expect(await push({ ...run, suite_digest: 'other' })).toContain('settings differ');
    expect(await push({ ...run, commit: 'a'.repeat(40) })).toContain('git cannot tell');
    expect(saved).toEqual([]);
  });
});

it('a skipped shard is no result: only a gate takes it, and all shards must still be there', () => {
  const run = runOf({ name: 'bot', digest: 'same' }, 'a'.repeat(40));
  const shard = (index, more) => ({
    file: `${index}.json`,
    run: { ...run, shard: { index, count: 2, of: 2 }, ...more },
  });
  const shards = [shard(1), shard(2, { skipped: true, cases: [] })];
  expect(casesOfShards(shards, run)).toEqual(run.cases);
  expect(() => casesOfShards(shards.slice(1), run)).toThrow('Missing shard 1/2');
  expect(() => mergeShards(shards)).toThrow('was skipped');
});

it('shards are a new run once any of them has been run again', () => {
  const run = runOf({ name: 'bot', digest: 'same', gate: resolveGate({}) }, 'a'.repeat(40));
  const shard = (index, created_at) => ({
    file: `${index}.json`,
    run: { ...run, created_at, shard: { index, count: 2, of: 2 }, cases: [{ ...run.cases[0], id: `q${index}` }] },
  });
  const later = '2026-03-02T13:00:00.000Z';
  expect(mergeShards([shard(1, '2026-03-02T12:00:00.000Z'), shard(2, later)]).created_at).toBe(later);
});
