import type { CriteriaRow, CriteriaTable } from '../view/view.js';
import { text } from './document.js';

/** On a phone, a table with up to this many columns is laid out to fit. A wider one scrolls. */
const MOST_NARROW_COLUMNS = 6;

interface TableOptions {
  /** Gives each row a last cell, under `chartHeading`. */
  chartOf?: (row: CriteriaRow) => string;
  chartHeading?: string;
  /** Each row's first cell is a line of bars. */
  hasBars?: boolean;
}

export function tableHtml(table: CriteriaTable, { chartOf, chartHeading, hasBars }: TableOptions = {}): string {
  if (table.criteria.length + table.totals.length === 0) return '';
  const classOf = (cell: number): string => (hasBars && cell === 0 ? ' class="bars"' : '');
  const rowHtml = (row: CriteriaRow, name: string): string => {
    const remark = row.remark ? ` <span class="muted">${text(row.remark)}</span>` : '';
    const cells = row.cells.map((cell, at) => `<td${classOf(at)}>${text(cell)}</td>`).join('');
    const chart = chartOf ? `<td class="chart">${chartOf(row)}</td>` : '';
    return `<tr class="${row.tone}"><th scope="row">${name}${row.label ? ` ${row.label}` : ''}${remark}</th>${cells}${chart}</tr>`;
  };
  const headings = table.columns.map((column, at) => `<th scope="col"${classOf(at - 1)}>${text(column)}</th>`).join('');
  return `<div class="scroll" tabindex="0" role="region" aria-label="Criteria"><table${table.columns.length <= MOST_NARROW_COLUMNS ? ' class="narrow"' : ''}>
<thead><tr>${headings}${chartOf ? `<th scope="col" class="chart">${chartHeading}</th>` : ''}</tr></thead>
<tbody>${table.criteria.map((row) => rowHtml(row, `<code>${text(row.name, 200)}</code>`)).join('\n')}</tbody>
<tfoot>${table.totals.map((row) => rowHtml(row, text(row.name))).join('\n')}</tfoot>
</table></div>`;
}
