// Turns the extra trials that the rules want into the next batch to run, within the caps on their number and cost.
import type { CaseRun, Extra, Trial } from '../../model/run.js';
import { knownCost } from '../../results/spent.js';
import { isFlipTrial, isLive, isPlanned, lastBatch, wholeCost } from '../../results/trials.js';
import { ROUNDING, sum } from '../../stats/averages.js';
import type { Comparison } from '../comparison.js';
import { type Evidence, gatherEvidence } from '../evidence.js';
import { RULES } from '../rules/list.js';
import { CONFIRM, type Finding, holdsUp, type WantedTrials } from './finding.js';

/** By `on_inconclusive`: where doubt blocks, it is worth more to end it. */
const DEFAULT_RUNS_A_CASE = { warn: 20, block: 24 };
const FEWEST_DEFAULT_RUNS = 200;
/** Head's further tries can only clear a drop. So under a cap they leave room for this many runs: two suspects' fresh trials. */
const RUNS_TO_CONFIRM = 2 * 2 * CONFIRM.flipTrials;

/** More live trials to run before deciding. Each is appended to its case, marked with `extra`. */
export interface ExtraBatch {
  extra: Extra;
  /** From case id to the number of trials. */
  base: Map<string, number>;
  head: Map<string, number>;
}

export interface Cap {
  key: 'max_extra_runs' | 'max_extra_cost_usd' | 'budget_usd';
  value: number;
}

/** Trials of one case on one side. */
interface Order {
  side: 'base' | 'head';
  kase: CaseRun;
  count: number;
}

/** Trials on one side alone would be of no use, so the orders of a group are run together or not at all. */
interface ConfirmingStep {
  extra: Extra;
  groups: Order[][];
  /** Set for a step that can be done without, to how many runs it must leave for the later ones. */
  spare?: number;
}

/** The trials to run before deciding, or undefined when it is time to decide. */
export function nextBatch(comparison: Comparison): ExtraBatch | undefined {
  const { gate, rerun, head } = comparison;
  if (!gate.confirm || !rerun.head || !head.cases.some(({ trials }) => trials.some(isLive))) return undefined;
  const evidence = gatherEvidence(comparison);
  return planBatch(
    evidence,
    RULES.flatMap((rule) => rule.measure?.(evidence) ?? []),
  ).batch;
}

/** Gives the next batch, or else the cap that keeps wanted trials from being run, if there is one. */
export function planBatch(evidence: Evidence, findings: Finding[]): { batch?: ExtraBatch; cap?: Cap } {
  const { gate, rerun, errors } = evidence;
  if (!gate.confirm || !rerun.head || errors.length > 0 || evidence.confirmingOutage) return {};
  const caps = new Caps(evidence);
  for (const { extra, groups, spare } of stepsOf(evidence, findings)) {
    const batch: ExtraBatch = { extra, base: new Map(), head: new Map() };
    let cap: Cap | undefined;
    for (const group of groups) {
      const orders = group.filter(({ count }) => count > 0);
      if (orders.length === 0) continue;
      const refusal = caps.reserve(orders, spare);
      if (refusal) cap = refusal;
      else for (const { side, kase, count } of orders) batch[side].set(kase.id, count);
    }
    if (batch.base.size + batch.head.size > 0) return { batch };
    // Each step builds on the one before it, so a cap on one ends them all.
    if (cap && spare === undefined) return { cap };
  }
  return {};
}

/** The steps in the order in which they are taken. Each orders only what is still missing of it. */
function stepsOf({ head, pairing, rerun, rounds }: Evidence, findings: Finding[]): ConfirmingStep[] {
  const onHead = new Map(head.cases.map((kase) => [kase.id, kase]));
  const onBase = new Map(rerun.base ? pairing.shared.map(({ id, base }) => [id, base]) : []);
  const wanted = (...kinds: (keyof WantedTrials)[]): CaseRun[] => {
    const ids = findings.flatMap(({ wants }) => kinds.flatMap((kind) => wants?.[kind] ?? []));
    return [...new Set(ids)].sort().flatMap((id) => onHead.get(id) ?? []);
  };
  const onBothSides = (kase: CaseRun, count: (side: CaseRun) => number): Order[] => {
    const base = onBase.get(kase.id);
    const order: Order = { side: 'head', kase, count: count(kase) };
    return base ? [{ side: 'base', kase: base, count: count(base) }, order] : [order];
  };
  const onceOnHead = (kase: CaseRun): Order[] => [{ side: 'head', kase, count: 1 }];
  const flipsOf = ({ trials }: CaseRun): number => trials.filter(isFlipTrial).length;
  const nextOf = (stage: Extra['stage'], cases: CaseRun[]): Extra => ({
    stage,
    round: cases.reduce((last, { trials }) => Math.max(last, lastBatch(trials, stage)), 0) + 1,
  });

  const [retries, more] = [wanted('retry'), wanted('more')];
  // A cap may not leave room for all, so the cases that fail come first, and of those the ones that were tried the most.
  const flips = wanted('flipped').sort(
    (a, b) => Number(a.passed) - Number(b.passed) || b.trials.length - a.trials.length,
  );
  const undecided = !findings.some(holdsUp);
  const paired = new Set(undecided ? wanted('round', 'roundIfUndecided') : wanted('round'));
  const round = undecided ? wanted('round', 'roundIfUndecided', 'headRoundIfUndecided') : [...paired];
  return [
    { extra: nextOf('retry', retries), groups: retries.map(onceOnHead), spare: RUNS_TO_CONFIRM },
    {
      extra: { stage: 'flip', round: 1 },
      groups: flips.map((kase) => onBothSides(kase, (side) => CONFIRM.flipTrials - flipsOf(side))),
    },
    {
      extra: nextOf('flip', more),
      groups: more.map((kase) => onBothSides(kase, (side) => flipsOf(kase) + 1 - flipsOf(side))),
    },
    {
      extra: { stage: 'round', round: rounds + 1 },
      groups: [round.flatMap((kase) => (paired.has(kase) ? onBothSides(kase, () => 1) : onceOnHead(kase)))],
    },
  ];
}

/** What is left of the caps on extra runs and on their cost, and of the whole gate's budget. */
class Caps {
  readonly #mostRuns: number;
  readonly #mostUsd: number;
  readonly #budgetUsd: number;
  /** What the gate has paid, and what the extra trials among that cost. */
  readonly #paid: { all: number; extra: number };
  #runs: number;
  #reservedUsd = 0;

  constructor({ head, gate, trials, plannedTrials, budget }: Evidence) {
    // Planned trials are in no test. So each further one makes room for a paired round, which is.
    const runsACase = DEFAULT_RUNS_A_CASE[gate.on_inconclusive] + 2 * (plannedTrials - 1);
    const extra = trials.filter((trial) => !isPlanned(trial));
    this.#mostRuns = gate.max_extra_runs ?? Math.max(FEWEST_DEFAULT_RUNS, runsACase * head.cases.length);
    this.#mostUsd = gate.max_extra_cost_usd ?? Number.POSITIVE_INFINITY;
    this.#budgetUsd = budget?.limit ?? Number.POSITIVE_INFINITY;
    this.#paid = { all: budget ? knownCost(budget.spent) : 0, extra: costOf(extra) };
    this.#runs = extra.length;
  }

  /** Sets aside room for all of these trials, or gives the cap that they and `spare` more like them would pass. */
  reserve(orders: Order[], spare = 0): Cap | undefined {
    const runs = sum(orders.map(({ count }) => count));
    const usd = sum(orders.map(({ kase, count }) => count * usualCost(kase)));
    const wantedUsd = this.#reservedUsd + usd + (spare * usd) / runs;
    const passes = (paid: number, most: number): boolean => paid + wantedUsd > most * (1 + ROUNDING);
    if (this.#runs + runs + spare > this.#mostRuns) return { key: 'max_extra_runs', value: this.#mostRuns };
    if (this.#mostUsd === 0 || passes(this.#paid.extra, this.#mostUsd))
      return { key: 'max_extra_cost_usd', value: this.#mostUsd };
    if (this.#paid.all >= this.#budgetUsd || passes(this.#paid.all, this.#budgetUsd))
      return { key: 'budget_usd', value: this.#budgetUsd };
    this.#runs += runs;
    this.#reservedUsd += usd;
    return undefined;
  }
}

function costOf(trials: Trial[]): number {
  return trials.reduce((usd, trial) => usd + (wholeCost(trial) ?? 0), 0);
}

/** A case's next trial is expected to cost what its trials have so far. */
function usualCost({ trials }: CaseRun): number {
  const priced = trials.filter((trial) => wholeCost(trial) !== undefined);
  return costOf(priced) / Math.max(1, priced.length);
}
