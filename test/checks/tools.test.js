import { describe, expect, test } from 'vitest';
import { unusedToolSchemas } from '../../src/checks/tools/unused-schemas.js';
import { planOf, problemsOf, resultOf, statusesOf } from './support.js';

const called = (...names) => ({ tool_calls: names.map((name) => ({ name })) });

async function argsResult(expected, calls, options) {
  return (await planOf({ expected_tools: expected, ...options }).evaluate({ trace: { tool_calls: calls } }))[1];
}

describe('tool_choice', () => {
  test.each([
    ['contains', ['a', 'b'], ['c', 'a'], 'Expected [a, b], got [c, a]: missing b.'],
    ['contains', ['a'], [], 'Expected [a], got no call.'],
    ['contains', [], ['a'], 'Expected no tool call, got [a].'],
    ['in_order', ['a', 'b'], ['b', 'a'], 'Expected [a, b] in that order, got [b, a]: b is out of order.'],
    ['unordered', ['a'], ['a', 'c', 'c'], 'Expected just [a], got [a, c, c]: unexpected c ×2.'],
    ['exact', ['a', 'b'], ['a', 'c'], 'Expected exactly [a, b], got [a, c]: missing b; unexpected c.'],
    ['within', ['a', 'b'], ['a', 'a', 'c'], 'Expected calls only to [a, b], got [a, a, c]: unexpected c.'],
  ])('%s: %j against %j', async (mode, expected, names, message) => {
    const result = await resultOf({ expected_tools: expected, tool_match: mode }, called(...names));
    expect(result).toMatchObject({ criterion: 'tool_choice', status: 'fail', message });
  });

  test('with long lists, the difference has the first line to itself', async () => {
    const { message } = await resultOf(
      { expected_tools: ['book'] },
      called(...Array(9).fill('get_reservation_details_by_id')),
    );
    expect(message.split('\n')).toEqual(['Tool calls differ: missing book.', expect.stringContaining('and 3 more]')]);
  });

  test('only neighbours with one number were made together', async () => {
    const definition = { expected_tools: ['b', 'a'], tool_match: 'exact', ignore_tools: ['log'] };
    const calls = (...turns) => ({ tool_calls: ['a', 'log', 'b'].map((name, at) => ({ name, turn: turns[at] })) });
    expect((await resultOf(definition, calls(1, 1, 1))).status).toBe('pass');
    expect((await resultOf(definition, calls(1, 2, 1))).status).toBe('fail');
    expect((await resultOf(definition, calls())).status).toBe('fail');
  });

  test('only_tools and ignore_tools narrow both lists', async () => {
    const definition = { expected_tools: ['read', 'write'], tool_match: 'exact' };
    expect((await resultOf({ ...definition, only_tools: ['write'] }, called('list', 'write'))).status).toBe('pass');
    expect((await resultOf({ ...definition, ignore_tools: ['read'] }, called('write'))).status).toBe('pass');
    expect(problemsOf({ expected_tools: ['read'], ignore_tools: ['read'] })).toEqual([
      expect.stringContaining('leaves out every expected tool'),
    ]);
  });

  test('failed calls count unless count_failed_calls is false', async () => {
    const trace = { tool_calls: [{ name: 'a', error: true }] };
    expect((await resultOf({ expected_tools: ['a'] }, trace)).status).toBe('pass');
    expect((await resultOf({ expected_tools: ['a'], count_failed_calls: false }, trace)).status).toBe('fail');
    expect(
      (await resultOf({ forbidden_tools: ['a'], count_failed_calls: false, ignore_tools: ['a'] }, trace)).status,
    ).toBe('fail');
  });
});

describe('tool_args', () => {
  test.each([
    [{ a: { b: 1 } }, { a: { b: 1, c: 2 }, d: 3 }, {}, 'pass'],
    [{ a: [{ b: 1 }] }, { a: [{ b: 1, c: 2 }] }, {}, 'pass'],
    [{ a: [1] }, { a: [1, 2] }, {}, 'fail'],
    [{ a: [1, 2] }, { a: [2, 1] }, {}, 'fail'],
    [{ a: 1 }, { a: '1' }, {}, 'fail'],
    [{ a: null }, {}, {}, 'fail'],
    [{ a: {} }, { a: [] }, {}, 'fail'],
    [JSON.parse('{"__proto__": {}}'), {}, {}, 'fail'],
    [{ a: { b: 1 } }, { a: { b: 1, c: 2 } }, { args_match: 'exact' }, 'fail'],
    [{ a: [{ at: 1 }], at: 1 }, { a: [{ at: 2 }] }, { args_match: 'exact', ignore_args: ['at'] }, 'pass'],
    [{ a: [{ at: 1 }], at: 1 }, { a: [{ at: 2 }], at: 1 }, { ignore_args: ['a.at'] }, 'pass'],
    [{ a: [{ at: 1 }], at: 1 }, { a: [{ at: 1 }], at: 2 }, { ignore_args: ['a.at'] }, 'fail'],
  ])('%j against %j with %j: %s', async (expected, actual, options, status) => {
    expect(
      (await argsResult([{ name: 't', arguments: expected }], [{ name: 't', arguments: actual }], options)).status,
    ).toBe(status);
  });

  test('a failure shows the difference from the most similar spare call', async () => {
    const { message } = await argsResult(
      [{ name: 'quote', arguments: { room: 'Focus', slot: { hours: 3 } } }],
      [
        { name: 'quote', arguments: { room: 'Hall', slot: { hours: 1 } } },
        { name: 'quote', arguments: { room: 'Focus', slot: { hours: 2 } } },
      ],
    );
    expect(message).toBe('quote: Expected slot.hours to be 3, got 2.');
  });

  test('arguments that the model left unparsable fail, even against {}', async () => {
    const result = await argsResult([{ name: 't', arguments: {} }], [{ name: 't', unparsed_arguments: '{"a":' }]);
    expect(result).toMatchObject({ status: 'fail', message: expect.stringContaining('Expected arguments in JSON') });
  });

  test('arguments that are not told are an error only when they would decide', async () => {
    const expected = [{ name: 't', arguments: { a: 1 } }];
    expect(await argsResult(expected, [{ name: 't' }])).toMatchObject({
      status: 'error',
      message: expect.stringContaining('does not tell the arguments of t'),
    });
    expect((await argsResult(expected, [{ name: 't' }, { name: 't', arguments: { a: 1 } }])).status).toBe('pass');
    expect((await argsResult(expected, [{ name: 'other' }])).status).toBe('fail');
  });

  test('arguments_schema takes part in the pairing', async () => {
    const expected = [
      { name: 't', arguments_schema: { required: ['n'] } },
      { name: 't', arguments_schema: { properties: { n: { minimum: 5 } } } },
    ];
    const calls = (...numbers) => numbers.map((n) => ({ name: 't', arguments: { n } }));
    expect((await argsResult(expected, calls(9, 1))).status).toBe('pass');
    expect((await argsResult(expected, calls(2, 1))).message).toBe('t: Expected n to be >= 5, got 1.');
  });
});

describe('tool_schemas', () => {
  const tool_schemas = { quote: { type: 'object', required: ['cents'], properties: { cents: { type: 'integer' } } } };
  const quotes = (...calls) => ({ tool_calls: calls.map((call) => ({ name: 'quote', ...call })) });

  test.each([
    ['a valid result', quotes({ result: { cents: 1 } }), 'pass', 'pass'],
    ['JSON text', quotes({ result: '{"cents": 1}' }), 'pass', 'pass'],
    ['one bad result of two', quotes({ result: { cents: 1 } }, { result: { cents: '1' } }), 'fail', 'fail'],
    ['a null result', quotes({ result: null }), 'fail', 'fail'],
    [
      'a failed call, then a good one',
      quotes({ result: 'Busy', error: true }, { result: { cents: 1 } }),
      'pass',
      'pass',
    ],
    ['only a failed call', quotes({ result: 'Busy', error: true }), 'pass', 'fail'],
    ['no call', quotes(), 'skip', 'fail'],
    ['a result that is not told', quotes({}), 'error', 'error'],
  ])('%s', async (_, trace, alone, whenExpected) => {
    expect((await statusesOf({ tool_schemas }, trace)).tool_schemas).toBe(alone);
    expect((await statusesOf({ tool_schemas, expected_tools: ['quote'] }, trace)).tool_schemas).toBe(whenExpected);
  });

  test('a tool that is merely allowed need not give a result', async () => {
    const definition = { tool_schemas, expected_tools: ['quote'], tool_match: 'within' };
    expect((await statusesOf(definition, quotes())).tool_schemas).toBe('skip');
  });

  test('text stays text for a schema that asks for it', async () => {
    expect((await resultOf({ tool_schemas: { quote: { type: 'string' } } }, quotes({ result: '42' }))).status).toBe(
      'pass',
    );
  });

  test('a map is unused when no case called or expected any of its tools', () => {
    const kase = (definition) => ({ file: 'golden/a.yml', line: 3, definition });
    const ran = (trace) => [{ trials: [{ trace }] }];
    const misspelt = kase({ criteria: { shape: { tool_schemas: { get_qoute: true } } } });
    expect(unusedToolSchemas([misspelt, misspelt], ran(called('get_quote')))).toEqual([
      'golden/a.yml:3: tool_schemas names only "get_qoute", which no case called or expected. Did you mean "get_quote"?',
    ]);
    expect(unusedToolSchemas([misspelt, kase({ expected_tools: ['get_qoute'] })], ran(called()))).toEqual([]);
    expect(unusedToolSchemas([kase({ tool_schemas: { a: true, b: true } })], ran(called('b')))).toEqual([]);
    expect(unusedToolSchemas([misspelt], ran({ output: 'Hi' }))).toEqual([]);
  });

  test.each([
    ['get_qoute', 'get_quote', true],
    ['getQuote', 'get_quote', true],
    ['get_quotes', 'get_quote', true],
    ['set_quote', 'get_quote', false],
    ['search_v1', 'search_v2', false],
    ['unlock_account', 'lock_account', false],
    ['update_reservation_flights', 'update_reservation_baggages', false],
  ])('an unused %s among used names, when %s has no schema, is an error: %s', (name, used, isError) => {
    const errors = (more) =>
      unusedToolSchemas(
        [{ file: 'golden/a.yml', line: 3, definition: { tool_schemas: { book: {}, [name]: {}, ...more } } }],
        [{ trials: [{ trace: called('book', used) }] }],
      );
    const message = `golden/a.yml:3: tool_schemas names "${name}", which no case called or expected. Did you mean "${used}"?`;
    expect(errors()).toEqual(isError ? [expect.stringContaining(message)] : []);
    expect(errors({ [used]: {} })).toEqual([]);
  });
});

describe('calls that the provider ran', () => {
  const search = { name: 'search', arguments: { q: 'x' }, result: [], after_calls: 1 };
  const trace = { ...called('a', 'b'), provider_calls: [search] };

  test.each([
    [{ expected_tools: ['a', 'b'], tool_match: 'exact' }, 'pass', 'error'],
    [{ expected_tools: ['a', 'search', 'b'], tool_match: 'exact' }, 'pass', 'error'],
    [{ expected_tools: ['search', 'a', 'b'], tool_match: 'exact' }, 'fail', 'error'],
    [{ expected_tools: ['search'] }, 'pass', 'pass'],
    [{ expected_tools: ['search'], tool_match: 'within' }, 'fail', 'error'],
    [{ expected_tools: [], only_tools: ['search'] }, 'fail', 'error'],
    [{ forbidden_tools: ['search'] }, 'fail', 'fail'],
    [{ forbidden_tools: ['c'] }, 'pass', 'error'],
    [{ tool_schemas: { search: { type: 'array' } } }, 'pass', 'pass'],
    [{ tool_schemas: { search: { type: 'object' } } }, 'fail', 'fail'],
  ])("%j: %s, and %s when the agent's own calls are unknown", async (definition, status, alone) => {
    expect((await resultOf(definition, trace)).status).toBe(status);
    expect((await resultOf(definition, { provider_calls: [search] })).status).toBe(alone);
  });

  test('have their arguments and their failures checked', async () => {
    const definition = { expected_tools: [{ name: 'search', arguments: { q: 'y' } }], no_errors: true };
    const failed = { tool_calls: [], provider_calls: [{ ...search, error: true }] };
    expect(await statusesOf(definition, failed)).toEqual({ tool_choice: 'pass', tool_args: 'fail', no_errors: 'fail' });
  });
});

test.each([
  [0.3, 0.1 + 0.2, 'pass'],
  [0.1, 1000.1 - 1000, 'pass'],
  [0, 0.1 + 0.2 - 0.3, 'pass'],
  [1999, 19.99 * 100, 'pass'],
  [0.3, 0.3000001, 'fail'],
  [1e-15, 2e-15, 'fail'],
  [1700000000.123, 1700000000.124, 'fail'],
  [9007199254740990, 9007199254740991, 'fail'],
  [0.3, '0.3', 'fail'],
])('%j against %j in arguments and in state: %s', async (wanted, got, status) => {
  const definition = {
    expected_tools: [{ name: 'pay', arguments: { sums: [wanted] } }],
    expected_state: { sum: wanted },
  };
  const trace = { tool_calls: [{ name: 'pay', arguments: { sums: [got] } }], state: { sum: got } };
  expect(await statusesOf(definition, trace)).toMatchObject({ tool_args: status, expected_state: status });
});

test('a score that misses its minimum only by rounding reaches it', async () => {
  expect(await statusesOf({ min_scores: { f1: 0.8 } }, { scores: { f1: 0.7 + 0.1 } })).toEqual({ f1: 'pass' });
});
