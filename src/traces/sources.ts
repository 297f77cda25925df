// Reads retrieved documents as a trace's `context`. Every framework has its own spelling of a document, and agents use
// the word "context" for other things too, so what does not look like documents is left out and never refused.

import type { Source } from '../model/trace.js';
import { countOf, decoded, type Fields, fieldsOf, known, wordOf } from './fields.js';

/** Goldgate's key, then those of Ragas, DeepEval and LangChain's chains. */
const CONTEXT_KEYS = ['context', 'contexts', 'retrieved_contexts', 'retrieval_context', 'source_documents'];
const ID_KEYS = ['id', 'id_', 'doc_id', 'document_id'];
const NAME_KEYS = ['source', 'file_name', 'url', 'uri', 'path'];
const TEXT_KEYS = ['text', 'content', 'page_content', 'pageContent', 'snippet', 'body'];

/** Vector stores make up such an id each time a document is indexed. */
export function isUuid(id: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id);
}

function idOf(document: Fields): string | undefined {
  const metadata = fieldsOf(decoded(document.metadata ?? document.meta));
  const ids = [document, metadata]
    .flatMap((fields) => [...ID_KEYS, ...NAME_KEYS].map((key) => fields[key]))
    .flatMap((id) => (typeof id === 'number' ? String(id) : (wordOf(id) ?? [])));
  return ids.find((id) => !isUuid(id)) ?? ids[0];
}

function sourceOf(value: unknown): Source | undefined {
  if (typeof value === 'string') return { text: value };
  // A search with scores gives pairs. LlamaIndex wraps a document in `node`, and LangChain's dump in `kwargs`.
  const outer = fieldsOf(Array.isArray(value) && typeof value[1] === 'number' ? value[0] : value);
  const document = fieldsOf(outer.node ?? outer.kwargs ?? outer);
  // A conversation is also called context.
  if ('role' in document) return undefined;
  const [id, text] = [idOf(document), TEXT_KEYS.map((key) => wordOf(document[key])).find(Boolean)];
  return (id ?? text) === undefined ? undefined : known({ id, text, turn: countOf(document.turn) || undefined });
}

/** Undefined when the value is not documents. An empty list says that nothing was found. */
export function readSources(value: unknown): Source[] | undefined {
  if (typeof value === 'string') return value === '' ? undefined : [{ text: value }];
  if (!Array.isArray(value)) return undefined;
  const sources = value.flatMap((item) => sourceOf(item) ?? []);
  return sources.length > 0 || value.length === 0 ? sources : undefined;
}

/** The context among the fields of a trace. */
export function contextIn(fields: Fields): Source[] | undefined {
  for (const key of CONTEXT_KEYS) {
    const sources = readSources(fields[key]);
    if (sources) return sources;
  }
  return undefined;
}
