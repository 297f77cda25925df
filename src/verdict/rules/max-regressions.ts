import { allPassed, isSampled, isUnbiased, varies } from '../../results/trials.js';
import { isSignificant } from '../../stats/exact-test.js';
import { type Evidence, isFinal } from '../evidence.js';
import { type Estimate, estimateOf } from '../noise/estimate.js';
import { type Certainty, CONFIRM, type Finding, holdsUp, isReached } from '../noise/finding.js';
import { pValue } from '../noise/p-value.js';
import { failsEveryTime, isSteady, isSuspect, levelOfCase, testFlips, testSuspects } from '../noise/suspects.js';
import { failsOnSameReplies, repeatsBase } from '../noise/untouched.js';
import { caseIdsOf, dropOf, type Pair } from '../pairs.js';
import { aboutCases, causeOf, type Rule, raised } from './rule.js';

/** A check that still passes now and then is tested once it has lost this much. */
const FAR = 0.5;
const MOST_POSSIBLE_FIXES = 4;

interface LiveCheck {
  pair: Pair;
  estimate: Estimate;
}

/** What is known of one check that may have regressed. */
interface Regression extends Certainty {
  pair: Pair;
}

interface Count extends Finding {
  /** Those that the standing rests on. */
  counted: Pair[];
}

/**
 * Trips when more cases regressed than `max_regressions`, however little they weigh in a rate and whatever others gained.
 * Some live case fails by chance in nearly every run, so only those count that are exact or confirmed.
 */
export const maxRegressions: Rule<Count> = {
  looser: { max_regressions: raised },

  measure(evidence) {
    const most = evidence.gate.max_regressions;
    if (most === undefined) return [];
    const regressions = regressionsIn(evidence);
    const those = (chosen: (regression: Regression) => boolean): Pair[] =>
      regressions.filter(chosen).map(({ pair }) => pair);
    const tooMany = (pairs: Pair[]): boolean => caseIdsOf(pairs).length > most;
    if (!tooMany(those(isReached))) return [];

    const wanted = (kind: 'retry' | 'flipped' | 'more'): string[] =>
      regressions.flatMap(({ wants }) => wants?.[kind] ?? []);
    const wants = { retry: wanted('retry'), flipped: wanted('flipped'), more: wanted('more') };
    const subject = 'the count of regressed cases';
    const proves = those(holdsUp);
    if (!tooMany(proves)) return [{ subject, standing: 'inconclusive', counted: those(isReached), wants }];
    const tested = tooMany(those(({ standing }) => standing === 'exact' || standing === 'confirmed'));
    return [{ subject, standing: tested ? 'confirmed' : 'unconfirmed', counted: proves, proves, wants }];
  },

  conclude({ gate }, [count]) {
    if (!count) return { causes: [] };
    const verb = holdsUp(count) ? 'regressed' : 'went down';
    const limit = `${verb}, more than max_regressions (${gate.max_regressions}) allows`;
    return {
      causes: [causeOf('max_regressions', count, gate, aboutCases(caseIdsOf(count.counted), ['case', limit]))],
      accept: { pairs: count.counted },
    };
  },
};

function regressionsIn(evidence: Evidence): Regression[] {
  const failing = evidence.pairing.countedPairs.filter(
    ({ accepted, actual }) => !accepted && actual.head.passed < actual.head.total,
  );
  const exact = failing.filter((pair) => isExact(pair, evidence) && dropOf(pair.actual) > 0);
  const live = failing
    .filter((pair) => !isExact(pair, evidence))
    .map((pair) => ({ pair, estimate: estimateOf(pair, evidence) }))
    .filter(({ estimate }) => !repeatsBase(estimate, evidence));
  const doubtful = withPossibleFixes(live).filter(
    ({ estimate }) => isSuspect(estimate) || fellFar(estimate) || failsOnSameReplies(estimate, evidence),
  );
  const tested = caseIdsOf(doubtful.map(({ pair }) => pair)).length;
  return [
    ...exact.map((pair): Regression => ({ pair, standing: 'exact' })),
    ...doubtful.map(({ pair, estimate }) => ({ pair, ...testCheck(estimate, tested, evidence) })),
  ];
}

/**
 * A check that history calls flaky and that base passed may have been fixed since. A noisy suite has many of those in each
 * run, and they are only luck. But where there are few, it costs little to expect them to pass.
 */
function withPossibleFixes(checks: LiveCheck[]): LiveCheck[] {
  const possible = checks.filter(
    ({ pair: { planned }, estimate }) =>
      estimate.expected < CONFIRM.suspectRate && allPassed(planned.base) && planned.head.passed === 0,
  );
  if (possible.length > MOST_POSSIBLE_FIXES) return checks;
  return checks.map((check) =>
    possible.includes(check) ? { ...check, estimate: { ...check.estimate, expected: 1 } } : check,
  );
}

/** Two sets of recordings may differ, but they give the same results on every run. */
function isExact({ kase, actual }: Pair, evidence: Evidence): boolean {
  return isFinal(kase, evidence) || !(kase.head.trials.some(isSampled) || varies(actual.base) || varies(actual.head));
}

/** With several trials, a check can be seen to regress although head still passes it now and then. */
function fellFar(estimate: Estimate): boolean {
  if (!estimate.open || dropOf(estimate.own) < FAR) return false;
  return isSignificant(
    pValue([estimate], () => isUnbiased),
    CONFIRM.singleTestLevel,
  );
}

function testCheck(estimate: Estimate, tested: number, evidence: Evidence): Certainty {
  if (!evidence.confirming) {
    const p = pValue([estimate], () => isUnbiased);
    return { standing: isSignificant(p, CONFIRM.singleTestLevel / tested) ? 'confirmed' : 'inconclusive' };
  }
  const test = (isSuspect(estimate) ? testSuspects : testFlips)([estimate], levelOfCase(estimate, tested), evidence);
  if (test.wants || !evidence.headAlone || !failsEveryTime(estimate)) return test;
  return { standing: isSteady(estimate) ? 'unconfirmed' : 'inconclusive' };
}
