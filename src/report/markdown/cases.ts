import { plural } from '../../model/words.js';
import { escapeMarkup, fileUrl } from '../markup.js';
import { oneLine, someLines } from '../plain.js';
import { brokenIn, countCases, FAULT_WORDS, gistOf, placeOf } from '../view/entries.js';
import type { Entry, Reason, Section } from '../view/view.js';
import { bullets, fold, leftOut, type Room } from './blocks.js';
import { code, fenced, htmlCode, htmlProse, prose } from './escape.js';

const OPEN_ENTRIES = 3;
const MOST_REASONS = 8;
const MOST_ALIKE = 20;

export interface Setting {
  room: Room;
  baseName: string;
  blobUrl?: string;
}

export function linked(text: string, place: { file?: string; line?: number }, blobUrl: string | undefined): string {
  const url = fileUrl(blobUrl, place);
  return url === undefined ? code(text) : `[${code(text)}](${url})`;
}

/** Names as code, and how many more there are. */
export function someNames<T>(items: readonly T[], most: number, nameOf: (item: T) => string): string {
  const more = items.length > most ? ` and ${plural(items.length - most, 'other')}` : '';
  return items.slice(0, most).map(nameOf).join(', ') + more;
}

function summaryOf(entry: Entry, blobUrl: string | undefined): string {
  const url = fileUrl(blobUrl, entry);
  const name = url === undefined ? htmlCode(entry.id) : `<a href="${escapeMarkup(url)}">${htmlCode(entry.id)}</a>`;
  const others = entry.alike.length > 0 ? ` and ${plural(entry.alike.length, 'other case')}` : '';
  const broken = someNames(brokenIn(entry), 3, (word) => htmlProse(word, 60));
  const outcome = entry.alike.length > 0 ? '' : htmlProse(entry.outcome, 140);
  const parts = [
    `<b>${name}</b>${others}`,
    broken,
    outcome,
    ...entry.tags.map((tag) => `<b>${htmlProse(tag, 60)}</b>`),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A message's first line stands alone. The rest keeps its layout, which may be a diff or a stack trace. */
function messageBlocks(lead: string, message: string, room: Room, language?: string): string[] {
  const [first = '', ...rest] = someLines(message.trimStart(), room.lines, room.characters);
  return [`${lead} ${prose(first, room.characters)}`, rest.length > 0 ? fenced(rest, language) : ''];
}

function reasonBlocks({ criterion, remark, message }: Reason, room: Room): string[] {
  return messageBlocks(`**${code(criterion, 60)}**${remark ? ` (${prose(remark, 120)})` : ''}:`, message, room);
}

function differenceBlock({ difference }: Entry, { baseName, room }: Setting): string {
  if (!difference) return '';
  const width = Math.max(baseName.length, 'here'.length) + 1;
  const side = (sign: string, name: string, call: string | null): string =>
    `${sign} ${`${name}:`.padEnd(width)} ${oneLine(call ?? 'no call', room.characters)}`;
  const heading = `  First difference, at tool call ${difference.step}`;
  return fenced([heading, side('-', baseName, difference.base), side('+', 'here', difference.head)], 'diff');
}

function entryBlock(entry: Entry, setting: Setting, open: boolean): string {
  const { room, blobUrl } = setting;
  const { fault, reasons, alike } = entry;
  const most = Math.min(MOST_REASONS, room.items);
  const faultBlocks = fault
    ? messageBlocks(
        `**It ${FAULT_WORDS[fault.kind]}:**`,
        fault.message,
        room,
        fault.kind === 'diverged' ? 'diff' : 'text',
      )
    : [];
  const sameIn = someNames(alike, Math.min(MOST_ALIKE, room.items), (other) => linked(other.id, other, blobUrl));
  const context = [
    entry.input && !fault && `Input: ${prose(entry.input, 200)}`,
    entry.answer && `Answer: ${prose(entry.answer, 200)}`,
    entry.file && !fileUrl(blobUrl, entry) && `Defined at ${code(placeOf(entry) ?? '')}`,
  ].filter(Boolean);
  const blocks = [
    ...faultBlocks,
    ...reasons.slice(0, most).flatMap((reason) => reasonBlocks(reason, room)),
    leftOut(reasons.length - most, 'criterion', 'criteria'),
    differenceBlock(entry, setting),
    sameIn && `The same in ${sameIn}.`,
    context.length > 0 ? `<sub>${context.join('<br>')}</sub>` : '',
  ];
  return fold(summaryOf(entry, blobUrl), ['<blockquote>', ...blocks, '</blockquote>'], open);
}

export function findingBlocks({ title, entries }: Section, setting: Setting): string[] {
  const { items } = setting.room;
  const shown = entries.slice(0, items).map((entry, index) => entryBlock(entry, setting, index < OPEN_ENTRIES));
  const rest = shown.slice(OPEN_ENTRIES);
  const restCount = countCases(entries.slice(OPEN_ENTRIES, items));
  return [
    `#### ${title} (${plural(countCases(entries), 'case')})`,
    ...shown.slice(0, OPEN_ENTRIES),
    ...(rest.length > OPEN_ENTRIES ? [fold(plural(restCount, 'more case'), ['<br>', ...rest])] : rest),
    leftOut(countCases(entries.slice(items)), 'case'),
  ];
}

export function foldedBlock({ title, entries }: Section, { room, blobUrl }: Setting): string {
  const cases = entries.flatMap((entry) => [entry, ...entry.alike]);
  const lineOf = (entry: Entry): string =>
    [linked(entry.id, entry, blobUrl), prose(entry.outcome, 140), prose(gistOf(entry), 160)]
      .filter(Boolean)
      .join(' · ');
  return fold(`${title} (${plural(cases.length, 'case')})`, [bullets(cases, room.items, 'case', lineOf)]);
}
