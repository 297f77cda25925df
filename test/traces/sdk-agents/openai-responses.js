import OpenAI from 'openai';
import { getWeather, name, parameters } from './weather.js';

const client = new OpenAI();
const settings = { model: 'gpt-4o-mini', tools: [{ type: 'function', name, parameters }] };

export default async (input) => {
  const run = [{ role: 'user', content: input }];
  for (;;) {
    const items = run.flatMap((item) => (item.object === 'response' ? item.output : item));
    const response = await client.responses.create({ ...settings, input: items });
    run.push(response);
    const calls = response.output.filter((item) => item.type === 'function_call');
    if (calls.length === 0) return run;
    for (const { call_id, arguments: text } of calls) {
      run.push({ type: 'function_call_output', call_id, output: getWeather(JSON.parse(text)) });
    }
  }
};
