import type { CriteriaRow, CriteriaTable, Tone } from '../view/view.js';
import { leftOut } from './length.js';
import { code, grid, prose } from './syntax.js';

export const MARKS: Record<Tone, string> = { bad: '❌ ', warn: '🔸 ', good: '', plain: '' };

/** `nouns` is what one row is, and what several are. */
export function tableBlocks(
  { columns, criteria, totals }: CriteriaTable,
  most: number,
  nouns: [one: string, many?: string] = ['criterion', 'criteria'],
): string[] {
  if (criteria.length + totals.length === 0) return [];
  const cellsOf = (name: string, { label, cells, tone, remark }: CriteriaRow): string[] => [
    `${MARKS[tone]}${name}${label ? ` ${label}` : ''}${remark ? ` (${remark})` : ''}`,
    ...cells.map((cell) => (tone === 'bad' && cell ? `**${prose(cell, 60)}**` : prose(cell, 60))),
  ];
  const rows = [
    ...criteria.slice(0, most).map((row) => cellsOf(code(row.name, 60), row)),
    ...totals.map((row) => cellsOf(row.name, row)),
  ];
  const heading = columns.map((column) => prose(column, 40));
  return [grid(heading, rows), leftOut(criteria.length - most, ...nouns)];
}
