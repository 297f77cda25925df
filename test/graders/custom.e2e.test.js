import { expect, test } from 'vitest';
import { readPrinted, readReturned } from '../../src/graders/custom.js';
import { project } from '../support/project.js';

test.each([
  [undefined, 'pass'],
  [true, 'pass'],
  [{ passed: true, reason: 'Fine' }, 'pass'],
  [{ pass: true }, 'pass'],
  [false, 'fail', 'It gave false.'],
  ['Too long', 'fail', 'Too long'],
  [{ passed: false, reason: 'Too long' }, 'fail', 'Too long'],
  ...[null, '', 0, 1, [], {}, { pass: 1 }, { passed: 'false' }, { score: 1 }, { score: null, threshold: 0 }].map(
    (value) => [value, 'error', expect.stringContaining('is not a result')],
  ),
])('returning %j: %s', (value, status, message) => {
  expect(readReturned(value, 'It')).toEqual({ status, message });
});

test.each([
  ['', 'pass'],
  ['\r\n', 'pass'],
  ['true\n', 'pass'],
  ['True\n', 'pass'],
  ['loading\n{"passed": true}\n', 'pass'],
  ['{\n  "score": 1,\n  "threshold": 1\n}', 'pass'],
  ['False', 'fail'],
  ['The total is wrong', 'fail'],
  ['Expected:\ntrue', 'fail'],
  ["{'passed': True}", 'error'],
  ['null', 'error'],
  ['None\n', 'error'],
  ['1', 'error'],
])('printing %j: %s', (stdout, status) => {
  expect(readPrinted(stdout, 'It').status).toBe(status);
});

/** For each case, its results by criterion. */
async function resultsOf(cases, files, env) {
  const suite = project({
    'suite/goldgate.yml': { agent: { module: './agent.mjs' }, timeout_ms: 5000, cases },
    'suite/agent.mjs': 'export default (input) => `You said ${input}`;',
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`suite/${name}`, content])),
  });
  const ran = await suite.goldgate(['run', '-c', 'suite/goldgate.yml', '--format', 'json'], { env });
  return ran
    .json()
    .cases.map(({ trials }) => Object.fromEntries(trials[0].checks.map((check) => [check.criterion, check])));
}

test("a module and a command get the case and the trace, in the config's folder and without the token", async () => {
  const tell = `[kase.id, kase.expected_output, trace.output, fs.existsSync('goldgate.yml'), process.env.INPUT_TOKEN].join()`;
  const criteria = { module: { module: './check.mjs' }, command: { command: 'node check.cjs' } };
  const files = {
    'check.mjs': `import fs from 'node:fs'; export default async ({ case: kase, trace }) => ${tell};`,
    'check.cjs': `const fs = require('node:fs'); const { case: kase, trace } = JSON.parse(fs.readFileSync(0)); console.log(${tell});`,
  };
  const [results] = await resultsOf([{ id: 'one', input: 'hi', expected_output: 'Hello', criteria }], files, {
    INPUT_TOKEN: 't',
  });
  const told = { status: 'fail', message: 'one,Hello,You said hi,true,' };
  expect(results).toMatchObject({ module: told, command: told });
});

test('whatever a module does costs only that check of that trial', async () => {
  const bodies = {
    fine: 'console.log("false"); await new Promise((resolve) => setTimeout(resolve, 200));',
    throws: 'throw new Error("Broken");',
    exits: 'process.exit(0);',
    hangs: 'await new Promise(() => {});',
    loops: 'for (;;);',
    nan: 'return { score: NaN, threshold: 0 };',
    after: 'return true;',
  };
  const branches = Object.entries(bodies).map(([id, body]) => `if (kase.id === '${id}') { ${body} }`);
  const cases = Object.keys(bodies).map((id) => ({
    id,
    input: id,
    must_mention: [id],
    criteria: { own: { module: './check.mjs' } },
  }));
  const results = await resultsOf(cases, {
    'check.mjs': `export default async ({ case: kase }) => { ${branches.join('\n')} };`,
  });
  const error = (text) => ({ status: 'error', message: expect.stringContaining(text) });
  expect(results.map(({ own }) => own)).toMatchObject([
    { status: 'pass' },
    error('Broken'),
    error('process.exit(0)'),
    error('timed out'),
    error('timed out'),
    error('not a result'),
    { status: 'pass' },
  ]);
  expect(results.map(({ must_mention }) => must_mention.status)).toEqual(cases.map(() => 'pass'));
});

test('a silent command passes; one that exits with another code or hangs, or a module with no function, is an error', async () => {
  const files = {
    'silent.cjs': '',
    'exits.cjs': 'console.log(true); console.error("No database"); process.exitCode = 1;',
    'hangs.cjs': 'setInterval(() => {}, 1000);',
    'empty.mjs': 'export const check = () => true;',
  };
  const commands = ['silent', 'exits', 'hangs'].map((name) => [name, { command: `node ${name}.cjs` }]);
  const criteria = { ...Object.fromEntries(commands), empty: { module: './empty.mjs' } };
  const [results] = await resultsOf([{ id: 'one', input: 'hi', criteria }], files);
  expect(results).toMatchObject({
    silent: { status: 'pass' },
    exits: { status: 'error', message: 'The check "node exits.cjs" exited with code 1.\nNo database' },
    hangs: { status: 'error', message: expect.stringContaining('timed out') },
    empty: { status: 'error', message: expect.stringContaining('no default export') },
  });
});

test('a module that returns a function has not passed', async () => {
  const cases = [{ id: 'one', input: 'hi', criteria: { own: { module: './check.mjs' } } }];
  const [{ own }] = await resultsOf(cases, { 'check.mjs': 'export default () => () => false;' });
  expect(own.status).toBe('error');
});
