import { nearest } from '../model/nearest.js';
import { clip, someOf } from '../model/words.js';

const LONGEST_NAME = 80;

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
