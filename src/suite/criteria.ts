import { type Gate, isAdvisory } from '../model/gate.js';
import type { Case } from '../model/suite.js';
import { someOf } from '../model/words.js';
import type { Reading } from './reading.js';
import { quoted, suggestion } from './suggestion.js';

export interface Criteria {
  all: Set<string>;
  judged: Set<string>;
}

export function criteriaOf(cases: readonly Case[]): Criteria {
  const criteria: Criteria = { all: new Set(), judged: new Set() };
  for (const { checks } of cases) {
    for (const name of checks.criteria) criteria.all.add(name);
    for (const name of checks.judged) criteria.judged.add(name);
  }
  return criteria;
}

/** The lowest layer of the gate: what a model judges is advisory until the config says otherwise. */
export function judgedAsAdvisory({ judged }: Criteria): Partial<Gate> {
  return { criteria: Object.fromEntries([...judged].sort().map((name) => [name, { advisory: true }])) };
}

/** A rule for a criterion that no case has would guard nothing. */
export function checkRules({ all }: Criteria, own: Partial<Gate>, overrides: Partial<Gate>, reading: Reading): void {
  const unknown = (gate: Partial<Gate>): [string, string][] =>
    Object.keys(gate.criteria ?? {})
      .filter((name) => !all.has(name))
      .map((name) => [name, `no case has the criterion ${quoted(name)}. ${suggestion(name, [...all])}`]);
  for (const [name, message] of unknown(own)) reading.problem(['gate', 'criteria'], message, name);
  for (const [, message] of unknown(overrides))
    reading.findings.problem({ message: `criterion-thresholds: ${message}` });
}

/** Warns where being advisory switches off more than it may seem to. */
export function checkAdvisory(
  cases: readonly Case[],
  { all, judged }: Criteria,
  gate: Gate,
  own: Partial<Gate>,
  reading: Reading,
): void {
  const names = [...all];
  const toCount = (name: string): string => `To make it count, set gate.criteria.${name}.advisory to false.`;
  if (names.every((name) => isAdvisory(gate, name))) {
    const cause = `every criterion (${someOf(names)}) is advisory, so no regression can block.`;
    reading.warning([], `${cause} Add a check, or set "advisory: false" for one under gate.criteria.`);
  }
  for (const name of judged) {
    const rule = Object.hasOwn(own.criteria ?? {}, name) ? own.criteria?.[name] : undefined;
    if (rule?.advisory !== undefined) continue;
    const unjudged = cases.find(({ checks }) => checks.criteria.includes(name) && !checks.judged.includes(name));
    if (rule?.threshold !== undefined) {
      reading.warning(
        ['gate', 'criteria', name],
        `a judged criterion is advisory, so this threshold has no effect. ${toCount(name)}`,
      );
    } else if (unjudged) {
      const cause = `${quoted(name)} is advisory here too, since a model judges it in another case.`;
      reading.findings.warning({
        file: unjudged.file,
        line: unjudged.line,
        message: `case ${quoted(unjudged.id)}: ${cause} ${toCount(name)}`,
      });
    }
  }
}
