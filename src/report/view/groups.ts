// One change breaks many cases in the same way. A report spells each such cause out once, so that the common one does not
// push the rare ones out of sight.

import type { FailureCause } from '../../model/check.js';
import type { Fault } from '../../model/run.js';
import { capitalized, firstLine, someOf } from '../../text/format.js';
import { countedReasons, FAULT_WORDS, faultLine } from './entries.js';
import type { CaseEntry, Group } from './view.js';

/** With this many cases that each fail a criterion in words of their own, the criterion is what they share. */
const MIXED_FROM = 3;

const QUOTED = /"[^"\n]*"|(?<!\w)'[^'\n]*'/g;

const CAUSE_WORDS: Record<FailureCause['kind'], (name: string) => string> = {
  missing_call: (tool) => `no call to ${tool}`,
  unexpected_call: (tool) => `an unexpected call to ${tool}`,
  wrong_argument: (argument) => `a wrong value for ${argument}`,
  changed_result: (tool) => `a changed result of ${tool}`,
  missing_phrase: (phrase) => `no mention of "${phrase}"`,
};

/** A message without its numbers and ids, which differ from case to case. */
function withoutNumbers(message: string): string {
  return message.replace(/[\w.-]+/g, (word) => (/\d/.test(word) ? '_' : word));
}

/** The first line of each reason, without its numbers, and with only so many of the values that it quotes. */
function wordingOf(entry: CaseEntry, values: number): string[][] {
  return countedReasons(entry).map(({ criterion, message }) => {
    const line = firstLine(message);
    return [
      criterion,
      ...[line.replace(QUOTED, '_'), ...(line.match(QUOTED) ?? []).slice(0, values)].map(withoutNumbers),
    ];
  });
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

/** A wrong call explains what fails after it. A phrase that is missing explains no other criterion. */
function causesInCalls({ causes = [] }: CaseEntry): FailureCause[] {
  return causes.filter(({ kind }) => kind !== 'missing_phrase');
}

/** What a case fails, without how. */
function failureOf(entry: CaseEntry): string {
  if (entry.fault) return `It ${FAULT_WORDS[entry.fault.kind]}`;
  const criteria = countedReasons(entry).map(({ criterion }) => criterion);
  // A harness's tests have the criterion `passed`, and "Fails passed" would puzzle.
  if (criteria.join() === 'passed') return 'The test fails';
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
  if (fault)
    return [fault.kind, fault.kind === 'diverged' ? sharedPart(fault).message : withoutNumbers(faultLine(fault))];
  const inCalls = causesInCalls(entry);
  if (inCalls.length > 0) return inCalls.map(({ kind, name }) => `${kind} ${name}`).sort();
  if (causes.length > 0) return [failureOf(entry), causes];
  // A message most often quotes what was expected, and then what came.
  return wordingOf(entry, 1);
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

/** A case that loses the same call may also leak a secret. So each criterion that the group fails has a case to show it. */
function withFurtherCriteria([example, ...others]: Group['entries']): CaseEntry[] {
  const shown = new Set(countedReasons(example).map(({ criterion }) => criterion));
  return others.flatMap((entry) => {
    const further = countedReasons(entry).filter(({ criterion }) => !shown.has(criterion));
    for (const { criterion } of further) shown.add(criterion);
    return further.map((reason) => ({ ...entry, fault: undefined, reasons: [reason] }));
  });
}

function groupOf(entries: Group['entries']): Group {
  const [first, ...others] = entries;
  const example = first.fault && others.length > 0 ? { ...first, fault: sharedPart(first.fault) } : first;
  return { title: titleOf(first), entries: [example, ...others], unlike: withFurtherCriteria(entries) };
}

/** Joins the cases that are still alone, where enough of them have one key. No example stands for such a group. */
function joined(groups: Group[], least: number, keyOf: (entry: CaseEntry) => unknown): Group[] {
  const alone = groups.flatMap(({ entries: [entry, other] }) =>
    other || causesInCalls(entry).length > 0 ? [] : [entry],
  );
  const mixed = gathered(alone, keyOf).filter((alike) => alike.length >= least);
  const inMixed = new Set(mixed.flat());
  return [
    ...groups.filter(({ entries: [first] }) => !inMixed.has(first)),
    ...mixed.map((entries) => ({ title: failureOf(entries[0]), entries, unlike: entries.slice(1) })),
  ];
}

/** Critical cases come first, then the larger groups. Among equals, the entries' own order holds. */
export function groupedByCause(entries: CaseEntry[]): Group[] {
  const byCause = gathered(entries, causeKey).map(groupOf);
  const byWording = joined(byCause, 2, (entry) => (entry.fault || entry.causes ? entry.id : wordingOf(entry, 0)));
  const places = new Map(entries.map(({ id }, at) => [id, at]));
  const placeOf = ({ entries: [{ id }] }: Group): number => places.get(id) ?? 0;
  const isCritical = ({ entries: [{ tags }] }: Group): number => Number(tags.includes('critical'));
  return joined(byWording, MIXED_FROM, failureOf).sort(
    (a, b) => isCritical(b) - isCritical(a) || b.entries.length - a.entries.length || placeOf(a) - placeOf(b),
  );
}

/** Whoever runs a suite wants to see each failure. Only a fault, such as a bad import, is the same for all its cases. */
export function groupedByFault(entries: CaseEntry[]): Group[] {
  const keyOf = ({ id, fault, reasons }: CaseEntry): unknown =>
    fault && reasons.length === 0 ? sharedPart(fault) : id;
  return gathered(entries, keyOf).map(groupOf);
}
