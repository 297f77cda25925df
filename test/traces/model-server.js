import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** What each scripted reply reports. */
export const USAGE = { input: 100, output: 10 };

// The script: a question that ends in "in CITY?" gets a call for that city, and a result gets an answer that quotes it.
// Each API gives `{ question }` or `{ result }` for a request, and a body for `{ city }` or `{ text }`.
const textOf = (content) => (typeof content === 'string' ? content : content.map((part) => part.text).join(''));
const call = (city) => ({ name: 'get_weather', arguments: JSON.stringify({ city }) });

const APIS = {
  '/chat/completions': {
    read: ({ messages }) => ({
      [messages.at(-1).role === 'tool' ? 'result' : 'question']: textOf(messages.at(-1).content),
    }),
    write: ({ city, text }, model, id) => ({
      id,
      object: 'chat.completion',
      created: 1,
      model,
      choices: [
        {
          index: 0,
          message: {
            role: 'assistant',
            content: text ?? null,
            ...(city && { tool_calls: [{ index: 0, id: `call_${id}`, type: 'function', function: call(city) }] }),
          },
          finish_reason: city ? 'tool_calls' : 'stop',
        },
      ],
      usage: { prompt_tokens: USAGE.input, completion_tokens: USAGE.output, total_tokens: USAGE.input + USAGE.output },
    }),
  },
  '/responses': {
    read: ({ input }) =>
      input.at(-1).output ? { result: input.at(-1).output } : { question: textOf(input.at(-1).content) },
    write: ({ city, text }, model, id) => ({
      id,
      object: 'response',
      created_at: 1,
      status: 'completed',
      model,
      output: [
        city
          ? { type: 'function_call', id, call_id: `call_${id}`, status: 'completed', ...call(city) }
          : {
              type: 'message',
              id,
              role: 'assistant',
              status: 'completed',
              content: [{ type: 'output_text', text, annotations: [] }],
            },
      ],
      usage: { input_tokens: USAGE.input, output_tokens: USAGE.output, total_tokens: USAGE.input + USAGE.output },
    }),
  },
  '/messages': {
    read: ({ messages }) => {
      const { content } = messages.at(-1);
      return typeof content === 'string' ? { question: content } : { result: content[0].content };
    },
    write: ({ city, text }, model, id) => ({
      id,
      type: 'message',
      role: 'assistant',
      model,
      content: [city ? { type: 'tool_use', id, name: 'get_weather', input: { city } } : { type: 'text', text }],
      stop_reason: city ? 'tool_use' : 'end_turn',
      usage: { input_tokens: USAGE.input, output_tokens: USAGE.output },
    }),
  },
  ':generateContent': {
    read: ({ contents }) => {
      const [part] = contents.at(-1).parts;
      return { question: part.text, result: part.functionResponse?.response.output };
    },
    write: ({ city, text }) => ({
      candidates: [
        {
          content: {
            role: 'model',
            parts: [city ? { functionCall: { name: 'get_weather', args: { city } } } : { text }],
          },
          finishReason: 'STOP',
        },
      ],
      modelVersion: 'gemini-2.5-flash',
      usageMetadata: { promptTokenCount: USAGE.input, candidatesTokenCount: USAGE.output },
    }),
  },
};

function chatStream({ choices: [{ message, finish_reason }], usage, ...head }) {
  const chunks = [
    { choices: [{ index: 0, delta: message }] },
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    { choices: [], usage },
  ].map((chunk) => JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk }));
  return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
}

/** A scripted model on loopback. It gives the variables that point the SDKs at it. */
export async function scriptedModel() {
  let served = 0;
  const server = createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const body = JSON.parse(Buffer.concat(chunks));
    const [, api] = Object.entries(APIS).find(([route]) => request.url.endsWith(route));
    const { question, result } = api.read(body);
    if (question === 'Fail.') {
      response.writeHead(401, { 'content-type': 'application/json' });
      return response.end(JSON.stringify({ error: { message: 'Incorrect API key', type: 'invalid_request_error' } }));
    }
    const city = /in (\w+)\?$/.exec(question)?.[1];
    const reply = api.write(city ? { city } : { text: result ? `${result}.` : 'Goodbye.' }, body.model, `r${++served}`);
    response.writeHead(200, { 'content-type': body.stream ? 'text/event-stream' : 'application/json' });
    response.end(body.stream ? chatStream(reply) : JSON.stringify(reply));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    OPENAI_BASE_URL: `${url}/v1`,
    ANTHROPIC_BASE_URL: url,
    GOOGLE_GEMINI_BASE_URL: url,
    OPENAI_API_KEY: 'none',
    ANTHROPIC_API_KEY: 'none',
    GEMINI_API_KEY: 'none',
  };
}
