import { tryParseJson } from '../model/json.js';

// JavaScript reads `1.0` as `1` and rounds long integers. An agent in another language tells them apart, so such a
// number travels from a reply to the file and back as a tagged string.
const TAG = '\u0000number:';
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const TAGGED = /(?<!\\)"\\u0000number:(-?\d[\d.eE+-]*)"/g;

/** Like `tryParseJson`, for a value that `stringifyExactly` must give back with each number as it was written. */
export function parseExactly(text: string): unknown {
  const plain = tryParseJson(text);
  if (plain === undefined) return undefined;
  const tagged = text.replace(STRING_OR_NUMBER, (token) =>
    token.startsWith('"') || String(Number(token)) === token ? token : JSON.stringify(TAG + token),
  );
  return tagged.length === text.length ? plain : JSON.parse(tagged);
}

export function stringifyExactly(value: unknown): string {
  return JSON.stringify(value).replace(TAGGED, '$1');
}
