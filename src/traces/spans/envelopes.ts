// Jaeger and Tempo store spans, and hand them back in envelopes of their own. This takes the spans out.

import { isRecord } from '../../model/json.js';
import { amountOf, type Fields, fieldsOf, recordsOf } from '../fields.js';

/** The spans in a store's answer, as OTLP or a flat list. Any other value comes back as it is. */
export function withoutEnvelope(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutEnvelope);
  // A trace in Goldgate's shape may keep an export beside its own fields.
  if (!isRecord(value) || 'tool_calls' in value || 'messages' in value) return value;
  const jaeger = [value, ...recordsOf(value.data)].filter((trace) => 'traceID' in trace && Array.isArray(trace.spans));
  if (jaeger.length > 0) return jaeger.flatMap(({ spans }) => recordsOf(spans).map(spanOfJaeger));
  // Tempo's first API has OTLP's list as `batches`. Its second has OTLP under `trace`, and Jaeger's third under `result`.
  const resourceSpans = value.batches ?? fieldsOf(value.trace ?? value.result).resourceSpans;
  return Array.isArray(resourceSpans) ? { resourceSpans } : value;
}

function tagsOf(list: unknown): Fields {
  return Object.fromEntries(
    recordsOf(list).map(({ key, type, value }) => [
      typeof key === 'string' ? key : '',
      type === 'int64' && typeof value === 'string' ? Number(value) : value,
    ]),
  );
}

/** Jaeger counts in microseconds. It keeps a span's status and scope among its tags, and its events as logs. */
function spanOfJaeger(span: Fields): Fields {
  const tags = tagsOf(span.tags);
  const references = recordsOf(span.references);
  const parent = references.find(({ refType }) => refType === 'CHILD_OF') ?? references[0];
  const start = amountOf(span.startTime) ?? Number.NaN;
  return {
    spanId: span.spanID,
    parentSpanId: parent?.spanID ?? span.parentSpanID,
    name: span.operationName,
    scope: { name: tags['otel.scope.name'] ?? tags['otel.library.name'] },
    startTimeUnixNano: start * 1e3,
    endTimeUnixNano: (start + (amountOf(span.duration) ?? Number.NaN)) * 1e3,
    attributes: tags,
    events: recordsOf(span.logs).map(({ fields }) => {
      const attributes = tagsOf(fields);
      return { name: attributes.event, attributes };
    }),
    status: {
      code: tags.error === true ? 'ERROR' : tags['otel.status_code'],
      message: tags['otel.status_description'],
    },
  };
}
