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

/** An open entry shows its reasons right below, so only a closed one names them. */
function summaryOf(entry: Entry, blobUrl: string | undefined, open: boolean): string {
  const url = fileUrl(blobUrl, entry);
  const name = url === undefined ? htmlCode(entry.id) : `<a href="${escapeMarkup(url)}">${htmlCode(entry.id)}</a>`;
  const alone = entry.alike.length === 0;
  const parts = [
    `<b>${name}</b>${alone ? '' : ` and ${plural(entry.alike.length, 'other case')}`}`,
    !open && someNames(brokenIn(entry), 3, (word) => htmlProse(word, 60)),
    alone && htmlProse(entry.outcome, 140),
    ...entry.tags.map((tag) => `<b>${htmlProse(tag, 60)}</b>`),
    url === undefined && htmlProse(placeOf(entry) ?? '', 120),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A block inside a list item. */
function indented(block: string): string {
  return block.replace(/^/gm, '  ');
}

/** A message's first line stands alone. The rest keeps its layout if it has one, as a diff or a stack trace does. */
export function messageItem(lead: string, message: string, room: Room, language?: string): string {
  const [first = '', ...rest] = someLines(message.trimStart(), room.lines, room.characters);
  // What to do about a diff follows it, and is no line of it.
  const after = language === 'diff' && /^[^\s+-]/.test(rest.at(-1) ?? '') ? rest.splice(-1) : [];
  const laidOut = rest.length > 0 && (language !== undefined || rest.some((line) => /^[\s+-]/.test(line)));
  const sentences = (lines: string[]): string =>
    lines
      .map((line) => prose(line, room.characters))
      .filter(Boolean)
      .join('<br>');
  if (!laidOut) return `- ${lead}${sentences([first, ...rest, ...after])}`;
  const below = [fenced(rest, language), sentences(after)].filter(Boolean).join('\n');
  return `- ${lead}${sentences([first])}\n${indented(below)}`;
}

function reasonItem({ criterion, remark, message }: Reason, room: Room): string {
  return messageItem(`**${code(criterion, 60)}**${remark ? ` (${prose(remark, 120)})` : ''}: `, message, room);
}

function differenceItem({ difference }: Entry, { baseName, room }: Setting): string {
  if (!difference) return '';
  const width = Math.max(baseName.length, 'here'.length) + 1;
  const side = (sign: string, name: string, call: string | null): string =>
    `${sign} ${`${name}:`.padEnd(width)} ${oneLine(call ?? 'no call', room.characters)}`;
  const calls = fenced([side('-', baseName, difference.base), side('+', 'here', difference.head)], 'diff');
  return `- First difference, at tool call ${difference.step}:\n${indented(calls)}`;
}

function entryBlock(entry: Entry, setting: Setting, open: boolean): string {
  const { room, blobUrl } = setting;
  const { fault, reasons, alike, input, answer } = entry;
  const most = Math.min(MOST_REASONS, room.items);
  const language = fault?.kind === 'diverged' ? 'diff' : 'text';
  const sameIn = someNames(alike, Math.min(MOST_ALIKE, room.items), (other) => linked(other.id, other, blobUrl));
  const quoted = answer && reasons.slice(0, most).some(({ message }) => message.includes(JSON.stringify(answer)));
  const context = [
    input && !fault && `**Input:** ${prose(input, 160)}`,
    answer && !quoted && `**Answer:** ${prose(answer, 160)}`,
  ];
  const said = context.filter(Boolean).join('<br>');
  const items = [
    fault && messageItem(`**It ${FAULT_WORDS[fault.kind]}:** `, fault.message, room, language),
    ...reasons.slice(0, most).map((reason) => reasonItem(reason, room)),
    reasons.length > most && `- ${leftOut(reasons.length - most, 'criterion', 'criteria')}`,
    differenceItem(entry, setting),
    sameIn && `- The same in ${sameIn}.`,
    said && `- <sub>${said}</sub>`,
  ];
  return fold(summaryOf(entry, blobUrl, open), [items.filter(Boolean).join('\n')], open);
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
