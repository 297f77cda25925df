import { Type } from '@sinclair/typebox';
import type { Outcome } from '../../model/check.js';
import { plural, someOf } from '../../text/format.js';
import { answerNotInTrace, defineCheck, expecting, failFor, PASS, type Subject, show } from '../check.js';
import { type Folded, findMention, fold, foldPhrase } from '../phrases.js';

interface Fact {
  written: string | string[];
  forms: Folded[];
}

export const mustMention = defineCheck({
  key: 'must_mention',
  aliases: [],
  schema: Type.Array(Type.Union([Type.String(), Type.Array(Type.String(), { minItems: 1 })])),
  passesWhen:
    'The answer contains every phrase in this list. An item may itself be a list of phrases, of which one is enough.',
  plan(list, { inherited, report }) {
    const facts = list.map((written, index) => ({
      written,
      forms:
        typeof written === 'string'
          ? [foldPhrase(written, [index], report)]
          : written.map((form, at) => foldPhrase(form, [index, at], report)),
    }));
    const reference = inherited('expected_output');
    return facts.length === 0 ? [] : [expecting({ facts, reference }, checkFacts)];
  },
});

function checkFacts(
  { facts, reference }: { facts: Fact[]; reference: unknown },
  { trace, answers, place }: Subject,
): Outcome {
  const known = answers.filter((answer) => answer !== undefined);
  const texts = known.map(fold);
  const missing = facts.filter(({ forms }) => !forms.some((form) => texts.some((text) => findMention(text, form))));
  if (missing.length === 0) return PASS;
  if (known.length < answers.length) return answerNotInTrace(trace);
  const found = facts.length - missing.length;
  // The reference answers the case as a whole, and so says nothing of a turn before the last.
  const answersCase = place?.turn === undefined || place.turn === place.turns.length - 1;
  return failFor(
    missing.map(({ written }) => ({ kind: 'missing_phrase', name: [written].flat().join(' / ') })),
    `Found ${found}/${plural(facts.length, 'fact')}; missing ${someOf(missing.map(describeFact))}.`,
    ...(reference !== undefined && answersCase ? [`Reference: ${show(reference, 240)}`] : []),
  );
}

function describeFact({ written }: Fact): string {
  const [first, ...others] = [written].flat().map((form) => show(form, 60));
  return others.length === 0 ? `${first}` : `${first} (or ${someOf(others, 2)})`;
}
