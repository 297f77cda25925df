import OpenAI from 'openai';
import { getWeather, name, parameters } from './weather.js';

const model = 'gpt-4o-mini';

export default async (input) => {
  const runner = new OpenAI().chat.completions.runTools({
    model,
    tools: [{ type: 'function', function: { name, parameters, parse: JSON.parse, function: getWeather } }],
    messages: [{ role: 'user', content: input }],
  });
  const usage = await runner.totalUsage();
  return { messages: runner.messages, model, usage };
};
