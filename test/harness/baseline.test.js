import { expect, it } from 'vitest';
import { gate } from '../../src/gate/gate.ts';
import { SILENT } from '../../src/model/context.ts';
import { cleanEnvironment } from '../support/project.js';
import { scripted } from './scripted.js';

it("uses main's stored run, and starts base's harness only to confirm a drop", async () => {
  const repo = scripted();
  const saved = [];
  const store = { restore: async () => saved[0], save: async (run) => saved.push(run) };
  const environment = cleanEnvironment({ RUNS: repo.path('../runs.jsonl') });
  const context = { cwd: repo.dir, environment, progress: SILENT, signal: new AbortController().signal };
  const verdictFor = async (base) =>
    (await gate({ base, store, overrides: {}, selection: {}, flags: [] }, context)).verdict;
  const runsOnBase = () => repo.runs().filter(({ side }) => side === 'base');
  const main = { kind: 'ref', ref: 'main' };

  await verdictFor({ kind: 'none' });
  repo.change({ hours: undefined });
  expect(await verdictFor(main)).toMatchObject({ verdict: 'BLOCK', cases: { removed: ['hours'] } });
  expect(runsOnBase()).toEqual([]);

  repo.change({ refund: 'Wrong' });
  expect(await verdictFor(main)).toMatchObject({ base: { origin: 'cache' }, overall: { standing: 'confirmed' } });
  expect(new Set(runsOnBase().flatMap(({ ran }) => ran))).toEqual(new Set(['refund']));
});
