import { expect, test } from 'vitest';
import { missingEvidence, olderPromptsFor, promptFor } from '../../src/graders/judge-prompt.js';
import { problems } from '../suite/support.js';

const ask = (trace, { check = 'groundedness', place, ...kase } = {}) => ({
  check,
  kase: { inputs: ['Refund?'], ...kase },
  trace,
  place,
});
const runIn = (question) => JSON.parse(promptFor(question)[1].content.slice('<run>'.length, -'</run>'.length));
const said = (content, after_calls) => ({ role: 'assistant', content, after_calls });
const FAQ = { id: 'faq', text: 'Thirty days.' };

test('a judge sees the vars, the context and what was said before each call', () => {
  const trace = {
    output: 'Done.',
    context: [FAQ],
    tool_calls: [
      { name: 'find', result: 1 },
      { name: 'refund', result: 2 },
    ],
    messages: [
      { role: 'user', content: 'It is 12:01. Refund?' },
      said('Your own fault.', 1),
      said('Well.', 2),
      said('Done.', 2),
    ],
  };
  const question = ask(trace, { vars: { tier: 'gold' }, metadata: { owner: 'Ann' } });
  expect(runIn(question)).toEqual({
    vars: { tier: 'gold' },
    turns: [
      {
        input: 'Refund?',
        context: [FAQ],
        tool_calls: [
          { name: 'find', result: 1 },
          { said_before: 'Your own fault.', name: 'refund', result: 2 },
        ],
        said_before: 'Well.',
        answer: 'Done.',
      },
    ],
  });
  expect(promptFor(question)[0].content).toContain('The context and the vars count as support');
});

test('a conversation whose turns do not tell their context shows that of the whole', () => {
  const place = { turns: [{ output: 'a' }, { output: 'b' }] };
  const question = ask({ output: 'b', context: [FAQ] }, { place, inputs: ['1', '2'], conversation: true });
  expect(runIn(question).context).toEqual([FAQ]);
  expect(missingEvidence(question)).toBeUndefined();
});

test('groundedness needs the calls unless the text of the context is known', () => {
  expect(missingEvidence(ask({ output: 'Yes.', context: [FAQ] }))).toBeUndefined();
  expect(missingEvidence(ask({ output: 'Yes.', context: [{ id: 'faq' }] })).status).toBe('error');
});

test("the request is the same whatever a store's ids, the order of the vars and the threshold", () => {
  const prompt = (vars, threshold) =>
    promptFor(
      ask(
        { output: 'Yes.', context: [{ ...FAQ, id: crypto.randomUUID() }] },
        { vars, check: { rubric: '{{vars.user}}', threshold } },
      ),
    );
  expect(prompt({ n: 1, user: { a: 1, b: 2 } }, 0.5)).toEqual(prompt({ user: { b: 2, a: 1 }, n: 1 }, 0.9));
});

test('a run with nothing but its answer has one prompt in all releases', () => {
  expect(olderPromptsFor(ask({ output: 'Yes.', messages: [said('Yes.')], context: [] }, { vars: {} }))).toEqual([]);
});

test('a rubric takes its vars once, and keeps other braces', () => {
  const rubric = '{{ vars.city }}|{{vars.user.age}}|{{name}}|\\{{vars.city}}';
  const vars = { city: '$& {{vars.user}}', user: { age: 0 } };
  const [{ content }] = promptFor(ask({ output: 'Yes.' }, { vars, check: { rubric } }));
  expect(content).toContain('\n$& {{vars.user}}|0|{{name}}|{{vars.city}}\n');
});

test('a var that a rubric lacks is refused, with the case', async () => {
  const config = `agent: { command: ./agent }
judge: { model: m }
defaults:
  criteria:
    local: { judge: { rubric: 'Names {{vars.city}}, and no {{city}} or \\{{vars.other}}.' } }
cases:
  - { id: a, input: hi, vars: { city: Oslo } }
  - { id: b, input: hi }
`;
  expect(await problems({ 'goldgate.yml': config })).toEqual([
    expect.stringMatching(/^goldgate.yml:5: .*the vars of case "b" have no "city"/),
  ]);
});
