// Servers that know nothing of Goldgate, gated from a config alone. Their model is a loopback server with scripted replies.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, repository } from '../support/project.js';
import { serve } from './harness.js';

const AI_SDK_ROUTE = `
import { openai } from '@ai-sdk/openai';
import { convertToModelMessages, stepCountIs, streamText, tool } from 'ai';
import { z } from 'zod';

export async function POST(request) {
  const { messages } = await request.json();
  const result = streamText({
    model: openai.chat('gpt-4o-mini'),
    system: 'Use the tool.',
    messages: await convertToModelMessages(messages),
    stopWhen: stepCountIs(5),
    tools: { weather: tool({ inputSchema: z.object({ city: z.string() }), execute: async () => 'sunny' }) },
  });
  return result.toUIMessageStreamResponse();
}`;

const OPENAI_ROUTE = `
export async function POST(request) {
  const { messages, ...rest } = await request.json();
  const body = JSON.stringify({ ...rest, messages: [{ role: 'system', content: 'Use the tool.' }, ...messages] });
  return fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', body });
}`;

/** What a web framework does for a route. */
const SERVER = `
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { POST } from './route.mjs';

createServer(async (incoming, outgoing) => {
  const response = await POST(new Request('http://localhost', { method: 'POST', body: incoming, duplex: 'half' }));
  outgoing.writeHead(response.status, { 'content-type': response.headers.get('content-type') });
  Readable.fromWeb(response.body).pipe(outgoing);
}).listen(process.env.PORT, '127.0.0.1');`;

/** It can name the city in the second turn only if it was sent the first, and calls its tool only if told to. */
function model({ messages, stream }, response) {
  const [system, first, answer] = messages;
  const city = JSON.stringify(first.content).match(/in (\w+)/)[1];
  const calls = answer?.role === 'assistant' && messages.at(-1).role === 'user' && system.content === 'Use the tool.';
  const call = { index: 0, id: 'call_1', type: 'function', function: { name: 'weather', arguments: '' } };
  const [start, end] = ['{"city":', `"${city}"}`];
  const finish_reason = calls ? 'tool_calls' : 'stop';
  if (!stream) {
    const tool_calls = [{ ...call, function: { name: 'weather', arguments: start + end } }];
    const message = { role: 'assistant', ...(calls ? { content: null, tool_calls } : { content: `${city} it is` }) };
    response.writeHead(200, { 'content-type': 'application/json' });
    return response.end(JSON.stringify({ object: 'chat.completion', choices: [{ index: 0, message, finish_reason }] }));
  }
  const deltas = calls
    ? [call, ...[start, end].map((part) => ({ index: 0, function: { arguments: part } }))].map((each) => ({
        tool_calls: [each],
      }))
    : [{ content: `${city} i` }, { content: 't is' }];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const choice of [...deltas.map((delta) => ({ delta })), { delta: {}, finish_reason }]) {
    response.write(`data: ${JSON.stringify({ id: 'reply', choices: [{ index: 0, ...choice }] })}\n\n`);
  }
  response.end('data: [DONE]\n\n');
}

const CASE = {
  id: 'weather',
  conversation: [
    { input: 'I am in Oslo', must_mention: ['Oslo it is'] },
    { input: 'What is the weather?', expected_tools: [{ name: 'weather', arguments: { city: 'Oslo' } }] },
  ],
};

test.each([
  ['an AI SDK chat route', AI_SDK_ROUTE, { id: '{{trial_id}}', messages: '{{ui_messages}}' }, 'incremental'],
  ['an OpenAI-compatible endpoint', OPENAI_ROUTE, { model: 'shop', messages: '{{messages}}' }, 'live'],
  ['one that streams', OPENAI_ROUTE, { model: 'shop', messages: '{{messages}}', stream: true }, 'live'],
])('%s is blocked when it stops calling its tool', async (_, route, body, mode) => {
  const { url } = await serve(model);
  const http = { url: 'http://127.0.0.1:${PORT}/api/chat', start: 'node server.mjs', body };
  const repo = repository({
    '.gitignore': 'node_modules',
    'goldgate.yml': { agent: { http }, mode, concurrency: 1, gate: { confirm: false }, cases: [CASE] },
    'server.mjs': SERVER,
    'route.mjs': route,
  });
  symlinkSync(join(ROOT, 'node_modules'), repo.path('node_modules'), 'junction');
  repo.git('checkout', '-q', '-b', 'change');
  repo.commit({ 'route.mjs': route.replace('Use the tool.', 'Guess.') });
  const env = { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: 'test' };
  const { code, json, stderr } = await repo.goldgate(['gate', '--base', 'main', '--format', 'json'], { env });
  expect(code, stderr).toBe(1);
  expect(json().criteria).toMatchObject({
    must_mention: { base: 1, head: 1 },
    tool_choice: { base: 1, head: 0 },
    tool_args: { base: 1, head: 0 },
  });
});
