import { describe, expect, test } from 'vitest';
import { bodyFor } from '../../src/agents/http-body.js';
import { outputAt } from '../../src/agents/http-output.js';
import { targetOf } from '../../src/agents/http-settings.js';
import { outageIn } from '../../src/traces/outage.js';
import { readTrace } from '../../src/traces/read.js';
import { sse } from '../replay/support/upstream.js';
import { load, ONE_CASE, problems } from '../suite/support.js';

const REQUEST = { id: 'a', input: 'Two', vars: { seats: [1, 2] }, trial: 1, trial_id: 'T', slot: 0, history: [] };
const user = (content) => ({ role: 'user', content });
const filled = (template, request, env = {}) => JSON.parse(bodyFor(template, { ...REQUEST, ...request }, env));
const configWith = (line) => ({
  'goldgate.yml': `agent:\n  http:\n    url: http://127.0.0.1:1\n    ${line}\n`,
  'golden/a.yml': ONE_CASE,
});

describe('the body', () => {
  test('keeps the type of a lone placeholder, and writes one in a text as text', () => {
    const template = { a: '{{vars.seats}}', b: ['{{ trial }}', null, true], c: '{{id}}: {{vars.seats}} ${{slot}}' };
    expect(filled(template)).toEqual({ a: [1, 2], b: [1, null, true], c: 'a: [1,2] $0' });
    expect(filled('{{input}}', { input: { q: 1 } })).toEqual({ q: 1 });
    expect(filled(['{{input.q[1]}}'], { input: { q: [1, null] } })).toEqual([null]);
  });

  test("reads the environment, and leaves a case's text as it is", () => {
    const input = '"{{id}}" ${KEY} $& \n';
    expect(filled({ a: '${KEY} {{input}}' }, { input }, { KEY: '{{id}}' })).toEqual({ a: `{{id}} ${input}` });
    const settings = { url: 'http://127.0.0.1:1', headers: {}, body: { a: ['${KEY}'] } };
    expect(() => targetOf(settings, {}, 'goldgate.yml')).toThrow('${KEY}, which is not set');
  });

  test('gives the conversation so far, alone or after a system message', () => {
    const history = [
      { input: 'Hi', output: '' },
      { input: 'One', output: 'Yes' },
    ];
    const messages = [user('Hi'), user('One'), { role: 'assistant', content: 'Yes' }, user('Two')];
    const system = { role: 'system', content: 'Be brief' };
    expect(filled({ a: '{{messages}}', b: [system, '{{messages}}'], c: ['{{messages}}'] }, { history })).toEqual({
      a: messages,
      b: [system, ...messages],
      c: [messages],
    });
  });

  test.each([
    [
      [user('a'), user('b')],
      [user('a'), user('b')],
    ],
    [{ messages: [user('a')] }, [user('a')]],
    [{ order: 7 }, [user('{"order":7}')]],
  ])('makes messages of the input %j', (input, messages) => {
    expect(filled('{{messages}}', { input })).toEqual(messages);
  });

  test('is a fault of a case that lacks a variable', () => {
    const { fault } = bodyFor({ a: 'in {{vars.constructor}}' }, REQUEST, {});
    expect(fault.message).toContain('{{vars.constructor}}, which this case does not have');
  });

  test('refuses each case that lacks a variable, or a part of its input, when the suite loads', async () => {
    const cases = [
      '- { id: a, input: { q: 1 }, vars: { locale: nb }, must_mention: [x] }',
      '- { id: b, input: { q: 1 }, must_mention: [x] }',
      '- { id: c, conversation: [{ input: { q: 1 } }, Thanks], vars: { locale: nb }, must_mention: [x] }',
    ];
    const files = {
      ...configWith('body: { a: "{{vars.locale}}", b: "{{input.q}}" }'),
      'golden/a.yml': cases.join('\n'),
    };
    expect(await problems(files)).toEqual([
      expect.stringMatching(/golden\/a\.yml:2.*\{\{vars\.locale\}\}, which this case does not have/),
      expect.stringMatching(/golden\/a\.yml:3.*\{\{input\.q\}\}, which this case does not have/),
    ]);
  });

  test('is loaded with the types that it was written in', async () => {
    const { agent } = await load(configWith('body: { stream: true, top_p: 0.5, _id: "7", stop: null, n: [1] }'));
    expect(agent.body).toEqual({ stream: true, top_p: 0.5, _id: '7', stop: null, n: [1] });
  });

  test.each([
    ['body: { a: ["{{mesages}}"] }', /:4.*body\.a.*unknown placeholder "\{\{mesages\}\}"\. Did you mean "messages"/],
    ['body: { a: "Say {{locale}}" }', /unknown placeholder.*\{\{vars\.NAME\}\}/],
    ['body: { a: "{{input | json}}" }', /unknown placeholder/],
    ['body: { a: "{{id.x}}" }', /unknown placeholder/],
    ['body: { "{{id}}": 1 }', /a key cannot hold a placeholder/],
    ['body: { a: {{input}} }', /in quotes/],
    [`body: '{"a": "{{input}}"}'`, /is text\. Write the JSON as keys and values/],
    ['output: choices[*].text', /is not a path/],
  ])('refuses %s when the suite loads', async (line, message) => {
    expect(await problems(configWith(line))).toEqual([expect.stringMatching(message)]);
  });
});

describe('the output', () => {
  const chunk = (content) => ({ choices: [{ index: 0, delta: { content } }] });

  test.each([
    ['data.reply', '{"data": {"reply": "Hello"}}'],
    ['$.a[1].b', '{"a": [0, {"b": "Hello"}]}'],
    ['0.run', '[{"run": {"output": "Hello", "tool_calls": []}}]'],
    ['choices.0.message.content', sse([chunk('Hel'), chunk('lo')])],
    ['answer', sse([{ answer: 'Hel', task: 1 }, { answer: 'lo', task: 1 }, { event: 'end' }])],
    ['state', sse([{ state: { output: 'Wait' } }, { state: { output: 'Hello' } }])],
    ['message.content', '{"message": {"content": "Hel"}}\n{"message": {"content": "lo"}}\n'],
  ])('is found at %s', (path, text) => {
    expect(readTrace(outputAt(text, path), { format: 'auto' }).output).toBe('Hello');
  });

  test.each(['{"reply": null}', '{"other": 1}', '<html>', sse([{ other: 1 }])])('is a fault in %j', (text) => {
    expect(outputAt(text, 'reply').fault.message).toMatch(/nothing at "reply"/);
  });

  test.each([{ error: 'no index' }, { event: 'error', message: 'no index' }])('does not hide the error %j', (event) => {
    expect(outputAt(sse([{ answer: 'Hel' }, event]), 'answer').fault?.message).toContain('no index');
  });

  test.each(['Overloaded', 'Connection error.', '429 Slow down'])('leaves the error "%s" an outage', (error) => {
    expect(outageIn(outputAt(sse([{ error }]), 'answer').fault.message)).toBeDefined();
  });

  test('is a fault when an event is cut short', () => {
    const { fault } = outputAt(`${sse([{ answer: 'Hel' }])}data: {"answer": "l`, 'answer');
    expect(fault?.message).toContain('cut short');
  });
});
