// A repository whose harness is a script. It writes JUnit XML for the tests in tests.json, and logs each of its runs.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository } from '../support/project.js';

/** A test is "pass", "skip" or the reason of its failure. A list gives one of these for each time that it is run. */
const SCRIPT = `
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
const { RUNS, GOLDGATE_CASES_FILE: casesFile } = process.env;
const side = existsSync('.git/HEAD') ? 'head' : 'base';
const tests = JSON.parse(readFileSync('tests.json', 'utf8'));
const wanted = casesFile && readFileSync(casesFile, 'utf8').trim().split('\\n');
const earlier = existsSync(RUNS) ? readFileSync(RUNS, 'utf8').trim().split('\\n').map(JSON.parse) : [];
const ran = Object.keys(tests).filter((name) => !wanted || process.argv[2] === 'all' || wanted.includes(name));
appendFileSync(RUNS, JSON.stringify({ side, wanted, ran, cache: process.env.PROMPTFOO_CACHE_ENABLED }) + '\\n');
const cases = ran.map((name) => {
  const results = [tests[name]].flat();
  const result = results[earlier.filter((run) => run.side === side && run.ran.includes(name)).length] ?? results.at(-1);
  const body = result === 'pass' ? '' : result === 'skip' ? '<skipped/>' : '<failure message="' + result + '"/>';
  const cost = '<properties><property name="cost_usd" value="0.25"/></properties>';
  return '<testcase name="' + process.cwd() + '/' + name + '">' + cost + body + '</testcase>';
});
writeFileSync('out.xml', '<testsuite>' + cases.join('') + '</testsuite>');
process.exit(1);
`;

export const TESTS = { refund: 'pass', hours: 'pass', 'shop::cancel': 'pass', known: 'Wrong since long ago' };
export const configWith = (more = {}, command = 'node evals.mjs') => ({
  agent: { harness: { command, results: 'out.xml' } },
  ...more,
});

export function harnessFiles({ config = configWith(), tests = TESTS, files } = {}) {
  return { 'goldgate.yml': config, 'evals.mjs': SCRIPT, 'tests.json': tests, '.gitignore': 'out.xml\n', ...files };
}

export const runsIn = (log) => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse) : []);

/** It is left on a branch off main. */
export function scripted({ tests = TESTS, ...options } = {}) {
  const repo = repository(harnessFiles({ tests, ...options }));
  repo.git('checkout', '-q', '-b', 'change');
  const log = join(repo.dir, '../runs.jsonl');
  const goldgate = (args) => repo.goldgate(args, { env: { RUNS: log } });
  return {
    ...repo,
    goldgate,
    change: (changed) => repo.commit({ 'tests.json': { ...tests, ...changed } }),
    gate: async (args = []) => (await goldgate(['gate', '--base', 'main', '--format', 'json', ...args])).json(),
    runs: () => runsIn(log),
  };
}
