import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { hostedSuite, REGRESSION, suiteFiles } from '../support/github/suite.js';
import { DIST, project, repository, start } from '../support/project.js';

const CLI = join(DIST, 'cli.js');

it.runIf(existsSync('/dev/full'))(
  'stdout that cannot be written gives exit 2, and the files are still saved',
  async () => {
    const repo = repository(suiteFiles());
    for (const args of [['gate', '--base', 'main', '--out', '../verdict.json'], ['--version']]) {
      const shell = ['-c', '"$@" > /dev/full', 'sh', process.execPath, CLI, ...args];
      const { code, stderr } = await start('sh', shell, { cwd: repo.dir }).done;
      expect({ code, stderr }).toEqual({
        code: 2,
        stderr: expect.stringContaining('stdout cannot be written (ENOSPC'),
      });
    }
    expect(JSON.parse(repo.read('../verdict.json')).verdict).toBe('SHIP');
  },
);

it.each([
  [0, {}],
  [1, REGRESSION],
])('a reader that closes the pipe early leaves the exit code at %i', async (code, change) => {
  const repo = project({ ...suiteFiles({ cases: 300 }), ...change });
  const { child, done } = start(process.execPath, [CLI, 'run', '--format', 'json'], { cwd: repo.dir });
  child.stdout.destroy();
  // A slow run tells its progress now and then.
  expect(await done).toMatchObject({ code, stderr: expect.stringMatching(/^(Running: .*\n)*$/) });
});

it.each([
  ['run --out agent.mjs/run.json'],
  ['record --out golden'],
  ['gate --base main --out new/'],
  ['gate --base main --out new/verdict.json --run-out agent.mjs/deep/run.json'],
  ...(existsSync('/dev/full') ? [['run --out /dev/full']] : []),
])('%s is refused before any agent runs', async (command) => {
  const repo = repository(suiteFiles());
  const before = readdirSync(repo.dir);
  const { code, stderr } = await repo.goldgate(command.split(' '), { env: { CALL_LOG: repo.path('calls') } });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('cannot be written') });
  expect(readdirSync(repo.dir)).toEqual(before);
});

it('10,001 trials are refused by the CLI, the Action and the library', async () => {
  const refusal = 'trials: must be a whole number from 1 to 10,000';
  const repo = await hostedSuite();
  const cli = await repo.origin.goldgate(['run', '--trials', '10001']);
  expect(cli).toMatchObject({ code: 2, stderr: expect.stringContaining(refusal) });
  expect((await repo.origin.goldgate(['validate', '--trials', '10000'])).code).toBe(0);
  expect(await repo.run(repo.push(), { trials: '10001' })).toMatchObject({ code: 2, outputs: { verdict: 'ERROR' } });
  expect(repo.calls()).toBe(0);
  const script = `import('${pathToFileURL(join(DIST, 'index.js'))}').then(({ run }) => run({ trials: 10001 }))`;
  expect((await start(process.execPath, ['-e', script], { cwd: repo.origin.dir }).done).stderr).toContain(refusal);
});
