import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DIST, PYTHON, project, start } from '../support/project.js';
import { scriptedModel } from '../traces/model-server.js';

/** As a `command` agent it reads stdin, and under `exec` the variable. */
const AGENT = `
import { readFileSync } from 'node:fs';
const { input, history } = JSON.parse(process.env.GOLDGATE_REQUEST ?? readFileSync(0, 'utf8'));
const earlier = history.flatMap((turn) => [{ role: 'user', content: turn.input }, { role: 'assistant', content: turn.output }]);
const messages = [{ role: 'system', content: process.argv[2] ?? 'Be kind.' }, ...earlier, { role: 'user', content: input }];
const response = await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ model: 'gpt-4o-mini', messages }),
});
console.log((await response.json()).choices?.[0].message.content ?? 'Sorry.');`;

const says = (text) => ({ content: [{ type: 'text', text }] });
const suite = (kase, config) =>
  project({
    'agent.mjs': AGENT,
    'goldgate.yml': {
      agent: { command: 'node agent.mjs' },
      cases: [{ id: 'a', output_matches: '.', ...kase }],
      ...config,
    },
  });
const exec = async (app, command, env) =>
  app.goldgate(['exec', '--case', 'a', '--', ...command], { env: env ?? (await scriptedModel()) });
const node = (code) => ['node', '-e', code];

it('replays each turn of a recorded conversation, and tells a divergence', async () => {
  const app = suite({ conversation: ['Hello', 'Thanks'] }, { mode: 'replay' });
  const missing = await exec(app, ['node', 'agent.mjs']);
  expect(missing).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('goldgate record --case a') });

  expect((await app.goldgate(['record', '--no-verify'], { env: await scriptedModel() })).code).toBe(0);
  const same = await exec(app, ['node', 'agent.mjs']);
  expect(same).toMatchObject({ code: 0, stdout: 'Goodbye.\nGoodbye.\n' });
  expect(same.stderr).toContain('Turn 2: Thanks');
  expect(same.stderr).not.toContain('Warning');

  const changed = await exec(app, ['node', 'agent.mjs', 'Be rude.']);
  expect(changed.code).toBe(0);
  expect(changed.stderr).toMatch(/diverged.*Be kind\..*Be rude\./s);
});

it("gives a simulated user's turns to the command, and answers from the script", async () => {
  const env = await scriptedModel();
  const kase = { user: { goal: 'Leave.', max_turns: 2 }, model_script: [says('First'), says('Second')] };
  const app = suite(kase, { simulator: { model: 'gpt-4o-mini', base_url: env.OPENAI_BASE_URL } });
  const { code, stdout, stderr } = await exec(app, ['node', 'agent.mjs'], env);
  expect({ code, stdout }).toEqual({ code: 0, stdout: 'First\nSecond\n' });
  expect(stderr).toContain('Turn 2: Goodbye.');
});

it("runs the hooks, takes an answer from the trace file, and ends with the command's exit code", async () => {
  const hook = (name) => `node -e "fs.writeFileSync('${name}', fs.readFileSync(0))"`;
  const kase = { conversation: ['one', 'two', 'three'], vars: { plan: 'pro' } };
  const app = suite(kase, { before_each: hook('before'), after_each: hook('after') });
  const command = node(`const request = JSON.parse(process.env.GOLDGATE_REQUEST);
    console.log(fs.existsSync('before'), request.vars.plan, JSON.stringify(request.history));
    fs.writeFileSync(process.env.GOLDGATE_TRACE_FILE, 'Yes');
    process.exitCode = request.input === 'two' ? 7 : 0;`);
  const stdout = 'true pro []\ntrue pro [{"input":"one","output":"Yes"}]\n';
  expect(await exec(app, command)).toMatchObject({ code: 7, stdout });
  expect(JSON.parse(app.read('after')).input).toBe('two');
});

it.each([
  [['--case', 'b', '--', 'node'], 'no case has the id "b"'],
  [['--case', 'a', '--', 'node agent.mjs'], 'separate words'],
  [['--case', 'a', '--trial', '0', '--', 'node'], '--trial'],
])('refuses %j', async (args, message) => {
  const result = await suite({ input: 'Hi' }).goldgate(['exec', ...args]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

/**
 * Runs a program on a terminal of its own, and types at its prompts. Python misses a signal that comes between printing
 * a prompt and reading from it, so the debugger is told to hold each Ctrl-C back and then wait for it.
 */
const TERMINAL = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], sys.argv[1:])
def wait_for(text):
    screen = b""
    while text not in screen:
        screen += os.read(terminal, 4096)
    sys.stdout.buffer.write(screen)
def enter(line):
    wait_for(b"(Pdb) ")
    os.write(terminal, line + b"\\n")
enter(b"import signal; _ = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])")
for _ in range(4):
    enter(b"print('waiting'.upper()); signal.sigwait([signal.SIGINT])")
    wait_for(b"WAITING")
    os.write(terminal, b"\\x03")
enter(b"next")
enter(b"p 'asked ' + request['input']")
enter(b"import os; os._exit(5)")
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;

it.skipIf(process.platform === 'win32')('leaves the terminal and Ctrl-C to a debugger, past timeout_ms', async () => {
  const app = suite({ input: 'Hi' }, { timeout_ms: 1 });
  app.write({ 'agent.py': 'import json, os; request = json.loads(os.environ["GOLDGATE_REQUEST"])\nprint(request)\n' });
  const command = [
    process.execPath,
    join(DIST, 'cli.js'),
    'exec',
    '--case',
    'a',
    '--',
    PYTHON,
    '-m',
    'pdb',
    'agent.py',
  ];
  const { code, stdout, stderr } = await start(PYTHON, ['-c', TERMINAL, ...command], { cwd: app.dir }).done;
  expect(code, stderr).toBe(5);
  expect(stdout).toContain("'asked Hi'");
});
