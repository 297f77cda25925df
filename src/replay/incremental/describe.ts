// Names the part of a request that differs from base's, in words that are the same for like differences in other cases.
import type { RecordedRequest } from '../../model/recording.js';
import { clip } from '../../text/format.js';
import { fieldsOf, recordsOf } from '../../traces/fields.js';
import { type BodyPath, bodyOf, type RequestDifference } from '../match/match.js';
import { answeredBy, CONVERSATION_FIELD } from '../match/order.js';

const SYSTEM_PROMPT = 'the system prompt';
const FIELDS = new Map([
  ['system', SYSTEM_PROMPT],
  ['instructions', SYSTEM_PROMPT],
  ['systemInstruction', SYSTEM_PROMPT],
  ['system_instruction', SYSTEM_PROMPT],
  ['tools', 'the definitions of the tools'],
  ['model', 'the model'],
]);
const ROLES = new Map<unknown, string>([
  ['system', SYSTEM_PROMPT],
  ['developer', SYSTEM_PROMPT],
  ['user', "the user's message"],
]);

/** With no difference, base had no request left to compare this one with. */
export function describeDifference(difference: RequestDifference | undefined, request: RecordedRequest): string {
  if (!difference) return 'the number of requests';
  if (difference.part === 'url') return "the request's URL";
  const [field, ...within] = difference.path;
  if (typeof field !== 'string') return "the request's body";
  if (!CONVERSATION_FIELD.test(field)) return FIELDS.get(field) ?? `the request's ${clip(field, 60)}`;
  const conversation = fieldsOf(bodyOf(request))[field];
  return Array.isArray(conversation) ? inConversation(conversation, within) : "the user's message";
}

function inConversation(conversation: unknown[], [index, blocks, place]: BodyPath): string {
  const message = fieldsOf(conversation[Number(index)]);
  const list = message[String(blocks)];
  const block = fieldsOf(Array.isArray(list) ? list[Number(place)] : undefined);
  // Gemini's results name their tool. It takes each key in two spellings, and LiteLLM sends the second.
  const { name } = fieldsOf(block.functionResponse ?? block.function_response);
  if (name !== undefined) return resultOf(name);
  const call = answeredBy(block) ?? answeredBy(message);
  if (call === undefined) return ROLES.get(message.role) ?? 'the conversation';
  return resultOf(toolOf(call, conversation));
}

function resultOf(tool: unknown): string {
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
