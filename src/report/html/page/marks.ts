// Shows a text, and marks the words or the JSON fields in which it differs from its counterpart.

import type { Content, PageElement } from './dom.js';

declare const { rowsOf }: typeof import('../../../results/alignment.js');
declare const { directedParts, directionOf }: typeof import('./direction.js');
declare const { countText, folded, h }: typeof import('./dom.js');

export type Side = 'base' | 'head';
/** One side's text, and the other side's if there is one to compare it with. */
export type Texts = Partial<Record<Side, string>>;

/** A word or a JSON field, with the white space before it. */
interface Token {
  space: string;
  text: string;
}

/** Text that is all changed or all unchanged. */
interface Stretch {
  text: string;
  changed: boolean;
}

/** Text in which each right-to-left part keeps its place. */
export function directed(text: string): Content[] {
  return directedParts(text).map(({ text: part, dir }) => (dir ? h('bdi', { dir }, part) : part));
}

export function tokensOf(text: string, pattern: string): Token[] {
  const matches = text.matchAll(new RegExp(`(\\s*)(${pattern}|\\S|$)`, 'gu'));
  return Array.from(matches, ([, space = '', token = '']) => ({ space, text: token }));
}

/** A number is one word, also with its point or commas. A script that has no spaces is compared letter by letter. */
export function wordsOf(text: string): Token[] {
  const unspaced = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]';
  return tokensOf(text, `${unspaced}\\p{M}*|(?:(?!${unspaced})[\\p{L}\\p{M}\\p{N}_\\u200c]|[.,]\\p{N})+`);
}

/** A long text has been cut and may no longer parse, so its fields are found by a pattern. */
export function fieldsOf(text: string): Token[] {
  const string = '"(?:[^"\\\\]|\\\\[^])*"?';
  const value = `(?:${string}|[\\p{L}\\p{M}\\p{N}_.+-]+)`;
  return tokensOf(text, `${string}\\s*:\\s*${value}?|${value}`);
}

/** The tokens of one side, each with its counterpart. Those with equal texts pair first, and then fields of one name. */
export function pairedTokens(texts: Texts, side: Side, split: (text: string) => Token[]): [Token, Token?][] {
  const [base, head] = [split(texts.base ?? ''), split(texts.head ?? '')];
  // White space counts only when nothing else differs. Otherwise a word would be marked for starting a line.
  const spaceOnly = base.length === head.length && base.every(({ text }, at) => text === head[at]?.text);
  const whole = (tokens: Token[]): Token[] =>
    spaceOnly ? tokens.map(({ space, text }) => ({ space: '', text: space + text })) : tokens;
  return rowsOf(whole(base), whole(head), [({ text }) => text, ({ text }) => /^"[^"]*"\s*:/.exec(text)?.[0]]).flatMap(
    (row): [Token, Token?][] => {
      const own = row[side];
      return own ? [[own, row[side === 'base' ? 'head' : 'base']]] : [];
    },
  );
}

/** Joins tokens into stretches. The space between two changed words is marked with them. */
export function stretchesOf(tokens: [Token, Token?][]): Stretch[] {
  const stretches: Stretch[] = [];
  const add = (text: string, changed: boolean): void => {
    const last = stretches.at(-1);
    if (last?.changed === changed) last.text += text;
    else if (text) stretches.push({ text, changed });
  };
  for (const [{ space, text }, other] of tokens) {
    const changed = text !== other?.text;
    add(space, changed && stretches.at(-1)?.changed === true);
    add(text, changed);
  }
  return stretches;
}

/** The middle of a long text is folded, so that what differs after it is in sight. */
export function shortened(text: string, show: (part: string) => Content[]): Content[] {
  const [LONGEST, KEPT] = [800, 200];
  if (text.length <= LONGEST) return show(text);
  // The `u` flag keeps a surrogate pair whole, and a word stays whole if it is short.
  const start = new RegExp(`^[^]{0,${KEPT}}\\S{0,20}`, 'u').exec(text)?.[0] ?? '';
  const end = text.slice(-KEPT).replace(/^\S{0,20}\s|^\p{Cs}/u, '');
  const middle = text.slice(start.length, -end.length);
  const rest = folded(`${countText(middle.length)} more characters`, () => h('span', {}, show(middle)));
  return [...show(start), rest, ...show(end)];
}

export function markedStretches(stretches: Stretch[], side: Side, show: (part: string) => Content[]): Content[] {
  return stretches.flatMap(({ text, changed }) =>
    changed ? h(side === 'base' ? 'del' : 'ins', {}, shortened(text, show)) : shortened(text, show),
  );
}

export function markedWords(texts: Texts, side: Side): Content[] {
  return markedStretches(stretchesOf(pairedTokens(texts, side, wordsOf)), side, (part) => [part]);
}

/** A field that changed is marked with its name. In one that holds a long text, only the words that changed are. */
export function markedFields(texts: Texts, side: Side): Content[] {
  const LONG_FIELD = 80;
  const content: Content[][] = [];
  let pending: [Token, Token?][] = [];
  const addPending = (): void => {
    content.push(markedStretches(stretchesOf(pending), side, directed));
    pending = [];
  };
  for (const [own, other] of pairedTokens(texts, side, fieldsOf)) {
    if (!other || own.text === other.text || own.text.length < LONG_FIELD) {
      pending.push([own, other]);
      continue;
    }
    addPending();
    const valueAt = own.text.indexOf(':') + 1;
    const [value, otherValue] = [own.text.slice(valueAt), other.text.slice(valueAt)];
    const words = markedWords({ base: otherValue, head: otherValue, [side]: value }, side);
    content.push([own.space, h('b', {}, own.text.slice(0, valueAt)), h('bdi', { dir: directionOf(value) }, words)]);
  }
  addPending();
  return content.flat();
}

/** `isCall` says that the text is `name(arguments)`. Any other is taken for JSON if it starts as JSON does. */
export function textBlock(texts: Texts, side: Side, isCall = false): PageElement {
  const text = texts[side] ?? '';
  const differs = texts.base !== undefined && texts.head !== undefined && texts.base !== texts.head;
  if (text === '') return h('div', { class: 'text muted' }, 'empty');
  if (isCall || /^\s*(\{\s*["}]|\[\s*["{[\]])/.test(text))
    return h('div', { class: 'text json' }, differs ? markedFields(texts, side) : shortened(text, directed));
  const words = differs ? markedWords(texts, side) : shortened(text, (part) => [part]);
  return h('div', { class: 'text', dir: directionOf(text) }, words);
}
