import { escapeMarkup } from '../markup.js';
import { oneLine } from '../plain.js';

/**
 * What GitHub turns into a mention, a reference, a link, an emoji or a formula after it has parsed the Markdown.
 * No backslash or entity prevents that; only a code span does.
 */
const LIVE = /@|#\d|:\/\/|www\.|gh-\d|\b[0-9a-f]{7,}\b|:(?!\d{1,2}:)[\w+-]+:|\$(?!\d[\d.,]*$)|\$.*\$/i;
/** A phrase that its author put in backticks, or else one word. */
const TOKEN = /\(?`[^`]+`[.,;:)]*(?= |$)|[^ ]+/g;
/** The punctuation around a word. A colon that closes an emoji's name belongs to the word. */
const EDGES = /^(\(?)(.+?)((?:[.,;)]|:(?<!:[\w+-]+:)){0,3})$/;

function codeSpan(text: string): string {
  // The shortest fence that the text lacks, since parsers give up on very long ones.
  const runs = new Set(text.match(/`+/g));
  let fence = '`';
  while (runs.has(fence)) fence += '`';
  const space = runs.size > 0 ? ' ' : '';
  return `${fence}${space}${text}${space}${fence}`;
}

function backslashed(word: string): string {
  return word.replace(/[\\`*[\]<>&~#]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&');
}

function htmlCodeSpan(text: string): string {
  return `<code>${escapeMarkup(text)}</code>`;
}

function inert(line: string, asText: (word: string) => string, asCode: (word: string) => string): string {
  return line.replace(TOKEN, (token) => {
    const quoted = /^(\(?)`([^`]+)`([.,;:)]*)$/.exec(token);
    const [, before = '', core = token, after = ''] = quoted ?? EDGES.exec(token) ?? [];
    return quoted || LIVE.test(core) || /www\.$/i.test(core + after.slice(0, 1))
      ? before + asCode(core) + after
      : asText(token);
  });
}

/** A name, on one line, as code. */
export function code(text: string, length = 120): string {
  return codeSpan(oneLine(text, length) || '""');
}

/** A sentence, on one line, that reads as written and does nothing. */
export function prose(text: string, length: number): string {
  return inert(oneLine(text, length), backslashed, codeSpan).replace(/^[-+=]|(?<=^\d+)[.)](?= |$)/, '\\$&');
}

/** The same two for a line that starts with a block tag, such as `<summary>`, where Markdown is not parsed. */
export function htmlCode(text: string, length = 120): string {
  return htmlCodeSpan(oneLine(text, length) || '""');
}

export function htmlProse(text: string, length: number): string {
  return inert(oneLine(text, length), escapeMarkup, htmlCodeSpan);
}

/** A code block of lines that are already visible text. */
export function fenced(lines: string[], language = 'text'): string {
  // cmark counts a fence only up to 255 characters, so a longer run would close any.
  const body = lines.join('\n').replace(/`{40}(?=`)/g, '$& ');
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}
