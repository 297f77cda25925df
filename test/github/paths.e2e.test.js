import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { CONFIG, hostedSuite, REGRESSION, suiteFiles } from '../support/github/suite.js';

const FILES = suiteFiles({ config: `${CONFIG}paths_ignore: [docs/**]\n` });
const docs = (text) => ({ 'docs/guide.md': text });

test('a change under paths_ignore starts no agent and no comment, and clears a red one', async () => {
  const repo = await hostedSuite(FILES);
  const pull = repo.openPull(docs('one'));
  const first = await repo.run(pull.event(), {}, { files: { 'left-by-a-step.txt': '' } });
  expect(repo.calls()).toBe(0);
  expect(first).toMatchObject({
    code: 0,
    outputs: { verdict: 'SHIP', regressions: '0', 'pass-rate': '', 'run-file': '' },
  });
  expect(first.verdict().skipped).toEqual({ since: pull.state.base.sha, changed_files: 1 });
  expect(first.summary).toContain('docs/guide.md');
  expect(first.summary).not.toContain('<details>');
  expect(pull.comments()).toEqual([]);
  expect(repo.github.checkRuns).toMatchObject([{ head_sha: pull.state.head.sha, conclusion: 'success' }]);

  // The last commit is under paths_ignore, and the one before it is not.
  pull.push(REGRESSION);
  expect((await repo.run(pull.push(docs('two')))).outputs.verdict).toBe('BLOCK');
  expect(repo.calls()).toBe(8);

  await repo.run(pull.push({ 'answers.json': {} }));
  expect(repo.calls()).toBe(0);
  expect(pull.comments()).toHaveLength(1);
  expect(pull.comments()[0].body).toContain('No case was run');
  expect(pull.comments()[0].body).not.toContain('BLOCK');

  expect((await repo.run(pull.enqueue())).outputs.verdict).toBe('SHIP');
  expect(repo.calls()).toBe(0);
});

test("a fork's skipped verdict is published as no comment", async () => {
  const repo = await hostedSuite(FILES);
  const pull = repo.openPull(docs('one'), { fork: true });
  const files = { 'verdict.json': (await repo.run(pull.event())).verdict() };
  const published = await repo.run(pull.completed('success'), { publish: 'verdict.json' }, { files });
  expect(published.outputs.verdict).toBe('SHIP');
  expect(repo.calls()).toBe(0);
  expect(pull.comments()).toEqual([]);
});

test('main carries its baseline forward, and a schedule runs', async () => {
  const repo = await hostedSuite(FILES);
  const made = (await repo.run(repo.push())).run();
  expect(repo.calls()).toBe(4);

  await repo.run(repo.push(docs('one')));
  repo.push(docs('its job was cancelled'));
  const carried = await repo.run(repo.push(docs('three')));
  expect(carried.verdict()).toMatchObject({ verdict: 'SHIP', skipped: { since: made.commit } });
  expect(repo.calls()).toBe(0);

  const verdict = (await repo.run(repo.openPull(REGRESSION).event())).verdict();
  expect(repo.calls()).toBe(4);
  expect(verdict.base).toMatchObject({ origin: 'cache', commit: made.commit, created_at: made.created_at });

  const schedule = repo.trigger('schedule');
  const { trend } = (await repo.run(schedule)).verdict();
  expect(repo.calls()).toBe(4);
  expect(trend.runs.map(({ commit }) => commit)).toEqual([made.commit, schedule.sha]);
});

test('shards start no agent either, and the joining job runs what they skipped if it must', async () => {
  const repo = await hostedSuite(FILES);
  const event = repo.openPull(docs('one')).event();
  const job = repo.job(event);
  const files = {};
  for (const shard of ['1/2', '2/2']) {
    const { code, outputs } = await job.step({ shard });
    expect({ code, verdict: outputs.verdict }).toEqual({ code: 0, verdict: '' });
    files[`runs/${basename(outputs['run-file'])}`] = readFileSync(outputs['run-file']);
  }
  const results = 'runs/*.json';
  expect((await repo.run(event, { results }, { files })).verdict()).toMatchObject({ verdict: 'SHIP', agent_runs: 0 });
  expect(repo.calls()).toBe(0);

  const cutOff = repo.job(event, { files });
  cutOff.workspace.git('remote', 'remove', 'origin');
  expect((await cutOff.step({ results })).verdict()).toMatchObject({ verdict: 'WARN', head: { cases: 4 } });
  expect(repo.calls()).toBe(4);
});
