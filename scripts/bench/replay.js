// Records and replays long conversations through a built bundle, for "Recordings" in docs/measurements.md.
// replay/workload.js has the conversation. A recording's size includes its shared files, and memory is that of one run.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { cpus, tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { chunksOf, messagesOf, replyOf } from './replay/workload.js';

const USAGE = `Usage: npm run bench:replay -- [--quick]
It measures dist/, or the bundle in GOLDGATE_DIST. --quick leaves out the streamed conversation and the one with images.`;

const { values: flags } = parseArgs({ options: { quick: { type: 'boolean' }, help: { type: 'boolean' } } });
if (flags.help) {
  console.error(USAGE);
  process.exit(0);
}

const WORKLOADS = [
  ['30 turns', { turns: 30 }],
  ['300 turns', { turns: 300 }],
  ['300 turns, streamed', { turns: 300, stream: true }],
  ['30 turns, with a 620 KB image each', { turns: 30, imageBytes: 620_000 }],
].slice(0, flags.quick ? 2 : undefined);

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const CLI = resolve(process.env.GOLDGATE_DIST ?? here('../../dist'), 'cli.js');
const scratch = mkdtempSync(join(tmpdir(), 'goldgate-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

async function startModel({ turns }) {
  const server = createServer(async (request, response) => {
    const { messages, stream } = JSON.parse(Buffer.concat(await request.toArray()));
    const turn = messages.filter(({ role }) => role === 'assistant').length + 1;
    response.writeHead(200, { 'content-type': stream ? 'text/event-stream' : 'application/json' });
    if (!stream) return response.end(JSON.stringify(replyOf(turn, turns)));
    const events = [...chunksOf(turn, turns).map((chunk) => JSON.stringify(chunk)), '[DONE]'];
    response.end(events.map((data) => `data: ${data}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Runs the CLI, and gives its output and the peak memory in MB of its own process, without the agent's. */
async function goldgate(args, cwd) {
  const PEAK_FILE = join(cwd, 'peak');
  const env = { PATH: [dirname(process.execPath), process.env.PATH].join(delimiter), TMPDIR: scratch, PEAK_FILE };
  const command = ['--require', here('speed/peak.cjs'), CLI, ...args];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd, env, maxBuffer: 1 << 30 });
  // An agent's process may inherit the flag, but Goldgate's is the last to end.
  const peak = Number(readFileSync(PEAK_FILE, 'utf8').trim().split('\n').at(-1));
  return { stdout, megabytes: (peak * 1024) / 1e6 };
}

function bytesUnder(folder) {
  const entries = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)));
  return entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
}

async function measure(workload) {
  const dir = mkdtempSync(join(scratch, 'project-'));
  const model = await startModel(workload);
  const url = `http://127.0.0.1:${model.address().port}`;
  const config = {
    agent: { module: here('replay/agent.js') },
    mode: 'replay',
    timeout_ms: 600_000,
    upstream: { openai: `${url}/v1`, anthropic: url, gemini: url },
    cases: [{ id: 'long', input: JSON.stringify(workload), must_mention: ['Done'] }],
  };
  writeFileSync(join(dir, 'goldgate.json'), JSON.stringify(config));
  const recorded = await goldgate(['record'], dir).finally(() => model.close().closeAllConnections());
  const replayed = await goldgate(['run', '--format', 'json'], dir);
  const [{ source, trace }] = JSON.parse(replayed.stdout).cases[0].trials;
  assert.deepEqual([source, trace.turns], ['replay', workload.turns]);
  return { bytes: bytesUnder(join(dir, 'golden/recordings')), recorded, replayed };
}

const whole = (value) => Math.round(value).toLocaleString('en');
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log(
  '| Conversation | Its messages | Its recording | Memory to record | Memory to replay |\n|---|--:|--:|--:|--:|',
);
for (const [name, workload] of WORKLOADS) {
  const { bytes, recorded, replayed } = await measure(workload);
  const sizes = [JSON.stringify(messagesOf(workload)).length, bytes].map((size) => `${whole(size / 1000)} KB`);
  const peaks = [recorded, replayed].map(({ megabytes }) => `${whole(megabytes)} MB`);
  console.log(`| ${[name, ...sizes, ...peaks].join(' | ')} |`);
}
