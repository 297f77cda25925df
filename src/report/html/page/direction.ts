// A browser lays out neighbouring right-to-left texts as one, so two quoted phrases or two JSON fields change places,
// and a number moves to the other side of a name. This finds the parts that must be laid out each on its own.
// ../document.ts calls it too, for the text that is written into the page.

export interface DirectedPart {
  text: string;
  /** Set for a part that is laid out on its own, in this direction. */
  dir?: 'ltr' | 'rtl';
}

/** The inside of a character class for the Unicode blocks of Hebrew, Arabic and the other right-to-left scripts. */
export function rightToLeftRanges(): string {
  return '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}';
}

/** A Hebrew sentence may start with a Latin name, so the direction is that of most words, and not of the first. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  const rightToLeft = new RegExp(`[${rightToLeftRanges()}]`, 'u');
  if (!rightToLeft.test(text)) return 'ltr';
  const words = text.match(/\p{L}[\p{L}\p{M}_]*/gu) ?? [];
  return words.filter((word) => rightToLeft.test(word)).length * 2 > words.length ? 'rtl' : 'ltr';
}

/** For JSON, and for an English sentence that quotes or names what a user wrote. */
export function directedParts(text: string): DirectedPart[] {
  const letter = `[${rightToLeftRanges()}]`;
  const rightToLeft = new RegExp(letter, 'u');
  if (!rightToLeft.test(text)) return [{ text }];
  const quoted = /"(?:[^"\\\n]|\\.)*"?/g;
  // A judge's reason, for one, may be right-to-left as a whole.
  if (directionOf(text.replace(quoted, ' ')) === 'rtl') return [{ text, dir: 'rtl' }];
  const phrase = `${letter}(?:[\\d\\p{M}\\u200c\\u200d ,._-]*${letter})*(?:[_-]\\d+)*`;
  return text.split(new RegExp(`(${quoted.source}|${phrase})`, 'u')).flatMap((part): DirectedPart[] => {
    if (!rightToLeft.test(part)) return [{ text: part }];
    const [, open = '', inside = part, close = ''] = /^(")(.*)(")$/s.exec(part) ?? [];
    return [{ text: open }, { text: inside, dir: directionOf(inside) }, { text: close }];
  });
}
