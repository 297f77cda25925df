import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import { checkJsonAnswer, defineCheck, expecting, type Subject } from '../check.js';
import { checkContains } from '../json-diff.js';
import { withMatchers } from '../matchers.js';

export const outputJson = defineCheck({
  key: 'output_json',
  aliases: [],
  schema: Type.Unknown(),
  passesWhen:
    'The whole answer is JSON that contains this value. Objects may have more keys, but lists must match item by item.',
  plan: (expected, { report }) => [expecting(withMatchers(expected, [], report), checkAnswer)],
});

function checkAnswer(expected: unknown, { trace }: Subject): Outcome {
  return checkJsonAnswer(trace, (answer) => checkContains(expected, answer, 'answer'));
}
