// Lines up base's results with head's. Only what both sides evaluated can be compared, so the rates are means over
// pairs: a case and a criterion that have a result on each side.

import { type Gate, isAdvisory } from '../model/gate.js';
import type { CaseRun, Trial } from '../model/run.js';
import type { Tally } from '../model/verdict.js';
import { isLive, isPlanned, plannedOf, tallyCriteria, usedRecording, varies } from '../results/trials.js';
import { validCases, voidCriteria } from '../results/void.js';
import type { Accepted } from './accepted.js';

export interface Tallies {
  base: Tally;
  head: Tally;
}

/** One term of a rate's mean: a pair or, under `overall_by: cases`, a whole case. */
export interface Term {
  kase: SharedCase;
  accepted: boolean;
  /** Over all trials. Reports show these. */
  actual: Tallies;
  /** The same, but with a drop undone if it is accepted. The rules go by these. */
  unaccepted: Tallies;
  /** As `unaccepted`, over the planned trials alone. */
  planned: Tallies;
}

export interface Pair extends Term {
  criterion: string;
  advisory: boolean;
}

/** A case and a criterion that count in no rate, since one side has no result for them. */
export interface Unpaired {
  kase: SharedCase;
  criterion: string;
  why: 'added' | 'removed' | 'skipped_on_base' | 'skipped_on_head';
}

/** A case that both runs have. */
export interface SharedCase {
  id: string;
  base: CaseRun;
  head: CaseRun;
  /** The trials that are compared. One that did not run to its end says nothing of how base behaves, and is left out. */
  baseTrials: Trial[];
  headTrials: Trial[];
  critical: boolean;
  live: boolean;
  /** Both sides got the same model replies, so no difference between them is chance. */
  exact: boolean;
  pairs: Pair[];
}

/** The order of the cases in a run must change nothing, so every list is in the order of the ids. */
export interface Pairing {
  shared: SharedCase[];
  added: CaseRun[];
  removed: CaseRun[];
  /** The pairs of all shared cases that count in the rates: all but those of advisory criteria. */
  countedPairs: Pair[];
  unpaired: Unpaired[];
  /** The pairs that would count, were they not void on a side. */
  voidPairs: { id: string; criterion: string }[];
  /** Whether a check that counts both passed and failed among one side's trials of some case. */
  varies: { base: boolean; head: boolean };
}

export function byId(left: { id: string }, right: { id: string }): number {
  return left.id < right.id ? -1 : Number(left.id > right.id);
}

/** Base's share less head's: positive when head does worse, and 0 when they are equal or one side has no trials. */
export function dropOf({ base, head }: Tallies): number {
  const difference = base.passed * head.total - head.passed * base.total;
  return difference === 0 ? 0 : difference / (base.total * head.total);
}

export function withoutDrop(tallies: Tallies): Tallies {
  return dropOf(tallies) > 0 ? { base: tallies.base, head: tallies.base } : tallies;
}

/** Void results are left out. Their side does have the case or the check, so it is not listed as added or removed. */
export function pairCases(base: CaseRun[], head: CaseRun[], gate: Gate, accepted: Accepted): Pairing {
  const onBase = new Map(base.map((kase) => [kase.id, kase]));
  const onHead = new Set(head.map(({ id }) => id));
  const shared: SharedCase[] = [];
  const added: CaseRun[] = [];
  const countedPairs: Pair[] = [];
  const unpaired: Unpaired[] = [];
  const voidPairs: Pairing['voidPairs'] = [];
  for (const result of head.toSorted(byId)) {
    const before = onBase.get(result.id);
    if (!before) {
      added.push(...validCases([result]));
      continue;
    }
    voidPairs.push(...voidPairsOf(before, result, gate));
    const [validBefore] = validCases([before]);
    const [validResult] = validCases([result]);
    if (!validBefore || !validResult) continue;
    const kase = sharedCase(validBefore, validResult);
    const entries = pairCriteria(kase, gate, accepted);
    kase.pairs = entries.filter((entry) => 'actual' in entry);
    shared.push(kase);
    countedPairs.push(...countedPairsOf(kase));
    for (const entry of entries)
      if ('why' in entry && !isVoidIn([before, result], entry.criterion)) unpaired.push(entry);
  }
  const variesOn = (side: keyof Tallies): boolean => countedPairs.some(({ actual }) => varies(actual[side]));
  const removed = base.filter(({ id }) => !onHead.has(id)).sort(byId);
  return {
    shared,
    added,
    removed,
    countedPairs,
    unpaired,
    voidPairs,
    varies: { base: variesOn('base'), head: variesOn('head') },
  };
}

function voidPairsOf(base: CaseRun, head: CaseRun, gate: Gate): Pairing['voidPairs'] {
  const criteria = new Set([...voidCriteria(base.trials, gate), ...voidCriteria(head.trials, gate)]);
  return [...criteria].filter((name) => !isAdvisory(gate, name)).map((criterion) => ({ id: head.id, criterion }));
}

function isVoidIn(sides: CaseRun[], criterion: string): boolean {
  return sides.some(({ trials }) =>
    trials.some(({ checks }) => checks.some((check) => check.criterion === criterion && check.outage)),
  );
}

function sharedCase(base: CaseRun, head: CaseRun): SharedCase {
  const sameRecordings = base.recordings === head.recordings && base.trials.every(usedRecording);
  return {
    id: head.id,
    base,
    head,
    baseTrials: base.trials.some(({ fault }) => fault) ? base.trials.filter(({ fault }) => !fault) : base.trials,
    headTrials: likeForLike(base.trials, head.trials),
    critical: base.critical === true || head.critical === true,
    live: head.trials.some(isLive),
    exact: head.trials.every((trial) => trial.source === 'scripted' || (usedRecording(trial) && sameRecordings)),
    pairs: [],
  };
}

/**
 * Base's faulty trials are left out, while head's count as failures. By that alone, a run would regress against itself.
 * So head may leave out as many as base did, though never its last trial.
 */
function likeForLike(base: Trial[], head: Trial[]): Trial[] {
  if (!head.some(({ fault }) => fault)) return head;
  const faulty = (trials: Trial[]): Trial[] => trials.filter((trial) => isPlanned(trial) && trial.fault);
  const excused = faulty(head).slice(0, Math.min(faulty(base).length, head.filter(isPlanned).length - 1));
  return head.filter((trial) => !excused.includes(trial));
}

const NO_TRIALS: Tally = { passed: 0, total: 0 };

function pairCriteria(kase: SharedCase, gate: Gate, accepted: Accepted): (Pair | Unpaired)[] {
  if (kase.baseTrials.length === 0) return [];
  const [onBase, onHead] = [tallyCriteria(kase.baseTrials), tallyCriteria(kase.headTrials)];
  const hasExtra = !kase.baseTrials.every(isPlanned) || !kase.headTrials.every(isPlanned);
  const [plannedOnBase, plannedOnHead] = hasExtra
    ? [tallyCriteria(plannedOf(kase.baseTrials)), tallyCriteria(plannedOf(kase.headTrials))]
    : [onBase, onHead];
  const entries: (Pair | Unpaired)[] = [];
  for (const [criterion, head] of onHead) {
    const base = onBase.get(criterion);
    if (base?.total && head.total > 0) {
      const actual = { base, head };
      const planned = hasExtra
        ? {
            base: plannedOnBase.get(criterion) ?? NO_TRIALS,
            head: plannedOnHead.get(criterion) ?? NO_TRIALS,
          }
        : actual;
      const isAccepted = accepted.coversCriterion(kase.head, criterion);
      entries.push({
        kase,
        criterion,
        advisory: isAdvisory(gate, criterion),
        accepted: isAccepted,
        actual,
        unaccepted: isAccepted ? withoutDrop(actual) : actual,
        planned: isAccepted ? withoutDrop(planned) : planned,
      });
    } else if (head.total > 0) entries.push({ kase, criterion, why: base ? 'skipped_on_base' : 'added' });
    else if (base?.total) entries.push({ kase, criterion, why: 'skipped_on_head' });
  }
  for (const [criterion, base] of onBase) {
    if (base.total > 0 && !onHead.has(criterion)) entries.push({ kase, criterion, why: 'removed' });
  }
  return entries;
}

/** The case's pairs that count in the rates. */
export function countedPairsOf({ pairs }: SharedCase): Pair[] {
  return pairs.filter(({ advisory }) => !advisory);
}

/** Each id once, in the order given. */
export function caseIdsOf(items: { kase: SharedCase }[]): string[] {
  return [...new Set(items.map(({ kase }) => kase.id))];
}

/** The pairs that went down and are not accepted. */
export function fallenPairs({ countedPairs }: Pairing): Pair[] {
  return countedPairs.filter((pair) => dropOf(pair.unaccepted) > 0);
}

export function pairsByCriterion(pairs: Pair[]): Map<string, Pair[]> {
  const groups = new Map<string, Pair[]>();
  for (const pair of pairs) {
    if (!groups.has(pair.criterion)) groups.set(pair.criterion, []);
    groups.get(pair.criterion)?.push(pair);
  }
  return groups;
}
