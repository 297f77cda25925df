// An HTML report is one file that loads nothing. Its heading, notes and table are written here. Its list of cases can
// be very long, so that goes in as data (page-data.ts) and is built by a script in the page (page/).

import { describeProblem } from '../../model/errors.js';
import { plural, someOf } from '../../text/format.js';
import type { ReportOptions } from '../options.js';
import type { HistoryPage } from '../view/of-history.js';
import type { TrendView } from '../view/of-trend.js';
import { type HistoryView, statusOf, type View } from '../view/view.js';
import { barsOf, chartHtml } from './charts.js';
import { bareText, documentHtml, text } from './document.js';
import { commandHtml, groupsHtml } from './groups.js';
import { type PageSources, pageData } from './page-data.js';
import { tableHtml } from './table.js';

function listHtml(title: string, items: string[]): string {
  if (items.length === 0) return '';
  const lines = items.map((item) => `<li class="text">${text(item)}</li>`).join('');
  return `<section class="note"><h2>${title}</h2><ul>${lines}</ul></section>`;
}

function criteriaHtml({ table, tags, baseName, nextToFix }: View): string {
  const compared = [...table.criteria, ...table.totals].some(({ rates }) => rates && rates.base !== null);
  const legend = compared
    ? `<span class="key base">${text(baseName)}</span> <span class="key">here</span>`
    : 'Pass rate';
  const next = nextToFix === undefined ? '' : `<p><b>Next to fix:</b> ${text(nextToFix)}</p>`;
  return (
    [table, tags]
      .map((each) => tableHtml(each, { chartHeading: legend, chartOf: (row) => barsOf(row, compared) }))
      .join('') + next
  );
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
  const table = tableHtml(history.trend, { hasBars: true });
  const trend = table && `<h2>Trend</h2>${table}<p class="muted">${text(history.scale)}</p>`;
  return fallsHtml(history) + trend + flakiestHtml(history);
}

export function htmlReport(view: View, sources: PageSources, options: ReportOptions): string {
  const { blobUrl, runUrl } = options;
  const status = statusOf(view);
  const { json, cases, withoutTrials } = pageData(view, sources, blobUrl);
  const facts = ['Goldgate', ...(view.suite === undefined ? [] : [view.suite]), ...view.facts].map((fact) =>
    text(fact),
  );
  if (runUrl) facts.push(`<a href="${bareText(runUrl)}" rel="noreferrer">workflow run</a>`);
  const gaps = [
    !sources.head && 'This report was made from a verdict alone, so it has no conversations and no unchanged passes.',
    withoutTrials > 0 && `To keep the page small, the last ${plural(withoutTrials, 'case')} come without their trials.`,
  ].filter(Boolean);
  const explorer = [
    '<h2>Cases</h2>',
    gaps.length > 0 ? `<p class="muted">${gaps.join(' ')}</p>` : '',
    '<div id="explorer"><p>The list of cases needs JavaScript.</p></div>',
    '<p class="muted keys"><kbd>/</kbd> searches, <kbd>↑</kbd> <kbd>↓</kbd> move between cases, <kbd>Enter</kbd> opens one.</p>',
  ];
  const body = [
    `<h1><span class="status ${status.tone}">${status.words}</span> ${text(view.headline, 500)}</h1>`,
    view.spent === undefined ? '' : `<p>${text(view.spent)}</p>`,
    `<p class="muted">${facts.join(' · ')}</p>`,
    listHtml('Causes', view.causes),
    listHtml('Changed', view.changed),
    listHtml('Fell', view.fell),
    listHtml('Problems', view.problems.map(describeProblem)),
    listHtml('Notes', [...view.notes, ...view.advice]),
    listHtml('Loosened here', view.loosened),
    listHtml(
      'Accepted',
      view.accepted.map(({ names, reason, file }) => `${someOf(names, 20)}: ${reason} (${file})`),
    ),
    sources.verdict ? groupsHtml(view, options) : '',
    criteriaHtml(view),
    view.history ? historyHtml(view.history) : '',
    ...view.commands.map(({ label, line }) => commandHtml(label, line)),
    ...(cases > 0 ? explorer : []),
  ];
  return documentHtml(`${status.words}: ${view.headline}`, body, cases > 0 ? json : undefined);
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
