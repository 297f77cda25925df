// Finds what the retrievers among some spans handed on to the agent.

import type { Source } from '../../model/trace.js';
import type { Span } from './read.js';

/** What a retriever's or a reranker's span tells. */
export interface Retrieval {
  found: Source[];
  /** For a reranker: the documents that it chose from. */
  candidates?: Source[];
}

export type ReadRetrieval = (span: Span) => Retrieval | undefined;

/** A retriever may merge or filter what others below it found, so only the outermost counts. */
export function retrievalsOf(spans: Span[], read: ReadRetrieval): Map<Span, Retrieval> {
  const all = new Map<Span, Retrieval>();
  for (const span of spans) {
    const retrieval = span.error ? undefined : read(span);
    if (retrieval) all.set(span, retrieval);
  }
  if (all.size < 2) return all;
  const byId = new Map(spans.map((span) => [span.id, span]));
  const isInner = (span: Span): boolean => {
    // A Set also visits what is added during the loop, and ends it where the parents run in a circle.
    const line = new Set([span]);
    for (const { parentId } of line) {
      const parent = parentId === undefined ? undefined : byId.get(parentId);
      if (parent) line.add(parent);
    }
    return [...line].slice(1).some((above) => all.has(above));
  };
  return new Map([...all].filter(([span]) => !isInner(span)));
}

/** The documents in hand after a retrieval. Those that a reranker dropped never reach the model. */
export function afterRetrieval(before: Source[], { found, candidates }: Retrieval): Source[] {
  if (candidates === undefined) return [...before, ...found];
  const kept = before.filter((source) => isAmong(source, found) || !isAmong(source, candidates));
  return [...kept, ...found.filter((source) => !isAmong(source, kept))];
}

/** A reranker may be given only the texts, and the chunks of one file share its name. So the text tells best. */
function isAmong({ id, text }: Source, others: Source[]): boolean {
  return others.some((other) => (text && other.text ? text === other.text : id !== undefined && id === other.id));
}
