// Lays a history out for arithmetic: a row for each case, and a column for each run. The first columns hold the old
// results that were kept for the reference level, and the rest the latest runs since that level began.
import { type Gate, isAdvisory } from '../model/gate.js';
import type { CaseHistory, CheckHistory, History } from '../model/history.js';
import type { Tally } from '../model/verdict.js';
import { exactTest } from '../stats/exact-test.js';
import { range, type Series, trialsIn } from '../stats/stretches.js';
import { entriesOf, lastEntries, MOST_RESULTS, NOT_EVALUATED, tallyOfEntry } from './entries.js';

/** How many columns hold kept results, and how many there are in all. */
interface Shape {
  kept: number;
  width: number;
}

export interface Timeline extends Shape {
  rows: Row[];
}

export interface Row {
  kase: CaseHistory;
  /** For each column, how much each trial lost: its failed checks or, under `overall_by: cases`, 1 if it has any. */
  losses: Series;
  /** The most that a trial can lose, which is also the case's weight in the overall rate. */
  weight: number;
}

export function timelineOf({ cases, gate, runs_watched }: History): Timeline {
  const kept = cases
    .flatMap(({ criteria }) => Object.values(criteria))
    .reduce((most, { reference }) => Math.max(most, entriesOf(reference).length), 0);
  const shape = { kept, width: kept + Math.min(runs_watched, MOST_RESULTS) };
  return { ...shape, rows: cases.map((kase) => rowOf(kase, shape, gate)).filter(({ weight }) => weight > 0) };
}

/** A check's entry in each column. */
export function entriesByColumn(check: CheckHistory, { kept, width }: Shape): string[] {
  return lastEntries(check.reference, kept).concat(lastEntries(check.results, width - kept));
}

function rowOf(kase: CaseHistory, shape: Shape, gate: Gate): Row {
  const checks = Object.entries(kase.criteria)
    .filter(([criterion]) => !isAdvisory(gate, criterion))
    .map(([, check]) => entriesByColumn(check, shape).map(tallyOfEntry))
    .filter((results) => results.some(isResult));
  const weight = gate.overall_by === 'cases' ? Math.min(1, checks.length) : checks.length;
  return { kase, weight, losses: lossesOf(checks, weight, shape) };
}

function isResult({ total }: Tally): boolean {
  return total > 0;
}

/**
 * History does not say which trials failed which checks. A case's checks often fail together, so its last trials are
 * taken to be those that failed.
 */
function lossesOf(checks: Tally[][], weight: number, { width }: Shape): Series {
  // A judge's outage leaves one check without a result. That must not look like a change, so its last one stands in.
  const states = checks.map((results) => ({ results, last: results.find(isResult) ?? NOT_EVALUATED }));
  return range(0, width).map((column) => {
    let trials = 0;
    for (const state of states) {
      const result = state.results[column] ?? NOT_EVALUATED;
      if (isResult(result)) state.last = result;
      trials = Math.max(trials, result.total);
    }
    const losses = new Array<number>(trials);
    for (let trial = 0; trial < trials; trial++) {
      let failed = 0;
      for (const { last } of states) if (trial * last.total >= last.passed * trials) failed++;
      losses[trial] = Math.min(weight, failed);
    }
    return losses;
  });
}

/** For each row, the losses of some of its trials. */
export type Sample = number[][];

export function sampleOf(rows: Row[], columns: number[]): Sample {
  return rows.map(({ losses }) => trialsIn(losses, columns));
}

/** How a later sample compares with an earlier one, over the earlier one's cases. */
export interface Difference {
  /** The overall rate of each. */
  before: number;
  after: number;
  loss: number;
  /** The cases that lost more than half a check, and seldom did as badly before. Those that lost the most come first. */
  fallen: string[];
}

/** Without the cases that met an outage, each loss would weigh more. So one with no later trial counts as unmoved. */
export function difference(rows: Row[], earlier: Sample, later: Sample): Difference {
  const cases = rows.flatMap(({ kase, weight }, at) => {
    const from = meanLoss(earlier[at]);
    if (from === undefined) return [];
    const to = meanLoss(later[at]) ?? from;
    return [{ id: kase.id, weight, from, to, fell: to - from > 0.5 && seldomLoses(earlier[at], to) }];
  });
  const total = (key: 'weight' | 'from' | 'to'): number => cases.reduce((sum, each) => sum + each[key], 0);
  const [weight, from, to] = [total('weight') || 1, total('from'), total('to')];
  const fallen = cases.filter(({ fell }) => fell).sort((a, b) => b.to - b.from - (a.to - a.from));
  return {
    before: (weight - from) / weight,
    after: (weight - to) / weight,
    loss: (to - from) / weight,
    fallen: fallen.map(({ id }) => id),
  };
}

function meanLoss(losses: number[] = []): number | undefined {
  return losses.length > 0 ? losses.reduce((sum, loss) => sum + loss, 0) / losses.length : undefined;
}

function seldomLoses(losses: number[] = [], asMuchAs: number): boolean {
  return losses.filter((loss) => loss >= asMuchAs).length <= losses.length / 5;
}

/** The standard error of the loss between two samples. A case is taken to vary as much in both. */
export function errorOfLoss(rows: Row[], earlier: Sample, later: Sample): number {
  let [variance, weight] = [0, 0];
  for (const [at, row] of rows.entries()) {
    const [before = [], after = []] = [earlier[at], later[at]];
    if (before.length > 0) weight += row.weight;
    if (before.length === 0 || after.length === 0 || before.length + after.length < 3) continue;
    const ofOneTrial = (squaredSpread(before) + squaredSpread(after)) / (before.length + after.length - 2);
    variance += ofOneTrial * (1 / before.length + 1 / after.length);
  }
  return Math.sqrt(variance) / (weight || 1);
}

function squaredSpread(losses: number[]): number {
  const middle = meanLoss(losses) ?? 0;
  return losses.reduce((sum, loss) => sum + (loss - middle) ** 2, 0);
}

/** The chance that `worse` would look this much worse than `better`, were they really alike. */
export function pValueBetween(better: Sample, worse: Sample): number {
  return exactTest(better.map((base, at) => ({ base, head: worse[at] ?? [] })));
}
