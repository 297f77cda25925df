import fc from 'fast-check';
import { expect, test } from 'vitest';
import { problems } from '../suite/support.js';
import { problemsOf, resultOf, statusesOf } from './support.js';

const PRICE = { $approx: 19.99, within: 0.01 };

test.each([
  [PRICE, [19.98, 19.99, 20], [19.979, 20.001, '19.99', null, undefined]],
  [{ $approx: 1e15, within: 0 }, [1e15], [1e15 + 1]],
  [{ $matches: '(?i)^a-\\d+$' }, ['A-1', 'a-22'], ['xA-1', ['A-1'], undefined]],
  [{ $one_of: [null, 0.3, { id: PRICE }] }, [null, 0.1 + 0.2, { id: 20, more: 1 }], [0, { id: 21 }, undefined]],
  [{ $any: true }, [null, '', 0, false, []], [undefined]],
  [[{ $any: true }, 2], [[1, 2]], [[2], [1, 2, 3]]],
  [{ $in: [1], $$ROOT: 1, within: 5 }, [{ $in: [1], $$ROOT: 1, within: 5 }], [1]],
  [{ $$any: true, $$$matches: PRICE }, [{ $any: true, $$matches: 20 }], [1, { $$any: true, $$$matches: 20 }]],
])('%j stands for the same values in arguments, state and answer', async (v, fitting, others) => {
  const definition = { expected_tools: [{ name: 't', arguments: { v } }], expected_state: { v }, output_json: { v } };
  for (const actual of [...fitting, ...others]) {
    const output = JSON.stringify({ v: actual });
    const trace = { output, state: JSON.parse(output), tool_calls: [{ name: 't', arguments: JSON.parse(output) }] };
    const status = fitting.includes(actual) ? 'pass' : 'fail';
    expect(await statusesOf(definition, trace), output).toEqual({
      tool_choice: 'pass',
      tool_args: status,
      expected_state: status,
      output_json: status,
    });
  }
});

test('$approx agrees with exact arithmetic on cents', async () => {
  const cases = [fc.integer({ min: -1e9, max: 1e9 }), fc.nat(3), fc.integer({ min: -4, max: 4 })];
  const agrees = fc.asyncProperty(...cases, async (cents, within, off) => {
    const expected_state = { $approx: cents / 100, within: within / 100 };
    const { status } = await resultOf({ expected_state }, { state: (cents + off) / 100 });
    expect(status).toBe(Math.abs(off) <= within ? 'pass' : 'fail');
  });
  await fc.assert(agrees, { seed: 7, numRuns: 1000 });
});

test('the choices of $one_of are compared as args_match and ignore_args say', async () => {
  const expected_tools = [{ name: 't', arguments: { a: { $one_of: [{ n: 1 }] } } }];
  const trace = { tool_calls: [{ name: 't', arguments: { a: { n: 1, at: 'noon' } } }] };
  const exact = { expected_tools, args_match: 'exact' };
  expect((await statusesOf(exact, trace)).tool_args).toBe('fail');
  expect((await statusesOf({ ...exact, ignore_args: ['a.at'] }, trace)).tool_args).toBe('pass');
});

test.each([
  [
    { rows: [{ sum: PRICE }] },
    '{"rows": [{"sum": 21}]}',
    'Expected answer.rows[0].sum to be within 0.01 of 19.99, got 21.',
  ],
  [{ id: { $matches: '^A' } }, '{"id": 7}', 'Expected answer.id to be text that matches /^A/, got 7.'],
  [{ $one_of: ['a', PRICE] }, '"b"', 'Expected answer to be one of "a", within 0.01 of 19.99, got "b".'],
  [{ id: { $any: true } }, '{}', 'Expected answer.id to be any value, got nothing.'],
  [{ a: { id: { $any: true } } }, '{}', 'Expected answer.a to be {"id":{"$any":true}}, got nothing.'],
  [{ a: 1 }, 'Sure!', 'Expected the answer to be JSON, got "Sure!".'],
])('output_json %j against %s', async (output_json, output, message) => {
  expect(await resultOf({ output_json }, { output })).toMatchObject({ status: 'fail', message });
});

test.each([
  [{ $approx: 1 }, 'needs "within"'],
  [{ $approx: 1, within: -1 }, 'needs "within"'],
  [{ $approx: '1', within: 1 }, 'must be a number'],
  [{ $matches: '(' }, 'not a valid regular expression'],
  [{ $matches: 7 }, 'in quotes'],
  [{ $one_of: [] }, 'must list some values'],
  [{ $any: false }, 'must be true'],
  [{ $any: true, $matches: 'a' }, '"$any" cannot stand beside "$matches"'],
])('%j is refused', (matcher, problem) => {
  const found = problemsOf({ expected_state: { a: { $one_of: [matcher] } } });
  expect(found).toEqual([expect.stringContaining(problem)]);
  expect(found[0]).toMatch(/^expected_state\.a\.\$one_of\.0: /);
});

test('a malformed matcher is refused with its line', async () => {
  const cases = `- id: a
  input: hi
  expected_tools:
    - name: pay
      arguments:
        to: Ann
        sum: { $approx: 5 }
`;
  expect(await problems({ 'golden/a.yml': cases })).toEqual([expect.stringMatching(/^golden\/a.yml:7: .*"within"/)]);
});
