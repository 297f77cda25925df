// Python's `json.dumps` writes a float that is not finite as a bare word, which no other JSON parser accepts.
import { tryParseJson } from '../model/json.js';

/** Strings are matched in order to pass over them. */
const STRING_OR_WORD = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(?<![\w-])(NaN|-?Infinity)(?=\s*[,\]}])/g;

/** The first such word in text that is not JSON, as a phrase that follows the subject, and its line from 1. */
export function findNonFinite(text: string): { line: number; message: string } | undefined {
  for (const { 1: word, index } of text.matchAll(STRING_OR_WORD)) {
    if (word === undefined) continue;
    const message =
      `holds ${word}, which Python's json.dumps writes and JSON does not allow. ` +
      'Write None in its place; allow_nan=False finds where it comes from.';
    return { line: text.slice(0, index).split('\n').length, message };
  }
  return undefined;
}

/** Like `tryParseJson`, but with null for each such word. */
export function parsePythonJson(text: string): unknown {
  const value = tryParseJson(text);
  if (value !== undefined) return value;
  return tryParseJson(text.replace(STRING_OR_WORD, (match, word) => (word === undefined ? match : 'null')));
}

/** The same for a trace. Any other text that holds such words is not JSON. */
export function parsePastNonFinite(text: string): unknown {
  return /"(output|tool_calls|messages|scores)"/.test(text) ? parsePythonJson(text) : tryParseJson(text);
}
