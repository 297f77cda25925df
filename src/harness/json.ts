import { tryParseJson } from '../model/json.js';

const STRING_OR_NON_FINITE = /("[^"\\]*(?:\\.[^"\\]*)*")|-?\b(?:NaN|Infinity)\b/g;

/** Python writes NaN and Infinity, which JSON lacks, so they are read as null. Undefined when the text is not JSON. */
export function parsePythonJson(text: string): unknown {
  return tryParseJson(text) ?? tryParseJson(text.replace(STRING_OR_NON_FINITE, (_, quoted = 'null') => quoted));
}
