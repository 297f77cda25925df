import { isRecord } from '../model/json.js';
import { type Fields, fieldsOf, listOf, recordsOf, wordOf } from './fields.js';
import type { Step } from './format.js';

const TEXT_TYPES = new Set<unknown>([undefined, 'text', 'input_text', 'output_text', 'refusal']);

function textOfPart(part: unknown): string | undefined {
  if (typeof part === 'string') return part;
  const { type, text, refusal, content, thought } = fieldsOf(part);
  if (!TEXT_TYPES.has(type) || thought === true) return undefined;
  const found = text ?? refusal ?? (type === 'text' ? content : undefined);
  return typeof found === 'string' ? found : undefined;
}

/** What a message says, without its reasoning. Neighbouring parts can split a sentence, as citations do. */
export function textOf(content: unknown): string {
  let text = '';
  let apart = false;
  for (const part of listOf(content)) {
    const piece = textOfPart(part);
    if (piece === undefined) apart = true;
    else if (piece !== '') {
      text += apart && text !== '' ? `\n\n${piece}` : piece;
      apart = false;
    }
  }
  return text;
}

/** A tool's result, as text when it is nothing but text parts. */
export function resultOf(content: unknown): unknown {
  const parts = listOf(content);
  const isText = (part: unknown): boolean => isRecord(part) && 'type' in part && textOfPart(part) !== undefined;
  return parts.length > 0 && parts.every(isText) ? parts.map(textOfPart).join('\n') : content;
}

/** Whether a part speaks of a tool, in whatever format. */
export function isToolPart(part: Fields): boolean {
  const labels =
    wordOf(part.type) ??
    Object.keys(part)
      .filter((key) => part[key] !== null)
      .join();
  return /tool|function/i.test(labels);
}

/** A gap when the content has tool parts, for a reader that knows none. */
export function gapsIn(content: unknown): Step[] {
  return recordsOf(content).some(isToolPart) ? [{ kind: 'gap' }] : [];
}

/** A message that only carries results is no message of the user's. */
export function userSteps(content: unknown, results: Step[] = []): Step[] {
  const text = textOf(content);
  return text === '' && results.length > 0 ? results : [...results, { kind: 'user', text }];
}
