// The table of a run or a verdict: a row for each criterion, then the totals.

import { own } from '../../model/json.js';
import type { Run } from '../../model/run.js';
import type { Change, ScoreChange, Standing, TagChange, Verdict } from '../../model/verdict.js';
import { decimal, dollars, duration, grouped, percent, plural } from '../../text/format.js';
import { type CriteriaRow, type CriteriaTable, MEAN_SCORE, type Tone } from './view.js';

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

/** A difference of two scores. */
export function scoreMove(difference: number): string {
  return isZero(difference) ? '0' : `${difference > 0 ? '+' : ''}${decimal(difference)}`;
}

const moveOf = ({ base, head }: Change): number | null => (base === null || head === null ? null : head - base);

function dropLimit({ threshold, advisory }: Change, format = points): string {
  if (advisory) return 'advisory';
  return shown(threshold, (drop) => (drop === 0 ? 'any drop' : format(-drop)));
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
  label?: string;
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

/** A score or a tag is one of many, and most move a little. So only one that matters is marked. */
function toneAmongMany(change: ScoreChange | TagChange): Tone {
  return toneOf(change, change.fell_far ? -1 : 0);
}

function scoreFigure(name: string, change: ScoreChange): ComparedFigure {
  return {
    name,
    label: MEAN_SCORE,
    change,
    base: shown(change.base, decimal),
    head: shown(change.head, decimal),
    move: shown(moveOf(change), scoreMove),
    limit: dropLimit(change, scoreMove),
    interval: UNKNOWN,
    tone: toneAmongMany(change),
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

/** A criterion's mean score comes right below its rate, and takes the criterion to the top if it is marked. */
export function verdictTable(verdict: Verdict, baseName: string): CriteriaTable {
  const rates = Object.entries(verdict.criteria).map(([name, change]) => rateFigure(name, change));
  const criteria = rates.sort(worstFirst).map((rate) => {
    const score = own(verdict.scores ?? {}, rate.name);
    return score ? [rate, scoreFigure(rate.name, score)] : [rate];
  });
  const urgency = (figures: ComparedFigure[]): number =>
    figures.some(({ change }) => change.tripped) ? 2 : Number(figures[1]?.tone === 'warn');
  criteria.sort((a, b) => urgency(b) - urgency(a));
  return comparedTable('Criterion', criteria.flat(), totalsOf(verdict), verdict, baseName);
}

export function tagTable(verdict: Verdict, baseName: string): CriteriaTable {
  const tags = Object.entries(verdict.tags ?? {}).map(([name, change]) => ({
    ...rateFigure(name, change),
    label: `· ${plural(change.cases, 'case')}`,
    tone: toneAmongMany(change),
  }));
  const isMarked = ({ tone }: ComparedFigure): number => Number(tone !== 'plain');
  tags.sort((a, b) => isMarked(b) - isMarked(a) || worstFirst(a, b));
  return comparedTable('Tag', tags, [], verdict, baseName);
}

function comparedTable(
  heading: string,
  criteria: ComparedFigure[],
  totals: ComparedFigure[],
  verdict: Verdict,
  baseName: string,
): CriteriaTable {
  const compared = verdict.base !== null;
  // With one trial a case, the interval is wide even when extra trials have confirmed a drop. The two would seem to
  // contradict each other, so we show intervals only when there are several trials.
  const severalTrials = (verdict.head?.pass_hat_k.length ?? 0) > 1;
  const intervals = severalTrials && [...criteria, ...totals].some(({ change }) => change.interval);
  const rowOf = ({
    name,
    label,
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
    return { name, label, cells, remark: standing ?? threshold, tone, rates };
  };
  const comparedColumns = [baseName, 'here', 'Change', ...(intervals ? ['95% interval'] : []), 'Threshold'];
  return {
    columns: [heading, ...(compared ? comparedColumns : ['Result'])],
    criteria: criteria.map(rowOf),
    totals: totals.map(rowOf),
  };
}

/** The weakest criterion comes first. */
export function runTable({ summary, gate }: Run): CriteriaTable {
  const { scores } = summary;
  const withScore = (cells: string[], score: string): string[] => (scores ? [...cells, score] : cells);
  const criteria = Object.entries(summary.criteria).map(([name, { passed, total, rate, advisory }]): CriteriaRow => {
    const failing = rate !== null && rate < 1;
    return {
      name,
      cells: withScore(
        [shown(rate, percent), total === 0 ? UNKNOWN : `${grouped(passed)}/${grouped(total)}`],
        shown(own(scores ?? {}, name), decimal),
      ),
      tone: failing ? (advisory ? 'warn' : 'bad') : 'plain',
      remark: advisory ? 'advisory' : undefined,
      rates: { base: null, head: rate },
    };
  });
  const { cases, cases_passed, pass_rate } = summary;
  return {
    columns: withScore(['Criterion', 'Rate', 'Passed'], 'Mean score'),
    criteria: criteria.sort((a, b) => (a.rates?.head ?? 2) - (b.rates?.head ?? 2)),
    totals: [
      {
        name: 'Overall',
        cells: withScore([shown(pass_rate, percent), ''], ''),
        tone: 'plain',
        rates: { base: null, head: pass_rate },
      },
      {
        name: 'Cases passing',
        cells: withScore(
          [cases === 0 ? UNKNOWN : percent(cases_passed / cases), `${grouped(cases_passed)}/${grouped(cases)}`],
          '',
        ),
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
  const target = floor ? `${percent(floor)} (the floor in min_passing)` : '100% (no floor is set in min_passing)';
  const stance = weakest.rate < (floor || 1) ? 'against a target of' : 'which meets the target of';
  return `${weakest.name}, the weakest criterion, at ${percent(weakest.rate)} ${stance} ${target}.`;
}
