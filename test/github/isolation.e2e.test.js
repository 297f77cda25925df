import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { lastingEntries } from '../support/github/entries.js';
import { isOnPath } from '../support/github/programs.js';
import { TOKENS } from '../support/github/rest.js';
import { hostedSuite, REGRESSION, suiteFiles } from '../support/github/suite.js';
import { project } from '../support/project.js';

const COMMAND = 'agent:\n  command: node agent.mjs\ngate:\n  confirm: false\n';

test.each([
  ['command', COMMAND, 'console.log("right");'],
  ['module', undefined, 'export default () => "right";'],
])("a %s agent sees neither the tokens nor the runner's files, on either side", async (_, config, ending) => {
  const seen = project().path('seen');
  const agent = `import { appendFileSync } from 'node:fs';
appendFileSync(process.env.SEEN, JSON.stringify(process.env) + '\\n');
${ending}`;
  const repo = await hostedSuite({ ...suiteFiles({ cases: 1, config }), 'agent.mjs': agent });
  const result = await repo.run(
    repo.openPull(REGRESSION).event(),
    {},
    { env: { SEEN: seen }, persistCredentials: false },
  );
  expect(result.verdict()).toMatchObject({ verdict: 'SHIP', base: { origin: 'run' } });
  const text = readFileSync(seen, 'utf8');
  expect(text.trim().split('\n').length).toBeGreaterThanOrEqual(2);
  expect(text).not.toContain(TOKENS.default.value);
  expect(text).not.toMatch(/"(INPUT_|ACTIONS_|GIT_CONFIG_VALUE|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))/);
});

test("an agent's words are never a command to the runner, or markup in the comment", async ({ skip }) => {
  const words =
    '@team </details> a|b ``` ![x](https://example.invalid/x.png)\n::error::forged\n ::add-mask::forged\rx ##[error]forged';
  const agent = `console.error(${JSON.stringify(words)}); console.log(${JSON.stringify(words)});`;
  const repo = await hostedSuite(suiteFiles());
  const pull = repo.openPull({ 'agent.mjs': `export default () => { ${agent} return ${JSON.stringify(words)}; };` });
  const job = repo.job(pull.event());
  const posted = await job.step();
  const annotated = await job.step({ 'github-token': TOKENS.readOnly.value });
  for (const { code, commands, outputs } of [posted, annotated]) {
    expect({ code, verdict: outputs.verdict }).toEqual({ code: 1, verdict: 'BLOCK' });
    expect(commands.filter(({ message }) => message.startsWith('forged'))).toEqual([]);
  }
  expect(pull.comments()[0].body).toContain('@team');
  skip(!isOnPath('cmark-gfm'), 'cmark-gfm is not on the PATH');
  const html = execFileSync('cmark-gfm', ['--unsafe', '-e', 'table', '-e', 'autolink'], {
    input: pull.comments()[0].body,
  });
  const outsideCode = html.toString().replace(/<code[\s\S]*?<\/code>/g, '');
  expect(outsideCode).not.toMatch(/@team|<img|example\.invalid/);
  expect(outsideCode.split('</details>').length).toBe(outsideCode.split('<details').length);
});

test('a secret that the agent repeats reaches no log, file, comment, check run or baseline', async () => {
  const secret = 'sk-test-0123456789abcdef';
  const env = { MODEL_API_KEY: secret };
  const leaking = (words) => ({ 'agent.mjs': `export default () => '${words} ' + process.env.MODEL_API_KEY;` });
  const repo = await hostedSuite({ ...suiteFiles(), ...leaking('right') });
  const pushed = await repo.run(repo.push(), {}, { env });
  // With no secret in this job, nothing but the saving job can have masked the baseline.
  const restored = await repo.run(repo.openPull(leaking('wrong')).event());
  const result = await repo.run(repo.openPull(leaking('wrong')).event(), {}, { env });
  expect(restored.verdict().base.origin).toBe('cache');
  expect(result.run().cases[0].trials[0].trace.output).toBe('wrong ***');
  expect(result.commands).toContainEqual({ name: 'add-mask', message: TOKENS.default.value });
  for (const { log, summary, outputs } of [pushed, restored, result]) {
    const files = ['run-file', 'verdict-file', 'report-file'].map((name) => readFileSync(outputs[name], 'utf8'));
    for (const text of [log, summary, ...files]) expect(text).not.toContain(secret);
  }
  expect(JSON.stringify([repo.github.comments, repo.github.checkRuns])).not.toContain(secret);
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // A container may have no init that reaps orphans.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
  '%s while base runs leaves no process, checkout, baseline or comment',
  async (signal) => {
    const started = project().path('started');
    const hanging = `import { spawn } from 'node:child_process';
import { renameSync, writeFileSync } from 'node:fs';
const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 100000)']);
writeFileSync(process.env.STARTED + '.draft', JSON.stringify({ pids: [process.pid, child.pid], dir: process.cwd() }));
renameSync(process.env.STARTED + '.draft', process.env.STARTED);`;
    const repo = await hostedSuite({ ...suiteFiles({ cases: 1, config: COMMAND }), 'agent.mjs': hanging });
    const job = repo.job(repo.openPull({ 'agent.mjs': 'console.log("right");' }).event(), {
      env: { STARTED: started },
    });
    const { child, done } = job.start();
    const { pids, dir } = await vi.waitFor(() => JSON.parse(readFileSync(started, 'utf8')), { timeout: 120_000 });
    child.kill(signal);

    expect(await done).toMatchObject({ code: 2, outputs: { verdict: 'ERROR' } });
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), { timeout: 30_000 });
    expect(existsSync(dir)).toBe(false);
    expect(job.workspace.git('worktree', 'list').split('\n')).toHaveLength(1);
    expect(readdirSync(join(job.workspace.dir, '..')).sort()).toEqual(['project', 'temp']);
    expect([lastingEntries(repo.github), repo.github.comments, repo.github.checkRuns]).toEqual([[], [], []]);
  },
);
