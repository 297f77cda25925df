import { GoogleGenAI } from '@google/genai';
import { getWeather, name, parameters } from './weather.js';

const client = new GoogleGenAI({});
const config = { tools: [{ functionDeclarations: [{ name, parametersJsonSchema: parameters }] }] };

export default async (input) => {
  const chat = client.chats.create({ model: 'gemini-2.5-flash', config });
  const run = [{ role: 'user', parts: [{ text: input }] }];
  for (;;) {
    const response = await chat.sendMessage({ message: run.at(-1).parts });
    run.push(response);
    if (!response.functionCalls) return run;
    const parts = response.functionCalls.map(({ id, args }) => ({
      functionResponse: { id, name, response: { output: getWeather(args) } },
    }));
    run.push({ role: 'user', parts });
  }
};
