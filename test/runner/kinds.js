import { REQUEST } from '../agents/harness.js';

const ANSWER = `import agent from './agent.mjs';
const answer = async (request) => JSON.stringify(await agent(request.input, request));`;

export const SERVER = `${ANSWER} import { createServer } from 'node:http';
createServer(async (incoming, response) => {
  let text = '';
  for await (const chunk of incoming) text += chunk;
  await answer(JSON.parse(text)).then((body) => response.end(body), (error) => response.writeHead(400).end(error.message));
}).listen(process.env.PORT, '127.0.0.1');`;

/** Each way to connect the function that `agent.mjs` exports. */
export const EVERY_KIND = [
  { name: 'module', agent: { module: './agent.mjs' }, files: {} },
  {
    name: 'command',
    agent: { command: 'node main.mjs' },
    files: { 'main.mjs': `${ANSWER}${REQUEST} console.log(await answer(request));` },
  },
  {
    name: 'persistent',
    agent: { command: 'node main.mjs', persistent: true },
    files: {
      'main.mjs': `${ANSWER} import { createInterface } from 'node:readline';
        for await (const line of createInterface({ input: process.stdin })) console.log(await answer(JSON.parse(line)));`,
    },
  },
  {
    name: 'http',
    agent: { http: { url: 'http://127.0.0.1:${PORT}/', start: 'node main.mjs' } },
    files: { 'main.mjs': SERVER },
  },
];
