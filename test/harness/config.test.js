import { expect, it } from 'vitest';
import { loadSuite } from '../../src/suite/load.ts';
import { selectCases } from '../../src/suite/options.ts';
import { project } from '../support/project.js';
import { configWith } from './scripted.js';

function load(config, overrides) {
  const { dir, path } = project({ 'goldgate.yml': config });
  return loadSuite({ path: path('goldgate.yml'), root: dir, overrides });
}

it('needs no cases, and takes settings for criteria that it has not seen yet', async () => {
  const suite = await load(configWith({ gate: { criteria: { accuracy: { threshold: '0%' } } } }));
  expect(suite).toMatchObject({ cases: [], warnings: [], timeout_ms: 3_600_000 });
});

it.each([
  [{ mode: 'replay' }, 'Use live'],
  [{ mode: 'incremental' }, 'Use live'],
  [{ cases: [{ id: 'a', input: 'hi' }] }, 'Its tests are the cases'],
  [{ defaults: { must_mention: ['a'] } }, 'agent.harness.min_scores'],
  [{ before_each: 'reset' }, 'agent.harness.command'],
  [{ trials_per_minute: 5 }, "harness's own limit"],
  [{ gate: { tag_threshold: '5%' } }, 'have no tags'],
  [{ agent: { harness: { command: 'pytest' } } }, 'results'],
])('refuses %j with one message', async (keys, words) => {
  const { problems } = await load(configWith(keys)).catch((error) => error);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

it('refuses a mode that a flag gives, shards and tags', async () => {
  await expect(load(configWith(), { mode: 'replay' })).rejects.toThrow('Use live');
  const suite = await load(configWith());
  expect(() => selectCases(suite, { shard: { index: 1, count: 2 } })).toThrow('cannot be split into shards');
  expect(() => selectCases(suite, { tags: ['fast'] })).toThrow('have no tags');
});

it('warns of a key that has no effect', async () => {
  const { warnings } = await load(configWith({ capture: true }));
  expect(warnings).toMatchObject([{ message: expect.stringContaining('has no effect') }]);
});
