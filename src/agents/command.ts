// The `command` agent: a new process for each turn, which gets the request on stdin.
import type { AgentRequest } from '../model/context.js';
import { runShell, withTail } from '../system/process.js';
import {
  type Agent,
  type AgentContext,
  type AgentReply,
  crashed,
  slotEnvironment,
  timedOut,
  tooLarge,
  tooSlow,
} from './agent.js';
import { logLinesIn } from './logs.js';
import { openTraceFiles, takeTraceFile } from './trace-file.js';

const NO_OUTPUT = 'The agent printed nothing. Print its answer or trace on stdout, or write it to GOLDGATE_TRACE_FILE.';

export function openCommandAgent(command: string, context: AgentContext): Agent {
  const { cwd, signal } = context;
  const files = openTraceFiles();

  async function ask(request: AgentRequest, timeoutMs: number): Promise<AgentReply> {
    const path = files.next();
    const env = { ...slotEnvironment(context, request.slot), GOLDGATE_TRACE_FILE: path };
    const input = `${JSON.stringify(request)}\n`;
    const log = context.logs?.of(request.slot);
    const result = await runShell(command, { cwd, env, input, timeoutMs, signal, onStderr: log });
    const { stdout, stderr } = result;
    const written = takeTraceFile(path);
    log?.(written === undefined && result.code === 0 ? logLinesIn(stdout) : stdout);
    if (result.timedOut) return timedOut(withTail(tooSlow('The agent', context.timeoutMs), stderr));
    if (result.overflowed) return crashed(withTail(tooLarge('The agent'), stderr));
    if (result.code !== 0)
      return { ...crashed(withTail(`The agent ${result.how}.`, /\S/.test(stderr) ? stderr : stdout)), printed: stderr };
    if (typeof written === 'object') return written;
    const text = written ?? stdout;
    return /\S/.test(text) ? { output: { text }, ms: result.ms } : crashed(withTail(NO_OUTPUT, stderr));
  }

  return { begin: () => ({ ask }), close: async () => files.close() };
}
