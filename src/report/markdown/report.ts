import type { Problem } from '../../model/errors.js';
import type { ReportOptions } from '../options.js';
import { placeOf } from '../view/entries.js';
import type { TrendView } from '../view/of-trend.js';
import { type CriteriaRow, type CriteriaTable, statusOf, type View } from '../view/view.js';
import { acceptFold, findingBlocks, foldedBlock, type MarkdownContext } from './cases.js';
import { messageItem } from './example.js';
import { fallBlocks, trendBlocks } from './history.js';
import { bullets, fitted, leftOut, type Room, someNames } from './length.js';
import { code, fenced, fold, htmlProse, linked, prose, quote } from './syntax.js';
import { tableBlocks } from './table.js';

const ICONS: Record<View['status'], string> = {
  SHIP: '✅',
  PASS: '✅',
  WARN: '⚠️',
  BLOCK: '❌',
  FAIL: '❌',
  ERROR: '🚫',
};
const NEEDS_LOOK_ICON = '👀';
/** These lists are in the open, so they stay short however much room there is. */
const MOST_NOTES = 10;
const MOST_CRITERIA = 25;

/** One sentence stands alone, and several make a list. */
function sentences(texts: string[], noun: string, room: Room, most = MOST_NOTES): string {
  const [only] = texts;
  if (only !== undefined && texts.length === 1 && room.items > 0) return prose(only, room.characters);
  return bullets(texts, Math.min(room.items, most), noun, (text) => prose(text, room.characters));
}

function problemBlocks(problems: Problem[], { room, blobUrl }: MarkdownContext): string[] {
  const items = problems.slice(0, room.items).map((problem) => {
    const place = placeOf(problem);
    return messageItem(place === undefined ? '' : `${linked(place, problem, blobUrl)}: `, problem.message, room);
  });
  return [items.join('\n'), leftOut(problems.length - room.items, 'problem')];
}

/** Criteria that pass everywhere on both sides, and have no score, share a row, so that the others stand out. */
function condensed(table: CriteriaTable): CriteriaTable {
  const scored = new Set(table.criteria.filter(({ label }) => label).map(({ name }) => name));
  const isPerfect = ({ name, rates, tone, remark }: CriteriaRow): boolean =>
    rates?.base === 1 && rates.head === 1 && tone === 'plain' && !remark && !scored.has(name);
  const perfect = table.criteria.filter(isPerfect);
  const [first] = perfect;
  if (!first || perfect.length < 3) return table;
  const others = table.criteria.filter((row) => !isPerfect(row));
  const cells = first.cells.map((cell, index) => (perfect.every((row) => row.cells[index] === cell) ? cell : ''));
  const name = `${perfect.length} ${others.length > 0 ? 'other ' : ''}criteria`;
  return { ...table, criteria: others, totals: [{ name, cells, tone: 'plain' }, ...table.totals] };
}

/** What a reviewer should know before trusting the result: notes, loosened rules and acceptances. */
function caveatBlocks(view: View, { room, blobUrl }: MarkdownContext): string[] {
  const most = Math.min(room.items, MOST_NOTES);
  const accepted = bullets(view.accepted, most, 'acceptance', ({ names, reason, file }) => {
    const named = someNames(names, most, (name) => code(name));
    return `${named || 'Nothing'}: ${prose(reason, room.characters)} (${linked(file, { file }, blobUrl)})`;
  });
  const loosened = bullets(view.loosened, most, 'rule', (text) => prose(text, room.characters));
  const unseen = view.loosened.slice(most);
  return [
    quote([sentences(view.notes, 'note', room)]),
    quote([loosened && `**Loosened here**\n${loosened}`]),
    unseen.length > 0 && room.items > most
      ? fold('The other loosened rules', [sentences(unseen, 'rule', room, room.items)])
      : '',
    quote([accepted && `**Accepted**\n${accepted}`]),
  ];
}

function footer({ facts }: View, { runUrl }: ReportOptions, reportLink: string): string {
  const links = [reportLink, runUrl && `[workflow run](${runUrl})`].filter(Boolean);
  return `<sub>${['Goldgate', ...facts.map((fact) => prose(fact, 200)), ...links].join(' · ')}</sub>`;
}

/** How to accept what belongs to no group of cases, and the other commands. */
function commandBlocks({ otherAccepts, commands }: View, context: MarkdownContext): string[] {
  return [
    ...otherAccepts
      .slice(0, context.room.items)
      .map(({ title, accept }) => acceptFold(htmlProse(`To accept ${title}`, 120), [], accept, context)),
    ...commands.map(({ label, line }) => fold(label, [fenced([line], 'sh')])),
  ];
}

function blocksOf(view: View, options: ReportOptions, room: Room): string[] {
  const context = { ...options, room, baseName: view.baseName };
  const isClean = (view.status === 'SHIP' || view.status === 'PASS') && !view.needsLook && view.findings.length === 0;
  const icon = view.needsLook ? NEEDS_LOOK_ICON : ICONS[view.status];
  const suite = view.suite === undefined ? '' : ` · ${prose(view.suite, 60)}`;
  const title = `${icon} ${statusOf(view).words}: ${prose(view.headline, 250)}${suite}`;
  const reportLink = options.reportUrl === undefined ? '' : `[HTML report](${options.reportUrl})`;
  const preamble = [
    sentences([...view.causes, ...view.changed], 'cause', room),
    ...problemBlocks(view.problems, context),
    sentences(view.fell, 'fall', room),
    [isClean ? '' : reportLink, prose(view.spent ?? '', 200)].filter(Boolean).join(' · '),
    ...caveatBlocks(view, context),
  ];
  const [falls, trend] = view.history ? [fallBlocks(view.history, room), trendBlocks(view.history, room)] : [[], []];
  const tableOf = (table: CriteriaTable): string[] => tableBlocks(table, Math.min(room.items, MOST_CRITERIA));
  const tagsOf = (criteria: CriteriaRow[]): string[] => tableBlocks({ ...view.tags, criteria }, room.items, ['tag']);
  const marked = view.tags.criteria.filter(({ tone }) => tone !== 'plain').slice(0, MOST_NOTES);
  const others = view.tags.criteria.slice(marked.length);
  const ending = [
    others.length > 0 ? fold(marked.length > 0 ? 'Other tags' : 'Tags', ['<br>', ...tagsOf(others)]) : '',
    ...view.folded.map((section) => foldedBlock(section, context)),
    quote([sentences(view.advice, 'note', room)]),
    footer(view, options, isClean ? reportLink : ''),
  ];
  if (isClean) {
    const results = [...tableOf(view.table), ...tagsOf(marked)];
    // A skipped gate has no results to fold.
    const rest = results.some(Boolean) ? [fold('Results', ['<br>', ...results, ...ending])] : ending;
    return [`#### ${title}`, ...preamble, ...trend, ...rest];
  }
  return [
    `### ${title}`,
    ...preamble,
    ...findingBlocks(view.findings, context),
    ...tableOf(condensed(view.table)),
    ...tagsOf(marked),
    ...falls,
    ...trend,
    ...commandBlocks(view, context),
    ...ending,
  ];
}

/** The comment on a pull request, which is also the job's summary and the check's. */
export function markdownReport(view: View, options: ReportOptions): string {
  const fallback = [`${view.status}: ${prose(view.headline, 120)} (The rest is left out for length.)`, view.status];
  return fitted((room) => blocksOf(view, options, room), fallback, options.limit);
}

export function markdownTrend({ title, notes, table }: TrendView, { limit }: ReportOptions): string {
  const heading = `### ${prose(title, 200)}`;
  const noted = notes.map((note) => prose(note, 400));
  return fitted((room) => [heading, ...tableBlocks(table, room.items), ...noted], [heading], limit);
}
