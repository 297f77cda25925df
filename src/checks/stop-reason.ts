import { Type } from '@sinclair/typebox';
import type { Outcome } from '../model/check.js';
import type { Trace } from '../model/trace.js';
import { defineCheck } from './check.js';
import { fail, PASS, show, untold } from './outcome.js';

// Vendors have their own words for one reason, and a change of vendor is no regression.
const SYNONYMS = [
  ['end_turn', 'stop', 'completed'],
  ['max_tokens', 'length', 'max_output_tokens'],
  ['tool_use', 'tool_calls'],
];

export const stopReason = defineCheck({
  key: 'stop_reason',
  aliases: [],
  schema: Type.String({ minLength: 1 }),
  passesWhen: "The run ended for this reason. Vendors' words for one reason, such as `end_turn` and `stop`, are equal.",
  plan: (expected) => [{ evaluate: ({ trace }) => checkReason(expected, trace) }],
});

function checkReason(expected: string, trace: Trace): Outcome {
  const actual = trace.stop_reason;
  if (actual === undefined) return untold(trace, 'why the run ended', 'Return "stop_reason", or set "capture: true".');
  if (meaningOf(actual) === meaningOf(expected)) return PASS;
  return fail(`Expected the run to end with ${show(expected)}, got ${show(actual)}.`);
}

function meaningOf(reason: string): string {
  const word = reason.toLowerCase().replaceAll('-', '_');
  return SYNONYMS.find((words) => words.includes(word))?.[0] ?? word;
}
