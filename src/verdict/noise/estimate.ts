// How often each term of a rate passes on each side, by all that is known of it, and how far chance could move the mean.
// Only trials that were run whatever a case's results are counted, since the others would skew it.
import { isFlaky, withResult } from '../../history/recent.js';
import type { Trial } from '../../model/run.js';
import type { Tally } from '../../model/verdict.js';
import {
  allPassed,
  isInRound,
  isLive,
  isPlanned,
  isUnbiased,
  pooled,
  rateOf,
  tallyPassing,
} from '../../results/trials.js';
import { type Evidence, isFinal } from '../evidence.js';
import { countedPairsOf, dropOf, type Pair, type SharedCase, type Tallies, type Term, withoutDrop } from '../pairs.js';

export interface Estimate {
  kase: SharedCase;
  /** A trial passes the term when it passes all of these. */
  criteria: string[];
  /** More trials could change it: it is neither final nor accepted. */
  open: boolean;
  /** Its result in each of main's recent runs, base's own among them. */
  onMain: Tally[];
  /** How often head should pass it, if nothing broke. */
  expected: number;
  /** Main's recent runs and base's rounds, against head's planned trials and rounds. */
  usual: Tallies;
  /** The same without history. */
  own: Tallies;
  /** The rounds that both sides ran. A term that has none has its `usual` tallies. */
  paired: Tallies;
}

/** Which of an estimate's tallies a figure rests on. */
export type Basis = 'usual' | 'own' | 'paired';

/** A term belongs to one evidence, and several rates and rules ask for its estimate. */
const ESTIMATES = new WeakMap<Term, Estimate>();

/** The term as it really is, whatever is accepted. */
export function actualEstimate(term: Term, evidence: Evidence): Estimate {
  const estimate = ESTIMATES.get(term) ?? estimateOver(term, pairsOf(term), evidence);
  ESTIMATES.set(term, estimate);
  return estimate;
}

/** The term with a drop undone if it is accepted. The rules go by this. */
export function estimateOf(term: Term, evidence: Evidence): Estimate {
  const all = actualEstimate(term, evidence);
  const pairs = pairsOf(term);
  if (!pairs.some(({ accepted }) => accepted)) return all;
  // Leaving an accepted criterion out changes base's share too, and could make the drop larger. So the smaller one counts.
  const open = pairs.filter(({ accepted }) => !accepted);
  const rest = open.length > 0 ? estimateOver(term, open, evidence) : undefined;
  if (rest && dropOf(rest.usual) > 0) return dropOf(rest.usual) < dropOf(all.usual) ? rest : all;
  return {
    ...all,
    open: false,
    usual: withoutDrop(all.usual),
    own: withoutDrop(all.own),
    paired: withoutDrop(all.paired),
  };
}

function pairsOf(term: Term | Pair): Pair[] {
  return 'criterion' in term ? [term] : countedPairsOf(term.kase);
}

function estimateOver({ kase, actual }: Term, pairs: Pair[], evidence: Evidence): Estimate {
  const criteria = pairs.map(({ criterion }) => criterion);
  const settled = { kase, criteria, open: false, onMain: [], expected: 0, usual: actual, own: actual, paired: actual };
  if (isFinal(kase, evidence)) return settled;
  const { baseTrials, headTrials } = kase;
  const rounds = tallyPassing(baseTrials, criteria, isInRound);
  // A recording is kept because it passed. So once base has live rounds, those take the place of its replayed trials.
  const planned = tallyPassing(
    baseTrials,
    criteria,
    (trial) => isPlanned(trial) && (rounds.total === 0 || isLive(trial)),
  );
  const own = { base: pooled([planned, rounds]), head: tallyPassing(headTrials, criteria, isUnbiased) };
  if (own.base.total === 0 || own.head.total === 0) return settled;

  const fresh = tallyPassing(baseTrials, criteria, (trial) => !isPlanned(trial));
  const onMain = stillTrue(evidence.onMain(kase.base, criteria, planned), fresh);
  const usual = { base: pooled([...onMain, rounds]), head: own.head };
  const paired =
    rounds.total > 0 ? { base: rounds, head: tallyPassing(headTrials, criteria, inPairedRound(kase)) } : usual;
  const expected = expectedRate(onMain, rounds);
  return { kase, criteria, open: true, onMain, expected, usual, own, paired: paired.head.total > 0 ? paired : usual };
}

/** Base's fresh trials are one more job on main, so they too can show that earlier results are out of date. */
function stillTrue(recent: Tally[], fresh: Tally): Tally[] {
  if (fresh.total === 0) return recent;
  const kept = withResult(recent, fresh).slice(0, -1);
  return kept.length > 0 ? kept : recent.slice(-1);
}

/**
 * A check that failed and has passed ever since may just have been fixed, and a pull request must not undo that unseen.
 * For any other, each run counts once however many trials it had, since one outage can fail them all.
 */
function expectedRate(onMain: Tally[], rounds: Tally): number {
  const last = onMain.at(-1);
  if (last && allPassed(last) && rounds.passed === rounds.total && !isFlaky(onMain)) return 1;
  const passes = onMain.reduce((sum, result) => sum + rateOf(result), rounds.passed);
  return passes / (onMain.length + rounds.total);
}

/** Chooses a case's trials of the rounds that both sides ran. */
export function inPairedRound({ base }: SharedCase): (trial: Trial) => boolean {
  const rounds = base.trials.filter(isInRound).map(({ extra }) => extra?.round);
  return (trial) => isInRound(trial) && rounds.includes(trial.extra?.round);
}

/** Base's rate less head's. */
export function dropIn(estimates: Estimate[], basis: Basis): number {
  return estimates.reduce((sum, estimate) => sum + dropOf(estimate[basis]), 0) / estimates.length;
}

/**
 * The standard error of that drop, if head had lost this much of the rate evenly over the open terms. A term that always
 * passes would vary then too, so a few trials without a failure do not rule a loss out.
 */
export function errorIn(estimates: Estimate[], basis: Basis, loss = 0): number {
  const terms = estimates.filter(({ open }) => open).map((estimate) => estimate[basis]);
  const chanceOf = ({ base, head }: Tallies): number => (base.passed + head.passed) / (base.total + head.total);
  const passing = terms.reduce((sum, term) => sum + chanceOf(term), 0);
  const kept = loss > 0 ? Math.max(0.5, 1 - (loss * estimates.length) / passing) : 1;
  let variance = 0;
  for (const term of terms) {
    const [chance, trials] = [chanceOf(term), term.base.total + term.head.total];
    const ofOneTrial = (chance * (1 - chance) * trials) / (trials - 1);
    variance += ofOneTrial / term.base.total + (kept ** 2 * ofOneTrial + kept * (1 - kept) * chance) / term.head.total;
  }
  return Math.sqrt(variance) / estimates.length;
}
