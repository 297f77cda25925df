import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import { own } from '../../model/json.js';
import { mapOf } from '../../model/schema.js';
import type { Trace } from '../../model/trace.js';
import { someOf } from '../../text/format.js';
import { atLeast, defineCheck, notInTrace, show } from '../check.js';

export const minScores = defineCheck({
  key: 'min_scores',
  aliases: [],
  schema: mapOf(Type.Number()),
  passesWhen:
    "Each named score in the trace's `scores` is at least the number that you give it. Each name is a criterion of its own.",
  plan: (minimums) =>
    Object.entries(minimums).map(([name, minimum]) => ({
      criterion: name,
      evaluate: ({ trace }) => checkScore(name, minimum, trace),
    })),
});

function checkScore(name: string, minimum: number, trace: Trace): Outcome {
  const score = own(trace.scores ?? {}, name);
  if (score === undefined) {
    const others = Object.keys(trace.scores ?? {}).map((other) => show(other));
    const remedy = `Return it under "scores"${others.length > 0 ? `, which holds only ${someOf(others, 5)}` : ''}.`;
    return notInTrace(trace, `the score ${show(name)}`, remedy);
  }
  return atLeast(minimum, score, `Expected ${show(name)} to score at least ${minimum}, got ${score}.`);
}
