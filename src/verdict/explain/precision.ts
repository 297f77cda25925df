// How precisely the trials tell a rate. Neither figure here decides anything: they tell a reader how far to trust it.

import type { Note } from '../../model/verdict.js';
import { varies } from '../../results/trials.js';
import { hasVoid } from '../../results/void.js';
import { percent, plural } from '../../text/format.js';
import { CONFIRM, holdsUp } from '../noise/finding.js';
import { isDrop, type Rate } from '../noise/rate-drops.js';
import { hasSameReplies } from '../noise/untouched.js';
import { dropOf, type SharedCase, type Tallies, type Term } from '../pairs.js';
import type { Assessment } from '../rules/rule.js';

/** Standard errors that a drop must span to be told from chance. */
const SPAN = 1.96;
/** About this many paired rounds fit within the default cap. */
const PAIRED_ROUNDS = 9;

/** A 95% interval on a rate's change. The terms of one case rise and fall together, so the error is clustered by case. */
export function intervalOf(terms: (Tallies & { kase: SharedCase })[], change: number): [number, number] | undefined {
  const residuals = new Map<SharedCase, number>();
  for (const term of terms) residuals.set(term.kase, (residuals.get(term.kase) ?? 0) + (-dropOf(term) - change));
  const cases = residuals.size;
  if (cases < 2) return undefined;
  const squares = [...residuals.values()].reduce((total, residual) => total + residual ** 2, 0);
  const margin = (studentT(cases - 1) * Math.sqrt((squares * cases) / (cases - 1))) / terms.length;
  const bound = (value: number): number => Math.round(Math.max(-1, Math.min(1, value)) * 1e6) / 1e6 || 0;
  return [bound(change - margin), bound(change + margin)];
}

/** The 97.5th percentile of Student's t. Its series in 1/degrees converges slowly below 5, so those are tabled. */
function studentT(degrees: number): number {
  return (
    [12.7062, 4.3027, 3.1824, 2.7764][degrees - 1] ??
    1.959964 + 2.37227 / degrees + 2.8225 / degrees ** 2 + 2.5558 / degrees ** 3 + 1.5895 / degrees ** 4
  );
}

/** A note on the first of these rates in which a drop the size of its threshold would be lost in the noise. */
export function powerNotes(rates: { rate: Rate; criterion?: string }[], assessment: Assessment): Note[] {
  const { pairing, findings, confirming, headAlone, errors, trials, plannedTrials: planned } = assessment;
  const noisy = pairing.varies.base || pairing.varies.head;
  if (!noisy || errors.length > 0 || findings.filter(isDrop).some(holdsUp)) return [];
  // With trials missing, the outage is what limits the precision, and not the suite.
  if (trials.some(hasVoid)) return [];
  if (pairing.shared.every((kase) => hasSameReplies(kase, assessment))) return [];
  const rounds = !confirming ? 0 : headAlone ? CONFIRM.roundsWithoutBase : PAIRED_ROUNDS;
  for (const { rate, criterion = 'the overall pass rate' } of rates) {
    const smallest = smallestDrop(rate, planned + rounds);
    if (rate.threshold === 0 || smallest <= rate.threshold) continue;
    // The error shrinks with the square root of the number of trials.
    const factor = (smallest / rate.threshold) ** 2;
    const cases = new Set(rate.terms.map(({ kase }) => kase)).size;
    const message =
      `This suite is too small or too noisy to detect a drop of ${percent(rate.threshold)} in ${criterion} that is spread over its cases: ` +
      `chance alone moves it by up to ${percent(Math.min(1, Math.ceil(smallest * 100) / 100))}. ` +
      `It would take about ${plural(Math.ceil(cases * factor), 'case')}, ` +
      `or ${plural(Math.ceil((planned + rounds) * factor) - rounds, 'trial')} a case, or steadier cases.`;
    return [{ kind: 'power', message }];
  }
  return [];
}

function smallestDrop({ terms }: Rate, trials: number): number {
  const variance = terms.reduce((total, term) => total + varianceOf(term), 0);
  return (SPAN * Math.sqrt((2 * variance) / trials)) / terms.length;
}

/** The variance of one trial of a term. Some cases have extra trials because they failed, so it comes from planned ones. */
function varianceOf({ kase, actual, planned }: Term): number {
  if (kase.exact || !(varies(actual.base) || varies(actual.head))) return 0;
  // One trial a side shows no spread within a side. But the square of their difference is twice the variance on average,
  // so half of it is right when summed over the cases that flipped and those that happened not to.
  const trials = planned.base.total + planned.head.total;
  if (trials <= 2) return dropOf(planned) ** 2 / 2;
  const [onBase = 0, onHead = 0] = [planned.base, planned.head].map(({ passed, total }) =>
    total ? (passed * (total - passed)) / total : 0,
  );
  return (onBase + onHead) / (trials - 2);
}
