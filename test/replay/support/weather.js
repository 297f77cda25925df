import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const RULES = Array.from({ length: 40 }, (_, index) => `Rule ${index + 1}: be brief.`).join('\n');

/** A module agent on `node:http`, which starts faster than `fetch`. `prompt`, `description`, `result` and `extra` are JavaScript expressions. */
export function weatherAgent({
  prompt = JSON.stringify(RULES),
  description = '"Gives the weather."',
  result = '`${city.length} degrees`',
  extra = '{}',
} = {}) {
  return `
import { request as post } from 'node:http';

export default async function agent(input) {
  const messages = [{ role: 'system', content: ${prompt} }, { role: 'user', content: input }];
  const tools = [{ type: 'function', function: { name: 'get_weather', description: ${description} } }];
  for (;;) {
    const body = JSON.stringify({ model: 'test-model', messages, tools, ...${extra} });
    const url = process.env.OPENAI_BASE_URL + '/chat/completions';
    const response = await new Promise((done, fail) => post(url, { method: 'POST' }, done).on('error', fail).end(body));
    const reply = JSON.parse(Buffer.concat(await response.toArray()));
    if (reply.error) return 'Sorry, I cannot tell how many degrees it is.';
    const { message } = reply.choices[0];
    if (!message.tool_calls) return message.content;
    const { city } = JSON.parse(message.tool_calls[0].function.arguments);
    messages.push(message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: ${result} });
  }
}`;
}

export function weatherCase(city, more = {}) {
  return {
    id: city.toLowerCase(),
    input: `Weather in ${city}?`,
    expected_tools: [{ name: 'get_weather', arguments: { city } }],
    must_mention: [`${city.length} degrees in ${city}`],
    ...more,
  };
}

export function weatherConfig(upstream, more = {}) {
  return {
    agent: { module: './agent.mjs' },
    mode: 'replay',
    upstream: upstream.urls,
    prices: { 'test-model': { input: 10, output: 50 } },
    cases: [weatherCase('Oslo')],
    ...more,
  };
}

/** Every file under a folder: its path from there, with forward slashes, to its text. */
export function filesUnder(dir) {
  const entries = readdirSync(dir, { withFileTypes: true });
  return Object.fromEntries(
    entries.flatMap((entry) =>
      entry.isDirectory()
        ? Object.entries(filesUnder(join(dir, entry.name))).map(([path, text]) => [`${entry.name}/${path}`, text])
        : [[entry.name, readFileSync(join(dir, entry.name), 'utf8')]],
    ),
  );
}
