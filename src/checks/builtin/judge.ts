import { Type } from '@sinclair/typebox';
import type { JudgeCheck } from '../../model/check.js';
import { oneOfWords } from '../../model/schema.js';
import { type Assertion, defineCheck, show } from '../check.js';
import { missingVars } from '../rubric.js';

const Rubric = Type.Object(
  {
    rubric: Type.String({
      minLength: 1,
      description: 'What a passing answer does, in plain words. It may use `{{vars.NAME}}`.',
    }),
    threshold: Type.Optional(
      Type.Number({
        minimum: 0,
        maximum: 1,
        description: 'When set, the judge gives a score from 0 to 1, which must be at least this.',
      }),
    ),
  },
  { additionalProperties: false },
);

export const judge = defineCheck({
  key: 'judge',
  aliases: [],
  schema: Type.Union([oneOfWords(['groundedness']), Rubric]),
  passesWhen:
    'The judge model finds that the answer meets your `rubric`. With `judge: groundedness`, it finds that the tool results and retrieved documents support the answer.',
  plan(check, { inherited, report }) {
    if (check === 'groundedness') return [askJudge(check)];
    for (const name of missingVars(check.rubric, inherited('vars'))) {
      const next = `Add it or, to keep the braces as text, write \\{{vars.${name}}}.`;
      report(['rubric'], `the vars of case ${show(inherited('id'))} have no ${show(name)}. ${next}`);
    }
    const threshold = check.threshold ?? inherited('threshold');
    if (typeof threshold !== 'number') return [askJudge(check)];
    if (threshold < 0 || threshold > 1) {
      report([], `a judge scores from 0 to 1, and the criterion's threshold is ${threshold}. Give one in that range.`);
    }
    return [askJudge({ ...check, threshold })];
  },
});

function askJudge(check: JudgeCheck): Assertion {
  return { grade: ({ graders, trace, place }) => graders.judge(check, trace, place) };
}
