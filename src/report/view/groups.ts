// One change breaks many cases in the same way. A report spells each such cause out once, so that the common one does not
// push the rare ones out of sight.

import type { FailureCause } from '../../model/check.js';
import type { Fault } from '../../model/run.js';
import { capitalized, firstLine, someOf } from '../../text/format.js';
import { FAULT_WORDS } from './entries.js';
import type { CaseEntry, Group, Reason } from './view.js';

/** With this many cases that each fail a criterion in words of their own, the criterion is what they share. */
const MIXED_FROM = 3;

const CAUSE_WORDS: Record<FailureCause['kind'], (name: string) => string> = {
  missing_call: (tool) => `no call to ${tool}`,
  unexpected_call: (tool) => `an unexpected call to ${tool}`,
  wrong_argument: (argument) => `a wrong value for ${argument}`,
  changed_result: (tool) => `a changed result of ${tool}`,
  missing_phrase: (phrase) => `no mention of "${phrase}"`,
};

/** A message without what differs from case to case: numbers, ids and quoted values. */
function shapeOf(message: string): string {
  return message.replace(/"[^"\n]*"|(?<!\w)'[^'\n]*'|[\w.-]+/g, (part) => (/^["']|\d/.test(part) ? '_' : part));
}

/**
 * A divergence's message ends in the command that records its case again, and that line names the case. A saved verdict
 * holds the message only as text, so the line is found by its words.
 */
function sharedPart({ kind, message }: Fault): Fault {
  const lastLine = message.lastIndexOf('\n');
  if (kind !== 'diverged' || lastLine < 0 || !message.includes('goldgate record', lastLine)) return { kind, message };
  return { kind, message: `${message.slice(0, lastLine)}\nTo record these cases again, use goldgate record.` };
}

/** Advisory criteria matter only when nothing else fails. */
function countedReasons({ reasons }: CaseEntry): Reason[] {
  const counted = reasons.filter(({ advisory }) => !advisory);
  return counted.length > 0 ? counted : reasons;
}

/** A wrong call explains what fails after it. A phrase that is missing explains no other criterion. */
function causesInCalls({ causes = [] }: CaseEntry): FailureCause[] {
  return causes.filter(({ kind }) => kind !== 'missing_phrase');
}

/** What a case fails, without how. */
function failureOf(entry: CaseEntry): string {
  if (entry.fault) return `It ${FAULT_WORDS[entry.fault.kind]}`;
  const criteria = countedReasons(entry).map(({ criterion }) => criterion);
  return criteria.length === 0 ? 'No check passed' : `Fails ${someOf(criteria.sort())}`;
}

function titleOf(entry: CaseEntry): string {
  const inCalls = causesInCalls(entry);
  const causes = inCalls.length > 0 || countedReasons(entry).length > 1 ? inCalls : (entry.causes ?? []);
  if (causes.length === 0) return failureOf(entry);
  return capitalized(someOf(causes.map(({ kind, name }) => CAUSE_WORDS[kind](name))));
}

/** Equal for the cases that fail for one cause. */
function causeKey(entry: CaseEntry): unknown {
  const { fault, causes = [] } = entry;
  if (fault) return [fault.kind, fault.kind === 'diverged' ? sharedPart(fault).message : shapeOf(fault.message)];
  const inCalls = causesInCalls(entry);
  if (inCalls.length > 0) return inCalls.map(({ kind, name }) => `${kind} ${name}`).sort();
  if (causes.length > 0) return [failureOf(entry), causes];
  return countedReasons(entry).map(({ criterion, message }) => [criterion, shapeOf(firstLine(message))]);
}

/** Accepting a critical case, or one that the change removed, is a decision of its own. So tags part the groups too. */
function gathered(entries: CaseEntry[], keyOf: (entry: CaseEntry) => unknown): Group['entries'][] {
  const byKey = new Map<string, Group['entries']>();
  for (const entry of entries) {
    const key = JSON.stringify([keyOf(entry), entry.tags]);
    const alike = byKey.get(key);
    if (alike) alike.push(entry);
    else byKey.set(key, [entry]);
  }
  return [...byKey.values()];
}

function groupOf([first, ...others]: Group['entries']): Group {
  const example = first.fault && others.length > 0 ? { ...first, fault: sharedPart(first.fault) } : first;
  return { title: titleOf(first), entries: [example, ...others] };
}

/** Critical cases come first, then the larger groups. Among equals, the entries' own order holds. */
export function groupedByCause(entries: CaseEntry[]): Group[] {
  const byCause = gathered(entries, causeKey);
  const alone = byCause.flatMap(([entry, other]) => (other || causesInCalls(entry).length > 0 ? [] : [entry]));
  const mixed = gathered(alone, failureOf).filter((alike) => alike.length >= MIXED_FROM);
  const inMixed = new Set(mixed.flat());
  const isCritical = ({ entries: [{ tags }] }: Group): number => Number(tags.includes('critical'));
  return [
    ...byCause.filter(([first]) => !inMixed.has(first)).map(groupOf),
    ...mixed.map((alike): Group => ({ title: failureOf(alike[0]), entries: alike, mixed: true })),
  ].sort((a, b) => isCritical(b) - isCritical(a) || b.entries.length - a.entries.length);
}

/** Whoever runs a suite wants to see each failure. Only a fault, such as a bad import, is the same for all its cases. */
export function groupedByFault(entries: CaseEntry[]): Group[] {
  const keyOf = ({ id, fault, reasons }: CaseEntry): unknown =>
    fault && reasons.length === 0 ? sharedPart(fault) : id;
  return gathered(entries, keyOf).map(groupOf);
}
