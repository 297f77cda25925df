// The sections of cases in a Markdown report.

import { plural } from '../../text/format.js';
import { escapeMarkup, fileUrl, oneLine, someLines } from '../escape.js';
import { brokenIn, FAULT_WORDS, gistOf, placeOf, ungrouped } from '../view/entries.js';
import type { CaseEntry, Reason, Section } from '../view/view.js';
import { bullets, leftOut, type Room, someNames } from './length.js';
import { code, fenced, fold, htmlCode, htmlProse, indented, linked, prose } from './syntax.js';

const OPEN_ENTRIES = 3;
const MOST_REASONS = 8;
const MOST_ALIKE = 20;

export interface MarkdownContext {
  room: Room;
  baseName: string;
  blobUrl?: string;
}

/** An open entry shows its reasons right below, so only a closed one names them. */
function summaryOf(entry: CaseEntry, blobUrl: string | undefined, open: boolean): string {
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

/** A message as a list item. When the lines after its first are a diff or a stack trace, they go in a code block. */
export function messageItem(lead: string, message: string, room: Room, language?: string): string {
  const [first = '', ...rest] = someLines(message.trimStart(), room.lines, room.characters);
  // A diff may be followed by a line of advice, which belongs outside the code block.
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

function differenceItem({ difference }: CaseEntry, { baseName, room }: MarkdownContext): string {
  if (!difference) return '';
  const width = Math.max(baseName.length, 'here'.length) + 1;
  const side = (sign: string, name: string, call: string | null): string =>
    `${sign} ${`${name}:`.padEnd(width)} ${oneLine(call ?? 'no call', room.characters)}`;
  const calls = fenced([side('-', baseName, difference.base), side('+', 'here', difference.head)], 'diff');
  return `- First difference, at tool call ${difference.step}:\n${indented(calls)}`;
}

function turnLines({ turn, user, answer }: NonNullable<CaseEntry['lastTurns']>[number]): string[] {
  return [`**User, turn ${turn}:** ${prose(user, 160)}`, ...(answer ? [`**Agent:** ${prose(answer, 160)}`] : [])];
}

function entryBlock(entry: CaseEntry, context: MarkdownContext, open: boolean): string {
  const { room, blobUrl } = context;
  const { fault, reasons, alike, input, answer, lastTurns } = entry;
  const most = Math.min(MOST_REASONS, room.items);
  const language = fault?.kind === 'diverged' ? 'diff' : 'text';
  const sameIn = someNames(alike, Math.min(MOST_ALIKE, room.items), (other) => linked(other.id, other, blobUrl));
  const quoted = answer && reasons.slice(0, most).some(({ message }) => message.includes(JSON.stringify(answer)));
  const exchange = [
    input && !fault && `**Input:** ${prose(input, 160)}`,
    ...(lastTurns?.flatMap(turnLines) ?? [answer && !quoted && `**Answer:** ${prose(answer, 160)}`]),
  ];
  const said = exchange.filter(Boolean).join('<br>');
  const items = [
    fault && messageItem(`**It ${FAULT_WORDS[fault.kind]}:** `, fault.message, room, language),
    ...reasons.slice(0, most).map((reason) => reasonItem(reason, room)),
    reasons.length > most && `- ${leftOut(reasons.length - most, 'criterion', 'criteria')}`,
    differenceItem(entry, context),
    sameIn && `- The same in ${sameIn}.`,
    said && `- <sub>${said}</sub>`,
  ];
  return fold(summaryOf(entry, blobUrl, open), [items.filter(Boolean).join('\n')], open);
}

export function findingBlocks({ title, entries }: Section, context: MarkdownContext): string[] {
  const { items } = context.room;
  const shown = entries.slice(0, items).map((entry, index) => entryBlock(entry, context, index < OPEN_ENTRIES));
  const rest = shown.slice(OPEN_ENTRIES);
  const restCount = ungrouped(entries.slice(OPEN_ENTRIES, items)).length;
  return [
    `#### ${title} (${plural(ungrouped(entries).length, 'case')})`,
    ...shown.slice(0, OPEN_ENTRIES),
    ...(rest.length > OPEN_ENTRIES ? [fold(plural(restCount, 'more case'), ['<br>', ...rest])] : rest),
    leftOut(ungrouped(entries.slice(items)).length, 'case'),
  ];
}

export function foldedBlock({ title, entries }: Section, { room, blobUrl }: MarkdownContext): string {
  const cases = ungrouped(entries);
  const lineOf = (entry: CaseEntry): string =>
    [linked(entry.id, entry, blobUrl), prose(entry.outcome, 140), prose(gistOf(entry), 160)]
      .filter(Boolean)
      .join(' · ');
  return fold(`${title} (${plural(cases.length, 'case')})`, [bullets(cases, room.items, 'case', lineOf)]);
}
