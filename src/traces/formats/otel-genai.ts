import type { Usage } from '../../model/trace.js';
import { callOf, isToolPart, textOf, userSteps } from '../content.js';
import { amountOf, decoded, type Fields, fieldsOf, listOf, recordsOf, unquoted, wordOf } from '../fields.js';
import { type Format, isClientCall, isReply, type TranscriptCall, type TranscriptStep } from '../format.js';
import { readSources } from '../sources.js';
import { withOwnAttributes } from '../spans/frameworks.js';
import {
  type Attributes,
  firstAttribute,
  hasSpan,
  indexed,
  isTracerOutput,
  readSpans,
  type Span,
} from '../spans/read.js';
import type { Retrieval } from '../spans/retrieval.js';
import { transcriptOfSpans } from '../spans/transcript.js';
import { type Said, type SpanMeaning, saidIn } from '../spans/tree.js';
import { stopOf } from '../stop-reason.js';
import { pairResults } from '../tool-results.js';
import { usageOfCounts } from '../usage.js';
import { readChatCalls } from './openai-chat.js';

export const otelGenai: Format = {
  name: 'otel-genai',
  description: "OpenTelemetry GenAI spans: OTLP JSON, Jaeger's or Tempo's, or a flat list.",
  detect: (value) => isTracerOutput(value) || hasSpan(value, isGenai),
  read: (value) =>
    transcriptOfSpans(readSpans(value), (span) => withOwnAttributes(span, interpret(span)), readRetrieval),
};

function isGenai(attributes: Attributes): boolean {
  return attributes.has('gen_ai.operation.name') || kindOf(attributes) !== undefined;
}

export function readGenaiMessage({ role, parts, content }: Fields): TranscriptStep[] {
  const typed = (pattern: RegExp): Fields[] => recordsOf(parts).filter((part) => pattern.test(wordOf(part.type) ?? ''));
  const results = typed(/tool_call_response$/).map((part): TranscriptStep => {
    const result = part.response ?? part.result ?? part.server_tool_call_response;
    return { kind: 'result', id: wordOf(part.id), name: wordOf(part.name), result };
  });
  if (role === 'user') return userSteps(parts ?? content, results);
  if (role !== 'assistant' && role !== 'model') return results;
  const calls = typed(/tool_call$/).map((part) => {
    // `builtin` is Pydantic AI's mark.
    const byProvider = part.type === 'server_tool_call' || part.builtin === true;
    return callOf(part.id, part.name, part.arguments ?? part.server_tool_call, byProvider);
  });
  return [{ kind: 'reply', text: textOf(parts), calls }, ...results];
}

/** Content is an attribute of the span, or of an event on it. */
function contentOf({ attributes, events }: Span, key: string): unknown {
  const holder = [attributes, ...events.map((event) => event.attributes)].find((one) => one.has(key));
  return decoded(holder?.get(key));
}

function messagesOf(span: Span, key: string): Fields[] {
  return recordsOf(contentOf(span, key));
}

/** The documents are recorded only on request, so a retrieval's span without them tells nothing. */
function readRetrieval(span: Span): Retrieval | undefined {
  const documents = contentOf(span, 'gen_ai.retrieval.documents');
  const found = Array.isArray(documents) ? readSources(documents) : undefined;
  return found && { found };
}

/** Earlier versions of the conventions, and the AI SDK up to version 6. */
function readOlderSaid({ attributes, events }: Span): Said | undefined {
  const [completion] = indexed(attributes, 'gen_ai.completion');
  if (completion) {
    const calls = indexed(completion, 'tool_calls').map((call) =>
      callOf(call.get('id'), call.get('name'), call.get('arguments')),
    );
    return { text: textOf(completion.get('content')), calls };
  }
  const choice = events.find((event) => event.name === 'gen_ai.choice')?.attributes.get('message');
  if (choice !== undefined) {
    const message = decoded(choice);
    if (recordsOf(message).some(isToolPart)) return undefined;
    return { text: textOf(fieldsOf(message).content ?? message), calls: readChatCalls(fieldsOf(message)) };
  }
  const text = firstAttribute(attributes, 'ai.response.text', 'ai.response.object');
  const calls = decoded(attributes.get('ai.response.toolCalls'));
  if (text === undefined && calls === undefined) return undefined;
  return {
    text: textOf(text),
    calls: recordsOf(calls).map((call) =>
      callOf(call.toolCallId, call.toolName, call.input ?? call.args, call.providerExecuted === true),
    ),
  };
}

function readSaid(span: Span): Said | undefined {
  // Further messages are other choices for the same request.
  const steps = messagesOf(span, 'gen_ai.output.messages').slice(0, 1).flatMap(readGenaiMessage);
  pairResults(steps);
  return saidIn(steps.find(isReply)) ?? readOlderSaid(span);
}

function readTokens(attributes: Attributes): Usage | undefined {
  const tokens = (...keys: string[]): unknown =>
    firstAttribute(attributes, ...keys.map((key) => `gen_ai.usage.${key}`));
  return usageOfCounts({
    input: tokens('input_tokens', 'prompt_tokens') ?? attributes.get('gen_ai.aggregated_usage.input_tokens'),
    output: tokens('output_tokens', 'completion_tokens') ?? attributes.get('gen_ai.aggregated_usage.output_tokens'),
    read:
      tokens('cache_read.input_tokens', 'cache_read_input_tokens', 'details.cache_read_tokens') ??
      attributes.get('ai.usage.cachedInputTokens'),
    written: tokens(
      'cache_creation.input_tokens',
      'cache_write.input_tokens',
      'cache_creation_input_tokens',
      'cache_write_input_tokens',
      'details.cache_write_tokens',
    ),
    reasoning: tokens('reasoning_tokens'),
    total: tokens('total_tokens') ?? firstAttribute(attributes, 'llm.usage.total_tokens', 'ai.usage.totalTokens'),
  });
}

function readTool({ name, attributes }: Span): TranscriptCall {
  const call = callOf(
    firstAttribute(attributes, 'gen_ai.tool.call.id', 'ai.toolCall.id'),
    firstAttribute(attributes, 'gen_ai.tool.name', 'ai.toolCall.name') ?? name.replace(/^execute_tool /, ''),
    firstAttribute(attributes, 'gen_ai.tool.call.arguments', 'ai.toolCall.args', 'tool_arguments'),
  );
  const result = firstAttribute(attributes, 'gen_ai.tool.call.result', 'ai.toolCall.result', 'tool_response');
  return { ...call, result: unquoted(result) };
}

function kindOf(attributes: Attributes): SpanMeaning['kind'] | undefined {
  const operation = wordOf(firstAttribute(attributes, 'gen_ai.operation.name', 'llm.request.type'));
  if (operation === undefined) {
    if (attributes.has('gen_ai.tool.call.id') || attributes.has('ai.toolCall.name')) return 'tool';
    return attributes.has('gen_ai.request.model') ? 'model' : undefined;
  }
  if (operation === 'execute_tool') return 'tool';
  if (operation === 'invoke_agent' || operation === 'invoke_workflow') return 'agent';
  return /^(chat|(text_)?completion|generate_content|call_llm)$/.test(operation) ? 'model' : undefined;
}

function interpret(span: Span): SpanMeaning | undefined {
  const { attributes } = span;
  const kind = kindOf(attributes);
  if (kind === undefined) return undefined;
  if (kind === 'tool') return { kind, call: readTool(span) };
  const said = readSaid(span);
  const usage = readTokens(attributes);
  if (kind === 'agent') return { kind, usage, output: wordOf(attributes.get('final_result')) ?? wordOf(said?.text) };
  const [reason] = listOf(
    decoded(firstAttribute(attributes, 'gen_ai.response.finish_reasons', 'gen_ai.completion.0.finish_reason')),
  );
  return {
    kind,
    sent: messagesOf(span, 'gen_ai.input.messages').flatMap(readGenaiMessage),
    said,
    model: wordOf(firstAttribute(attributes, 'gen_ai.response.model', 'gen_ai.request.model')),
    usage,
    cost: amountOf(firstAttribute(attributes, 'gen_ai.usage.cost', 'operation.cost')),
    stop: stopOf(
      reason ?? messagesOf(span, 'gen_ai.output.messages')[0]?.finish_reason,
      said?.calls.some((call) => isClientCall(call) && call.result === undefined),
    ),
  };
}
