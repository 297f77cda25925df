// A report quotes text that an agent or a pull request wrote. These functions keep such text from acting on whatever
// shows it: a terminal, a CI runner that reads the log, or a parser of HTML or XML. Markdown has its own, in markdown/.

import { clip, grouped } from '../text/format.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches a terminal's colour codes
const COLOUR_CODE = /\x1b\[[0-9;]*m/g;
/**
 * Controls other than tab and line feed, and what hides or reorders text.
 * Emoji and some scripts need joiners, so those stay.
 */
const UNSEEN = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u200b\u2028\u2029\ufeff\ufffe\uffff]/gu;
const LEADING_COMMAND = /^((?:[^\S\n]|\p{Cf})*:)(?=\p{Cf}*:)/gmu;
const INLINE_COMMAND = /(##(?:vso)?)(?=\p{Cf}*\[)/giu;

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Drops colour codes, and spells out each other character that would not show as itself. */
export function visibleText(text: string): string {
  return text.replace(COLOUR_CODE, '').replaceAll('\r\n', '\n').replace(UNSEEN, unicodeEscape);
}

/**
 * Breaks what a CI runner would obey: `::name::` at the start of a line, and `##[name]` anywhere.
 * Joining or wrapping safe texts can form either, so a whole report goes through this last.
 */
export function withoutLogCommands(text: string): string {
  return text.replace(LEADING_COMMAND, '$1 ').replace(INLINE_COMMAND, '$1 ');
}

/** Text made safe for a terminal or a CI log. */
export function plainText(text: string): string {
  return withoutLogCommands(visibleText(text));
}

/** Visible text on one line of at most this length. */
export function oneLine(text: string, length: number): string {
  return clip(
    visibleText(clip(text, length * 4))
      .replace(/\s+/g, ' ')
      .trim(),
    length,
  );
}

/** About `most` visible lines, each of at most this length. A line in the middle says how many were left out. */
export function someLines(text: string, most: number, length: number): string[] {
  const lines = text.trimEnd().split(/\r?\n/);
  const shown = (part: string[]): string[] => part.map((line) => clip(visibleText(clip(line, length * 4)), length));
  if (lines.length <= most + 1) return shown(lines);
  // A stack trace has its cause at the top in some languages and at the bottom in others, so we keep both ends.
  const tail = Math.floor(most / 3);
  const gap = `… ${grouped(lines.length - most)} more lines`;
  return [...shown(lines.slice(0, most - tail)), gap, ...shown(lines.slice(lines.length - tail))];
}

/** Text for an HTML or XML element, or for an attribute in double quotes. */
export function escapeMarkup(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

/** The address of a line in the repository. A path that could lead anywhere else gets none. */
export function fileUrl(
  blobUrl: string | undefined,
  { file, line }: { file?: string; line?: number },
): string | undefined {
  if (blobUrl === undefined || file === undefined || file.length > 300 || /[\p{Cs}\p{Cc}\\]/u.test(file))
    return undefined;
  const parts = file.split('/');
  if (parts.some((part) => /^\.{0,2}$/.test(part))) return undefined;
  const path = parts.map(encodeURIComponent).join('/').replaceAll('(', '%28').replaceAll(')', '%29');
  return `${blobUrl}${path}${line === undefined ? '' : `#L${line}`}`;
}
