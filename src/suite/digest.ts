import crypto from 'node:crypto';
import { canonicalJson, digestOf, isRecord } from '../model/json.js';
import type { Case, Suite } from '../model/suite.js';

const NOTES = new Set(['id', 'tags', 'description', 'expected_output']);
const FEW_KEYS = 16;
const NEEDS_ESCAPE = /[^ !#-[\]-\ud7ff]/;

function fingerprint(text: string): string {
  // The one-shot form is several times faster on short text, and Node has it from 20.12.
  const hash =
    crypto.hash?.('sha256', text, 'base64url') ?? crypto.createHash('sha256').update(text).digest('base64url');
  return hash.slice(0, 22);
}

function quote(text: string): string {
  return NEEDS_ESCAPE.test(text) ? JSON.stringify(text) : `"${text}"`;
}

/** On the few keys that most objects have, this is several times faster than `sort`. */
function sortedKeys(record: object): string[] {
  const keys = Object.keys(record);
  if (keys.length > FEW_KEYS) return keys.sort();
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next] ?? '';
    let at = next;
    for (; at > 0 && key < (keys[at - 1] ?? ''); at--) keys[at] = keys[at - 1] ?? '';
    keys[at] = key;
  }
  return keys;
}

/** As `canonicalJson`, with each schema's digest in its place, so that a large one costs its size only once. */
function canonical(value: unknown, schemas: ReadonlyMap<unknown, string>): string {
  if (typeof value === 'string') return quote(value);
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) text += `${canonical(item, schemas)},`;
    return `[${text}]`;
  }
  if (!isRecord(value)) return canonicalJson(value);
  const digest = schemas.get(value);
  if (digest !== undefined) return `<${digest}>`;
  for (const key of sortedKeys(value)) text += `${quote(key)}:${canonical(value[key], schemas)},`;
  return `{${text}}`;
}

/** A key that says no more than its absence does. */
function isIdle(key: string, value: unknown): boolean {
  if (key === 'critical') return value === false;
  if (key === 'must_not_mention') return Array.isArray(value) && value.length === 0;
  return (key === 'vars' || key === 'criteria') && isRecord(value) && Object.keys(value).length === 0;
}

/** Saved runs hold these, so the method is part of the format. */
export function caseDigest(
  { definition, checks }: Pick<Case, 'definition' | 'checks'>,
  checkFiles: string[],
  schemas: ReadonlyMap<unknown, string>,
): string {
  // The reference answer is only a note, unless a grader gets to read it.
  const isGraded = checks.judged.length + checks.custom.length > 0;
  let text = '';
  for (const key of sortedKeys(definition)) {
    const isNote = NOTES.has(key) && !(isGraded && key === 'expected_output');
    if (!isNote && !isIdle(key, definition[key])) text += `${key}:${canonical(definition[key], schemas)},`;
  }
  return fingerprint(checkFiles.length > 0 ? text + checkFiles.toSorted().join() : text);
}

export function suiteDigest(
  suite: Pick<Suite, 'cases' | 'gate' | 'trials' | 'mode' | 'agent' | 'volatile' | 'home'>,
): string {
  const { gate, trials, mode, agent, volatile, home } = suite;
  const cases = fingerprint(
    suite.cases
      .map(({ id, digest }) => [digest, quote(id)].join(''))
      .sort()
      .join(),
  );
  return digestOf({ cases, gate, trials, mode, agent: agent.kind, volatile, judging: home.judging });
}
