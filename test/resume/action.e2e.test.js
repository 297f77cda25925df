import { execFileSync } from 'node:child_process';
import { describe, expect, test, vi } from 'vitest';
import { CACHE_ROUTES } from '../support/github/cache.js';
import { hosted } from '../support/github/hosted.js';
import { startModel, suiteFiles } from './support.js';

async function setUp(cases) {
  const model = await startModel();
  const repo = await hosted(suiteFiles(cases), { env: model.env });
  let attempts = 0;
  const attempt = (event, inputs) => repo.job(event, { env: { GITHUB_RUN_ATTEMPT: String(++attempts) } }).start(inputs);
  const counted = async ({ done }) => ({ ...(await done), calls: model.calls() });
  return {
    repo,
    parts: () => repo.github.cacheEntries.filter(({ key, saved }) => saved && key.startsWith('goldgate-trials')),
    run: (event, inputs) => counted(attempt(event, inputs)),
    stopAt(call, stop, event, inputs) {
      const step = attempt(event, inputs);
      model.from(call, () => stop(step.child));
      return counted(step);
    },
  };
}

const cancel = (child) => child.kill('SIGINT');

function trialsIn({ archive }) {
  const tar = execFileSync(archive[0] === 0x1f ? 'gzip' : 'zstd', ['-dc'], { input: archive, encoding: 'utf8' });
  return tar.split('"kept":').length - 1;
}

describe.skipIf(process.platform === 'win32')('a re-run', () => {
  test('of a cancelled job pays for the rest on both sides, and one of a finished job for all', async () => {
    const { repo, run, stopAt, parts } = await setUp(20);
    const event = repo.openPull({ 'prompt.txt': 'Be kind.' }).event();
    const cancelled = await stopAt(10, cancel, event);
    expect(cancelled).toMatchObject({ code: 2, warnings: [], log: expect.stringContaining('re-run this job') });
    const again = await stopAt(36 - 10, cancel, event);
    // A slow job saves more often than a quick one, but it too waits for three lines, unless it is stopping.
    expect(parts().length).toBeLessThan((cancelled.calls + again.calls) / 2);
    const resumed = await run(event);
    expect(resumed).toMatchObject({ code: 0, warnings: [] });
    expect(resumed.calls).toBeLessThanOrEqual(0.2 * 40);
    // Base's run is in the cache by now.
    expect((await run(event)).calls).toBe(20);
  });

  test("of main's killed job pays for the rest, and gives a whole baseline", async () => {
    const { repo, run, stopAt, parts } = await setUp(40);
    const event = repo.push();
    const killOnceSaved = async (child) => {
      // 35 trials have finished. A slow job has saved some by now, and any job may leave its last two unsaved.
      const saved = () => parts().reduce((count, part) => count + trialsIn(part), 0);
      await vi.waitUntil(() => saved() >= 33, { timeout: 120_000, interval: 250 });
      child.kill('SIGKILL');
    };
    await stopAt(36, killOnceSaved, event);
    const resumed = await run(event);
    expect(resumed.run().summary).toMatchObject({ cases: 40, cases_passed: 40 });
    expect(resumed.calls).toBeLessThanOrEqual(0.2 * 40);
  });

  test('of a shard pays for the rest of that shard, and for all of it when the cache fails', async () => {
    const { repo, run, stopAt } = await setUp(20);
    const event = repo.push();
    const stopped = await stopAt(7, cancel, event, { shard: '1/2' });
    await stopAt(5, cancel, event, { shard: '2/2' });
    const first = await run(event, { shard: '1/2' });
    const { cases } = first.run().summary;
    expect(first.calls).toBe(cases - stopped.run().summary.cases);

    repo.github.fail(CACHE_ROUTES.findEntry, 403);
    const warnings = [expect.stringContaining('could not be read')];
    expect(await run(event, { shard: '2/2' })).toMatchObject({ code: 0, calls: 20 - cases, warnings });
  });
});
