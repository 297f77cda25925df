import { isAdvisory, thresholdOf } from '../../model/gate.js';
import { own } from '../../model/json.js';
import type { Cause, Change, Note } from '../../model/verdict.js';
import { passingShare, passRates } from '../../results/summary.js';
import { percent, plural } from '../../text/format.js';
import { intervalOf, powerNotes } from '../explain/precision.js';
import { actualEstimate } from '../noise/estimate.js';
import { isReached } from '../noise/finding.js';
import { type Drop, measureDrop, type Rate } from '../noise/rate-drops.js';
import { dropOf, fallenPairs, pairsByCriterion, type Tallies, type Term } from '../pairs.js';
import { basisToShow, overallRate, ratesOf, shownTallies } from '../rates.js';
import { type Assessment, causeOf, type Figures, type Rule, raised, standingOf } from './rule.js';

/** The drop of one criterion's rate or, with no criterion, of the overall rate. */
interface RateDrop extends Drop {
  criterion?: string;
}

/** The tallies of a term that the verdict's rates are made of. */
type Shown = (term: Term) => Tallies;

/** Trips when the overall pass rate, or that of any one criterion, drops by its threshold. */
export const passRate: Rule<RateDrop> = {
  looser: { overall_threshold: raised, criterion_threshold: raised },

  measure(evidence) {
    const { gate, pairing } = evidence;
    const criteria = pairsByCriterion(pairing.countedPairs);
    if (criteria.size === 0) return [];
    // The overall rate gets half of each level, and the criteria share the rest. With one criterion, the two are one test.
    const levelShare = criteria.size === 1 ? 1 : 1 / 2;
    return [
      measureDrop({ ...overallRate(evidence), levelShare }, evidence),
      ...Array.from(criteria, ([criterion, pairs]) => {
        const threshold = thresholdOf(gate, criterion);
        const voidTerms = pairing.voidPairs.filter((pair) => pair.criterion === criterion).length;
        const rate = { terms: pairs, voidTerms, pairs, threshold, levelShare: levelShare / criteria.size };
        return { ...measureDrop(rate, evidence), criterion };
      }),
    ];
  },

  conclude(assessment, drops) {
    const reached = drops.filter(isReached);
    const basis = basisToShow(drops);
    const shown: Shown = (term) => shownTallies(term, basis, assessment);
    return {
      causes: causesOf(reached, shown, assessment),
      notes: [...(basis === 'usual' ? historyNotes(assessment) : []), ...powerNotes(drops, assessment)],
      figures: figuresOf(drops, shown, assessment),
      accept: { pairs: reached.length > 0 ? fallenPairs(assessment.pairing) : [] },
    };
  },
};

function historyNotes(assessment: Assessment): Note[] {
  const { pairing, history, confirming } = assessment;
  const known = history && confirming ? pairing.countedPairs : [];
  const runs = known.reduce((most, pair) => Math.max(most, actualEstimate(pair, assessment).onMain.length), 0);
  return runs > 1 ? [{ kind: 'noise', message: `Base's rates count its branch's last ${runs} runs.` }] : [];
}

/** A criterion says more about what broke than the overall rate does. So the criteria come first, the worst on top. */
function causesOf(drops: RateDrop[], shown: Shown, assessment: Assessment): Cause[] {
  const isOverall = ({ criterion }: RateDrop): number => Number(criterion === undefined);
  return drops
    .map((drop) => ({ drop, ...ratesOf(drop.rate.terms.map(shown)) }))
    .sort((a, b) => isOverall(a.drop) - isOverall(b.drop) || b.base - b.head - (a.base - a.head))
    .map(({ drop, base, head }) => {
      const { criterion, rate } = drop;
      const fell = `${criterion ?? 'The overall pass rate'} fell from ${percent(base)} to ${percent(head)} (${limitOf(rate)})`;
      const rule = criterion === undefined ? 'overall' : 'criterion';
      return causeOf(rule, drop, assessment.gate, fell + whyWithoutRegression(rate, assessment));
    });
}

export function limitOf({ threshold }: Rate): string {
  return threshold === 0 ? 'no drop allowed' : `threshold ${percent(threshold)}`;
}

/** A rate can fall although no case regressed, and that needs explaining. The headline counts the cases that did. */
export function whyWithoutRegression({ pairs }: Rate, { changes }: Assessment): string {
  const fell = new Set(pairs.filter(({ unaccepted }) => dropOf(unaccepted) > 0).map(({ kase }) => kase));
  if (fell.size === 0) return ': cases fail here that usually pass on the base branch';
  const someRegressed = [...fell].some((kase) => changes.byCase.get(kase) === 'regressed');
  return someRegressed ? '' : `: ${plural(fell.size, 'flaky case')} passed less often`;
}

/** The rates as they really are, whatever is accepted. A criterion with no pairs shows the one side that has it. */
function figuresOf(drops: RateDrop[], shown: Shown, assessment: Assessment): Pick<Figures, 'overall' | 'criteria'> {
  const { base, head, gate, pairing } = assessment;
  const paired = pairsByCriterion(pairing.shared.flatMap(({ pairs }) => pairs));
  // A side's own rates are needed only when it has results that are in no pair.
  const allPaired =
    paired.size > 0 &&
    pairing.added.length + pairing.unpaired.length === 0 &&
    pairing.shared.every(({ baseTrials }) => baseTrials.length > 0);
  const { criteria: onHead, pass_rate } = passRates(allPaired ? [] : head.cases, gate);
  const onBase =
    'run' in base && (!allPaired || pairing.removed.length > 0) ? passRates(base.run.cases, gate).criteria : {};
  const byCriterion = new Map(drops.map((drop) => [drop.criterion, drop]));

  const names = new Set([...paired.keys(), ...Object.keys(onHead).sort(), ...Object.keys(onBase).sort()]);
  const criteria = Array.from(names, (name): [string, Change] => {
    const pairs = paired.get(name);
    const alone = own(onHead, name)?.rate ?? null;
    const rates = pairs
      ? compared(pairs, shown)
      : { base: alone === null ? (own(onBase, name)?.rate ?? null) : null, head: alone };
    return isAdvisory(gate, name)
      ? [name, { ...rates, threshold: null, tripped: false, advisory: true }]
      : [name, { ...rates, threshold: thresholdOf(gate, name), ...standingOf(byCriterion.get(name), assessment) }];
  });

  const overall = byCriterion.get(undefined);
  const rates = overall
    ? compared(overall.rate.terms, shown)
    : { base: null, head: gate.overall_by === 'cases' ? passingShare(head.cases, gate) : pass_rate };
  return {
    overall: { ...rates, threshold: gate.overall_threshold, ...standingOf(overall, assessment) },
    criteria: Object.fromEntries(criteria),
  };
}

function compared(terms: Term[], shown: Shown): Pick<Change, 'base' | 'head' | 'interval'> {
  const tallies = terms.map((term) => ({ kase: term.kase, ...shown(term) }));
  const rates = ratesOf(tallies);
  const interval = intervalOf(tallies, rates.head - rates.base);
  return { ...rates, ...(interval && { interval }) };
}
