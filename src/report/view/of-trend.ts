import { own } from '../../model/json.js';
import type { Run } from '../../model/run.js';
import { duration, grouped, percent, plural, shortCommit } from '../../text/format.js';
import { points, price, shown, UNKNOWN } from './table.js';
import type { CriteriaRow, CriteriaTable } from './view.js';

/** The trend as its JSON gives it: the oldest run first, and for each criterion a rate for each run. */
interface Trend {
  runs: Pick<Run, 'suite' | 'commit' | 'created_at' | 'mode' | 'errors' | 'summary'>[];
  criteria: Record<string, (number | null)[]>;
}

export function trendOf(runs: Readonly<Trend['runs']>): Trend {
  const ordered = runs.toSorted((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at) || 0);
  const names = new Set(ordered.flatMap(({ summary }) => Object.keys(summary.criteria)));
  const ratesOf = (name: string): (number | null)[] =>
    ordered.map(({ summary }) => own(summary.criteria, name)?.rate ?? null);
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
  };
}

export interface TrendView {
  title: string;
  notes: string[];
  table: CriteriaTable;
  /** One for each run. */
  labels: string[];
  /** The overall rate, then each criterion's, the steepest fall first. */
  series: { name: string; rates: (number | null)[] }[];
}

export function moveOver(rates: (number | null)[]): number | null {
  const known = rates.filter((rate) => rate !== null);
  return known.length < 2 ? null : (known.at(-1) ?? 0) - (known[0] ?? 0);
}

/** The table has a column for each of the latest runs, up to `most`, but its change spans all the runs. */
export function trendView({ runs, criteria }: Trend, most: number): TrendView {
  const commits = new Set(runs.map(({ commit }) => commit));
  const byCommit = commits.size === runs.length && !commits.has(null);
  const labels = runs.map(({ commit }, index) => (byCommit && commit ? shortCommit(commit) : `run ${index + 1}`));
  const series = Object.entries(criteria)
    .map(([name, rates]) => ({ name, rates }))
    .sort((a, b) => (moveOver(a.rates) ?? 0) - (moveOver(b.rates) ?? 0));
  const overall = { name: 'Overall', rates: runs.map(({ summary }) => summary.pass_rate) };
  const rateRow = ({ name, rates }: TrendView['series'][number]): CriteriaRow => {
    const move = moveOver(rates);
    const cells = [...rates.slice(-most).map((rate) => shown(rate, percent)), shown(move, points)];
    return { name, cells, tone: !move ? 'plain' : move < 0 ? 'warn' : 'good' };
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
      criteria: series.map(rateRow),
      totals: [
        rateRow(overall),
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
