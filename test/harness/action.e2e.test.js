import { expect, it } from 'vitest';
import { cachedHistory, commitsIn } from '../support/github/entries.js';
import { hosted } from '../support/github/hosted.js';
import { project } from '../support/project.js';
import { configWith, harnessFiles, runsIn, TESTS } from './scripted.js';

it("keeps main's run and history in the cache, skips by paths, and comments with a test's own reason", async () => {
  const log = project().path('runs.jsonl');
  const files = harnessFiles({ config: configWith({ paths_ignore: ['docs/**'] }) });
  const repo = await hosted(files, { env: { RUNS: log, SHOP_API_KEY: 'planted-secret-1234' } });
  const push = repo.push();
  expect(await repo.run(push)).toMatchObject({ code: 0, warnings: [expect.stringContaining('known')] });
  expect(commitsIn(cachedHistory(repo))).toEqual([push.sha]);

  const pull = repo.openPull({ 'docs/guide.md': 'Hello' });
  expect((await repo.run(pull.event())).outputs.verdict).toBe('SHIP');
  expect(runsIn(log)).toHaveLength(1);

  const refund = 'Sent planted-secret-1234 to &lt;img src=x&gt;, and got 14 days';
  const blocked = await repo.run(pull.push({ 'tests.json': { ...TESTS, refund, hours: undefined } }));
  expect(blocked).toMatchObject({ code: 1, outputs: { verdict: 'BLOCK' } });
  expect(blocked.verdict()).toMatchObject({
    base: { origin: 'cache' },
    cases: { regressed: ['refund'], removed: ['hours'] },
  });
  const onBase = runsIn(log).filter(({ side }) => side === 'base');
  expect(new Set(onBase.flatMap(({ ran }) => ran))).toEqual(new Set(['refund']));
  const [{ body }] = pull.comments();
  expect(body).toContain('and got 14 days');
  expect(body).toContain('gone or skipped here');
  expect(body).not.toContain('planted-secret');
});
