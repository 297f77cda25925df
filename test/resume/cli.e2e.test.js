import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIST, repository, start } from '../support/project.js';
import { REGRESSION, SECRET, startModel, suiteFiles } from './support.js';

const GATE = ['gate', '--base', 'main', '--format', 'json'];

async function setUp(cases, config) {
  const model = await startModel();
  const repo = repository(suiteFiles(cases, config));
  const begin = (args) => start(process.execPath, [join(DIST, 'cli.js'), ...args], { cwd: repo.dir, env: model.env });
  const counted = async ({ done }) => ({ ...(await done), calls: model.calls() });
  return {
    model,
    repo,
    run: (...args) => counted(begin(args)),
    stopAt(call, signal, ...args) {
      const command = begin(args);
      model.from(call, () => command.child.kill(signal));
      return counted(command);
    },
  };
}

test.skipIf(process.platform === 'win32').each(['live', 'incremental'])(
  'in %s mode, a gate that is killed after nine tenths pays for the rest, and for all once a file has changed',
  async (mode) => {
    const { repo, run, stopAt } = await setUp(20, { mode });
    repo.write(REGRESSION);
    const whole = await run(...GATE);
    expect(whole.code).toBe(1);
    expect(whole.calls).toBeGreaterThan(2 * 20);
    const late = Math.ceil(0.9 * whole.calls);

    expect((await stopAt(late, 'SIGKILL', ...GATE)).signal).toBe('SIGKILL');
    const [kept] = readdirSync(repo.path('.git')).filter((name) => name.startsWith('goldgate-trials'));
    expect(repo.read(`.git/${kept}`)).toContain('right ***');
    expect(repo.read(`.git/${kept}`)).not.toContain(SECRET);
    const resumed = await run(...GATE, '--resume');
    expect(resumed.calls).toBeGreaterThanOrEqual(whole.calls - late);
    expect(resumed.calls).toBeLessThanOrEqual(0.2 * whole.calls);
    const { verdict, cases, overall } = whole.json();
    expect(resumed.json()).toMatchObject({ verdict, cases, overall });

    // The gate before it finished, so this one starts afresh, or it would not get as far.
    expect((await stopAt(late, 'SIGINT', ...GATE, '--resume')).stderr).toContain('with --resume');
    repo.write({ 'agent.mjs': `${repo.read('agent.mjs')}\n` });
    expect(await run(...GATE, '--resume')).toMatchObject({
      calls: whole.calls,
      stderr: expect.stringContaining('have changed: agent.mjs.'),
    });
  },
);

test('a gate that an outage made an ERROR pays only for its void trials', async () => {
  const { model, run } = await setUp(6, { capture: true, outage_wait_ms: 0 });
  model.isDown = (input) => input > 4;
  expect((await run(...GATE)).code).toBe(2);
  model.isDown = () => false;
  expect(await run(...GATE, '--resume')).toMatchObject({ code: 0, calls: 2 * 2 });
});

test('a run that reached budget_usd pays for the rest once that is raised', async () => {
  // A call of 100 tokens costs a dollar.
  const config = { capture: true, prices: { 'test-model': { input: 10_000, output: 0 } } };
  const { repo, run } = await setUp(6, { budget_usd: 4, ...config });
  expect(await run('run', '--out', 'run.json')).toMatchObject({ code: 2, calls: 4 });
  repo.write(suiteFiles(6, { budget_usd: 10, ...config }));
  expect(await run('run', '--resume')).toMatchObject({ code: 0, calls: 2 });
});

test('a fall in the cases that were void is found when a run that history has taken is run again', async () => {
  const { model, repo, run } = await setUp(10, { capture: true, outage_wait_ms: 0, gate: { drift_threshold: '10%' } });
  const command = ['run', '--history', '../history.json', '--resume'];
  await run(...command);
  repo.write(REGRESSION);
  model.isDown = (input) => input % 5 === 0;
  expect((await run(...command)).code).toBe(2);
  model.isDown = () => false;
  expect(await run(...command)).toMatchObject({ code: 1, stderr: expect.stringContaining('BLOCK') });
});

test.skipIf(process.platform === 'win32')('record pays for the cases that have no new recording', async () => {
  const { repo, run, stopAt } = await setUp(6, { mode: 'replay', trials: 2 });
  repo.write(REGRESSION);
  await stopAt(12, 'SIGKILL', 'record');
  repo.write({ 'golden/recordings/q1/2.json': null });
  const { code, calls, stderr } = await run('record', '--resume');
  // q1 has lost a recording, and q6 had a trial left. q5 fails, and is told of again.
  expect({ code, calls }).toEqual({ code: 1, calls: 2 * 2 });
  expect(stderr).toMatch(/"q5" was not recorded: it did not pass.*Recorded 5 of 6 cases/s);
  const replayed = (await run('run', '--format', 'json')).json();
  expect(replayed.cases.filter(({ passed }) => !passed).map(({ id }) => id)).toEqual(['q5']);
});
