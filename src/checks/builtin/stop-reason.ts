import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import type { Trace } from '../../model/trace.js';
import { commonStopReason } from '../../traces/stop-reason.js';
import { defineCheck, fail, notInTrace, PASS, show } from '../check.js';

export const stopReason = defineCheck({
  key: 'stop_reason',
  aliases: [],
  schema: Type.String({ minLength: 1 }),
  negative: true,
  passesWhen:
    "The agent stopped for this reason. Providers' different words for one reason, such as `end_turn` and `stop`, count as equal.",
  plan: (expected) => [{ evaluate: ({ trace }) => checkReason(expected, trace) }],
});

function checkReason(expected: string, trace: Trace): Outcome {
  const actual = trace.stop_reason;
  if (actual === undefined)
    return notInTrace(trace, 'why the run ended', 'Return "stop_reason", or set "capture: true".');
  if (commonStopReason(actual) === commonStopReason(expected)) return PASS;
  return fail(`Expected the run to end with ${show(expected)}, got ${show(actual)}.`);
}
