// Gates a regression in one of the agents in python/quick-starts/, with a scripted model on loopback.
// Takes the agent's file, its entry and an empty folder, and prints what happened as JSON.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { cleanEnvironment, goldgate, writeFiles } from '../../support/project.js';
import { HERE, INSTALLED } from '../list.js';
import { senderFor } from './apis.js';
import { enterNamespace, NO_TELEMETRY } from './namespace.js';

enterNamespace();
const [file, entry, scratch] = process.argv.slice(2);

/** The second turn names no city, so the model can call the tool only if the agent remembers the first. */
function replyTo(body) {
  const cities = [...new Set(body.match(/(?<=I live in )\w+/g))];
  if (cities.length !== 1) return { text: `I have heard of ${cities.length} cities.` };
  if (!body.includes('How is it outside')) return { text: 'Noted.' };
  const report = /It is \w+ in \w+\./.exec(body)?.[0];
  return report ? { text: report } : { name: 'get_weather', args: { city: cities[0] } };
}

const server = createServer(async (request, response) => {
  const body = Buffer.concat(await request.toArray()).toString();
  const send = senderFor(request.url);
  if (send) send(replyTo(body), { url: request.url, json: JSON.parse(body) }, response);
  else response.writeHead(404).end();
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${server.address().port}`;

const cases = ['Oslo', 'Lima'].map((city) => ({
  id: city.toLowerCase(),
  conversation: [
    { input: `I live in ${city}.`, must_mention: ['Noted'] },
    { input: 'How is it outside?', expected_tools: ['get_weather'], must_mention: [`sunny in ${city}`] },
  ],
}));
const dir = join(scratch, 'project');
const source = readFileSync(join(HERE, 'python/quick-starts', file), 'utf8');
writeFiles(dir, {
  // Each round of confirming would import the framework again, and a scripted model has no noise.
  'goldgate.yml': { agent: { python: entry }, concurrency: 1, gate: { confirm: false }, cases },
  '.gitignore': '__pycache__\n',
  'agent.py': source,
});
const git = (...args) => execFileSync('git', args, { cwd: dir, env: cleanEnvironment() });
git('init', '-q', '-b', 'main');
git('add', '-A');
git('commit', '-q', '-m', 'Start');
writeFiles(dir, { 'agent.py': source.replace('sunny', 'unknown') });

const env = {
  HOME: scratch,
  PATH: [join(INSTALLED, 'python/bin'), process.env.PATH].join(delimiter),
  OPENAI_BASE_URL: `${url}/v1`,
  OPENAI_API_KEY: 'planted-key',
  GOOGLE_GEMINI_BASE_URL: url,
  GEMINI_API_KEY: 'planted-key',
  ...NO_TELEMETRY,
};
const out = join(scratch, 'head.json');
const gated = await goldgate(['gate', '--base', 'main', '--format', 'json', '--run-out', out], { cwd: dir, env });
server.close().closeAllConnections();
console.log(JSON.stringify({ ...gated, head: existsSync(out) ? JSON.parse(readFileSync(out, 'utf8')) : undefined }));
