import { isRecord } from '../model/json.js';
import type { Trace } from '../model/trace.js';
import { fieldsOf, wordOf } from './fields.js';

const BODY_KEYS = new Set(['error', 'type', 'request_id', 'user_id', 'id', 'trial']);

/** The trace of a model API's error body; undefined for anything else. */
export function readProviderError(value: unknown): Trace | undefined {
  // Gemini's streaming route sends its error in a list.
  const body = fieldsOf(Array.isArray(value) && value.length === 1 ? value[0] : value);
  const { error } = body;
  if (!isRecord(error) || typeof error.message !== 'string') return undefined;
  if (!Object.keys(body).every((key) => BODY_KEYS.has(key))) return undefined;
  const kind = wordOf(error.status) ?? wordOf(error.code) ?? wordOf(error.type) ?? 'Error';
  const format = body.type === 'error' ? 'anthropic' : typeof error.status === 'string' ? 'gemini' : 'openai-chat';
  return { error: `${kind}: ${error.message}`, format };
}
