// Each request of a conversation repeats the one before it. So that memory and time grow with the conversation and not
// with its square, equal parts of requests are one object, and work on such a part is done once.
import { digestOfText, isRecord } from '../model/json.js';

/** A body with each of its parts changed. A part is a field or, where that is a list, an item of it. */
export function mapBodyParts(body: unknown, change: (part: unknown) => unknown): unknown {
  if (!isRecord(body)) return body;
  return Object.fromEntries(
    Object.entries(body).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map((item) => change(item)) : change(value),
    ]),
  );
}

export class JsonPool {
  private readonly known = new Map<string, unknown>();

  /** The same body, in which each part is the object that was first seen with that content. */
  share(body: unknown): unknown {
    return mapBodyParts(body, (part) => this.first(part));
  }

  private first(value: unknown): unknown {
    const key = digestOfText(JSON.stringify(value));
    if (!this.known.has(key)) this.known.set(key, value);
    return this.known.get(key);
  }
}

/** Like `mapStrings`, for values that share parts: what was shared stays so, and what does not change is not copied. */
export function rewriterOf(change: (text: string) => string): (value: unknown) => unknown {
  const done = new WeakMap<object, unknown>();
  function rewrite(value: unknown): unknown {
    if (typeof value === 'string') return change(value);
    if (typeof value !== 'object' || value === null) return value;
    if (done.has(value)) return done.get(value);
    const before = Object.entries(value);
    const after = before.map(([key, item]) => [Array.isArray(value) ? key : change(key), rewrite(item)] as const);
    const same = after.every(([key, item], index) => key === before[index]?.[0] && item === before[index]?.[1]);
    if (same) done.set(value, value);
    else done.set(value, Array.isArray(value) ? after.map(([, item]) => item) : Object.fromEntries(after));
    return done.get(value);
  }
  return rewrite;
}

/** Each distinct string, key and number in a value, as text. The parts in `seen` are left out, and it gains the rest. */
export function textsIn(root: unknown, seen = new Set<object>()): Set<string> {
  const texts = new Set<string>();
  function visit(value: unknown): void {
    if (typeof value === 'string' || typeof value === 'number') texts.add(String(value));
    if (typeof value !== 'object' || value === null || seen.has(value)) return;
    seen.add(value);
    for (const item of Array.isArray(value) ? value : Object.entries(value).flat()) visit(item);
  }
  visit(root);
  return texts;
}
