// The `python` agent: a process for each slot, in which python_host.py imports the user's code once.
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Agent, AgentContext } from './agent.js';
import { openPersistentAgent } from './persistent.js';

// ncc would take a whole file name here for an asset, and move the file, so the name is in pieces.
const HOST = join(dirname(fileURLToPath(import.meta.url)), ['python_host', 'py'].join('.'));

export function openPythonAgent(entry: string, context: AgentContext): Agent {
  return openPersistentAgent(`python3 "${HOST}" "${entry}"`, false, context);
}
