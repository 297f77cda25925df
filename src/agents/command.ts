import type { AgentRequest } from '../model/agent.js';
import { type Agent, type AgentContext, crashed, placeOf, type Reply, timedOut, tooLarge, tooSlow } from './agent.js';
import { withTail } from './child.js';
import { runShell } from './process.js';
import { openTraceFiles, takeTraceFile } from './trace-file.js';

const NOTHING = 'The agent printed nothing. Print its answer or trace on stdout, or write it to GOLDGATE_TRACE_FILE.';

export function openCommandAgent(command: string, context: AgentContext): Agent {
  const files = openTraceFiles();

  async function ask(request: AgentRequest, timeoutMs: number): Promise<Reply> {
    const { cwd, env } = placeOf(context, request.slot);
    const path = files.next();
    env.GOLDGATE_TRACE_FILE = path;
    const input = `${JSON.stringify(request)}\n`;
    const result = await runShell(command, { cwd, env, input, timeoutMs, signal: context.signal });
    const { stdout, stderr } = result;
    const written = takeTraceFile(path);
    if (result.timedOut) return timedOut(withTail(tooSlow('The agent', context.timeoutMs), stderr));
    if (result.overflowed) return crashed(withTail(tooLarge('The agent'), stderr));
    if (result.code !== 0) return crashed(withTail(`The agent ${result.how}.`, /\S/.test(stderr) ? stderr : stdout));
    if (typeof written === 'object') return written;
    const text = written ?? stdout;
    return /\S/.test(text) ? { output: { text }, ms: result.ms } : crashed(withTail(NOTHING, stderr));
  }

  return { begin: () => ({ ask }), close: async () => files.close() };
}
