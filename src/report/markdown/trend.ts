import type { ReportOptions } from '../options.js';
import type { TrendView } from '../view/trend.js';
import { fitted, tableBlocks } from './blocks.js';
import { prose } from './escape.js';

export function markdownTrend({ title, notes, table }: TrendView, { limit }: ReportOptions): string {
  const heading = `### ${prose(title, 200)}`;
  const noted = notes.map((note) => prose(note, 400));
  return fitted((room) => [heading, ...tableBlocks(table, room.items), ...noted], [heading], limit);
}
