import { expect, it } from 'vitest';
import { gate } from '../../src/gate/gate.ts';
import { SILENT } from '../../src/model/context.ts';
import { cleanEnvironment } from '../support/project.js';
import { configWith, scripted } from './scripted.js';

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

/** Its harness writes the next of these results of the test b on each run, and then keeps to the last. */
const inTurn = (...results) => ({
  'evals.mjs': `import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
    appendFileSync('count', '.');
    const results = ${JSON.stringify(results)};
    const b = results[readFileSync('count').length - 1] ?? results.at(-1);
    writeFileSync('out.xml', [{ id: 'a', passed: true }, { id: 'b', ...b }].map((each) => JSON.stringify(each)).join('\\n'));`,
});
const [PASS, FAIL, CRASH] = [{ scores: { x: 1 } }, { scores: { x: 0 } }, { error: 'KeyError' }];

it.each([
  ['once', [CRASH, PASS], false],
  ['once, and then fails', [CRASH, FAIL], true],
  ['each time', [CRASH], true],
])('runs a test again whose scorers give nothing %s', async (_, results, blocks) => {
  const repo = scripted({ config: configWith({ gate: { max_errors: '50%' } }), files: inTurn(PASS) });
  repo.commit(inTurn(...results));
  const context = {
    cwd: repo.dir,
    environment: cleanEnvironment(),
    progress: SILENT,
    signal: new AbortController().signal,
  };
  const { verdict } = await gate(
    { base: { kind: 'ref', ref: 'main' }, overrides: {}, selection: {}, flags: [] },
    context,
  );
  expect(verdict.verdict, verdict.headline).toMatch(blocks ? /BLOCK/ : /SHIP|WARN/);
});
