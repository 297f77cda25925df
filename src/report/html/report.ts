import { describeProblem } from '../../model/errors.js';
import type { Run } from '../../model/run.js';
import { plural, someOf } from '../../model/words.js';
import type { ReportOptions } from '../options.js';
import { type Row, STATUS_TONES, type View } from '../view/view.js';
import { pageData } from './cases.js';
import { pageScript } from './script.js';
import { documentHtml, tableHtml, text } from './shell.js';

function listHtml(title: string, items: string[]): string {
  if (items.length === 0) return '';
  const lines = items.map((item) => `<li class="text">${text(item)}</li>`).join('');
  return `<section class="note"><h2>${title}</h2><ul>${lines}</ul></section>`;
}

/** The figures stand in the same row, so the bars are hidden from screen readers. */
function barsOf({ rates }: Row, compared: boolean): string {
  if (!rates) return '';
  const bar = (side: 'base' | 'head', y: number): string => {
    const width = Math.min(1, rates[side] ?? 0) * 100;
    const shape = `y="${y}" height="7" rx="2"`;
    return `<rect class="track" ${shape} width="100%"/><rect class="${side}" ${shape} width="${width.toFixed(1)}%"/>`;
  };
  return `<svg aria-hidden="true" width="100%" height="16">${compared ? bar('base', 0) + bar('head', 9) : bar('head', 5)}</svg>`;
}

function criteriaHtml({ table, baseName, nextToFix }: View): string {
  const compared = [...table.criteria, ...table.totals].some(({ rates }) => rates && rates.base !== null);
  const legend = compared
    ? `<span class="key base">${text(baseName)}</span> <span class="key">here</span>`
    : 'Pass rate';
  const next = nextToFix === undefined ? '' : `<p><b>Next to fix:</b> ${text(nextToFix)}</p>`;
  return tableHtml(table, legend, (row) => barsOf(row, compared)) + next;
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
    `<p class="muted">${facts.join(' · ')}</p>`,
    listHtml('Causes', view.causes),
    listHtml('Problems', view.problems.map(describeProblem)),
    listHtml('Notes', [...view.notes, ...view.advice]),
    listHtml('Loosened here', view.loosened),
    listHtml(
      'Accepted',
      view.accepted.map(({ names, reason, file }) => `${someOf(names, 20)}: ${reason} (${file})`),
    ),
    criteriaHtml(view),
    ...view.commands.map(
      ({ label, line }) => `<details class="command"><summary>${label}</summary><pre>${text(line)}</pre></details>`,
    ),
    ...(cases > 0 ? explorer : []),
  ];
  return documentHtml(`${view.status}: ${view.headline}`, body, cases > 0 ? { json, script: pageScript() } : undefined);
}
