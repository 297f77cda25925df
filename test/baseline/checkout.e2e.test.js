import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { hostedSuite, REGRESSION, suiteFiles } from '../support/github/suite.js';
import { DIST, repository, start } from '../support/project.js';

it('a gate clears the checkout of one that was killed, and not that of one which still runs', async () => {
  const agent = `import { existsSync, writeFileSync } from 'node:fs';
    export default async () => {
      if (!process.env.WAITING) return 'right';
      writeFileSync(process.env.WAITING, '');
      while (existsSync(process.env.WAITING)) await new Promise((done) => setTimeout(done, 100));
    };`;
  const config = { agent: { module: './agent.mjs' }, timeout_ms: 600_000 };
  const repo = repository({ ...suiteFiles({ cases: 1, config }), 'agent.mjs': agent });
  const args = ['gate', '--base', 'main'];
  const checkouts = () => readdirSync(repo.path('..')).filter((name) => name.startsWith('goldgate-base-'));
  async function waitingGate(name) {
    const WAITING = repo.path(`../${name}`);
    const gate = start(process.execPath, [join(DIST, 'cli.js'), ...args], { cwd: repo.dir, env: { WAITING } });
    onTestFinished(async () => {
      gate.child.kill();
      await gate.done;
    });
    await vi.waitUntil(() => existsSync(WAITING), { timeout: 120_000 });
    return gate;
  }

  await waitingGate('running');
  const inUse = checkouts();
  const killed = await waitingGate('killed');
  killed.child.kill('SIGKILL');
  await killed.done;
  expect(checkouts()).toHaveLength(2);
  expect((await repo.goldgate(args)).code).toBe(0);
  expect(checkouts()).toEqual(inUse);
  expect(repo.git('worktree', 'list').split('\n')).toHaveLength(2);
});

it("a treeless clone with no credentials is still compared with base's copy of a committed baseline", async () => {
  const repo = await hostedSuite();
  repo.origin.git('config', 'uploadpack.allowFilter', 'true');
  const saveBaseline = () => repo.origin.goldgate(['run', '--out', 'baseline.json']);
  await saveBaseline();
  repo.push({});
  const pull = repo.openPull(REGRESSION);
  await saveBaseline();
  const job = repo.job(pull.push({}), { persistCredentials: false });
  job.workspace.git('config', 'remote.origin.promisor', 'true');
  job.workspace.git('config', 'remote.origin.partialclonefilter', 'tree:0');
  const result = await job.step({ baseline: 'baseline.json' });
  expect(result.verdict()).toMatchObject({ verdict: 'BLOCK', cases: { regressed: ['q2'] } });
});
