// A case's own key replaces the default whole. Whoever adds one phrase to a case seldom means to drop those that every
// case has, so `goldgate validate` warns of what is lost.

import { mentions } from '../checks/phrases.js';
import { scopesOf } from '../checks/plan.js';
import { namesIn } from '../checks/tools/expectations.js';
import type { Problem } from '../model/errors.js';
import { isRecord, own } from '../model/json.js';
import type { Case, Suite } from '../model/suite.js';
import { plural, someOf } from '../text/format.js';
import { quoted } from '../text/suggest.js';

/** A group of checks: those of a case, of a turn or of a named criterion. */
export type CheckKeys = Record<string, unknown>;

/** The checks whose entries each stand alone, so that a case's could as well have been added to the default's. */
const LISTS = ['must_not_mention', 'forbidden_tools', 'must_mention', 'tool_schemas', 'min_scores'];

/** Each entry as its forms. Only a fact has more than one. */
function entriesOf(value: unknown): string[][] {
  const entries: unknown[] = Array.isArray(value) ? value : Object.keys(isRecord(value) ? value : {});
  return entries.map((entry) => [entry].flat().map(String));
}

/** Whether the case still checks the entry somewhere, or asks for its opposite and so had to drop it. */
function isAccountedFor(key: string, entry: string, definition: CheckKeys): boolean {
  return scopesOf(definition).some(({ keys }) => {
    const texts = (name: string): string[] => entriesOf(keys[name]).flat();
    if (key === 'must_mention') return texts(key).some((fact) => mentions(fact, entry));
    if (key === 'must_not_mention') {
      return (
        texts(key).some((phrase) => mentions(entry, phrase)) ||
        texts('must_mention').some((fact) => mentions(fact, entry))
      );
    }
    return texts(key).includes(entry) || (key === 'forbidden_tools' && namesIn(keys.expected_tools).includes(entry));
  });
}

function losses(defaults: CheckKeys, keys: CheckKeys, definition: CheckKeys, prefix = ''): string[] {
  return LISTS.flatMap((key) => {
    // An empty list is the way to switch a default off.
    if (keys[key] === defaults[key] || entriesOf(keys[key]).length === 0) return [];
    const lost = entriesOf(defaults[key])
      .filter((forms) => !forms.some((form) => isAccountedFor(key, form, definition)))
      .map(([first = '']) => quoted(first));
    if (lost.length === 0) return [];
    return `its own ${prefix}${key} replaces the one in defaults, so ${someOf(lost)} ${lost.length === 1 ? 'is' : 'are'} not checked`;
  });
}

function namedCriteriaIn({ criteria }: CheckKeys): CheckKeys {
  return isRecord(criteria) ? criteria : {};
}

function lossesOf({ definition }: Case, defaults: CheckKeys): string[] {
  const inCriteria = Object.entries(namedCriteriaIn(defaults)).flatMap(([name, checks]) => {
    const keys = own(namedCriteriaIn(definition), name);
    return isRecord(checks) && isRecord(keys) ? losses(checks, keys, definition, `criteria.${name}.`) : [];
  });
  return [...losses(defaults, definition, definition), ...inCriteria];
}

/** Many cases may lose the same, so each loss is reported only for its first case. */
export function replacedDefaults({ cases, defaults }: Suite): Problem[] {
  if (!defaults) return [];
  const found = new Map<string, { first: Case; others: number }>();
  for (const kase of cases) {
    for (const loss of lossesOf(kase, defaults)) {
      const earlier = found.get(loss);
      if (earlier) earlier.others++;
      else found.set(loss, { first: kase, others: 0 });
    }
  }
  return Array.from(found, ([loss, { first, others }]) => {
    const where = others > 0 ? ` here or in ${plural(others, 'other case')}` : '';
    const next = "Repeat the default's entries, or move the default into a criterion with a name of its own.";
    return { file: first.file, line: first.line, message: `case ${quoted(first.id)}: ${loss}${where}. ${next}` };
  });
}
