// Proposes the `volatile` line that would cover a difference, and as little else as it can.
import { diffArrays } from 'diff';
import { compilePattern, escapeForPattern } from '../../text/pattern.js';
import { volatilePath } from './difference.js';
import type { RequestDifference } from './match.js';
import { fitsText, VOLATILE_MARK } from './text.js';

/** The most characters before or after a part that varies by which a pattern finds it. */
const CONTEXT = 24;
const MOST_PATTERNS = 5;
const TOKEN = /[\p{L}\p{N}_]+(?:[.:-][\p{L}\p{N}_]+)*|./gsu;
/** Digits in the text beside a value may belong to another that varies. */
const CONTEXT_BEFORE = new RegExp(`(?:(?<!\\p{L})|^)\\D{1,${CONTEXT}}$`, 'u');
const CONTEXT_AFTER = new RegExp(`^\\D{1,${CONTEXT}}(?!\\p{L})`, 'u');

/** Entries for the config's `volatile` list, in YAML. There are none where they would hide what did not differ. */
export function suggestVolatile({ part, path, recorded, actual }: RequestDifference): string[] {
  const texts = typeof recorded === 'string' && typeof actual === 'string';
  const patterns = texts ? patternsFor(recorded, actual) : undefined;
  if (patterns) return patterns.map((pattern) => `- pattern: ${quoted(pattern)}`);
  const isOneValue = (value: unknown): boolean => !/\s/.test(JSON.stringify(value) ?? '');
  const itemIsMissing = typeof path.at(-1) === 'number' && (recorded === undefined || actual === undefined);
  if (part !== 'body' || path.length === 0 || itemIsMissing || ![recorded, actual].every(isOneValue)) return [];
  return [`- path: ${quoted(volatilePath(path))}`];
}

/** Undefined when a few patterns cannot make the texts the same. */
function patternsFor(recorded: string, actual: string): string[] | undefined {
  const patterns: string[] = [];
  let [was, is] = [recorded, actual];
  while (!fitsText(was, is)) {
    const source = patternFor(was, is);
    if (source === undefined || patterns.push(source) > MOST_PATTERNS) return undefined;
    const pattern = compilePattern(source);
    [was, is] = [pattern.replaceAll(was, VOLATILE_MARK), pattern.replaceAll(is, VOLATILE_MARK)];
  }
  return patterns;
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Covers the first place where the texts differ, if there are words on its line to find it by. */
function patternFor(recorded: string, actual: string): string | undefined {
  const place = firstPlace(recorded, actual);
  if (!place) return undefined;
  const onLine = (text: string): string[] => text.split(/\p{Cc}/u).flatMap((line) => line.split(VOLATILE_MARK));
  const [lead = '', trail = ''] = [onLine(place.lead).at(-1), onLine(place.trail)[0]];
  const before = escapeForPattern(CONTEXT_BEFORE.exec(lead)?.[0].trimStart() ?? '');
  const after = escapeForPattern(CONTEXT_AFTER.exec(trail)?.[0].trimEnd() ?? '');
  const word = place.values.every((value) => /^\d[\d.]*$/.test(value)) ? '[\\d.]+' : '[\\w.:-]+';
  const oneWord = place.values.every((value) => /^[\w.:-]+$/.test(value));
  if (!/\p{L}/u.test(before)) return oneWord && /\p{L}/u.test(after) ? word + after : undefined;
  if (oneWord) return before + word;
  const next = /^\s*\S{1,2}/.exec(trail)?.[0];
  return before + (next ? `.*?${escapeForPattern(next)}` : '.*');
}

/** What each text has in the first place where they differ, and what both have before and after it. */
function firstPlace(recorded: string, actual: string): { lead: string; values: string[]; trail: string } | undefined {
  const changes = diffArrays<string>(recorded.match(TOKEN) ?? [], actual.match(TOKEN) ?? [], { maxEditLength: 200 });
  if (!changes) return undefined;
  let [lead, was, is] = ['', '', ''];
  for (const { value, added, removed } of changes) {
    const text = value.join('');
    const same = !added && !removed;
    if (same && was + is === '') lead = text;
    // A space that both have between words that differ does not end the place.
    else if (same && text !== ' ') return { lead, values: [was, is], trail: text };
    else [was, is] = [added ? was : was + text, removed ? is : is + text];
  }
  return { lead, values: [was, is], trail: '' };
}
