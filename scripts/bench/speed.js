// Times whole processes, for "Speed" in docs/measurements.md. It needs git and xargs.
// A machine's speed drifts from minute to minute, so what is compared runs in turn within each round. To judge a change,
// give it the other bundle's folder, and read the ratios.
//
// speed/workload.js has the project. `compare` and `gate` write Markdown, and a tenth of the cases regress. `gate` confirms
// those, so for 10,000 cases it runs 31,000 trials. `xargs` starts the command agent through `sh`, as Goldgate does.
// Memory is the sum of the peaks of Goldgate's process and the agents', also where those do not run at the same time.
//
// Use a Node that has its start-up snapshot: `node -p process.config.variables.node_use_node_snapshot` prints `true`.
// A build without it, such as conda-forge's, starts several times more slowly.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CRITERIA, WORSE_EVERY, writeProject } from './speed/workload.js';

const USAGE = `Usage: npm run bench -- [OTHER_DIST] [--rounds 7] [--quick]
OTHER_DIST is another bundle, to measure beside this one. This one is dist/, or the folder in GOLDGATE_DIST.
--quick leaves out the second table: 100,000 cases, and the other kinds of agent.`;

const { values: flags, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '7' }, quick: { type: 'boolean' }, help: { type: 'boolean' } },
  allowPositionals: true,
});
const ROUNDS = Number(flags.rounds);
if (flags.help || !Number.isInteger(ROUNDS) || ROUNDS < 1 || positionals.length > 1) {
  console.error(USAGE);
  process.exit(flags.help ? 0 : 2);
}

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const CLIS = [process.env.GOLDGATE_DIST ?? here('../../dist'), ...positionals].map((dist) => resolve(dist, 'cli.js'));

const scratch = mkdtempSync(join(tmpdir(), 'goldgate-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
// A variable such as NODE_EXTRA_CA_CERTS slows every start of Node, so processes get only these.
const env = {
  PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
  TMPDIR: scratch,
  GIT_CONFIG_GLOBAL: here('../../test/support/gitconfig'),
  GIT_CONFIG_NOSYSTEM: '1',
};

const project = (count, options) => writeProject(mkdtempSync(join(scratch, 'project-')), count, { env, ...options });
const whole = (value) => Math.round(value).toLocaleString('en');

/** Runs a job, checks its result off the clock, and gives its milliseconds. */
function time({ program = process.execPath, args, dir, input, code = 0, check }, variables) {
  const options = { cwd: dir, env: { ...env, ...variables }, input, maxBuffer: 1 << 30 };
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  const ms = performance.now() - began;
  assert.equal(status, code, `${program} ${args.join(' ')}\n${error ?? stderr}`);
  check?.(String(stdout));
  return ms;
}

/** Runs a job, and gives the peak memory of its Node processes, added up, in MB. */
function peakMemory(job) {
  const PEAK_FILE = join(scratch, 'peaks');
  time(job, { PEAK_FILE, NODE_OPTIONS: `--require ${JSON.stringify(here('speed/peak.cjs'))}` });
  const peaks = readFileSync(PEAK_FILE, 'utf8').trim().split('\n').map(Number);
  rmSync(PEAK_FILE);
  return (peaks.reduce((sum, peak) => sum + peak) * 1024) / 1e6;
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each job's median. Going first may help or harm, so every other round runs them backwards. */
function medians(measure, jobs, rounds = ROUNDS) {
  const samples = new Map(jobs.map((job) => [job, []]));
  for (let round = 0; round < rounds; round++) {
    for (const job of round % 2 ? jobs.toReversed() : jobs) samples.get(job).push(measure(job));
  }
  return [...samples.values()].map(median);
}

function run(cli, { dir, ids }, config = 'goldgate.yml') {
  function check() {
    const { cases } = JSON.parse(readFileSync(join(dir, 'run.json'), 'utf8'));
    rmSync(join(dir, 'run.json'));
    const seen = cases.map(({ id, trials }) => `${id} ${trials[0].checks.map((c) => `${c.criterion}:${c.status}`)}`);
    const passes = CRITERIA.map((criterion) => `${criterion}:pass`);
    assert.ok(seen.join() === ids.map((id) => `${id} ${passes}`).join(), 'Every case must pass its five checks.');
  }
  return { args: [cli, 'run', '-c', config, '--out', 'run.json'], dir, check };
}

/** A command that must block, and must count the cases that got worse. */
function blocking(args, { dir, ids }) {
  const check = (printed) => assert.match(printed, new RegExp(`BLOCK[^]*\\b${whole(ids.length / WORSE_EVERY)}\\b`));
  return { args: [...args, '--format', 'markdown'], dir, code: 1, check };
}

/** The jobs that are measured for each bundle. Each has its own project, so that none reads what another saved. */
function jobsOf(cli, count) {
  const good = project(count);
  const worse = project(count, { worse: true });
  time({ args: [cli, 'run', '--out', 'base.json'], dir: good.dir });
  time({ args: [cli, 'run', '--out', join(good.dir, 'head.json')], dir: worse.dir, code: 1 });
  return {
    run: run(cli, good),
    compare: blocking([cli, 'compare', 'base.json', 'head.json'], good),
    gate: blocking([cli, 'gate', '--base', 'main'], worse),
  };
}

function xargs({ dir, ids }) {
  const args = ['-P', '4', '-I', '{}', 'sh', '-c', 'node command.cjs < requests/{}'];
  const check = (printed) => assert.equal(printed.match(/"tool_calls"/g).length, ids.length);
  return { program: 'xargs', args, dir, input: ids.join('\n'), check };
}

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function header(...cells) {
  row(...cells);
  row(...cells.map(() => '---'));
}

function figures(work, unit, values) {
  const ratio = values.length > 1 ? [`${(values[0] / values[1]).toFixed(2)}×`] : [];
  row(work, ...values.map((value) => `${whole(value)} ${unit}`), ...ratio);
}

function printBundles() {
  header('Work', 'This bundle', ...(CLIS.length > 1 ? ['The other', 'Ratio'] : []));
  for (const count of [10, 10_000]) {
    const bundles = CLIS.map((cli) => jobsOf(cli, count));
    for (const command of ['run', 'compare', 'gate']) {
      const jobs = bundles.map((bundle) => bundle[command]);
      const work = `\`${command}\`, ${whole(count)} cases`;
      // Short jobs vary more, so they run three times as often.
      figures(work, 'ms', medians(time, jobs, count === 10 ? 3 * ROUNDS : ROUNDS));
      if (count > 10) figures(`${work}, peak memory`, 'MB', medians(peakMemory, jobs, Math.min(ROUNDS, 3)));
    }
  }
}

function printWorkloads([cli]) {
  const medium = project(200, { requests: true });
  const huge = run(cli, project(100_000));
  const jobs = {
    '100,000 cases': huge,
    '200 cases, `command` agent': run(cli, medium, 'command.yml'),
    'The same processes, started by `xargs -P 4`': xargs(medium),
    '200 cases, `persistent` agent': run(cli, medium, 'persistent.yml'),
    '200 cases that wait 100 ms, concurrency 20': run(cli, medium, 'waiting.yml'),
  };
  const times = medians(time, Object.values(jobs));
  header('Work, with `run`', 'This bundle');
  for (const [index, work] of Object.keys(jobs).entries()) figures(work, 'ms', [times[index]]);
  figures('100,000 cases, peak memory', 'MB', [peakMemory(huge)]);
}

console.log(`Node ${process.versions.node} on ${process.platform}, ${cpus().length} × ${cpus()[0].model}.
Load ${loadavg()[0].toFixed(2)} at the start. Medians of ${ROUNDS} runs, or of ${3 * ROUNDS} for 10 cases.\n`);
printBundles();
if (!flags.quick) {
  console.log();
  printWorkloads(CLIS);
}
