import { allCalls, separateCalls } from '../model/calls.js';
import type { Message, Trace } from '../model/trace.js';

/** A user's message begins a turn, unless it follows another with nothing in between. */
function beginsTurn(message: Message, before: Message | undefined): boolean {
  return message.role === 'user' && (before?.role !== 'user' || before.after_calls !== message.after_calls);
}

/**
 * The turns of a conversation that is told as one trace: none when it holds no user's message. Usage, cost and
 * latency are known only for the whole, so they are unknown for a turn.
 */
export function splitTurns(trace: Trace): Trace[] {
  const { messages = [], output, format } = trace;
  const made = allCalls(trace);
  const starts = [...messages.keys()].filter((at) => messages[at] && beginsTurn(messages[at], messages[at - 1]));
  return starts.map((start, index) => {
    const end = starts[index + 1];
    const said = messages.slice(index === 0 ? 0 : start, end);
    const from = index === 0 ? 0 : (messages[start]?.after_calls ?? 0);
    const calls = made.slice(from, end === undefined ? undefined : (messages[end]?.after_calls ?? 0));
    const answer = said.findLast(({ role }) => role === 'assistant')?.content;
    const turn: Trace = { output: (end === undefined ? output : undefined) ?? answer ?? '', format };
    Object.assign(turn, separateCalls(calls, trace.tool_calls !== undefined));
    turn.messages = said.map(({ role, content, after_calls = 0 }) =>
      after_calls > from ? { role, content, after_calls: after_calls - from } : { role, content },
    );
    return turn;
  });
}
