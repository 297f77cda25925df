// The table of a run or a verdict: a row for each criterion, then the totals.

import type { Run } from '../../model/run.js';
import type { Change, Standing, Verdict } from '../../model/verdict.js';
import { dollars, duration, grouped, percent } from '../../text/format.js';
import type { CriteriaRow, CriteriaTable, Tone } from './view.js';

export const UNKNOWN = '–';

const STANDING_WORDS: Record<Standing, string | undefined> = {
  exact: undefined,
  confirmed: 'confirmed',
  unconfirmed: 'not confirmed',
  inconclusive: 'inconclusive',
  cleared: 'within noise',
  accepted: 'accepted',
};

export function shown(value: number | null | undefined, format: (value: number) => string): string {
  return value === null || value === undefined ? UNKNOWN : format(value);
}

export function price(usd: number | null, estimated = false): string {
  return shown(usd, (known) => `${estimated ? '~' : ''}${dollars(known)}`);
}

/** Subtracting two equal rates can leave a rounding error. */
const isZero = (difference: number): boolean => Math.abs(difference) < 1e-9;

/** A fraction in hundredths, with its sign. Zero has neither sign nor unit. */
function signed(share: number, unit = ''): string {
  if (isZero(share)) return '0';
  const size = Math.round(Math.abs(share) * 1000) / 10;
  return `${share < 0 ? '−' : '+'}${size === 0 ? '<0.1' : size}${unit}`;
}

/** A difference of two rates. */
export function points(difference: number): string {
  return signed(difference, ' pts');
}

const moveOf = ({ base, head }: Change): number | null => (base === null || head === null ? null : head - base);

function dropLimit({ threshold, advisory }: Change): string {
  if (advisory) return 'advisory';
  return shown(threshold, (drop) => (drop === 0 ? 'any drop' : points(-drop)));
}

function toneOf(change: Change, improvement = 0): Tone {
  if (change.standing === 'inconclusive') return 'warn';
  if (change.tripped) return 'bad';
  if (isZero(improvement)) return 'plain';
  if (improvement > 0) return 'good';
  return change.standing === 'cleared' || change.standing === 'accepted' ? 'plain' : 'warn';
}

/** A row of a verdict's table with every cell that it could have, before the columns are chosen. */
interface ComparedFigure {
  name: string;
  change: Change;
  base: string;
  head: string;
  move: string;
  limit: string;
  interval: string;
  /** A floor applies to head alone, so it is worth showing even when there is no base. */
  hasFloor?: boolean;
  tone: Tone;
  rates?: CriteriaRow['rates'];
}

function rateFigure(name: string, change: Change): ComparedFigure {
  const move = moveOf(change);
  return {
    name,
    change,
    base: shown(change.base, percent),
    head: shown(change.head, percent),
    move: shown(move, points),
    limit: dropLimit(change),
    interval: change.interval?.map((bound) => signed(bound)).join(' to ') ?? UNKNOWN,
    tone: toneOf(change, move ?? 0),
    rates: { base: change.base, head: change.head },
  };
}

/** Cost or latency, whose change and threshold are relative to base. */
function riseFigure(name: string, change: Change, unit: (size: number) => string): ComparedFigure {
  const move = moveOf(change);
  const rise = move === 0 ? 0 : move !== null && change.base ? move / change.base : null;
  const bound = (size: number): string => `${size < 0 ? '−' : '+'}${unit(Math.abs(size))}`;
  return {
    name,
    change,
    base: shown(change.base, unit),
    head: shown(change.head, unit),
    move: shown(rise, (share) => signed(share, '%')),
    limit: shown(change.threshold, (share) => (share === 0 ? 'any rise' : `${signed(share)}%`)),
    interval: change.interval?.map(bound).join(' to ') ?? UNKNOWN,
    tone: toneOf(change),
  };
}

function totalsOf({ overall, passing, cost, latency, base, head }: Verdict): ComparedFigure[] {
  if (head === null) return [];
  const casesPassing = {
    ...rateFigure('Cases passing', passing),
    base: base ? `${grouped(base.cases_passed)}/${grouped(base.cases)}` : UNKNOWN,
    head: `${grouped(head.cases_passed)}/${grouped(head.cases)}`,
    limit: shown(passing.threshold, (floor) => `${percent(floor)} floor`),
    hasFloor: passing.threshold !== null,
    tone: toneOf(passing),
    rates: undefined,
  };
  const costPerCase = {
    ...riseFigure(`Cost per case${base?.cost_estimated || head.cost_estimated ? ' (estimated)' : ''}`, cost, dollars),
    base: price(cost.base, base?.cost_estimated),
    head: price(cost.head, head.cost_estimated),
  };
  const rises = [costPerCase, riseFigure('Median latency', latency, duration)];
  const measured = rises.filter(({ change }) => change.base !== null || change.head !== null);
  return [rateFigure('Overall', overall), casesPassing, ...measured];
}

/** What tripped, then what fell, then what rose; among the unchanged, the weakest. */
function worstFirst({ change: a }: ComparedFigure, { change: b }: ComparedFigure): number {
  const order = (change: Change): number => {
    const move = moveOf(change) ?? 0;
    return change.tripped ? 0 : move < 0 ? 1 : move > 0 ? 2 : 3;
  };
  return order(a) - order(b) || (moveOf(a) ?? 0) - (moveOf(b) ?? 0) || (a.head ?? 1) - (b.head ?? 1);
}

export function verdictTable(verdict: Verdict, baseName: string): CriteriaTable {
  const criteria = Object.entries(verdict.criteria).map(([name, change]) => rateFigure(name, change));
  const totals = totalsOf(verdict);
  const compared = verdict.base !== null;
  // With one trial a case, the interval is wide even when extra trials have confirmed a drop. The two would seem to
  // contradict each other, so we show intervals only when there are several trials.
  const severalTrials = (verdict.head?.pass_hat_k.length ?? 0) > 1;
  const intervals = severalTrials && [...criteria, ...totals].some(({ change }) => change.interval);
  const rowOf = ({
    name,
    change,
    base,
    head,
    move,
    limit,
    interval,
    hasFloor,
    tone,
    rates,
  }: ComparedFigure): CriteriaRow => {
    const cells = compared ? [base, head, move, ...(intervals ? [interval] : []), limit] : [head];
    const standing = change.standing && STANDING_WORDS[change.standing];
    // With no base there is no column of thresholds, so one that still matters becomes the row's remark.
    const threshold = !compared && (change.advisory || hasFloor) ? limit : undefined;
    return { name, cells, remark: standing ?? threshold, tone, rates };
  };
  const comparedColumns = [baseName, 'here', 'Change', ...(intervals ? ['95% interval'] : []), 'Threshold'];
  return {
    columns: ['Criterion', ...(compared ? comparedColumns : ['Result'])],
    criteria: criteria.sort(worstFirst).map(rowOf),
    totals: totals.map(rowOf),
  };
}

/** The weakest criterion comes first. */
export function runTable({ summary, gate }: Run): CriteriaTable {
  const criteria = Object.entries(summary.criteria).map(([name, { passed, total, rate, advisory }]): CriteriaRow => {
    const failing = rate !== null && rate < 1;
    return {
      name,
      cells: [shown(rate, percent), total === 0 ? UNKNOWN : `${grouped(passed)}/${grouped(total)}`],
      tone: failing ? (advisory ? 'warn' : 'bad') : 'plain',
      remark: advisory ? 'advisory' : undefined,
      rates: { base: null, head: rate },
    };
  });
  const { cases, cases_passed, pass_rate } = summary;
  return {
    columns: ['Criterion', 'Rate', 'Passed'],
    criteria: criteria.sort((a, b) => (a.rates?.head ?? 2) - (b.rates?.head ?? 2)),
    totals: [
      {
        name: 'Overall',
        cells: [shown(pass_rate, percent), ''],
        tone: 'plain',
        rates: { base: null, head: pass_rate },
      },
      {
        name: 'Cases passing',
        cells: [cases === 0 ? UNKNOWN : percent(cases_passed / cases), `${grouped(cases_passed)}/${grouped(cases)}`],
        tone: 'plain',
        remark: gate.min_passing === undefined ? undefined : `${percent(gate.min_passing)} floor`,
      },
    ],
  };
}

interface CriterionRate {
  name: string;
  rate: number | null;
  advisory?: boolean;
}

/** The weakest criterion that counts, against the floor. With no floor, every case is meant to pass. */
export function nextToFix(criteria: CriterionRate[], floor: number | null | undefined): string | undefined {
  let weakest = { name: '', rate: 1 };
  for (const { name, rate, advisory } of criteria) {
    if (!advisory && rate !== null && rate < weakest.rate) weakest = { name, rate };
  }
  if (weakest.rate === 1) return undefined;
  const target = floor ? `${percent(floor)} (the floor)` : '100% (no floor is set)';
  const stance = weakest.rate < (floor || 1) ? 'against a target of' : 'which meets the target of';
  return `${weakest.name}, the weakest criterion, at ${percent(weakest.rate)} ${stance} ${target}.`;
}
