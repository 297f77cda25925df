// Reads the config's `gate`, and holds its settings for single criteria and tags against those that the cases have.

import { canBlock, GATE_SHARES, type Gate, isShareKey, type ShareKind } from '../model/gate.js';
import type { JsonPath } from '../model/json.js';
import { own } from '../model/json.js';
import type { Case } from '../model/suite.js';
import { someOf } from '../text/format.js';
import { quoted, suggestion } from '../text/suggest.js';
import type { ConfigFile } from './config.js';
import type { DocumentPart } from './parse/document.js';

const SHARE = /^(\d+(?:[.,]\d+)?|\.\d+)\s*(%?)$/;

/** The fraction that `5%` or `0.05` stands for, or a message that says why there is none. */
export function readShare(written: string | number, kind: ShareKind): number | string {
  const [, digits, percent] = SHARE.exec(String(written).trim()) ?? [];
  // Moving the point in the text is exact where dividing is not: 0.7 / 100 is not 0.007.
  const share = typeof written === 'number' ? written : Number(`${digits?.replace(',', '.')}${percent ? 'e-2' : ''}`);
  if (!Number.isFinite(share) || share < 0) return `${quoted(String(written))} is not a share. Write it as 5% or 0.05.`;
  if (percent) return share > 1 && kind !== 'rise' ? `${written} is more than everything. Write at most 100%.` : share;
  if (share > 1)
    return `a bare ${share} would mean ${Number(`${share}e2`)}%. Write ${share}% if that is what you meant.`;
  if (share === 1 && kind !== 'portion')
    return 'a bare 1 could mean 1% or 100%. Write the one that you mean, with "%".';
  return share;
}

/** The config's own `gate`, with its shares as fractions. */
export function gateOf({ config, part }: ConfigFile): Partial<Gate> {
  function fraction(written: string | number, kind: ShareKind, path: JsonPath): number {
    const share = readShare(written, kind);
    if (typeof share === 'number') return share;
    part.problem(['gate', ...path], share);
    return 0;
  }

  const { criteria, tags, ...written } = config.gate ?? {};
  const gate: Partial<Gate> = Object.fromEntries(Object.entries(written).filter(([key]) => !isShareKey(key)));
  for (const [key, kind] of GATE_SHARES) {
    const share = written[key];
    if (share !== undefined) gate[key] = fraction(share, kind, [key]);
  }
  if (tags) {
    const thresholds = Object.entries(tags).map(([name, { threshold }]) => [
      name,
      { threshold: fraction(threshold, 'drop', ['tags', name, 'threshold']) },
    ]);
    gate.tags = Object.fromEntries(thresholds);
  }
  if (!criteria) return gate;
  const entries = Object.entries(criteria).map(([name, { threshold, ...rest }]) => [
    name,
    threshold === undefined
      ? rest
      : { ...rest, threshold: fraction(threshold, 'drop', ['criteria', name, 'threshold']) },
  ]);
  return { ...gate, criteria: Object.fromEntries(entries) };
}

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

/** A setting for a criterion that no case has would guard nothing. */
export function refuseUnknownCriteria(
  { all }: CriterionNames,
  ownGate: Partial<Gate>,
  overrides: Partial<Gate>,
  part: DocumentPart,
): void {
  const unknown = (gate: Partial<Gate>): [string, string][] =>
    Object.keys(gate.criteria ?? {})
      .filter((name) => !all.has(name))
      .map((name) => [name, `no case has the criterion ${quoted(name)}. ${suggestion(name, [...all])}`]);
  for (const [name, message] of unknown(ownGate)) part.problem(['gate', 'criteria'], message, name);
  for (const [, message] of unknown(overrides)) part.findings.problem({ message: `criterion-thresholds: ${message}` });
}

/** A threshold for a tag that no case has would guard nothing. */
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
  ownGate: Partial<Gate>,
  part: DocumentPart,
): void {
  const names = [...all];
  const toCount = (name: string): string => `To make it count, set gate.criteria.${name}.advisory to false.`;
  if (!names.some((name) => canBlock(gate, name))) {
    const cause = `every criterion (${someOf(names)}) is advisory, so no regression can block.`;
    part.warning([], `${cause} Add a check, or set "advisory: false" for one under gate.criteria.`);
  }
  for (const name of judged) {
    const settings = own(ownGate.criteria ?? {}, name);
    if (settings?.advisory !== undefined) continue;
    if (ownGate.score_threshold !== undefined && settings?.score_threshold === undefined) {
      const cause = `${quoted(name)} is judged and so advisory, and this threshold does not apply to it.`;
      part.warning(
        ['gate', 'score_threshold'],
        `${cause} To gate its score, set gate.criteria.${name}.score_threshold.`,
      );
    }
    const unjudged = cases.find(({ checks }) => checks.criteria.includes(name) && !checks.judged.includes(name));
    if (settings?.threshold !== undefined) {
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
