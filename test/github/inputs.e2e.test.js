import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MANIFEST } from '../support/github/runner.js';
import { FIX, hostedSuite, REGRESSION, UNRELATED } from '../support/github/suite.js';

test.each([
  [{ 'block-on-regression': 'false' }, 'WARN'],
  [{ preset: 'experimental' }, 'WARN'],
  [{ 'overall-threshold': '30%', 'criterion-threshold': '0.3' }, 'SHIP'],
  [{ 'overall-threshold': '30%', 'criterion-thresholds': 'must_mention: 30%\n' }, 'SHIP'],
])('%j overrides the config, and the command that reproduces the verdict does the same', async (inputs, verdict) => {
  const repo = await hostedSuite();
  const pull = repo.openPull(REGRESSION);
  const result = await repo.run(pull.event(), inputs);
  expect(result).toMatchObject({ code: 0, outputs: { verdict, regressions: '1' } });
  const local = await repo.origin.goldgate(['gate', '--base', 'main', '--format', 'json', ...result.verdict().flags]);
  expect(local.json().verdict).toBe(verdict);
});

test('trials and mode reach the run', async () => {
  const repo = await hostedSuite();
  const result = await repo.run(repo.push(), { trials: '2', mode: 'replay-or-live' });
  expect(result.run()).toMatchObject({ trials: 2, mode: 'replay-or-live' });
  expect(repo.calls()).toBe(8);
});

test('baseline names a run file to compare with', async () => {
  const repo = await hostedSuite();
  const files = { 'base.json': readFileSync((await repo.run(repo.push())).outputs['run-file']) };
  const result = await repo.run(repo.push(REGRESSION), { baseline: 'base.json' }, { files });
  expect(result.verdict()).toMatchObject({ verdict: 'BLOCK', base: { origin: 'file' } });
});

test.each([
  [
    { preset: 'strict', trials: '0', comment: 'sometimes', 'link-report': 'yes' },
    ['strict', 'trials', 'sometimes', 'link-report'],
  ],
  [{ 'overall-threshold': '5' }, ['overall-threshold']],
  [{ 'criterion-thresholds': 'must_mentoin: 0%' }, ['must_mentoin']],
  [{ config: 'missing.yml' }, ['missing.yml']],
  [{ baseline: 'missing.json' }, ['missing.json']],
  [{ publish: 'verdict.json' }, ['workflow_run']],
  [{ publish: 'verdict.json', results: 'runs/*.json' }, ['results and publish']],
])('%j is an ERROR verdict like any other', async (inputs, named) => {
  const repo = await hostedSuite();
  const pull = repo.openPull(UNRELATED);
  const result = await repo.run(pull.event(), inputs);
  expect(result).toMatchObject({ code: 2, outputs: { verdict: 'ERROR', 'pass-rate': '', regressions: '0' } });
  expect(Object.keys(result.outputs)).toEqual(Object.keys(MANIFEST.outputs));
  for (const word of named) expect(JSON.stringify(result.verdict().problems)).toContain(word);
  expect(result.log).not.toMatch(/^\s+at /m);
  expect(result.summary).toContain('ERROR');
  expect(pull.comments()).toMatchObject([{ body: expect.stringContaining('ERROR') }]);
  expect(repo.calls()).toBe(0);
});

test('comment: on-change says nothing about a clean run, and still turns its red comment green', async () => {
  const repo = await hostedSuite();
  const pull = repo.openPull(UNRELATED);
  await repo.run(pull.event(), { comment: 'on-change' });
  expect(pull.comments()).toEqual([]);
  await repo.run(pull.push(REGRESSION), { comment: 'on-change' });
  expect(pull.comments()).toMatchObject([{ body: expect.stringContaining('BLOCK') }]);
  await repo.run(pull.push(FIX), { comment: 'on-change' });
  expect(pull.comments()).toMatchObject([{ body: expect.stringContaining('SHIP') }]);
});

test('comment: never asks nothing about comments', async () => {
  const repo = await hostedSuite();
  const result = await repo.run(repo.openPull(REGRESSION).event(), { comment: 'never' });
  expect(result).toMatchObject({ code: 1, summary: expect.stringContaining('BLOCK') });
  expect(repo.github.requests.filter((route) => route.includes('comments'))).toEqual([]);
});
