import { completion } from '../replay/support/model.js';
import { sendJson, startUpstream } from '../replay/support/upstream.js';

/** It makes one model call for each trial, and writes a file as it goes. */
const AGENT = `import { appendFileSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
export default async (input) => {
  appendFileSync('asked.txt', input);
  const messages = [{ role: 'system', content: readFileSync('prompt.txt', 'utf8') }, { role: 'user', content: input }];
  const url = process.env.OPENAI_BASE_URL + '/chat/completions';
  const response = await new Promise((done, fail) =>
    request(url, { method: 'POST' }, done).on('error', fail).end(JSON.stringify({ model: 'test-model', messages })),
  );
  const reply = JSON.parse(Buffer.concat(await response.toArray()));
  return (reply.choices?.[0].message.content ?? 'Try again later') + ' ' + process.env.SHOP_TOKEN;
};
`;

export const SECRET = 'token-of-the-shop';
/** Under this prompt the model answers every fifth case wrongly. */
export const REGRESSION = { 'prompt.txt': 'Be careless.' };

/** The tests count calls. With two trials at a time, a stopped command's other call could arrive late, and count as the next one's. */
export function suiteFiles(cases, config = {}) {
  const ids = Array.from({ length: cases }, (_, at) => String(at + 1));
  return {
    'goldgate.yml': { agent: { module: './agent.mjs' }, concurrency: 1, ...config },
    'agent.mjs': AGENT,
    'prompt.txt': 'Be careful.',
    'golden/cases.json': ids.map((id) => ({ id: `q${id}`, input: id, must_mention: ['right'] })),
  };
}

/** `calls()` counts the calls since it was last asked. `from(n, act)` holds the nth of them and all later ones, and acts once. */
export async function startModel() {
  let [seen, stop] = [0, undefined];
  const model = { isDown: () => false };
  const upstream = await startUpstream(({ json }, response, count) => {
    if (stop && count - seen >= stop.at) return count - seen === stop.at && stop.act();
    const [prompt, input] = json.messages.map(({ content }) => content);
    if (model.isDown(Number(input))) return sendJson(response, { error: { message: 'Overloaded' } }, 503);
    sendJson(response, completion(prompt === REGRESSION['prompt.txt'] && input % 5 === 0 ? 'wrong' : 'right'));
  });
  return Object.assign(model, {
    env: { OPENAI_BASE_URL: upstream.urls.openai, OPENAI_API_KEY: 'key-of-the-model', SHOP_TOKEN: SECRET },
    from(at, act) {
      stop = { at, act };
    },
    calls() {
      const before = seen;
      [seen, stop] = [upstream.requests.length, undefined];
      return seen - before;
    },
  });
}
