// Records one framework's agent, replays it as on another machine, then changes its prompt and replays it again.
// In between it runs the agent in incremental mode, and gates a fork's copy on that run.
// Takes the framework's title and an empty folder, and prints what happened as JSON.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { globSync } from 'tinyglobby';
import { cleanEnvironment, DIST, start, writeFiles } from '../../support/project.js';
import { FRAMEWORKS } from '../list.js';
import { startModel } from './model.js';
import { enterNamespace, NO_TELEMETRY } from './namespace.js';
import { CHANGED_PROMPT, configFor, keyFor, PROMPT } from './suite.js';

enterNamespace();

/** Under this flag the kernel reports another version. */
const ANOTHER_KERNEL = ['setarch', '--uname-2.6'];
/** Without the variable, the JVM's timed waits return at once, and its threads spin. */
const ANOTHER_DAY = ['env', 'FAKETIME_FORCE_MONOTONIC_FIX=0', 'faketime', '--exclude-monotonic', '-f', '+40d'];

const [title, scratch] = process.argv.slice(2);
const framework = FRAMEWORKS.find((it) => it.title === title);

function isListening(port) {
  return new Promise((settle) => {
    const socket = connect(port, '127.0.0.1', () => socket.end(() => settle(true))).on('error', () => settle(false));
  });
}

async function startMcpServer([program, ...args]) {
  const port = await getPort({ host: '127.0.0.1' });
  const { child, output, done } = start(program, [...args, port], { env: NO_TELEMETRY });
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`The MCP server ended: ${output.stderr}`);
    await sleep(100);
  }
  return { url: `http://127.0.0.1:${port}/mcp`, stop: () => child.kill('SIGKILL') && done };
}

/** A user with a home of their own, so that no framework reads the settings of whoever runs the tests. */
function user(name, folder, launcher = []) {
  const home = join(scratch, name);
  mkdirSync(home);
  const dir = join(home, folder);
  async function goldgate(args, variables) {
    const [program, ...rest] = [...launcher, process.execPath, join(DIST, 'cli.js'), ...args];
    const env = { HOME: home, USER: name, ...NO_TELEMETRY, ...variables };
    return start(program, rest, { cwd: dir, env }).done;
  }
  const git = (...args) => execFileSync('git', args, { cwd: home, env: cleanEnvironment() });
  return { dir, goldgate, git };
}

const author = user('author', 'desk');
const contributor = user('contributor', 'fork', ANOTHER_KERNEL);
const reviewer = user('reviewer', 'checkout', [...ANOTHER_KERNEL, ...ANOTHER_DAY]);

const model = await startModel();
const mcpServer = framework.mcpServer && (await startMcpServer(framework.mcpServer));
writeFiles(author.dir, {
  'goldgate.yml': configFor(framework, model.url),
  'prompt.txt': PROMPT,
  'CLAUDE.md': 'The teams are listed in teams.txt.\n',
  'teams.txt': 'The facilities team looks after every printer.\n',
});
author.git('init', '-q', '-b', 'main', author.dir);
const services = mcpServer && { TEAMS_URL: mcpServer.url };
const live = {
  ...Object.fromEntries(framework.routes.map(({ key }) => [key, keyFor(key)])),
  ...(framework.upstream?.azure && { AZURE_OPENAI_ENDPOINT: model.url }),
  ...services,
};
const recorded = await author.goldgate(['record'], live);
const calls = model.requests.splice(0).map(({ url, headers, json }) => ({
  url,
  headers,
  streamed: json.stream === true || url.includes(':streamGenerateContent'),
}));
const [baseRun, headRun] = ['base.json', 'head.json'].map((name) => join(scratch, name));
await author.goldgate(['run', '--mode', 'incremental', '--out', baseRun], live);
const baseCalls = model.requests.splice(0).length;

author.git('-C', author.dir, 'add', '-A');
author.git('-C', author.dir, 'commit', '-q', '-m', 'Record');
for (const { git, dir } of [contributor, reviewer]) git('clone', '-q', author.dir, dir);
rmSync(author.dir, { recursive: true });

const gate = ['gate', '--mode', 'incremental', '--base', baseRun, '--run-out', headRun];
const gated = await contributor.goldgate(gate, services);
const incremental = {
  ...gated,
  baseCalls,
  headCalls: model.requests.length,
  head: existsSync(headRun) ? JSON.parse(readFileSync(headRun, 'utf8')) : undefined,
};
await Promise.all([model.stop(), mcpServer?.stop()]);

const replayed = await reviewer.goldgate(['run', '--format', 'json']);
writeFiles(reviewer.dir, { 'prompt.txt': CHANGED_PROMPT });
const changed = await reviewer.goldgate(['run', '--format', 'json']);

const recordings = globSync('golden/recordings/**', { cwd: reviewer.dir, absolute: true })
  .map((file) => readFileSync(file, 'utf8'))
  .join('');
console.log(JSON.stringify({ calls, recordings, recorded, incremental, replayed, changed }));
