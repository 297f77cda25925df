// The charts, as SVG: the bars beside a criterion's rates, and a line over several runs.

import { type Series, unitOf } from '../view/of-trend.js';
import { type CriteriaRow, MEAN_SCORE } from '../view/view.js';
import { bareText, text } from './document.js';

/** The figures stand in the same row, so the bars are hidden from screen readers. */
export function barsOf({ rates }: CriteriaRow, compared: boolean): string {
  if (!rates) return '';
  const bar = (side: 'base' | 'head', y: number): string => {
    const width = Math.min(1, rates[side] ?? 0) * 100;
    const shape = `y="${y}" height="7" rx="2"`;
    return `<rect class="track" ${shape} width="100%"/><rect class="${side}" ${shape} width="${width.toFixed(1)}%"/>`;
  };
  return `<svg aria-hidden="true" width="100%" height="16">${compared ? bar('base', 0) + bar('head', 9) : bar('head', 5)}</svg>`;
}

/** More dots than this would hide the line, and make a long history a large page. */
const MOST_DOTS = 50;
const CHART = { left: 38, right: 308, top: 10, bottom: 110, width: 320, height: 132 };

/** A chart of its own for each criterion, on one scale: lines that cross in one chart are hard to tell apart. */
export function chartHtml(series: Series, labels: string[]): string {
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
  // A run that has no value leaves a gap in the line.
  const path = values.map((value, index) =>
    value === null ? '' : `${(values[index - 1] ?? null) === null ? 'M' : 'L'}${x(index)} ${y(value)}`,
  );
  // A line needs two runs in a row, so each stretch of it ends in a dot, however many runs there are.
  const dots = values.map((value, index) =>
    value === null || (values.length > MOST_DOTS && (values[index + 1] ?? null) !== null)
      ? ''
      : `<circle cx="${x(index)}" cy="${y(value)}" r="3"><title>${bareText(labels[index] ?? '')}: ${bareText(format(value))}</title></circle>`,
  );
  const ends = `<text x="${left}" y="${height - 5}">${bareText(labels[0] ?? '')}</text><text x="${right}" y="${height - 5}" text-anchor="end">${bareText(labels.at(-1) ?? '')}</text>`;
  return `<figure><figcaption>${text(name, 200)}${isScore ? ` ${MEAN_SCORE}` : ''}</figcaption>
<svg role="img" aria-label="${isScore ? 'Mean score' : 'Pass rate'} of ${bareText(name, 200)} by run" viewBox="0 0 ${width} ${height}">${rules.join('')}<path class="line" d="${path.join('')}"/>${dots.join('')}${ends}</svg></figure>`;
}
