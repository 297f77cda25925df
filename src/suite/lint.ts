// Finds cases that contradict themselves or check less than they seem to, for `goldgate validate` to warn of.

import { mentions } from '../checks/phrases.js';
import { scopesOf } from '../checks/plan.js';
import type { Problem } from '../model/errors.js';
import type { Case, Suite } from '../model/suite.js';
import { quoted } from '../text/suggest.js';
import { type CheckKeys, replacedDefaults } from './lint-defaults.js';

function textsIn(value: unknown): string[] {
  return [value].flat(2).filter((item) => typeof item === 'string');
}

function factsOf(groups: CheckKeys[]): string[][] {
  return groups.flatMap(({ must_mention }) => (Array.isArray(must_mention) ? must_mention.map(textsIn) : []));
}

function forbiddenIn(groups: CheckKeys[]): string[] {
  return groups.flatMap(({ must_not_mention }) => textsIn(must_not_mention));
}

function clashes(forbidden: string[], facts: string[][]): string[] {
  return forbidden.flatMap((phrase) =>
    facts
      .flat()
      .filter((fact) => mentions(fact, phrase))
      .map(
        (fact) =>
          `the forbidden phrase ${quoted(phrase)} is inside the required fact ${quoted(fact)}, so an answer that gives the fact fails. Forbid a longer phrase.`,
      ),
  );
}

/** Chinese and Japanese have whole words of one or two characters, so only alphabets count. */
const TOO_SHORT = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Arabic}\p{Script=Hebrew}]{1,2}$/u;

function shortPhrases(groups: CheckKeys[]): string[] {
  const isShort = (phrase: string): boolean => TOO_SHORT.test(phrase.trim());
  const facts = factsOf(groups).flat().filter(isShort);
  const forbidden = forbiddenIn(groups).filter(isShort);
  return [
    ...facts.map(
      (fact) =>
        `the fact ${quoted(fact)} is so short that it is found inside other words, so a wrong answer may pass. Write a longer one, or use output_matches.`,
    ),
    ...forbidden.map(
      (phrase) =>
        `the forbidden phrase ${quoted(phrase)} is so short that it is found inside other words, so a right answer may fail. Forbid a longer phrase.`,
    ),
  ];
}

function mistakesIn({ definition, expected_output: answer }: Case): string[] {
  const scopes = scopesOf(definition);
  const groupsIn = (turn?: number): CheckKeys[] =>
    scopes.filter((scope) => scope.turn === turn).map(({ keys }) => keys);
  const groups = groupsIn();
  const turns = Array.isArray(definition.conversation) ? definition.conversation : [];
  const turnGroups = turns.map((_, turn) => groupsIn(turn));
  const forbidden = forbiddenIn(groups);
  const mistakes = [
    clashes(forbidden, factsOf([groups, ...turnGroups].flat())),
    ...turnGroups.map((turn) => clashes(forbiddenIn(turn), factsOf(turn))),
    shortPhrases([groups, ...turnGroups].flat()),
  ].flat();
  if (answer === undefined) return mistakes;

  // A conversation's reference is its last answer, and the case's own facts may come in any of them.
  const last = turnGroups.at(-1) ?? [];
  for (const phrase of [...forbidden, ...forbiddenIn(last)].filter((each) => mentions(answer, each))) {
    mistakes.push(
      `the forbidden phrase ${quoted(phrase)} is in the case's own expected_output, so the reference answer would fail. Change one of them.`,
    );
  }
  for (const forms of factsOf(turns.length > 1 ? last : [...groups, ...last])) {
    if (forms.some((form) => mentions(answer, form))) continue;
    mistakes.push(
      `expected_output misses the required fact ${forms.map(quoted).join(' or ')}. Add it to the answer, or add the answer's wording to the fact.`,
    );
  }
  return mistakes;
}

/** Mistakes in the golden cases themselves, which would fail a right answer or pass a wrong one. */
export function lintCases(suite: Suite): Problem[] {
  const mistakes = suite.cases.flatMap((kase) =>
    [...new Set(mistakesIn(kase))].map((mistake) => ({
      file: kase.file,
      line: kase.line,
      message: `case ${quoted(kase.id)}: ${mistake}`,
    })),
  );
  return [...mistakes, ...replacedDefaults(suite)];
}
