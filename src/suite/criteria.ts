// Holds the gate's settings for single criteria and tags against those that the cases have.

import { canBlock, type Gate } from '../model/gate.js';
import type { Case } from '../model/suite.js';
import { someOf } from '../text/format.js';
import { quoted, suggestion } from '../text/suggest.js';
import type { DocumentPart } from './parse/document.js';

interface CriterionNames {
  all: Set<string>;
  judged: Set<string>;
}

export function criteriaOf(cases: readonly Case[]): CriterionNames {
  const criteria: CriterionNames = { all: new Set(), judged: new Set() };
  for (const { checks } of cases) {
    for (const name of checks.criteria) criteria.all.add(name);
    for (const name of checks.judged) criteria.judged.add(name);
  }
  return criteria;
}

/** The lowest layer of the gate: what a model judges is advisory until the config says otherwise. */
export function judgedAsAdvisory({ judged }: CriterionNames): Partial<Gate> {
  return { criteria: Object.fromEntries([...judged].sort().map((name) => [name, { advisory: true }])) };
}

/** A rule for a criterion that no case has would guard nothing. */
export function refuseUnknownCriteria(
  { all }: CriterionNames,
  own: Partial<Gate>,
  overrides: Partial<Gate>,
  part: DocumentPart,
): void {
  const unknown = (gate: Partial<Gate>): [string, string][] =>
    Object.keys(gate.criteria ?? {})
      .filter((name) => !all.has(name))
      .map((name) => [name, `no case has the criterion ${quoted(name)}. ${suggestion(name, [...all])}`]);
  for (const [name, message] of unknown(own)) part.problem(['gate', 'criteria'], message, name);
  for (const [, message] of unknown(overrides)) part.findings.problem({ message: `criterion-thresholds: ${message}` });
}

/** So would one for a tag that no case has. */
export function refuseUnknownTags(cases: readonly Case[], { tags }: Partial<Gate>, part: DocumentPart): void {
  if (!tags) return;
  const known = new Set(cases.flatMap((kase) => kase.tags));
  for (const name of Object.keys(tags).filter((tag) => !known.has(tag))) {
    part.problem(['gate', 'tags'], `no case has the tag ${quoted(name)}. ${suggestion(name, [...known])}`, name);
  }
}

/** Warns where being advisory switches off more than it may seem to. */
export function warnOfAdvisory(
  cases: readonly Case[],
  { all, judged }: CriterionNames,
  gate: Gate,
  own: Partial<Gate>,
  part: DocumentPart,
): void {
  const names = [...all];
  const toCount = (name: string): string => `To make it count, set gate.criteria.${name}.advisory to false.`;
  if (!names.some((name) => canBlock(gate, name))) {
    const cause = `every criterion (${someOf(names)}) is advisory, so no regression can block.`;
    part.warning([], `${cause} Add a check, or set "advisory: false" for one under gate.criteria.`);
  }
  for (const name of judged) {
    const rule = Object.hasOwn(own.criteria ?? {}, name) ? own.criteria?.[name] : undefined;
    if (rule?.advisory !== undefined) continue;
    if (own.score_threshold !== undefined && rule?.score_threshold === undefined) {
      const cause = `${quoted(name)} is judged and so advisory, and this threshold does not apply to it.`;
      part.warning(
        ['gate', 'score_threshold'],
        `${cause} To gate its score, set gate.criteria.${name}.score_threshold.`,
      );
    }
    const unjudged = cases.find(({ checks }) => checks.criteria.includes(name) && !checks.judged.includes(name));
    if (rule?.threshold !== undefined) {
      part.warning(
        ['gate', 'criteria', name],
        `a judged criterion is advisory, so this threshold has no effect. ${toCount(name)}`,
      );
    } else if (unjudged) {
      const cause = `${quoted(name)} is advisory here too, since a model judges it in another case.`;
      part.findings.warning({
        file: unjudged.file,
        line: unjudged.line,
        message: `case ${quoted(unjudged.id)}: ${cause} ${toCount(name)}`,
      });
    }
  }
}
