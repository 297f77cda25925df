// Works out what all rules need to know of a comparison: whether each run can be used at all, and which of
// their results belong together.

import { isAdvisory } from '../model/gate.js';
import type { Run, Trial } from '../model/run.js';
import { isBroken } from '../results/broken.js';
import { describeError, nothingEvaluated, otherErrors, tooManyCrashes } from '../results/errors.js';
import { isInRound, isLive, isPlanned, lastBatch, plannedOf, trialsOf } from '../results/trials.js';
import { describeOutages, validCases, voidCriteria } from '../results/void.js';
import { Accepted } from './accepted.js';
import { type ResultsOnMain, resultsOnMain, type ScoresOnMain, scoresOnMain } from './base-history.js';
import type { Baseline, Comparison, NoBaseline } from './comparison.js';
import { type Pairing, pairCases, type SharedCase } from './pairs.js';
import { type Tagging, taggingOf } from './tagging.js';
import { type UnevaluatedCase, unevaluatedCases } from './unevaluated.js';

/** The runs in it hold only valid results. Those that were void show in `unevaluated` and `trials`. */
export interface Evidence extends Omit<Comparison, 'base' | 'accepted'> {
  /** Missing also when the run that was given is an ERROR, is broken, or has nothing in common with head. */
  base: Baseline | NoBaseline;
  accepted: Accepted;
  /** Why nothing can be concluded from head. With any, the verdict is ERROR whatever the rules say. */
  errors: string[];
  /** The errors come only from cases that the pull request removed or redefined, so accepting those clears them. */
  errorsAcceptable: boolean;
  /** Empty when there is no run of base to pair with. */
  pairing: Pairing;
  unevaluated: UnevaluatedCase[];
  lackedFiles: string[] | undefined;
  /** Every trial that was run for the comparison, void ones included. */
  trials: Trial[];
  /** Head's live cases can be run again, or have been. Otherwise the trials at hand are all that there will be. */
  confirming: boolean;
  /** Set when extra trials stayed void, to what made them so. No more are run then. */
  confirmingOutage: string | undefined;
  /** The most planned trials that a case has on head. */
  plannedTrials: number;
  /** The rounds of extra trials that head has had so far, and how many of them base joined. */
  rounds: number;
  pairedRounds: number;
  /** Head can be run again, and base cannot or only crashes. So main's stored results stand for it. */
  headAlone: boolean;
  onMain: ResultsOnMain;
  scoresOnMain: ScoresOnMain;
  tagging: Tagging;
  /** Set only for the verdict itself, when a cap keeps trials from being run that a finding wants. */
  capped?: boolean;
}

export function gatherEvidence(comparison: Comparison): Evidence {
  const { base: given, gate, rerun, protection } = comparison;
  const accepted = new Accepted(comparison.accepted, gate);
  const believed = 'run' in given ? (whyNoBaseline(given.run) ?? given) : given;
  const onBase = 'run' in believed ? believed.run.cases : [];
  const unevaluated = unevaluatedCases(onBase, comparison.head.cases, protection?.redefined ?? [], gate);
  const head = withoutVoid(comparison.head);
  const base = 'run' in believed ? { ...believed, run: withoutVoid(believed.run) } : believed;
  const pairing = pairCases(onBase, 'run' in believed ? comparison.head.cases : [], gate, accepted);
  const trials = [
    ...trialsOf(comparison.head.cases),
    ...trialsOf('run' in given ? given.run.cases : []),
    ...(comparison.uncompared ?? []),
  ];
  const voidExtras = trials.filter((trial) => !isPlanned(trial) && voidCriteria([trial], gate).length > 0);
  const canRunAgain = gate.confirm && rerun.head;
  const confirming = head.cases.some(
    (kase) => kase.trials.some(isLive) && (canRunAgain || !kase.trials.every(isPlanned)),
  );
  const baseRun = 'run' in base ? base.run : undefined;
  const extraOnBase = trialsOf(baseRun?.cases ?? [], (trial) => !isPlanned(trial));
  // When base now fails what it used to pass, the model or a service has changed. So history is out of date.
  const history = comparison.nowFailing ? undefined : comparison.history;
  const tagging = taggingOf(comparison, accepted);
  return {
    ...comparison,
    loosened: [...comparison.loosened, ...tagging.loosened],
    head,
    base: ('run' in base && unevaluated.length === 0 && nothingInCommon(comparison, pairing)) || base,
    accepted,
    ...errorsOnHead(comparison, accepted),
    pairing,
    unevaluated,
    lackedFiles: 'run' in given ? given.lackedFiles : undefined,
    trials,
    confirming,
    confirmingOutage: voidExtras.length > 0 ? describeOutages(voidExtras) : undefined,
    plannedTrials: head.cases.reduce((most, { trials }) => Math.max(most, plannedOf(trials).length), 1),
    rounds: head.cases.reduce((last, kase) => Math.max(last, lastBatch(kase.trials, 'round')), 0),
    pairedRounds: new Set(extraOnBase.filter(isInRound).map(({ extra }) => extra?.round)).size,
    headAlone: confirming && (!rerun.base || (extraOnBase.length > 0 && extraOnBase.every(({ fault }) => fault))),
    onMain: resultsOnMain(history, baseRun),
    scoresOnMain: scoresOnMain(history, baseRun),
    tagging,
  };
}

/** Whether a case's results are beyond doubt: it is exact, or it was not run live while other cases are being confirmed. */
export function isFinal(kase: SharedCase, { confirming }: Evidence): boolean {
  return kase.exact || (confirming && !kase.live);
}

function withoutVoid(run: Run): Run {
  return { ...run, cases: validCases(run.cases) };
}

/** A run that is itself an ERROR is never a baseline, and nor is one of an agent that did not work at all. */
function whyNoBaseline(run: Run): NoBaseline | undefined {
  const { errors, incomplete, cases, gate } = run;
  const nothing = nothingEvaluated(cases);
  const error = incomplete
    ? ({ kind: 'interrupted' } as const)
    : cases.length === 0
      ? nothing
      : tooManyCrashes(cases, gate);
  const message = errors[0] ?? (error && describeError(error));
  const cause = nothing?.kind === 'void' ? `${nothing.outages} of base` : undefined;
  if (message) return { missing: 'unavailable', reason: `Base's run cannot serve as a baseline. ${message}`, cause };
  if (!isBroken(run)) return undefined;
  return {
    missing: 'unavailable',
    broken: true,
    cause: 'base passes no check that needs an answer or a call',
    reason:
      'Base is broken, and could hide any regression. See that its model answers, and that it has the keys and files that it needs.',
  };
}

/** A suite of advisory criteria alone has nothing to count by design. Any other needs a pair in common with base. */
function nothingInCommon({ head, gate }: Comparison, { shared, countedPairs }: Pairing): NoBaseline | undefined {
  if (countedPairs.length > 0) return undefined;
  if (shared.length === 0) return { missing: 'unavailable', reason: 'Base and head have no case in common.' };
  const allAdvisory = head.cases.every(({ trials }) =>
    trials.every(({ checks }) => checks.every(({ criterion }) => isAdvisory(gate, criterion))),
  );
  if (allAdvisory) return undefined;
  return { missing: 'unavailable', reason: 'No check that counts was evaluated on both base and head.' };
}

/** `head.errors` takes no account of acceptances, and a saved run may have had another gate. So they are worked out again. */
function errorsOnHead(
  { head, gate, protection }: Comparison,
  accepted: Accepted,
): Pick<Evidence, 'errors' | 'errorsAcceptable'> {
  if (head.incomplete) {
    const errors = head.errors.length > 0 ? head.errors : [describeError({ kind: 'interrupted' })];
    return { errors, errorsAcceptable: false };
  }
  const nothing = nothingEvaluated(head.cases);
  const errors = [...otherErrors(head), ...(nothing ? [describeError(nothing)] : [])];
  if (head.shard && head.shard.count > 1) {
    errors.push(`Head is only shard ${head.shard.index} of ${head.shard.count}. Join the shards with goldgate merge.`);
  }

  // A pull request that removes a feature along with its cases may well crash on them. So those can be accepted.
  const changed = new Set(protection?.removed.concat(protection.redefined.map(({ id }) => id)));
  const unchanged = head.cases.filter(({ id }) => !changed.has(id));
  const unaccepted = head.cases.filter((kase) => !changed.has(kase.id) || !accepted.coversFailure(kase));
  const crashes = tooManyCrashes(head.cases, gate);
  if (!crashes || !tooManyCrashes(unaccepted, gate)) return { errors, errorsAcceptable: false };
  return {
    errors: [describeError(crashes), ...errors],
    errorsAcceptable: errors.length === 0 && !tooManyCrashes(unchanged, gate),
  };
}
