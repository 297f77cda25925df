// A group's example in Markdown: why the case fails, where it leaves base, and what the agent answered.

import type { Fault } from '../../model/run.js';
import { sum } from '../../stats/averages.js';
import { capitalized, firstLine } from '../../text/format.js';
import { oneLine, someLines } from '../escape.js';
import { type Contrast, contrastsOf, exchangeOf, faultLine } from '../view/entries.js';
import type { CaseEntry, Reason } from '../view/view.js';
import { type Room, someNames } from './length.js';
import { code, fenced, indented, prose } from './syntax.js';

/** About what fits on one line of a comment. */
export const LINE = 95;
/** The same, after a label such as "Answer on main". */
const LABELLED_LINE = 75;
const MOST_REASONS = 4;
const MOST_BRIEF_REASONS = 2;
const MOST_STACK_LINES = 12;

interface ExampleContext {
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

function contrastItem({ what, base, head }: Contrast, { baseName, room }: ExampleContext): string {
  const width = Math.max(baseName.length, 'here'.length) + 1;
  const side = (sign: string, name: string, text: string): string =>
    `${sign} ${`${name}:`.padEnd(width)} ${oneLine(text, room.characters)}`;
  const lines = fenced([side('-', baseName, base), side('+', 'here', head)], 'diff');
  return `- ${prose(capitalized(what), LINE)} differs:\n${indented(lines)}`;
}

function faultItem(fault: Fault, room: Room): string {
  if (fault.kind === 'diverged') return messageItem('', fault.message, room, 'diff');
  const [, ...printed] = fault.message.trim().split('\n');
  const lines = Math.min(room.lines, MOST_STACK_LINES);
  // Cutting a long message could drop the line that names the error.
  const message = printed.length > lines ? [faultLine(fault), ...printed].join('\n') : fault.message;
  return messageItem('', message, { ...room, lines }, 'text');
}

const blamesResult = ({ causes = [] }: CaseEntry): boolean => causes.some(({ kind }) => kind === 'changed_result');

/** A result may differ in every trial, as a time does. So it is shown before a call only when it is the cause. */
function contrastOf(entry: CaseEntry): Contrast | undefined {
  return contrastsOf(entry).at(blamesResult(entry) ? 0 : -1);
}

function itemsOf(entry: CaseEntry, context: ExampleContext, mostReasons: number, quoteLength?: number): string {
  const { room, baseName } = context;
  const most = Math.min(mostReasons, room.items);
  const reasons = entry.reasons.slice(0, most);
  const unshown = someNames(entry.reasons.slice(most), MOST_REASONS, ({ criterion }) => code(criterion, 60));
  const said = exchangeOf({ ...entry, reasons }, baseName, quoteLength).map(
    ([label, text]) => `**${prose(label, 60)}:** ${prose(text, room.characters)}`,
  );
  const contrast = contrastOf(entry);
  const items = [
    entry.fault && faultItem(entry.fault, room),
    ...reasons.map((reason) => reasonItem(reason, room)),
    unshown && `- It also fails ${unshown}.`,
    contrast && contrastItem(contrast, context),
    said.length > 0 && `- ${said.join('<br>')}`,
  ];
  return items.filter(Boolean).join('\n');
}

export function wholeExample(entry: CaseEntry, context: ExampleContext): string {
  return itemsOf(entry, context, MOST_REASONS);
}

/** About how many lines an example takes on the page. A line of a code block scrolls, and any other wraps. */
export function heightOf(example: string): number {
  const lines = example.split(/\n|<br>/).filter((line) => !line.startsWith('  ```'));
  return sum(lines.map((line) => (line.startsWith('  ') ? 1 : Math.ceil(line.length / LINE))));
}

/** Of a divergence, the first line that was removed and the first that was added are kept too. */
function briefFault(fault: Fault): Fault {
  const diff = fault.kind === 'diverged' ? fault.message.split('\n') : [];
  const changed = ['-', '+'].flatMap((sign) => diff.find((line) => line.startsWith(sign)) ?? []);
  return { ...fault, message: [oneLine(faultLine(fault), 2 * LINE), ...changed].join('\n') };
}

/** The same in about seven lines: three for what was said, and the rest for why it fails. */
export function briefExample(entry: CaseEntry, context: ExampleContext): string {
  const { fault, reasons, lastTurns } = entry;
  const hasContrast = !fault && contrastOf(entry) !== undefined && (reasons.length === 1 || blamesResult(entry));
  const length = hasContrast || reasons.length > 1 ? LINE : 2 * LINE;
  const briefReason = (reason: Reason): Reason => {
    const label = `${reason.criterion} (${reason.remark ?? ''}): `;
    return { ...reason, message: oneLine(firstLine(reason.message), Math.max(LINE / 2, length - label.length)) };
  };
  const brief: CaseEntry = {
    ...entry,
    ...(!hasContrast && { difference: undefined, resultDifference: undefined }),
    fault: fault && briefFault(fault),
    reasons: reasons.map(briefReason),
    lastTurns: lastTurns?.slice(-1),
  };
  return itemsOf(brief, context, hasContrast ? 1 : MOST_BRIEF_REASONS, LABELLED_LINE);
}
