import { own } from '../../model/json.js';
import type { Run, Summary } from '../../model/run.js';
import { EXIT_CODES } from '../../model/verdict.js';
import { runExitCode } from '../../results/summary.js';
import { decimal, duration, grouped, percent, plural, shortCommit, someOf } from '../../text/format.js';
import { points, price, scoreMove, shown, UNKNOWN } from './table.js';
import { type CriteriaRow, type CriteriaTable, MEAN_SCORE } from './view.js';

interface TrendRun extends Pick<Run, 'suite' | 'commit' | 'created_at' | 'mode' | 'errors' | 'summary'> {
  /** A run in which an outage left some cases unevaluated has this, and no `errors`. */
  ended_in_error?: true;
}

/** The trend as its JSON gives it: the oldest run first, and for each criterion a rate for each run. */
interface Trend {
  runs: TrendRun[];
  criteria: Record<string, (number | null)[]>;
  /** The same for mean scores. Absent when no run has any. */
  scores?: Record<string, (number | null)[]>;
}

/** A crash fails every check, so a run that ended in ERROR would look like a fall. It is a gap instead. */
function resultsOf({ ended_in_error, summary }: TrendRun): Summary | undefined {
  return ended_in_error ? undefined : summary;
}

function trendRunOf(run: Run): TrendRun {
  const { suite, commit, created_at, mode, errors, summary } = run;
  const endedInError = runExitCode(run) === EXIT_CODES.ERROR;
  return { suite, commit, created_at, mode, errors, ...(endedInError && { ended_in_error: true }), summary };
}

export function trendOf(runs: readonly Run[]): Trend {
  const ordered = runs.map(trendRunOf).sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at) || 0);
  const names = new Set(ordered.flatMap(({ summary }) => Object.keys(summary.criteria)));
  const summaries = ordered.map(resultsOf);
  const ratesOf = (name: string): (number | null)[] =>
    summaries.map((summary) => own(summary?.criteria ?? {}, name)?.rate ?? null);
  const scores = scoresByRun(summaries.map((summary) => summary ?? {}));
  return {
    runs: ordered,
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

/** A run goes by its commit. A commit's later runs are numbered, as in "1a2b3c4 (2)". */
function labelsOf(runs: TrendRun[]): string[] {
  const counts = new Map<string, number>();
  return runs.map(({ commit }, index) => {
    if (commit === null) return `run ${index + 1}`;
    const count = (counts.get(commit) ?? 0) + 1;
    counts.set(commit, count);
    return count === 1 ? shortCommit(commit) : `${shortCommit(commit)} (${count})`;
  });
}

function casesPassing(run: TrendRun): string {
  const results = resultsOf(run);
  return results ? `${grouped(results.cases_passed)}/${grouped(results.cases)}` : 'ERROR';
}

/** The table has a column for each of the latest runs, up to `most`, but its change spans all the runs. */
export function trendView({ runs, criteria, scores }: Trend, most: number): TrendView {
  const labels = labelsOf(runs);
  const series = seriesOf({ criteria, scores });
  const overall = { name: 'Overall', values: runs.map((run) => resultsOf(run)?.pass_rate ?? null) };
  const seriesRow = (one: Series): CriteriaRow => {
    const { label, format, formatMove } = unitOf(one);
    const move = moveOver(one.values);
    const cells = [...one.values.slice(-most).map((value) => shown(value, format)), shown(move, formatMove)];
    return { name: one.name, label, cells, tone: !move ? 'plain' : move < 0 ? 'warn' : 'good' };
  };
  const figureRow = (name: string, cellOf: (run: TrendRun) => string): CriteriaRow[] => {
    const cells = runs.slice(-most).map(cellOf);
    return cells.every((cell) => cell === UNKNOWN) ? [] : [{ name, cells: [...cells, ''], tone: 'plain' }];
  };
  const suites = [...new Set(runs.map(({ suite }) => suite))];
  const failed = labels.filter((_, index) => runs[index]?.ended_in_error);
  return {
    title: `Trend over ${plural(runs.length, 'run')} of ${suites.join(', ')}`,
    notes: [
      ...(runs.length > most ? [`The table shows the latest ${most}; the change is from the first run.`] : []),
      ...(failed.length > 0
        ? [`Nothing can be concluded from a run that ended in ERROR, so it is a gap: ${someOf(failed, 10)}.`]
        : []),
    ],
    table: {
      columns: ['Criterion', ...labels.slice(-most), 'Change'],
      criteria: series.map(seriesRow),
      totals: [
        seriesRow(overall),
        ...figureRow('Cases passing', casesPassing),
        ...figureRow('Cost', ({ summary }) => price(summary.cost_usd, summary.cost_estimated)),
        ...figureRow('Median latency', (run) => shown(resultsOf(run)?.median_latency_ms, duration)),
        ...figureRow('Date', ({ created_at }) => created_at.slice(0, 10)),
      ],
    },
    labels,
    series: [overall, ...series],
  };
}
