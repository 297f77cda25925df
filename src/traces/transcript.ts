// Makes a trace from a transcript. A transcript may show only part of a run, so a field is set only when the steps
// are enough to know it.

import { type AnyCall, type Message, type Source, separateCalls, type Trace } from '../model/trace.js';
import { isFailedResult } from './failed-result.js';
import { known } from './fields.js';
import {
  isClientCall,
  isReply,
  type ReplyStep,
  type Transcript,
  type TranscriptCall,
  type TranscriptStep,
} from './format.js';
import { pairResults } from './tool-results.js';
import { beginsTurn } from './turns.js';
import { sumOf, totalUsage } from './usage.js';

/** The trace of the steps from `start` on. Those before it were the agent's input, or earlier turns. */
export function traceOf({ steps: all, whole, turnsUnknown, stated, totals }: Transcript, start = 0): Trace {
  const steps = all.slice(start);
  const orphans = pairResults(steps);
  const { calls, messages, replies, retrievals } = collect(steps);

  const last = replies.findLast((reply) => !reply.delegated);
  const output = messages.findLast((message) => message.role === 'assistant')?.content;
  const fromStart = whole ?? all.some((step) => step.kind === 'user');
  const called = calls.some(isClientCall);
  // A result with no call, in a run that shows no calls at all, means that calls were left out.
  const lostCalls = steps.some((step) => step.kind === 'gap') || (start === 0 && orphans.length > 0 && !called);
  // A lone reply may be the last of many, so it can show that calls were made and never that there were none.
  const callsKnown = !lostCalls && (called || (fromStart && replies.length > 0));
  const turnsKnown = !turnsUnknown && replies.length > (fromStart ? 0 : 1);
  const { usage, usage_by_model } = totalUsage(replies.flatMap((reply) => reply.spending ?? reply));
  const statedTotals = all.slice(0, start).some(isReply) ? {} : known(totals ?? {});
  return known({
    output,
    reply: last?.structured ? replies.findLast((reply) => !reply.delegated && reply.text.trim())?.text : undefined,
    ...separateCalls(calls, callsKnown),
    messages: messages.length > (output === undefined ? 0 : 1) ? messages : undefined,
    model: last?.model ?? replies.findLast((reply) => reply.model !== undefined)?.model,
    usage,
    usage_by_model: statedTotals.usage ? undefined : usage_by_model,
    cost_usd: sumOf(replies.map((reply) => reply.cost)),
    turns: turnsKnown ? replies.length : undefined,
    stop_reason: last?.stop,
    error: last?.stop === 'error' ? 'The last model call ended in an error.' : undefined,
    context: retrievals.length > 0 ? contextOf(retrievals, messages) : undefined,
    ...statedTotals,
    ...known(stated ?? {}),
  });
}

interface Collected {
  calls: AnyCall[];
  messages: Message[];
  replies: ReplyStep[];
  retrievals: { sources: Source[]; afterMessages: number }[];
}

/** Two instrumentors may trace one retrieval, so a document stands once in each turn. */
function contextOf(retrievals: Collected['retrievals'], messages: Message[]): Source[] {
  const turnsIn = (said: Message[]): number => said.filter((message, at) => beginsTurn(message, said[at - 1])).length;
  const isConversation = turnsIn(messages) > 1;
  const all = retrievals.flatMap(({ sources, afterMessages }) => {
    const turn = Math.max(1, turnsIn(messages.slice(0, afterMessages)));
    return isConversation ? sources.map((source) => ({ ...source, turn })) : sources;
  });
  return [...new Map(all.map((source) => [JSON.stringify(source), source])).values()];
}

function collect(steps: readonly TranscriptStep[]): Collected {
  const calls: AnyCall[] = [];
  const messages: Message[] = [];
  const replies: ReplyStep[] = [];
  const retrievals: Collected['retrievals'] = [];
  for (const step of steps) {
    if (step.kind === 'retrieval') retrievals.push({ sources: step.sources, afterMessages: messages.length });
    if (step.kind === 'user' && step.text !== '') messages.push(chatMessage('user', step.text, calls.length));
    if (step.kind === 'call') calls.push(toolCallOf(step.call));
    if (step.kind !== 'reply') continue;
    if (!step.byCode) replies.push(step);
    // A reply's text draws on what the provider ran, and comes before the calls that wait for the client.
    const waiting = step.calls.findIndex(isClientCall);
    const before = calls.length + (waiting === -1 ? step.calls.length : waiting);
    if (step.text.trim() !== '' && !step.delegated) messages.push(chatMessage('assistant', step.text, before));
    for (const call of step.calls) calls.push(toolCallOf(call, step.byCode ? undefined : replies.length));
    if (step.structured && !step.delegated) messages.push(chatMessage('assistant', step.structured, calls.length));
  }
  return { calls, messages, replies, retrievals };
}

function toolCallOf({ id: _, ...call }: TranscriptCall, turn?: number): AnyCall {
  return {
    name: call.name,
    ...known({ ...call, error: call.error || isFailedResult(call.result) || undefined, turn }),
  };
}

function chatMessage(role: Message['role'], content: string, callsBefore: number): Message {
  return callsBefore === 0 ? { role, content } : { role, content, after_calls: callsBefore };
}
