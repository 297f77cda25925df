import { describe, expect, onTestFinished, test } from 'vitest';
import { breaking, HARMLESS, helpDesk, IDS, startModels } from '../../scripts/bench/faults/world.js';
import { seeded } from '../../scripts/bench/noise/random.js';
import { lastingEntries } from '../support/github/entries.js';
import { hosted } from '../support/github/hosted.js';
import { repository } from '../support/project.js';

const FOUR = IDS.slice(0, 4);
const NO_WAIT = { outage_wait_ms: 0 };

/** `faultOf` also gets the number of the call among its party's. Head's 20 planned trials come first, then base's. */
async function models(faultOf) {
  const counts = { model: 0, judge: 0 };
  const started = await startModels((call) => faultOf({ ...call, number: ++counts[call.party] }));
  onTestFinished(started.close);
  return started;
}

async function desk(config, faultOf) {
  const repo = repository(helpDesk(config));
  const { env, calls } = await models(faultOf);
  const goldgate = (args) => repo.goldgate(args, { env: { ...env, APOLOGISE: '1' } });
  async function gate(change) {
    repo.write(change);
    const result = await goldgate(['gate', '--base', 'main', '--format', 'json']);
    return { ...result, ...result.json() };
  }
  return { ...repo, calls, goldgate, gate };
}

describe('the model is down on both sides, the agent apologises, and the change breaks every answer', () => {
  test('with capture, the headline names the outage, and base is not paid for', async () => {
    const { gate, calls } = await desk(NO_WAIT, () => 503);
    const verdict = await gate(breaking(IDS));
    expect(verdict).toMatchObject({ code: 2, verdict: 'ERROR', cases: { unevaluated: IDS, still_failing: [] } });
    expect(verdict.headline).toContain('The model returned 503 on 20 trials');
    expect(calls).toHaveLength(20);
  });

  test('without capture, base is seen to be broken', async () => {
    const verdict = await (await desk({ capture: false }, () => 503)).gate(breaking(IDS));
    expect(verdict.verdict).toBe('ERROR');
    expect(verdict.headline).toContain('base passes no check that needs an answer or a call');
  });
});

describe('without capture, an outage that hides four broken cases on base', () => {
  const hiding = ({ id, number }) => (number > 20 && FOUR.includes(id) ? 503 : undefined);

  test('is not seen', async () => {
    const verdict = await (await desk({ capture: false }, hiding)).gate(breaking(FOUR));
    expect(verdict).toMatchObject({ verdict: 'SHIP', cases: { still_failing: FOUR } });
  });

  test('is seen with outage_pattern', async () => {
    const { gate } = await desk({ capture: false, outage_pattern: 'try again later', ...NO_WAIT }, hiding);
    const verdict = await gate(breaking(FOUR));
    expect(verdict).toMatchObject({ verdict: 'ERROR', cases: { unevaluated: FOUR } });
    expect(verdict.headline).toContain('outage_pattern on 4 trials of base');
  });
});

const between = (party, from, to, fault) => (call) =>
  call.party === party && call.number > from && call.number <= to ? fault : undefined;

test.each([
  ['head, with a harmless change', HARMLESS, 5, 'SHIP'],
  ['base, with a breaking one', breaking(FOUR), 20, 'BLOCK'],
  ['the confirming trials', breaking(FOUR), 40, 'BLOCK'],
])('a short outage on %s is waited out', async (_, change, from, expected) => {
  const verdict = await (await desk({}, between('model', from, from + 2, 429))).gate(change);
  expect(verdict).toMatchObject({ verdict: expected, cases: { unevaluated: [] } });
  expect(verdict.stderr).toMatch(/The model returned 429\. Waiting \d+ ms, then going on with 1 trial at a time/);
});

test.each([
  [
    'head, with a harmless change',
    HARMLESS,
    between('model', 6, 20, 429),
    'The model returned 429 on 14 trials, so 14 cases',
  ],
  [
    'base, with a breaking one',
    breaking(FOUR),
    between('model', 20, Infinity, 'cut'),
    'the connection to the model failed on 20 trials of base',
  ],
  [
    'the confirming trials',
    breaking(FOUR),
    between('model', 40, Infinity, 503),
    'The model returned 503 on 4 trials, so this could not be confirmed',
  ],
])('a lasting outage on %s is an ERROR that names it', async (_, change, faultOf, cause) => {
  const verdict = await (await desk(NO_WAIT, faultOf)).gate(change);
  expect(verdict.verdict).toBe('ERROR');
  expect(verdict.headline).toContain(cause);
});

test('a harmless change ships when 12% of calls get a 429', async () => {
  const random = seeded('rate limit');
  const { gate, calls } = await desk({}, () => (random() < 0.12 ? 429 : undefined));
  expect((await gate(HARMLESS)).verdict).toBe('SHIP');
  expect(calls.length).toBeGreaterThan(40);
});

describe('a judge that blocks', () => {
  test('is asked again after a rate limit, and the agent is not', async () => {
    const { gate, calls } = await desk({ judged: true }, between('judge', 0, 6, 429));
    expect((await gate(HARMLESS)).verdict).toBe('SHIP');
    expect(calls.filter(({ party }) => party === 'model')).toHaveLength(40);
  });

  test('and cannot be reached is not said to have answered', async () => {
    const verdict = await (await desk({ judged: true, ...NO_WAIT }, between('judge', 0, 20, 'cut'))).gate(HARMLESS);
    expect(verdict.headline).toContain('The connection to the judge failed on 20 trials');
  });

  test.each([
    ["head's trials", HARMLESS, between('judge', 10, 40, 429)],
    ['the confirming trials', breaking(FOUR), between('judge', 40, Infinity, 429)],
  ])('and stays rate-limited during %s is named', async (_, change, faultOf) => {
    const verdict = await (await desk({ judged: true, ...NO_WAIT }, faultOf)).gate(change);
    expect(verdict.verdict).toBe('ERROR');
    expect(verdict.headline).toContain('The judge returned 429');
    expect(verdict.notes.map(({ kind }) => kind)).not.toContain('power');
  });
});

describe('run', () => {
  test.each([
    [401, 2, 20],
    [400, 1, 20],
  ])('does not wait for a %i, and exits %i', async (status, code, count) => {
    const { goldgate, calls } = await desk({}, ({ id }) => (id === 'q03' ? status : undefined));
    expect((await goldgate(['run'])).code).toBe(code);
    expect(calls).toHaveLength(count);
  });

  test('takes a model that never answers for an outage, and stops asking it', async () => {
    // The silence must fill half of timeout_ms. A command's start would count towards that time, and a module's does not.
    const config = { agent: { module: './agent.mjs' }, timeout_ms: 3000, outage_wait_ms: 1000 };
    const { goldgate, write, calls } = await desk(config, () => 'silent');
    write({
      'agent.mjs': `import { request } from 'node:http';
        export default (content) => new Promise((resolve) => {
          const body = JSON.stringify({ model: 'agent', messages: [{ role: 'user', content }] });
          request(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST' }, resolve).end(body);
        });`,
    });
    const { code, stdout } = await goldgate(['run', '--case', 'q03']);
    expect([code, calls.length]).toEqual([2, 1]);
    expect(stdout).toContain('The model did not answer on 1 trial');
  });

  test('does not take a call that the agent cancels for an outage', async () => {
    const { goldgate, write } = await desk(NO_WAIT, () => 'silent');
    write({
      'agent.mjs': `process.stdin.on('data', async () => {
        const call = { method: 'POST', body: '{"messages":[]}', signal: AbortSignal.timeout(300) };
        await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', call).catch(() => {});
        setTimeout(() => console.log('{"output":"Blocked, kindly."}'), 200);
      });`,
    });
    expect((await goldgate(['run', '--case', 'q03'])).code).toBe(0);
  });

  test("shows the server's words when every trial is void", async () => {
    const { stdout } = await (await desk({}, () => 401)).goldgate(['run']);
    expect(stdout).toMatch(/fix its cause first.*One trial said: .*The scripted model is down/s);
  });

  test('gives up when outage_wait_ms is spent, and says which cases it could not evaluate', async () => {
    const { goldgate } = await desk({ outage_wait_ms: 300 }, ({ id }) => (id === 'q03' ? 529 : undefined));
    const { code, stdout } = await goldgate(['run']);
    expect(code).toBe(2);
    expect(stdout).toContain('ERROR: The model returned 529 on 1 trial, so 1 case could not be evaluated: q03');
  });

  test('record saves no void case, even with --include-failing', async () => {
    const { goldgate, stderr } = await desk(NO_WAIT, ({ id }) => (id === 'q03' ? 429 : undefined)).then(
      async (repo) => ({
        ...repo,
        ...(await repo.goldgate(['record', '--include-failing', '--case', 'q03', '--case', 'q04'])),
      }),
    );
    expect(stderr).toContain('"q03" was not recorded: Request 1 got HTTP 429');
    expect((await goldgate(['run', '--mode', 'replay', '--case', 'q04'])).code).toBe(0);
  });
});

test('accept --case lifts an unevaluated case, and a pull request cannot bring its own outage_pattern', async () => {
  const { gate, goldgate } = await desk(NO_WAIT, ({ id, number }) =>
    id === 'q03' && number % 41 <= 20 ? 503 : undefined,
  );
  await goldgate(['accept', '--reason', 'Its model is retired', '--case', 'q03']);
  const verdict = await gate({ 'goldgate.yml': helpDesk({ ...NO_WAIT, outage_pattern: 'kindly' })['goldgate.yml'] });
  expect(verdict).toMatchObject({ verdict: 'SHIP', cases: { unevaluated: ['q03'] } });
  expect(verdict.loosened).toMatchObject([{ id: expect.stringMatching(/^outage_pattern=/), accepted: false }]);
});

describe('in the Action', () => {
  async function action(config, faultOf, files) {
    const { env, calls } = await models(faultOf);
    return { ...(await hosted({ ...helpDesk(config), ...files }, { env: { ...env, APOLOGISE: '1' } })), calls };
  }

  test("cases that met a 429 in main's cached run are run again on base, so breaking them blocks", async () => {
    const three = IDS.slice(0, 3);
    const repo = await action(NO_WAIT, ({ id, number }) => (number <= 20 && three.includes(id) ? 429 : undefined));
    expect((await repo.run(repo.push())).verdict()).toMatchObject({ verdict: 'ERROR', cases: { unevaluated: three } });
    const verdict = (await repo.run(repo.openPull(breaking(three)).event())).verdict();
    expect(verdict).toMatchObject({ verdict: 'BLOCK', base: { origin: 'cache' }, cases: { regressed: three } });
  });

  test('a broken run of main is not stored', async () => {
    const repo = await action({ capture: false }, () => 503);
    expect((await repo.run(repo.push())).outputs.verdict).toBe('WARN');
    expect(lastingEntries(repo.github)).toEqual([]);
  });

  test('a shard waits out an outage', async () => {
    const repo = await action({}, between('model', 0, 1, 503));
    const shard = await repo.run(repo.openPull(HARMLESS).event(), { shard: '1/2' });
    expect(shard.run().summary.pass_rate).toBe(1);
    expect(shard.log).toContain('The model returned 503. Waiting');
  });

  test('a shard whose trials are all void fails, and names the outage', async () => {
    const repo = await action(NO_WAIT, () => 503);
    const shard = await repo.run(repo.openPull(HARMLESS).event(), { shard: '1/2' });
    expect(shard.outputs.verdict).toBe('ERROR');
    expect(shard.log).toContain('The model returned 503 on');
  });

  const EIGHT = IDS.slice(0, 8);
  const worseAfterMain = ({ id, number }) => (number > 20 && EIGHT.includes(id) ? 'worse' : undefined);

  test('a worse model is not blamed on a harmless change when the control cases meet an outage', async () => {
    const repo = await action(NO_WAIT, (call) => worseAfterMain(call) ?? (call.number > 40 ? 503 : undefined));
    await repo.run(repo.push());
    const verdict = (await repo.run(repo.openPull(HARMLESS).event())).verdict();
    expect(verdict).toMatchObject({ verdict: 'ERROR', headline: expect.stringContaining('The model returned 503') });
  });

  test("a model that got worse since main's run is not blamed on an edit to the README", async () => {
    const repo = await action({}, worseAfterMain);
    await repo.run(repo.push());
    const verdict = (await repo.run(repo.openPull(HARMLESS).event())).verdict();
    expect(verdict).toMatchObject({ verdict: 'WARN', cases: { regressed: [], still_failing: EIGHT } });
    expect(verdict.headline).toContain('Base itself now fails 8 cases');
    // The control cases and base's fresh run are paid for, and main's own run is not.
    expect(verdict.spent.model_calls).toBe(repo.calls.length - IDS.length);
  });

  test('a change of model in the workflow alone, which reaches both fresh sides, still blocks', async () => {
    const repo = await action({}, worseAfterMain, { '.github/workflows/gate.yml': 'env: { MODEL: good }' });
    await repo.run(repo.push());
    const pull = repo.openPull({ '.github/workflows/gate.yml': 'env: { MODEL: cheap }' });
    const verdict = (await repo.run(pull.event())).verdict();
    expect(verdict).toMatchObject({ verdict: 'BLOCK', cases: { regressed: EIGHT } });
    expect(verdict.notes).toContainEqual({ kind: 'baseline', message: expect.stringContaining('edits a workflow') });
  });
});

test("without capture, a crash with an SDK's error is void, however much is printed after it", async () => {
  const agent = `import { existsSync, writeFileSync } from 'node:fs';
if (existsSync('tried')) console.log('We answer kindly.');
else {
  writeFileSync('tried', '');
  console.error('com.openai.errors.InternalServerException: 503: Down' + '\\n\\tat com.example.Agent.ask(Agent.java:1)'.repeat(40));
  process.exitCode = 1;
}`;
  const { write, goldgate } = await desk({ capture: false, agent: { command: 'node agent.mjs' } }, () => undefined);
  write({ 'agent.mjs': agent });
  const run = (await goldgate(['run', '--case', 'q01', '--format', 'json'])).json();
  expect(run.cases).toMatchObject([{ passed: true, trials: [{ void_tries: 1 }] }]);
});
