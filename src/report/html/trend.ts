import { percent } from '../../model/words.js';
import type { TrendView } from '../view/trend.js';
import { documentHtml, tableHtml, text } from './shell.js';

const CHART = { left: 38, right: 308, top: 10, bottom: 110, width: 320, height: 132 };

/** A chart of its own for each criterion, on one scale: lines that cross in one chart are hard to tell apart. */
function chartHtml({ name, rates }: TrendView['series'][number], labels: string[]): string {
  const { left, right, top, bottom, width, height } = CHART;
  const x = (index: number): string => (left + ((right - left) * index) / Math.max(1, rates.length - 1)).toFixed(1);
  const y = (rate: number): string => (bottom - (bottom - top) * Math.min(1, rate)).toFixed(1);
  const rules = [0, 0.5, 1].map(
    (rate) =>
      `<path class="rule" d="M${left} ${y(rate)}H${right}"/><text x="${left - 6}" y="${y(rate)}" dy="3" text-anchor="end">${percent(rate)}</text>`,
  );
  // A run that lacks the criterion leaves a gap in the line.
  const path = rates.map((rate, index) =>
    rate === null ? '' : `${(rates[index - 1] ?? null) === null ? 'M' : 'L'}${x(index)} ${y(rate)}`,
  );
  const dots = rates.map((rate, index) =>
    rate === null
      ? ''
      : `<circle cx="${x(index)}" cy="${y(rate)}" r="3"><title>${text(labels[index] ?? '')}: ${text(percent(rate))}</title></circle>`,
  );
  const ends = `<text x="${left}" y="${height - 5}">${text(labels[0] ?? '')}</text><text x="${right}" y="${height - 5}" text-anchor="end">${text(labels.at(-1) ?? '')}</text>`;
  return `<figure><figcaption>${text(name, 200)}</figcaption>
<svg role="img" aria-label="Pass rate of ${text(name, 200)} by run" viewBox="0 0 ${width} ${height}">${rules.join('')}<path class="line" d="${path.join('')}"/>${dots.join('')}${ends}</svg></figure>`;
}

export function htmlTrend({ title, notes, table, labels, series }: TrendView): string {
  return documentHtml(title, [
    `<h1>${text(title)}</h1>`,
    ...notes.map((note) => `<p class="note">${text(note)}</p>`),
    `<div class="charts">${series.map((one) => chartHtml(one, labels)).join('\n')}</div>`,
    tableHtml(table),
  ]);
}
