import { completion } from '../replay/support/model.js';
import { sendJson, startUpstream } from '../replay/support/upstream.js';

export const KEY = { OPENAI_API_KEY: 'sk-test-0123456789abcdef' };

/** A tool loop on `node:http`, which starts faster than `fetch`. Its prompt and its tools' results are in shop.json. */
const AGENT = `import { readFileSync } from 'node:fs';
import { request as post } from 'node:http';
const { prompt, results, extra, answer, crashes } = JSON.parse(readFileSync(new URL('shop.json', import.meta.url)));
export default async function (input, { trial }) {
  if (!process.env.OPENAI_API_KEY) throw new Error('The api_key client option must be set.');
  const headers = { authorization: 'Bearer ' + process.env.OPENAI_API_KEY };
  const messages = [{ role: 'system', content: prompt }, { role: 'user', content: input }];
  for (;;) {
    const body = JSON.stringify({ model: 'test-model', messages, ...extra });
    const url = process.env.OPENAI_BASE_URL + '/chat/completions';
    const response = await new Promise((done, fail) => post(url, { method: 'POST', headers }, done).on('error', fail).end(body));
    const reply = JSON.parse(Buffer.concat(await response.toArray()));
    if (reply.error) return 'Sorry.';
    const { message } = reply.choices[0];
    if (!message.tool_calls && input === crashes && trial === 1) throw new Error('Crashed.');
    if (!message.tool_calls) return answer ?? message.content;
    const [{ id, function: { name } }] = message.tool_calls;
    messages.push(message, { role: 'tool', tool_call_id: id, content: results[name] });
  }
}
`;

export const SHOP = { prompt: 'Help.', results: { find_user: 'ok', get_order: 'ok', refund: 'ok', get_hours: 'ok' } };

/** Each input lists the tools that the model calls, so a case makes one model call more than it has tools. */
const INPUTS = {
  hours: 'get_hours',
  user: 'find_user',
  status: 'find_user get_order',
  refund: 'find_user get_order refund',
};
export const CASES = Object.entries(INPUTS).map(([id, input]) => ({ id, input, must_mention: ['done'] }));
export const LIVE_CALLS = 2 + 2 + 3 + 4;

export const changed = (change) => ({ 'shop.json': { ...SHOP, ...change } });
export const withResult = (tool, result) => changed({ results: { ...SHOP.results, [tool]: result } });
export const REFACTOR = { 'agent.mjs': `// Tidied.\n${AGENT}` };

/**
 * A scripted model, which is done once each tool has said "ok", and a judge that passes everything. Each call costs a
 * cent. `calls()` counts those with the right key since it was last asked, and `refuse` may give a status for a request.
 */
export async function shopModel() {
  const model = { broken: () => false, refuse: () => undefined };
  let paid = 0;
  const upstream = await startUpstream(({ json, headers }, response) => {
    const status = headers.authorization === `Bearer ${KEY.OPENAI_API_KEY}` ? model.refuse(json) : 401;
    if (status) return sendJson(response, { error: { message: 'Refused.' } }, status);
    paid++;
    const reply = (content) => sendJson(response, completion(content, { prompt_tokens: 1000, completion_tokens: 0 }));
    if (json.model === 'judge') return reply('{"reason": "Fine.", "verdict": "pass"}');
    const results = json.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
    const name = json.messages[1].content.split(' ')[results.length];
    const call = { id: `call_${paid}`, type: 'function', function: { name, arguments: '{}' } };
    if (name) return reply({ role: 'assistant', content: null, tool_calls: [call] });
    reply(
      !model.broken(json.messages[1].content) && results.every((result) => result.startsWith('ok'))
        ? 'It is done.'
        : 'I cannot.',
    );
  });
  let seen = 0;
  function calls() {
    const before = seen;
    seen = paid;
    return seen - before;
  }
  return Object.assign(model, { upstream, calls });
}

export function shopFiles({ upstream }, config = {}) {
  const price = { input: 10, output: 10 };
  return {
    'goldgate.yml': {
      agent: { module: './agent.mjs' },
      mode: 'incremental',
      concurrency: 1,
      upstream: { openai: upstream.urls.openai },
      prices: { 'test-model': price, judge: price },
      ...config,
    },
    'agent.mjs': AGENT,
    'shop.json': SHOP,
    'golden/cases.json': CASES,
  };
}

export const notesOf = (verdict) => verdict.notes.filter(({ kind }) => kind === 'live').map(({ message }) => message);
