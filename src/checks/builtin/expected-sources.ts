import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import { plural, someOf } from '../../text/format.js';
import { atLeast, defineCheck, expecting, notInTrace, type Subject, show } from '../check.js';

export const expectedSources = defineCheck({
  key: 'expected_sources',
  aliases: [],
  schema: Type.Array(Type.String({ minLength: 1 })),
  passesWhen:
    "The agent retrieved a document with each of these ids, as the trace's `context` shows. The score is the fraction that it retrieved. An empty list adds no check.",
  plan: (ids) => (ids.length === 0 ? [] : [expecting([...new Set(ids)], checkSources)]),
});

const REMEDY = 'Return "context", a list of {id, text}.';

function checkSources(ids: string[], { trace }: Subject): Outcome {
  const { context } = trace;
  if (context === undefined) return notInTrace(trace, 'what was retrieved', REMEDY);
  // An agent may return bare ids, which are read as texts. Prose is no id, unless the case names that very text.
  const isName = (text: string): boolean => !/\s/.test(text) || ids.includes(text);
  const found = new Set(context.flatMap(({ id, text = '' }) => id ?? (isName(text) ? text : [])));
  if (found.size === 0 && context.length > 0) return notInTrace(trace, 'the ids of what was retrieved', REMEDY);
  const missing = ids.filter((id) => !found.has(id));
  const count = ids.length - missing.length;
  const tally = `Found ${count}/${plural(ids.length, 'source')}; missing ${listOf(missing)}.`;
  return atLeast(1, count / ids.length, `${tally}\nRetrieved: ${listOf([...found]) || 'nothing'}.`);
}

function listOf(ids: string[]): string {
  const shown = ids.map((id) => show(id, 60));
  return someOf(shown, 5);
}
