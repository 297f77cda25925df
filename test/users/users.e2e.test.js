// Simulated users in the CLI. Every model is scripted, on loopback.
import { describe, expect, test } from 'vitest';
import { repository } from '../support/project.js';
import { ANSWERS, BOOKING, bookingConfig, bookingModels, FILES, KEY, TURNS, USER } from './support.js';

const DIALOGUE = TURNS.flatMap((turn, at) => [`user: ${turn}`, `assistant: ${ANSWERS[at]}`]);
const dialogueOf = ({ messages }) => messages.map(({ role, content }) => `${role}: ${content}`);
const trialOf = (run) => run.cases[0].trials[0];

async function restaurant(config, files) {
  const models = await bookingModels();
  const configure = (more) => ({ 'goldgate.yml': bookingConfig(models, { ...config, ...more }) });
  const repo = repository({ ...FILES, ...configure(), ...files });
  const json = async (args, env = KEY) => (await repo.goldgate([...args, '--format', 'json'], { env })).json();
  return { ...repo, models, configure, json };
}

test('a simulated user books in three turns, the agent never gets the goal, and the case replays with no key', async () => {
  const hook = `node -e "fs.appendFileSync('../given.log', fs.readFileSync(0) + JSON.stringify(process.env))"`;
  const repo = await restaurant({ before_each: hook, after_each: hook }, { 'desk.json': { withReference: true } });
  const recorded = await repo.goldgate(['record'], { env: KEY });
  expect(recorded.code, recorded.stderr).toBe(0);
  expect(repo.models.calls()).toEqual({ guest: 4, desk: 3 });

  const sentTo = (name) => JSON.stringify(repo.models.upstream.requests.filter(({ json }) => json.model === name));
  expect(sentTo('guest')).toContain(USER.goal);
  expect(sentTo('guest')).toContain(USER.persona);
  const given = repo.read('../given.log');
  expect(JSON.parse(given.split('\n')[0]).input).toBe(TURNS[0]);
  expect(given + sentTo('desk')).not.toMatch(/anniversary|retired/);

  await repo.models.upstream.stop();
  const run = await repo.json(['run', '--mode', 'replay'], {});
  expect(run.cases[0]).toMatchObject({ passed: true, goal: USER.goal });
  expect(trialOf(run).source).toBe('replay');
  expect(dialogueOf(trialOf(run).trace).slice(0, -1)).toEqual(DIALOGUE.slice(0, -1));
});

test('checks and reports see both speakers, and the simulator has a cost of its own', async () => {
  const check = `export default ({ trace }) => trace.messages.map(({ content }) => content).join('|');`;
  const criteria = { polite: { judge: { rubric: 'Polite.' } }, echo: { module: './echo.mjs' } };
  // The user says "table", and the agent does not.
  const kase = { ...BOOKING, must_not_mention: ['table'], max_cost_usd: 0.03, criteria };
  const repo = await restaurant({}, { 'echo.mjs': check, 'golden/cases.json': [kase] });
  repo.write(
    repo.configure({ simulator: undefined, judge: { model: 'judge', base_url: repo.models.upstream.urls.openai } }),
  );
  const run = await repo.json(['run', '--out', 'run.json']);

  expect(dialogueOf(trialOf(run).trace)).toEqual(DIALOGUE);
  expect(trialOf(run).checks.filter(({ status }) => status !== 'pass')).toMatchObject([
    { criterion: 'echo', message: TURNS.flatMap((turn, at) => [turn, ANSWERS[at]]).join('|') },
  ]);
  const judged = repo.models.upstream.requests.at(-1).json.messages.at(-1).content;
  for (const said of [...TURNS, ...ANSWERS, USER.goal]) expect(judged).toContain(said);
  expect(run.summary).toMatchObject({ cost_usd: 0.03, simulator_cost_usd: 0.04, judge_cost_usd: 0.01 });

  const { stdout } = await repo.goldgate(['report', 'run.json', '--format', 'markdown']);
  expect(stdout).toContain('**User, turn 3:** Two.<br>**Agent:** Booked.');
  expect(stdout).toContain('simulator cost');
});

test('reaching max_turns is a normal end, and a crash keeps the turn that caused it', async () => {
  const short = { id: 'short', user: { ...USER, max_turns: 2 }, output_equals: ANSWERS[1] };
  const repo = await restaurant({}, { 'golden/cases.json': [short, BOOKING], 'desk.json': { crashAt: TURNS[2] } });
  const { cases } = await repo.json(['run']);
  expect(cases[0].passed).toBe(true);
  expect(repo.models.calls()).toEqual({ guest: 2 + 3, desk: 2 + 2 });
  const [{ fault, trace }] = cases[1].trials;
  expect(fault).toMatchObject({ kind: 'crashed', message: expect.stringMatching(/^Turn 3: .*The desk is closed/s) });
  expect(dialogueOf(trace)).toEqual(DIALOGUE.slice(0, -1));
  expect(trace.tool_calls).toEqual([]);
});

describe('a simulator that fails', () => {
  test.each([
    [
      'gives no usable turn',
      (turn) => (turn === 1 ? ' ' : undefined),
      { guest: 1 + 3, desk: 1 },
      'gave no usable turn',
    ],
    ['is unknown to its server', () => 404, { guest: 1 }, 'could not be asked'],
    ['refuses the key', (turn) => (turn === 2 ? 401 : undefined), { guest: 3, desk: 2 }, 'returned 401'],
  ])('makes the trial void with no wait when it %s', async (_, instead, calls, cause) => {
    const repo = await restaurant();
    repo.models.instead = instead;
    const result = await repo.goldgate(['run', '--format', 'json'], { env: KEY });
    expect(trialOf(result.json()).fault).toMatchObject({ kind: 'void', outage: `the simulator ${cause}` });
    expect(repo.models.calls()).toEqual(calls);
    expect(result.stderr).not.toContain('Waiting');
    expect(result.json().errors.join()).toMatch(
      /Otherwise fix its cause first. One trial said: (Its reply|The simulator)/,
    );
  });

  test('is asked again after an outage or an unusable turn, and the agent is not', async () => {
    const repo = await restaurant();
    const mishaps = [429, ''];
    repo.models.instead = (turn) => (turn === 1 ? mishaps.shift() : undefined);
    expect((await repo.goldgate(['record'], { env: KEY })).code).toBe(0);
    expect(repo.models.calls()).toEqual({ guest: 4 + 2, desk: 3 });
    expect((await repo.json(['run', '--mode', 'replay'], {})).cases[0].passed).toBe(true);
  });
});

test('under replay the party that differs first is named, and under replay-or-live the trial starts again', async () => {
  const repo = await restaurant();
  await repo.goldgate(['record'], { env: KEY });
  repo.models.calls();
  const replayed = async (mode) => trialOf(await repo.json(['run', '--mode', mode]));

  repo.write({ 'desk.json': { prompt: 'Be brief.' } });
  expect((await replayed('replay')).fault).toMatchObject({
    kind: 'diverged',
    message: expect.stringMatching(/^Request 1 /),
  });
  repo.write({ 'desk.json': { suffix: ' Thanks.' } });
  const { fault } = await replayed('replay');
  expect(fault).toMatchObject({ kind: 'diverged', message: expect.stringMatching(/^Simulator request 2 /) });
  expect(repo.models.calls()).toEqual({});

  expect((await replayed('replay-or-live')).source).toBe('live');
  expect(repo.models.calls()).toEqual({ guest: 4, desk: 3 });
});

test('beside a model_script, the simulated user alone is recorded', async () => {
  const model_script = ANSWERS.map((text) => ({ content: [{ type: 'text', text }] }));
  const repo = await restaurant({}, { 'golden/cases.json': [{ ...BOOKING, model_script }] });
  expect(trialOf(await repo.json(['run', '--mode', 'replay'])).fault.message).toContain('There is no recording');
  await repo.goldgate(['record'], { env: KEY });
  expect(repo.models.calls()).toEqual({ guest: 4 });
  expect((await repo.json(['run', '--mode', 'replay'], {})).cases[0].passed).toBe(true);
  expect(repo.models.calls()).toEqual({});
});

test("under mode: incremental it is replayed from base's traffic until it is told something else", async () => {
  const repo = await restaurant({ mode: 'incremental' }, { 'desk.json': { withReference: true } });
  await repo.goldgate(['run', '--out', '../base.json'], { env: KEY });
  repo.models.calls();
  const gate = (env) => repo.json(['gate', '--base', '../base.json'], env);
  expect(await gate({})).toMatchObject({ verdict: 'SHIP', head: { untouched: 1 }, spent: { model_calls: 0 } });

  // Only the last answer differs, so the agent's model calls all match.
  repo.write({ 'desk.json': {} });
  const verdict = await gate();
  expect(repo.models.calls()).toEqual({ guest: 1 });
  expect(verdict).toMatchObject({ head: { untouched: 0 }, spent: { agent_runs: 0, model_calls: 1, cost_usd: 0.01 } });
  expect(JSON.stringify(verdict.notes)).toContain('what the simulated user is told');
  expect((await gate({})).verdict).toBe('ERROR');
});

test("under protect, base's user and simulator are run, unless head's trace is of the same", async () => {
  const repo = await restaurant();
  const gate = () => repo.json(['gate', '--base', 'main']);
  repo.write({ 'golden/cases.json': [{ ...BOOKING, must_mention: ['day'] }] });
  expect((await gate()).spent).toEqual({ agent_runs: 2, model_calls: 14, cost_usd: 0.14 });
  expect(repo.models.calls()).toEqual({ guest: 2 * 4, desk: 2 * 3 });

  repo.write({ 'golden/cases.json': [{ ...BOOKING, user: { goal: 'Say hello.' } }] });
  await gate();
  expect(repo.models.calls()).toEqual({ guest: 3 * 4, desk: 3 * 3 });

  repo.write({
    ...FILES,
    ...repo.configure({ simulator: { model: 'other', base_url: repo.models.upstream.urls.openai } }),
  });
  expect(JSON.stringify(await gate())).toContain('simulator changed.');
  expect(repo.models.calls()).toEqual({ other: 4, guest: 2 * 4, desk: 3 * 3 });
});

test("a traces agent's conversation may have any number of turns, and needs no simulator", async () => {
  const messages = DIALOGUE.map((line) => line.split(': ')).map(([role, content]) => ({ role, content }));
  const repo = repository({
    'goldgate.yml': { agent: { traces: 'traces.jsonl' } },
    'traces.jsonl': `${JSON.stringify({ id: 'booking', messages })}\n`,
    'golden/cases.json': [{ id: 'booking', user: USER, must_mention: ['which day', 'booked'] }],
  });
  expect((await repo.goldgate(['run'])).code).toBe(0);
});
