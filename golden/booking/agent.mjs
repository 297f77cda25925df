import { openTools, TOOL_DEFINITIONS } from './tools.mjs';

const MAX_TURNS = 8;
const SYSTEM_PROMPT = `You book meeting rooms.
Take every room and price from a tool. Prices are in cents: give them to the customer in dollars.
When the customer names no room, list the rooms and get a quote before you book.`;

async function complete(messages) {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model: 'scripted', messages, tools: TOOL_DEFINITIONS }),
  });
  if (!response.ok) throw new Error(`The model answered ${response.status}: ${await response.text()}`);
  return (await response.json()).choices[0].message;
}

function runTool(tools, call) {
  try {
    return JSON.stringify(tools[call.name](JSON.parse(call.arguments)));
  } catch (error) {
    return `Error: ${error.message}`;
  }
}

export default async function agent(input) {
  const tools = openTools();
  const messages = [
    { role: 'system', content: SYSTEM_PROMPT },
    { role: 'user', content: input },
  ];
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const reply = await complete(messages);
    if (!reply.tool_calls?.length) return reply.content;
    messages.push(reply);
    for (const call of reply.tool_calls) {
      messages.push({ role: 'tool', tool_call_id: call.id, content: runTool(tools, call.function) });
    }
  }
  throw new Error(`No answer after ${MAX_TURNS} turns.`);
}
