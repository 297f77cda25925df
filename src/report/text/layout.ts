// Laying text out in a terminal: colour, wrapping, and tables that fit its width.

import picocolors from 'picocolors';
import { plural, someOf } from '../../text/format.js';
import { oneLine, someLines, withoutLogCommands } from '../escape.js';
import type { ReportOptions } from '../options.js';
import type { CriteriaRow, CriteriaTable, Tone } from '../view/view.js';

const MOST_CRITERIA = 50;
const MOST_NAMES = 10;
const MOST_LINES = 30;
const LONGEST_LINE = 1000;
const GAP = '  ';
const MARKS: Record<Tone, string> = { bad: 'x', warn: '!', good: '+', plain: ' ' };

type Paint = (text: string) => string;

export interface Terminal extends Record<Tone | 'bold' | 'dim', Paint> {
  width: number;
  /** Any text as safe lines that fit the width. The first starts with `indent`, and the others with `hanging`. */
  lines(text: string, indent: string, hanging?: string): string[];
}

function wrapped(line: string, width: number): string[] {
  const lines: string[] = [];
  let rest = line;
  while (rest.length > width) {
    // A word longer than the line stays whole, so that it can be copied.
    const before = rest.lastIndexOf(' ', width);
    const at = before > width / 3 ? before : rest.indexOf(' ', width);
    if (at < 0) break;
    lines.push(rest.slice(0, at));
    rest = rest.slice(at + 1);
  }
  return [...lines, rest];
}

export function terminalFor({ colour = false, width }: ReportOptions): Terminal {
  const { red, yellow, green, bold, dim } = picocolors.createColors(colour);
  return {
    bad: red,
    warn: yellow,
    good: green,
    plain: String,
    bold,
    dim,
    width: width || Infinity,
    lines: (text, indent, hanging = indent) =>
      someLines(text, MOST_LINES, LONGEST_LINE)
        .flatMap((line) => wrapped(line, width ? Math.max(20, width - hanging.length) : Infinity))
        .map((line, index) => withoutLogCommands((index === 0 ? indent : hanging) + line).trimEnd()),
  };
}

export function someNames(names: string[]): string {
  const shortened = names.map((name) => oneLine(name, 80));
  return someOf(shortened, MOST_NAMES);
}

export function more(count: number, one: string, many?: string): string[] {
  return count > 0 ? [`  … and ${plural(count, `more ${one}`, many && `more ${many}`)}`] : [];
}

/** A wrapped row is unreadable, so columns that do not fit go in another table below. Gives each table's columns. */
function columnGroups([nameWidth = 0, ...widths]: number[], room: number, remarkWidth: number): number[][] {
  const groups: number[][] = [];
  let left = 0;
  for (const [index, width] of widths.entries()) {
    const needed = GAP.length + width + (index === widths.length - 1 ? remarkWidth : 0);
    if (needed > left) {
      groups.push([]);
      left = room - GAP.length - nameWidth;
    }
    groups.at(-1)?.push(index + 1);
    left -= needed;
  }
  return groups;
}

/** `nouns` is what one row is, and what several are. */
export function tableLines(
  { columns, criteria, totals }: CriteriaTable,
  terminal: Terminal,
  nouns: [one: string, many?: string] = ['criterion', 'criteria'],
): string[] {
  if (criteria.length + totals.length === 0) return [];
  const shown = criteria.slice(0, MOST_CRITERIA);
  const cellsOf = ({ name, label, cells }: CriteriaRow): string[] => [
    oneLine(name, 40) + (label ? ` ${label}` : ''),
    ...cells.map((cell) => oneLine(cell, 40)),
  ];
  const heading = columns.map((column) => oneLine(column, 40));
  const all = [heading, ...[...shown, ...totals].map(cellsOf)];
  const widths = heading.map((_, index) => Math.max(...all.map((cells) => cells[index]?.length ?? 0)));
  const remarkWidth = Math.max(...[...shown, ...totals].map(({ remark }) => (remark ? remark.length + GAP.length : 0)));
  return columnGroups(widths, terminal.width, remarkWidth).flatMap((group, part, groups) => {
    const last = part === groups.length - 1;
    const aligned = (cells: string[]): string =>
      [cells[0]?.padEnd(widths[0] ?? 0), ...group.map((at) => (cells[at] ?? '').padStart(widths[at] ?? 0))].join(GAP);
    const lineOf = (row: CriteriaRow): string =>
      terminal[row.tone](`${MARKS[row.tone]} ${aligned(cellsOf(row))}${GAP}${(last && row.remark) || ''}`.trimEnd());
    return [
      terminal.dim(`  ${aligned(heading)}`),
      ...shown.map(lineOf),
      ...more(criteria.length - shown.length, ...nouns),
      ...(totals.length > 0 ? [terminal.dim(`  ${'-'.repeat(aligned(heading).length)}`)] : []),
      ...totals.map(lineOf),
      ...(last ? [] : ['']),
    ];
  });
}

/** Paragraphs of lines, with a blank line between those that have any. */
export function page(paragraphs: string[][]): string {
  const filled = paragraphs.filter((lines) => lines.length > 0);
  return `${withoutLogCommands(filled.map((lines) => lines.join('\n')).join('\n\n'))}\n`;
}
