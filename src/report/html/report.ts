// An HTML report is one file that loads nothing. Its heading, notes and table are written here. Its list of cases can
// be very long, so that goes in as data (page-data.ts) and is built by a script in the page (browser.ts).

import { createHash } from 'node:crypto';
import { describeProblem } from '../../model/errors.js';
import type { Run } from '../../model/run.js';
import { clip, plural, someOf } from '../../text/format.js';
import { escapeMarkup, plainText } from '../escape.js';
import type { ReportOptions } from '../options.js';
import type { HistoryPage } from '../view/of-history.js';
import { type Series, type TrendView, unitOf } from '../view/of-trend.js';
import {
  type CriteriaRow,
  type CriteriaTable,
  type HistoryView,
  MEAN_SCORE,
  STATUS_TONES,
  type View,
} from '../view/view.js';
import { PAGE_SCRIPT } from './browser.js';
import { pageData } from './page-data.js';
import { STYLE } from './style.js';

function text(raw: string, length = 4000): string {
  return escapeMarkup(plainText(clip(raw, length)));
}

/** `chartOf` gives each row a last cell, under `chartHeading`. */
function tableHtml(table: CriteriaTable, chartHeading = '', chartOf?: (row: CriteriaRow) => string): string {
  if (table.criteria.length + table.totals.length === 0) return '';
  const rowHtml = (row: CriteriaRow, name: string): string => {
    const remark = row.remark ? ` <span class="muted">${text(row.remark)}</span>` : '';
    const cells = row.cells.map((cell) => `<td>${text(cell)}</td>`).join('');
    const chart = chartOf ? `<td class="chart">${chartOf(row)}</td>` : '';
    return `<tr class="${row.tone}"><th scope="row">${name}${row.label ? ` ${row.label}` : ''}${remark}</th>${cells}${chart}</tr>`;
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

/** A whole page, with the script if there is `json` for it to show. Its policy allows only our script and our style. */
function documentHtml(title: string, body: string[], json?: string): string {
  const scripts = json ? hashOf(PAGE_SCRIPT) : "'none'";
  const policy = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${scripts}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;
  const ending = json
    ? `<script type="application/json" id="data">${json}</script>\n<script>${PAGE_SCRIPT}</script>\n`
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

function listHtml(title: string, items: string[]): string {
  if (items.length === 0) return '';
  const lines = items.map((item) => `<li class="text">${text(item)}</li>`).join('');
  return `<section class="note"><h2>${title}</h2><ul>${lines}</ul></section>`;
}

/** The figures stand in the same row, so the bars are hidden from screen readers. */
function barsOf({ rates }: CriteriaRow, compared: boolean): string {
  if (!rates) return '';
  const bar = (side: 'base' | 'head', y: number): string => {
    const width = Math.min(1, rates[side] ?? 0) * 100;
    const shape = `y="${y}" height="7" rx="2"`;
    return `<rect class="track" ${shape} width="100%"/><rect class="${side}" ${shape} width="${width.toFixed(1)}%"/>`;
  };
  return `<svg aria-hidden="true" width="100%" height="16">${compared ? bar('base', 0) + bar('head', 9) : bar('head', 5)}</svg>`;
}

function criteriaHtml({ table, tags, baseName, nextToFix }: View): string {
  const compared = [...table.criteria, ...table.totals].some(({ rates }) => rates && rates.base !== null);
  const legend = compared
    ? `<span class="key base">${text(baseName)}</span> <span class="key">here</span>`
    : 'Pass rate';
  const next = nextToFix === undefined ? '' : `<p><b>Next to fix:</b> ${text(nextToFix)}</p>`;
  return [table, tags].map((each) => tableHtml(each, legend, (row) => barsOf(row, compared))).join('') + next;
}

function fallsHtml({ falls }: HistoryView): string {
  const lines = falls.map(({ text, cases }) => (cases.length > 0 ? `${text} Fell: ${someOf(cases, 20)}.` : text));
  return listHtml('Falls', lines);
}

function flakiestHtml({ flakiest }: HistoryView): string {
  const lines = flakiest.map(({ id, text }) => `${id} ${text}`);
  return listHtml('Flakiest cases', lines);
}

function historyHtml(history: HistoryView): string {
  const table = tableHtml(history.trend);
  const trend = table && `<h2>Trend</h2>${table}<p class="muted">${text(history.scale)}</p>`;
  return fallsHtml(history) + trend + flakiestHtml(history);
}

export function htmlReport(view: View, runs: { base?: Run; head?: Run }, { blobUrl, runUrl }: ReportOptions): string {
  const { json, cases, withoutTrials } = pageData(view, runs, blobUrl);
  const facts = ['Goldgate', ...(view.suite === undefined ? [] : [view.suite]), ...view.facts].map((fact) =>
    text(fact),
  );
  if (runUrl) facts.push(`<a href="${text(runUrl)}" rel="noreferrer">workflow run</a>`);
  const gaps = [
    !runs.head && 'This report was made from a verdict alone, so it has no conversations and no unchanged passes.',
    withoutTrials > 0 && `To keep the page small, the last ${plural(withoutTrials, 'case')} come without their trials.`,
  ].filter(Boolean);
  const explorer = [
    '<h2>Cases</h2>',
    gaps.length > 0 ? `<p class="muted">${gaps.join(' ')}</p>` : '',
    '<div id="explorer"><p>The list of cases needs JavaScript.</p></div>',
    '<p class="muted keys"><kbd>/</kbd> searches, <kbd>↑</kbd> <kbd>↓</kbd> move between cases, <kbd>Enter</kbd> opens one.</p>',
  ];
  const body = [
    `<h1><span class="status ${STATUS_TONES[view.status]}">${view.status}</span> ${text(view.headline, 500)}</h1>`,
    view.spent === undefined ? '' : `<p>${text(view.spent)}</p>`,
    `<p class="muted">${facts.join(' · ')}</p>`,
    listHtml('Causes', view.causes),
    listHtml('Fell', view.fell),
    listHtml('Problems', view.problems.map(describeProblem)),
    listHtml('Notes', [...view.notes, ...view.advice]),
    listHtml('Loosened here', view.loosened),
    listHtml(
      'Accepted',
      view.accepted.map(({ names, reason, file }) => `${someOf(names, 20)}: ${reason} (${file})`),
    ),
    criteriaHtml(view),
    view.history ? historyHtml(view.history) : '',
    ...view.commands.map(
      ({ label, line }) => `<details class="command"><summary>${label}</summary><pre>${text(line)}</pre></details>`,
    ),
    ...(cases > 0 ? explorer : []),
  ];
  return documentHtml(`${view.status}: ${view.headline}`, body, cases > 0 ? json : undefined);
}

/** More dots than this would hide the line, and make a long history a large page. */
const MOST_DOTS = 50;
const CHART = { left: 38, right: 308, top: 10, bottom: 110, width: 320, height: 132 };

/** A chart of its own for each criterion, on one scale: lines that cross in one chart are hard to tell apart. */
function chartHtml(series: Series, labels: string[]): string {
  const { name, values, isScore } = series;
  const { format } = unitOf(series);
  // Most scores run from 0 to 1, as rates do. The scale grows for those that do not.
  const lowest = values.reduce<number>((least, value) => Math.min(least, value ?? 0), 0);
  const highest = values.reduce<number>((most, value) => Math.max(most, value ?? 0), 1);
  const { left, right, top, bottom, width, height } = CHART;
  const x = (index: number): string => (left + ((right - left) * index) / Math.max(1, values.length - 1)).toFixed(1);
  const y = (value: number): string => (bottom - ((bottom - top) * (value - lowest)) / (highest - lowest)).toFixed(1);
  const rules = [lowest, (lowest + highest) / 2, highest].map(
    (value) =>
      `<path class="rule" d="M${left} ${y(value)}H${right}"/><text x="${left - 6}" y="${y(value)}" dy="3" text-anchor="end">${format(value)}</text>`,
  );
  // A run that lacks the criterion leaves a gap in the line.
  const path = values.map((value, index) =>
    value === null ? '' : `${(values[index - 1] ?? null) === null ? 'M' : 'L'}${x(index)} ${y(value)}`,
  );
  const dots = values.map((value, index) =>
    value === null || (values.length > MOST_DOTS && index < values.length - 1)
      ? ''
      : `<circle cx="${x(index)}" cy="${y(value)}" r="3"><title>${text(labels[index] ?? '')}: ${text(format(value))}</title></circle>`,
  );
  const ends = `<text x="${left}" y="${height - 5}">${text(labels[0] ?? '')}</text><text x="${right}" y="${height - 5}" text-anchor="end">${text(labels.at(-1) ?? '')}</text>`;
  return `<figure><figcaption>${text(name, 200)}${isScore ? ` ${MEAN_SCORE}` : ''}</figcaption>
<svg role="img" aria-label="${isScore ? 'Mean score' : 'Pass rate'} of ${text(name, 200)} by run" viewBox="0 0 ${width} ${height}">${rules.join('')}<path class="line" d="${path.join('')}"/>${dots.join('')}${ends}</svg></figure>`;
}

export function htmlTrend({ title, notes, table, labels, series }: TrendView): string {
  return documentHtml(title, [
    `<h1>${text(title)}</h1>`,
    ...notes.map((note) => `<p class="note">${text(note)}</p>`),
    `<div class="charts">${series.map((one) => chartHtml(one, labels)).join('\n')}</div>`,
    tableHtml(table),
  ]);
}

export function htmlHistory(page: HistoryPage): string {
  const runs = tableHtml(page.runs);
  return documentHtml(page.title, [
    `<h1>${text(page.title)}</h1>`,
    `<p class="standing ${page.tone}">${text(page.standing)}</p>`,
    fallsHtml(page),
    `<div class="charts">${page.series.map((one) => chartHtml(one, page.labels)).join('\n')}</div>`,
    flakiestHtml(page),
    runs && `<h2>Latest runs</h2>${runs}`,
  ]);
}
