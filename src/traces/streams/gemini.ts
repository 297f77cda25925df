import { type Fields, fieldsOf, recordsOf } from '../fields.js';
import type { ModelApi } from './api.js';

function addPart(parts: Fields[], part: Fields): void {
  const last = parts.at(-1);
  if (typeof last?.text === 'string' && typeof part.text === 'string' && !last.thought === !part.thought) {
    parts[parts.length - 1] = { ...last, ...part, text: last.text + part.text };
  } else {
    parts.push(part);
  }
}

export const geminiApi: ModelApi = {
  name: 'gemini',
  route: /:(generateContent|streamGenerateContent)$/,
  assemble(events) {
    const candidates = new Map<unknown, { fields: Fields; parts: Fields[] }>();
    // Each chunk restates the usage so far, so the last one holds the total.
    let whole: Fields = {};
    for (const event of events) {
      whole = { ...whole, ...event };
      for (const { content, ...fields } of recordsOf(event.candidates)) {
        const candidate = candidates.get(fields.index ?? 0) ?? { fields: {}, parts: [] };
        candidates.set(fields.index ?? 0, candidate);
        candidate.fields = { ...candidate.fields, ...fields };
        for (const part of recordsOf(fieldsOf(content).parts)) addPart(candidate.parts, part);
      }
    }
    const all = [...candidates.values()];
    if (all.length === 0) return fieldsOf(whole.promptFeedback).blockReason ? whole : undefined;
    if (!all.every(({ fields }) => fields.finishReason)) return undefined;
    return { ...whole, candidates: all.map(({ fields, parts }) => ({ ...fields, content: { role: 'model', parts } })) };
  },
};
