// The sections of cases in a Markdown report.

import { sum } from '../../stats/averages.js';
import { plural, someOf } from '../../text/format.js';
import { escapeMarkup, fileUrl } from '../escape.js';
import type { ReportOptions } from '../options.js';
import { editorLink } from '../view/accept.js';
import { countedReasons, gistOf, placeOf } from '../view/entries.js';
import type { CaseEntry, Group, GroupedSection, Section, WayToAccept } from '../view/view.js';
import { briefExample, heightOf, LINE, wholeExample } from './example.js';
import { bullets, leftOut, type Room, someNames } from './length.js';
import { fenced, fold, htmlCode, htmlProse, linked, prose } from './syntax.js';

/** The first groups show their example. The next show one line each, and any further ones are folded. */
const OPEN_GROUPS = 4;
const VISIBLE_GROUPS = 12;
/** When several examples would take more lines than this, each is brief, so that the whole comment takes about 60. */
const MOST_EXAMPLE_LINES = 28;
/** Of the failures that its example does not stand for, a group has this many in the open. */
const MOST_UNLIKE = { whole: 6, brief: 3, closed: 10 };

type Form = keyof typeof MOST_UNLIKE;

export interface MarkdownContext extends ReportOptions {
  room: Room;
  baseName: string;
}

function caseLine(entry: CaseEntry, blobUrl: string | undefined): string {
  const parts = [linked(entry.id, entry, blobUrl), prose(entry.outcome, 140), prose(gistOf(entry), 160)];
  return parts.filter(Boolean).join(' · ');
}

function htmlLink(html: string, url: string | undefined): string {
  return url === undefined ? html : `<a href="${escapeMarkup(url)}">${html}</a>`;
}

/** The criteria that a group's cases fail, beside the one that its example's first line gives. */
function furtherCriteria({ entries }: Group): string[] {
  const [{ fault, reasons }] = entries;
  const criteria = new Set(entries.flatMap(countedReasons).map(({ criterion }) => criterion));
  return [...criteria].filter((criterion) => fault || criterion !== reasons[0]?.criterion);
}

/** An open group shows its example right below, so only a closed one says what is wrong with it. */
function summaryOf(group: Group, blobUrl: string | undefined, open: boolean): string {
  const { title, entries } = group;
  const [example] = entries;
  const further = open ? [] : furtherCriteria(group);
  const url = fileUrl(blobUrl, example);
  const parts = [
    `<b>${htmlProse(title, 2 * LINE)}</b>`,
    ...example.tags.map((tag) => `<b>${htmlProse(tag, 60)}</b>`),
    `${plural(entries.length, 'case')}${entries.length > 1 ? ', such as' : ':'} ${htmlLink(htmlCode(example.id), url)}`,
    htmlProse(open ? example.outcome : gistOf(example), 140),
    further.length > 0 && htmlProse(`also fails ${someOf(further, 6)}`, 2 * LINE),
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
    ? [`${accept.when}, run this and commit the new file:`, fenced([accept.command], 'sh')]
    : [];
  const ways = [url && htmlLink('Accept on GitHub', url), accept?.command && (url ? 'or by command' : 'How to accept')];
  const summary = [about, ways.filter(Boolean).join(' ')].filter(Boolean).join(' · ');
  const blocks = [...more, ...command].filter(Boolean);
  return blocks.length > 0 ? fold(summary, blocks) : summary && `<p>${summary}</p>`;
}

/** A case that says nothing but what the example says needs only its name. */
function otherCases([example, ...others]: Group['entries'], { room, blobUrl }: MarkdownContext): string {
  const wordsOf = (entry: CaseEntry): string => [gistOf(entry), ...entry.reasons.map(({ message }) => message)].join();
  return others.length > 0 && others.every((entry) => wordsOf(entry) === wordsOf(example))
    ? `The same in ${someNames(others, room.items, (entry) => linked(entry.id, entry, blobUrl))}.`
    : bullets(others, room.items, 'case', (entry) => caseLine(entry, blobUrl));
}

function groupBlock(group: Group, context: MarkdownContext, form: Form): string {
  const { room, blobUrl } = context;
  const [example, ...others] = group.entries;
  const whole = wholeExample(example, context);
  const shown = form === 'brief' ? briefExample(example, context) : whole;
  const unlike = group.unlike.slice(0, Math.min(MOST_UNLIKE[form], room.items));
  const items = [shown, ...unlike.map((entry) => `- ${caseLine({ ...entry, outcome: '' }, blobUrl)}`)];

  const folded = others.filter(({ id }) => !unlike.some((entry) => entry.id === id));
  const about = [shown !== whole && 'The example in full', folded.length > 0 && plural(folded.length, 'more case')];
  const list = otherCases([example, ...folded], context);
  const more = shown === whole ? [list] : [whole, list && '**Other cases**', list];
  const blocks = [
    items.filter(Boolean).join('\n'),
    acceptFold(about.filter(Boolean).join(' · '), more, group.accept, context),
  ];
  const summary = summaryOf(group, blobUrl, form !== 'closed');
  return form === 'closed' ? fold(summary, blocks) : [`<p>${summary}</p>`, ...blocks].filter(Boolean).join('\n\n');
}

const casesIn = (groups: Group[]): number => sum(groups.map(({ entries }) => entries.length));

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
  const height = sum([...open].map(({ entries: [example] }) => heightOf(wholeExample(example, context))));
  const openForm = open.size > 1 && height > MOST_EXAMPLE_LINES ? 'brief' : 'whole';
  return sections.flatMap(({ title, entries, groups }) => {
    const blocks = groups
      .slice(0, items)
      .map((group) => groupBlock(group, context, open.has(group) ? openForm : 'closed'));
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
