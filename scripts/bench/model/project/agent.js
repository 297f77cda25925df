// A travel agency's desk: a plain tool loop on OpenAI's SDK. Nothing in it knows of Goldgate.
import OpenAI from 'openai';
import { EXAMPLES, INSTRUCTIONS } from './prompt.js';
import { runTool, TOOLS } from './tools.js';

const MOST_TURNS = 3;
const SETTINGS = { model: 'SmolLM2-135M-Instruct', tools: TOOLS, temperature: 0.5, max_tokens: 40 };
const client = new OpenAI();

export default async function answer(question) {
  const messages = [{ role: 'system', content: INSTRUCTIONS }, ...EXAMPLES, { role: 'user', content: question }];
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const completion = await client.chat.completions.create({ ...SETTINGS, messages });
    const { message } = completion.choices[0];
    if (!message.tool_calls?.length) return message.content;
    messages.push(message);
    for (const call of message.tool_calls) {
      messages.push({ role: 'tool', tool_call_id: call.id, content: runTool(call.function) });
    }
  }
  return 'I could not find that out.';
}
