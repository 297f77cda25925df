import { isRecord } from '../../model/json.js';
import type { Source } from '../../model/trace.js';
import { callOf, textOf } from '../content.js';
import { amountOf, decoded, fieldsOf, recordsOf, wordOf } from '../fields.js';
import { type Format, isClientCall, type TranscriptCall, type TranscriptStep } from '../format.js';
import { readSources } from '../sources.js';
import { type Attributes, firstAttribute, hasSpan, indexed, readSpans, type Span } from '../spans/read.js';
import type { Retrieval } from '../spans/retrieval.js';
import { transcriptOfSpans } from '../spans/transcript.js';
import type { Said, SpanMeaning } from '../spans/tree.js';
import { stopOf } from '../stop-reason.js';
import { usageOfCounts } from '../usage.js';

const KIND = 'openinference.span.kind';

export const openinference: Format = {
  name: 'openinference',
  description: "OpenInference spans: OTLP JSON, Jaeger's or Tempo's, or a flat list.",
  detect: (value) => hasSpan(value, (attributes) => attributes.has(KIND)),
  read: (value) => transcriptOfSpans(readSpans(value), interpret, readRetrieval),
};

function textIn(message: Attributes): string {
  const parts = indexed(message, 'message.contents').map((part) => ({
    type: part.get('message_content.type'),
    text: part.get('message_content.text'),
  }));
  return textOf(parts) || textOf(message.get('message.content'));
}

function readCalls(message: Attributes): TranscriptCall[] {
  const calls = indexed(message, 'message.tool_calls').map((call) =>
    callOf(call.get('tool_call.id'), call.get('tool_call.function.name'), call.get('tool_call.function.arguments')),
  );
  const legacy = message.get('message.function_call_name');
  return legacy === undefined
    ? calls
    : [...calls, callOf(undefined, legacy, message.get('message.function_call_arguments_json'))];
}

function readSent(message: Attributes): TranscriptStep[] {
  const role = message.get('message.role');
  const id = wordOf(message.get('message.tool_call_id'));
  if (role === 'tool' || id !== undefined) {
    return [{ kind: 'result', id, name: wordOf(message.get('message.name')), result: textIn(message) }];
  }
  if (role === 'user') return [{ kind: 'user', text: textIn(message) }];
  return role === 'system' ? [] : [{ kind: 'reply', text: textIn(message), calls: readCalls(message) }];
}

function readSaid(attributes: Attributes): Said | undefined {
  const messages = indexed(attributes, 'llm.output_messages');
  if (messages.length === 0) return undefined;
  return { text: messages.map(textIn).filter(Boolean).join('\n\n'), calls: messages.flatMap(readCalls) };
}

/** Few instrumentations set the attribute, and most keep the provider's whole response. */
function reasonOf(attributes: Attributes): unknown {
  const response = fieldsOf(decoded(attributes.get('output.value')));
  const incomplete = fieldsOf(response.incomplete_details).reason;
  const reason = recordsOf(response.choices)[0]?.finish_reason ?? response.stop_reason ?? incomplete ?? response.status;
  return attributes.get('llm.finish_reason') ?? reason;
}

/** smolagents traces the Python call, with `args` and `kwargs`. The tool's parameters, in order, name the former. */
function inputOf(attributes: Attributes): unknown {
  const input = attributes.get('input.value');
  const call = fieldsOf(decoded(input));
  if (!('sanitize_inputs_outputs' in call) || !Array.isArray(call.args)) return input;
  const names = Object.keys(fieldsOf(decoded(attributes.get('tool.parameters'))));
  const [first] = call.args;
  // It also takes all the arguments as one dictionary.
  const packed = call.args.length === 1 && isRecord(first) && Object.keys(first).every((key) => names.includes(key));
  const named = packed ? first : Object.fromEntries(call.args.map((value, at) => [names[at] ?? String(at), value]));
  return { ...named, ...fieldsOf(call.kwargs) };
}

function readTool({ name, attributes }: Span): TranscriptCall {
  const call = callOf(
    firstAttribute(attributes, 'tool_call.id', 'tool.id'),
    attributes.get('tool.name') ?? name,
    inputOf(attributes),
  );
  // The input of a tool that takes one text is that text.
  const { unparsed_arguments: text, ...rest } = call;
  return { ...rest, arguments: call.arguments ?? text, result: attributes.get('output.value') };
}

function kindOf(attributes: Attributes): string | undefined {
  return wordOf(attributes.get(KIND))?.toUpperCase();
}

function documentsIn(attributes: Attributes, prefix: string): Source[] {
  const documents = indexed(attributes, prefix).map((document) =>
    Object.fromEntries(['id', 'content', 'metadata'].map((key) => [key, document.get(`document.${key}`)])),
  );
  return readSources(documents) ?? [];
}

function readRetrieval({ attributes }: Span): Retrieval | undefined {
  const kind = kindOf(attributes);
  if (kind === 'RETRIEVER') return { found: documentsIn(attributes, 'retrieval.documents') };
  if (kind !== 'RERANKER') return undefined;
  return {
    found: documentsIn(attributes, 'reranker.output_documents'),
    candidates: documentsIn(attributes, 'reranker.input_documents'),
  };
}

function interpret(span: Span): SpanMeaning | undefined {
  const { attributes } = span;
  const kind = kindOf(attributes);
  if (kind === 'TOOL') return { kind: 'tool', call: readTool(span) };
  const tokens = (key: string): unknown => attributes.get(`llm.token_count.${key}`);
  const spent = {
    model: wordOf(attributes.get('llm.model_name')),
    usage: usageOfCounts({
      input: tokens('prompt'),
      output: tokens('completion'),
      read: tokens('prompt_details.cache_read'),
      written: tokens('prompt_details.cache_write'),
      reasoning: tokens('completion_details.reasoning'),
      total: tokens('total'),
    }),
    cost: amountOf(attributes.get('llm.cost.total')),
  };
  if (kind === 'AGENT' || kind === 'CHAIN')
    return { kind: 'agent', ...spent, output: wordOf(attributes.get('output.value')) };
  if (kind !== 'LLM') return undefined;
  const said = readSaid(attributes);
  return {
    kind: 'model',
    sent: indexed(attributes, 'llm.input_messages').flatMap(readSent),
    said,
    ...spent,
    stop: stopOf(reasonOf(attributes), said?.calls.some(isClientCall)),
  };
}
