// What an id looks like: how one is told from two runs' texts, and what may stand in its place in a later run.
import { diffArrays } from 'diff';
import type { Generated } from '../../model/recording.js';

export const UUID = '[\\da-fA-F]{8}(?:-[\\da-fA-F]{4}){3}-[\\da-fA-F]{12}';
const WHOLE_UUID = new RegExp(`^${UUID}$`);
/** An escape in JSON or in a URL ends in a letter or a digit, which is no part of the word after it. */
export const ESCAPE = '\\\\[nrt]|\\\\u[\\da-fA-F]{4}|%[\\dA-F]{2}';
/** The digits after a decimal point are no id, so a decimal number is one piece. */
const PIECE = new RegExp(`${UUID}|${ESCAPE}|\\d+\\.\\d+|(?:(?!${UUID})[\\w-])+|.`, 'gs');

/** A shorter value, such as a count or a price, could be anything. */
const SHORTEST_ID = 6;
/** A random part of this length turns up nowhere by chance, so it is an id without its prefix. */
const DISTINCT = 8;
/** An id that is a number, in any base, is shorter when it begins with zeros. */
const LENGTH_SLACK = 4;
/** What a program prints in place of an id that it failed to make. */
const NO_ID = /^(undefined|unknown|null|none|nil|nan)$/i;

/** A number may as well be an amount, a count or a deadline. So it is an id only after a word that calls it one. */
const NAMES_AN_ID = /(?:(?<![a-z])(?:u?id|no|number|ref|reference|code|ticket|order)s?(?: is)?\W{0,6}|[#/])$/i;
const NUMBER_WITH_UNIT = /^[\d_-]+[A-Za-z]{0,3}$/;
const DATE = /^\d{4}-\d\d-\d\d(T\d\d)?$/;
const BEGINS_LIKE_A_TIME = /^(\d{8}|\d{4}-\d\d-\d\d)/;

/** The ids in the first text in whose place the second has another, each with that other. */
export function idsThatDiffer(recorded: string, actual: string): [Generated, string][] {
  const [was = [], is = []] = [recorded, actual].map((text): string[] => text.match(PIECE) ?? []);
  return placesThatDiffer(was, is).flatMap(([index, otherIndex]) => {
    const before = was.slice(Math.max(0, index - 10), index).join('');
    const pair = asIds(was[index] ?? '', is[otherIndex] ?? '', before);
    return pair ? [pair] : [];
  });
}

/** The indexes of the pieces that differ and stand in the same place. Either list may have pieces of its own. */
function placesThatDiffer(was: string[], is: string[]): [number, number][] {
  if (was.length === is.length) return [...was.keys()].flatMap((at) => (was[at] === is[at] ? [] : [[at, at]]));
  const comparator = (a: string, b: string): boolean => a === b || [a, b].every(mayBeId);
  const places: [number, number][] = [];
  let [here, there] = [0, 0];
  for (const { count, added, removed } of diffArrays(was, is, { comparator, maxEditLength: 1000 }) ?? []) {
    for (let step = 0; step < count && !added && !removed; step++) places.push([here + step, there + step]);
    if (!added) here += count;
    if (!removed) there += count;
  }
  return places.filter(([at, other]) => was[at] !== is[other]);
}

function mayBeId(piece: string): boolean {
  return piece.length >= SHORTEST_ID && looksRandom(piece);
}

function asIds(was: string, is: string, before: string): [Generated, string] | undefined {
  if (WHOLE_UUID.test(was)) return WHOLE_UUID.test(is) ? [{ kind: 'uuid', value: was }, is] : undefined;
  if (![was, is].every((word) => /^[\w-]+$/.test(word) && word.length >= SHORTEST_ID)) return undefined;
  const prefix = sharedPrefix(was, is);
  const suffix = longestShared(
    [was, is].map((word) => word.slice(prefix.length)),
    /(?=((?:[-_][A-Za-z]{2,})+)$)/g,
  );
  const [first = '', second = ''] = [was, is].map((word) => word.slice(prefix.length, word.length - suffix.length));
  if (![first, second].some(looksRandom) || DATE.test(first)) return undefined;
  const isNumber = [was, is].every((word) => NUMBER_WITH_UNIT.test(word)) && unitOf(was) === unitOf(is);
  if (isNumber && !NAMES_AN_ID.test(before.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))) return undefined;
  const kind = /^([\da-f]+|[\dA-F]+)$/.test(first + second) ? 'hex' : 'text';
  // A time is listed with the letters before it, so an id that holds that time has to begin no later.
  const kept = first.length < DISTINCT || BEGINS_LIKE_A_TIME.test(first) ? prefix : '';
  const id: Generated = { kind, value: kept + first, ...(kept && { prefix: kept }) };
  return id.value.length >= SHORTEST_ID && canStandFor(id, kept + second) ? [id, kept + second] : undefined;
}

function unitOf(number: string): string {
  return number.replace(/^[\d_-]+/, '');
}

/** Random ids may begin with the same letters by chance. So a prefix ends in `-` or `_`, or stands before a number. */
function sharedPrefix(was: string, is: string): string {
  const [beforeNumber, other] = [was, is].map((word) => /^[A-Za-z_-]+(?=\d+$)/.exec(word)?.[0]);
  if (beforeNumber && beforeNumber === other && !/^[a-f]+$/i.test(beforeNumber)) return beforeNumber;
  return longestShared([was, is], /(?<=^((?:[A-Za-z]+[-_])+))/g);
}

/** The longest of the texts that the pattern captures in both words. */
function longestShared(words: string[], pattern: RegExp): string {
  const [ours = [], theirs = []] = words.map((word) => [...word.matchAll(pattern)].map(([, text = '']) => text));
  return ours.filter((text) => theirs.includes(text)).sort((a, b) => b.length - a.length)[0] ?? '';
}

/** Words and names have no digits, and seldom two capitals among small letters. */
function looksRandom(word: string): boolean {
  return /\d/.test(word) || (/[a-z]/.test(word) && /[A-Z]{2}|[A-Z].?[A-Z]/.test(word));
}

function canStandFor({ kind, value, prefix = '' }: Generated, candidate: string): boolean {
  if (kind === 'uuid') return WHOLE_UUID.test(candidate);
  const rest = candidate.slice(prefix.length);
  const lengthDiffers = Math.abs(candidate.length - value.length);
  if (!candidate.startsWith(prefix) || lengthDiffers > LENGTH_SLACK || NO_ID.test(rest)) return false;
  // An id may happen to look like a word, or like a small number. It then has to be about as long as the recorded one.
  if (lengthDiffers > (looksRandom(rest) ? Math.ceil(value.length / 3) : 0)) return false;
  return (kind === 'hex' ? /^[\da-fA-F]+$/ : /^[\w-]+$/).test(rest);
}

/** What may stand for the id at this place in the text. An id may hold `-` and `_`, so it can end in several places. */
export function idsAt(text: string, index: number, id: Generated): string[] {
  const { length } = id.value;
  const lengths = Array.from({ length: 2 * LENGTH_SLACK + 1 }, (_, step) => length - LENGTH_SLACK + step);
  return lengths
    .sort((a, b) => Math.abs(a - length) - Math.abs(b - length))
    .filter((it) => index + it <= text.length)
    .map((it) => text.slice(index, index + it))
    .filter((candidate) => canStandFor(id, candidate));
}
