import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import { defineCheck, expecting, notInTrace, type Subject } from '../check.js';
import { checkContains } from '../json-diff.js';
import { withMatchers } from '../matchers.js';

export const expectedState = defineCheck({
  key: 'expected_state',
  aliases: [],
  schema: Type.Unknown(),
  passesWhen:
    'The `state` in the trace contains this value. Objects may have more keys, but lists must match item by item.',
  plan: (expected, { report }) => [expecting(withMatchers(expected, [], report), checkState)],
});

function checkState(expected: unknown, { trace }: Subject): Outcome {
  if (trace.state === undefined) return notInTrace(trace, 'the state', 'Return what the agent left behind as "state".');
  return checkContains(expected, trace.state, 'state');
}
