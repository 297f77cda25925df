import { describe, expect, it } from 'vitest';
import { definitions, load, problems, utf16 } from './support.js';

const CASES = [
  { id: '007', input: 'Où est "ça", svp?', must_mention: ['60.00', 'no'], max_cost_usd: 0.05, critical: true },
  { id: 'b', input: 'two\nlines', expected_tools: [{ name: 't', arguments: { n: 1 } }] },
];
const YAML = `- id: 007\n  input: Où est "ça", svp?\n  must_mention: [60.00, no]\n  max_cost_usd: 0.05\n  critical: yes
- id: b\n  input: |-\n    two\n    lines\n  expected_tools: [{ name: t, arguments: { n: 1 } }]\n`;
const HEADER = ['id', 'input', 'must_mention', 'max_cost_usd', 'critical', 'expected_tools'];

function table({ separator = ',', header = HEADER, cost = '0.05', above = '', between = '' } = {}) {
  const row = (cells) =>
    cells
      .map((cell) => (/["\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell))
      .join(separator);
  const first = row(['007', CASES[0].input, '60.00 | no', cost, 'TRUE', '']);
  return `${above}${row(header)}\n${first}\n${between}${row(['b', 'two\nlines', '', '', '', JSON.stringify(CASES[1].expected_tools)])}\n`;
}

const FILES = [
  ['a.yml', YAML, [1, 6]],
  ['documents.yml', `---\n${YAML.replace('- id: b', '---\n---\ncases:\n- id: b')}`, [2, 10]],
  ['a.json', JSON.stringify(CASES, null, 1), [2, 12]],
  ['wrapped.json', JSON.stringify({ _readme: 'x', cases: CASES }, null, 1), [4, 14]],
  ['a.jsonl', `\n${CASES.map((kase) => JSON.stringify(kase)).join('\n\n')}`, [2, 4]],
  ['a.csv', table(), [2, 3]],
  ['a.tsv', table({ separator: '\t' }), [2, 3]],
  ['european.csv', table({ separator: ';', cost: '0,05', above: 'sep=;\n' }), [3, 4]],
  ['titled.csv', table({ above: 'Our "golden set,,\n,,\n', between: ',,,,,\n\n' }), [4, 7]],
  [
    'headings.csv',
    table({ header: ['Name', ' Query ', 'Must Mention', 'MAX-COST-USD', 'critical', 'expectedTools'] }),
    [2, 3],
  ],
];
const SAVINGS = {
  plainly: (text) => text,
  'with a mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'as UTF-16': (text) => utf16(text),
  'as Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

describe.each(FILES)('%s', (name, text, lines) => {
  it.each(Object.entries(SAVINGS))('gives the same cases when saved %s', async (_how, save) => {
    const { cases, warnings } = await load({ [`golden/my é ${name}`]: save(text) });
    expect(cases.map(({ definition }) => definition)).toEqual(CASES);
    expect([cases.map(({ line }) => line), warnings]).toEqual([lines, []]);
  });
});

describe('YAML', () => {
  const read = async (keys) => (await definitions({ 'golden/a.yml': `id: a\nmax_turns: 1\n${keys}` }))[0];

  it('keeps unquoted text as it is typed', async () => {
    const facts = ['2026-03-14', '60.00', 'no', '007', 'True', 'null', '1e3', '0x1F', '12345678901234567890', '12:30'];
    expect((await read(`input: x\nmust_mention: [${facts}, [1.10]]`)).must_mention).toEqual([...facts, ['1.10']]);
  });

  it('gives data the type that JSON would, and keeps codes as text', async () => {
    const { vars } = await read(
      'input: x\nvars: { a: 007, b: +15550100, c: 60.00, d: no, e: true, f: ~, 1.0: 0x1F, g: !!str 5 }',
    );
    expect(vars).toEqual({ a: '007', b: '+15550100', c: 60, d: 'no', e: true, f: null, '1.0': '0x1F', g: '5' });
  });

  it.each([
    ['42', 42],
    ['007', '007'],
    ['60.00', '60.00'],
    ['12345678901234567890', '12345678901234567890'],
  ])('reads the input %s', async (written, input) => {
    expect((await read(`input: ${written}`)).input).toBe(input);
  });

  it('merges anchors, with own keys first and then earlier ones', async () => {
    const text =
      '_a: &a { input: a, max_turns: 1 }\n_b: &b { input: b, max_tokens: &n 2.0 }\ncases:\n- { max_turns: 3, <<: [*a, *b], id: *n }';
    expect(await definitions({ 'golden/a.yml': text })).toEqual([
      { id: '2.0', input: 'a', max_turns: 3, max_tokens: 2 },
    ]);
  });

  it('warns when a comma may have split a number', async () => {
    const { warnings } = await load({ 'golden/a.yml': 'id: a\ninput: [100,200]\nmust_mention: [$1,250]' });
    expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining('"$1,250" as two items') }]);
  });

  it('warns when a comment may have cut text short', async () => {
    const { warnings } = await load({ 'golden/a.yml': 'id: a # fine\nmax_turns: 1\ninput: Where is order #1001?' });
    expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining('#1001?') }]);
  });
});

describe('JSON', () => {
  it('keeps a number under a text key as it is written', async () => {
    const text = '{"id": 1, "input": 60.0, "must_mention": [60.00, 12345678901234567890], "max_turns": 2.0}';
    expect(await definitions({ 'golden/a.json': text })).toEqual([
      { id: '1', input: 60, must_mention: ['60.00', '12345678901234567890'], max_turns: 2 },
    ]);
  });

  it('reports each bad line of JSON Lines, and reads the rest', async () => {
    const text = '{"id":"a"\n\n{"id":"b","input":"x","max_turn":1}\n{id:1}\n';
    expect((await problems({ 'golden/a.jsonl': text })).map((line) => line.split(':')[1])).toEqual(['1', '3', '4']);
  });
});

describe('tables', () => {
  const read = async (key, cell, separator = ';') =>
    (
      await definitions({
        'golden/a.csv': `id;input;no_errors;_note;${key}\na;x;yes;y;${cell}`.replaceAll(';', separator),
      })
    )[0][key];

  it.each([
    ['max_cost_usd', '0,050', 0.05],
    ['max_latency_ms', '1.234,5', 1234.5],
    ['max_latency_ms', '1,234.5', 1234.5],
    ['max_tokens', '12 000', 12000],
    ['must_mention', '[Contoso Support]', ['[Contoso Support]']],
    ['must_mention', '1,000|[x]', ['1,000', '[x]']],
    ['must_mention', '[["a|b", "c"]]', [['a|b', 'c']]],
    ['expected_tools', '[]', []],
    ['expected_tools', '{"name": "t"}', [{ name: 't' }]],
    ['output_equals', '{"a": 1.0}', '{"a": 1.0}'],
    ['output_schema', '{"type": "object"}', { type: 'object' }],
    ['vars', '{"n": 1}', { n: 1 }],
  ])('reads %s from %s', async (key, cell, value) => {
    expect(await read(key, cell)).toEqual(value);
  });

  it('warns of a case above the header, and of a short row', async () => {
    const { warnings } = await load({ 'golden/a.csv': 'a,x,1,t\nid,input,max_turns,tags\nb,x,1' });
    expect(warnings).toMatchObject([
      { line: 1, message: expect.stringContaining('above the header') },
      { line: 3, message: expect.stringContaining('3 cells and the header 4') },
    ]);
  });

  it('takes a point as a decimal point between commas', async () => {
    expect(await read('max_cost_usd', '1.500', ',')).toBe(1.5);
  });
});

const bomb = ['_0: &a0 [x, x, x, x, x, x, x, x, x, x]']
  .concat(Array.from({ length: 9 }, (_, n) => `_${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(10)}]`))
  .join('\n');

it.each([
  ['a.yml', '- id: a\n\tinput: x', /:2: not valid YAML.*spaces/],
  ['a.yml', '- id: a\n  input: Note: x', /:2: not valid YAML.*quotes/],
  ['a.yml', '- id: a\n  input: !include x', /:2: .*Tags are not supported/],
  ['a.yml', '- &a\n  input: *a', /:2: the alias \*a/],
  ['a.yml', '- id: a\n  input: {{ name }}', /:2: a key is missing or is not text/],
  ['a.yml', '- id: a\n  max_turns: 1\n  input: { n: 12345678901234567890 }', /:3: .*too large to hold exactly/],
  ['a.yml', 'id:\u00A0a\ninput: x', /:1: .*no-break space/],
  ['a.yml', '```yaml\nid: a\n```', /code fence/],
  ['a.csv', 'id;input;max_cost_usd\na;x;1,125', /Write 1125 or 1.1250\./],
  ['a.yml', bomb, /aliases expanded/],
  ['a.yml', '['.repeat(300) + ']'.repeat(300), /nested more than 200 deep/],
  ['a.yml', '['.repeat(20000) + ']'.repeat(20000), /nested more than 200 deep/],
  ['a.json', '['.repeat(100000), /nested more than 200 deep/],
  ['a.json', '[\n{"id": "a"},\n]', /:2: .*comma follows the last item/],
  ['a.json', '[\n// note\n]', /:2: .*no comments/],
  ['a.json', '[\n{"id": "a"', /:2: .*cut short/],
  [
    'a.json',
    '[{"id": "a", "input": "x",\n"max_turns": 1,\n"max\\u005fturns": 2}]',
    /:3: the key "max_turns" is given twice/,
  ],
  [
    'a.json',
    '{"cases": [{"id": "a", "input": "x", "expected_tools": [\n"t",\n{"name": "t",\n"arg": 1}]}]}',
    /:4: .*unknown key "arg"/,
  ],
  ['a.json', '{"id": "a", "max_turns": 1, "input": [9007199254740993]}', /9007199254740993 is too large/],
  ['a.csv', 'PK\x03\x04\0\0', /not a text file/],
  ['a.csv', 'a,b\n1,2', /no header row/],
  ['a.csv', 'id,input\n', /has no cases/],
  ['a.csv', 'id,input,Must Mentoin\na,x,y\nb,x,y', /:1: unknown column "Must Mentoin". Did you mean "must_mention"/],
  ['a.csv', 'id,input,tags,Tags\na,x,y,z', /two "tags" columns/],
  ['a.csv', 'id,input,max_cost_usd\na,x,0,05', /:2: cell 4 of this row is under no heading/],
  ['a.csv', 'id,input,max_turns\na,x,1\nb,"x,1\nc,x,1', /:3: a quote/],
  ['a.csv', 'id;input;max_tokens\na;x;1.000', /:2: .*"1.000" could mean 1000 or 1\./],
  ['a.csv', 'id,input,max_tokens\na,x,"1,500"', /could mean 1500 or 1.5\./],
  ['a.csv', 'id;input;forbidden_tools\na;x;refund, cancel', /one item or several/],
  ['a.csv', "id;input;must_not_mention\na;x;['a', 'b']", /not valid JSON.*double quotes/],
  ['a.csv', 'id;input;max_turns\na;x;many', /must be a whole number, not the text "many"/],
])('refuses %s, number %#', async (name, text, message) => {
  expect(await problems({ [`golden/${name}`]: text })).toEqual([expect.stringMatching(message)]);
});
