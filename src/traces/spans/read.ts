// Reads OpenTelemetry spans into one shape. Every exporter and store spells ids, times and attributes in its own way.

import { isRecord } from '../../model/json.js';
import { amountOf, type Fields, fieldsOf, listOf, recordsOf, wordOf } from '../fields.js';
import { withoutEnvelope } from './envelopes.js';

export type Attributes = ReadonlyMap<string, unknown>;

/** A span, whichever exporter wrote it. */
export interface Span {
  id?: string;
  parentId?: string;
  name: string;
  /** The library that wrote it, which OpenTelemetry calls its scope. Not every exporter tells. */
  instrumentor?: string;
  /** Milliseconds. */
  start?: number;
  end?: number;
  attributes: Attributes;
  events: { name?: string; attributes: Attributes }[];
  error?: string;
}

/** OTLP tags each value with its type, and may write a 64-bit integer as text. */
function untag(value: unknown): unknown {
  const [entry] = Object.entries(fieldsOf(value));
  if (entry === undefined) return undefined;
  const [tag, inner] = entry;
  if (/^(int|double)/.test(tag)) return typeof inner === 'string' ? Number(inner) : inner;
  const values = recordsOf(fieldsOf(inner).values);
  if (tag.startsWith('array')) return values.map(untag);
  return tag.startsWith('kvlist')
    ? Object.fromEntries(values.map((item) => [wordOf(item.key) ?? '', untag(item.value)]))
    : inner;
}

function attributesOf(value: unknown): Attributes {
  const attributes = new Map<string, unknown>();
  for (const { key, value: tagged } of recordsOf(value)) {
    if (typeof key === 'string') attributes.set(key, untag(tagged));
  }
  // Some stores nest what the conventions write with dots, so nested values are also filed under dotted keys.
  const add = (key: string, item: unknown): void => {
    attributes.set(key, item ?? undefined);
    if (typeof item !== 'object' || item === null) return;
    for (const [name, inner] of Object.entries(item)) add(`${key}.${name}`, inner);
  };
  for (const [key, item] of Object.entries(fieldsOf(value))) add(key, item);
  return attributes;
}

/** The groups under `prefix.0.`, `prefix.1.` and so on, in order, each with its keys after that prefix. */
export function indexed(attributes: Attributes, prefix: string): Attributes[] {
  const groups = new Map<number, Map<string, unknown>>();
  for (const [key, value] of attributes) {
    const [, index, rest] = (key.startsWith(prefix) && /^\.(\d+)\.(.+)$/.exec(key.slice(prefix.length))) || [];
    if (rest !== undefined) groups.set(Number(index), (groups.get(Number(index)) ?? new Map()).set(rest, value));
  }
  return [...groups].sort(([a], [b]) => a - b).map(([, group]) => group);
}

/** The first of the attributes that is set. Conventions rename them from one version to the next. */
export function firstAttribute(attributes: Attributes, ...keys: string[]): unknown {
  return keys.map((key) => attributes.get(key)).find((value) => value !== undefined);
}

/** A date, `[seconds, nanoseconds]`, or a count since 1970 whose size tells its unit. */
export function millisecondsOf(time: unknown): number | undefined {
  if (Array.isArray(time)) return amountOf((amountOf(time[0]) ?? Number.NaN) * 1e3 + (amountOf(time[1]) ?? 0) / 1e6);
  if (typeof time === 'string' && !/^[\d.]+$/.test(time)) {
    return amountOf(Date.parse(time) + Number(`0.${/\.\d{3}(\d+)/.exec(time)?.[1] ?? 0}`));
  }
  const count = amountOf(typeof time === 'string' ? Number(time) : time);
  if (count === undefined) return undefined;
  return count > 1e17 ? count / 1e6 : count > 1e14 ? count / 1e3 : count > 1e11 ? count : count * 1e3;
}

function timeOf(nanoseconds: unknown, other: unknown): number | undefined {
  const exact = amountOf(typeof nanoseconds === 'string' ? Number(nanoseconds) : nanoseconds);
  return exact === undefined ? millisecondsOf(other) : exact / 1e6;
}

/** A span's id in a context. Python's SDK keeps it as an integer, which a dump of the span passes on. */
function idIn(context: unknown): string | undefined {
  const { span_id, spanId } = fieldsOf(context);
  return typeof span_id === 'number' ? String(span_id) : wordOf(span_id ?? spanId);
}

function idOf(span: Fields): string | undefined {
  return (
    wordOf(span.spanId ?? span.span_id) ??
    idIn(span.context ?? span._spanContext ?? span.spanContext) ??
    wordOf(span.id)
  );
}

function readSpan(span: Fields): Span {
  const attributes = attributesOf(span.attributes);
  const events = recordsOf(span.events ?? span.span_events).map((event) => ({
    name: wordOf(event.name ?? event.event_name),
    attributes: attributesOf(event.attributes),
  }));
  const status = fieldsOf(span.status);
  const code = status.code ?? status.status_code ?? span.status_code;
  const kind = wordOf(attributes.get('error.type'));
  const failed = code === 2 || /error$/i.test(wordOf(code) ?? '') || kind !== undefined;
  const thrown = events.find((event) => event.name === 'exception')?.attributes.get('exception.message');
  const message = wordOf(status.message ?? status.description ?? span.status_message) ?? wordOf(thrown) ?? kind;
  const name = wordOf(span.name) ?? '';
  return {
    id: idOf(span),
    parentId:
      wordOf(span.parentSpanId ?? span.parent_span_id ?? span.parent_id ?? span.parentId) ??
      idIn(span.parentSpanContext ?? span.parent),
    name,
    instrumentor: wordOf(fieldsOf(span.scope ?? span.instrumentationScope ?? span.instrumentationLibrary).name),
    start: timeOf(
      span.startTimeUnixNano ?? span.start_time_unix_nano,
      span.start_time ?? span.startTime ?? span.timestamp,
    ),
    end: timeOf(span.endTimeUnixNano ?? span.end_time_unix_nano, span.end_time ?? span.endTime),
    attributes,
    events,
    error: failed ? (message ?? `The span "${name}" failed.`) : undefined,
  };
}

function rawSpans(value: unknown): Fields[] {
  if (Array.isArray(value)) return value.flatMap(rawSpans);
  if (!isRecord(value)) return [];
  const inner =
    value.resourceSpans ??
    value.resource_spans ??
    value.scopeSpans ??
    value.scope_spans ??
    value.instrumentationLibrarySpans ??
    value.spans;
  if (inner !== undefined) {
    const spans = rawSpans(listOf(inner));
    // OTLP names the scope once for all its spans.
    const scope = value.scope ?? value.instrumentationLibrary;
    return isRecord(scope) ? spans.map((span) => ({ scope, ...span })) : spans;
  }
  return 'name' in value && idOf(value) !== undefined && ('attributes' in value || 'spanId' in value) ? [value] : [];
}

/** Whether the value holds a span that passes the test. */
export function hasSpan(value: unknown, test: (attributes: Attributes) => boolean): boolean {
  return rawSpans(withoutEnvelope(value)).some((span) => test(attributesOf(span.attributes)));
}

/**
 * Whether the value is spans that nothing but a tracer would write. An agent may answer with what it found in a store
 * of traces, so a store's envelope does not pass.
 */
export function isTracerOutput(value: unknown): boolean {
  return rawSpans(value).some(
    (span) =>
      ['spanId', 'span_id', 'traceId', '_spanContext'].some((key) => key in span) ||
      'span_id' in fieldsOf(span.context),
  );
}

/** The spans of an export or a flat list, in the order in which they began, and each only once. */
export function readSpans(value: unknown): Span[] {
  const spans = new Map(
    rawSpans(withoutEnvelope(value))
      .map(readSpan)
      .map((span) => [`${span.id} ${span.start}`, span]),
  );
  return [...spans.values()].sort((a, b) => (a.start ?? 0) - (b.start ?? 0));
}
