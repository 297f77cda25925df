import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import type { Trace } from '../../model/trace.js';
import { answerNotInTrace, defineCheck, fail, PASS } from '../check.js';
import { contrast } from '../json-diff.js';

export const outputEquals = defineCheck({
  key: 'output_equals',
  aliases: [],
  schema: Type.String(),
  passesWhen: 'The answer is this text, apart from white space at its ends and the style of line breaks.',
  plan: (expected) => [{ evaluate: ({ trace }) => checkEquals(asCompared(expected), trace) }],
});

function checkEquals(expected: string, trace: Trace): Outcome {
  if (trace.output === undefined) return answerNotInTrace(trace);
  const actual = asCompared(trace.output);
  if (actual === expected) return PASS;
  const [wanted, got] = contrast(expected, actual);
  return fail(`Expected the answer ${wanted}, got ${got}.`);
}

function asCompared(text: string): string {
  return text.trim().replaceAll('\r\n', '\n');
}
