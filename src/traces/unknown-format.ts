// Output in no known format is taken for the answer. When it is really a record of the run, checks on the answer see
// prompts and tools' results too, and may miss a phrase that is split. The trace says so, and the verdict warns.
import { isRecord } from '../model/json.js';
import type { Trace } from '../model/trace.js';
import { type Fields, fieldsOf, wordOf } from './fields.js';
import { findPrinted, wholeJson } from './printed.js';
import { eventsIn } from './streams/parse.js';

const EVENT_WORD = /(^|[^a-z])(start(ed)?|end|delta|done|finish|completed|tool|token)([^a-z]|$)/i;
const SPAN_DEPTH = 8;

export function eventTypeOf(value: unknown): string | undefined {
  const { type, event, kind } = fieldsOf(value);
  return wordOf(type) ?? wordOf(event) ?? wordOf(kind);
}

function hasKey(record: Fields, pattern: RegExp): boolean {
  return Object.keys(record).some((key) => pattern.test(key));
}

/** Tracing tools agree on little, but each gives a span the id of its trace and the time at which it began. */
function holdsSpan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null || depth === 0) return false;
  if (isRecord(value) && hasKey(value, /^start(ed)?_?(time|at)/i)) {
    if (hasKey({ ...value, ...fieldsOf(value.context) }, /^trace_?id$/i)) return true;
  }
  return Object.values(value).some((item) => holdsSpan(item, depth - 1));
}

/** What an answer is, if it looks like a record of the run. */
export function unknownFormatOf(text: string): Trace['unknown_format'] {
  if (!text.includes('{')) return undefined;
  if (eventsIn(text) || (text.match(/^data: ?\{/gm) ?? []).length > 1) return 'events';
  const whole = wholeJson(text);
  const values = whole === undefined ? findPrinted(text).found.map(({ value }) => value) : [whole];
  if (/trace_?id/i.test(text) && holdsSpan(values, SPAN_DEPTH)) return 'spans';
  const types = (Array.isArray(whole) ? whole : values).flatMap((item) => eventTypeOf(item) ?? []);
  // A list of things that each have a type is a common answer, so there the types must sound like those of events.
  return types.length > 1 && (whole === undefined || types.some((type) => EVENT_WORD.test(type)))
    ? 'events'
    : undefined;
}
