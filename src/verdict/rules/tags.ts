import { type Gate, isAdvisory, tagThresholdOf } from '../../model/gate.js';
import type { Cause, TagChange } from '../../model/verdict.js';
import { passingShare } from '../../results/summary.js';
import { isInRound, isSampled, isUnbiased, trialsOf } from '../../results/trials.js';
import { isSignificant } from '../../stats/exact-test.js';
import { percent } from '../../text/format.js';
import type { Evidence } from '../evidence.js';
import { dropIn, estimateOf } from '../noise/estimate.js';
import { CONFIRM, isAtLeast, isReached } from '../noise/finding.js';
import { pValue } from '../noise/p-value.js';
import { checksOf, type Drop, measureDrop, type Rate } from '../noise/rate-drops.js';
import { failsEveryTime, isSteady } from '../noise/suspects.js';
import { countedPairsOf, dropOf, type Term } from '../pairs.js';
import { basisToShow, caseTerm, ratesOf, shownTallies, whollyVoidCases } from '../rates.js';
import { limitOf, whyWithoutRegression } from './pass-rate.js';
import { type Assessment, causeOf, type Rule, raised, standingOf } from './rule.js';

/** A tag has fallen far once it has lost this share of its cases. */
const FAR = 0.25;

type TagRate = Omit<Rate, 'threshold' | 'levelShare'> & { tag: string; ids: Set<string> };

interface TagDrop extends Drop {
  tag: string;
  /** Among this many tags of a noisy suite, one is bound to look as bad by chance. So doubt about it never blocks. */
  expectedByChance?: boolean;
}

/** Trips when the share of a tag's cases that pass drops by its threshold. */
export const tags: Rule<TagDrop> = {
  looser: { tag_threshold: raised },

  measure(evidence) {
    if (!hasTagThreshold(evidence.gate)) return [];
    const gated = ratesByTag(evidence).flatMap((rate) => {
      const threshold = tagThresholdOf(evidence.gate, rate.tag);
      return threshold === undefined || rate.terms.length === 0 ? [] : [{ ...rate, threshold }];
    });
    const severalByChance = gated.length > 1 && isNoisy(evidence);
    return gated.map((rate) => {
      const drop = {
        ...measureDrop({ ...rate, levelShare: CONFIRM.shareOfTags / gated.length }, evidence),
        tag: rate.tag,
      };
      return severalByChance ? asOneOf(gated.length, drop, evidence) : drop;
    });
  },

  conclude(assessment, drops) {
    const reached = drops.filter(isReached);
    const figures = figuresOf(drops, assessment);
    const causes = reached
      .map((drop) => ({ drop, ...shownRates(drop.rate.terms, drop, assessment) }))
      .sort((a, b) => b.base - b.head - (a.base - a.head))
      .map(({ drop, base, head }) => {
        const fell = `The tag ${drop.tag} fell from ${percent(base)} to ${percent(head)} (${limitOf(drop.rate)})`;
        return causeOf('tag', drop, gateFor(drop, assessment), fell + whyWithoutRegression(drop.rate, assessment));
      });
    return {
      causes: [...causes, ...idleThresholds(Object.keys(figures), assessment)],
      figures: { tags: figures },
      accept: { pairs: reached.flatMap(({ rate }) => rate.pairs.filter(({ unaccepted }) => dropOf(unaccepted) > 0)) },
    };
  },
};

function hasTagThreshold({ tag_threshold, tags = {} }: Gate): boolean {
  return tag_threshold !== undefined || Object.values(tags).some(({ threshold }) => threshold !== undefined);
}

/** A case is one term, as under `overall_by: cases`. */
function ratesByTag({ pairing, tagging }: Evidence): TagRate[] {
  const terms = new Map(pairing.shared.flatMap(caseTerm).map((term) => [term.kase.id, term]));
  const whollyVoid = whollyVoidCases(pairing);
  return Array.from(tagging.byTag, ([tag, ids]) => {
    const own = [...ids].sort().flatMap((id) => terms.get(id) ?? []);
    const pairs = own.flatMap(({ kase }) => countedPairsOf(kase));
    return { tag, ids, terms: own, pairs, voidTerms: whollyVoid.filter((id) => ids.has(id)).length, wholeCases: true };
  });
}

/** One trial a side cannot vary. But chance moves cases both ways, so a live case that went up may show it too. */
function isNoisy({ pairing: { varies, countedPairs } }: Evidence): boolean {
  return (
    varies.base ||
    varies.head ||
    countedPairs.some(({ kase, actual }) => dropOf(actual) < 0 && kase.head.trials.some(isSampled))
  );
}

/** The chance that the tag's cases would look this much worse, by the trials that were run whatever their results. */
function chanceOf(rate: Omit<Rate, 'threshold' | 'levelShare'>): number {
  const unaccepted = rate.pairs.filter(({ accepted }) => !accepted);
  return pValue(checksOf(unaccepted, rate), () => isUnbiased);
}

/**
 * Fresh trials are tested at a level that the tags share. Where there are none, a threshold decides alone or by one test at
 * the usual level, and each further tag would be one more chance of a false block. So that level is shared here.
 */
function asOneOf(count: number, drop: TagDrop, evidence: Evidence): TagDrop {
  const { standing, rate } = drop;
  const lacksFreshTest = standing === 'unconfirmed' || (standing === 'confirmed' && !evidence.confirming);
  if (!lacksFreshTest && standing !== 'inconclusive') return drop;
  const p = chanceOf(rate);
  if (isSignificant(p, CONFIRM.singleTestLevel / count)) return drop;
  if (lacksFreshTest && steadyCasesSuffice(rate, evidence)) return drop;
  // A small tag can seldom be cleared outright. So once it has had rounds, it warns only if it stands out among the others.
  const hadRounds = rate.terms.some(({ kase }) => kase.baseTrials.some(isInRound));
  if (hadRounds && !isSignificant(p, CONFIRM.closeLevel / count)) return { ...drop, standing: 'cleared' };
  return { ...drop, standing: 'inconclusive', expectedByChance: true };
}

/** A case that history knows to be steady hardly ever fails every time by chance. */
function steadyCasesSuffice({ terms, threshold }: Rate, evidence: Evidence): boolean {
  const estimates = terms.map((term) => estimateOf(term, evidence));
  const broken = estimates.filter((estimate) => isSteady(estimate) && failsEveryTime(estimate));
  return isAtLeast(broken.length / terms.length, threshold);
}

function gateFor(drop: TagDrop | undefined, { gate }: Evidence): Gate {
  return drop?.expectedByChance ? { ...gate, on_inconclusive: 'warn' } : gate;
}

function shownRates(terms: Term[], drop: TagDrop | undefined, evidence: Evidence): { base: number; head: number } {
  const basis = basisToShow(drop ? [drop] : []);
  return ratesOf(terms.map((term) => shownTallies(term, basis, evidence)));
}

/** The loader refuses a tag that no case has. But two saved runs are compared without their cases' files. */
function idleThresholds(known: string[], evidence: Evidence): Cause[] {
  const { base, gate, head } = evidence;
  if (!hasTagThreshold(gate) || head.filtered) return [];
  const onBase = 'run' in base ? base.run.cases.flatMap(({ tags = [] }) => tags) : [];
  const all = new Set([...known, ...onBase]);
  const messages = Object.keys(gate.tags ?? {})
    .filter((tag) => !all.has(tag))
    .map((tag) => `No case has the tag ${tag}, so gate.tags.${tag} guards nothing.`);
  if (gate.tag_threshold !== undefined && all.size === 0)
    messages.push('No case has a tag, so gate.tag_threshold guards nothing.');
  for (const tag of Object.keys(gate.tags ?? {}).filter((named) => isAllAdvisory(named, evidence)))
    messages.push(`The cases of the tag ${tag} have only advisory criteria, so its threshold guards nothing.`);
  return messages.map((message) => ({ rule: 'tag', effect: 'WARN', message }));
}

function isAllAdvisory(tag: string, { head, gate, tagging }: Evidence): boolean {
  const cases = head.cases.filter(({ id }) => tagging.byTag.get(tag)?.has(id));
  const checks = trialsOf(cases).flatMap((trial) => trial.checks);
  return checks.length > 0 && checks.every(({ criterion }) => isAdvisory(gate, criterion));
}

/** The shares as they really are, whatever is accepted. A tag with no case to compare shows head's. */
function figuresOf(drops: TagDrop[], assessment: Assessment): Record<string, TagChange> {
  const { gate, head, tagging } = assessment;
  if (tagging.byTag.size === 0) return {};
  const noisy = isNoisy(assessment);
  const byTag = new Map(drops.map((drop) => [drop.tag, drop]));
  const onHead = new Map(head.cases.map((kase) => [kase.id, kase]));
  const figures = ratesByTag(assessment).map((rate): [string, TagChange] => {
    const { tag, ids, terms } = rate;
    const drop = byTag.get(tag);
    const threshold = tagThresholdOf(gate, tag) ?? null;
    if (terms.length === 0) {
      const cases = [...ids].flatMap((id) => onHead.get(id) ?? []);
      return [tag, { base: null, head: passingShare(cases, gate), threshold, tripped: false, cases: cases.length }];
    }
    const standing = standingOf(drop, { ...assessment, gate: gateFor(drop, assessment) });
    const far = fellFar(rate, noisy, assessment) && { fell_far: true };
    return [tag, { ...shownRates(terms, drop, assessment), threshold, ...standing, cases: terms.length, ...far }];
  });
  return Object.fromEntries(figures);
}

function fellFar(rate: TagRate, noisy: boolean, evidence: Evidence): boolean {
  if (!rate.terms.some(({ unaccepted }) => dropOf(unaccepted) > 0)) return false;
  const estimates = rate.terms.map((term) => estimateOf(term, evidence));
  if (!isAtLeast(dropIn(estimates, 'own'), FAR)) return false;
  return rate.terms.every(({ kase }) => kase.exact) || !noisy || isSignificant(chanceOf(rate), CONFIRM.singleTestLevel);
}
