// Finds a phrase in an answer. A model writes one fact in many ways, so both texts are first folded: letter case,
// Unicode forms, dashes, quotes, white space and Markdown emphasis are evened out. A phrase that is not found so is
// tried again with one spelling for each amount and each Arabic letter.

import type { JsonPath } from '../model/json.js';
import type { ReportProblem } from './check.js';
import { AMOUNT_MARK, keepThousandsTogether, withAmountsByValue } from './numbers.js';

/** A text or a phrase, ready to be searched or searched for. */
export interface Folded {
  /** Without its Markdown markers. */
  plain: string;
  /** With its Markdown markers. */
  marked: string;
  written: string;
  /** Few searches need it, so it is made by the first that does. */
  respelt?: string;
}

export function fold(text: string): Folded {
  const marked = foldCharacters(text);
  return { plain: withoutEmphasis(marked) || marked, marked, written: text };
}

/** Folds a phrase of a case, and refuses one that would be found in any answer. */
export function foldPhrase(phrase: string, path: JsonPath, report: ReportProblem): Folded {
  const folded = fold(phrase);
  if (folded.plain === '') {
    report(path, 'this phrase is blank, so every answer would contain it. Write it, or remove it.');
  }
  return folded;
}

export function mentions(text: string, phrase: string): boolean {
  return findMention(fold(text), fold(phrase)) !== undefined;
}

const CONTEXT = 30;

/** The first mention with the folded text round it, or undefined when there is none. */
export function findMention(text: Folded, phrase: Folded): string | undefined {
  const { plain } = phrase;
  // A phrase with a marker that has no partner, such as `**` or `sk_`, asks for that marker.
  const found = search(text.plain, plain) ?? (/[*_`~]/.test(plain) ? search(text.marked, plain) : undefined);
  if (found !== undefined || !/[\p{Nd}\p{Script=Arabic}]/u.test(plain)) return found;
  return search(respelt(text), respelt(phrase))?.replaceAll(AMOUNT_MARK, '');
}

function respelt(text: Folded): string {
  if (text.respelt === undefined) {
    const joined = keepThousandsTogether(text.written);
    text.respelt = withAmountsByValue(foldArabic(joined === text.written ? text.plain : fold(joined).plain));
  }
  return text.respelt;
}

/**
 * Arabic and Persian keyboards give different characters for yeh, kaf and heh with a hamza, and Unicode's normal forms
 * keep those apart. The stroke that stretches a word and the marks of short vowels are optional in both languages.
 */
function foldArabic(text: string): string {
  return text
    .replace(/\u0640|[\u064B-\u0652]|\u0670/g, '')
    .replace(/[\u06CC\u0649]/g, '\u064A')
    .replaceAll('\u06A9', '\u0643')
    .replace(/\u06C0|\u0647\u0654/g, '\u0647');
}

function search(text: string, phrase: string): string | undefined {
  if (phrase === '') return undefined;
  for (let at = text.indexOf(phrase); at !== -1; at = text.indexOf(phrase, at + 1)) {
    const end = at + phrase.length;
    if (splitsNumber(text, at) || splitsNumber(text, end)) continue;
    const excerpt = text.slice(Math.max(0, at - CONTEXT), end + CONTEXT).replace(/^\p{Cs}|\p{Cs}$/gu, '');
    return `${at > CONTEXT ? '…' : ''}${excerpt}${end + CONTEXT < text.length ? '…' : ''}`;
  }
  return undefined;
}

// "5" is not mentioned by "15" or "5.5", so a mention may not begin or end inside a number: between two digits, on
// either side of a separator that stands between two, or after the point of `.5`.
const INSIDE_NUMBER = /(?<=\p{Nd})[.,]?\p{Nd}|(?<=\p{Nd}[.,]|(?:^|[ (\p{Sc}])\.)\p{Nd}/uy;

function splitsNumber(text: string, at: number): boolean {
  INSIDE_NUMBER.lastIndex = at;
  return INSIDE_NUMBER.test(text);
}

/** Evens out letter case, Unicode forms, dashes, quotes and white space. */
function foldCharacters(text: string): string {
  const isAscii = !/[^\0-\x7f]/.test(text);
  return (isAscii ? text.toLowerCase() : foldUnicode(text))
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/-{2,}/g, '-')
    .trim();
}

function foldUnicode(text: string): string {
  return (
    text
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      // Normalising splits some quotes in two, so they are replaced first.
      .replace(/[‘’‚‛′‵´ʼʹ‹›]/g, "'")
      .replace(/[“”„‟″‶«»]/g, '"')
      .normalize('NFKC')
      // The upper case of ß is SS, so going through upper case makes ß and ss equal.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replaceAll('ς', 'σ')
      .replaceAll('i\u0307', 'i')
      .normalize('NFC')
      .replace(/\p{Dash}/gu, '-')
      .replaceAll('\u0085', ' ')
  );
}

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const MARKERS = /\\[*_`~]|\*+|_+|`+|~~/g;

/** Removes the markers of Markdown emphasis and code. Those of snake_case, `2*3` or a bullet are unpaired, and stay. */
function withoutEmphasis(text: string): string {
  if (!/[*_`~]/.test(text)) return text;
  const dropped = pairedMarkers(text);
  const plain = text.replace(MARKERS, (marker, at: number) => {
    if (marker.startsWith('\\')) return marker.slice(1);
    return dropped.has(at) ? '' : marker;
  });
  return plain.replace(/ {2,}/g, ' ').trim();
}

/** The offsets of the runs of markers that open or close a span. */
function pairedMarkers(text: string): Set<number> {
  const paired = new Set<number>();
  const open = new Map<string, { at: number; left: number }[]>();
  for (const { 0: marker, index: at } of text.matchAll(MARKERS)) {
    const kind = marker.charAt(0);
    const { opens, closes } = rolesOf(marker, text[at - 1] ?? ' ', text[at + marker.length] ?? ' ');
    const waiting = open.get(kind) ?? [];
    open.set(kind, waiting);
    // One run can close several, as in `**very *much***`.
    let left = marker.length;
    for (let opener = waiting.at(-1); closes && opener && left > 0; opener = waiting.at(-1)) {
      const used = Math.min(left, opener.left);
      paired.add(opener.at).add(at);
      left -= used;
      opener.left -= used;
      if (opener.left === 0) waiting.pop();
    }
    if (opens && left === marker.length) waiting.push({ at, left });
  }
  return paired;
}

function rolesOf(marker: string, before: string, after: string): { opens: boolean; closes: boolean } {
  if (marker.startsWith('\\')) return { opens: false, closes: false };
  if (marker.startsWith('_')) {
    return {
      opens: after !== ' ' && !WORD_CHARACTER.test(before),
      closes: before !== ' ' && !WORD_CHARACTER.test(after),
    };
  }
  if (marker !== '*') return { opens: true, closes: true };
  const multiplies = /\d/.test(before) && /\d/.test(after);
  return { opens: after !== ' ' && !multiplies, closes: before !== ' ' && !multiplies };
}
