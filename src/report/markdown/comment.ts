import type { Problem } from '../../model/errors.js';
import type { ReportOptions } from '../options.js';
import { placeOf } from '../view/entries.js';
import type { Row, Table, View } from '../view/view.js';
import { bullets, fitted, fold, leftOut, type Room, tableBlocks } from './blocks.js';
import { findingBlocks, foldedBlock, linked, messageItem, type Setting, someNames } from './cases.js';
import { code, fenced, prose } from './escape.js';

const ICONS: Record<View['status'], string> = {
  SHIP: '✅',
  PASS: '✅',
  WARN: '⚠️',
  BLOCK: '❌',
  FAIL: '❌',
  ERROR: '🚫',
};
/** What stands above the regressions stays short, whatever the limit. */
const MOST_NOTES = 10;
const MOST_CRITERIA = 25;

function sentences(texts: string[], noun: string, room: Room, most = MOST_NOTES): string {
  const [only] = texts;
  if (only !== undefined && texts.length === 1 && room.items > 0) return prose(only, room.characters);
  return bullets(texts, Math.min(room.items, most), noun, (text) => prose(text, room.characters));
}

function quote(blocks: string[]): string {
  const text = blocks.filter(Boolean).join('\n\n');
  return text === '' ? '' : text.replace(/^/gm, '> ').replace(/^> $/gm, '>');
}

function problemBlocks(problems: Problem[], { room, blobUrl }: Setting): string[] {
  const items = problems.slice(0, room.items).map((problem) => {
    const place = placeOf(problem);
    return messageItem(place === undefined ? '' : `${linked(place, problem, blobUrl)}: `, problem.message, room);
  });
  return [items.join('\n'), leftOut(problems.length - room.items, 'problem')];
}

/** Criteria that pass everywhere on both sides share a row, so that the regressions are in sight. */
function condensed(table: Table): Table {
  const isPerfect = ({ rates, tone, remark }: Row): boolean =>
    rates?.base === 1 && rates.head === 1 && tone === 'plain' && !remark;
  const perfect = table.criteria.filter(isPerfect);
  const [first] = perfect;
  if (!first || perfect.length < 3) return table;
  const others = table.criteria.filter((row) => !isPerfect(row));
  const cells = first.cells.map((cell, index) => (perfect.every((row) => row.cells[index] === cell) ? cell : ''));
  const name = `${perfect.length} ${others.length > 0 ? 'other ' : ''}criteria`;
  return { ...table, criteria: others, totals: [{ name, cells, tone: 'plain' }, ...table.totals] };
}

function trustBlocks(view: View, { room, blobUrl }: Setting): string[] {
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

function footer({ facts }: View, runUrl: string | undefined): string {
  const parts = [
    'Goldgate',
    ...facts.map((fact) => prose(fact, 200)),
    ...(runUrl ? [`[workflow run](${runUrl})`] : []),
  ];
  return `<sub>${parts.join(' · ')}</sub>`;
}

function blocksOf(view: View, { blobUrl, runUrl }: ReportOptions, room: Room): string[] {
  const setting = { room, baseName: view.baseName, blobUrl };
  const suite = view.suite === undefined ? '' : ` · ${prose(view.suite, 60)}`;
  const title = `${ICONS[view.status]} ${view.status}: ${prose(view.headline, 250)}${suite}`;
  const preamble = [
    sentences(view.causes, 'cause', room),
    ...problemBlocks(view.problems, setting),
    ...trustBlocks(view, setting),
  ];
  const tableOf = (table: Table): string[] => tableBlocks(table, Math.min(room.items, MOST_CRITERIA));
  const ending = [
    ...view.folded.map((section) => foldedBlock(section, setting)),
    quote([sentences(view.advice, 'note', room)]),
    footer(view, runUrl),
  ];
  if ((view.status === 'SHIP' || view.status === 'PASS') && view.findings.length === 0) {
    return [`#### ${title}`, ...preamble, fold('Results', ['<br>', ...tableOf(view.table), ...ending])];
  }
  return [
    `### ${title}`,
    ...preamble,
    ...tableOf(condensed(view.table)),
    ...view.findings.flatMap((section) => findingBlocks(section, setting)),
    ...view.commands.flatMap(({ label, line }) => [`**${label}**`, fenced([line], 'sh')]),
    ...ending,
  ];
}

/** The comment on a pull request, which is also the job's summary and the check's. */
export function markdownReport(view: View, options: ReportOptions): string {
  const fallback = [`${view.status}: ${prose(view.headline, 120)} (The rest is left out for length.)`, view.status];
  return fitted((room) => blocksOf(view, options, room), fallback, options.limit);
}
