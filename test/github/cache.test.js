import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { CACHE_ROUTES } from '../support/github/cache.js';
import { CONFIG, hostedSuite, REGRESSION, suiteFiles, UNRELATED } from '../support/github/suite.js';
import { project } from '../support/project.js';

const originOf = (result) => result.verdict().base.origin;

test('a later run of the same commit supersedes the earlier one', async () => {
  const repo = await hostedSuite();
  await repo.run(repo.push());
  const later = await repo.run(repo.trigger('schedule'));
  const result = await repo.run(repo.openPull(UNRELATED).event());
  expect(result.verdict().base).toMatchObject({ origin: 'cache', created_at: later.run().created_at });
});

test("another mode's run, another commit's and another pull request's are misses", async () => {
  const repo = await hostedSuite();
  await repo.run(repo.push());
  await repo.run(repo.push(UNRELATED), { mode: 'replay-or-live' });
  expect(originOf(await repo.run(repo.openPull(REGRESSION).event()))).toBe('run');
  expect(originOf(await repo.run(repo.openPull(REGRESSION).event()))).toBe('run');
});

test('a suite of any name has a key of its own that the cache takes', async () => {
  const name = `a, b ${'é'.repeat(100)}`;
  const repo = await hostedSuite(suiteFiles({ config: `name: "${name}"\n${CONFIG}` }));
  expect((await repo.run(repo.push())).warnings).toEqual([]);
  expect(originOf(await repo.run(repo.openPull(UNRELATED).event()))).toBe('cache');
});

test.skipIf(process.platform === 'win32')('an entry that is corrupt, or holds another run, is a miss', async () => {
  const repo = await hostedSuite();
  const run = (await repo.run(repo.push())).run();
  const [entry] = repo.github.cacheEntries;
  const compress = entry.archive[0] === 0x1f ? 'gzip' : 'zstd';
  const packed = (content, name = 'goldgate-run.json') => {
    const tar = execFileSync('tar', ['-cf', '-', name], { cwd: project({ [name]: content }).dir });
    return execFileSync(compress, ['-c'], { input: tar });
  };
  const event = repo.openPull(REGRESSION).event();
  const runWith = (archive) => {
    repo.github.cacheEntries.splice(0, Number.POSITIVE_INFINITY, { ...entry, archive });
    return repo.run(event);
  };
  expect(originOf(await runWith(packed(run)))).toBe('cache');
  for (const archive of [
    Buffer.from('not an archive'),
    packed(run, 'another-file.json'),
    packed('{"format":1'),
    packed({ ...run, commit: 'f'.repeat(40) }),
    packed({ ...run, suite: 'another' }),
    packed({ ...run, goldgate: '0.0.1' }),
    packed({ ...run, errors: ['An outage.'] }),
  ]) {
    const result = await runWith(archive);
    expect(result).toMatchObject({ code: 1, warnings: [expect.stringContaining('could not be used')] });
    expect(originOf(result)).toBe('run');
  }
});

test('a runner with no cache runs base, and says that nothing was saved', async () => {
  const repo = await hostedSuite();
  const result = await repo.run(repo.openPull(REGRESSION).event(), {}, { env: { ACTIONS_CACHE_URL: '' } });
  expect(result).toMatchObject({ code: 1, warnings: [expect.stringContaining('no Actions cache')] });
});

describe.each(Object.keys(CACHE_ROUTES))('on the cache route %s', (name) => {
  const restoring = ['findEntry', 'download'].includes(name);
  test.each([403, 429, 502, 'dropped'])(
    '%s changes no verdict, and is a warning unless a retry mends it',
    async (kind) => {
      const repo = await hostedSuite();
      if (restoring) await repo.run(repo.push());
      const fault = repo.github.fail(CACHE_ROUTES[name], kind);
      const result = await repo.run(repo.openPull(REGRESSION).event());
      expect(fault.times).toBe(0);
      expect(result).toMatchObject({ code: 1, errors: [expect.stringMatching(/^BLOCK/)] });
      const mended = kind === 502 || kind === 'dropped';
      expect(result.warnings).toHaveLength(mended ? 0 : 1);
      if (restoring) expect(originOf(result)).toBe(mended ? 'cache' : 'run');
      else expect(repo.github.cacheEntries.some(({ saved }) => saved)).toBe(mended);
    },
  );
});
