// The model APIs that are understood, and where their requests hold the system prompt and the conversation.
import type { RecordedRequest } from '../../model/recording.js';
import { anthropicApi } from '../../traces/streams/anthropic.js';
import type { ModelApi } from '../../traces/streams/api.js';
import { geminiApi } from '../../traces/streams/gemini.js';
import { chatCompletionsApi, responsesApi } from '../../traces/streams/openai.js';
import { routeOf } from '../http.js';

const APIS = [chatCompletionsApi, responsesApi, anthropicApi, geminiApi];

export const PROMPT_FIELDS = new Set(['system', 'instructions', 'systemInstruction', 'system_instruction']);
/** The roles of a message that is a system prompt. */
export const PROMPT_ROLES = new Set<unknown>(['system', 'developer']);
export const CONVERSATION_FIELD = /^(messages|input|contents)$/;

/** The API that a model call is made to, if it is one of those that are understood. */
export function apiAt({ provider, method, path }: RecordedRequest): ModelApi | undefined {
  return provider && method === 'POST' ? APIS.find(({ route }) => route.test(routeOf(path))) : undefined;
}
