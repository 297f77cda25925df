// Says what became of each case: regressed, fixed, flaky and so on. It rests on every rule's findings, so a rule has it
// in `conclude` and not in `measure`. A case that regressed is listed even when that is accepted.
import { endsInLoneFailure, isFlaky } from '../history/recent.js';
import type { CaseRun } from '../model/run.js';
import type { Verdict } from '../model/verdict.js';
import { allPassed, diverged, isSampled, plannedOf, pooled, tallyTrials, varies } from '../results/trials.js';
import { exactTestOf, isSignificant } from '../stats/exact-test.js';
import type { Evidence } from './evidence.js';
import { CONFIRM, type Finding, holdsUp } from './noise/finding.js';
import { hasSameReplies } from './noise/untouched.js';
import { byId, countedPairsOf, dropOf, type Pair, type SharedCase } from './pairs.js';

/** `failing`: it does not pass on head, for a reason that base has nothing to say about. */
type CaseChange = 'regressed' | 'fixed' | 'flaky' | 'still_failing' | 'failing';

export interface CaseChanges {
  /** Undefined for a case that passes on both sides, or is unevaluated. */
  byCase: Map<SharedCase, CaseChange | undefined>;
  ids: Verdict['cases'];
  /** The results of the redefined cases, as head defines them. */
  redefined: CaseRun[];
}

export function caseChangesOf(evidence: Evidence, findings: Finding[]): CaseChanges {
  const { head, pairing, protection, unevaluated } = evidence;
  const proven = new Set(findings.filter(holdsUp).flatMap(({ proves = [] }) => proves));
  const byCase = new Map(pairing.shared.map((kase) => [kase, changeOf(kase, proven, evidence)]));
  // With a result missing, only a regression on another criterion is certain.
  const unknown = new Set(unevaluated.map(({ kase }) => kase.id));
  for (const [kase, change] of byCase) if (unknown.has(kase.id) && change !== 'regressed') byCase.delete(kase);
  const idsOf = (cases: { id: string }[]): string[] => cases.map(({ id }) => id);
  const those = (change: CaseChange): string[] => idsOf(pairing.shared.filter((kase) => byCase.get(kase) === change));
  const redefined = protection?.redefined.toSorted(byId) ?? pairing.shared.filter(isRedefined).map((kase) => kase.head);
  const ids = {
    regressed: those('regressed'),
    fixed: those('fixed'),
    flaky: those('flaky'),
    still_failing: those('still_failing'),
    added: idsOf(pairing.added),
    removed: protection?.removed.toSorted() ?? (head.filtered ? [] : idsOf(pairing.removed)),
    redefined: idsOf(redefined),
    unevaluated: [...unknown],
  };
  return { byCase, ids, redefined };
}

function isRedefined({ base, head }: SharedCase): boolean {
  return base.digest !== undefined && head.digest !== undefined && base.digest !== head.digest;
}

function changeOf(kase: SharedCase, proven: Set<Pair>, evidence: Evidence): CaseChange | undefined {
  const { gate } = evidence;
  const head = tallyTrials(kase.head.trials, gate);
  if (kase.baseTrials.length === 0) {
    if (!allPassed(head)) return 'still_failing';
    return kase.base.trials.some(diverged) ? 'fixed' : undefined;
  }
  const base = tallyTrials(kase.baseTrials, gate);
  if (allPassed(base) && allPassed(head)) return undefined;
  const pairs = countedPairsOf(kase);
  const noChance = kase.exact || hasSameReplies(kase, evidence);
  const moved = (pair: Pair): boolean => noChance || !pairVaries(pair, evidence) || differsBeyondChance(pair);
  if (pairs.some((pair) => dropOf(pair.actual) > 0 && (proven.has(pair) || moved(pair)))) return 'regressed';
  const risen = allPassed(head) ? pairs.filter((pair) => dropOf(pair.actual) < 0 && moved(pair)) : [];
  if (risen.length > 0) return noChance || !risen.every((pair) => baseWasUnlucky(pair, evidence)) ? 'fixed' : 'flaky';
  const everPassed = base.passed + head.passed > 0 || passesOnMainAtTimes(kase, pairs, evidence);
  if (pairs.some((pair) => pairVaries(pair, evidence) && (everPassed || dropOf(pair.actual) > 0))) return 'flaky';
  if (allPassed(head)) return undefined;
  const crashedOnBoth = kase.headTrials.length < kase.head.trials.length;
  if (crashedOnBoth && head.passed > 0) return 'flaky';
  return allPassed(base) ? 'failing' : 'still_failing';
}

/** One trial a side cannot vary, but history may know the check to be flaky. */
function pairVaries({ kase, criterion, actual, planned }: Pair, { onMain }: Evidence): boolean {
  if (varies(actual.base) || varies(actual.head)) return true;
  return kase.head.trials.some(isSampled) && isFlaky(onMain(kase.base, [criterion], planned.base));
}

/** Main passes the check, and all that speaks against that is base's one trial. So there was nothing to fix. */
function baseWasUnlucky({ kase, criterion, actual, planned }: Pair, { onMain }: Evidence): boolean {
  if (actual.base.total > 1 || !kase.baseTrials.some(isSampled)) return false;
  return endsInLoneFailure(onMain(kase.base, [criterion], planned.base));
}

/** Each check that head fails is flaky, and the whole case has passed in main's recent runs. */
function passesOnMainAtTimes(kase: SharedCase, pairs: Pair[], evidence: Evidence): boolean {
  const failing = pairs.filter(({ actual }) => !allPassed(actual.head));
  if (failing.length === 0 || !failing.every((pair) => pairVaries(pair, evidence))) return false;
  const criteria = pairs.map(({ criterion }) => criterion);
  const planned = tallyTrials(plannedOf(kase.baseTrials), evidence.gate);
  return pooled(evidence.onMain(kase.base, criteria, planned)).passed > 0;
}

function differsBeyondChance(pair: Pair): boolean {
  const { base, head } = pair.actual;
  const [better, worse] = dropOf(pair.actual) > 0 ? [base, head] : [head, base];
  return isSignificant(exactTestOf(better, worse), CONFIRM.singleTestLevel);
}
