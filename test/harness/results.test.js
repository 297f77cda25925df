// Each format's results, from the files to the run. The files have the shapes that the real tools write.
import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { SILENT } from '../../src/model/context.ts';
import { runSelection } from '../../src/runner/assemble.ts';
import { openRunner } from '../../src/runner/runner.ts';
import { canBeBaseline } from '../../src/store/baselines.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { decide } from '../../src/verdict/decide.ts';
import { cleanEnvironment, PYTHON, project } from '../support/project.js';

/** Runs a harness that copies these files into the folder that `results` names. */
async function runOf(files, { harness, old, env, ...config } = {}) {
  const agent = { harness: { command: 'mkdir -p out && cp -R made/. out', results: 'out', ...harness } };
  const inFolder = (folder, some = {}) => Object.entries(some).map(([name, content]) => [`${folder}/${name}`, content]);
  const { dir, path } = project({
    'goldgate.yml': { agent, outage_wait_ms: 0, ...config },
    ...Object.fromEntries([...inFolder('made', files), ...inFolder('out', old)]),
  });
  const suite = await loadSuite({ path: path('goldgate.yml'), root: dir });
  const environment = cleanEnvironment(env);
  const context = { cwd: dir, environment, progress: SILENT, signal: new AbortController().signal };
  return runSelection(openRunner(suite, context), suite, {}, context);
}

/** By id, each trial's fault or else the status of each of its criteria. */
function outcomes({ cases }) {
  const outcomeOf = ({ fault, checks }) =>
    fault ? (fault.outage ?? fault.kind) : checks.map(({ criterion, status }) => `${criterion} ${status}`).join(', ');
  return Object.fromEntries(cases.map(({ id, trials }) => [id, trials.map(outcomeOf).join(' | ')]));
}

const junit = (tests) => `<?xml version="1.0"?><testsuites><testsuite name="all">${tests}</testsuite></testsuites>`;
const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

describe('JUnit XML', () => {
  it('tells passes, failures, errors, outages and skips apart', async () => {
    const run = await runOf({
      'a.xml': junit(`
        <testcase classname="evals.shop" name="ok" time="1.5"><properties>
          <property name="score" value="0.8"/><property name="cost_usd" value="0.02"/></properties></testcase>
        <testcase classname="evals.shop" name="bad"><failure message="assert &apos;a&apos; &lt; \u001b[31mb">
def test_bad():
    # Error code: 429 - is what we used to get
E   assert 'a' &lt; b</failure></testcase>
        <testcase classname="evals.shop" name="fixture"><error message="no database"/></testcase>
        <testcase classname="evals.shop" name="busy"><failure message="openai.RateLimitError: Error code: 429 - x"/></testcase>
        <testcase classname="evals.shop" name="long"><failure message="openai.BadRequestError: Error code: 400 - x"/></testcase>
        <testcase classname="evals.shop" name="later"><skipped type="pytest.skip"/></testcase>
        <testcase classname="evals.shop" name="known"><skipped type="pytest.xfail" message="Flaky"/></testcase>
        <testsuite name="inner"><testcase classname="test" name="twice"/><testcase classname="test" name="twice">
          <failure><![CDATA[Expected <1>]]></failure></testcase></testsuite>`),
    });
    expect(outcomes(run)).toEqual({
      'evals.shop.ok': 'passed pass',
      'evals.shop.bad': 'passed fail',
      'evals.shop.fixture': 'crashed',
      'evals.shop.busy': 'the model returned 429',
      'evals.shop.long': 'passed fail',
      'evals.shop.known': 'passed fail',
      'all.inner.twice': 'passed pass',
      'all.inner.twice (2)': 'passed fail',
    });
    const trials = run.cases.map((kase) => kase.trials[0]);
    expect(trials[0]).toMatchObject({ checks: [{ score: 0.8 }], trace: { cost_usd: 0.02, latency_ms: 1500 } });
    expect([trials[1], trials[7]].map(({ checks }) => checks[0].message)).toEqual(["assert 'a' < b", 'Expected <1>']);
  });

  it('takes the entries that pytest writes for the reruns or the teardown of a test as one test', async () => {
    const tests = `<testcase name="a"/><testcase name="a"><failure message="#x1B[1mNo#x1B[0m"/></testcase>
      <testcase name="b"/><testcase name="b"/>
      <testcase name="c"><failure message="No"/></testcase><testcase name="c"><error message="Teardown"/></testcase>`;
    const xml = `<testsuite name="pytest">${tests.replaceAll('<testcase', '<testcase classname="t"')}</testsuite>`;
    const run = await runOf({ 'a.xml': xml });
    expect(outcomes(run)).toEqual({ 't.a': 'passed fail', 't.b': 'passed pass', 't.c': 'passed fail' });
    expect(run.cases[0].trials[0].checks[0].message).toBe('No');
  });

  it('takes a test that skipped itself for an outage as void', async () => {
    const tests = '<testcase name="a"/><testcase name="b"><skipped message="Error code: 429 - x"/></testcase>';
    expect(outcomes(await runOf({ 'a.xml': junit(tests) }))).toEqual({
      'all.a': 'passed pass',
      'all.b': 'the model returned 429',
    });
  });

  it('holds a score to min_scores, though the test passed', async () => {
    const scored = (score) =>
      `<testcase name="${score}"><properties><property name="score" value="${score}"/></properties></testcase>`;
    const run = await runOf(
      { 'a.xml': junit(scored(0.4) + scored(0.5)) },
      { harness: { min_scores: { passed: 0.5 } } },
    );
    expect(outcomes(run)).toEqual({ 'all.0.4': 'passed fail', 'all.0.5': 'passed pass' });
  });

  it('masks a secret in an id, and still runs that test again', async () => {
    const command = 'test -z "$GOLDGATE_CASES_FILE" && cp -R made/. out';
    const options = { trials: 2, harness: { command }, env: { SHOP_API_KEY: 'planted-secret-1234' } };
    const run = await runOf({ 'a.xml': junit('<testcase name="a[planted-secret-1234]"/>') }, options);
    expect(outcomes(run)).toEqual({ 'all.a[***]': 'passed pass | passed pass' });
  });

  it('masks secrets, and applies outage_pattern', async () => {
    const tests = `<testcase name="a"><failure message="Sent planted-secret-1234"/></testcase>
      <testcase name="b"><failure message="Got: try again later"/></testcase>`;
    const options = { outage_pattern: 'try again', env: { SHOP_API_KEY: 'planted-secret-1234' } };
    const run = await runOf({ 'a.xml': junit(tests) }, options);
    expect(outcomes(run)).toEqual({ 'all.a': 'passed fail', 'all.b': 'the agent matched outage_pattern' });
    expect(JSON.stringify(run)).not.toContain('planted-secret');
  });
});

describe("promptfoo's JSON", () => {
  const contains = (pass, more) => ({
    pass,
    score: Number(pass),
    reason: 'Why',
    assertion: { type: 'contains', ...more },
  });
  const row = (testCase, componentResults, more) => {
    const success = componentResults.every(({ pass }) => pass);
    return { testIdx: 0, promptIdx: 0, testCase, success, gradingResult: { componentResults }, ...more };
  };
  const failed = (testCase, error) =>
    row(testCase, [], { success: false, failureReason: 2, gradingResult: null, error });
  const file = (results, providers = ['openai:gpt-4o']) => ({
    'a.json': { results: { version: 3, prompts: providers.map((provider) => ({ provider, label: 'Q' })), results } },
  });

  it('has a criterion for each assertion, unless a threshold or a set decides for several', async () => {
    const members = [contains(false), contains(true)];
    const set = { pass: true, componentResults: members, metadata: { assertionSet: { type: 'assert-set' } } };
    const response = { output: 'Paris', tokenUsage: { prompt: 10, completion: 2 } };
    const run = await runOf(
      file([
        row({ description: 'a' }, [contains(true), contains(false), contains(true, { metric: 'tone' })], {
          response,
          cost: 0.5,
        }),
        row({ description: 'b', threshold: 0.5 }, members, { success: true }),
        row({ description: 'c' }, [set, ...members], { success: true }),
        row({ vars: { city: 'Rome', __evalId: 'random' } }, []),
      ]),
    );
    expect(outcomes(run)).toEqual({
      a: 'contains pass, contains (2) fail, tone pass',
      b: 'passed pass',
      c: 'assert-set pass',
      'city=Rome': 'passed pass',
    });
    expect(run.cases[0].trials[0]).toMatchObject({
      checks: [{ score: 1 }, { score: 0, message: 'Why' }, {}],
      trace: { output: 'Paris', cost_usd: 0.5, usage: { input_tokens: 10, output_tokens: 2 } },
    });
  });

  it('names a provider and a prompt where there are several, and takes repeats for trials', async () => {
    const rows = [0, 0, 1, 2].map((promptIdx) => row({ description: 'a' }, [], { promptIdx }));
    expect(outcomes(await runOf(file(rows, ['small', 'small', 'large'])))).toEqual({
      'a [small, prompt 1]': 'passed pass | passed pass',
      'a [small, prompt 2]': 'passed pass',
      'a [large]': 'passed pass',
    });
  });

  it("leaves the variables of defaultTest out of a test's id", async () => {
    const rows = ['Rome', 'Oslo'].map((city) => row({ vars: { city, system: 'Be brief.' } }, []));
    const json = { ...file(rows)['a.json'], config: { defaultTest: { vars: { system: 'file://system.txt' } } } };
    expect(Object.keys(outcomes(await runOf({ 'a.json': json })))).toEqual(['city=Rome', 'city=Oslo']);
  });

  it("knows promptfoo's words for an outage, of the model and of a grader", async () => {
    const grader = {
      ...contains(false),
      reason: 'API error: 500 Internal Server Error',
      metadata: { graderError: true },
    };
    const run = await runOf(
      file([
        failed({ description: 'a', assert: [{ type: 'equals' }] }, 'Rate limit exceeded: HTTP 429 Too Many Requests'),
        failed({ description: 'b' }, 'API call error: Error: Request failed after 4 retries: TypeError: fetch failed'),
        failed({ description: 'c' }, 'API error: 400 Bad Request'),
        row({ description: 'd' }, [grader]),
      ]),
    );
    expect(outcomes(run)).toEqual({
      a: 'the model returned 429',
      b: 'the connection to the model failed',
      c: 'crashed',
      d: 'the model returned 500',
    });
    expect(run.cases[0].trials[0].checks).toMatchObject([{ criterion: 'equals' }]);
  });
});

describe('an Inspect log', () => {
  const header = { status: 'success', eval: { task: 'shop', scorers: [{ name: 'match' }] } };
  const usage = { 'acme/small': { input_tokens: 80, input_tokens_cache_read: 20, output_tokens: 10 } };
  const samples = [
    { id: 1, epoch: 2, target: 'Paris', scores: { match: { value: 'I', explanation: 'Lyon' } } },
    { id: 1, epoch: 1, scores: { match: { value: 'C' } }, model_usage: usage },
    { id: 2, scores: { match: { value: 'P' }, style: { value: { brief: 0.7, polite: true, unscored: 'NAN' } } } },
    { id: 3, error: { message: 'RetryError', traceback: 'openai.RateLimitError: Error code: 429 - x' } },
  ];
  const expected = {
    'shop/1': 'match pass | match fail',
    'shop/2': 'match fail, style.brief pass, style.polite pass',
    'shop/3': 'the model returned 429',
  };
  const options = {
    harness: { min_scores: { 'style.brief': 0.7 } },
    prices: { 'acme/small': { input: 1, output: 10 } },
  };
  const asPython = (value) => JSON.stringify(value).replaceAll('"NAN"', 'NaN');

  function zipOf(files) {
    const script = `import io, json, sys, zipfile
bytes = io.BytesIO()
with zipfile.ZipFile(bytes, "w", zipfile.ZIP_DEFLATED) as archive:
    for name, text in json.load(sys.stdin): archive.writestr(name, text)
sys.stdout.buffer.write(bytes.getvalue())`;
    const input = JSON.stringify(files.map(([name, value]) => [name, asPython(value)]));
    return execFileSync(PYTHON, ['-c', script], { input });
  }

  it('takes scorers for criteria and epochs for trials, and leaves earlier logs alone', async () => {
    const files = { 'new.json': asPython({ ...header, samples }), 'logs.json': {} };
    const run = await runOf(files, { ...options, old: { 'old.json': { ...header, status: 'error' } } });
    expect(outcomes(run)).toEqual(expected);
    expect(run.cases[0].trials).toMatchObject([
      { trace: { cost_usd: (100 * 1 + 10 * 10) / 1e6 } },
      { checks: [{ score: 0, message: 'Expected a score of at least 1, got 0. Lyon\nTarget: Paris' }] },
    ]);
  });

  it('reads an .eval file, and refuses one that has no header yet or is cut short', async () => {
    const entries = samples.map((sample, at) => [`samples/${at}.json`, sample]);
    const whole = zipOf([...entries, ['header.json', header]]);
    expect(outcomes(await runOf({ 'a.eval': whole }, options))).toEqual(expected);
    await expect(runOf({ 'a.eval': zipOf(entries) })).rejects.toThrow('is unfinished');
    await expect(runOf({ 'a.eval': whole.subarray(0, 200) })).rejects.toThrow('cannot be read as a zip archive');
  });
});

it('reads lines of traces', async () => {
  const messages = [
    { role: 'user', content: 'Hi' },
    { role: 'assistant', content: 'Hello' },
  ];
  const run = await runOf({
    'a.jsonl': lines(
      { id: 'a', passed: false, reason: 'Rude', output: 'No', cost_usd: 0.1 },
      { id: 'b', passed: true, scores: { tone: 0.4 } },
      { id: 'c', scores: { tone: 0.4, reward: 1 } },
      { id: 4, messages },
      { id: 'e', error: 'KeyError: order' },
      { id: 'f', skipped: true },
    ),
  });
  expect(outcomes(run)).toEqual({
    a: 'passed fail',
    b: 'passed pass, tone pass',
    c: 'tone fail, reward pass',
    4: 'passed pass',
    e: 'crashed',
  });
  expect(run.cases[0].trials[0]).toMatchObject({
    checks: [{ message: 'Rude' }],
    trace: { output: 'No', cost_usd: 0.1 },
  });
  expect(run.cases[3].trials[0].trace.output).toBe('Hello');
});

it('reads only the new lines of a file that the command adds to', async () => {
  const old = { 'a.jsonl': lines({ id: 'a', passed: true }, { id: 'gone', passed: true }) };
  const harness = { command: 'cat made/a.jsonl >> out/a.jsonl' };
  const run = await runOf({ 'a.jsonl': lines({ id: 'a', passed: false }) }, { harness, old, trials: 2 });
  expect(outcomes(run)).toEqual({ a: 'passed fail | passed fail' });
});

it('reads all of a file that is written anew, and starts as it did before', async () => {
  const [a, b] = ['a', 'b'].map((id) => ({ id, passed: true }));
  const run = await runOf({ 'a.jsonl': lines(a, b) }, { old: { 'a.jsonl': lines(a) } });
  expect(outcomes(run)).toEqual({ a: 'passed pass', b: 'passed pass' });
});

it('takes a score that has no minimum for no sign that the agent works', async () => {
  const failed = ['a', 'b', 'c'].map((id) => ({ id, passed: false, scores: { tone: 0 } }));
  expect(canBeBaseline(await runOf({ 'a.jsonl': lines(...failed) }))).toBe(false);
});

it('masks a secret that has colour codes in it', async () => {
  const line = { id: 'a', passed: false, reason: 'Sent planted-\u001b[31msecret-1234' };
  const run = await runOf({ 'a.jsonl': lines(line) }, { env: { SHOP_API_KEY: 'planted-secret-1234' } });
  expect(run.cases[0].trials[0].checks[0].message).toBe('Sent ***');
});

it.each([
  ['missing', {}, '"out" is missing'],
  ['empty', { 'a.xml': ' \n' }, 'out/a.xml: is empty'],
  ['without a test', { 'a.xml': junit('') }, 'ran no test'],
  ['all skipped', { 'a.xml': junit('<testcase name="a"><skipped/></testcase>') }, 'skipped every test'],
  ['cut short, in XML', { 'a.xml': junit('<testcase name="a"/>').slice(0, -5) }, 'is not whole, valid XML'],
  ['of an interrupted pytest', { 'a.xml': junit('<testcase name="a"/><testcase time="0"/>') }, 'is unfinished'],
  [
    'without the tests of a file that pytest could not collect',
    {
      'a.xml': junit(
        '<testcase name="a"/><testcase name="shop"><error message="collection failure">E   No module named x</error></testcase>',
      ),
    },
    'lacks the tests of "shop", which could not be collected: No module named x',
  ],
  ['other XML', { 'a.xml': '<coverage/>' }, 'is not JUnit XML'],
  ['cut short, in JSON', { 'a.json': '{\n  "results": {' }, 'is cut short, or in no known format'],
  ['of a cancelled task', { 'a.json': { status: 'cancelled', eval: {} } }, 'its status is "cancelled"'],
  ['cut short, in lines', { 'a.jsonl': `${lines({ id: 'a', passed: true })}{"id": "b", "pa` }, 'out/a.jsonl:2:'],
  ['lines with no result', { 'a.jsonl': lines({ id: 'a', success: false }) }, 'holds no result'],
  ['lines with a null result', { 'a.jsonl': lines({ id: 'a', output: 'Hi', passed: null }) }, 'holds no result'],
  ['lines with no score', { 'a.jsonl': lines({ id: 'a', output: 'Hi', scores: {} }) }, 'holds no result'],
  ['lines with a misnamed result', { 'a.jsonl': lines({ id: 'a', output: 'Hi', pass: false }) }, 'holds no result'],
  ['lines with an unclear skip', { 'a.jsonl': lines({ id: 'a', output: '', skipped: 'no key' }) }, '"skipped" must be'],
  [
    'one test in two files',
    { 'a.xml': junit('<testcase name="a"/>'), 'b.xml': junit('<testcase name="a"/>') },
    'is in both',
  ],
])('refuses results that are %s', async (_, files, message) => {
  await expect(runOf(files)).rejects.toThrow(message);
});

it('ends a command that outlasts timeout_ms, whatever it has written', async () => {
  const options = { timeout_ms: 200, harness: { command: 'cp -R made out; sleep 600' } };
  await expect(runOf({ 'a.xml': junit('<testcase name="a"/>') }, options)).rejects.toThrow('did not end within');
});

it.each(['kill -9 $$', "sh -c 'kill -9 $$'; exit $?"])(
  'refuses the lines of a command that was killed: %s',
  async (end) => {
    const harness = { command: `cp -R made out; ${end}` };
    await expect(runOf({ 'a.jsonl': lines({ id: 'a', passed: true }) }, { harness })).rejects.toThrow('was killed');
  },
);

describe('what head no longer shows', () => {
  const OUTAGE = { error: 'openai.AuthenticationError: Error code: 401 - x' };
  async function verdictOf(before, after) {
    const runWith = (test) =>
      runOf({ 'a.jsonl': lines({ id: 'a', passed: true }, ...(test ? [{ id: 'b', ...test }] : [])) });
    const [run, head] = [await runWith(before), await runWith(after)];
    const rest = { loosened: [], accepted: [], rerun: {}, notes: [], flags: [], now: head.created_at };
    return decide({ base: { run, origin: 'run' }, head, gate: head.gate, ...rest });
  }

  it.each([
    ['a scorer that passed on base', { scores: { x: 1, y: 1 } }, { scores: { x: 1 } }, 'BLOCK'],
    ['a scorer that failed on base', { scores: { x: 1, y: 0 } }, { scores: { x: 1 } }, 'SHIP'],
    ['a test that was void on base', OUTAGE, undefined, 'ERROR'],
    ['a pass, where base was void and told no criteria', OUTAGE, { scores: { x: 0 } }, 'ERROR'],
    ['a scorer that passed on base, where head is void', { passed: false, scores: { x: 1 } }, OUTAGE, 'ERROR'],
    ['nothing that passed on base, where head is void', { passed: false }, OUTAGE, 'SHIP'],
  ])('%s', async (_, before, after, verdict) => {
    expect((await verdictOf(before, after)).verdict).toBe(verdict);
  });
});
