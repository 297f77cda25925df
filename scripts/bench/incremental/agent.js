// The benchmark's agent: a tool loop with tau-bench's system prompt, whose tools give the results that the data has.
import { request as post } from 'node:http';
import { json } from 'node:stream/consumers';
import { readConversations, toolsIn } from './conversations.js';

const conversations = readConversations(process.env.GOLDGATE_DATA);
/** The data has the tools' names, and not their definitions. */
const tools = toolsIn(conversations).map((name) => ({ type: 'function', function: { name } }));

async function ask(body) {
  const url = `${process.env.OPENAI_BASE_URL}/chat/completions`;
  const options = { method: 'POST', headers: { 'content-type': 'application/json' } };
  const response = await new Promise((done, fail) => post(url, options, done).on('error', fail).end(body));
  const reply = await json(response);
  if (reply.error) throw new Error(reply.error.message);
  return reply.choices[0].message;
}

/** `rewordedTool` names a tool whose results differ. Once `refactored`, it writes a request's fields in another order. */
export function agentWith({ rewordedTool, addedRule = '', refactored = false }) {
  const threads = new Map();
  const bodyOf = (user, messages) =>
    JSON.stringify(
      refactored ? { user, tools, messages, model: 'gpt-4o' } : { model: 'gpt-4o', messages, tools, user },
    );

  return async (input, { id, trial_id }) => {
    const published = conversations.get(id);
    const messages = threads.get(trial_id) ?? [{ role: 'system', content: published[0].content + addedRule }];
    threads.set(trial_id, messages);
    messages.push({ role: 'user', content: input });
    // Some conversations end on a tool's result, as when the user is handed over to a person.
    while (messages.length < published.length) {
      const message = await ask(bodyOf(id, messages));
      messages.push(message);
      if (!message.tool_calls) return message.content;
      for (const { id: tool_call_id, function: call } of message.tool_calls) {
        const { content } = published[messages.length];
        messages.push({
          role: 'tool',
          tool_call_id,
          content: call.name === rewordedTool ? `Result: ${content}` : content,
        });
      }
    }
    return 'Goodbye.';
  };
}
