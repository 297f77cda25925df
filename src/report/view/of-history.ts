// What a report says of a branch's history: in the verdict of a run that was compared with it, and on its own.
import type { HistoryRun } from '../../model/history.js';
import { own } from '../../model/json.js';
import type { Drift, Fall, FlakyCase } from '../../model/verdict.js';
import { capitalized, duration, grouped, percent, plural, shortCommit, someOf } from '../../text/format.js';
import { levelText, lossText, summarizeFalls, whatChanged, whenOf } from '../../verdict/explain/falls.js';
import { moveOver, type Series, scoresByRun, seriesOf, type TrendView, unitOf } from './of-trend.js';
import { price, shown, UNKNOWN } from './table.js';
import type { CriteriaRow, CriteriaTable, HistoryView, Tone } from './view.js';

/** A line of bars shows this many runs, and so does the table of runs. */
const SHOWN_RUNS = 30;
const BARS = [...'▁▂▃▄▅▆▇█'];
/** The bars span at least this much of the rate, or one flaky case would look like a collapse. */
const LEAST_SPAN = 0.14;
const NO_BAR = '·';

interface HistoryFigures {
  drift?: Drift;
  runs: HistoryRun[];
  flakiest: FlakyCase[];
}

export function historyView({ drift, runs, flakiest }: HistoryFigures): HistoryView {
  const latest = runs.slice(-SHOWN_RUNS);
  return {
    falls: drift?.falls.map((fall) => ({ text: fallText(fall), cases: fall.cases })) ?? [],
    ...trendTable(latest, toneOf(drift)),
    flakiest: flakiest.map(({ id, passed, total, changes }) => ({
      id,
      text: `passed ${passed} of the last ${plural(total, 'run')}, and changed ${plural(changes, 'time')}`,
    })),
    runs: runsTable(latest),
  };
}

/** A history on its own, as a page. */
export interface HistoryPage extends HistoryView, Pick<TrendView, 'title' | 'labels' | 'series'> {
  /** Where the branch stands, in one sentence. */
  standing: string;
  tone: Tone;
}

export function historyPage(suite: string, figures: HistoryFigures): HistoryPage {
  const { runs, drift } = figures;
  return {
    title: `Trend over ${plural(runs.length, 'run')} of ${suite}`,
    standing: standingText(drift),
    tone: toneOf(drift),
    ...historyView(figures),
    labels: runs.map(({ commit, created_at }) => [created_at.slice(0, 10), shortCommit(commit ?? '')].join(' ').trim()),
    series: [overallOf(runs), ...criteriaOf(runs)],
  };
}

export function toneOf(drift: Drift | undefined): Tone {
  if (!drift) return 'plain';
  return drift.tripped ? 'bad' : drift.falls.length > 0 ? 'warn' : 'good';
}

function standingText(drift: Drift | undefined): string {
  if (!drift) return 'No result counts towards a reference level.';
  if (drift.falls.length > 0) return `The overall pass rate is ${levelText(drift)}: ${summarizeFalls(drift.falls)}.`;
  return `The overall pass rate has not fallen from its reference level of ${percent(drift.base)}.`;
}

/** "At commit 1a2b3c4 on 2026-03-01 it lost 4 points: the code changed, and the model's name did not." */
function fallText(fall: Fall): string {
  const day = fall.commit === null ? '' : ` on ${fall.created_at.slice(0, 10)}`;
  return `${capitalized(whenOf(fall))}${day} it lost ${lossText(fall.loss)}: ${whatChanged(fall)}.`;
}

function overallOf(runs: HistoryRun[]): Series {
  return { name: 'Overall', values: runs.map(({ pass_rate }) => pass_rate) };
}

/** Those that the last run has. */
function criteriaOf(runs: HistoryRun[]): Series[] {
  const names = Object.keys(runs.at(-1)?.criteria ?? {});
  const rates = names.map((name) => [name, runs.map(({ criteria }) => own(criteria, name) ?? null)]);
  return seriesOf({ criteria: Object.fromEntries(rates), scores: scoresByRun(runs) });
}

/** What the lowest and the highest bar stand for. Scores have no common unit, so their least span is relative. */
function rangeOf(series: Series[]): { lowest: number; highest: number } {
  const known = series.flatMap(({ values }) => values.filter((value) => value !== null));
  const size = series[0]?.isScore ? known.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1 : 1;
  const highest = known.reduce((most, value) => Math.max(most, value), series[0]?.isScore ? -size : LEAST_SPAN);
  return { lowest: known.reduce((least, value) => Math.min(least, value), highest - LEAST_SPAN * size), highest };
}

/** Any two runs differ by chance. So only the overall rate is marked, and only for a fall that is real. */
function trendTable(runs: HistoryRun[], tone: Tone): Pick<HistoryView, 'trend' | 'scale'> {
  const [overall, criteria] = [overallOf(runs), criteriaOf(runs)];
  const rates = rangeOf([overall, ...criteria.filter(({ isScore }) => !isScore)]);
  const rowOf = (series: Series): CriteriaRow => {
    const { name, values, isScore } = series;
    const { label, format, formatMove } = unitOf(series);
    const { lowest, highest } = isScore ? rangeOf([series]) : rates;
    const barOf = (value: number | null): string =>
      (value !== null && BARS[Math.round(((value - lowest) / (highest - lowest)) * (BARS.length - 1))]) || NO_BAR;
    const ends = [values.find((value) => value !== null), values.at(-1)].map((value) => shown(value, format));
    return {
      name,
      label,
      cells: [values.map(barOf).join(''), ...ends, shown(moveOver(values), formatMove)],
      tone: 'plain',
    };
  };
  const ofScores = criteria.some(({ isScore }) => isScore) ? ' Each mean score has a scale of its own.' : '';
  return {
    trend: {
      columns: ['Criterion', `Last ${plural(runs.length, 'run')}`, 'First', 'Last', 'Change'],
      criteria: criteria.map(rowOf),
      totals: runs.length > 0 ? [{ ...rowOf(overall), tone: tone === 'good' ? 'plain' : tone }] : [],
    },
    scale: `A bar is one run, from ${percent(rates.lowest)} (${BARS[0]}) to ${percent(rates.highest)} (${BARS.at(-1)}).${ofScores}`,
  };
}

const RUN_COLUMNS: Record<string, (run: HistoryRun) => string> = {
  Time: ({ created_at }) => created_at.slice(0, 16).replace('T', ' '),
  Overall: ({ pass_rate }) => shown(pass_rate, percent),
  'Cases passing': ({ cases, cases_passed }) => `${grouped(cases_passed)}/${grouped(cases)}`,
  Models: ({ models }) => someOf(models, 2) || UNKNOWN,
  Cost: ({ cost_usd, cost_estimated }) => price(cost_usd, cost_estimated),
  'Median latency': ({ median_latency_ms }) => shown(median_latency_ms, duration),
};

/** The newest first, without the columns that no run has a figure for. */
function runsTable(runs: HistoryRun[]): CriteriaTable {
  const columns = Object.entries(RUN_COLUMNS).filter(([, cellOf]) => runs.some((run) => cellOf(run) !== UNKNOWN));
  return {
    columns: ['Commit', ...columns.map(([heading]) => heading)],
    criteria: runs.toReversed().map((run) => ({
      name: run.commit === null ? UNKNOWN : shortCommit(run.commit),
      remark: run.dirty ? 'with uncommitted changes' : undefined,
      cells: columns.map(([, cellOf]) => cellOf(run)),
      tone: 'plain',
    })),
    totals: [],
  };
}
