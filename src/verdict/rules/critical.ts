import type { Cause } from '../../model/verdict.js';
import { casePassed } from '../../results/summary.js';
import { pooled } from '../../results/trials.js';
import type { Evidence } from '../evidence.js';
import type { Estimate } from '../noise/estimate.js';
import { type Certainty, holdsUp, isReached } from '../noise/finding.js';
import type { LiveRate } from '../noise/live-rate-drops.js';
import { type Drop, measureDrop } from '../noise/rate-drops.js';
import { failsEveryTime, isSteady, isSuspect, levelOfCase, testFlips } from '../noise/suspects.js';
import { repeatsBase } from '../noise/untouched.js';
import { caseIdsOf, dropOf, fallenPairs, type Pair } from '../pairs.js';
import { aboutCases, causeAbout, causeOf, effectOfTrip, type Rule } from './rule.js';

/** Trips when any criterion of a critical case goes down, or when a critical case is added and fails. */
export const critical: Rule<Drop> = {
  // A gain on one criterion must not hide a loss on another, so each pair is a rate of its own.
  measure(evidence) {
    const pairs = evidence.pairing.countedPairs.filter(({ kase }) => kase.critical);
    const fell = pairs.filter(({ planned }) => dropOf(planned) > 0).length;
    return pairs.map((pair) => {
      const testLive = ({ estimates: [estimate] }: LiveRate): Certainty =>
        estimate && !repeatsBase(estimate, evidence) ? testCheck(pair, estimate, fell, evidence) : {};
      return {
        ...measureDrop({ terms: [pair], pairs: [pair], threshold: 0, levelShare: 1 }, evidence, testLive),
        proves: [pair],
      };
    });
  },

  conclude({ base, gate, pairing, accepted }, drops) {
    if ('missing' in base) return { causes: [] };
    const reached = drops.filter(isReached);
    const named = new Set<string>();
    const about = (some: Drop[], verb: string): Cause[] => {
      const ids = caseIdsOf(some.flatMap(({ rate }) => rate.pairs));
      const unnamed = ids.filter((id) => !named.has(id));
      for (const id of ids) named.add(id);
      if (!some[0] || unnamed.length === 0) return [];
      return [causeOf('critical', some[0], gate, aboutCases(unnamed, ['critical case', verb]))];
    };
    const added = pairing.added
      .filter((kase) => kase.critical && !casePassed(kase.trials, gate))
      .flatMap((kase) => accepted.unacceptedPart(kase));
    return {
      causes: [
        ...about(reached.filter(holdsUp), 'regressed'),
        ...about(
          reached.filter((drop) => !holdsUp(drop)),
          'passed less often',
        ),
        ...causeAbout('critical', effectOfTrip(gate), added, ['added critical case', 'fails', 'fail']),
      ],
      accept: { pairs: reached.length > 0 ? fallenPairs(pairing) : [], cases: added },
    };
  },
};

/**
 * A critical case may not drop at all, so one pass on head does not clear it, and it goes straight to fresh trials. If they
 * confirm nothing, it stays in doubt for as long as it passes less often than on base and than in main's recent runs.
 */
function testCheck({ planned, unaccepted }: Pair, estimate: Estimate, fell: number, evidence: Evidence): Certainty {
  const suspect = isSuspect(estimate);
  const test = dropOf(planned) > 0 || suspect ? testFlips([estimate], levelOfCase(estimate, fell), evidence) : {};
  if (holdsUp(test)) return test;
  if (evidence.headAlone && !test.wants && isSteady(estimate) && failsEveryTime(estimate)) {
    return { standing: 'unconfirmed' };
  }
  const belowMain = dropOf({ base: pooled(estimate.onMain), head: unaccepted.head }) > 0;
  const lower = dropOf(unaccepted) > 0 && (suspect || belowMain);
  return lower ? { ...test, standing: 'inconclusive' } : { wants: test.wants };
}
