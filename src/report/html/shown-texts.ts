// A page cannot hold every text whole, and shows some characters in another form or not at all. The page compares the
// texts that it holds, so two that differ must still differ there, and in a place that the reader can see.

import type { Turn } from '../../results/conversation.js';
import { differingPlaces } from '../../results/excerpts.js';
import { grouped } from '../../text/format.js';
import { unicodeEscape, visibleText } from '../escape.js';

export const LONGEST_TEXT = 20_000;
/** Beyond that, a text keeps this much at its end, and on both sides of each place where two texts start or stop differing. */
const MARGIN = 500;
const MOST_PLACES = 20;

/** Leaves out what lies between the start, the end and these places. */
function cutAround(text: string, places: number[]): string {
  const whole = (at: number): number => (/[\uDC00-\uDFFF]/.test(text.charAt(at)) ? at + 1 : at);
  let end = whole(LONGEST_TEXT);
  let kept = text.slice(0, end);
  for (const place of [...places.filter((at) => at < text.length).sort((a, b) => a - b), text.length]) {
    const start = Math.max(end, whole(place - MARGIN));
    if (start > end) kept += ` [… ${grouped(start - end)} characters left out …] `;
    end = Math.max(end, whole(place + MARGIN));
    kept += text.slice(start, end);
  }
  return kept;
}

/** Equal for texts that a reader could not tell apart, or only by their white space. */
function lookOf(text: string): string {
  return visibleText(text).replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** Spells out each character that shows as nothing or as a plain space, and the white space at the end. */
function speltOut(text: string): string {
  const escaped = (part: string): string => part.split('').map(unicodeEscape).join('');
  const body = text.trimEnd();
  const unseen = /[^\P{Cc}\n]|[^\S \n]|\p{Default_Ignorable_Code_Point}/gu;
  return body.replace(unseen, escaped) + escaped(text.slice(body.length));
}

/** From each of these texts to the form in which the page shows it. No two have the same form. */
function formsOf(texts: Set<string>): Map<string, string> {
  const { fromStart, fromEnd } = differingPlaces([...texts].filter((text) => text.length > LONGEST_TEXT));
  const placesIn = ({ length }: string): number[] =>
    [...fromStart, ...fromEnd.map((back) => length - back)]
      .filter((at) => at > LONGEST_TEXT - MARGIN)
      .slice(0, MOST_PLACES);
  const shown = [...texts].map((text) => {
    const cut = text.length > LONGEST_TEXT ? cutAround(text, placesIn(text)) : text;
    return { text, cut, look: lookOf(cut) };
  });
  const counts = new Map<string, number>();
  for (const { look } of shown) counts.set(look, (counts.get(look) ?? 0) + 1);
  const forms = new Map<string, string>();
  const taken = new Set<string>();
  for (const { text, cut, look } of shown) {
    let form = visibleText(counts.get(look) === 1 ? cut : speltOut(cut));
    while (taken.has(form)) form += ` [text ${taken.size + 1}: it differs in characters that are not shown]`;
    taken.add(form);
    forms.set(text, form);
  }
  return forms;
}

/** The conversations of one case, any two of which the reader may compare. */
export function shownConversations(conversations: Turn[][]): Turn[][] {
  const texts = new Set<string>();
  for (const { text, result } of conversations.flat().flatMap(({ steps }) => steps))
    texts.add(text).add(result ?? text);
  const forms = formsOf(texts);
  if ([...forms].every(([text, form]) => text === form)) return conversations;
  const formOf = (text: string): string => forms.get(text) ?? text;
  return conversations.map((turns) =>
    turns.map((turn) => ({
      ...turn,
      steps: turn.steps.map((step) => ({
        ...step,
        text: formOf(step.text),
        result: step.result === undefined ? undefined : formOf(step.result),
      })),
    })),
  );
}
