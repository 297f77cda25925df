// Joins the traces of a conversation's turns into one, and splits one into its turns.

import { type AnyCall, allCalls, type Message, type Source, separateCalls, type Trace } from '../model/trace.js';
import { known } from './fields.js';
import { spendingOf, sumOf, totalUsage } from './usage.js';

/** The trace of a whole conversation: all its calls, its last answer, and each sum that is known for every turn. */
export function joinTurns(turns: Trace[]): Trace {
  const last = turns.at(-1);
  if (last === undefined || turns.length === 1) return last ?? {};
  const cost = sumOf(turns.map((turn) => turn.cost_usd));
  const sources = new Set(cost === undefined ? [] : turns.map((turn) => turn.cost_source));
  const modelled = turns.some((turn) => turn.unmodelled_latency_ms !== undefined);
  const modelErrors = turns.flatMap((turn) => turn.model_errors ?? []);
  const scores = turns.flatMap((turn) => Object.entries(turn.scores ?? {}));
  const callsKnown = turns.every((turn) => turn.tool_calls !== undefined);
  return known<Trace>({
    output: last.output,
    reply: last.reply,
    ...separateCalls(joinCalls(turns), callsKnown),
    messages: joinMessages(turns),
    model: turns.findLast((turn) => turn.model !== undefined)?.model,
    ...totalUsage(turns.flatMap(spendingOf)),
    cost_usd: cost,
    cost_source: sources.has('estimated') ? 'estimated' : sources.has('priced') ? 'priced' : undefined,
    latency_ms: sumOf(turns.map((turn) => turn.latency_ms)),
    unmodelled_latency_ms: modelled ? (sumOf(turns.map(latencyAsObserved)) ?? null) : undefined,
    turns: sumOf(turns.map((turn) => turn.turns)),
    stop_reason: last.stop_reason,
    error: turns.find((turn) => turn.error !== undefined)?.error,
    model_errors: modelErrors.length > 0 ? modelErrors : undefined,
    context: joinContext(turns),
    state: last.state,
    scores: scores.length > 0 ? Object.fromEntries(scores) : undefined,
    format: last.format,
    unknown_format: turns.find((turn) => turn.unknown_format)?.unknown_format,
  });
}

/** Each turn numbers its model calls from the start, so the numbers are shifted to follow those of the turn before. */
function joinCalls(turns: readonly Trace[]): AnyCall[] {
  const joined: AnyCall[] = [];
  let before = 0;
  for (const turn of turns) {
    const calls = allCalls(turn);
    // A trace of the user's own may count from 0, which would meet the last number of the turn before.
    const shift = before + (before > 0 && calls.some((call) => call.turn === 0) ? 1 : 0);
    before = Math.max(before + (turn.turns ?? 0), 1);
    for (const call of calls) {
      joined.push(call.turn === undefined ? call : { ...call, turn: call.turn + shift });
      if (call.turn !== undefined) before = Math.max(before, call.turn + shift);
    }
  }
  return joined;
}

function joinMessages(turns: readonly Trace[]): Message[] | undefined {
  const joined: Message[] = [];
  let before = 0;
  for (const turn of turns) {
    const { messages, output } = turn;
    const calls = allCalls(turn);
    const answer: Message[] = output ? [{ role: 'assistant', content: output, after_calls: calls.length }] : [];
    for (const { role, content, after_calls: after = 0 } of messages ?? answer) {
      joined.push(before + after === 0 ? { role, content } : { role, content, after_calls: before + after });
    }
    before += calls.length;
  }
  return joined.length > 0 ? joined : undefined;
}

/**
 * One turn's trace, with these words as its only message from the user. What an agent gives its model under that role may
 * be reworded, or hold the turns before.
 */
export function withUserTurn(turn: Trace, said: string): Trace {
  const { messages = [], output } = turn;
  const asked = messages.findLastIndex(({ role, content }) => role === 'user' && content.includes(said));
  const replies = messages.slice(asked + 1).filter(({ role }) => role === 'assistant');
  if (output && output !== replies.at(-1)?.content) {
    replies.push({ role: 'assistant', content: output, after_calls: allCalls(turn).length || undefined });
  }
  return { ...turn, messages: [{ role: 'user', content: said }, ...replies] };
}

/** What the user said in one turn. */
export function userTurnIn({ messages = [] }: Trace): string {
  return messages.flatMap(({ role, content }) => (role === 'user' ? [content] : [])).join('\n');
}

/** An agent may leave `context` out of a turn that needed no retrieval, so one turn's is enough to know the whole. */
function joinContext(turns: readonly Trace[]): Source[] | undefined {
  if (turns.every(({ context }) => context === undefined)) return undefined;
  return turns.flatMap(({ context = [] }, index) => context.map((source) => ({ ...source, turn: index + 1 })));
}

/** Undefined when some source does not tell its turn, since it may be this one's. */
function contextOfTurn(context: Source[], wanted: number): Source[] | undefined {
  if (context.some(({ turn }) => turn === undefined)) return undefined;
  return context.flatMap(({ turn, ...source }) => (turn === wanted ? [source] : []));
}

function latencyAsObserved({ latency_ms, unmodelled_latency_ms }: Trace): number | undefined {
  return unmodelled_latency_ms === undefined ? latency_ms : (unmodelled_latency_ms ?? undefined);
}

/**
 * The turns of a conversation that is given as one trace: none when it holds no user's message. Usage, cost and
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
    if (end === undefined && trace.reply !== undefined) turn.reply = trace.reply;
    const context = starts.length > 1 ? trace.context && contextOfTurn(trace.context, index + 1) : trace.context;
    if (context) turn.context = context;
    Object.assign(turn, separateCalls(calls, trace.tool_calls !== undefined));
    turn.messages = said.map(({ role, content, after_calls = 0 }) =>
      after_calls > from ? { role, content, after_calls: after_calls - from } : { role, content },
    );
    return turn;
  });
}

/** A user's message begins a turn, unless it follows another with nothing in between. */
export function beginsTurn(message: Message, before: Message | undefined): boolean {
  return message.role === 'user' && (before?.role !== 'user' || before.after_calls !== message.after_calls);
}
