import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { suiteFiles } from '../support/github/suite.js';
import { repository } from '../support/project.js';

const HISTORY = ['--history', 'history.json'];
const wrong = (...ids) => ({ 'answers.json': Object.fromEntries(ids.map((id) => [id, 'wrong'])) });
const withGate = (gate) => repository(suiteFiles({ cases: 20, config: { agent: { module: './agent.mjs' }, gate } }));
const runsIn = (repo) => JSON.parse(repo.read('history.json')).runs;

test('run adds to the file and fails on drift alone, gate reads it, and report shows it', async () => {
  const repo = withGate({ drift_threshold: '10%', overall_threshold: '50%', criterion_threshold: '50%' });
  const first = await repo.goldgate(['run', ...HISTORY, '--format', 'json']);
  expect(first.json()).toMatchObject({ summary: { cases_passed: 20 } });
  const fell = repo.commit(wrong('q1'));
  expect(await repo.goldgate(['run', ...HISTORY])).toMatchObject({ code: 0, stderr: expect.stringContaining('WARN') });

  repo.write(wrong('q1', 'q2'));
  const before = repo.read('history.json');
  expect((await repo.goldgate(['gate', '--base', 'main'])).code).toBe(0);
  const gated = await repo.goldgate(['gate', '--base', 'main', ...HISTORY, '--format', 'json']);
  expect(gated.json()).toMatchObject({ verdict: 'BLOCK', causes: [{ rule: 'drift' }] });
  expect(repo.read('history.json')).toBe(before);

  repo.git('commit', '-qam', 'Worse');
  expect(await repo.goldgate(['run', ...HISTORY])).toMatchObject({ code: 1, stderr: expect.stringContaining('BLOCK') });
  expect(runsIn(repo).map(({ pass_rate }) => pass_rate)).toEqual([1, 0.95, 0.9]);
  expect((await repo.goldgate(['report', 'history.json'])).stdout).toContain(fell.slice(0, 7));
});

describe('an accept file for drift', () => {
  const LOOSE = { drift_threshold: '10%', overall_threshold: '50%', criterion_threshold: '50%' };
  async function afterAccepting() {
    const repo = withGate(LOOSE);
    repo.commit({ '.gitignore': 'history.json' });
    await repo.goldgate(['run', ...HISTORY]);
    await repo.goldgate(['accept', '--rule', 'drift', '--reason', 'Cheaper']);
    repo.commit(wrong('q1', 'q2', 'q3'));
    return repo;
  }

  test("counts for a pull request before main's own job has seen it", async () => {
    const repo = await afterAccepting();
    repo.write(wrong('q1', 'q2', 'q3', 'q4'));
    // Base fails cases and lacks the git-ignored history, which no agent reads and so is no cause for a warning.
    const gated = await repo.goldgate(['gate', '--base', 'main', ...HISTORY, '--format', 'json']);
    expect(gated.json().verdict).toBe('SHIP');
  });

  test('does not count again after a run of an older commit, or hide that the history was lost', async () => {
    const repo = await afterAccepting();
    expect((await repo.goldgate(['run', ...HISTORY])).code).toBe(0);
    repo.git('checkout', '-q', 'HEAD~');
    await repo.goldgate(['run', ...HISTORY]);
    repo.git('checkout', '-q', 'main');
    repo.commit(wrong('q1', 'q2', 'q3', 'q4', 'q5', 'q6'));
    expect((await repo.goldgate(['run', ...HISTORY])).code).toBe(1);
    expect((await repo.goldgate(['run', '--history', 'new.json'])).stderr).toContain('There is no history');
  });
});

test('the commands that a drift too large to name prints reproduce it and accept it', async () => {
  const ids = Array.from({ length: 30 }, (_, at) => `${'a-long-name-'.repeat(10)}${at}`);
  const gate = { drift_threshold: '10%', overall_threshold: '90%', criterion_threshold: '90%' };
  const cases = ids.map((id, at) => ({ id, input: String(at), must_mention: ['right'] }));
  const answering = (broken) => ({ 'agent.mjs': `export default (at) => (at < ${broken} ? 'wrong' : 'right');` });
  const repo = repository({ 'goldgate.yml': { agent: { module: './agent.mjs' }, gate, cases }, ...answering(0) });
  await repo.goldgate(['run', ...HISTORY]);
  repo.write(answering(24));
  const { stdout } = await repo.goldgate(['gate', '--base', 'main', ...HISTORY, '--format', 'markdown']);
  expect(stdout).toMatch(/^goldgate gate --base \w+ --history history.json$/m);
  expect(stdout).toMatch(/^goldgate accept --reason '.*' --base \w+ --rule drift$/m);
  await repo.goldgate(['accept', '--reason', 'Intended', '--base', 'main', '--rule', 'drift']);
  expect((await repo.goldgate(['gate', '--base', 'main', ...HISTORY])).code).toBe(0);
});

test('a suite of three cases that all break is a fall', async () => {
  const config = { agent: { module: './agent.mjs' }, gate: { drift_threshold: '10%' } };
  const repo = repository(suiteFiles({ cases: 3, config }));
  await repo.goldgate(['run', ...HISTORY]);
  repo.commit(wrong('q1', 'q2', 'q3'));
  expect((await repo.goldgate(['run', ...HISTORY])).stderr).toContain('BLOCK: The overall pass rate');
});

test('with no drift_threshold a failing case exits 1, and only a whole, live run is added', async () => {
  const repo = withGate({});
  repo.commit(wrong('q1'));
  const scripted = {
    agent: { module: './agent.mjs' },
    cases: [
      { id: 'a', input: 'a', must_mention: ['right'], model_script: [{ content: [{ type: 'text', text: 'right' }] }] },
    ],
  };
  repo.write({ 'scripted.yml': { ...scripted, mode: 'replay' } });
  for (const flags of [
    ['--case', 'q2'],
    ['--shard', '1/2'],
    ['-c', 'scripted.yml'],
  ]) {
    expect((await repo.goldgate(['run', ...HISTORY, ...flags])).stderr).toContain('not added to the history');
  }
  const gated = await repo.goldgate(['gate', '--base', 'main', ...HISTORY]);
  expect(gated).toMatchObject({ code: 0, stderr: expect.stringContaining('history.json does not exist') });
  expect(existsSync(repo.path('history.json'))).toBe(false);
  expect((await repo.goldgate(['run', ...HISTORY])).code).toBe(1);
  expect(runsIn(repo)).toHaveLength(1);
});

test('merge adds its shards as one run, once, and exits 1 on drift', async () => {
  const repo = withGate({ drift_threshold: '10%' });
  await repo.goldgate(['run', ...HISTORY]);
  // No case is run again here, and so it takes five that fall to rule out chance.
  repo.write(wrong('q1', 'q2', 'q3', 'q4', 'q5'));
  repo.git('commit', '-qam', 'Worse');
  await Promise.all(
    [1, 2].map((part) => repo.goldgate(['run', '--shard', `${part}/2`, '--out', `shard-${part}.json`])),
  );
  for (const _ of [1, 2]) expect((await repo.goldgate(['merge', 'shard-*.json', ...HISTORY])).code).toBe(1);
  expect(runsIn(repo).map(({ pass_rate }) => pass_rate)).toEqual([1, 0.75]);
});

test('a damaged file is kept under another name, and history starts again', async () => {
  const repo = withGate({});
  await repo.goldgate(['run', ...HISTORY]);
  const cut = repo.read('history.json').slice(0, 200);
  repo.write({ 'history.json': cut });
  const result = await repo.goldgate(['run', ...HISTORY]);
  expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining('history.json is damaged') });
  const copy = readdirSync(repo.dir).find((name) => name.startsWith('history.json.damaged'));
  expect(result.stderr).toContain(copy);
  expect(repo.read(copy)).toBe(cut);
  expect(runsIn(repo)).toHaveLength(1);
});

test('a file that must not be replaced is refused before any agent runs', async () => {
  const repo = withGate({});
  await repo.goldgate(['run', ...HISTORY, '--out', 'run.json']);
  const history = JSON.parse(repo.read('history.json'));
  repo.write({ 'newer.json': { ...history, format: 99 }, 'other.json': { ...history, suite: 'billing' } });
  const mistakes = [
    ['run.json', 'is not a history'],
    ['agent.mjs', 'is not a history'],
    ['newer.json', 'is in format 99'],
    ['other.json', 'suite "billing"'],
    ['history.json', 'would be overwritten', '--out', './history.json'],
  ];
  const refuse = async ([file, message, ...flags]) => {
    const before = repo.read(file);
    const result = await repo.goldgate(['run', '--history', file, ...flags], { env: { CALL_LOG: repo.path('calls') } });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(repo.read(file)).toBe(before);
  };
  await Promise.all(mistakes.map(refuse));
  expect(existsSync(repo.path('calls'))).toBe(false);
});
