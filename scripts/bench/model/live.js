// The parts that run in `live` mode, through the CLI. Each gives a row: what was measured, and whether that is good enough.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../../../test/support/project.js';
import { edited, FILES, linkPackages } from './files.js';

const RUNS_OF_MAIN = 5;
const GATES = 20;

const numbers = (count) => Array.from({ length: count }, (_, at) => at + 1);
const mean = (values) => Math.round(values.reduce((sum, value) => sum + value) / values.length);
const passed = ({ checks }) => checks.every(({ status }) => status === 'pass');

/** A repository whose main has a history. Each run, verdict and report is kept in `folder`. */
export async function openLive(folder, server) {
  const repo = repository(FILES);
  linkPackages(repo);

  async function goldgate(name, ...args) {
    const out = join(folder, `${name}.json`);
    const command = [...args, '--history', join(folder, 'history.json'), '--out', out];
    const { calls, stdout, stderr } = await server.count(name, (env) => repo.goldgate(command, { env }));
    writeFileSync(join(folder, `${name}.txt`), stderr + stdout);
    return { ...JSON.parse(readFileSync(out, 'utf8')), calls };
  }

  const runs = [];
  for (const number of numbers(RUNS_OF_MAIN)) {
    repo.commit();
    runs.push(await goldgate(`main-${number}`, 'run'));
  }
  return {
    runs,
    gate(name, files) {
      repo.git('checkout', '-q', '-b', name, 'main');
      repo.commit(files);
      return goldgate(name, 'gate', '--base', 'main');
    },
  };
}

export function vary({ runs }) {
  const cases = runs[0].cases.map((_, at) => runs.map((run) => run.cases[at].trials[0]));
  const varying = cases.filter((trials) => new Set(trials.map(passed)).size > 1).length;
  const always = cases.filter((trials) => trials.every(passed)).length;
  const calling = cases.filter((trials) => trials.some(({ trace }) => trace.tool_calls?.length > 0)).length;
  return {
    change: `None: ${runs.length} runs of main`,
    result: `Of ${cases.length} cases, ${varying} both passed and failed, ${always} always passed, and ${calling} called tools`,
    calls: `${mean(runs.map(({ calls }) => calls))} a run`,
    holds: varying >= 5 && calling > 0,
  };
}

export async function unchanged(live) {
  const gates = [];
  for (const number of numbers(GATES)) {
    gates.push(await live.gate(`unchanged-${number}`, { 'README.md': `Edit ${number}\n` }));
  }
  const count = (verdict) => gates.filter((gate) => gate.verdict === verdict).length;
  const calls = gates.map((gate) => gate.calls);
  return {
    change: `The README: ${GATES} gates, \`live\``,
    result: ['SHIP', 'WARN', 'BLOCK', 'ERROR'].map((verdict) => `${count(verdict)} ${verdict}`).join(', '),
    calls: `${mean(calls)} a gate, from ${Math.min(...calls)} to ${Math.max(...calls)}`,
    holds: count('BLOCK') <= 1 && count('ERROR') === 0,
  };
}

export async function broken(live) {
  const { verdict, headline, calls } = await live.gate('broken', edited('prompt.js', /^ {2}lookedUp.*\n/gm, ''));
  return {
    change: 'The prompt loses its examples of tool calls, `live`',
    result: `${verdict}: ${headline}`,
    calls,
    holds: verdict === 'BLOCK',
  };
}
