// Each vendor has its own words for why a model stopped. They are read as one, so that a change of vendor is no regression.
import { wordOf } from './fields.js';

const SYNONYMS: [string, RegExp][] = [
  ['end_turn', /^(stop|completed?|success)$/],
  ['tool_use', /^(tool_calls?|function_call)$/],
  ['max_tokens', /^(length|max_output_tokens)$/],
  ['refusal', /^(content_filter(ed)?|(image_)?(safety|recitation|prohibited_content)|blocklist|spii)$/],
  ['max_turns', /^error_max_turns$/],
  ['budget', /^error_max_budget_usd$/],
];

/** One spelling for each reason, whichever SDK named it. Reasons that only one SDK has keep their word. */
export function commonStopReason(reason: string): string {
  const word = reason.toLowerCase().replaceAll('-', '_');
  return SYNONYMS.find(([, pattern]) => pattern.test(word))?.[0] ?? word;
}

/** Some APIs report a plain stop for a reply that waits for its tools, so that is read as `tool_use`. */
export function stopOf(reason: unknown, waitsForTools = false): string | undefined {
  const word = wordOf(reason);
  const common = word && commonStopReason(word);
  if (common === 'unknown') return undefined;
  return common === 'end_turn' && waitsForTools ? 'tool_use' : common;
}
