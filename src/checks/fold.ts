const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const MARKERS = /\\[*_`~]|\*+|_+|`+|~~/g;

/** Evens out letter case, Unicode forms, dashes, quotes and white space. */
export function foldCharacters(text: string): string {
  const lowered = /[^\0-\x7f]/.test(text) ? foldUnicode(text) : text.toLowerCase();
  return lowered
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/-{2,}/g, '-')
    .trim();
}

function foldUnicode(text: string): string {
  return (
    text
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      // Before normalising, which would split some of them in two.
      .replace(/[‘’‚‛′‵´ʼʹ‹›]/g, "'")
      .replace(/[“”„‟″‶«»]/g, '"')
      .normalize('NFKC')
      // The way through upper case makes ß and ss one.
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

/** Removes the markers of Markdown emphasis and code. Those of snake_case, `2*3` or a bullet have no partner, and stay. */
export function withoutEmphasis(text: string): string {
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
