// Gates changes to an agent made of tau-bench's conversations through a built bundle, for "Incremental runs" in
// docs/measurements.md. It rewords the results of each tool in turn, and counts the calls that reach the scripted model.
// It fails unless the model gets just the calls that follow each change in the data.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { callsAfter, readConversations, toolsIn, withRole } from './incremental/conversations.js';
import { startModel } from './incremental/model.js';

const USAGE = `Usage: GOLDGATE_DATA=FOLDER npm run bench:incremental -- [--only ID]... [--pairs N]
It reads FOLDER/tau-bench/traces.jsonl, and measures dist/, or the bundle in GOLDGATE_DIST.
--only takes one conversation, such as airline-00-1, in place of all. --pairs is how often both modes are timed (3).`;

/** The most that a change to one tool may cost on average, as a share of a live run's calls. */
const TARGET = 0.2;

function refuse(problem) {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', multiple: true },
    pairs: { type: 'string', default: '3' },
    help: { type: 'boolean' },
  },
});
if (flags.help) {
  console.error(USAGE);
  process.exit(0);
}
if (!process.env.GOLDGATE_DATA) refuse('GOLDGATE_DATA is not set.');
if (!/^[1-9]\d*$/.test(flags.pairs)) refuse('--pairs takes a whole number from 1.');

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const DATA = resolve(process.env.GOLDGATE_DATA);
const CLI = resolve(process.env.GOLDGATE_DIST ?? here('../../dist'), 'cli.js');
const all = readConversations(DATA);
const conversations = flags.only
  ? new Map(flags.only.map((id) => [id, all.get(id) ?? refuse(`There is no conversation ${id}.`)]))
  : all;
const dir = mkdtempSync(join(tmpdir(), 'goldgate-bench-'));
process.on('exit', () => rmSync(dir, { recursive: true, force: true }));
const model = await startModel(conversations);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const whole = (value) => Math.round(value).toLocaleString('en');
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** Every case passes on both sides. So a gate runs no extra trial, and its calls are those of its first round. */
function caseOf([id, messages]) {
  const conversation = withRole('user', messages).map(({ content }) => content);
  return { id, conversation, expected_tools: withRole('tool', messages).map(({ name }) => name) };
}

/** Runs the CLI with these keys in the config and this change to the agent. It throws unless the exit code is 0. */
async function goldgate(args, keys, change = {}) {
  const config = {
    agent: { module: './agent.mjs' },
    timeout_ms: 600_000,
    upstream: { openai: `${model.url}/v1`, anthropic: model.url, gemini: model.url },
    cases: Array.from(conversations, caseOf),
    ...keys,
  };
  const agent = `import { agentWith } from ${JSON.stringify(new URL('incremental/agent.js', import.meta.url))};
export default agentWith(${JSON.stringify(change)});`;
  writeFileSync(join(dir, 'goldgate.json'), JSON.stringify(config));
  writeFileSync(join(dir, 'agent.mjs'), agent);
  const CPU_FILE = join(dir, 'cpu');
  const env = {
    PATH: process.env.PATH,
    TMPDIR: dir,
    CPU_FILE,
    GOLDGATE_DATA: DATA,
    OPENAI_API_KEY: 'scripted-model-key',
  };
  const command = ['--require', here('incremental/cpu.cjs'), CLI, ...args];
  const began = performance.now();
  await promisify(execFile)(process.execPath, command, { cwd: dir, env, maxBuffer: 1 << 30 });
  return {
    wall: performance.now() - began,
    cpu: Number(readFileSync(CPU_FILE, 'utf8')),
    requests: model.takeRequests(),
  };
}

const runIncremental = () => goldgate(['run', '--out', 'base.json'], { mode: 'incremental' });
const runLive = () => goldgate(['run', '--out', 'live.json'], { mode: 'live', capture: true });

/** The model must have got each call that follows a message which `isChanged`, and no other. */
function assertCalls(name, requests, isChanged) {
  const counted = {};
  for (const { id } of requests) counted[id] = (counted[id] ?? 0) + 1;
  try {
    assert.deepEqual(counted, callsAfter(isChanged, conversations));
  } catch (cause) {
    throw new Error(`${name}: the model's count of calls is not the data's.`, { cause });
  }
}

/** Prints what a gate of this change paid for, and gives that as shares of a live run. */
async function measure(name, change, isChanged, live) {
  const { requests } = await goldgate(['gate', '--base', 'base.json'], { mode: 'incremental' }, change);
  assertCalls(name, requests, isChanged);
  const bytesIn = (sent) => sum(sent.map(({ bytes }) => bytes));
  const shares = { calls: requests.length / live.length, bytes: bytesIn(requests) / bytesIn(live) };
  const wentLive = new Set(requests.map(({ id }) => id)).size;
  row(name, wentLive, whole(requests.length), percent(shares.calls), percent(shares.bytes));
  return shares;
}

const isPrompt = ({ role }) => role === 'system';
const live = await runLive();
assertCalls('A live run', live.requests, isPrompt);
const base = await runIncremental();
assertCalls("Base's run", base.requests, isPrompt);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log(`A live run of ${conversations.size} conversations makes ${whole(live.requests.length)} model calls.\n`);
console.log(
  "| Change | Cases that go live | Model calls | Of a live run's calls | Of its request bytes |\n|---|--:|--:|--:|--:|",
);
await measure('A refactor', { refactored: true }, () => false, live.requests);
await measure('A prompt edit', { addedRule: '\nBe brief.' }, isPrompt, live.requests);
const ofTools = [];
for (const tool of toolsIn(conversations)) {
  const isResult = ({ role, name }) => role === 'tool' && name === tool;
  ofTools.push(await measure(`The results of \`${tool}\``, { rewordedTool: tool }, isResult, live.requests));
}
const mean = (key) => sum(ofTools.map((shares) => shares[key])) / ofTools.length;
row(
  "One tool's results, on average",
  '',
  whole(mean('calls') * live.requests.length),
  percent(mean('calls')),
  percent(mean('bytes')),
);

const [withTraffic, without] = ['base.json', 'live.json'].map((name) => whole(statSync(join(dir, name)).size / 1000));
console.log(`\nThe run takes ${withTraffic} KB with its traffic, and ${without} KB without.`);

const pairs = [[base, live]];
while (pairs.length < Number(flags.pairs)) pairs.push([await runIncremental(), await runLive()]);
console.log('The time of `run` in incremental mode, as a multiple of that in live mode with `capture`:');
for (const [key, name] of Object.entries({ wall: 'By the clock', cpu: "In Goldgate's own process, on the CPU" })) {
  const ratios = pairs.map(([kept, plain]) => kept[key] / plain[key]).sort((a, b) => a - b);
  const shown = ratios.map((ratio) => ratio.toFixed(2));
  console.log(`- ${name}: ${shown[shown.length >> 1]}, the median of ${shown.join(', ')}`);
}
model.stop();

// A few conversations have few tools, each of which is then used in most of them.
if (!flags.only) assert.ok(mean('calls') <= TARGET, `One tool costs more than ${percent(TARGET)} on average.`);
