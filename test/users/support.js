import { completion } from '../replay/support/model.js';
import { sendJson, startUpstream } from '../replay/support/upstream.js';

export const KEY = { OPENAI_API_KEY: 'sk-test-0123456789abcdef' };
/** The word "anniversary" and the persona's "retired" are said in no turn, so they show where a goal has leaked. */
export const USER = { goal: 'Book a table for two on Friday, for your anniversary.', persona: 'A retired teacher.' };
export const TURNS = ['I would like a table.', 'Friday.', 'Two.'];
export const ANSWERS = ['Which day?', 'For how many?', 'Booked.'];
export const BOOKING = {
  id: 'booking',
  user: USER,
  must_mention: ['booked'],
  expected_tools: [{ name: 'book', arguments: { day: 'Friday.', people: 'Two.' } }],
};

/** It calls its model once a turn, on `node:http`, which starts faster than `fetch`. It logs all that it is given. */
const AGENT = `import { appendFileSync, readFileSync } from 'node:fs';
import { request as post } from 'node:http';
const { prompt = 'Take bookings.', suffix = '', crashAt, withReference } = JSON.parse(readFileSync('desk.json'));
export default async function (input, request) {
  appendFileSync('../given.log', JSON.stringify({ request, env: process.env, argv: process.argv }) + '\\n');
  if (input === crashAt) throw new Error('The desk is closed.');
  const earlier = request.history.flatMap((turn) => [{ role: 'user', content: turn.input }, { role: 'assistant', content: turn.output }]);
  const messages = [{ role: 'system', content: prompt }, ...earlier, { role: 'user', content: input }];
  const options = { method: 'POST', headers: { authorization: 'Bearer ' + process.env.OPENAI_API_KEY } };
  const response = await new Promise((done, fail) =>
    post(process.env.OPENAI_BASE_URL + '/chat/completions', options, done).on('error', fail).end(JSON.stringify({ model: 'desk', messages })));
  const reply = JSON.parse(Buffer.concat(await response.toArray()));
  const output = reply.choices?.[0].message.content ?? 'Sorry.';
  if (output !== 'Booked.') return { output: output + suffix, tool_calls: [] };
  const tool_calls = [{ name: 'book', arguments: { day: request.history[1].input, people: input }, result: 'ok' }];
  return { output: withReference ? 'Booked. Reference ' + crypto.randomUUID() : output, tool_calls };
}
`;

/**
 * Scripted models: the agent's, two simulators and a judge. Each call costs a cent. `instead` may give a simulator another
 * reply or a status, and `calls()` counts the requests by model since it was last asked.
 */
export async function bookingModels() {
  const models = { instead: () => undefined };
  const upstream = await startUpstream(({ json: { model, messages }, headers }, response) => {
    const turn = messages.filter(({ role }) => role === 'assistant').length;
    const ofUser = () => models.instead(turn) ?? TURNS[turn] ?? '[END]';
    const isJudge = messages.at(-1).content.startsWith('<run>');
    const reply = model === 'desk' ? ANSWERS[turn] : isJudge ? '{"verdict": "pass"}' : ofUser();
    const status = headers.authorization === `Bearer ${KEY.OPENAI_API_KEY}` ? reply : 401;
    if (typeof status === 'number') return sendJson(response, { error: { message: 'Refused.' } }, status);
    sendJson(response, completion(reply, { prompt_tokens: 1000, completion_tokens: 0 }));
  });
  let seen = 0;
  function calls() {
    const counts = {};
    for (const { json } of upstream.requests.slice(seen)) counts[json.model] = (counts[json.model] ?? 0) + 1;
    seen = upstream.requests.length;
    return counts;
  }
  return Object.assign(models, { upstream, calls });
}

export function bookingConfig({ upstream }, more = {}) {
  const price = { input: 10, output: 10 };
  return {
    agent: { module: './agent.mjs' },
    capture: true,
    concurrency: 1,
    simulator: { model: 'guest', base_url: upstream.urls.openai },
    upstream: { openai: upstream.urls.openai },
    prices: { 'test-model': price },
    ...more,
  };
}

export const FILES = { 'agent.mjs': AGENT, 'desk.json': {}, 'golden/cases.json': [BOOKING] };
