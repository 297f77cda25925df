// GitHub's Markdown, written so that quoted text shows as it is: it must not change the layout, mention a person,
// link to an issue or load an image.

import { escapeMarkup, fileUrl, oneLine } from '../escape.js';

/**
 * What GitHub turns into a mention, a reference, a link, an emoji or a formula after it has parsed the Markdown.
 * No backslash or entity prevents that; only a code span does.
 */
const ACTIVE = /@|#\d|:\/\/|www\.|gh-\d|\b[0-9a-f]{7,}\b|:(?!\d{1,2}:)[\w+-]+:|\$(?!\d[\d.,]*$)|\$.*\$/i;
/** A phrase that its author put in backticks, or else one word. */
const TOKEN = /\(?`[^`]+`[.,;:)]*(?= |$)|[^ ]+/g;
/** The punctuation around a word. A colon that closes an emoji's name belongs to the word. */
const EDGES = /^(\(?)(.+?)((?:[.,;)]|:(?<!:[\w+-]+:)){0,3})$/;

function codeSpan(text: string): string {
  // Parsers give up on very long fences, so we take the shortest that the text lacks.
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

/** Puts each word that GitHub would act on in a code span, and escapes the others. */
function inert(line: string, asText: (word: string) => string, asCode: (word: string) => string): string {
  return line.replace(TOKEN, (token) => {
    const quoted = /^(\(?)`([^`]+)`([.,;:)]*)$/.exec(token);
    const [, before = '', core = token, after = ''] = quoted ?? EDGES.exec(token) ?? [];
    // GitHub links even a bare "www.", whose dot has just been taken for punctuation.
    const active = ACTIVE.test(core) || /www\.$/i.test(core + after.slice(0, 1));
    return quoted || active ? before + asCode(core) + after : asText(token);
  });
}

/** A name, on one line, as code. */
export function code(text: string, length = 120): string {
  return codeSpan(oneLine(text, length) || '""');
}

/** A sentence, on one line. What would start a list or underline a heading is escaped too. */
export function prose(text: string, length: number): string {
  return inert(oneLine(text, length), backslashed, codeSpan).replace(/^[-+=]|(?<=^\d+)[.)](?= |$)/, '\\$&');
}

/** Markdown is not parsed in a line that starts with a tag such as `<summary>`, so `code` and `prose` have HTML forms. */
export function htmlCode(text: string, length = 120): string {
  return htmlCodeSpan(oneLine(text, length) || '""');
}

export function htmlProse(text: string, length: number): string {
  return inert(oneLine(text, length), escapeMarkup, htmlCodeSpan);
}

/** A name as code, linked to its place in the repository where that is known. */
export function linked(text: string, place: { file?: string; line?: number }, blobUrl: string | undefined): string {
  const url = fileUrl(blobUrl, place);
  return url === undefined ? code(text) : `[${code(text)}](${url})`;
}

/** A code block of lines that are already visible text. */
export function fenced(lines: string[], language = 'text'): string {
  // cmark counts a fence only up to 255 characters, so a longer run would close any fence. We break such runs up.
  const body = lines.join('\n').replace(/`{40}(?=`)/g, '$& ');
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}

/** A block inside a list item. */
export function indented(block: string): string {
  return block.replace(/^/gm, '  ');
}

export function quote(blocks: string[]): string {
  const text = blocks.filter(Boolean).join('\n\n');
  return text === '' ? '' : text.replace(/^/gm, '> ').replace(/^> $/gm, '>');
}

/** `summary` is HTML. */
export function fold(summary: string, blocks: string[]): string {
  const start = `<details>\n<summary>${summary}</summary>`;
  return [start, ...blocks.filter(Boolean), '</details>'].join('\n\n');
}

/** A table whose first column is text, and whose others are figures. */
export function grid(heading: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  const rule = `|${heading.map((_, index) => (index === 0 ? ':--' : '--:')).join('|')}|`;
  return [line(heading), rule, ...rows.map(line)].join('\n');
}
