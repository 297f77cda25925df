// The cases in a view: how they are put into sections, and the words that every format uses for one.

import type { Fault } from '../../model/run.js';
import { type CaseEntry, SECTIONS, type Section, type SectionKind } from './view.js';

export const FAULT_WORDS: Record<Fault['kind'], string> = {
  crashed: 'crashed',
  timed_out: 'timed out',
  diverged: 'no longer replays',
  void: 'could not be evaluated',
};

/**
 * A divergence's message ends in the command that records its case again. That line names the case, so we replace it
 * before we compare messages. A saved verdict holds the message only as text, so the line is found by its words.
 */
function sharedPart({ kind, message }: Fault): Fault {
  const lastLine = message.lastIndexOf('\n');
  if (kind !== 'diverged' || lastLine < 0 || !message.includes('goldgate record', lastLine)) return { kind, message };
  return { kind, message: `${message.slice(0, lastLine)}\nTo record these cases again, use goldgate record.` };
}

/** One changed prompt or one bad import faults every case alike, so such cases share an entry. */
function groupedByFault(entries: CaseEntry[]): CaseEntry[] {
  const firsts = new Map<string, CaseEntry>();
  const kept: CaseEntry[] = [];
  for (const entry of entries) {
    const fault = entry.fault && entry.reasons.length === 0 ? sharedPart(entry.fault) : undefined;
    const key = fault && JSON.stringify([fault, entry.tags]);
    const first = key && firsts.get(key);
    if (first) {
      first.fault = fault;
      first.alike.push(entry);
    } else {
      kept.push(entry);
      if (key) firsts.set(key, entry);
    }
  }
  return kept;
}

/** A list of one section, or of none when there are no entries. */
export function sectionOf(kind: SectionKind, entries: CaseEntry[]): Section[] {
  return entries.length === 0 ? [] : [{ kind, ...SECTIONS[kind], entries: groupedByFault(entries) }];
}

/** An entry for every case, including those that were grouped under another. */
export function ungrouped(entries: readonly CaseEntry[]): CaseEntry[] {
  return entries.flatMap((entry) => [entry, ...entry.alike]);
}

/** What went wrong, in a few words: the fault, or the criteria. */
export function brokenIn({ fault, reasons }: CaseEntry): string[] {
  return fault ? [FAULT_WORDS[fault.kind]] : reasons.map(({ criterion }) => criterion);
}

/** The first thing that went wrong, as one line. */
export function gistOf({ fault, reasons: [reason] }: CaseEntry): string {
  const firstLine = (text: string): string => text.trimStart().split('\n', 1)[0] ?? '';
  if (fault) return `${FAULT_WORDS[fault.kind]}: ${firstLine(fault.message)}`;
  return reason ? `${reason.criterion}: ${firstLine(reason.message)}` : '';
}

export function placeOf({ file, line }: Pick<CaseEntry, 'file' | 'line'>): string | undefined {
  return file === undefined || line === undefined ? file : `${file}:${line}`;
}

/** All that an entry says, as lines of text that are not yet escaped. */
export function explain(entry: CaseEntry, baseName: string): string[] {
  const { fault, reasons, difference } = entry;
  const lines = fault ? [`${FAULT_WORDS[fault.kind]}: ${fault.message}`] : [];
  for (const { criterion, remark, message } of reasons) {
    lines.push(`${criterion}${remark ? ` (${remark})` : ''}: ${message}`);
  }
  if (difference) {
    const { step, base, head } = difference;
    lines.push(
      `tool call ${step} on ${baseName}: ${base ?? 'no call'}`,
      `tool call ${step} here: ${head ?? 'no call'}`,
    );
  }
  return lines;
}

/** The same, followed by the outcome, as one text. */
export function explainWithOutcome(entry: CaseEntry, baseName: string): string {
  return [...explain(entry, baseName), entry.outcome].filter(Boolean).join('\n');
}
