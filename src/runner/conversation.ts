// Asks the agent each turn of a trial, and reads its answers as traces.
import { crashed, type Failure, type Output, type Session, timedOut, tooSlow } from '../agents/agent.js';
import type { AgentRequest } from '../model/context.js';
import { messageOf, UserError } from '../model/errors.js';
import type { Fault } from '../model/run.js';
import type { Case, Suite } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import type { TrialTraffic } from '../replay/trial-traffic.js';
import { isUnmarkedUtf16 } from '../system/files.js';
import { readTrace } from '../traces/read.js';
import { withoutReasoning } from '../traces/reasoning.js';
import { withUserTurn } from '../traces/turns.js';
import { faultOfTrace } from './evaluate.js';
import type { TurnSource } from './simulated-user.js';
import { nextRequest } from './turns.js';

interface Conversation {
  /** When the agent gave no trace of a turn that failed, the last one holds what its model calls tell. */
  turns: Trace[];
  failure?: Failure;
  /** The simulated user failed, and the agent did not. */
  userFault?: Fault;
  lastRequest: AgentRequest;
}

/** Stops at the first turn that fails. The agent's turns share one timeout, and the user's take none of that. */
export async function converse(
  kase: Case,
  first: AgentRequest,
  user: TurnSource,
  session: Session,
  traffic: TrialTraffic | undefined,
  suite: Suite,
): Promise<Conversation> {
  const turns: Trace[] = [];
  let request = first;
  let leftMs = suite.timeout_ms;

  /** No case file holds a simulated user's words, so each turn's trace does. */
  const withWordsOfUser = (trace: Trace): Trace => (kase.user ? withUserTurn(trace, String(request.input)) : trace);

  function failed({ fault, ...rest }: Failure, partial: Trace | undefined): Conversation {
    const message = kase.conversation ? `Turn ${turns.length + 1}: ${fault.message}` : fault.message;
    // The joined trace has calls only if each turn has a list of them, and those of the earlier turns should still show.
    const unanswered = turns.length > 0 ? { tool_calls: [] } : {};
    return {
      turns: partial || kase.user ? [...turns, withWordsOfUser(partial ?? unanswered)] : turns,
      failure: { fault: { ...fault, message }, ...rest },
      lastRequest: request,
    };
  }

  for (;;) {
    if (leftMs <= 0) return failed(timedOut(tooSlow('The agent', suite.timeout_ms)), undefined);
    const reply = await session.ask(request, leftMs);
    const captured = traffic?.takeTrace();
    if ('fault' in reply) return failed(reply, captured);
    const own = readOutput(reply.output, suite.agent.format, request);
    if (typeof own === 'string') return failed(crashed(own), captured);

    const given = captured ? fillIn(own, captured) : own;
    const trace = withoutReasoning(given, suite.agent.format);
    const recorded = traffic?.recordedTurns?.[turns.length];
    // Tools really ran, so they count with the time that they took now, and the model with the time that it took on base.
    const savedMs = traffic?.incremental?.takeSavedMs() ?? 0;
    trace.latency_ms = recorded?.latency_ms ?? (trace.latency_ms ?? Math.round(reply.ms)) + savedMs;
    if (recorded?.cost_usd !== undefined) trace.cost_usd = recorded.cost_usd;
    const fault = faultOfTrace(trace);
    if (fault) return failed({ fault }, trace);
    turns.push(withWordsOfUser(trace));
    const next = await nextRequest(request, given, user, suite.agent.format);
    if (!next || 'fault' in next) return { turns, userFault: next?.fault, lastRequest: request };

    leftMs -= reply.spentMs ?? reply.ms;
    request = next;
  }
}

/** The trace, or why the output is none. */
export function readOutput(output: Output, format: string, { input, history }: AgentRequest): Trace | string {
  // Such text would have a zero between its letters, and so pass every check for what it must not say.
  if ('text' in output && isUnmarkedUtf16(Buffer.from(output.text.slice(0, 4)))) {
    return "The agent's output looks like UTF-16 with no byte order mark. Write UTF-8, or UTF-16 with the mark.";
  }
  try {
    return readTrace(output, { format, input, history });
  } catch (error) {
    return error instanceof UserError ? error.message : `The agent's output cannot be read: ${messageOf(error)}`;
  }
}

/**
 * Fills in what the agent's own trace leaves out from the trace that was built from its model calls. Messages refer to
 * tool calls and `usage_by_model` adds up to `usage`, so each of those pairs is taken from one trace.
 */
function fillIn(given: Trace, captured: Trace): Trace {
  const own = coversOneCallOfMany(given, captured) ? withoutTotals(given) : given;
  const { error, messages, usage_by_model, ...rest } = captured;
  return {
    ...rest,
    ...(messages && !own.tool_calls && { messages }),
    ...(usage_by_model && !own.usage && { usage_by_model }),
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
  };
}

/** An agent may return its SDK's last response, which tells nothing of the model calls before it. */
function coversOneCallOfMany(own: Trace, captured: Trace): boolean {
  return own.format !== 'goldgate' && own.turns === undefined && (captured.turns ?? 0) > 1;
}

function withoutTotals({ usage, usage_by_model, tool_calls, provider_calls, messages, ...rest }: Trace): Trace {
  return rest;
}
