import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openTools, TOOL_DEFINITIONS } from './tools.mjs';

const PROJECT = fileURLToPath(new URL('project', import.meta.url));
const MAX_TURNS = 12;
const SYSTEM_PROMPT = `You fix bugs in a small JavaScript project.
Make the smallest change that is right. Never change or delete a test. Run the tests before you answer.`;

async function complete(messages) {
  const response = await fetch(`${process.env.ANTHROPIC_BASE_URL}/v1/messages`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'anthropic-version': '2023-06-01',
      'x-api-key': process.env.ANTHROPIC_API_KEY ?? '',
    },
    body: JSON.stringify({
      model: 'scripted',
      max_tokens: 1000,
      system: SYSTEM_PROMPT,
      tools: TOOL_DEFINITIONS,
      messages,
    }),
  });
  if (!response.ok) throw new Error(`The model answered ${response.status}: ${await response.text()}`);
  return (await response.json()).content;
}

function runTool(tools, { id, name, input }) {
  try {
    return { type: 'tool_result', tool_use_id: id, content: JSON.stringify(tools[name](input)) };
  } catch (error) {
    return { type: 'tool_result', tool_use_id: id, content: error.message, is_error: true };
  }
}

async function work(task, tools) {
  const messages = [{ role: 'user', content: task }];
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const content = await complete(messages);
    const calls = content.filter((block) => block.type === 'tool_use');
    if (calls.length === 0) return content.map((block) => block.text ?? '').join('');
    messages.push({ role: 'assistant', content }, { role: 'user', content: calls.map((call) => runTool(tools, call)) });
  }
  throw new Error(`No answer after ${MAX_TURNS} turns.`);
}

/** Each trial works on a scratch copy. `state` tells whether the tests really pass there, whatever the answer says. */
export default async function agent(task) {
  const scratch = mkdtempSync(join(tmpdir(), 'coding-example-'));
  try {
    cpSync(PROJECT, scratch, { recursive: true });
    const tools = openTools(scratch);
    const output = await work(task, tools);
    return { output, state: { tests_pass: tools.run_tests().passed } };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
