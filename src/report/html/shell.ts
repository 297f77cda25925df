import { createHash } from 'node:crypto';
import { clip } from '../../model/words.js';
import { escapeMarkup } from '../markup.js';
import { plainText } from '../plain.js';
import type { Row, Table } from '../view/view.js';
import { STYLE } from './style.js';

export function text(foreign: string, length = 4000): string {
  return escapeMarkup(plainText(clip(foreign, length)));
}

/** `chartOf` gives each row a last cell, under `chartHeading`. */
export function tableHtml(table: Table, chartHeading = '', chartOf?: (row: Row) => string): string {
  if (table.criteria.length + table.totals.length === 0) return '';
  const rowHtml = (row: Row, name: string): string => {
    const remark = row.remark ? ` <span class="muted">${text(row.remark)}</span>` : '';
    const cells = row.cells.map((cell) => `<td>${text(cell)}</td>`).join('');
    const chart = chartOf ? `<td class="chart">${chartOf(row)}</td>` : '';
    return `<tr class="${row.tone}"><th scope="row">${name}${remark}</th>${cells}${chart}</tr>`;
  };
  const headings = table.columns.map((column) => `<th scope="col">${text(column)}</th>`).join('');
  return `<div class="scroll" tabindex="0" role="region" aria-label="Criteria"><table>
<thead><tr>${headings}${chartOf ? `<th scope="col" class="chart">${chartHeading}</th>` : ''}</tr></thead>
<tbody>${table.criteria.map((row) => rowHtml(row, `<code>${text(row.name, 200)}</code>`)).join('\n')}</tbody>
<tfoot>${table.totals.map((row) => rowHtml(row, text(row.name))).join('\n')}</tfoot>
</table></div>`;
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/** A whole page. Its policy lets it load nothing, and run and apply only this script and this style. */
export function documentHtml(title: string, body: string[], program?: { json: string; script: string }): string {
  const scripts = program ? hashOf(program.script) : "'none'";
  const policy = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${scripts}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
  const ending = program
    ? `<script type="application/json" id="data">${program.json}</script>\n<script>${program.script}</script>\n`
    : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title, 200)} · Goldgate</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${body.filter(Boolean).join('\n')}
</main>
${ending}</body>
</html>
`;
}
