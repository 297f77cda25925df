import { plural } from '../../model/words.js';
import { withoutLogCommands } from '../plain.js';
import type { Row, Table, Tone } from '../view/view.js';
import { code, prose } from './escape.js';

/** Under GitHub's bound on a comment and on a check's summary, with room for a caller's own line. */
const DEFAULT_LIMIT = 65_000;
const MARKS: Record<Tone, string> = { bad: '❌ ', warn: '🔸 ', good: '', plain: '' };

/** How much a report may show. */
export interface Room {
  /** Of each list. */
  items: number;
  /** The length of a sentence. */
  characters: number;
  /** Of a diff or a stack trace. */
  lines: number;
}

/**
 * Renders with less and less room until the text fits, so that no cut falls inside a structure.
 * `fallback` has lines, the longest first, for a limit in which not even one item of each list fits.
 */
export function fitted(render: (room: Room) => string[], fallback: string[], limit = DEFAULT_LIMIT): string {
  const textOf = (blocks: string[]): string => `${withoutLogCommands(blocks.filter(Boolean).join('\n\n'))}\n`;
  // Bytes, since GitHub bounds a job summary and a check's summary in those.
  const fits = (text: string): boolean => text.length <= limit && new TextEncoder().encode(text).length <= limit;
  for (let items = Math.min(500, Math.ceil(limit / 400)); items >= 0; items = Math.ceil(items * 0.75) - 1) {
    const text = textOf(
      render(items > 3 ? { items, characters: 600, lines: 30 } : { items, characters: 200, lines: 6 }),
    );
    if (fits(text)) return text;
  }
  return fallback.map((line) => textOf([line])).find(fits) ?? '';
}

export function leftOut(count: number, one: string, many?: string): string {
  return count > 0 ? `… and ${plural(count, `more ${one}`, many && `more ${many}`)}, left out for length.` : '';
}

/** A list of the first items, which says how many it left out. */
export function bullets<T>(items: readonly T[], most: number, noun: string, lineOf: (item: T) => string): string {
  const lines = [...items.slice(0, most).map(lineOf), leftOut(items.length - most, noun)];
  return lines
    .filter(Boolean)
    .map((line) => `- ${line}`)
    .join('\n');
}

/** `summary` is HTML. */
export function fold(summary: string, blocks: string[], open = false): string {
  const start = `<details${open ? ' open' : ''}>\n<summary>${summary}</summary>`;
  return [start, ...blocks.filter(Boolean), '</details>'].join('\n\n');
}

/** The first column is text, and the others are figures. */
function grid(heading: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  const rule = `|${heading.map((_, index) => (index === 0 ? ':--' : '--:')).join('|')}|`;
  return [line(heading), rule, ...rows.map(line)].join('\n');
}

export function tableBlocks({ columns, criteria, totals }: Table, most: number): string[] {
  if (criteria.length + totals.length === 0) return [];
  const cellsOf = (name: string, { cells, tone, remark }: Row): string[] => [
    `${MARKS[tone]}${name}${remark ? ` (${remark})` : ''}`,
    ...cells.map((cell) => (tone === 'bad' && cell ? `**${prose(cell, 40)}**` : prose(cell, 40))),
  ];
  const rows = [
    ...criteria.slice(0, most).map((row) => cellsOf(code(row.name, 60), row)),
    ...totals.map((row) => cellsOf(row.name, row)),
  ];
  const heading = columns.map((column) => prose(column, 40));
  return [grid(heading, rows), leftOut(criteria.length - most, 'criterion', 'criteria')];
}
