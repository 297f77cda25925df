// Places spans in their tree, and keeps one span for each call. A call is often traced more than once: by a framework
// and by the client below it, or by two instrumentors that know nothing of each other.

import { known } from '../fields.js';
import { type ReplyStep, signatureOf, type TranscriptCall, type TranscriptStep } from '../format.js';
import type { Span } from './read.js';

export type Said = Pick<ReplyStep, 'text' | 'calls' | 'structured'>;

interface ModelSpan extends Pick<ReplyStep, 'model' | 'usage' | 'cost' | 'stop'> {
  kind: 'model';
  sent?: TranscriptStep[];
  /** Absent when the content was not captured. */
  said?: Said;
}

interface AgentSpan extends Pick<ReplyStep, 'model' | 'usage' | 'cost'> {
  kind: 'agent';
  output?: string;
}

/** What a span means under one set of conventions. */
export type SpanMeaning = ModelSpan | { kind: 'tool'; call: TranscriptCall } | AgentSpan;

export interface SpanNode {
  span: Span;
  meaning?: SpanMeaning;
  /** The nearest ancestor that is a model call or a tool. */
  owner?: SpanNode;
  /** The nearest tool above it, which makes it a sub-agent's. */
  scope?: SpanNode;
  /** Whether an agent's span is above it. */
  inAgent: boolean;
  root: boolean;
}

export function saidIn(reply: ReplyStep | undefined): Said | undefined {
  return reply && { text: reply.text, calls: reply.calls, structured: reply.structured };
}

/** The spans in their order, without those that repeat another. */
export function nodesOf(spans: Span[], interpret: (span: Span) => SpanMeaning | undefined): SpanNode[] {
  return withoutRepeats(withoutWrappers(treeOf(spans, interpret)));
}

function treeOf(spans: Span[], interpret: (span: Span) => SpanMeaning | undefined): SpanNode[] {
  const nodes = spans.map((span): SpanNode => ({ span, meaning: interpret(span), inAgent: false, root: true }));
  const ids = new Set(spans.map((span) => span.id));
  const children = new Map<string | undefined, SpanNode[]>();
  for (const node of nodes) {
    if (!children.get(node.span.parentId)?.push(node)) children.set(node.span.parentId, [node]);
  }
  const queue = nodes.filter((node) => !ids.has(node.span.parentId));
  for (const parent of queue) {
    const kind = parent.meaning?.kind;
    for (const node of children.get(parent.span.id) ?? []) {
      node.root = false;
      node.owner = ownerBelow(parent);
      node.scope = kind === 'tool' ? parent : parent.scope;
      node.inAgent = kind === 'agent' || parent.inAgent;
      queue.push(node);
    }
    children.delete(parent.span.id);
  }
  return nodes;
}

function ownerBelow(parent: SpanNode): SpanNode | undefined {
  const kind = parent.meaning?.kind;
  if (kind === 'model' || kind === 'tool') return parent;
  // ADK keeps a model call's span open while the agent that it handed over to runs. That agent's calls are its own.
  const above = parent.owner?.meaning;
  return kind === 'agent' && above?.kind === 'model' && above.said?.calls.length ? undefined : parent.owner;
}

/** A framework and the client below it may each trace the same call. One of the two spans stands for it. */
function withoutWrappers(nodes: SpanNode[]): SpanNode[] {
  const wrappers = new Set<SpanNode>();
  for (const node of nodes) {
    const { meaning: inner, owner } = node;
    const outer = owner?.meaning;
    if (owner === undefined) continue;
    if (inner?.kind === 'model' && outer?.kind === 'model') {
      // What the outer span tells of its one call must not be counted again for a second.
      if (!wrappers.has(owner) && !node.span.error) node.meaning = joined(outer, inner);
      if (!node.span.error) wrappers.add(owner);
    } else if (inner?.kind === 'tool' && outer?.kind === 'tool' && isSameTool(outer.call, inner.call)) {
      owner.meaning = joined(outer, inner);
      wrappers.add(node);
    }
  }
  return nodes.filter((node) => !wrappers.has(node));
}

/** Spans of one call begin at about the same time, so each is compared with only this many before it. */
const NEARBY = 100;

/** An instrumentor may not see another's span as its parent. Then only their times and content tie the two. */
function withoutRepeats(nodes: SpanNode[]): SpanNode[] {
  const calls: { first: SpanNode; spans: Span[] }[] = [];
  return nodes.filter((node) => {
    const { span, meaning } = node;
    if (meaning === undefined) return true;
    const call = calls
      .slice(-NEARBY)
      .find(({ first, spans }) => spans.every((other) => mayRepeat(span, other)) && isSameCall(first, node));
    if (call?.first.meaning === undefined) {
      calls.push({ first: node, spans: [span] });
      return true;
    }
    call.spans.push(span);
    call.first.meaning = joined(call.first.meaning, meaning);
    call.first.scope ??= node.scope;
    return false;
  });
}

/** The share of the shorter span that must lie within the longer. Each instrumentor reads the clock for itself. */
const LEAST_OVERLAP = 0.9;

/** An agent may make equal calls at once, but one instrumentor traces each once. Failing its name, the span's tells. */
function mayRepeat(a: Span, b: Span): boolean {
  if (a.start === undefined || a.end === undefined || b.start === undefined || b.end === undefined) return false;
  const overlap = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  if (overlap <= 0 || overlap < LEAST_OVERLAP * Math.min(a.end - a.start, b.end - b.start)) return false;
  return a.id === b.id || (a.instrumentor ?? a.name) !== (b.instrumentor ?? b.name);
}

function isSameCall(first: SpanNode, second: SpanNode): boolean {
  const [a, b] = [first.meaning, second.meaning];
  if (Boolean(first.span.error) !== Boolean(second.span.error)) return false;
  if (first.scope && second.scope && first.scope !== second.scope && !mayRepeat(first.scope.span, second.scope.span)) {
    return false;
  }
  // Counts agree by chance more often than content does, so alone they are trusted only between named instrumentors.
  const named = first.span.instrumentor !== undefined && second.span.instrumentor !== undefined;
  if (a?.kind === 'tool' && b?.kind === 'tool') {
    const byId = agree(a.call.id, b.call.id);
    if (byId !== undefined) return byId && a.call.name === b.call.name;
    return (named || a.call.arguments !== undefined) && isSameTool(a.call, b.call);
  }
  if (a?.kind === 'agent' && b?.kind === 'agent') return named && sameTokens(a, b) === true && !second.inAgent;
  if (a?.kind !== 'model' || b?.kind !== 'model' || !mayBeOneModel(a.model, b.model)) return false;
  const tokens = sameTokens(a, b);
  return tokens !== false && (agree(contentOf(a), contentOf(b)) ?? (named && tokens === true));
}

/** Undefined when either is not known. */
function agree(a: unknown, b: unknown): boolean | undefined {
  return a === undefined || b === undefined ? undefined : a === b;
}

/** Instrumentors differ on whether the input holds the cached tokens, so only the output is compared. */
function sameTokens(a: ModelSpan | AgentSpan, b: ModelSpan | AgentSpan): boolean | undefined {
  return agree(a.usage?.output_tokens, b.usage?.output_tokens);
}

function contentOf({ said }: ModelSpan): string | undefined {
  return said && [said.text.trim(), ...said.calls.map(signatureOf)].join('\n');
}

/** A framework gives the name that was asked for, perhaps after its provider's, and a client the dated one. */
function mayBeOneModel(a = '', b = ''): boolean {
  const [one = '', other = ''] = [a, b].map((name) => name.slice(name.lastIndexOf('/') + 1));
  return one.includes(other) || other.includes(one);
}

function isSameTool(a: TranscriptCall, b: TranscriptCall): boolean {
  if (a.name !== b.name) return false;
  return a.arguments === undefined || b.arguments === undefined || signatureOf(a) === signatureOf(b);
}

/** All that two spans tell of one call. A tool is best known to its caller, and a model call to the client. */
function joined(outer: SpanMeaning, inner: SpanMeaning): SpanMeaning {
  if (outer.kind === 'tool' && inner.kind === 'tool') {
    return { kind: 'tool', call: { ...inner.call, ...known(outer.call) } };
  }
  if (outer.kind === 'model' && inner.kind === 'model') {
    return { ...outer, ...known(inner), kind: 'model', sent: inner.sent?.length ? inner.sent : outer.sent };
  }
  return outer;
}
