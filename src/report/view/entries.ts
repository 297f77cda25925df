// The cases in a view: how they are put into sections, and the words that every format uses for one.

import type { Fault } from '../../model/run.js';
import { excerpt } from '../../results/excerpts.js';
import { firstLine } from '../../text/format.js';
import { oneLine } from '../escape.js';
import { type CaseEntry, SECTIONS, type Section, type SectionKind } from './view.js';

/** About two lines. */
const LONGEST_QUOTE = 240;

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

/** The first thing that went wrong, as one line. */
export function gistOf({ fault, reasons: [reason] }: CaseEntry): string {
  if (fault) return `${FAULT_WORDS[fault.kind]}: ${firstLine(fault.message)}`;
  return reason ? `${reason.criterion}: ${firstLine(reason.message)}` : '';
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

/** What the agent was asked and what it answered, each once. An answer that a reason quotes in full is left out. */
export function exchangeOf(entry: CaseEntry, baseName: string): [label: string, text: string][] {
  const { turn, input, baseAnswer, answer, lastTurns, reasons } = entry;
  const shown = (text: string | undefined, other = ''): string | undefined =>
    text === undefined || reasons.some(({ message }) => message.includes(JSON.stringify(text)))
      ? undefined
      : excerpt(text, other, LONGEST_QUOTE);
  const turns = lastTurns?.flatMap((one): [string, string | undefined][] => [
    [`User, turn ${one.turn}`, one.user],
    ['Agent', one.answer],
  ]);
  const [onBase, onHead] = [shown(baseAnswer, answer), shown(answer, baseAnswer)];
  const answers: [string, string | undefined][] =
    baseAnswer === undefined || baseAnswer === answer
      ? [[baseAnswer === undefined ? 'Answer' : 'Answer on both', onHead]]
      : [
          [`Answer on ${baseName}`, onBase],
          ['Answer here', onHead],
        ];
  const said: typeof answers = [[turn === undefined ? 'Input' : `Input, turn ${turn}`, input], ...(turns ?? answers)];
  return said.flatMap(([label, text]) =>
    text === undefined ? [] : [[label, oneLine(text, LONGEST_QUOTE) || '(empty)']],
  );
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
