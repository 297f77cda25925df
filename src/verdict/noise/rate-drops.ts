// Decides whether a rate's drop reaches its threshold and holds up. The rules for pass rates, tags, drift and critical
// cases share this. Exact results need no test. Live ones go to live-rate-drops.ts when they can be run again, and are
// otherwise tested once on the trials at hand.
import { isFlipTrial, isPlanned, isSampled, isUnbiased, varies } from '../../results/trials.js';
import { ROUNDING } from '../../stats/averages.js';
import { isSignificant } from '../../stats/exact-test.js';
import { asWritten, sumOfShares } from '../../stats/shares.js';
import { type Evidence, isFinal } from '../evidence.js';
import { dropOf, type Pair, type Tallies, type Term } from '../pairs.js';
import { estimateOf } from './estimate.js';
import { type Certainty, CONFIRM, type Finding, holdsUp } from './finding.js';
import { type LiveRate, testLiveRate } from './live-rate-drops.js';
import { type Checks, pValue } from './p-value.js';

/** A pass rate on both sides, and the drop that trips it. */
export interface Rate {
  /** The rate is the mean of these. They are its pairs or, with `wholeCases`, their cases. */
  terms: Term[];
  /** How many more terms there would be but for an outage. Without them each loss would weigh more, so they count as unmoved. */
  voidTerms?: number;
  pairs: Pair[];
  wholeCases?: boolean;
  threshold: number;
  /** Each rate that is tested adds to the chance of a false block, so they divide a level. This is its part. */
  levelShare: number;
}

export interface Drop extends Finding {
  rate: Rate;
}

/** Has no standing unless the drop reaches its threshold. */
type LiveTest = (rate: LiveRate, evidence: Evidence) => Certainty;

export function isDrop(finding: Finding): finding is Drop {
  return 'rate' in finding;
}

export function measureDrop(rate: Rate, evidence: Evidence, testLive: LiveTest = testLiveRate): Drop {
  return { subject: 'the drop', rate, ...certaintyOf(rate, evidence, testLive) };
}

/** Whether the rate drops by the threshold, going by these tallies of each term. A term with none has not moved. */
function reaches(rate: Rate, talliesOf: (term: Term, at: number) => Tallies | undefined): boolean {
  const { terms, voidTerms = 0, threshold } = rate;
  const moved = terms.map(talliesOf).filter((tallies): tallies is Tallies => !!tallies && dropOf(tallies) !== 0);
  const roughly = moved.reduce((sum, tallies) => sum + dropOf(tallies), 0) / (terms.length + voidTerms);
  if (Math.abs(roughly - threshold) > ROUNDING) return roughly > threshold;
  const drop = sumOfShares(moved.map(({ base }) => base))
    .sub(sumOfShares(moved.map(({ head }) => head)))
    .div(terms.length + voidTerms);
  return drop.gt(0) && drop.gte(asWritten(threshold));
}

function hasMoved({ actual, planned }: Term): boolean {
  return dropOf(actual) !== 0 || dropOf(planned) !== 0;
}

function certaintyOf(rate: Rate, evidence: Evidence, testLive: LiveTest): Certainty {
  const reached = reaches(rate, ({ unaccepted }) => unaccepted);
  if (reached && reaches(rate, ({ kase, unaccepted }) => (isFinal(kase, evidence) ? unaccepted : undefined))) {
    return { standing: 'exact' };
  }
  if (reached && !evidence.confirming) return testOnce(rate, evidence);

  const estimates = evidence.confirming ? rate.terms.map((term) => estimateOf(term, evidence)) : [];
  // Void terms lower a mean by a factor, so raising the threshold by that factor counts them as unmoved.
  const threshold = rate.threshold * (1 + (rate.voidTerms ?? 0) / rate.terms.length);
  const live = { estimates, threshold, levelShare: rate.levelShare };
  const certainty = estimates.some(({ open }) => open) ? testLive(live, evidence) : {};
  if (holdsUp(certainty)) return certainty;
  if (standsWithoutBase(rate, evidence)) return { standing: 'unconfirmed', wants: certainty.wants };
  if (certainty.standing && evidence.capped && evidence.pairedRounds === 0) {
    // A low cap must not let a plain loss through. It left no room for the fair test, so the planned trials count too.
    const open = estimates.filter((estimate) => estimate.open);
    const p = pValue(open, () => (trial) => isUnbiased(trial) || isFlipTrial(trial));
    if (isSignificant(p, CONFIRM.brokeLevel * rate.levelShare)) return { ...certainty, standing: 'confirmed', p };
  }
  if (certainty.standing) return certainty;

  // A drop that is below its threshold may still want trials, and a reader should learn why it is below.
  if (reaches(rate, ({ planned }) => planned) || reaches(rate, (_, at) => estimates[at]?.own)) {
    return { ...certainty, standing: 'cleared' };
  }
  const anyAccepted = rate.terms.some((term) => hasMoved(term) && term.kase.pairs.some(({ accepted }) => accepted));
  return anyAccepted && reaches(rate, ({ actual }) => actual) ? { ...certainty, standing: 'accepted' } : certainty;
}

/**
 * Counts a term that varies on head as passing. If varying terms could cast doubt on the drop of those that always
 * fail, one more failure could turn a block into a warning. So those are asked whether they suffice alone.
 */
function unvaryingFailures({ unaccepted }: Term): Tallies {
  return varies(unaccepted.head) ? { base: unaccepted.base, head: { passed: 1, total: 1 } } : unaccepted;
}

/** Nothing can be run again, so the trials at hand are tested once. */
function testOnce(rate: Rate, evidence: Evidence): Certainty {
  const { pairing } = evidence;
  const pairs = rate.pairs.filter(({ kase, accepted }) => !accepted && !isFinal(kase, evidence));
  const sampled = pairs.some(({ kase, unaccepted }) => dropOf(unaccepted) > 0 && kase.head.trials.some(isSampled));
  const byThreshold = sampled ? 'unconfirmed' : 'exact';
  if (!pairing.varies.base && !pairing.varies.head) return { standing: byThreshold };
  const p = pValue(checksOf(pairs, rate), () => () => true);
  if (isSignificant(p, CONFIRM.singleTestLevel)) return { standing: 'confirmed', p };
  return { standing: !pairing.varies.base && reaches(rate, unvaryingFailures) ? byThreshold : 'inconclusive', p };
}

export function checksOf(pairs: Pair[], { wholeCases }: Pick<Rate, 'wholeCases'>): Checks[] {
  if (!wholeCases) return pairs.map(({ kase, criterion }) => ({ kase, criteria: [criterion] }));
  const open = new Set(pairs);
  return Array.from(new Set(pairs.map(({ kase }) => kase)), (kase) => ({
    kase,
    criteria: kase.pairs.filter((pair) => open.has(pair)).map(({ criterion }) => criterion),
  }));
}

/**
 * When base cannot be run, one stored pass is too little for any test to confirm that a case broke. So a failure counts
 * when head has had all its fresh trials and repeated it each time. Gains count too, and so does what cannot be run again.
 */
function standsWithoutBase(rate: Rate, { pairing, headAlone }: Evidence): boolean {
  if (pairing.varies.base) return false;
  return reaches(rate, (term) => {
    const tallies = unvaryingFailures(term);
    const { live, base, baseTrials, head } = term.kase;
    const baseGaveNothing = headAlone || (baseTrials.every(isPlanned) && !base.trials.every(isPlanned));
    const repeated = baseGaveNothing && head.trials.some(isFlipTrial);
    return dropOf(tallies) < 0 || !live || repeated ? tallies : undefined;
  });
}
