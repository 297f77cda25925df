import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { statusesOf } from './support.js';

const name = fc.constantFrom('a', 'a', 'b');
const recordOf = (value) => fc.record({ x: value, y: value }, { requiredKeys: [] });
const VALUES = [1, 2, 3, 'ab'];
const values = recordOf(fc.constantFrom(...VALUES));

/** Each matcher, with those of `VALUES` that it stands for. The sets overlap, so a call often fits several entries. */
const MATCHERS = new Map([
  [{ $approx: 1.5, within: 0.5 }, [1, 2]],
  [{ $approx: 3, within: 1 }, [2, 3]],
  [{ $matches: '^a|1' }, ['ab']],
  [{ $one_of: [1, 3] }, [1, 3]],
  [{ $one_of: [{ $matches: 'b$' }, { $approx: 0, within: 1 }] }, ['ab', 1]],
  [{ $any: true }, VALUES],
]);
const matchers = recordOf(fc.constantFrom(...MATCHERS.keys(), 1));
const allowedBy = (wanted) => MATCHERS.get(wanted) ?? [wanted];

/** A call that fits the entry, and may have more arguments. */
function callFor(want) {
  const fitting = Object.entries(want.arguments ?? {}).map(([key, wanted]) => [
    key,
    fc.constantFrom(...allowedBy(wanted)),
  ]);
  return fc
    .tuple(values, fc.record(Object.fromEntries(fitting)))
    .map(([more, own]) => ({ name: want.name, arguments: { ...more, ...own } }));
}

const wants = fc.array(fc.record({ name, arguments: fc.oneof(values, matchers) }, { requiredKeys: ['name'] }), {
  maxLength: 4,
});
const call = fc.record({ name, arguments: values });

/** Half of the trials are the expected calls shuffled, since unrelated lists hardly ever fit the strict modes. */
const trials = wants.chain((expected) => {
  const faithful = fc
    .tuple(...expected.map(callFor))
    .chain((calls) => fc.shuffledSubarray(calls, { minLength: calls.length }));
  return fc
    .tuple(fc.oneof(faithful, fc.array(call, { maxLength: 5 })), fc.array(fc.boolean(), { minLength: 5 }))
    .map(([calls, alone]) => {
      let turn = 0;
      return { expected, calls: calls.map((each, index) => ({ ...each, turn: alone[index] ? ++turn : turn })) };
    });
});

function* permutations(items) {
  if (items.length === 0) yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of permutations(items.toSpliced(index, 1))) yield [item, ...rest];
  }
}

/** Tries every way of giving each expectation a call of its own. */
function search(expected, calls, fits, ordered) {
  if (expected.length > calls.length) return false;
  return [...permutations(calls)].some((dealt) =>
    expected.every(
      (want, index) =>
        fits(want, dealt[index]) && (!ordered || index === 0 || dealt[index - 1].turn <= dealt[index].turn),
    ),
  );
}

function bruteForce({ expected, calls }, mode, argsMatch) {
  const named = (want, made) => want.name === made.name;
  const keys = (want) => (argsMatch === 'exact' ? ['x', 'y'] : Object.keys(want.arguments));
  const fits = (want, made) =>
    named(want, made) &&
    (!want.arguments || keys(want).every((key) => allowedBy(want.arguments[key]).includes(made.arguments[key])));
  const status = (passed) => (passed ? 'pass' : 'fail');
  const ordered = mode === 'in_order' || mode === 'exact';
  const inOrder = search(expected, calls, named, ordered);
  const extrasAllowed = expected.length > 0 && (mode === 'contains' || mode === 'in_order');
  let choice = inOrder && (extrasAllowed || expected.length === calls.length);
  let args = status(search(expected, calls, fits, ordered && inOrder));
  if (mode === 'within') {
    choice = calls.every((made) => expected.some((want) => named(want, made)));
    const bound = calls.filter((made) => expected.some((want) => named(want, made) && want.arguments));
    args = bound.length === 0 ? 'skip' : status(bound.every((made) => expected.some((want) => fits(want, made))));
  }
  return { tool_choice: status(choice), ...(expected.some((want) => want.arguments) && { tool_args: args }) };
}

describe.each(['contains', 'in_order', 'unordered', 'exact', 'within'])('tool_match: %s', (mode) => {
  test.each(['subset', 'exact'])('equals a brute-force search with args_match: %s', async (argsMatch) => {
    const seen = new Set();
    const agrees = fc.asyncProperty(trials, async (trial) => {
      const definition = { expected_tools: trial.expected, tool_match: mode, args_match: argsMatch };
      const statuses = await statusesOf(definition, { tool_calls: trial.calls });
      expect(statuses).toEqual(bruteForce(trial, mode, argsMatch));
      for (const entry of Object.entries(statuses)) seen.add(entry.join(' '));
    });
    await fc.assert(agrees, { seed: 7, numRuns: 1500 });
    expect([...seen]).toEqual(
      expect.arrayContaining(['tool_choice pass', 'tool_choice fail', 'tool_args pass', 'tool_args fail']),
    );
  });
});

test('the last expectation can move every earlier one to another call', async () => {
  const count = 300;
  const expected = Array.from({ length: count }, (_, index) => ({ name: 's', arguments: { [index]: 1 } }));
  const calls = expected.map((_, index) => ({ name: 's', arguments: { [index]: 1, [index + 1]: 1 } }));
  const statuses = await statusesOf({ expected_tools: [...expected.slice(1), expected[0]] }, { tool_calls: calls });
  expect(statuses).toEqual({ tool_choice: 'pass', tool_args: 'pass' });
});
