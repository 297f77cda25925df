// The cases in a view: how they are put into sections, and the words that every format uses for one.

import type { Fault } from '../../model/run.js';
import { firstLine, sharedLength } from '../../text/format.js';
import { oneLine } from '../escape.js';
import { type CaseEntry, type Reason, SECTIONS, type Section, type SectionKind } from './view.js';

/** About two lines. */
const LONGEST_QUOTE = 240;
/** No verdict holds more of an answer. */
const LONGEST_ANSWER = 1000;
/** How Python, Node, the JVM, .NET and Go name the error that ended a program. */
const NAMES_ERROR = /(?:Error|Exception)\b|^panic: /;

export const FAULT_WORDS: Record<Fault['kind'], string> = {
  crashed: 'crashed',
  timed_out: 'timed out',
  diverged: 'no longer replays',
  void: 'could not be evaluated',
};

/** A list of one section, or of none when there are no entries. */
export function sectionOf(kind: SectionKind, entries: CaseEntry[]): Section[] {
  return entries.length === 0 ? [] : [{ kind, ...SECTIONS[kind], entries }];
}

/**
 * A fault in one line. An exit code says little, so it is followed by the error that the agent printed, which may stand
 * anywhere among its logs and stack frames.
 */
export function faultLine({ kind, message }: Fault): string {
  const [first = '', ...printed] = message.trim().split(/\r?\n/);
  if (kind !== 'crashed' || NAMES_ERROR.test(first)) return first;
  const outsideFrames = printed.filter((line) => /^\S/.test(line));
  const error = outsideFrames.findLast((line) => NAMES_ERROR.test(line)) ?? outsideFrames.at(-1);
  return error === undefined ? first : `${first} ${error}`;
}

/** The first thing that went wrong, as one line. */
export function gistOf({ fault, reasons: [reason] }: CaseEntry): string {
  if (fault) return `${FAULT_WORDS[fault.kind]}: ${faultLine(fault)}`;
  return reason ? `${reason.criterion}: ${firstLine(reason.message)}` : '';
}

/** An advisory criterion, or one that base fails too, matters only when nothing else fails. */
export function countedReasons({ reasons }: CaseEntry): Reason[] {
  const counted = reasons.filter(({ advisory, failsOnBase }) => !advisory && !failsOnBase);
  return counted.length > 0 ? counted : reasons;
}

export function placeOf({ file, line }: Pick<CaseEntry, 'file' | 'line'>): string | undefined {
  return file === undefined || line === undefined ? file : `${file}:${line}`;
}

/** Two texts that differ, base's and head's, and what they are. */
export interface Contrast {
  what: string;
  base: string;
  head: string;
}

/** Where head's trial first leaves base's, in the order in which that happened. */
export function contrastsOf({ resultDifference: result, difference: call }: CaseEntry): Contrast[] {
  const at = ({ step, turn }: { step: number; turn?: number }): string =>
    `tool call ${step}${turn === undefined ? '' : ` (turn ${turn})`}`;
  return [
    ...(result
      ? [{ what: `the result of ${result.tool} in ${at(result)}`, base: result.base, head: result.head }]
      : []),
    ...(call ? [{ what: at(call), base: call.base ?? 'no call', head: call.head ?? 'no call' }] : []),
  ];
}

/** Two answers may start alike for longer than a quote lasts, so each is then quoted from just before they differ. */
function fromDifference(answer: string, other: string, length: number): string {
  const [text, compared] = [oneLine(answer, LONGEST_ANSWER), oneLine(other, LONGEST_ANSWER)];
  const same = sharedLength(text, compared);
  if (text === compared || same < length / 2 || Math.max(text.length, compared.length) <= length) return text;
  return `…${text.slice(same - Math.floor(length / 4)).replace(/^[\uDC00-\uDFFF]/, '')}`;
}

/** What the agent was asked and what it answered, each once. An answer that a reason quotes in full is left out. */
export function exchangeOf(
  entry: CaseEntry,
  baseName: string,
  length = LONGEST_QUOTE,
): [label: string, text: string][] {
  type Said = [label: string, text: string | undefined];
  const { turn, input, baseAnswer, answer, lastTurns, reasons } = entry;
  const shown = (text: string | undefined, other = ''): string | undefined =>
    text === undefined || reasons.some(({ message }) => message.includes(JSON.stringify(text)))
      ? undefined
      : fromDifference(text, other, length);
  const [onBase, onHead] = [shown(baseAnswer, answer), shown(answer, baseAnswer)];
  const answers: Said[] =
    baseAnswer === undefined || baseAnswer === answer
      ? [[baseAnswer === undefined ? 'Answer' : 'Answer on both', onHead]]
      : [
          [`Answer on ${baseName}`, onBase],
          ['Answer here', onHead],
        ];
  const turns: Said[] | undefined = lastTurns && [
    ...lastTurns.flatMap((one): Said[] => [
      [`User, turn ${one.turn}`, one.user],
      ['Agent', one.answer],
    ]),
    [`Last answer on ${baseName}`, baseAnswer === answer ? undefined : baseAnswer],
  ];
  const said: Said[] = [[turn === undefined ? 'Input' : `Input, turn ${turn}`, input], ...(turns ?? answers)];
  return said.flatMap(([label, text]) => (text === undefined ? [] : [[label, oneLine(text, length) || '(empty)']]));
}

/** Why a case fails, as lines of text that are not yet escaped. */
function reasonLines({ fault, reasons }: CaseEntry): string[] {
  return [
    ...(fault ? [`${FAULT_WORDS[fault.kind]}: ${fault.message}`] : []),
    ...reasons.map(({ criterion, remark, message }) => `${criterion}${remark ? ` (${remark})` : ''}: ${message}`),
  ];
}

/** The same, followed by how its trials differ. */
export function explain(entry: CaseEntry, baseName: string): string[] {
  return [
    ...reasonLines(entry),
    ...contrastsOf(entry).flatMap(({ what, base, head }) => [
      `${what} on ${baseName}: ${base}`,
      `${what} here: ${head}`,
    ]),
  ];
}

/** All that an entry says, as one text. */
export function explainWithOutcome(entry: CaseEntry, baseName: string): string {
  const said = exchangeOf(entry, baseName).map(([label, text]) => `${label}: ${text}`);
  return [...explain(entry, baseName), ...said, entry.outcome].filter(Boolean).join('\n');
}
