import { describe, expect, it } from 'vitest';
import { lintCases } from '../../src/suite/lint.js';
import { AGENT, load, ONE_CASE } from './support.js';

describe('files that are not read', () => {
  const OTHER = ONE_CASE.replace('id: a', 'id: b');

  it.each([
    ['golden/refunds/a.yml', OTHER],
    ['golden/refunds/eu/a.csv', 'ID;Input;Must Mention\nb;hi;hello'],
    ['golden/refunds/a.jsonl', '{"id": "b", "query": "hi"}'],
    ['golden/refunds/a.yaml', '- id: b\n  user:\n    goal: Get a refund'],
    ['golden/refunds/a.tsv', 'id\tuser.goal\nb\tGet a refund'],
    ['golden/refunds/a.xlsx', 'PK'],
    ['golden/a.xlsx', 'PK'],
  ])('include %s', async (file, content) => {
    const suite = await load({ 'golden/a.yml': ONE_CASE, [file]: content });
    expect(suite).toMatchObject({
      unreadFiles: [file],
      warnings: [{ file, message: expect.stringMatching(/not read/) }],
    });
  });

  it("do not include schemas, fixtures, traces, Goldgate's own files or another suite", async () => {
    const suite = await load({
      'golden/a.yml': ONE_CASE,
      'golden/schemas/order.json': { type: 'object', properties: { id: {}, query: {} } },
      'golden/fixtures/orders.csv': 'id,total\n1,20',
      'golden/traces/a.jsonl': '{"id": "a", "input": "hi", "output": "hello", "stop_reason": "end_turn"}',
      'golden/recordings/a.json': OTHER,
      'golden/accepted/a.yml': OTHER,
      'golden/other/goldgate.yml': AGENT,
      'golden/other/golden/a.yml': OTHER,
    });
    expect([suite.unreadFiles, suite.warnings]).toEqual([[], []]);
  });

  it.each([
    ['golden', ['golden/drafts/b.yml']],
    ['golden/**', []],
    ['[golden, golden/drafts]', []],
    ['[golden, "!golden/drafts/**"]', []],
  ])('with cases: %s are %j', async (cases, unread) => {
    const files = { 'goldgate.yml': `${AGENT}cases: ${cases}`, 'golden/a.yml': ONE_CASE, 'golden/drafts/b.yml': OTHER };
    expect((await load(files)).unreadFiles).toEqual(unread);
  });
});

async function warningsOf(defaults, ...cases) {
  const suite = await load({
    'goldgate.yml': { agent: { command: './agent' }, defaults: { max_turns: 9, ...defaults } },
    'golden/a.json': cases.map((keys, at) => ({ id: `c${at}`, input: 'hi', ...keys })),
  });
  return lintCases(suite).map(({ message }) => message);
}

describe("a case's own key", () => {
  const safe = (phrase) => ({ criteria: { safe: { must_not_mention: [phrase] } } });

  it.each([
    [{ must_not_mention: ['secret', 'sorry'] }, { must_not_mention: ['sorry'] }],
    [{ must_mention: [['secret', 'hidden']] }, { must_mention: ['shipped'] }],
    [{ forbidden_tools: ['secret'] }, { forbidden_tools: ['pay'] }],
    [{ tool_schemas: { secret: {} } }, { tool_schemas: { pay: {} } }],
    [{ min_scores: { secret: 1 } }, { min_scores: { reward: 1 } }],
    [safe('secret'), safe('sorry')],
  ])('that drops part of %j is warned of, once for all its cases', async (defaults, keys) => {
    expect(await warningsOf(defaults, {}, keys, keys)).toEqual([
      expect.stringMatching(/^case "c1": .* in defaults, so "secret" is not checked here or in 1 other case\./),
    ]);
  });

  it.each([
    [{ must_not_mention: ['secret'] }, { must_not_mention: [] }],
    [{ must_not_mention: ['secret'] }, { must_not_mention: ['Secret', 'sorry'] }],
    [{ must_not_mention: ['secret'] }, { must_not_mention: ['sorry'], must_mention: ['the secret'] }],
    [{ must_not_mention: ['secret'] }, { must_not_mention: ['sorry'], ...safe('secret') }],
    [{ forbidden_tools: ['pay'] }, { forbidden_tools: ['cancel'], expected_tools: ['pay'] }],
    [{ min_scores: { reward: 1 } }, { min_scores: { reward: 0.5 } }],
  ])('may replace %j with %j', async (defaults, keys) => {
    expect(await warningsOf(defaults, keys)).toEqual([]);
  });
});

it('a phrase of one or two letters is warned of', async () => {
  const keys = { must_mention: [['OR', 'Oregon'], '42', '$', '東京', 'yes'], must_not_mention: ['AI'] };
  expect(await warningsOf({}, keys)).toEqual([
    expect.stringContaining('the fact "OR" is so short'),
    expect.stringContaining('the forbidden phrase "AI" is so short'),
  ]);
});
