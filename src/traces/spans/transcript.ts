// Makes a transcript from spans. A format says what each span stands for under its conventions: a model call, a tool or
// an agent. The spans' tree then shows which belong to a sub-agent.

import type { Source, Trace } from '../../model/trace.js';
import { asText } from '../fields.js';
import {
  isClientCall,
  isReply,
  type ReplyStep,
  signatureOf,
  type Transcript,
  type TranscriptCall,
  type TranscriptStep,
} from '../format.js';
import { pairAcrossModelCalls, setResult, type TracedCall, WaitingCalls } from '../tool-results.js';
import { sumOf, sumUsage } from '../usage.js';
import type { Span } from './read.js';
import { afterRetrieval, type ReadRetrieval, type Retrieval, retrievalsOf } from './retrieval.js';
import { nodesOf, type SpanMeaning, type SpanNode } from './tree.js';

/** After tools that ran together, ADK adds a tool's span under this name for their joint result. It is no call. */
const MERGED_TOOLS = 'execute_tool (merged';

export function transcriptOfSpans(
  spans: Span[],
  interpret: (span: Span) => SpanMeaning | undefined,
  readRetrieval: ReadRetrieval,
): Transcript {
  const nodes = nodesOf(spans, (span) => (span.name.startsWith(MERGED_TOOLS) ? undefined : interpret(span)));
  const steps = stepsOf(nodes, retrievalsOf(spans, readRetrieval));
  const models = nodes.filter((node) => node.meaning?.kind === 'model');
  const agents = nodes.flatMap(({ meaning, inAgent, scope }) =>
    meaning?.kind === 'agent' && !inAgent && !scope ? [meaning] : [],
  );
  const last = models.findLast((node) => !node.scope);
  const top = nodes.findLast(({ meaning, inAgent, scope, root }) =>
    meaning ? meaning.kind === 'agent' && !inAgent && !scope : root,
  );
  const failures = models.flatMap((node) => (node.span.error && node !== last ? [node.span.error] : []));
  const lastReply = steps.filter(isReply).findLast((reply) => !reply.delegated);
  const lastText = lastReply?.structured ?? lastReply?.text;
  const { output, model } = agents.at(-1) ?? {};
  const stated: Trace = {
    output: !lastText || isToolsAnswer(output, nodes) ? output : undefined,
    model: models.length === 0 ? model : undefined,
    error: last?.span.error ?? top?.span.error,
    model_errors: failures.length > 0 ? failures : undefined,
  };
  // An agent's span repeats the sum of its model calls, so it counts only when they do not tell.
  const counted = models.length > 0 && steps.every((step) => step.kind !== 'reply' || step.usage);
  const spent = counted
    ? {}
    : { usage: sumUsage(agents.map((agent) => agent.usage)), cost_usd: sumOf(agents.map((agent) => agent.cost)) };
  return { steps, whole: true, stated, totals: { ...spent, latency_ms: latencyOf(spans) } };
}

/**
 * An agent's output is often its whole state, so the model's last text is the better answer. But some agents end by
 * calling a tool that gives the answer, such as `final_answer` in smolagents, and that text only led up to the call.
 */
function isToolsAnswer(output: string | undefined, nodes: SpanNode[]): boolean {
  const last = nodes.findLast(({ meaning, scope }) => meaning && meaning.kind !== 'agent' && !scope)?.meaning;
  return last?.kind === 'tool' && (last.call.name === 'final_answer' || asText(last.call.result) === output);
}

function keysOf(call: TranscriptCall): string[] {
  const keys = [`like ${signatureOf(call)}`, `name ${call.name}`];
  return call.id === undefined ? keys : [`id ${call.id} ${call.name}`, ...keys];
}

/** A call is asked for in a model's span and run in a tool's. Either may be missing, and both are one call. */
function stepsOf(nodes: SpanNode[], retrievals: Map<Span, Retrieval>): TranscriptStep[] {
  const steps: TranscriptStep[] = [];
  const modelCalls: TracedCall[] = [];
  const waiting = new Map<SpanNode | undefined, WaitingCalls>();
  /** Each call that a model asked for, with the tool span's account of it. */
  const ran: [TranscriptCall, TranscriptCall][] = [];
  /** The last reply of each scope, when its content was not captured. */
  const uncaptured = new Map<SpanNode | undefined, ReplyStep | undefined>();
  /** Replies that stopped for a tool, or of which neither the content nor the reason to stop is known. */
  const mayHaveCalled = new Set<ReplyStep>();
  /** The user's question shows only in the next model call's span, so what was retrieved for it waits for that. */
  let retrieved: Source[] | undefined;
  for (const { span, meaning, scope } of nodes) {
    const retrieval = retrievals.get(span);
    if (retrieval) retrieved = afterRetrieval(retrieved ?? [], retrieval);
    if (meaning?.kind === 'tool') {
      const call = span.error
        ? { ...meaning.call, result: meaning.call.result ?? span.error, error: true }
        : meaning.call;
      const asked = waiting.get(scope)?.take(keysOf(call)) ?? waiting.get(undefined)?.take(keysOf(call).slice(0, 1));
      const reply = uncaptured.get(scope);
      if (asked) ran.push([asked, call]);
      else if (reply) reply.calls.push(call);
      else steps.push({ kind: 'call', call });
    }
    if (meaning?.kind !== 'model' || span.error) continue;
    const { sent = [], said, model, usage, cost, stop } = meaning;
    const question = sent.at(-1);
    if (question?.kind === 'user' && !scope) steps.push(question);
    if (retrieved && !scope) {
      steps.push({ kind: 'retrieval', sources: retrieved });
      retrieved = undefined;
    }
    const reply: ReplyStep = {
      kind: 'reply',
      text: '',
      calls: [],
      ...said,
      model,
      usage,
      cost,
      stop,
      delegated: Boolean(scope),
    };
    steps.push(reply);
    modelCalls.push({ sent, calls: [...reply.calls] });
    uncaptured.set(scope, said ? undefined : reply);
    if (stop === 'tool_use' || (!said && stop === undefined)) mayHaveCalled.add(reply);
    const calls = waiting.get(scope) ?? new WaitingCalls();
    waiting.set(scope, calls);
    for (const call of reply.calls) calls.add(call, reply, keysOf(call));
  }
  if (retrieved) steps.push({ kind: 'retrieval', sources: retrieved });
  pairAcrossModelCalls(modelCalls);
  for (const [asked, call] of ran) setResult(asked, call);
  // With no tool spans, a reply that may have called a tool and shows no call leaves the list of calls incomplete.
  const toolsTraced = nodes.some((node) => node.meaning?.kind === 'tool');
  if (!toolsTraced && [...mayHaveCalled].some((reply) => !reply.calls.some(isClientCall))) steps.push({ kind: 'gap' });
  return steps;
}

function latencyOf(spans: Span[]): number | undefined {
  const start = spans[0]?.start;
  if (start === undefined || spans.some((span) => span.end === undefined)) return undefined;
  return Math.round(spans.reduce((longest, { end = start }) => Math.max(longest, end - start), 0));
}
