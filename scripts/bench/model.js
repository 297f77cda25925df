// Gates an agent on a real model through a built bundle, for "A real model" in docs/measurements.md. All its parts take
// about 25 minutes of one idle core. The agent is in model/project/. Its 20 cases were written by a model, and six of them
// expect a tool call. The model is converted from its publisher's weights to 8 bits, and runs at temperature 0.5. Each run's
// reports are kept in ~/.cache/goldgate-model.
//
// The `live` gates are `goldgate gate --history` after five runs of main. Each runs base afresh, so its calls count both
// sides. The `incremental` gates are the Action on a local GitHub, with one run of main in the cache.
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { openIncremental, refactor, tool } from './model/incremental.js';
import { BUILD, CACHE, install, MODEL } from './model/install.js';
import { broken, openLive, unchanged, vary } from './model/live.js';
import { cleanUp } from './model/no-vitest.js';
import { startServer } from './model/server.js';

const USAGE = `Usage: npm run bench:model -- [--vary] [--unchanged] [--broken] [--refactor] [--tool]
It runs the parts named, or else all. It measures dist/, or the bundle in GOLDGATE_DIST.
It needs Linux, with micromamba, unshare and ip, and keeps its downloads and each run's reports in ${CACHE}.`;

const MODES = [
  { open: openLive, parts: { vary, unchanged, broken } },
  { open: openIncremental, parts: { refactor, tool } },
];
const PARTS = MODES.flatMap(({ parts }) => Object.keys(parts));
const options = Object.fromEntries([...PARTS, 'isolated', 'help'].map((name) => [name, { type: 'boolean' }]));
const { values: flags } = parseArgs({ options });
const wants = (part) => flags[part] || !PARTS.some((name) => flags[name]);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** An SDK may dial out, so this script starts itself again in a network namespace that has only loopback. */
function isolate() {
  const self = [
    process.execPath,
    '--import',
    here('model/no-vitest.js'),
    here('model.js'),
    '--isolated',
    ...process.argv.slice(2),
  ];
  const { status, error } = spawnSync('unshare', ['-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...self], {
    stdio: 'inherit',
    env: { GOLDGATE_DIST: here('../../dist'), ...process.env },
  });
  if (error) throw error;
  return status ?? 1;
}

async function measure(folder, server) {
  const rows = [];
  for (const { open, parts } of MODES) {
    const wanted = Object.keys(parts).filter(wants);
    if (wanted.length === 0) continue;
    const repository = await open(folder, server);
    for (const name of wanted) rows.push(await parts[name](repository));
  }
  return rows;
}

async function report() {
  const folder = mkdtempSync(join(CACHE, 'run-'));
  console.error(`The reports are kept in ${folder}`);
  const server = await startServer();
  const rows = await measure(folder, server).finally(() => {
    server.stop();
    return cleanUp();
  });
  console.log(`${MODEL} on llama.cpp b${BUILD}, Node ${process.versions.node}, one core of ${cpus()[0].model}\n`);
  console.log('| Change | Result | Model calls |\n|---|---|---|');
  for (const { change, result, calls } of rows) console.log(`| ${change} | ${result} | ${calls} |`);
  const missed = rows.filter(({ holds }) => !holds);
  for (const { change } of missed) console.error(`Missed: ${change}`);
  return missed.length > 0 ? 1 : 0;
}

if (flags.help) console.error(USAGE);
else if (flags.isolated) process.exitCode = await report();
else {
  install();
  process.exitCode = isolate();
}
