import { describe, expect, test } from 'vitest';
import { CHECK_OPTIONS, CHECKS, GRADER_KEYS } from '../../src/checks/builtin/list.js';
import { FORMATS } from '../../src/traces/formats/list.js';
import { planOf, problemsOf, resultOf, statusesOf } from './support.js';

const PASSING = {
  expected_tools: [{ name: 'a', arguments: { n: 1 } }],
  forbidden_tools: ['b'],
  tool_schemas: { a: true },
  output_schema: { type: 'object' },
  output_json: { ok: true },
  output_equals: '{"ok": true}\n',
  output_matches: 'ok',
  must_mention: ['ok'],
  must_not_mention: ['no'],
  max_cost_usd: 0.3,
  max_latency_ms: 0,
  max_turns: 2,
  max_tokens: 30,
  stop_reason: 'stop',
  no_errors: true,
  expected_state: { rows: [{ id: 1 }] },
  expected_sources: ['faq'],
  min_scores: { reward: 1 },
};

const TRACE = {
  output: '{"ok": true}',
  tool_calls: [{ name: 'a', arguments: { n: 1 }, result: 1 }],
  cost_usd: 0.1 + 0.2,
  latency_ms: 0,
  turns: 2,
  usage: { input_tokens: 20, output_tokens: 10 },
  stop_reason: 'end_turn',
  state: { rows: [{ id: 1, at: 'noon' }], open: true },
  context: [{ id: 'faq' }],
  scores: { reward: 1 },
};

test('no key has two meanings', () => {
  const keys = CHECKS.flatMap((check) => [check, ...check.aliases].map(({ key }) => key));
  const all = [...keys, ...Object.keys(CHECK_OPTIONS), ...Object.keys(GRADER_KEYS)];
  expect(new Set(all).size).toBe(all.length);
});

describe.each(Object.entries(PASSING))('%s', (key, value) => {
  const evaluate = (trace) => planOf({ [key]: value }).evaluate({ trace });

  test('passes without a message, also on its limit', async () => {
    const score = key === 'min_scores' || key === 'expected_sources' ? { score: 1 } : {};
    expect(await evaluate(TRACE)).toStrictEqual(
      planOf({ [key]: value }).criteria.map((criterion) => ({ criterion, status: 'pass', ...score })),
    );
  });

  test('is an error on a trace that tells nothing', async () => {
    for (const { status, message } of await evaluate({ format: 'goldgate' })) {
      expect(status).toBe('error');
      expect(message).toMatch(/^The trace does not tell .*\. Return [^\n]*$/);
    }
  });

  test('is an error when the run ended in one', async () => {
    expect((await evaluate({ ...TRACE, error: 'Overloaded' }))[0]).toMatchObject({ status: 'error' });
  });
});

test('an error on plain text lists the formats', async () => {
  const { message } = await resultOf({ forbidden_tools: ['a'] }, { output: 'Hi', format: 'text' });
  for (const { name } of FORMATS) expect(message).toContain(name);
});

test.each([
  [{ forbidden_tools: ['a'] }, {}, 'Expected no call to a, got a({"n":1}).'],
  [{ output_equals: 'Yes' }, { output: 'yes' }, 'Expected the answer "Yes", got "yes".'],
  [{ output_matches: '^\\d+$' }, { output: 'a\nb' }, 'Expected the answer to match /^\\d+$/, got "a\\nb".'],
  [{ max_cost_usd: 0.05 }, { cost_usd: 0.05000001 }, 'Expected at most $0.05, got $0.05000001.'],
  [
    { max_cost_usd: 0.05 },
    { cost_usd: 0.07, cost_source: 'estimated' },
    'Expected at most $0.05, got $0.07 (estimated).',
  ],
  [{ max_latency_ms: 100 }, { latency_ms: 185.237 }, 'Expected at most 100 ms, got 185 ms.'],
  [{ max_turns: 1 }, {}, 'Expected at most 1 turn, got 2 turns.'],
  [{ max_tokens: 29 }, {}, 'Expected at most 29 tokens, got 30 tokens (20 in, 10 out).'],
  [{ stop_reason: 'max_turns' }, {}, 'Expected the run to end with "max_turns", got "end_turn".'],
  [
    { no_errors: true },
    { tool_calls: [{ name: 'a', error: true, result: 'Busy' }] },
    'Expected no errors, but a failed: "Busy"',
  ],
  [{ no_errors: true }, { model_errors: ['429'] }, 'Expected no errors, but a model call failed: "429"'],
  [{ expected_state: { rows: [{ id: 2 }] } }, {}, 'Expected state.rows[0].id to be 2, got 1.'],
  [{ expected_state: { rows: [] } }, { state: { rows: [7] } }, 'Expected state.rows to be a list of 0, got 1: [7].'],
  [{ min_scores: { reward: 1 } }, { scores: { reward: 0 } }, 'Expected "reward" to score at least 1, got 0.'],
])('%j fails with expected against actual', async (definition, change, message) => {
  expect(await resultOf(definition, { ...TRACE, ...change })).toMatchObject({ status: 'fail', message });
});

test('a long answer is shown from where it differs', async () => {
  const start = 'word '.repeat(500);
  const { message } = await resultOf({ output_equals: `${start}left` }, { output: `${start}right` });
  expect(message).toMatch(/^Expected the answer "….{20}left", got "….{20}right"\.$/);
});

test('half of the usage, or a score that objects inherit, is not told', async () => {
  expect((await resultOf({ max_tokens: 9 }, { usage: { input_tokens: 1 } })).status).toBe('error');
  expect((await resultOf({ min_scores: { constructor: 0 } }, { scores: {} })).status).toBe('error');
});

test('an empty value adds no check, so a case can switch a default off', () => {
  const off = { must_mention: [], must_not_mention: [], forbidden_tools: [], tool_schemas: {}, min_scores: {} };
  expect(planOf({ ...off, no_errors: false, criteria: { sign_off: { must_mention: [] } } }).criteria).toEqual([]);
});

describe('named criteria', () => {
  test('give one result, in which a failure comes before an error', async () => {
    const result = await resultOf(
      { criteria: { brief: { max_cost_usd: 1, max_turns: 1, must_mention: ['a'] } } },
      { output: 'a', turns: 2 },
    );
    expect(result).toMatchObject({ criterion: 'brief', status: 'fail' });
    expect(result.message.split('\n')).toEqual([
      expect.stringContaining('1 turn'),
      expect.stringContaining('the cost'),
    ]);
  });

  test('are skipped only when all of their checks are', async () => {
    const criteria = { alone: { tool_schemas: { b: true } }, mixed: { tool_schemas: { b: true }, max_turns: 2 } };
    expect(await statusesOf({ criteria }, TRACE)).toEqual({ alone: 'skip', mixed: 'pass' });
  });

  test("inherit the case's tool options unless they set their own", async () => {
    const criteria = { strict: { expected_tools: ['a'] }, loose: { expected_tools: ['a'], tool_match: 'contains' } };
    const trace = { tool_calls: [{ name: 'a' }, { name: 'b' }] };
    expect(await statusesOf({ tool_match: 'exact', criteria }, trace)).toEqual({ strict: 'fail', loose: 'pass' });
  });

  test('join a criterion of the same name', async () => {
    expect((await resultOf({ max_turns: 2, criteria: { max_turns: { max_tokens: 1 } } }, TRACE)).status).toBe('fail');
  });

  test('can have any name, and need a check', () => {
    expect(planOf({ criteria: JSON.parse('{"__proto__": {"max_turns": 1}}') }).criteria).toEqual(['__proto__']);
    expect(problemsOf({ criteria: { tone: { tool_match: 'exact' } } })).toEqual([
      expect.stringMatching(/^criteria\.tone: criterion "tone" has no check/),
    ]);
  });

  test('hand custom checks and judges to the graders, and survive one that throws', async () => {
    const plan = planOf({
      max_turns: 2,
      criteria: { own: { module: './a.js', command: 'b' }, tone: { judge: 'groundedness' } },
    });
    expect(plan).toMatchObject({ judged: ['tone'], custom: [{ module: './a.js' }, { command: 'b' }] });
    const graders = {
      custom: async (check) => (check.module ? { status: 'pass' } : { status: 'fail', message: 'No.' }),
      judge: () => Promise.reject(new Error('Gone')),
    };
    expect(await plan.evaluate({ trace: TRACE }, graders)).toEqual([
      { criterion: 'max_turns', status: 'pass' },
      { criterion: 'own', status: 'fail', message: 'No.' },
      { criterion: 'tone', status: 'error', message: 'Could not be evaluated: Gone' },
    ]);
  });
});

describe('conversations', () => {
  const turns = [
    { output: 'Which room, not', tool_calls: [{ name: 'list' }] },
    { output: 'eligible: booked', tool_calls: [{ name: 'book' }] },
  ];
  const whole = { output: turns[1].output, tool_calls: turns.flatMap((turn) => turn.tool_calls) };

  test("the case's checks see every answer, each by itself, and output checks the last", async () => {
    const definition = { must_mention: ['room', 'booked'], must_not_mention: ['not eligible'], output_matches: 'room' };
    expect(await statusesOf(definition, whole, turns)).toEqual({
      must_mention: 'pass',
      must_not_mention: 'pass',
      output_matches: 'fail',
    });
    expect((await resultOf({ must_not_mention: ['room'] }, whole, turns)).status).toBe('fail');
    expect((await resultOf({ must_not_mention: ['refund'] }, whole, [{}, turns[1]])).status).toBe('error');
  });

  test("a turn's checks see that turn, and fold into the case's criterion", async () => {
    const definition = {
      tool_match: 'exact',
      expected_tools: ['list', 'book'],
      conversation: [
        { input: 'Hi', expected_tools: ['list'] },
        { input: 'Hall', expected_tools: ['list'] },
      ],
    };
    expect(await resultOf(definition, whole, turns)).toEqual({
      criterion: 'tool_choice',
      status: 'fail',
      turn: 2,
      causes: [
        { kind: 'missing_call', name: 'list' },
        { kind: 'unexpected_call', name: 'book' },
      ],
      message: 'turn 2: Expected exactly [list], got [book]: missing list; unexpected book.',
    });
  });

  test('a turn without a trace is an error, and a problem in one has its path', async () => {
    const conversation = ['Hi', { input: 'Hall', criteria: { done: { must_mention: ['booked'] } } }];
    expect(await resultOf({ conversation }, whole)).toMatchObject({ criterion: 'done', status: 'error' });
    expect(problemsOf({ conversation: ['Hi', { output_matches: '(' }] })[0]).toMatch(
      /^conversation\.1\.output_matches: /,
    );
  });
});
