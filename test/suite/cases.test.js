import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { caseFileSchema, configSchema } from '../../scripts/editor-schemas.ts';
import { lintCases } from '../../src/suite/lint.js';
import { parseShard, selectCases } from '../../src/suite/options.js';
import { DATA } from '../support/project.js';
import { AGENT, definitions, load, ONE_CASE, problems } from './support.js';

const one = (id) => `- { id: ${id}, input: hi, max_turns: 1 }\n`;
const idsOf = async (files) => (await load(files)).cases.map(({ id }) => id);

describe('case files', () => {
  const files = {
    'golden/b.YAML': one('b'),
    'golden/a.json': { id: 'a', input: 'x', max_turns: 1 },
    'golden/README.md': '# Notes',
    'golden/~$c.csv': 'lock',
    'golden/deep/d.yml': one('d'),
    'golden/accepted/x.yml': 'reason: x',
    'golden/recordings/a/1.json': { format: 1 },
    'golden/runs.jsonl': '{"id":"a","output":"x"}',
  };
  const traces = 'agent: { traces: golden/runs.jsonl }\n';

  it.each([
    ['', ['a', 'b']],
    ['cases: golden', ['a', 'b']],
    ['cases: "**/*"', ['a', 'b', 'd']],
    ['cases: [golden/**, golden/a.json, "!**/b.*"]', ['a', 'd']],
  ])('finds %j', async (cases, ids) => {
    expect(await idsOf({ ...files, 'goldgate.yml': traces + cases })).toEqual(ids);
  });

  it('says that a spreadsheet is not read', async () => {
    const { warnings } = await load({ 'golden/a.yml': ONE_CASE, 'golden/more.xlsx': 'PK' });
    expect(warnings).toMatchObject([{ file: 'golden/more.xlsx' }]);
  });

  it.each([
    ['', /has no cases/],
    ['cases: []', /has no cases/],
    ['hello', /must be keys with values/],
    [`casse:\n${ONE_CASE}`, /Did you mean "cases"/],
    [`defaults: {}\ncases:\n${ONE_CASE}`, /Move it to the config/],
    ['type: object\nproperties: {}', /is not a case file/],
    ['- { input: x, max_turns: 1 }', /"id" is missing/],
    ['- { id: a, max_turns: 1 }', /"input" is missing/],
    ['- { id: a, input: x, expected_output: y, must_not_mention: [] }', /has no check.*only a reference/],
    [one('a') + one('a'), /:2: case "a": duplicate id: golden\/a.yml:1/],
    ['- { id: a, name: b, input: x, max_turns: 1 }', /"name" and "id" are two names/],
    ['- { id: a, query: x, task: y, max_turns: 1 }', /"task" and "query" are two names/],
    ['- { id: a, input: x, cost_threshold_cents: -1 }', /cost_threshold_cents: must be at least 0/],
    ['- { id: a, input: x, conversation: [y], max_turns: 1 }', /both "input" and "conversation"/],
    ['- { id: a, conversation: [], max_turns: 1 }', /conversation: is empty/],
    ['- { id: a, conversation: [x, { max_turns: 1 }] }', /conversation\[1\]: "input" is missing/],
    ['- { id: a, conversation: [{ input: x, max_turn: 1 }] }', /conversation\[0\]: .*Did you mean "max_turns"/],
    ['- { id: a, input: x, must_mention: hello }', /must be a list, not the text "hello"/],
    ['- { id: a, input: x, must_mention: [total: 5] }', /must_mention\[0\]: must be text or a list/],
    ['- { id: a, input: x, max_turns: 1, expected_state: }', /expected_state: has no value/],
    ['- { id: a, input: x, expected_tools: [{ name: t, argumnets: {} }] }', /expected_tools\[0\]: .*"arguments"/],
    ['- { id: a, input: x, criteria: { c: { judge: groundednes } } }', /Did you mean "groundedness"/],
    ['- { id: a, input: x, criteria: { c: { module: gone.js } } }', /criteria.c.module: there is no check file/],
    ['- { id: a, input: x, criteria: { c: { command: python3 gone.py -v } } }', /no check file "gone.py"/],
    ['- { id: a, input: x, output_schema: gone.json }', /output_schema: there is no schema file/],
    ['- { id: a, input: x, max_turns: 1, model_script: [{ content: [{ type: tool_use }] }] }', /"name" is missing/],
  ])('refuses %j', async (text, message) => {
    expect(await problems({ 'golden/a.yml': text })).toEqual([expect.stringMatching(message)]);
  });
});

describe('a case', () => {
  it('has canonical keys, and no comments except inside data', async () => {
    const text = `_x: 1\ncases:\n- name: a\n  _note: x\n  question: { _id: 1 }\n  cost_threshold_cents: 0.7\n  description: null
  criteria: { _off: { max_turns: 1 }, quick: { latency_threshold_ms: 5, _why: x } }`;
    expect(await definitions({ 'golden/a.yml': text })).toEqual([
      { id: 'a', input: { _id: 1 }, max_cost_usd: 0.007, criteria: { quick: { max_latency_ms: 5 } } },
    ]);
  });

  it('replaces defaults by key, under any name, and merges criteria by name', async () => {
    const defaults =
      'defaults: { input: d, max_cost_usd: 1, max_turns: 9, criteria: { a: { max_turns: 1 }, b: { max_turns: 2 } } }';
    const text = '- { id: x, conversation: [hi], cost_threshold_cents: 5, criteria: { b: { max_tokens: 3 } } }';
    expect(await definitions({ 'goldgate.yml': AGENT + defaults, 'golden/a.yml': text })).toEqual([
      {
        id: 'x',
        conversation: ['hi'],
        max_cost_usd: 0.05,
        max_turns: 9,
        criteria: { a: { max_turns: 1 }, b: { max_tokens: 3 } },
      },
    ]);
  });

  it('reports a fault in the defaults once, where it is written', async () => {
    const files = { 'goldgate.yml': `${AGENT}defaults:\n  output_matches: "("`, 'golden/a.yml': one('a') + one('b') };
    expect(await problems(files)).toEqual([expect.stringMatching(/^goldgate.yml:3: defaults.output_matches/)]);
  });

  it('may use any name', async () => {
    const text = '[{"id":"__proto__","input":{"__proto__":1.0},"min_scores":{"__proto__":1,"constructor":2}}]';
    const [kase] = (await load({ 'golden/a.json': text })).cases;
    expect([JSON.stringify(kase.inputs), kase.checks.criteria]).toEqual([
      '[{"__proto__":1}]',
      ['__proto__', 'constructor'],
    ]);
  });
});

describe('schema files', () => {
  const statusOf = async (kase, answer) =>
    (await kase.checks.evaluate({ trace: { output: JSON.stringify(answer) } }))[0].status;

  it('bring in the files that they refer to, also in a cycle', async () => {
    const { cases } = await load({
      'golden/a.yml':
        '- { id: a, input: x, output_schema: s/order.yml }\n- { id: b, input: x, output_schema: s/order.yml }',
      's/order.yml':
        'type: object\nproperties:\n  total: { $ref: "lib/my%20types.json#/$defs/cents" }\n  const: { $ref: lib/my types.json }',
      's/lib/my types.json': {
        $id: 'https://example.com/types.json',
        $defs: { cents: { $ref: '#/$defs/whole' }, whole: { type: 'integer' } },
        type: 'array',
        items: { $ref: '../order.yml' },
      },
    });
    expect(cases[0].definition.output_schema).toBe(cases[1].definition.output_schema);
    const answers = [{ total: 1, const: [{ total: 2 }] }, { total: 1.5 }, { const: [{ total: 'x' }] }];
    expect(await Promise.all(answers.map((answer) => statusOf(cases[0], answer)))).toEqual(['pass', 'fail', 'fail']);
  });

  it.each([
    [{ $ref: 'gone.json' }, /no schema file "gone.json"/],
    [[], /^s.json: is not a JSON Schema/],
    ['{\n"type": }', /^s.json:2: not valid JSON/],
    [{ requried: ['a'] }, /requried/],
  ])('refuses %j', async (schema, message) => {
    const files = { 'golden/a.yml': '- { id: a, input: x, tool_schemas: { t: s.json } }', 's.json': schema };
    expect(await problems(files)).toEqual([expect.stringMatching(message)]);
  });
});

describe('selecting', () => {
  const cases = Array.from({ length: 40 }, (_, n) => ({ id: `case-${n}`, tags: n < 2 ? ['smoke'] : [] }));
  const ids = (selection, from = cases) =>
    selectCases({ agent: { kind: 'module' }, cases: from }, selection).map(({ id }) => id);

  it('takes ids and tags together, and names each that matches nothing', () => {
    expect(ids({ ids: ['case-9'], tags: ['smoke'] })).toEqual(['case-0', 'case-1', 'case-9']);
    expect(() => ids({ ids: ['case-1', 'nope'], tags: ['smoek'] })).toThrow(
      /id "nope".*\n.*tag "smoek". Did you mean "smoke"/,
    );
  });

  it('puts each case in one shard, whatever the other cases are', () => {
    const shards = ['1/3', '2/3', '3/3'].map((text) => ids({ shard: parseShard(text) }));
    expect(shards.flat().sort()).toEqual(ids({}).sort());
    expect(ids({ shard: parseShard('2/3') }, cases.slice(1).reverse()).reverse()).toEqual(
      shards[1].filter((id) => id !== 'case-0'),
    );
    // SHA-256 of "abc" starts with ba7816bf, which leaves 3 when divided by 4.
    expect(ids({ shard: parseShard('4/4') }, [{ id: 'abc' }])).toEqual(['abc']);
  });

  it.each(['0/2', '3/2', '1', '1/0', 'a/b'])('refuses the shard %s', (text) => {
    expect(() => parseShard(text)).toThrow('I/N');
  });
});

describe('advice', () => {
  it.each([
    [
      'must_mention: [not eligible], must_not_mention: [eligible]',
      [/"eligible" is inside the required fact "not eligible"/],
    ],
    ['expected_output: A Refund., criteria: { c: { must_not_mention: [refund] } }', [/"refund" is in the case's own/]],
    [
      'expected_output: March 14, must_mention: [[March 1, 03-01], march]',
      [/misses the required fact "March 1" or "03-01"/],
    ],
    ['expected_output: "**Not** eligible", must_mention: [not eligible], must_not_mention: [refund]', []],
  ])('on %s', async (keys, expected) => {
    const advice = lintCases(await load({ 'golden/a.yml': `- { id: a, input: x, ${keys} }` }));
    expect(advice).toEqual(
      expected.map((text) => ({ file: 'golden/a.yml', line: 1, message: expect.stringMatching(text) })),
    );
  });

  it('keeps the turns of a conversation apart', async () => {
    const turns =
      '[{ input: x, must_not_mention: [booked], must_mention: [price] }, { input: y, must_mention: [booked] }]';
    const files = { 'golden/a.yml': `- { id: a, expected_output: Booked., conversation: ${turns} }` };
    expect(lintCases(await load(files))).toEqual([]);
  });
});

describe('the published schemas', () => {
  const validator = (schema) => new Ajv({ strictTypes: false, strictRequired: false }).compile(schema);

  it('take what the loader takes, and refuse a misspelt key', () => {
    const kase = { name: 'a', query: 'x', _note: 1, criteria: { _note: 'x', c: { module: 'c.js' } } };
    const [config, cases] = [validator(configSchema()), validator(caseFileSchema())];
    expect(
      [[kase], { $schema: 'x', cases: [kase] }, [{ ...kase, must_mentoin: [] }]].map((file) => cases(file)),
    ).toEqual([true, true, false]);
    const agent = { command: 'x' };
    expect(
      [{ agent, cases: [kase], gate: { min_passing: '5%' } }, {}, { agent, gaet: {} }].map((file) => config(file)),
    ).toEqual([true, false, false]);
  });

  it('describe every key', () => {
    const bare = [];
    JSON.stringify([configSchema(), caseFileSchema()], (key, value) => {
      if (key === 'properties') bare.push(...Object.keys(value).filter((name) => !value[name].description));
      return value;
    });
    expect(bare).toEqual([]);
  });
});

describe.skipIf(!DATA)('public data', () => {
  it('loads the Contoso file unchanged, and finds no mistake in it', async () => {
    const suite = await load({
      'goldgate.yml': { agent: { command: 'x' }, cases: join(DATA, 'contoso/contoso_support_cases.json') },
    });
    expect(suite.cases).toHaveLength(6);
    expect(suite.cases[0]).toMatchObject({ id: 'status_shipped', line: 4, inputs: ['Where is my order CR-1001?'] });
    expect([...suite.warnings, ...lintCases(suite)]).toEqual([]);
  });
});
