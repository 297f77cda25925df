// Runs `goldgate` with these arguments beside a scripted model. It is started in a network namespace of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { CAPITALS, WORSE_PROMPT, WRONG } from './suites.js';

execFileSync('ip', ['link', 'set', 'lo', 'up']);

const model = createServer(async (request, response) => {
  const asked = JSON.stringify((await json(request)).messages);
  const country = Object.keys(CAPITALS).find((name) => asked.includes(name));
  const content = country === 'Spain' && asked.includes(WORSE_PROMPT) ? WRONG : CAPITALS[country];
  response.setHeader('content-type', 'application/json');
  response.end(
    JSON.stringify({
      id: 'chatcmpl-scripted',
      object: 'chat.completion',
      created: 0,
      model: 'gpt-4o-mini',
      choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }],
      usage: { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 },
    }),
  );
});
await once(model.listen(0, '127.0.0.1'), 'listening');

const OPENAI_BASE_URL = `http://127.0.0.1:${model.address().port}/v1`;
const env = { ...process.env, OPENAI_BASE_URL, OPENAI_API_KEY: 'planted-openai-key' };
const [code] = await once(spawn(process.execPath, process.argv.slice(2), { env, stdio: 'inherit' }), 'exit');
process.exit(code);
