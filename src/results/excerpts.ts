// Two long texts that are cut at their ends may look the same although they differ. These cuts keep the part that differs.

import { clip, sharedLength } from '../text/format.js';

/** How much of a text is kept at its start, which names a call's tool, and just before the part that differs. */
const KEPT = { start: 80, lead: 60 };

function sharedEndLength(a: string, b: string): number {
  let same = 0;
  while (same < a.length && a[a.length - 1 - same] === b[b.length - 1 - same]) same++;
  return same;
}

/**
 * Where these texts start to differ, counted from their start, and where they stop, counted from their end. Once they
 * are sorted, any two first differ at a place where two neighbours do, so only neighbours are compared.
 */
export function differingPlaces(texts: string[]): { fromStart: number[]; fromEnd: number[] } {
  const sorted = texts.toSorted();
  const placesBy = (measure: (a: string, b: string) => number): number[] => [
    ...new Set(sorted.slice(1).map((text, at) => measure(text, sorted[at] ?? ''))),
  ];
  return { fromStart: placesBy(sharedLength), fromEnd: placesBy(sharedEndLength) };
}

/** Cuts a text to a length of 200 or more, and keeps the place where it first differs from the other. */
export function excerpt(text: string, other: string, length: number): string {
  const from = sharedLength(text, other) - KEPT.lead;
  if (Math.max(text.length, other.length) <= length || from <= KEPT.start) return clip(text, length);
  return clip(clip(text, KEPT.start) + text.slice(from).replace(/^[\uDC00-\uDFFF]/, ''), length);
}
