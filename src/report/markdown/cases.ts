// The sections of cases in a Markdown report.

import { capitalized, plural } from '../../text/format.js';
import { escapeMarkup, fileUrl, oneLine, someLines } from '../escape.js';
import type { ReportOptions } from '../options.js';
import { editorLink } from '../view/accept.js';
import { type Contrast, contrastsOf, exchangeOf, gistOf, placeOf } from '../view/entries.js';
import type { CaseEntry, Group, GroupedSection, Reason, Section, WayToAccept } from '../view/view.js';
import { bullets, leftOut, type Room, someNames } from './length.js';
import { code, fenced, fold, htmlCode, htmlProse, indented, linked, prose } from './syntax.js';

/** The first groups show their example. The next show one line each, and any further ones are folded. */
const OPEN_GROUPS = 4;
const VISIBLE_GROUPS = 12;
const MOST_REASONS = 4;
/** Of a mixed group's other cases, this many are in the open. */
const MOST_MIXED = 3;
/** Of a stack trace, in the open. */
const MOST_FAULT_LINES = 6;
/** About what fits on one line of a comment. */
const LINE = 110;

export interface MarkdownContext extends ReportOptions {
  room: Room;
  baseName: string;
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

function contrastItem({ what, base, head }: Contrast, { baseName, room }: MarkdownContext): string {
  const width = Math.max(baseName.length, 'here'.length) + 1;
  const side = (sign: string, name: string, text: string): string =>
    `${sign} ${`${name}:`.padEnd(width)} ${oneLine(text, room.characters)}`;
  const lines = fenced([side('-', baseName, base), side('+', 'here', head)], 'diff');
  return `- ${prose(capitalized(what), LINE)} differs:\n${indented(lines)}`;
}

function caseLine(entry: CaseEntry, blobUrl: string | undefined): string {
  const parts = [linked(entry.id, entry, blobUrl), prose(entry.outcome, 140), prose(gistOf(entry), 160)];
  return parts.filter(Boolean).join(' · ');
}

function exampleItems(entry: CaseEntry, context: MarkdownContext): string[] {
  const { room, baseName } = context;
  const { fault, reasons } = entry;
  const most = Math.min(MOST_REASONS, room.items);
  const unshown = someNames(reasons.slice(most), MOST_REASONS, ({ criterion }) => code(criterion, 60));
  const said = exchangeOf(entry, baseName).map(
    ([label, text]) => `**${prose(label, 60)}:** ${prose(text, room.characters)}`,
  );
  const [first] = contrastsOf(entry);
  const faultItem =
    fault?.kind === 'diverged'
      ? messageItem('', fault.message, room, 'diff')
      : fault && messageItem('', fault.message, { ...room, lines: Math.min(room.lines, MOST_FAULT_LINES) }, 'text');
  return [
    faultItem,
    ...reasons.slice(0, most).map((reason) => reasonItem(reason, room)),
    unshown && `- It also fails ${unshown}.`,
    first && contrastItem(first, context),
    said.length > 0 && `- ${said.join('<br>')}`,
  ].filter((item) => typeof item === 'string');
}

function htmlLink(html: string, url: string | undefined): string {
  return url === undefined ? html : `<a href="${escapeMarkup(url)}">${html}</a>`;
}

/** An open group shows its example right below, so only a closed one says what is wrong with it. */
function summaryOf({ title, entries }: Group, blobUrl: string | undefined, open: boolean): string {
  const [example] = entries;
  const url = fileUrl(blobUrl, example);
  const parts = [
    `<b>${htmlProse(title, LINE)}</b>`,
    ...example.tags.map((tag) => `<b>${htmlProse(tag, 60)}</b>`),
    `${plural(entries.length, 'case')}${entries.length > 1 ? ', such as' : ':'} ${htmlLink(htmlCode(example.id), url)}`,
    htmlProse(open ? example.outcome : gistOf(example), 140),
    open && url === undefined && htmlProse(placeOf(example) ?? '', 120),
  ];
  return parts.filter(Boolean).join(' · ');
}

/**
 * One line, which opens into `more` and the command that accepts. Where GitHub's editor can write the accept file, the
 * line links to it.
 */
export function acceptFold(
  about: string,
  more: string[],
  accept: WayToAccept | undefined,
  { newFileUrl }: ReportOptions,
): string {
  const url = accept && editorLink(accept, newFileUrl);
  const command = accept?.command
    ? ['If it is intended, run this and commit the new file:', fenced([accept.command], 'sh')]
    : [];
  const ways = [url && htmlLink('Accept on GitHub', url), accept?.command && (url ? 'or by command' : 'How to accept')];
  const summary = [about, ways.filter(Boolean).join(' ')].filter(Boolean).join(' · ');
  const blocks = [...more, ...command].filter(Boolean);
  return blocks.length > 0 ? fold(summary, blocks) : summary && `<p>${summary}</p>`;
}

function groupBlock(group: Group, context: MarkdownContext, open: boolean): string {
  const { room, blobUrl } = context;
  const [example, ...others] = group.entries;
  const inOpen = others.slice(0, group.mixed ? Math.min(MOST_MIXED, room.items) : 0);
  const folded = others.slice(inOpen.length);
  const items = [...exampleItems(example, context), ...inOpen.map((entry) => `- ${caseLine(entry, blobUrl)}`)];
  const about = folded.length > 0 ? plural(folded.length, 'more case') : '';
  const list = folded.every((entry) => gistOf(entry) === gistOf(example))
    ? about && `The same in ${someNames(folded, room.items, (entry) => linked(entry.id, entry, blobUrl))}.`
    : bullets(folded, room.items, 'case', (entry) => caseLine(entry, blobUrl));
  const accept = acceptFold(about, [list], group.accept, context);
  const [summary, blocks] = [summaryOf(group, blobUrl, open), [items.filter(Boolean).join('\n'), accept]];
  return open ? [`<p>${summary}</p>`, ...blocks].filter(Boolean).join('\n\n') : fold(summary, blocks);
}

const casesIn = (groups: Group[]): number => groups.reduce((count, { entries }) => count + entries.length, 0);

/** One cause has two groups when a critical case shares it with others. It is spelt out in the first. */
function openGroups(sections: GroupedSection[]): Set<Group> {
  const firsts = new Map<string, Group>();
  for (const group of sections.flatMap(({ groups }) => groups)) {
    const [{ id, causes }] = group.entries;
    const cause = causes ? group.title : id;
    if (firsts.size < OPEN_GROUPS && !firsts.has(cause)) firsts.set(cause, group);
  }
  return new Set(firsts.values());
}

export function findingBlocks(sections: GroupedSection[], context: MarkdownContext): string[] {
  const { items } = context.room;
  const open = openGroups(sections);
  return sections.flatMap(({ title, entries, groups }) => {
    const blocks = groups.slice(0, items).map((group) => groupBlock(group, context, open.has(group)));
    const folded = casesIn(groups.slice(VISIBLE_GROUPS, items));
    return [
      `#### ${title} (${plural(entries.length, 'case')})`,
      ...blocks.slice(0, VISIBLE_GROUPS),
      folded > 0 ? fold(plural(folded, 'more case'), ['<br>', ...blocks.slice(VISIBLE_GROUPS)]) : '',
      leftOut(casesIn(groups.slice(items)), 'case'),
    ];
  });
}

export function foldedBlock({ title, entries }: Section, { room, blobUrl }: MarkdownContext): string {
  const list = bullets(entries, room.items, 'case', (entry) => caseLine(entry, blobUrl));
  return fold(`${title} (${plural(entries.length, 'case')})`, [list]);
}
