import { isRecord } from '../../model/json.js';
import { callOf, textOf, userSteps } from '../content.js';
import { type Fields, field, fieldsOf, isAbsent, itemsOf, listOf, recordsOf, someItem, wordOf } from '../fields.js';
import type { Format, ReplyStep, ResultStep, Transcript, TranscriptCall, TranscriptStep } from '../format.js';
import { stopOf } from '../stop-reason.js';
import { readUsage } from '../usage.js';

const CODE_TOOL = 'code_execution';
const SEARCH_TOOL = 'google_search_web';
const PART_KEYS = ['text', 'functionCall', 'functionResponse', 'inlineData', 'fileData', 'executableCode'];

export const gemini: Format = {
  name: 'gemini',
  description: 'Gemini: a list of contents, a request or a response, in camel or snake case.',
  detect: (value) => someItem(fieldsOf(value).contents ?? value, (item) => isResponse(item) || isContent(item)),
  read,
};

function isContent({ role, parts }: Fields): boolean {
  if (role !== 'user' && role !== 'model' && role !== 'function' && role !== 'tool') return false;
  return recordsOf(parts).some((part) => !('type' in part) && PART_KEYS.some((key) => field(part, key) !== undefined));
}

function isResponse(item: Fields): boolean {
  if (isRecord(item.promptFeedback ?? item.prompt_feedback) || isRecord(item.usageMetadata)) return true;
  return recordsOf(item.candidates).some((one) => 'parts' in fieldsOf(one.content) || field(one, 'finishReason'));
}

function callsOf(part: Fields): TranscriptCall[] {
  const call = field(part, 'functionCall');
  if (isRecord(call)) return [callOf(call.id, call.name, call.args ?? {})];
  const hosted = field(part, 'toolCall');
  if (isRecord(hosted)) {
    return [callOf(hosted.id, wordOf(field(hosted, 'toolType'))?.toLowerCase() ?? 'tool', hosted.args, true)];
  }
  const code = field(part, 'executableCode');
  return isRecord(code) ? [callOf(code.id, CODE_TOOL, code, true)] : [];
}

function resultsOf(part: Fields): ResultStep[] {
  const sent = field(part, 'functionResponse') ?? field(part, 'toolResponse');
  if (isRecord(sent)) {
    const error = Boolean(fieldsOf(sent.response).error);
    return [{ kind: 'result', id: wordOf(sent.id), name: wordOf(sent.name), result: sent.response, error }];
  }
  const ran = field(part, 'codeExecutionResult');
  if (!isRecord(ran)) return [];
  const error = !isAbsent(ran.outcome) && ran.outcome !== 'OUTCOME_OK';
  return [{ kind: 'result', id: wordOf(ran.id), name: CODE_TOOL, result: ran.output ?? '', error }];
}

function replySteps(parts: Fields[], more: Partial<ReplyStep> = {}): TranscriptStep[] {
  return [{ kind: 'reply', text: textOf(parts), calls: parts.flatMap(callsOf), ...more }, ...parts.flatMap(resultsOf)];
}

export function readGeminiContent({ role, parts }: Fields): TranscriptStep[] {
  const records = recordsOf(listOf(parts));
  if (role === 'system') return [];
  return role === 'model' ? replySteps(records) : userSteps(parts, records.flatMap(resultsOf));
}

/** Unless the request asks for the provider's calls as parts, a search shows only in the grounding metadata. */
function searchesOf(candidate: Fields, parts: Fields[]): TranscriptCall[] {
  const queries = field(fieldsOf(field(candidate, 'groundingMetadata')), 'webSearchQueries');
  if (!Array.isArray(queries) || queries.length === 0 || parts.some((part) => field(part, 'toolCall'))) return [];
  return [callOf(undefined, SEARCH_TOOL, { queries }, true)];
}

export function readGeminiResponse(response: Fields): TranscriptStep[] {
  const [candidate = {}] = recordsOf(response.candidates);
  const parts = recordsOf(fieldsOf(candidate.content).parts);
  const blocked = field(fieldsOf(field(response, 'promptFeedback')), 'blockReason');
  const waits = parts.some((part) => field(part, 'functionCall'));
  return replySteps(parts, {
    calls: [...searchesOf(candidate, parts), ...parts.flatMap(callsOf)],
    model: wordOf(field(response, 'modelVersion')),
    usage: readUsage(field(response, 'usageMetadata')),
    stop: blocked ? 'refusal' : stopOf(field(candidate, 'finishReason'), waits),
  });
}

/** A streamed reply is kept as many contents or responses, of which only the last has a finish reason. */
function joinChunks(steps: TranscriptStep[]): TranscriptStep[] {
  const joined: TranscriptStep[] = [];
  for (const step of steps) {
    const before = joined.at(-1);
    if (step.kind !== 'reply' || before?.kind !== 'reply' || before.stop !== undefined) {
      joined.push(step);
      continue;
    }
    for (const call of step.calls) before.calls.push(call);
    Object.assign(before, { text: before.text + step.text, stop: step.stop });
    // Each chunk's usage is the running total.
    before.usage = step.usage ?? before.usage;
    before.model = step.model ?? before.model;
  }
  return joined;
}

function read(value: unknown): Transcript {
  const fields = fieldsOf(value);
  // The SDKs run tools themselves when given functions, and keep those turns beside the last response.
  const earlier = fields.contents ?? field(fields, 'automaticFunctionCallingHistory') ?? [];
  const items = [...itemsOf(earlier), ...('contents' in fields && !isResponse(fields) ? [] : itemsOf(value))];
  return {
    steps: joinChunks(items.flatMap((item) => (isResponse(item) ? readGeminiResponse(item) : readGeminiContent(item)))),
  };
}
