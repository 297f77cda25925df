import { expect, test } from 'vitest';
import { AGENT, load, problems } from './support.js';

test.each([
  ['a built-in check', { must_mention: ['a'] }, false],
  ['a judge', { judge: 'groundedness' }, false],
  ['a custom check', { module: './check.mjs' }, true],
])('with %s, whether metadata redefines a case', async (_, c, redefines) => {
  const cases = [{ metadata: { owner: 'Ann' } }, { metadata: 'draft' }, { metadata: null }].map((keys, id) => ({
    id,
    input: 'hi',
    criteria: { c },
    ...keys,
  }));
  const suite = await load({ 'goldgate.yml': `${AGENT}judge: { model: m }`, 'golden/a.json': cases, 'check.mjs': '' });
  expect(suite.cases.map(({ metadata }) => metadata)).toEqual([{ owner: 'Ann' }, 'draft', undefined]);
  expect(new Set(suite.cases.map(({ digest }) => digest)).size).toBe(redefines ? 3 : 1);
});

test('a CSV column sets one key of vars or metadata', async () => {
  const { cases } = await load({
    'goldgate.yml': `${AGENT}defaults: { input: hi, must_mention: [a], vars: { locale: en, userId: none } }`,
    'golden/a.csv': `id;Vars.userId;metadata.Seen by;vars
a;007;[1, 2];
b;;;
c;x;Ann;{"tier": 1}
`,
  });
  expect(cases.map(({ vars, metadata }) => ({ vars, metadata }))).toEqual([
    { vars: { locale: 'en', userId: '007' }, metadata: { 'Seen by': [1, 2] } },
    { vars: { locale: 'en', userId: 'none' } },
    { vars: { tier: 1, userId: 'x' }, metadata: { 'Seen by': 'Ann' } },
  ]);
});

test.each([
  ['vars.a,vars.a', 'there are two "vars.a" columns'],
  ['vars.a,input.b', 'unknown column "input.b"'],
  ['metadata,metadata.a', 'must be an object'],
])('the columns %s are refused', async (columns, problem) => {
  const csv = `id,input,must_mention,${columns}\na,hi,a,x,y\n`;
  expect(await problems({ 'golden/a.csv': csv })).toEqual([expect.stringContaining(problem)]);
});
