import type { Path, Report } from './check.js';
import { foldCharacters, withoutEmphasis } from './fold.js';

/** A text or a phrase, ready to be searched or searched for. */
export interface Folded {
  plain: string;
  /** With its Markdown markers. */
  marked: string;
}

export function fold(text: string): Folded {
  const marked = foldCharacters(text);
  return { plain: withoutEmphasis(marked) || marked, marked };
}

/** Folds a phrase of a case, and refuses one that would be found in any answer. */
export function foldPhrase(phrase: string, path: Path, report: Report): Folded {
  const folded = fold(phrase);
  if (folded.plain === '')
    report(path, 'this phrase is blank, so every answer would contain it. Write it, or remove it.');
  return folded;
}

export function mentions(text: string, phrase: string): boolean {
  return surroundings(fold(text), fold(phrase)) !== undefined;
}

const CONTEXT = 30;

/** The first mention with the folded text round it, or undefined when there is none. */
export function surroundings(text: Folded, { plain: phrase }: Folded): string | undefined {
  if (phrase === '') return undefined;
  // A phrase with a marker that has no partner, such as `**` or `sk_`, asks for that marker.
  return search(text.plain, phrase) ?? (/[*_`~]/.test(phrase) ? search(text.marked, phrase) : undefined);
}

function search(text: string, phrase: string): string | undefined {
  for (let at = text.indexOf(phrase); at !== -1; at = text.indexOf(phrase, at + 1)) {
    const end = at + phrase.length;
    if (splitsNumber(text, at) || splitsNumber(text, end)) continue;
    const excerpt = text.slice(Math.max(0, at - CONTEXT), end + CONTEXT).replace(/^\p{Cs}|\p{Cs}$/gu, '');
    return `${at > CONTEXT ? '…' : ''}${excerpt}${end + CONTEXT < text.length ? '…' : ''}`;
  }
  return undefined;
}

// Between two digits, on either side of a separator that stands between two, or after the point of `.5`.
const INSIDE_NUMBER = /(?<=\p{Nd})[.,]?\p{Nd}|(?<=\p{Nd}[.,]|(?:^|[ (\p{Sc}])\.)\p{Nd}/uy;

function splitsNumber(text: string, at: number): boolean {
  INSIDE_NUMBER.lastIndex = at;
  return INSIDE_NUMBER.test(text);
}
