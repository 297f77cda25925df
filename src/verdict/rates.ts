// What a pass rate is the mean of, and how a report shows it. The rules for pass rates, tags and drift share this.
import type { Trial } from '../model/run.js';
import type { Tally } from '../model/verdict.js';
import { failuresIn, isPlanned } from '../results/trials.js';
import { meanShare } from '../stats/shares.js';
import type { Evidence } from './evidence.js';
import { actualEstimate, type Basis } from './noise/estimate.js';
import { type Certainty, isReached } from './noise/finding.js';
import type { Rate } from './noise/rate-drops.js';
import {
  caseIdsOf,
  countedPairsOf,
  dropOf,
  type Pair,
  type Pairing,
  type SharedCase,
  type Tallies,
  type Term,
  withoutDrop,
} from './pairs.js';

export function overallRate({ gate, pairing }: Evidence): Omit<Rate, 'levelShare'> {
  const wholeCases = gate.overall_by === 'cases';
  return {
    terms: wholeCases ? pairing.shared.flatMap(caseTerm) : pairing.countedPairs,
    voidTerms: wholeCases ? whollyVoidCases(pairing).length : pairing.voidPairs.length,
    pairs: pairing.countedPairs,
    wholeCases,
    threshold: gate.overall_threshold,
  };
}

/** The ids of the cases that have no pair that counts, and would have but for an outage. */
export function whollyVoidCases({ voidPairs, countedPairs }: Pairing): string[] {
  const paired = new Set(caseIdsOf(countedPairs));
  return [...new Set(voidPairs.map(({ id }) => id))].filter((id) => !paired.has(id));
}

/** Under `overall_by: cases`, a case is one term: the share of its trials that passed all the criteria that count. */
export function caseTerm(kase: SharedCase): Term[] {
  const pairs = countedPairsOf(kase);
  if (pairs.length === 0) return [];
  const open = pairs.filter(({ accepted }) => !accepted);
  const talliesOf = (some: Pair[], basis: 'unaccepted' | 'planned'): Tallies => {
    const criteria = some.map(({ criterion }) => criterion);
    const tally = (all: Trial[]): Tally => {
      const trials = basis === 'planned' ? all.filter(isPlanned) : all;
      return { passed: trials.filter((trial) => !failuresIn(trial, criteria)).length, total: trials.length };
    };
    return { base: tally(kase.baseTrials), head: tally(kase.headTrials) };
  };
  // Leaving an accepted criterion out changes base's share too, and could make the drop larger. So the smaller one counts.
  const lessAccepted = (basis: 'unaccepted' | 'planned'): Tallies => {
    const all = talliesOf(pairs, basis);
    if (dropOf(all) <= 0) return all;
    const rest = talliesOf(open, basis);
    if (dropOf(rest) <= 0 || !open.some((pair) => dropOf(pair[basis]) > 0)) return withoutDrop(all);
    return dropOf(rest) < dropOf(all) ? rest : all;
  };
  const [unaccepted, planned] = [lessAccepted('unaccepted'), lessAccepted('planned')];
  return [{ kase, accepted: open.length === 0, actual: talliesOf(pairs, 'unaccepted'), unaccepted, planned }];
}

/** A term's tallies as a report shows them, whatever is accepted. */
export function shownTallies(term: Term, basis: Basis, evidence: Evidence): Tallies {
  return evidence.confirming ? actualEstimate(term, evidence)[basis] : term.actual;
}

/** A report shows the rates of the two runs. But a live drop was measured from history too, so it is shown that way. */
export function basisToShow(drops: Certainty[]): Basis {
  return drops.some((drop) => isReached(drop) && drop.standing !== 'exact') ? 'usual' : 'own';
}

export function ratesOf(tallies: Tallies[]): { base: number; head: number } {
  return { base: meanShare(tallies.map(({ base }) => base)), head: meanShare(tallies.map(({ head }) => head)) };
}
