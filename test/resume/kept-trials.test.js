import { appendFileSync, readdirSync, readFileSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { SILENT } from '../../src/model/context.ts';
import { BaseTraffic } from '../../src/replay/incremental/base-traffic.ts';
import { CannotGoOn } from '../../src/replay/incremental/obstacles.ts';
import { TrialKeeper } from '../../src/resume/kept-trials.ts';
import { IncrementalRun } from '../../src/runner/incremental.ts';
import { openSuite } from '../../src/suite/open.ts';
import { cleanEnvironment, project, repository } from '../support/project.js';

const HOUR_MS = 3_600_000;
const CONFIG = 'agent:\n  command: agent\n';
const FILES = {
  'goldgate.yml': CONFIG,
  'golden/cases.json': ['a', 'b', 'c', 'd'].map((id) => ({ id, input: id, must_mention: ['yes'] })),
  'prompt.txt': 'Be brief.',
  '.gitignore': '.env\ndist/\nout/\n*.db\nnode_modules/\n',
};

afterEach(() => vi.useRealTimers());

function later(ms) {
  const now = Date.now() + ms;
  vi.useFakeTimers({ toFake: ['Date'], now });
}

/** One command. `keep` finishes a trial of a case with this answer, and `take` gives the answer of a kept one. */
async function command({ dir }, { env, purpose, ...options } = {}) {
  const said = { notes: [], warnings: [] };
  const progress = { ...SILENT, note: (text) => said.notes.push(text), warn: (text) => said.warnings.push(text) };
  const context = { cwd: dir, environment: cleanEnvironment(env), progress, signal: new AbortController().signal };
  const head = await openSuite({}, context);
  const suites = { head, base: { ...head, folders: { ...head.folders, root: '/checkout-of-base' } } };
  const keeper = new TrialKeeper({ overrides: {}, selection: {}, ...options }, context);
  await keeper.begin(head, purpose);
  const requestOf = (id, more) => ({ case: head.cases.find((kase) => kase.id === id), trial: 1, ...more });
  return {
    ...said,
    keeper,
    context: { ...context, suite: head, note() {} },
    keep(id, output = id, { side = 'head', checks = [], ...more } = {}) {
      const trial = { trial: more.trial ?? 1, source: 'live', extra: more.extra, checks, trace: { output } };
      keeper.keep(suites[side], requestOf(id, more), trial);
    },
    take: (id, { side = 'head', ...more } = {}) => keeper.take(suites[side], requestOf(id, more))?.trial.trace.output,
  };
}

/** A file's times come from a coarse clock, so what follows the command waits for that to tick. */
async function stopped(repo, work = ({ keep }) => keep('a'), options = {}) {
  const first = await command(repo, options);
  await work(first);
  await first.keeper.end(false);
  await sleep(25);
}

const resumed = (repo, options) => command(repo, { resume: true, ...options });
const keptFiles = (repo) => readdirSync(repo.path('.git')).filter((name) => name.startsWith('goldgate-trials'));

describe('a kept trial', () => {
  test('is given once, and only for the request that it was', async () => {
    const repo = repository(FILES);
    const retry = { trial: 2, live: true, extra: { stage: 'retry', round: 1 } };
    await stopped(repo, ({ keep }) => {
      keep('a', 'planned');
      keep('a', 'retried', retry);
      keep('b', 'of base', { side: 'base' });
      keep('b', 'of base again', { side: 'base' });
      keep('c', 'replayed', { base: { packed: 'traffic' } });
    });
    const { take, notes } = await resumed(repo);
    expect(notes).toEqual(['Resuming with 5 kept trials.']);
    const others = [
      take('a', { side: 'base' }),
      take('a', { trial: 2 }),
      take('a', { live: true }),
      take('a', { ...retry, extra: { stage: 'round', round: 1 } }),
      take('a', { ...retry, extra: { stage: 'retry', round: 2 } }),
      take('b'),
      take('c'),
      take('c', { base: { packed: 'newer traffic' } }),
    ];
    expect(others.filter(Boolean)).toEqual([]);
    expect([take('a'), take('a'), take('a', retry)]).toEqual(['planned', undefined, 'retried']);
    expect([1, 2, 3].map(() => take('b', { side: 'base' }))).toEqual(['of base', 'of base again', undefined]);
    expect(take('c', { base: { packed: 'traffic' } })).toBe('replayed');
  });

  test('of base is not compared with a run of base that was stored since', async () => {
    const repo = repository(FILES);
    await stopped(repo, ({ keep }) => {
      keep('a', 'of head');
      keep('a', 'of base', { side: 'base' });
    });
    const { take } = await resumed(repo, { purpose: { baseline: '2026-01-01T00:00:00Z' } });
    expect([take('a'), take('a', { side: 'base' })]).toEqual(['of head', undefined]);
  });

  test('is not one that was void', async () => {
    const repo = repository(FILES);
    await stopped(repo, ({ keep, keeper }) => {
      keep('a');
      keep('b', 'sorry', { checks: [{ criterion: 'judge', status: 'error', outage: 'the judge returned 503' }] });
      expect(keeper.hasVoid).toBe(true);
    });
    const { take } = await resumed(repo);
    expect([take('a'), take('b')]).toEqual(['a', undefined]);
  });

  test('outlasts a second stop, and so does the time of the run, but not a day', async () => {
    const repo = repository(FILES);
    await stopped(repo, ({ keep, keeper }) => {
      keep('a');
      keeper.keepFacts({ created_at: 'first' });
    });
    later(20 * HOUR_MS);
    await stopped(
      repo,
      ({ keep, keeper }) => {
        keep('b');
        expect(keeper.facts).toEqual({ created_at: 'first' });
      },
      { resume: true },
    );
    later(5 * HOUR_MS);
    await stopped(repo, ({ take }) => expect([take('a'), take('b')]).toEqual([undefined, 'b']), { resume: true });
    later(25 * HOUR_MS);
    expect((await resumed(repo)).notes).toEqual(['Running all trials, since the kept ones are more than a day old.']);
  });

  test.each([
    ['a short break', HOUR_MS / 2, 'b'],
    ['a long break', 2 * HOUR_MS, undefined],
  ])('that is half of a pair, after %s', async (_, pause, half) => {
    const repo = repository(FILES);
    const extra = { stage: 'round', round: 1 };
    const [onBase, onHead] = ['base', 'head'].map((side) => ({ side, extra, trial: 2, live: true }));
    await stopped(repo, ({ keep }) => {
      keep('b');
      for (const id of ['a', 'b']) keep(id, id, onBase);
      for (const id of ['a', 'c']) keep(id, id, onHead);
    });
    later(pause);
    const { keeper, take } = await resumed(repo);
    const once = (ids) => new Map(ids.map((id) => [id, 1]));
    keeper.beginPairs({ extra, base: once(['a', 'b']), head: once(['a', 'b', 'c']) });
    expect(take('b', onBase)).toBe(half);
    expect([take('a', onBase), take('a', onHead), take('c', onHead), take('b')]).toEqual(['a', 'a', 'c', 'b']);
  });
});

test('a suite that had to go live is not replayed again', async () => {
  const repo = repository(FILES);
  const traffic = new BaseTraffic({ cases: [{ id: 'a', trials: [{ trial: 1, traffic: { packed: 'calls' } }] }] });
  const requests = [{ case: { id: 'a' }, trial: 1 }];
  await stopped(repo, ({ keeper, context, keep }) =>
    new IncrementalRun(traffic, context, keeper).run(requests, async ([{ base }]) => {
      keep('a', base ? 'replayed' : 'live', { base });
      if (base) throw new CannotGoOn('it uses a thread');
    }),
  );
  const { keeper, context, take } = await resumed(repo);
  const again = new IncrementalRun(traffic, context, keeper);
  expect(await again.run(requests, async ([{ base }]) => take('a', { base }))).toBe('live');
  expect(again.outcome()).toEqual({ why_live: 'it uses a thread' });
});

describe('all is run again after', () => {
  const PRESENT = { '.env': 'MODEL=small\nAPI_KEY=first-key-123\n', 'dist/agent.js': 'one', 'draft.py': 'one' };

  test.each([
    ['an edit', (repo) => repo.write({ 'prompt.txt': 'Be kind.' }), 'prompt.txt'],
    ['a deletion', (repo) => repo.write({ 'prompt.txt': null }), 'prompt.txt'],
    ['a staged file', (repo) => [repo.write({ 'new tool.py': '' }), repo.git('add', 'new tool.py')], 'new tool.py'],
    ['a new untracked file', (repo) => repo.write({ 'cache/new.py': '' }), 'cache/new.py'],
    ['an edit of an untracked file', (repo) => repo.write({ 'draft.py': 'two' }), 'draft.py'],
    ['another build', (repo) => repo.write({ 'dist/agent.js': 'two' }), 'dist/agent.js'],
    ['a setting in .env', (repo) => repo.write({ '.env': 'MODEL=large\nAPI_KEY=first-key-123\n' }), '.env'],
    ['a setting in the config', (repo) => repo.write({ 'goldgate.yml': `${CONFIG}timeout_ms: 5\n` }), 'goldgate.yml'],
    ['a commit', (repo) => repo.commit(), 'the commit'],
    ['another base', () => ({ purpose: { base: 'newer' } }), 'base has'],
    ['another flag', () => ({ overrides: { trials: 2 } }), 'options'],
    ['another model', () => ({ env: { AGENT_MODEL: 'large' } }), 'AGENT_MODEL'],
  ])('%s', async (_, change, named) => {
    const repo = repository(FILES);
    repo.write(PRESENT);
    await stopped(repo);
    const { take, notes } = await resumed(repo, { ...change(repo) });
    expect(take('a')).toBeUndefined();
    expect(notes).toEqual([expect.stringMatching(`^Running all trials, since .*${named}`)]);
  });

  test.each(['prompt.txt', 'draft.py', '.env'])('an edit of %s while trials ran', async (name) => {
    const repo = repository(FILES);
    repo.write(PRESENT);
    await stopped(repo, ({ keep }) => {
      repo.write({ [name]: 'MODEL=edited' });
      for (const id of 'abcd') keep(id);
    });
    expect((await resumed(repo)).notes).toEqual([`Running all trials, since these files have changed: ${name}.`]);
  });

  test('a second edit inside a submodule', async () => {
    const [repo, inner] = [repository(FILES), repository({ 'tool.py': 'one' })];
    repo.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', inner.dir, 'tools');
    repo.commit();
    repo.write({ 'tools/tool.py': 'two' });
    await stopped(repo);
    repo.write({ 'tools/tool.py': 'six' });
    expect((await resumed(repo)).notes[0]).toContain('tools/tool.py');
  });

  test('an edit outside git, until it is undone', async () => {
    const folder = project(FILES);
    await stopped(folder);
    folder.write({ 'prompt.txt': 'Be kind.' });
    expect((await resumed(folder)).take('a')).toBeUndefined();
    folder.write(FILES);
    const { take, keeper } = await resumed(folder);
    expect(take('a')).toBe('a');
    await keeper.end(true);
  });

  test('a command that finished', async () => {
    const repo = repository(FILES);
    await stopped(repo);
    await stopped(repo, undefined, { selection: { ids: ['a'] } });
    const { keep, keeper } = await command(repo);
    keep('a');
    await keeper.end(true);
    expect((await resumed(repo)).take('a')).toBeUndefined();
    expect((await resumed(repo, { selection: { ids: ['a'] } })).take('a')).toBe('a');
  });

  test('none of these', async () => {
    const repo = repository(FILES);
    repo.write({ ...PRESENT, 'prompt.txt': 'Be kind.' });
    await stopped(repo, undefined, { outputs: ['run.json'], env: { OPENAI_API_KEY: 'first-key-123' } });
    repo.git('add', 'prompt.txt', 'draft.py');
    repo.write({
      'goldgate.yml': `concurrency: 1\n${CONFIG}outage_wait_ms: 900000\n`,
      '.env': 'MODEL=small\nAPI_KEY=second-key-456\n',
      'dist/agent.js': 'one',
      'node_modules/.cache/a': '',
      'gate.log': '',
      'run.json': '{}',
    });
    const { notes } = await resumed(repo, { env: { OPENAI_API_KEY: 'second-key-456', TERM_SESSION_ID: '2' } });
    expect(notes).toEqual(['Resuming with 1 kept trial.']);
  });
});

test("the agent's own files are named, and may change until it is killed", async () => {
  const repo = repository(FILES);
  repo.write({ 'shop.db': '', 'calls.txt': '' });
  const work = (id) => {
    for (const name of ['shop.db', 'calls.txt', 'new.txt']) appendFileSync(repo.path(name), id);
    repo.write({ [`out/${id}.json`]: id });
  };
  await stopped(repo, ({ keep }) => {
    for (const id of 'ab') {
      work(id);
      keep(id);
    }
  });
  work('c');
  const { notes } = await resumed(repo);
  expect(notes[0]).toMatch(
    /^Resuming with 2 .*: calls.txt, new.txt, out\/a.json, out\/b.json, out\/c.json and 1 more.$/,
  );
});

describe('the file', () => {
  test('loses only a line that was cut, also when more are added', async () => {
    const repo = repository(FILES);
    await stopped(repo, ({ keep }) => [keep('a'), keep('b', 'cut here')]);
    const path = repo.path(`.git/${keptFiles(repo)}`);
    truncateSync(path, readFileSync(path).indexOf('cut here'));
    await stopped(repo, ({ keep }) => keep('c'), { resume: true });
    const { take } = await resumed(repo);
    expect([take('a'), take('b'), take('c')]).toEqual(['a', undefined, 'c']);
  });

  test('of a running command is left alone, and only one of two takes over a stopped one', async () => {
    const repo = repository(FILES);
    const running = await command(repo);
    running.keep('a');
    const other = await resumed(repo);
    expect(other.take('a')).toBeUndefined();
    other.keep('a', 'of the other');
    await other.keeper.end(true);
    await running.keeper.end(false);
    const both = await Promise.all([resumed(repo), resumed(repo)]);
    expect(both.flatMap(({ take }) => take('a') ?? [])).toEqual(['a']);
  });

  test('with the most trials is taken, so forgetting --resume loses nothing', async () => {
    const repo = repository(FILES);
    await stopped(repo, ({ keep }) => [keep('a'), keep('b')]);
    await stopped(repo);
    expect((await resumed(repo)).notes).toEqual(['Resuming with 2 kept trials.']);
  });

  test('is private, and is deleted by any command once it is a day old', async () => {
    const repo = repository(FILES);
    await stopped(repo, undefined, { overrides: { trials: 2 } });
    const path = repo.path(`.git/${keptFiles(repo)}`);
    if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
    const old = new Date(Date.now() - 25 * HOUR_MS);
    utimesSync(path, old, old);
    await (await command(repo)).keeper.end(true);
    expect(keptFiles(repo)).toEqual([]);
  });

  test('that cannot be written is one warning', async () => {
    const repo = repository(FILES);
    const { keep, keeper, warnings, notes } = await command(repo);
    repo.write({ '.git': null });
    keep('a');
    keep('b');
    await keeper.end(false);
    expect({ warnings, notes }).toEqual({ warnings: [expect.stringContaining('could not be kept')], notes: [] });
  });
});
