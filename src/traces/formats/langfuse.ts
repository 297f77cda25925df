// Langfuse calls a span an observation. Its input and output are whatever the integration logged, so they are read by
// the formats of the models' APIs.

import { isRecord } from '../../model/json.js';
import type { Trace, Usage } from '../../model/trace.js';
import { callOf, isToolPart, resultOf, userSteps, withStructuredAnswer } from '../content.js';
import {
  amountOf,
  asText,
  countOf,
  decoded,
  type Fields,
  field,
  fieldsOf,
  isAbsent,
  itemsOf,
  known,
  listOf,
  recordsOf,
  someItem,
  unlessInvalid,
  unquoted,
  wordOf,
} from '../fields.js';
import {
  type Format,
  isClientCall,
  isReply,
  type ReplyStep,
  type Transcript,
  type TranscriptCall,
  type TranscriptStep,
} from '../format.js';
import { readSources } from '../sources.js';
import { millisecondsOf, type Span } from '../spans/read.js';
import type { Retrieval } from '../spans/retrieval.js';
import { transcriptOfSpans } from '../spans/transcript.js';
import { type SpanMeaning, saidIn } from '../spans/tree.js';
import { stopOf } from '../stop-reason.js';
import { pairResults } from '../tool-results.js';
import { sumOf, usageOf } from '../usage.js';
import { readLlmResponse } from './adk.js';
import { aiSdk } from './ai-sdk.js';
import { anthropic } from './anthropic.js';
import { bedrock } from './bedrock.js';
import { gemini } from './gemini.js';
import { langchain } from './langchain.js';
import { openaiChat } from './openai-chat.js';
import { openaiResponses } from './openai-responses.js';
import { readGenaiMessage } from './otel-genai.js';

const TYPES = /^(SPAN|GENERATION|EVENT|AGENT|TOOL|CHAIN|RETRIEVER|EVALUATOR|EMBEDDING|GUARDRAIL)$/;
const CONTENT_FORMATS = [langchain, aiSdk, gemini, bedrock, openaiResponses, anthropic, openaiChat];

export const langfuse: Format = {
  name: 'langfuse',
  description: 'Langfuse: a trace as it is downloaded or as the API gives it, or a list of its observations.',
  detect: (value) => someItem(observationsOf(value), isObservation),
  read,
  added,
};

/** The API's trace has `output` and a list of `scores` of its own, and an observation has `output`. */
function added(fields: Fields): Fields {
  const { output: _output, scores, ...rest } = fields;
  return Array.isArray(scores) || isObservation(fields) ? rest : fields;
}

function observationsOf(value: unknown): unknown {
  const fields = fieldsOf(value);
  // A trace in Goldgate's shape may keep an export beside its own fields.
  if ('tool_calls' in fields || 'messages' in fields) return undefined;
  const page = 'meta' in fields ? fields.data : undefined;
  return fields.observations ?? fieldsOf(fields.trace).observations ?? page ?? value;
}

function isObservation(item: Fields): boolean {
  return TYPES.test(wordOf(item.type) ?? '') && ['id', 'traceId', 'startTime'].every((key) => wordOf(field(item, key)));
}

/** Exports write a value as it is, as JSON text, or as the JSON text of that. */
function loggedOf(value: unknown): unknown {
  return decoded(decoded(value));
}

/** What an OpenTelemetry span had, before Langfuse made an observation of it. */
function attributesOf({ metadata }: Fields): Fields {
  return fieldsOf(loggedOf(fieldsOf(loggedOf(metadata)).attributes));
}

/** Undefined when the message is in no known format. */
function readMessage(logged: Fields): TranscriptStep[] | undefined {
  // LangChain's integration lists the tools' definitions as messages, and may leave the calls in `additional_kwargs`.
  if (logged.role === 'tool' && fieldsOf(logged.content).type === 'function') return [];
  const message = { ...fieldsOf(logged.additional_kwargs), ...logged };
  const format = CONTENT_FORMATS.find(({ detect }) => detect([message]));
  if (format) return format.read([message]).steps;
  return 'role' in logged && Array.isArray(logged.parts) ? readGenaiMessage(logged) : undefined;
}

function readSent(input: unknown): TranscriptStep[] {
  const request = loggedOf(input);
  const { messages, contents, input: items } = fieldsOf(request);
  const sent = messages ?? contents ?? items ?? request;
  if (typeof sent === 'string') return userSteps(sent);
  return recordsOf(sent).flatMap((message) => unlessInvalid(() => readMessage(message)) ?? []);
}

/** The output is a response, one or more messages, a message's blocks, or the answer itself. */
function stepsOfOutput(output: unknown): TranscriptStep[] {
  const logged = loggedOf(output);
  if (isRecord(logged) && Array.isArray(fieldsOf(logged.content).parts)) return readLlmResponse(logged);
  const items = recordsOf(listOf(logged));
  const steps = items.flatMap((item) => readMessage(item) ?? []);
  if (steps.some(isReply)) return steps;
  const areBlocks = items.some((item) => item.type === 'text' || isToolPart(item));
  const blocks = areBlocks ? readMessage({ role: 'assistant', content: items }) : undefined;
  return blocks ?? [{ kind: 'reply', text: asText(unquoted(output)), calls: [] }];
}

/** Undefined when the output was not logged, or may hold calls that cannot be read. */
function readReply(generation: Fields): ReplyStep | undefined {
  const steps = isAbsent(generation.output) ? [] : stepsOfOutput(generation.output);
  pairResults(steps);
  const replies = steps.filter(isReply);
  const last = replies.at(-1);
  if (last === undefined || steps.some((step) => step.kind === 'gap')) return undefined;
  const text = replies.flatMap((reply) => wordOf(reply.text) ?? []).join('\n\n');
  const reply = { ...last, text, calls: replies.flatMap(({ calls }) => calls) };
  // Pydantic AI lists the tools that only take its structured answer.
  const offered = recordsOf(fieldsOf(loggedOf(attributesOf(generation).model_request_parameters)).output_tools);
  return withStructuredAnswer(reply, new Set(offered.map(({ name }) => name)), () => true);
}

/**
 * Langfuse keeps a count for each kind of token that has its own price, such as `input` and `input_cached_tokens`, and
 * they add up. Older integrations left the parts in `input` and `output` too, which then make the total by themselves.
 */
function readTokens(generation: Fields): Usage | undefined {
  const details = fieldsOf(loggedOf(field(generation, 'usageDetails')));
  const counts = Object.keys(details).length > 0 ? details : fieldsOf(generation.usage);
  const sum = (kind: RegExp): number | undefined =>
    sumOf(Object.entries(counts).flatMap(([key, count]) => (kind.test(key) ? (countOf(count) ?? []) : [])));
  const areWhole = sum(/^(input|output)$/) === counts.total;
  const [input, output] = areWhole ? [counts.input, counts.output] : [sum(/input/), sum(/output/)];
  if (!input && !output) return undefined;
  return usageOf(input, output, sum(/cache_read|cached/), sum(/cache_(creation|write)/));
}

function readGeneration(generation: Fields): SpanMeaning {
  const reply = readReply(generation);
  const [message] = recordsOf(loggedOf(generation.output));
  const costs = fieldsOf(loggedOf(field(generation, 'costDetails')));
  return {
    kind: 'model',
    sent: readSent(generation.input),
    said: saidIn(reply),
    model: wordOf(generation.model ?? field(generation, 'providedModelName')) ?? reply?.model,
    usage: readTokens(generation) ?? reply?.usage,
    // A model that Langfuse has no price for shows as free.
    cost:
      amountOf(costs.total ?? field(generation, 'calculatedTotalCost') ?? field(generation, 'totalCost')) || undefined,
    stop: reply?.stop ?? stopOf(message?.finish_reason, reply?.calls.some(isClientCall)),
  };
}

/** The message with which a LangChain tool answers. Older integrations do not mark its observation as a tool's. */
function toolMessageOf({ output }: Fields): Fields | undefined {
  const message = fieldsOf(loggedOf(output));
  return message.type === 'tool' && 'tool_call_id' in message ? message : undefined;
}

function readTool(observation: Fields): TranscriptCall {
  const attributes = attributesOf(observation);
  const message = toolMessageOf(observation);
  const name =
    attributes['gen_ai.tool.name'] ??
    attributes['tool.name'] ??
    attributes['ai.toolCall.name'] ??
    wordOf(observation.name) ??
    '';
  const input = loggedOf(observation.input) ?? undefined;
  // The `observe` decorator logs the Python call.
  const { args, kwargs } = fieldsOf(input);
  return {
    ...callOf(
      attributes['gen_ai.tool.call.id'] ?? message?.tool_call_id,
      asText(name).replace(/^(execute_tool|running tool:) /, ''),
      undefined,
    ),
    arguments: Array.isArray(args) && args.length === 0 && isRecord(kwargs) ? kwargs : input,
    result: message ? resultOf(message.content) : unquoted(observation.output),
    error: message?.status === 'error',
  };
}

function meaningOf(observation: Fields): SpanMeaning | undefined {
  const { type } = observation;
  if (type === 'GENERATION') return readGeneration(observation);
  if (type === 'TOOL' || toolMessageOf(observation)) return { kind: 'tool', call: readTool(observation) };
  const output = unquoted(observation.output);
  const isAgent = type === 'AGENT' || (type !== 'EVENT' && !field(observation, 'parentObservationId'));
  return isAgent ? { kind: 'agent', output: output === undefined ? undefined : asText(output) } : undefined;
}

/** A retriever's output is what its function returned: the documents, or an object that holds them. */
function readRetrieval(observation: Fields): Retrieval | undefined {
  if (observation.type !== 'RETRIEVER') return undefined;
  const output = loggedOf(observation.output);
  const { documents, nodes, results, context } = fieldsOf(output);
  const found = readSources(documents ?? nodes ?? results ?? context ?? output);
  return found && { found };
}

function errorOf(observation: Fields): string | undefined {
  const name = wordOf(observation.name) ?? '';
  if (observation.level === 'ERROR')
    return wordOf(field(observation, 'statusMessage')) ?? `The observation "${name}" failed.`;
  const isOpen = observation.type === 'GENERATION' && !field(observation, 'endTime') && isAbsent(observation.output);
  return isOpen ? `The generation "${name}" had not ended when the trace was exported.` : undefined;
}

function spanOf(observation: Fields): Span {
  const start = millisecondsOf(field(observation, 'startTime'));
  return {
    id: wordOf(observation.id),
    parentId: wordOf(field(observation, 'parentObservationId')),
    name: wordOf(observation.name) ?? '',
    instrumentor: wordOf(fieldsOf(fieldsOf(loggedOf(observation.metadata)).scope).name),
    start,
    end: observation.type === 'EVENT' ? start : millisecondsOf(field(observation, 'endTime')),
    attributes: new Map(),
    events: [],
    error: errorOf(observation),
  };
}

/** The trace's own output is the answer when it is text. As JSON it is often the agent's whole state. */
function readStated(trace: Fields): Trace {
  const output = loggedOf(trace.output);
  const scores = recordsOf(trace.scores).flatMap((score): [string, number][] => {
    const { name, value } = score;
    const isOfTrace = !field(score, 'observationId') && field(score, 'dataType') !== 'CATEGORICAL';
    return isOfTrace && typeof name === 'string' && typeof value === 'number' ? [[name, value]] : [];
  });
  return known({ output: wordOf(output), scores: scores.length > 0 ? Object.fromEntries(scores) : undefined });
}

function read(value: unknown): Transcript {
  const observations = new Map(itemsOf(observationsOf(value)).map((observation) => [spanOf(observation), observation]));
  // Times are in whole milliseconds, so a quick tool and the next generation may begin in the same one.
  const spans = [...observations.keys()].sort((a, b) => (a.start ?? 0) - (b.start ?? 0) || (a.end ?? 0) - (b.end ?? 0));
  const transcript = transcriptOfSpans(
    spans,
    (span) => meaningOf(observations.get(span) ?? {}),
    (span) => readRetrieval(observations.get(span) ?? {}),
  );
  const fields = fieldsOf(value);
  return { ...transcript, stated: { ...transcript.stated, ...readStated(fieldsOf(fields.trace ?? fields)) } };
}
