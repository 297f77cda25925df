// The sections of cases in a terminal.
import { grouped, plural } from '../../text/format.js';
import { oneLine } from '../escape.js';
import { exchangeOf, explain, gistOf, placeOf } from '../view/entries.js';
import type { CaseEntry, Group, GroupedSection, Section, Tone } from '../view/view.js';
import { more, someNames, type Terminal } from './layout.js';

const MOST_GROUPS = 20;
const MOST_REASONS = 12;
const MOST_OTHERS = 10;
const INDENT = '    ';

function exampleLines(entry: CaseEntry, tone: Tone, baseName: string, terminal: Terminal): string[] {
  const about = oneLine([entry.outcome, ...entry.tags].filter(Boolean).join(', '), 200);
  const place = oneLine(placeOf(entry) ?? '', 200);
  const name = `x ${oneLine(entry.id, 200)}`;
  const parts = [terminal[tone](name), about, place && terminal.dim(place)].filter(Boolean);
  const fits = [name, about, place].join('  ').length <= terminal.width;
  const said = explain({ ...entry, reasons: entry.reasons.slice(0, MOST_REASONS) }, baseName);
  if (entry.reasons.length > MOST_REASONS) said.push(`… and ${entry.reasons.length - MOST_REASONS} more criteria`);
  const quoted = exchangeOf(entry, baseName).map(([label, text]) => `${label}: ${text}`);
  return [
    parts.join(fits ? '  ' : `\n${INDENT}`),
    ...said.flatMap((text) => terminal.lines(text, INDENT, `${INDENT}  `)),
    ...quoted.flatMap((text) => terminal.lines(text, INDENT, `${INDENT}  `)).map(terminal.dim),
  ];
}

function otherLines({ entries: [, ...others], unlike }: Group, terminal: Terminal): string[] {
  const named = new Set(unlike.map(({ id }) => id));
  const alike = others.map(({ id }) => id).filter((id) => !named.has(id));
  const lines = unlike
    .slice(0, MOST_OTHERS)
    .map((entry) => `x ${oneLine(entry.id, 200)}  ${oneLine(gistOf(entry), 300)}`);
  return [
    ...(alike.length > 0 ? terminal.lines(`The same in ${someNames(alike)}.`, INDENT, `${INDENT}  `) : []),
    ...lines.flatMap((line) => terminal.lines(line, '', INDENT)),
    ...more(unlike.length - MOST_OTHERS, 'case'),
  ];
}

/** A paragraph for each group. */
export function findingLines(section: GroupedSection, baseName: string, terminal: Terminal): string[][] {
  const { title, tone, entries, groups } = section;
  const paragraphs = groups
    .slice(0, MOST_GROUPS)
    .map((group) => [
      ...(group.entries.length > 1
        ? terminal.lines(`${oneLine(group.title, 200)}: ${grouped(group.entries.length)} cases, such as`, '')
        : []),
      ...exampleLines(group.entries[0], tone, baseName, terminal),
      ...otherLines(group, terminal),
      ...(group.accept?.command ? [`${INDENT}${group.accept.when}: ${group.accept.command}`] : []),
    ]);
  const unseen = groups.slice(MOST_GROUPS).flatMap((group) => group.entries).length;
  const [first = [], ...rest] = paragraphs;
  return [
    [terminal.bold(`${title} (${plural(entries.length, 'case')})`), ...first],
    ...rest,
    more(unseen, 'case').map((line) => `${line}; --format html or json has them all`),
  ];
}

export function foldedLines({ kind, title, tone, entries }: Section, terminal: Terminal): string[] {
  const names = entries.map(({ id, outcome }) => (kind === 'flaky' && outcome ? `${id} (${outcome})` : id));
  return terminal.lines(`${title} (${grouped(names.length)}): ${someNames(names)}`, '', '  ').map(terminal[tone]);
}
