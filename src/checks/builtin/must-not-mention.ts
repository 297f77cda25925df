import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import { someOf } from '../../text/format.js';
import { answerNotInTrace, defineCheck, fail, PASS, type Subject, show } from '../check.js';
import { type Folded, findMention, fold, foldPhrase } from '../phrases.js';

interface Phrase {
  written: string;
  form: Folded;
}

export const mustNotMention = defineCheck({
  key: 'must_not_mention',
  aliases: [],
  schema: Type.Array(Type.String()),
  negative: true,
  passesWhen: 'The answer contains none of these phrases. An empty list adds no check.',
  plan(list, { report }) {
    const phrases = list.map((written, index) => ({ written, form: foldPhrase(written, [index], report) }));
    return phrases.length === 0 ? [] : [{ evaluate: (subject) => checkAbsent(phrases, subject) }];
  },
});

function checkAbsent(phrases: Phrase[], { trace, answers, place }: Subject): Outcome {
  // The user may be shown the reply beside a structured response, so a phrase is forbidden there too.
  const replies = (place && place.turn === undefined ? place.turns : [trace]).map(({ reply }) => reply);
  const texts = [...answers, ...replies].filter((text) => text !== undefined).map(fold);
  const found = phrases.flatMap(({ written, form }) => {
    const excerpt = texts.map((text) => findMention(text, form)).find((each) => each !== undefined);
    return excerpt === undefined ? [] : [{ written, excerpt }];
  });
  if (found[0] === undefined) return answers.includes(undefined) ? answerNotInTrace(trace) : PASS;
  const names = someOf(found.map(({ written }) => show(written, 60)));
  return fail(`Expected no mention of ${names}, got ${show(found[0].excerpt, 140)}.`);
}
