// Finds the cases in which a check that counts has no valid result to compare: it is void or stale on one side or both.
import { type Gate, scoreThresholdOf } from '../model/gate.js';
import type { CaseRun, Trial } from '../model/run.js';
import { scoresOf } from '../results/scores.js';
import { diverged, isUntouched, plannedOf, tallyCriteria } from '../results/trials.js';
import { hasVoid, validTrials, voidCriteria } from '../results/void.js';
import { failingCriteria } from './accepted.js';
import { byId } from './pairs.js';

export interface UnevaluatedCase {
  /** Head's results, void ones included. */
  kase: CaseRun;
  /** Which side has no valid result. `stale`: neither has, as the case diverges on both. */
  lacking: 'head' | 'base' | 'stale';
  /** The criteria on which a regression may be hiding. There are none when the other side's result rules that out. */
  undecided: string[];
  /** The trials that met an outage. */
  void: Trial[];
  critical: boolean;
}

/** A case can be listed for each side. `redefined` holds head's own form of the cases that it has in base's form too. */
export function unevaluatedCases(
  base: CaseRun[],
  head: CaseRun[],
  redefined: CaseRun[],
  gate: Gate,
): UnevaluatedCase[] {
  const gaps = gapsBetween(base, head, gate);
  const listed = new Set(gaps.filter(({ undecided }) => undecided.length > 0).map(({ kase }) => kase.id));
  // Base's results are for another form of the case, so they rule nothing out.
  const inNewForm = gapsBetween([], redefined, gate).filter(({ kase }) => !listed.has(kase.id));
  return [...gaps, ...inNewForm].sort((a, b) => byId(a.kase, b.kase));
}

function gapsBetween(base: CaseRun[], head: CaseRun[], gate: Gate): UnevaluatedCase[] {
  const mayHaveGap = ({ trials }: CaseRun): boolean => trials.some((trial) => hasVoid(trial) || diverged(trial));
  if (!base.some(mayHaveGap) && !head.some(mayHaveGap)) return [];
  const onBase = new Map(base.map((kase) => [kase.id, kase]));
  return head.flatMap((kase) => gapsOf(onBase.get(kase.id), kase, gate));
}

/** An untouched trial took a path that the change is not on. So it cannot stand in for trials that differed and were void. */
function showingChange(planned: Trial[]): Trial[] {
  const differed = planned.filter(({ incremental }) => incremental?.difference !== undefined);
  return differed.length > 0 && planned.some(isUntouched) ? differed : planned;
}

function gapsOf(base: CaseRun | undefined, kase: CaseRun, gate: Gate): UnevaluatedCase[] {
  const [before, after] = [plannedOf(base?.trials ?? []), plannedOf(kase.trials)];
  const gap = (lacking: UnevaluatedCase['lacking'], undecided: string[], trials: Trial[]): UnevaluatedCase => {
    const critical = kase.critical === true || base?.critical === true;
    return { kase, lacking, undecided, void: trials.filter(hasVoid), critical };
  };
  const baseIsStale = before.length > 0 && before.every(diverged);
  if (baseIsStale && after.every(diverged)) return [gap('stale', [], [])];

  // A score can fall whether or not its check passes.
  const hasGatedScore = (trials: Trial[], name: string): boolean =>
    scoreThresholdOf(gate, name) !== undefined && scoresOf(trials, name).length > 0;
  const gaps: UnevaluatedCase[] = [];
  const voidOnHead = voidCriteria(showingChange(after), gate);
  if (voidOnHead.length > 0) {
    // What base never passed cannot have regressed.
    const tallies = tallyCriteria(validTrials(before).filter((trial) => !diverged(trial)));
    const failsOnBase = (name: string): boolean => Boolean(tallies.get(name)?.total) && tallies.get(name)?.passed === 0;
    const undecided = voidOnHead.filter((name) => !failsOnBase(name) || hasGatedScore(before, name));
    gaps.push(gap('head', undecided, after));
  }
  // What head passes cannot have regressed either.
  const failing = failingCriteria({ ...kase, trials: validTrials(after).filter((trial) => !diverged(trial)) }, gate);
  const voidOnBase = voidCriteria(before, gate).filter((name) => !voidOnHead.includes(name));
  if (voidOnBase.length > 0) {
    const undecided = voidOnBase.filter((name) => failing.includes(name) || hasGatedScore(after, name));
    gaps.push(gap('base', undecided, before));
  } else if (baseIsStale && failing.length > 0) gaps.push(gap('base', failing, []));
  return gaps;
}
