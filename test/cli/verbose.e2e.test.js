import { expect, it } from 'vitest';
import { project } from '../support/project.js';

const SECRET = 'sk-test-0123456789abcdef';
const ask = (id) => ({ id, input: id, must_mention: [`Answer to ${id}`] });

/** Each trial logs, waits until the other has logged too, and logs again. So the two are sure to overlap. */
const WORK = `
import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
export default async function work(input) {
  console.log(\`out \${input}\`);
  writeFileSync(input, '');
  while (!existsSync('left') || !existsSync('right')) await sleep(5);
  console.error(\`err \${input} \${process.env.SHOP_API_KEY}\`);
  return { output: \`Answer to \${input}\`, tool_calls: [{ name: 'find', arguments: { input }, result: 'found' }] };
}`;
const FILES = {
  'work.mjs': WORK,
  'lines.mjs': `import { createInterface } from 'node:readline';
    import work from './work.mjs';
    for await (const line of createInterface(process.stdin)) console.log(JSON.stringify(await work(JSON.parse(line).input)));`,
  'server.mjs': `import { createServer } from 'node:http';
    import { json } from 'node:stream/consumers';
    import work from './work.mjs';
    createServer(async (request, response) => response.end(JSON.stringify(await work((await json(request)).input))))
      .listen(process.env.PORT, '127.0.0.1');`,
};

async function verbose(files, config) {
  const app = project({ ...files, 'goldgate.yml': config });
  const result = await app.goldgate(['run', '--verbose', '--format', 'json'], { env: { SHOP_API_KEY: SECRET } });
  // A slow run tells its progress now and then.
  const shown = result.stderr.replace(/^Running: .*\n/gm, '');
  const blocks = shown.split(/^(?===)/m).filter((block) => block.startsWith('=='));
  const linesOf = (block) =>
    block
      .trim()
      .split('\n')
      .map((line) => line.trim().replace(/ +/g, ' '));
  return { ...result, trials: blocks.sort().map(linesOf) };
}

it.each([
  { command: 'node lines.mjs' },
  { command: 'node lines.mjs', persistent: true },
  { module: './work.mjs' },
  { http: { url: 'http://127.0.0.1:${PORT}/', start: 'node server.mjs' } },
])('keeps the trials of %j apart, masks them, and leaves stdout to the report', async (agent) => {
  const { json, trials, stderr } = await verbose(FILES, { agent, concurrency: 2, cases: [ask('left'), ask('right')] });
  expect(json().summary.cases_passed).toBe(2);
  expect(stderr).not.toContain(SECRET);
  for (const [at, id] of ['left', 'right'].entries()) {
    expect(trials[at].slice(0, 5)).toEqual([
      `== ${id}, trial 1 (live): passed`,
      `user ${id}`,
      `call find({"input":"${id}"})`,
      'result found',
      `assistant Answer to ${id}`,
    ]);
    const logged = trials[at].slice(5).map((line) => line.replace(/^logged /, ''));
    expect(logged.sort()).toEqual([`err ${id} ***`, `out ${id}`]);
  }
});

it('shows a conversation up to the turn that crashed, and a failed check with its reason', async () => {
  const agent = `export default (input) => { if (input === 'two') throw 'no more'; return 'Yes'; };`;
  const cases = [
    { id: 'a', conversation: ['one', 'two', 'three'], must_mention: ['Yes'] },
    { id: 'b', input: { key: SECRET }, must_mention: ['refund'] },
  ];
  const { trials } = await verbose({ 'agent.mjs': agent }, { agent: { module: './agent.mjs' }, cases });
  expect(trials[0]).toEqual([
    '== a, trial 1 (live): crashed',
    'user one',
    'assistant Yes',
    'user two',
    'problem Turn 2: The agent threw no more',
  ]);
  expect(trials[1].slice(0, 4)).toEqual([
    '== b, trial 1 (live): failed',
    'user {"key":"***"}',
    'assistant Yes',
    expect.stringMatching(/^problem must_mention: .*refund/),
  ]);
});

it('shows a trace that was made elsewhere', async () => {
  const files = { 'traces.jsonl': '{"id": "left", "output": "Answer to left"}\n' };
  const { trials } = await verbose(files, { agent: { traces: 'traces.jsonl' }, cases: [ask('left')] });
  expect(trials).toEqual([['== left, trial 1 (traces): passed', 'user left', 'assistant Answer to left']]);
});

it("shows a harness's output once, and each of its tests", async () => {
  const results = '<testsuite><testcase name="refund"><failure message="Too late"/></testcase></testsuite>';
  const files = {
    'evals.cjs': `console.log('key', process.env.SHOP_API_KEY); require('fs').writeFileSync('out.xml', '${results}');`,
  };
  const { trials } = await verbose(files, { agent: { harness: { command: 'node evals.cjs', results: 'out.xml' } } });
  expect(trials).toEqual([
    ["== The harness's output", 'key ***'],
    ['== refund, trial 1 (live): failed', expect.stringMatching(/^problem passed: .*Too late/)],
  ]);
});

it('shows what a Python agent printed and logged', async () => {
  const agent =
    'import logging\n\ndef answer(text):\n    print("out")\n    logging.warning("err")\n    return "Answer to left"\n';
  const { trials } = await verbose({ 'agent.py': agent }, { agent: { python: 'agent:answer' }, cases: [ask('left')] });
  expect(trials[0].slice(2)).toEqual(['assistant Answer to left', 'logged out', 'WARNING:root:err']);
});
