// tau-bench's published conversations, in OpenAI's Chat Completions, and what can be counted from them alone.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each conversation's messages, by its task and trial. */
export function readConversations(data) {
  const lines = readFileSync(join(data, 'tau-bench/traces.jsonl'), 'utf8').trim().split('\n');
  return new Map(
    lines.map((line) => {
      const { id, trial, messages } = JSON.parse(line);
      // The user's farewell ended the conversation, so it never reached the agent.
      return [`${id}-${trial}`, messages.at(-1).role === 'user' ? messages.slice(0, -1) : messages];
    }),
  );
}

export const withRole = (role, messages) => messages.filter((message) => message.role === role);

export function toolsIn(conversations) {
  const results = withRole('tool', [...conversations.values()].flat());
  return [...new Set(results.map(({ name }) => name))].sort();
}

/** How many model calls come after the first message that `isChanged`, in each conversation that has any such call. */
export function callsAfter(isChanged, conversations) {
  const counts = Array.from(conversations, ([id, messages]) => {
    const first = messages.findIndex(isChanged);
    return [id, first < 0 ? 0 : withRole('assistant', messages.slice(first)).length];
  });
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}
