import { own } from '../../model/json.js';
import type { Run } from '../../model/run.js';
import { decimal, duration, grouped, percent, plural, shortCommit } from '../../text/format.js';
import { points, price, scoreMove, shown, UNKNOWN } from './table.js';
import { type CriteriaRow, type CriteriaTable, MEAN_SCORE } from './view.js';

/** The trend as its JSON gives it: the oldest run first, and for each criterion a rate for each run. */
interface Trend {
  runs: Pick<Run, 'suite' | 'commit' | 'created_at' | 'mode' | 'errors' | 'summary'>[];
  criteria: Record<string, (number | null)[]>;
  /** The same for mean scores. Absent when no run has any. */
  scores?: Record<string, (number | null)[]>;
}

export function trendOf(runs: Readonly<Trend['runs']>): Trend {
  const ordered = runs.toSorted((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at) || 0);
  const names = new Set(ordered.flatMap(({ summary }) => Object.keys(summary.criteria)));
  const ratesOf = (name: string): (number | null)[] =>
    ordered.map(({ summary }) => own(summary.criteria, name)?.rate ?? null);
  const scores = scoresByRun(ordered.map(({ summary }) => summary));
  return {
    runs: ordered.map(({ suite, commit, created_at, mode, errors, summary }) => ({
      suite,
      commit,
      created_at,
      mode,
      errors,
      summary,
    })),
    criteria: Object.fromEntries(Array.from(names, (name) => [name, ratesOf(name)])),
    ...(Object.keys(scores).length > 0 && { scores }),
  };
}

/** For each criterion that has a score in any of these runs, its mean in each. */
export function scoresByRun(runs: { scores?: Record<string, number> }[]): Record<string, (number | null)[]> {
  const names = new Set(runs.flatMap(({ scores = {} }) => Object.keys(scores)));
  return Object.fromEntries(
    Array.from(names, (name) => [name, runs.map(({ scores = {} }) => own(scores, name) ?? null)]),
  );
}

/** A pass rate or a mean score in each run, the oldest first. */
export interface Series {
  name: string;
  values: (number | null)[];
  isScore?: boolean;
}

interface Unit {
  label?: string;
  format(value: number): string;
  formatMove(difference: number): string;
}

export function unitOf({ isScore }: Series): Unit {
  return isScore
    ? { label: MEAN_SCORE, format: decimal, formatMove: scoreMove }
    : { format: percent, formatMove: points };
}

/** Each criterion's rate, the steepest fall first, with its mean score right after it. */
export function seriesOf({ criteria, scores = {} }: Pick<Trend, 'criteria' | 'scores'>): Series[] {
  return Object.entries(criteria)
    .sort(([, a], [, b]) => (moveOver(a) ?? 0) - (moveOver(b) ?? 0))
    .flatMap(([name, values]) => {
      const means = own(scores, name);
      return [{ name, values }, ...(means ? [{ name, values: means, isScore: true }] : [])];
    });
}

export interface TrendView {
  title: string;
  notes: string[];
  table: CriteriaTable;
  /** One for each run. */
  labels: string[];
  /** The overall rate, then each criterion's, the steepest fall first. */
  series: Series[];
}

export function moveOver(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length < 2 ? null : (known.at(-1) ?? 0) - (known[0] ?? 0);
}

/** The table has a column for each of the latest runs, up to `most`, but its change spans all the runs. */
export function trendView({ runs, criteria, scores }: Trend, most: number): TrendView {
  const commits = new Set(runs.map(({ commit }) => commit));
  const byCommit = commits.size === runs.length && !commits.has(null);
  const labels = runs.map(({ commit }, index) => (byCommit && commit ? shortCommit(commit) : `run ${index + 1}`));
  const series = seriesOf({ criteria, scores });
  const overall = { name: 'Overall', values: runs.map(({ summary }) => summary.pass_rate) };
  const seriesRow = (one: Series): CriteriaRow => {
    const { label, format, formatMove } = unitOf(one);
    const move = moveOver(one.values);
    const cells = [...one.values.slice(-most).map((value) => shown(value, format)), shown(move, formatMove)];
    return { name: one.name, label, cells, tone: !move ? 'plain' : move < 0 ? 'warn' : 'good' };
  };
  const figureRow = (name: string, cellOf: (run: Trend['runs'][number]) => string): CriteriaRow[] => {
    const cells = runs.slice(-most).map(cellOf);
    return cells.every((cell) => cell === UNKNOWN) ? [] : [{ name, cells: [...cells, ''], tone: 'plain' }];
  };
  const suites = [...new Set(runs.map(({ suite }) => suite))];
  const failed = labels.filter((_, index) => runs[index]?.errors.length);
  return {
    title: `Trend over ${plural(runs.length, 'run')} of ${suites.join(', ')}`,
    notes: [
      ...(runs.length > most ? [`The table shows the latest ${most}; the change is from the first run.`] : []),
      ...(failed.length > 0 ? [`Nothing can be concluded from a run that ended in ERROR: ${failed.join(', ')}.`] : []),
    ],
    table: {
      columns: ['Criterion', ...labels.slice(-most), 'Change'],
      criteria: series.map(seriesRow),
      totals: [
        seriesRow(overall),
        ...figureRow('Cases passing', ({ summary }) => `${grouped(summary.cases_passed)}/${grouped(summary.cases)}`),
        ...figureRow('Cost', ({ summary }) => price(summary.cost_usd, summary.cost_estimated)),
        ...figureRow('Median latency', ({ summary }) => shown(summary.median_latency_ms, duration)),
        ...figureRow('Date', ({ created_at }) => created_at.slice(0, 10)),
      ],
    },
    labels,
    series: [overall, ...series],
  };
}
