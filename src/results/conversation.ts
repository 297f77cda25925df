// Lays out a trial as a conversation: the user's turns, each with all that happened in it, in order.

import { canonicalJson } from '../model/json.js';
import type { CaseRun, Trial } from '../model/run.js';
import { type AnyCall, allCalls, type Source, type Trace } from '../model/trace.js';
import { beginsTurn, userTurnIn, withUserTurn } from '../traces/turns.js';

/** One thing that happened in a trial. A JSON value is written with its keys in order, so equal values have equal texts. */
export interface Step {
  kind: 'user' | 'assistant' | 'call' | 'context' | 'state' | 'fault';
  /** For a call, `name(arguments)`. */
  text: string;
  result?: string;
  /** The result is a JSON value other than a string. */
  json?: boolean;
  failed?: boolean;
  /** The model's provider ran the call, and not the agent. */
  provider?: boolean;
  /** The call was made together with the one before it. */
  withPrevious?: boolean;
}

export interface Turn {
  /** From 1. */
  number: number;
  steps: Step[];
  /** The kinds of step that its trace does not tell of. That it lists none of them does not mean that there were none. */
  unknown: ('call' | 'context')[];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : canonicalJson(value);
}

function callStep(call: AnyCall, before: AnyCall | undefined): Step {
  const written = call.arguments === undefined ? (call.unparsed_arguments ?? '') : canonicalJson(call.arguments);
  return {
    kind: 'call',
    text: `${call.name}(${written})`,
    result: call.result === undefined ? undefined : textOf(call.result),
    json: (call.result !== undefined && typeof call.result !== 'string') || undefined,
    failed: call.error || undefined,
    provider: call.provider,
    withPrevious: (call.turn !== undefined && call.turn === before?.turn) || undefined,
  };
}

/** The brackets tell a document that has only an id from one that has only a text. */
function contextStep({ id, text }: Source): Step {
  const lines = [id === undefined ? undefined : `[${id}]`, text];
  return { kind: 'context', text: lines.filter((line) => line !== undefined).join('\n') };
}

/** Messages and tool calls in the order in which they happened, with the answer if no message holds it. */
export function stepsOf(trace: Trace): Step[] {
  const { messages = [], reply, output } = trace;
  const calls = allCalls(trace);
  const steps: Step[] = [];
  let made = 0;
  const callsUpTo = (count: number): void => {
    const next = calls.slice(made, count);
    for (const [at, call] of next.entries()) steps.push(callStep(call, next[at - 1]));
    made = Math.max(made, count);
  };
  for (const { role, content, after_calls = 0 } of messages) {
    callsUpTo(after_calls);
    steps.push({ kind: role, text: content });
  }
  callsUpTo(calls.length);
  const said = messages.filter(({ role }) => role === 'assistant').map(({ content }) => content);
  if (reply && !said.includes(reply)) steps.push({ kind: 'assistant', text: reply });
  if (output !== undefined && output !== said.at(-1)) steps.push({ kind: 'assistant', text: output });
  return steps;
}

/** A trace does not tell when in a turn a document was retrieved. It was before the answer, so that is where it goes. */
function withContextAndState(steps: Step[], context: Source[] = [], state?: unknown): Step[] {
  const answerAt = steps.findLastIndex(({ kind }) => kind !== 'assistant') + 1;
  const left: Step[] = state === undefined ? [] : [{ kind: 'state', text: canonicalJson(state) }];
  return [...steps.slice(0, answerAt), ...context.map(contextStep), ...steps.slice(answerAt), ...left];
}

/** The turns that a trace itself tells of. What comes before the user's first words, such as a greeting, is in the first. */
function tracedTurns(trace: Trace, inputs: string[]): Step[][] {
  const steps = stepsOf(trace);
  const firstAsked = steps.findIndex(({ kind }) => kind === 'user');
  const turns: Step[][] = [firstAsked < 0 ? inputs.map((text) => ({ kind: 'user', text })) : []];
  for (const [at, step] of steps.entries()) {
    if (at > firstAsked && step.kind === 'user' && steps[at - 1]?.kind !== 'user') turns.push([]);
    turns.at(-1)?.push(step);
  }
  const retrieved = turns.map((): Source[] => []);
  for (const source of trace.context ?? []) (retrieved[(source.turn ?? 0) - 1] ?? retrieved.at(-1))?.push(source);
  return turns.map((turn, at) =>
    withContextAndState(turn, retrieved[at], at === turns.length - 1 ? trace.state : undefined),
  );
}

/** An agent's own trace may hold no message from the user, or all the earlier ones, and a turn that failed may have none. */
function askedTurns(traces: Trace[], inputs: string[]): Step[][] {
  return Array.from({ length: Math.max(inputs.length, traces.length) }, (_, at) => {
    const trace = traces[at] ?? {};
    const steps = stepsOf(withUserTurn(trace, inputs[at] ?? userTurnIn(trace)));
    return withContextAndState(steps, trace.context, trace.state);
  });
}

/**
 * `inputs` are what the agent was asked in each turn, and `isImported` says that Goldgate did not ask them. A trial's
 * fault is its last step.
 */
export function conversationOf(trial: Trial, inputs: string[], isImported = trial.source === 'traces'): Turn[] {
  const { trace, turns, fault } = trial;
  // An agent may play the user's part itself. Then too, its trace is all that tells the turns apart.
  const playsUser =
    !turns && (trace.messages ?? []).filter((said, at, all) => beginsTurn(said, all[at - 1])).length > 1;
  const isTraced = isImported || playsUser || (!turns && inputs.length === 0);
  const all = isTraced ? tracedTurns(trace, inputs) : askedTurns(turns ?? [trace], inputs);
  if (fault) all.at(-1)?.push({ kind: 'fault', text: `${fault.kind.replace('_', ' ')}: ${fault.message}` });
  return all.map((steps, at) => {
    const unknown: Turn['unknown'] = [];
    if (!(turns && !isTraced ? turns[at] : trace)?.tool_calls) unknown.push('call');
    // An agent may leave `context` out of a turn that needed no retrieval, so it is the whole trace that tells.
    if (!trace.context) unknown.push('context');
    return { number: at + 1, steps, unknown };
  });
}

/**
 * What the agent was asked in a saved trial. A run saves the inputs of a conversation as a list, which one input may be
 * too. Only a trial with turns tells them apart, and one that failed at once has none, so `others` are looked at as well.
 */
export function inputsOf({ input, goal }: CaseRun, trial: Trial, others: Trial[]): string[] {
  const { turns = [], fault } = trial;
  if (goal !== undefined) return turns.map(userTurnIn);
  if (input === undefined) return [];
  if (!Array.isArray(input) || !(trial.turns || others.some((other) => other.turns))) return [textOf(input)];
  if (!fault) return input.map(textOf);
  // The turn that failed may have left no trace. It was the next one if the last trace is of an answer, which is timed.
  const last = turns.at(-1);
  const failedInNext = !last || (last.latency_ms !== undefined && last.error === undefined);
  return input.slice(0, turns.length + Number(failedInNext)).map(textOf);
}
