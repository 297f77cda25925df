import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shownConversations } from '../../src/report/html/shown-texts.js';
import { align, isSame } from '../../src/results/alignment.js';
import { conversationOf, inputsOf } from '../../src/results/conversation.js';

const LONG = 'x'.repeat(30_000);
// Beside plain texts: some that differ only where a page cuts them, or in characters that it shows alike.
const TEXTS = ['yes', 'no', `${LONG}a${LONG}`, `${LONG}b${LONG}`, 'a\r\nb', 'a\nb', '\x1b[1myes', '\0', '\\u0000'];
const text = fc.constantFrom(...TEXTS);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const few = (arbitrary, minLength, maxLength) => fc.array(arbitrary, { minLength, maxLength });
const call = fc.record({
  name: fc.constantFrom('find', 'refund'),
  arguments: text,
  result: maybe(text),
  error: fc.boolean(),
});
const turn = fc.record({
  input: text,
  batches: few(few(call, 1, 3), 0, 2),
  output: text,
  context: few(fc.record({ text }), 0, 1),
  state: maybe(text),
});
const talk = fc.record({
  turns: few(turn, 1, 3),
  fault: maybe(fc.record({ kind: fc.constantFrom('crashed', 'timed_out'), message: text })),
});

function laidOut({ turns, fault }) {
  const traces = turns.map(({ input, batches, ...rest }) => ({
    ...rest,
    tool_calls: batches.flatMap((batch, at) => batch.map((one) => ({ ...one, turn: at }))),
  }));
  const inputs = turns.map(({ input }) => input);
  return conversationOf({ source: 'live', trace: {}, turns: traces, fault }, inputs);
}

const rowsOf = (base, head) => align(base, head).flatMap(({ rows }) => rows);

/** What the verdict's alignment says of two conversations, and what that of the page says of the texts that it holds. */
function calledSame(base, head) {
  const whole = [base, head].map(laidOut);
  return [whole, shownConversations(whole)].map((pair) => rowsOf(...pair).every(isSame));
}

const short = (value) => JSON.stringify(value, (_, item) => (TEXTS.includes(item) ? TEXTS.indexOf(item) : item));
const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
/** Every order in which a turn's calls may have run. */
const ordersOf = ({ batches }) =>
  batches.reduce(
    (orders, batch) => orders.flatMap((order) => permutations(batch.map(short)).map((next) => order + next.join(''))),
    [''],
  );

function areSame(base, head) {
  const withoutCalls = ({ turns, fault }) => short([fault, turns.map(({ batches, ...rest }) => rest)]);
  if (withoutCalls(base) !== withoutCalls(head)) return false;
  return base.turns.every((one, at) => ordersOf(one).some((order) => ordersOf(head.turns[at]).includes(order)));
}

/** Two conversations that were drawn apart would seldom be alike, so one is the other with a single edit. */
const EDITS = [
  (copy, other) => Object.assign(copy, { fault: other.fault }),
  (copy, other) => copy.turns.push(other.turns[0]),
  (copy) => copy.turns.reverse(),
  (copy) => copy.turns[0].batches.reverse(),
  (copy) => copy.turns[0].batches[0]?.pop(),
  (copy) => copy.turns[0].batches.push(...(copy.turns[1]?.batches.splice(0, 1) ?? [])),
  ...['input', 'output', 'context', 'state', 'batches'].map(
    (key) => (copy, other) => Object.assign(copy.turns.at(-1), { [key]: other.turns[0][key] }),
  ),
  ...['name', 'arguments', 'result', 'error'].map((key) => (copy, other) => {
    const [own, given] = [copy, other].map(({ turns }) => turns.flatMap(({ batches }) => batches.flat())[0]);
    if (own && given) own[key] = given[key];
  }),
];

describe('two conversations', () => {
  it('are called the same only when they are', () => {
    const property = fc.property(talk, talk, fc.constantFrom(...EDITS), (base, other, edit) => {
      const head = structuredClone(base);
      edit(head, other);
      if (!areSame(base, head)) expect(calledSame(base, head)).toEqual([false, false]);
    });
    fc.assert(property, { seed: 20260302, numRuns: 500 });
  });

  it('are called the same when they are, in whatever order the calls of a batch came back', () => {
    const property = fc.property(talk, fc.nat(), (base, choice) => {
      const shuffled = (batch) => permutations(batch).at(choice % permutations(batch).length);
      const head = { ...base, turns: base.turns.map((one) => ({ ...one, batches: one.batches.map(shuffled) })) };
      expect(calledSame(base, head)).toEqual([true, true]);
    });
    fc.assert(property, { seed: 20260302, numRuns: 150 });
  });

  it('each show every step of theirs once', () => {
    const property = fc.property(talk, talk, (...pair) => {
      const [base, head] = pair.map(laidOut);
      for (const [side, turns] of Object.entries({ base, head })) {
        const [shown, own] = [
          rowsOf(base, head).flatMap((row) => row[side] ?? []),
          turns.flatMap(({ steps }) => steps),
        ];
        expect(shown).toHaveLength(own.length);
        expect(own.every((step) => shown.includes(step))).toBe(true);
      }
    });
    fc.assert(property, { seed: 20260302, numRuns: 100 });
  });

  const calling = (names) => conversationOf({ trace: { tool_calls: names.map((name) => ({ name })) } }, ['Go.']);
  const differences = (base, head) =>
    rowsOf(calling(base), calling(head)).flatMap((row) => (isSame(row) ? [] : [[row.base?.text, row.head?.text]]));

  const shown = (trace) => conversationOf({ trace }, ['Go.']);
  const giving = (result) => ({ tool_calls: [{ name: 'total', result }] });

  it.each([
    ['a number and its string', giving(60), giving('60')],
    ['an object and its JSON text', giving({ a: 1 }), giving('{"a":1}')],
    ['a state and its string', { state: 7 }, { state: '7' }],
    ["a document's id and another's text", { context: [{ id: 'policy' }] }, { context: [{ text: 'policy' }] }],
  ])('differ in %s', (_, base, head) => {
    expect(rowsOf(shown(base), shown(head)).map(isSame)).toEqual([true, false]);
  });

  it.each([
    ['30 days', '30\u00a0days', '30\\u00a0days'],
    ['refund', 're\u00adfund', 're\\u00adfund'],
    ['Yes.', 'Yes.\n', 'Yes.\\u000a'],
    ['a\nb', 'a\r\nb', 'a\\u000d\nb'],
    ['Yes.', 'No\u00a0way.\n', 'No\u00a0way.\n'],
  ])('spell out what cannot be seen, where nothing else differs: %j and %j', (base, head, expected) => {
    const answers = shownConversations([base, head].map((output) => shown({ output })));
    expect(answers.map(([{ steps }]) => steps.at(-1).text)).toEqual([base, expected]);
  });

  it('pair up again after each difference', () => {
    expect(differences([...'abcde'], [...'bxdef'])).toEqual([
      ['a()', undefined],
      ['c()', 'x()'],
      [undefined, 'f()'],
    ]);
  });

  it('pair up again in traces of 100,000 calls', () => {
    const names = Array.from({ length: 100_000 }, (_, at) => `tool${at}`);
    expect(differences(names, ['first', ...names.toSpliced(50_000, 1), 'last'])).toEqual([
      [undefined, 'first()'],
      ['tool50000()', undefined],
      [undefined, 'last()'],
    ]);
  });
});

describe('the inputs of a saved trial', () => {
  const kase = { input: ['One.', 'Two.', 'Three.'] };
  const answered = { output: 'Yes.', latency_ms: 5 };
  const fault = { kind: 'crashed', message: 'Boom.' };

  it.each([
    ['a turn that left no trace', [answered]],
    ['a turn that reported its error', [answered, { error: 'Boom.', latency_ms: 5 }]],
    ['a turn of which only model calls were captured', [answered, { output: 'Let me look.' }]],
  ])('end at %s', (_, turns) => {
    expect(inputsOf(kase, { turns, fault }, [])).toEqual(['One.', 'Two.']);
  });

  it('are one list, unless some trial had turns', () => {
    expect(inputsOf(kase, { fault }, [{}])).toEqual(['["One.","Two.","Three."]']);
    expect(inputsOf(kase, { fault }, [{ turns: [answered] }])).toEqual(['One.']);
  });
});
