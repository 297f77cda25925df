import type { Fault } from '../../model/run.js';
import type { Entry, Section, Tone } from './view.js';

export const FAULT_WORDS: Record<Fault['kind'], string> = {
  crashed: 'crashed',
  timed_out: 'timed out',
  diverged: 'no longer replays',
};

/** A divergence ends in the command that records its own case again, which is no part of what differed. */
function sharedPart({ kind, message }: Fault): Fault {
  const lastLine = message.lastIndexOf('\n');
  if (kind !== 'diverged' || lastLine < 0 || !message.includes('goldgate record', lastLine)) return { kind, message };
  return { kind, message: `${message.slice(0, lastLine)}\nTo record these cases again, use goldgate record.` };
}

/** One changed prompt or one bad import faults every case alike, so such cases share an entry. */
function groupedByFault(entries: Entry[]): Entry[] {
  const firsts = new Map<string, Entry>();
  const kept: Entry[] = [];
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

/** No section at all when it would be empty. */
export function sectionOf(title: string, tone: Tone, entries: Entry[]): Section[] {
  return entries.length === 0 ? [] : [{ title, tone, entries: groupedByFault(entries) }];
}

export function countCases(entries: readonly Entry[]): number {
  return entries.reduce((count, entry) => count + 1 + entry.alike.length, 0);
}

/** What went wrong, in a few words: the fault, or the criteria. */
export function brokenIn({ fault, reasons }: Entry): string[] {
  return fault ? [FAULT_WORDS[fault.kind]] : reasons.map(({ criterion }) => criterion);
}

/** The first thing that went wrong, as one line. */
export function gistOf({ fault, reasons: [reason] }: Entry): string {
  const firstLine = (text: string): string => text.trimStart().split('\n', 1)[0] ?? '';
  if (fault) return `${FAULT_WORDS[fault.kind]}: ${firstLine(fault.message)}`;
  return reason ? `${reason.criterion}: ${firstLine(reason.message)}` : '';
}

export function placeOf({ file, line }: Pick<Entry, 'file' | 'line'>): string | undefined {
  return file === undefined || line === undefined ? file : `${file}:${line}`;
}

/** All that an entry says, as lines of text that are not yet escaped. */
export function explain(entry: Entry, baseName: string): string[] {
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
