// A digest tells whether a case or a suite is the same on base and on head. Saved runs hold digests, so every byte that
// is hashed here is part of the file format.

import { canonicalJson, digestOf, digestOfText, isRecord } from '../model/json.js';
import { type Case, type Suite, upstreamNames } from '../model/suite.js';

/** The keys that do not change what a case tests. */
const NOTES = new Set(['id', 'tags', 'description', 'expected_output', 'metadata']);
const FEW_KEYS = 16;

/** Text that is the same for equal values. Many cases may share a large schema, so its digest stands in for it. */
function canonical(value: unknown, schemas: ReadonlyMap<unknown, string>): string {
  if (typeof value === 'string') return jsonString(value);
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) text += `${canonical(item, schemas)},`;
    return `[${text}]`;
  }
  if (!isRecord(value)) return canonicalJson(value);
  const digest = schemas.get(value);
  if (digest !== undefined) return `<${digest}>`;
  for (const key of sortedKeys(value)) text += `${jsonString(key)}:${canonical(value[key], schemas)},`;
  return `{${text}}`;
}

/** `sort` sets up a kilobyte of working memory on each call, and most objects have few keys, so those are sorted here. */
function sortedKeys(record: Record<string, unknown>): string[] {
  const keys = Object.keys(record);
  if (keys.length > FEW_KEYS) return keys.sort();
  keys.forEach((key, index) => {
    let at = index;
    for (; at > 0 && (keys[at - 1] ?? '') > key; at--) keys[at] = keys[at - 1] ?? '';
    keys[at] = key;
  });
  return keys;
}

/** As `JSON.stringify` gives it. Most texts have nothing to escape, and for those that call is the larger part of a digest. */
function jsonString(text: string): string {
  return /^[ !#-[\]-~]*$/.test(text) ? `"${text}"` : JSON.stringify(text);
}

function isSameAsAbsent(key: string, value: unknown): boolean {
  if (key === 'critical') return value === false;
  if (key === 'must_not_mention') return Array.isArray(value) && value.length === 0;
  return (key === 'vars' || key === 'criteria') && isRecord(value) && Object.keys(value).length === 0;
}

export function caseDigest(
  { definition, checks }: Pick<Case, 'definition' | 'checks'>,
  checkFiles: string[],
  schemas: ReadonlyMap<unknown, string>,
): string {
  // The reference answer and the metadata are only notes, unless a grader gets to read them. A judge reads no metadata.
  const isRead = (key: string): boolean =>
    (key === 'expected_output' && checks.judged.length + checks.custom.length > 0) ||
    (key === 'metadata' && checks.custom.length > 0);
  let text = '';
  for (const key of sortedKeys(definition)) {
    const isNote = NOTES.has(key) && !isRead(key);
    if (!isNote && !isSameAsAbsent(key, definition[key])) text += `${key}:${canonical(definition[key], schemas)},`;
  }
  return digestOfText(checkFiles.length > 0 ? text + checkFiles.toSorted().join() : text);
}

export function suiteDigest(
  suite: Pick<
    Suite,
    | 'cases'
    | 'gate'
    | 'trials'
    | 'mode'
    | 'agent'
    | 'volatile'
    | 'upstream'
    | 'checkSettings'
    | 'outage_pattern'
    | 'outage_wait_ms'
    | 'budget_usd'
    | 'paths'
    | 'paths_ignore'
  >,
): string {
  const { gate, trials, mode, agent, volatile, checkSettings, outage_pattern, outage_wait_ms } = suite;
  const cases = digestOfText(
    suite.cases
      .map(({ id, digest }) => digest + jsonString(id))
      .sort()
      .join(),
  );
  return digestOf({
    cases,
    gate,
    trials,
    mode,
    agent: agent.kind,
    volatile,
    upstream: upstreamNames(suite.upstream),
    judging: checkSettings,
    outage_pattern,
    outage_wait_ms,
    budget_usd: suite.budget_usd,
    paths: suite.paths,
    paths_ignore: suite.paths_ignore,
  });
}
