import { describe, expect, test, vi } from 'vitest';
import { converse } from '../../src/runner/conversation.js';
import { promptFor, readTurn } from '../../src/runner/simulator-prompt.js';
import { withUserTurn } from '../../src/traces/turns.js';
import { AGENT, load, ONE_CASE, problems } from '../suite/support.js';

const reply = (text, more) => ({ text, isMessage: true, ranOutOfTokens: false, ...more });

describe("the simulator's reply", () => {
  test.each([
    [' Friday, please.\n', 'Friday, please.', false],
    ['{"day": "Friday"}', '{"day": "Friday"}', false],
    ['At the end of May.', 'At the end of May.', false],
    ['<think>My goal is a refund. [END]?</think>Hello.', 'Hello.', false],
    ['[END]', '', true],
    ['**[end]**.', '', true],
    ['Yes, book it. [END]', 'Yes, book it.', true],
  ])('%j is a turn', (written, text, isLast) => {
    expect(readTurn(reply(written), false)).toEqual({ text, isLast });
  });

  test.each([
    [reply(' '), 'says nothing'],
    [reply('<think>My goal is'), 'says nothing'],
    [reply('I would like', { ranOutOfTokens: true }), 'ran out of tokens'],
    [reply('I cannot play that part.', { isMessage: false }), 'holds no message'],
    [reply('What you want: <goal>A refund.</goal>'), 'quotes its instructions'],
    [reply('[END]'), 'before it had said anything'],
  ])('%j is no first turn', (given, why) => {
    expect(readTurn(given, true)).toContain(why);
  });

  test('a first turn is not the last, whatever it says', () => {
    expect(readTurn(reply('I want a refund. [END]'), true)).toEqual({ text: 'I want a refund.', isLast: false });
  });
});

test('the simulator writes as the assistant, and gets no empty message', () => {
  const messages = promptFor({ goal: 'A refund.' }, [{ said: 'Hello.', answer: '' }]);
  expect(messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'user']);
  expect(messages[2].content).toBe('Hello.');
  expect(messages[3].content).toMatch(/\S/);
});

test("a turn's trace has the user's own words, and neither the agent's rewording nor the turns before", () => {
  const said = (role, content) => ({ role, content });
  const messages = [
    said('user', 'Hi.'),
    said('assistant', 'Hello.'),
    said('user', 'Q: Friday.'),
    said('assistant', 'Wait.'),
  ];
  expect(withUserTurn({ messages, output: 'Booked.', tool_calls: [{ name: 'book' }] }, 'Friday.').messages).toEqual([
    said('user', 'Friday.'),
    said('assistant', 'Wait.'),
    { ...said('assistant', 'Booked.'), after_calls: 1 },
  ]);
});

test("the user's time is no part of the agent's latency or timeout", async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const inputs = [{ input: 'Friday.' }];
  const user = { next: async () => vi.advanceTimersByTime(60_000) && inputs.shift() };
  const ask = vi.fn(async () => ({ output: { text: 'Yes.' }, ms: 100 }));
  const suite = { timeout_ms: 1000, agent: { format: 'text' } };
  const kase = { conversation: true, user: { goal: 'A table.' } };
  const { turns } = await converse(kase, { input: 'Hi.', history: [] }, user, { ask }, undefined, suite);
  expect(ask.mock.calls.map(([, leftMs]) => leftMs)).toEqual([1000, 900]);
  expect(turns.map(({ latency_ms }) => latency_ms)).toEqual([100, 100]);
});

describe('a case with a user', () => {
  const config = `${AGENT}simulator: { model: guest }\n`;
  const withKeys = (keys) => ({ 'goldgate.yml': config, 'golden/a.yml': `- { id: a, must_mention: [x], ${keys} }` });

  test.each([
    ['user: { goal: g }, input: hi', 'has both "input" and "user"'],
    ['user: { goal: g }, conversation: [hi]', 'has both "conversation" and "user"'],
    ['user: { persona: p }', 'goal'],
    ['user: { goal: " " }', 'goal'],
    ['user: Book a table', 'user: { goal: ... }'],
    ['user: { goal: g, max_turns: 0 }', 'max_turns'],
  ])('is refused as %s', async (keys, message) => {
    expect(await problems(withKeys(keys))).toEqual([expect.stringContaining(message)]);
  });

  test('needs a simulator or a judge', async () => {
    const files = withKeys('user: { goal: g }');
    expect(await problems({ ...files, 'goldgate.yml': AGENT })).toEqual([
      expect.stringContaining('simulator: { model'),
    ]);
    expect((await load({ ...files, 'goldgate.yml': `${AGENT}judge: { model: j }` })).cases).toHaveLength(1);
  });

  test('replaces an input in the defaults, and the other way round', async () => {
    const caseWith = async (defaults, keys) =>
      (await load({ ...withKeys(keys), 'goldgate.yml': `${config}defaults: { ${defaults} }` })).cases[0];
    expect(await caseWith('input: hi', 'user: { goal: g }')).toMatchObject({ inputs: [], user: { goal: 'g' } });
    expect((await caseWith('user: { goal: g }', 'input: hi')).user).toBeUndefined();
  });

  test.each([
    'id,user,must_mention\na,"{""goal"": ""g"", ""max_turns"": 3}",x\n',
    'id,user.goal,user.persona,user.max_turns,must_mention\na,g,,3,x\n',
  ])('is the same case in the CSV %j', async (csv) => {
    const fromCsv = await load({ 'goldgate.yml': config, 'golden/a.csv': csv });
    expect(fromCsv.digest).toBe((await load(withKeys('user: { goal: g, max_turns: 3 }'))).digest);
  });

  test("the simulator counts in the suite's digest", async () => {
    const digestWith = async (text) => (await load({ 'goldgate.yml': text, 'golden/a.yml': ONE_CASE })).digest;
    expect(await digestWith(config)).not.toBe(await digestWith(AGENT));
  });
});
