// The floor is `min_passing`. Only planned trials can miss it. A live miss is confirmed when the cases that fail every
// time miss it by themselves. Otherwise a few rounds estimate how many cases usually pass.
import type { Gate } from '../../model/gate.js';
import type { CaseRun } from '../../model/run.js';
import type { Cause } from '../../model/verdict.js';
import { casePassed, missesFloor, passingShare } from '../../results/summary.js';
import {
  allPassed,
  chanceOfAll,
  isFlipTrial,
  isLive,
  isPlanned,
  isSampled,
  isUnbiased,
  tallyTrials,
} from '../../results/trials.js';
import { describeOutages } from '../../results/void.js';
import { ROUNDING, sum } from '../../stats/averages.js';
import { capitalized, grouped, percent, plural } from '../../text/format.js';
import type { Evidence } from '../evidence.js';
import { type Certainty, isReached } from '../noise/finding.js';
import { hasSameReplies } from '../noise/untouched.js';
import { dropOf, type SharedCase } from '../pairs.js';
import { causeOf, type Rule, standingOf } from './rule.js';

const ACCEPT_ID = 'floor';
/** Standard errors between the estimate and the floor. It is looked at after each round, so more than the usual 2. */
const MARGIN = 2.3;
const MOST_ROUNDS = 3;

/** Trips when a smaller share of head's cases passes than `min_passing`. It needs no baseline. */
export const floor: Rule = {
  looser: { min_passing: (base = 0, head = 0) => head < base },

  measure: (evidence) => [{ subject: 'the miss of the floor', ...certaintyOf(evidence) }],

  conclude(evidence, [miss]) {
    const { base, head, gate, pairing } = evidence;
    const passing = {
      base: 'run' in base ? passingShare(base.run.cases, gate) : null,
      head: passingShare(head.cases, gate),
      threshold: gate.min_passing ?? null,
      ...standingOf(miss, evidence),
    };
    if (!miss || !isReached(miss)) return { causes: dependsOnVoid(evidence), figures: { passing } };

    const passed = head.cases.filter(({ trials }) => casePassed(trials, gate)).length;
    const share = `${grouped(passed)} of ${plural(head.cases.length, 'case')} passed (${percent(passing.head ?? 0)})`;
    return {
      causes: [causeOf('floor', miss, gate, `${share}, below the floor of ${percent(passing.threshold ?? 0)}`)],
      figures: { passing },
      accept: {
        pairs: pairing.countedPairs.filter(({ unaccepted, planned }) => dropOf(unaccepted) > 0 || dropOf(planned) > 0),
        // The next run's extra trials may go another way, so the planned ones alone say whether this is needed.
        lastResort: (accepted) =>
          isReached(certaintyOf({ ...evidence, accepted, confirming: false })) ? [ACCEPT_ID] : [],
      },
    };
  },
};

/** Head's cases, those with no valid trial included. */
function caseCount({ head, unevaluated }: Evidence): number {
  const onHead = unevaluated.filter(({ lacking }) => lacking === 'head').map(({ kase }) => kase);
  return new Set([...head.cases, ...onHead].map(({ id }) => id)).size;
}

/** An ERROR if the floor would be missed had the void cases failed. */
function dependsOnVoid(evidence: Evidence): Cause[] {
  const { head, gate, accepted, unevaluated } = evidence;
  const gaps = unevaluated.filter(({ lacking, kase }) => lacking === 'head' && !accepted.coversFailure(kase));
  if (gate.min_passing === undefined || gaps.length === 0 || accepted.coversRule(ACCEPT_ID)) return [];
  const failing = head.cases.filter((kase) => !casePassed(kase.trials, gate) && !accepted.coversFailure(kase));
  const notPassed = new Set([...failing, ...gaps.map(({ kase }) => kase)].map(({ id }) => id));
  const total = caseCount(evidence);
  if (!missesFloor({ passed: total - notPassed.size, total }, gate.min_passing)) return [];
  const outages = capitalized(describeOutages(gaps.flatMap((gap) => gap.void)));
  const message = `${outages}, so it is not known whether the floor of ${percent(gate.min_passing)} is met.`;
  return [{ rule: 'floor', effect: 'ERROR', message }];
}

/** Only planned trials can miss the floor. Extra ones tell whether that was chance. */
function certaintyOf(evidence: Evidence): Certainty {
  const {
    head: { cases },
    gate,
    pairing,
    accepted,
    confirming,
    rounds,
  } = evidence;
  const least = gate.min_passing;
  if (least === undefined) return {};
  // A void case might have passed, so it cannot help to miss the floor.
  const total = caseCount(evidence);
  const missedBy = (some: CaseRun[]): boolean => missesFloor({ passed: total - some.length, total }, least);
  const failing = cases.filter(({ trials }) => !casePassed(trials, gate));
  if (!missedBy(failing)) return {};
  const excused = new Set(failing.filter((kase) => accepted.coversFailure(kase)));
  const unaccepted = failing.filter((kase) => !excused.has(kase));
  if (accepted.coversRule(ACCEPT_ID) || !missedBy(unaccepted)) return { standing: 'accepted' };
  if (missedBy(unaccepted.filter(({ trials }) => !trials.some(isSampled)))) return { standing: 'exact' };
  if (!confirming) return { standing: 'unconfirmed' };

  const failedOnBase = new Set(
    pairing.shared.filter((kase) => hadSecondChance(kase, evidence)).map(({ head }) => head),
  );
  const triedAgain = (kase: CaseRun): boolean =>
    !kase.trials.some(isLive) || failedOnBase.has(kase) || kase.trials.some(isFlipTrial);
  const neverPassing = unaccepted.filter((kase) => triedAgain(kase) && tallyTrials(kase.trials, gate).passed === 0);
  if (missedBy(neverPassing)) return { standing: 'confirmed' };

  const remaining = cases.filter((kase) => !excused.has(kase));
  if (rounds > 0) {
    const { failures, error } = expectedFailures(remaining, gate);
    const room = (1 - least) * total + ROUNDING;
    if (failures <= room) return { standing: 'cleared' };
    if (failures - MARGIN * error > room) return { standing: 'confirmed' };
  }
  const live = remaining.filter(({ id, trials }) => trials.some(isLive) && !accepted.coversCase(id));
  return {
    standing: 'inconclusive',
    wants: {
      flipped: unaccepted.filter((kase) => !triedAgain(kase)).map(({ id }) => id),
      round: rounds < MOST_ROUNDS ? live.map(({ id }) => id) : [],
    },
  };
}

/**
 * A case that failed on base too has had its second chance there. But an untouched case only repeats base's trials, so it
 * must also have failed in main's run before that.
 */
function hadSecondChance(kase: SharedCase, evidence: Evidence): boolean {
  if (casePassed(kase.base.trials, evidence.gate)) return false;
  if (!hasSameReplies(kase, evidence)) return true;
  return kase.pairs.some(({ criterion, advisory, planned }) => {
    const beforeBase = evidence.onMain(kase.base, [criterion], planned.base).at(-2);
    return !advisory && beforeBase !== undefined && !allPassed(beforeBase);
  });
}

/**
 * How many cases would fail their planned trials in a typical run, and the standard error of that. Trials that only the
 * failing cases were given would flatter the count, so those serve only to show how much a case varies.
 */
function expectedFailures(cases: CaseRun[], gate: Gate): { failures: number; error: number } {
  const chances: number[] = [];
  const variances: number[] = [];
  for (const { trials } of cases) {
    const planned = trials.filter(isPlanned).length;
    const unbiased = trials.filter(isUnbiased);
    chances.push(1 - chanceOfAll(tallyTrials(unbiased, gate), planned));
    if (unbiased.length === planned) continue;
    const passing = chanceOfAll(tallyTrials(trials, gate), planned);
    variances.push((passing * (1 - passing) * planned * trials.length) / (unbiased.length * (trials.length - 1)));
  }
  return { failures: sum(chances), error: Math.sqrt(sum(variances)) };
}
