// Names the part of a request that differs from base's, in words that are the same for like differences in other cases.
import type { JsonPath } from '../../model/json.js';
import type { RecordedRequest } from '../../model/recording.js';
import { clip } from '../../text/format.js';
import { fieldsOf, recordsOf } from '../../traces/fields.js';
import { bodyOf, type RequestDifference } from '../match/match.js';
import { answeredBy } from '../match/order.js';
import { CONVERSATION_FIELD, PROMPT_FIELDS, PROMPT_ROLES } from '../providers/apis.js';

const SYSTEM_PROMPT = 'the system prompt';
const USER_MESSAGE = "the user's message";
const FIELDS = new Map([
  ['tools', 'the definitions of the tools'],
  ['model', 'the model'],
]);

/** With no difference, base had no request left to compare this one with. */
export function whatDiffers(difference: RequestDifference | undefined, request: RecordedRequest): string {
  if (!difference) return 'the number of requests';
  if (difference.part === 'url') return "the request's URL";
  const [field, ...within] = difference.path;
  if (typeof field !== 'string') return "the request's body";
  if (PROMPT_FIELDS.has(field)) return SYSTEM_PROMPT;
  if (!CONVERSATION_FIELD.test(field)) return FIELDS.get(field) ?? `the request's ${clip(field, 60)}`;
  const conversation = fieldsOf(bodyOf(request))[field];
  return Array.isArray(conversation) ? inConversation(conversation, within) : USER_MESSAGE;
}

function inConversation(conversation: unknown[], [index, blocks, place]: JsonPath): string {
  const message = fieldsOf(conversation[Number(index)]);
  const list = message[String(blocks)];
  const block = fieldsOf(Array.isArray(list) ? list[Number(place)] : undefined);
  // Gemini's results name their tool. It takes each key in two spellings, and LiteLLM sends the second.
  const { name } = fieldsOf(block.functionResponse ?? block.function_response);
  if (name !== undefined) return describeResult(name);
  const call = answeredBy(block) ?? answeredBy(message);
  if (call !== undefined) return describeResult(toolOf(call, conversation));
  if (PROMPT_ROLES.has(message.role)) return SYSTEM_PROMPT;
  return message.role === 'user' ? USER_MESSAGE : 'the conversation';
}

function describeResult(tool: unknown): string {
  return typeof tool === 'string' ? `the result of ${clip(tool, 60)}` : "a tool's result";
}

/** The name of the tool that was called under this id. */
function toolOf(id: unknown, conversation: unknown[]): unknown {
  const calls = recordsOf(conversation).flatMap((message) => [
    message,
    ...recordsOf(message.tool_calls).map((call) => ({ ...call, ...fieldsOf(call.function) })),
    ...recordsOf(message.content),
  ]);
  return recordsOf(calls).find((call) => call.name && (call.call_id ?? call.id) === id)?.name;
}
