import { isRecord } from '../../model/json.js';
import type { Usage } from '../../model/trace.js';
import { callOf, textOf, userSteps, withStructuredAnswers } from '../content.js';
import { errorText, type Fields, fieldsOf, invalid, itemsOf, recordsOf, someItem, wordOf } from '../fields.js';
import type { Format, ReplyStep, Transcript, TranscriptStep } from '../format.js';
import { stopOf } from '../stop-reason.js';
import { readUsage, usageOfCounts } from '../usage.js';

const OWN_BLOCKS = ['toolUse', 'toolResult', 'reasoningContent', 'citationsContent', 'guardContent'];
const STREAM_EVENT = /^(message(Start|Stop)|contentBlock(Start|Delta|Stop))$/;
/** What Strands answers a call that gives the structured output. */
const ACCEPTED = /^Successfully validated \S+ structured output$/;
const STOPS = new Map<unknown, string>([
  ['guardrail_intervened', 'refusal'],
  ['limit_turns', 'max_turns'],
]);

export const bedrock: Format = {
  name: 'bedrock',
  description: "Bedrock Converse and Strands: a list of messages, a response, a stream's events, or an agent's result.",
  detect: (value) => someItem(value, (item) => isResponse(item) || isMessage(item) || isStreamEvent(item)),
  read,
  isEvent,
};

function isEvent(item: Fields): boolean {
  const isUsage = !('output' in item) && 'inputTokens' in fieldsOf(fieldsOf(eventOf(item).metadata).usage);
  return (
    isResponse(item) ||
    isStreamEvent(item) ||
    'role' in fieldsOf(item.message ?? item) ||
    isUsage ||
    failureOf(item) !== undefined
  );
}

function hasBlocks(message: unknown): boolean {
  const { role, content } = fieldsOf(message);
  return (role === 'user' || role === 'assistant') && Array.isArray(content);
}

/** Messages that hold only text look the same in other formats, unless Strands has put its usage on them. */
function isMessage(item: Fields): boolean {
  if (!hasBlocks(item)) return false;
  const isOwn = (block: Fields): boolean => !('type' in block) && OWN_BLOCKS.some((key) => isRecord(block[key]));
  const hasUsage = 'inputTokens' in fieldsOf(fieldsOf(item.metadata).usage);
  return someItem(item.content, (block) => isOwn(block) || (hasUsage && !('type' in block)));
}

function isResponse(item: Fields): boolean {
  if (item.type === 'agent_result') return hasBlocks(item.message);
  return 'stopReason' in item && hasBlocks(fieldsOf(item.output).message);
}

/** Strands passes on the model's events under `event`. */
function eventOf(item: Fields): Fields {
  return isRecord(item.event) ? item.event : item;
}

function isStreamEvent(item: Fields): boolean {
  return Object.entries(eventOf(item)).some(([key, event]) => STREAM_EVENT.test(key) && isRecord(event));
}

/** Bedrock names a stream's error by its key, and Strands reports an agent that raised as a forced stop. */
function failureOf(item: Fields): string | undefined {
  if (item.force_stop === true) return wordOf(item.force_stop_reason) ?? 'The agent was stopped.';
  if (wordOf(item.error) && !('role' in item) && !isResponse(item)) return errorText(item.error);
  const found = Object.entries(eventOf(item)).find(([key, error]) => key.endsWith('Exception') && isRecord(error));
  return found && `${found[0].replace(/^./, (letter) => letter.toUpperCase())}: ${errorText(found[1])}`;
}

/** Bedrock counts cached tokens beside the input. Strands passes on each provider's way, which the total shows. */
function readTokens(value: unknown): Usage | undefined {
  const usage = fieldsOf(value);
  if (usage.totalTokens === undefined) return readUsage(usage);
  return usageOfCounts({
    input: usage.inputTokens,
    output: usage.outputTokens,
    read: usage.cacheReadInputTokens,
    written: usage.cacheWriteInputTokens,
    total: usage.totalTokens,
  });
}

/** A tool's result: its text, its one JSON value, or else all its blocks. */
export function resultOfBlocks(content: unknown): unknown {
  const blocks = recordsOf(content);
  if (blocks.length === 1 && blocks[0]?.json !== undefined) return blocks[0].json;
  const isText = blocks.length > 0 && blocks.every(({ text }) => typeof text === 'string');
  return isText ? blocks.map(({ text }) => text).join('\n') : content;
}

/** Text that cites a source, or that a guardrail is to check, lies one level down. */
function textPartsOf(block: Fields): unknown[] {
  if (isRecord(block.citationsContent)) return recordsOf(block.citationsContent.content);
  return [fieldsOf(block.guardContent).text ?? block];
}

export function readBedrockMessage(message: Fields, more: Partial<ReplyStep> = {}): TranscriptStep[] {
  const { role, content, metadata } = message;
  if (role === 'system') return [];
  if (role !== 'user' && role !== 'assistant') throw invalid('the role of a message', 'user or assistant', role);
  const blocks = recordsOf(content);
  const under = (key: string): Fields[] => blocks.map((block) => block[key]).filter(isRecord);
  const parts = Array.isArray(content) ? blocks.flatMap(textPartsOf) : content;
  const results = under('toolResult').map(
    ({ toolUseId, content, status }): TranscriptStep => ({
      kind: 'result',
      id: wordOf(toolUseId),
      result: resultOfBlocks(content),
      error: status === 'error',
    }),
  );
  if (role === 'user') return userSteps(parts, results);
  const calls = under('toolUse').map((use) =>
    callOf(use.toolUseId, use.name, use.input, use.type === 'server_tool_use'),
  );
  const usage = more.usage ?? readTokens(fieldsOf(metadata).usage);
  return [{ kind: 'reply', text: textOf(parts), calls, ...more, usage }, ...results];
}

/** A response does not name its model, unless a prompt router chose it. The request may stand beside it. */
function readResponse(response: Fields): TranscriptStep[] {
  const reason = response.stopReason ?? response.stop_reason;
  return readBedrockMessage(fieldsOf(fieldsOf(response.output).message ?? response.message), {
    model: wordOf(fieldsOf(fieldsOf(response.trace).promptRouter).invokedModelId) ?? wordOf(response.modelId),
    usage: readTokens(response.usage),
    stop: STOPS.get(reason) ?? stopOf(reason),
  });
}

/** The block that a `contentBlockStart` and its deltas add up to. */
function blockOf(pieces: Fields[]): Fields {
  const under = (key: string): Fields[] => pieces.map((piece) => piece[key]).filter(isRecord);
  const [use] = under('toolUse');
  if (use) return { toolUse: { ...use, input: textOf(under('toolUse').map(({ input }) => input ?? '')) } };
  const [result] = under('toolResult');
  if (result) return { toolResult: { ...result, content: pieces.flatMap(({ toolResult }) => recordsOf(toolResult)) } };
  return { text: textOf(pieces.map(({ text }) => text ?? '')) };
}

/** The response that one reply's events add up to. Some of Strands' providers do not number the blocks. */
function responseOf(events: Fields[]): Fields {
  const blocks = new Map<unknown, Fields[]>();
  let closed = 0;
  for (const { contentBlockStart, contentBlockDelta, contentBlockStop } of events) {
    const { contentBlockIndex: index = closed, start, delta } = fieldsOf(contentBlockStart ?? contentBlockDelta);
    const piece = start ?? delta;
    if (isRecord(piece) && !blocks.get(index)?.push(piece)) blocks.set(index, [piece]);
    if (contentBlockStop) closed++;
  }
  const last = (key: string): Fields => fieldsOf(events.findLast((event) => key in event)?.[key]);
  const message = { role: 'assistant', content: [...blocks.values()].map(blockOf) };
  return { ...last('metadata'), ...last('messageStop'), output: { message } };
}

/** Between the model's events, Strands sends each message whole. Of those only the tools' results are new. */
function readStream(items: Fields[]): TranscriptStep[] {
  const groups: Fields[][] = [];
  for (const item of items) {
    if (groups.length === 0 || eventOf(item).messageStart) groups.push([]);
    groups.at(-1)?.push(item);
  }
  return groups.flatMap((group) => [
    ...(group.some(isStreamEvent) ? readResponse(responseOf(group.map(eventOf))) : []),
    ...group
      .map((item) => fieldsOf(item.message ?? item))
      .flatMap((message) => (message.role === 'user' ? readBedrockMessage(message) : [])),
  ]);
}

function readItem(item: Fields): TranscriptStep[] {
  if (isResponse(item)) return readResponse(item);
  return failureOf(item) === undefined ? readBedrockMessage(fieldsOf(item.message ?? item)) : [];
}

function read(value: unknown): Transcript {
  const items = itemsOf(value);
  const steps = items.some(isStreamEvent) ? readStream(items) : items.flatMap(readItem);
  const error = items.map(failureOf).find(Boolean);
  return { steps: withStructuredAnswers(steps, ACCEPTED), stated: { error } };
}
