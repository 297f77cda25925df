import type { ReportOptions } from '../options.js';
import { someLines } from '../plain.js';
import type { Step } from '../view/steps.js';
import type { TraceView } from '../view/trace.js';
import type { TrendView } from '../view/trend.js';
import { bullets, fitted, leftOut, type Room, tableBlocks } from './blocks.js';
import { code, fenced, prose } from './escape.js';

export function markdownTrend({ title, notes, table }: TrendView, { limit }: ReportOptions): string {
  const heading = `### ${prose(title, 200)}`;
  const noted = notes.map((note) => prose(note, 400));
  return fitted((room) => [heading, ...tableBlocks(table, room.items), ...noted], [heading], limit);
}

function stepBlocks({ kind, text, result, failed }: Step, { lines, characters }: Room): string[] {
  if (kind !== 'call') return [`**${kind}**`, fenced(someLines(text, lines, characters))];
  const returned = result === undefined ? '' : fenced(someLines(result, lines, characters));
  return [`**${failed ? 'failed call' : 'call'}** ${code(text, characters)}`, returned];
}

export function markdownTrace({ title, figures, steps, answer }: TraceView, { limit }: ReportOptions): string {
  const heading = `### ${prose(title, 200)}`;
  const blocksOf = (room: Room): string[] => [
    heading,
    bullets(figures, figures.length, 'figure', ([name, value]) => `${name}: ${prose(value, room.characters)}`),
    ...steps.slice(0, room.items).flatMap((step) => stepBlocks(step, room)),
    leftOut(steps.length - room.items, 'step'),
    '#### Answer',
    fenced(someLines(answer, room.lines, room.characters)),
  ];
  return fitted(blocksOf, [heading], limit);
}
