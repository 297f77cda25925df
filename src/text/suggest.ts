// "Did you mean ...?" for a name that is not known.

import { clip, someOf } from './format.js';

const LONGEST_NAME = 80;

/** Edits from one word to another, where swapping two neighbours is one edit. */
function distance(from: string, to: string): number {
  let older: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const replaced = (above[j - 1] ?? 0) + (from[i - 1] === to[j - 1] ? 0 : 1);
      const swapped = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1] ? (older[j - 2] ?? 0) + 1 : replaced;
      row.push(Math.min(replaced, swapped, (above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1));
    }
    [older, above] = [above, row];
  }
  return above[to.length] ?? 0;
}

function folded(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

export function nearest(name: string, known: readonly string[]): string | undefined {
  const wanted = folded(name);
  let best: { name: string; slips: number } | undefined;
  for (const candidate of known) {
    const other = folded(candidate);
    const edits = distance(wanted, other);
    const partOf = Math.min(wanted.length, other.length) >= 4 && (other.includes(wanted) || wanted.includes(other));
    const close = partOf || edits <= Math.max(1, Math.floor(Math.max(wanted.length, other.length) / 3));
    // An ending is easily left off, as in "budget" for "budget_usd". So its letters count half.
    const slips = other.startsWith(wanted) ? edits / 2 : edits;
    if (close && (!best || slips < best.slips)) best = { name: candidate, slips };
  }
  return best?.name;
}

/**
 * Close enough to stop a run for, where `nearest` is only close enough to suggest. Names that differ in their first
 * letter or in their digits, as `get_` and `set_` or two versions do, are different names.
 */
export function isMisspelling(name: string, meant: string): boolean {
  const [a, b] = [folded(name), folded(meant)];
  return a[0] === b[0] && a.replace(/\D/g, '') === b.replace(/\D/g, '') && distance(a, b) <= 1;
}

/** As `cancelBooking` and `cancel_booking` are. */
export function isSameButForStyle(name: string, other: string): boolean {
  return folded(name) === folded(other);
}

export function quoted(name: string): string {
  return JSON.stringify(clip(name, LONGEST_NAME));
}

/** The next step for a name that is not one of those known. */
export function suggestion(name: string, known: readonly string[]): string {
  const near = nearest(name, known);
  if (near !== undefined) return `Did you mean ${quoted(near)}?`;
  return known.length === 0 ? 'Remove it.' : `Use one of: ${someOf(known, 40)}.`;
}

export function unknownName(noun: string, name: string, known: readonly string[]): string {
  return `unknown ${noun} ${quoted(name)}. ${suggestion(name, known)}`;
}
