// Finds a branch's reference level, and whether its latest runs are below it.
//
// A fall is often plain only some runs after it began, and by then an average would have taken those runs in. So the
// latest runs are sorted afresh each time, with all the hindsight that there is. A result is fixed as part of the
// reference level only when it grows too old to be kept otherwise. The steps, with the constants of `DRIFT`:
//
// 1. Split the runs into stretches that differ only by chance. The first stretch starts the reference level.
// 2. A later stretch joins that level, unless it may be below or above it. So neither a fall nor an unseen outage lowers it.
// 3. Stretches above it raise it, once they have held for some runs by more than chance.
// 4. If the last stretches are below it by more than chance, they are a fall, and the very last is the level now.
// 5. A fall that has lasted stays one when the runs that showed it grow too old, until the level is back within its error.
import type { History } from '../model/history.js';
import { ROUNDING } from '../stats/averages.js';
import { isSignificant } from '../stats/exact-test.js';
import { range, stretchesOf, trialsIn } from '../stats/stretches.js';
import {
  type Difference,
  difference,
  errorOfLoss,
  pValueBetween,
  type Sample,
  sampleOf,
  type Timeline,
  timelineOf,
} from './timeline.js';
import { type UnvaryingSuite, unvaryingSuiteOf } from './unvarying.js';

/** The constants of the procedure. `npm run bench:drift` measures what they give. */
export const DRIFT = {
  /** A case's reference level averages at most this many runs. */
  referenceRuns: 20,
  /** A higher level must hold for this many runs to become the reference level. */
  runsToHold: 3,
  /** A fall that has lasted this many runs is no outage. */
  lastingRuns: 10,
  /** In standard errors: how far a fall must be past `drift_threshold`, so that bad luck did not take it there. */
  margin: 1,
  /** The rest are p-values. This one parts two stretches of runs. */
  partLevel: 0.005,
  /** A stretch that may be below or above the reference level stays out of it. */
  apartLevel: 0.05,
  /** A further step of a fall. */
  stepLevel: 0.001,
  /** Every run is another chance for a false alarm, so a fall or a rise is real only at a level this low. */
  realLevel: 0.00005,
  /** A suite that varies soon shows it, so one that has not has had few such chances. Five broken cases reach this. */
  unvaryingFallLevel: 1 / 32,
} as const;

/** The columns of some consecutive runs that differ only by chance. */
type Stretch = number[];

export interface Levels extends Timeline {
  unvarying: UnvaryingSuite | undefined;
  /** The column at which a lasting fall starts, if earlier runs found one. */
  fallStart: number | undefined;
  /** For each row, the columns that make its reference level. */
  reference: number[][];
  /** The last stretches, for as far back as they are all below the reference level, or all above it. */
  below: Stretch[];
  above: Stretch[];
}

export function levelsOf(history: History): Levels {
  const timeline = timelineOf(history);
  const unvarying = unvaryingSuiteOf(timeline.rows);
  const { lasting_fall, runs_fallen = 0 } = history;
  const fallStart = lasting_fall ? Math.max(timeline.kept, timeline.width - runs_fallen) : undefined;
  const start: Levels = { ...timeline, unvarying, fallStart, reference: [], below: [], above: [] };
  const [first = [], ...later] = stretchesIn(start);
  const reference = timeline.rows.map((_, row) => joined(start, row, [], first));
  return later.reduce(withStretch, { ...start, reference });
}

function stretchesIn({ rows, kept, width, unvarying, fallStart = 0 }: Levels): Stretch[] {
  const series = rows.map(({ losses }) => losses);
  if (!unvarying) {
    const parts = [range(0, fallStart), range(fallStart, width)].filter((columns) => columns.length > 0);
    return parts.flatMap((columns) => stretchesOf(series, columns, DRIFT.partLevel, kept));
  }
  const starts = [0, ...unvarying.changes.filter((column) => column >= kept)];
  return starts.map((start, at) => range(start, starts[at + 1] ?? width));
}

/** A stretch joins the reference level, unless it is below or above it. */
function withStretch(levels: Levels, stretch: Stretch): Levels {
  const [known, sample] = [referenceSample(levels), sampleOf(levels.rows, stretch)];
  const stillFallen = stretch[0] === levels.fallStart && sureLoss(levels, stretch) > ROUNDING;
  const below = stillFallen || isLower(levels, known, sample, DRIFT.apartLevel);
  const above = !below && isLower(levels, sample, known, DRIFT.apartLevel);
  // A case that was added later starts from where it first stood, wherever the others stand.
  const reference = levels.reference.map((columns, row) =>
    (below || above) && columns.length > 0 ? columns : joined(levels, row, columns, stretch),
  );
  return raisedIfHeld({
    ...levels,
    reference,
    below: below ? withStep(levels, stretch) : [],
    above: above ? [...levels.above, stretch] : [],
  });
}

function isLower({ rows, unvarying }: Levels, than: Sample, sample: Sample, level: number): boolean {
  return unvarying ? difference(rows, than, sample).loss > ROUNDING : isSignificant(pValueBetween(than, sample), level);
}

function joined({ rows }: Levels, row: number, columns: number[], stretch: Stretch): number[] {
  const losses = rows[row]?.losses ?? [];
  const evaluated = stretch.filter((column) => losses[column]?.length);
  return [...columns, ...evaluated].slice(0, DRIFT.referenceRuns);
}

/** The last stretch gives the level now, and bad luck must not take that to the threshold. So a step down must be plain. */
function withStep(levels: Levels, stretch: Stretch): Stretch[] {
  const { rows, below, unvarying } = levels;
  const last = below.at(-1);
  if (!last || unvarying) return [...below, stretch];
  const [before, after] = [sampleOf(rows, last), sampleOf(rows, stretch)];
  const isStep = isLower(levels, before, after, DRIFT.stepLevel) || isLower(levels, after, before, DRIFT.partLevel);
  return isStep ? [...below, stretch] : [...below.slice(0, -1), [...last, ...stretch]];
}

/** What has held is the lowest level of the last few runs. */
function raisedIfHeld(levels: Levels): Levels {
  const { rows, above } = levels;
  const since = above.flat().at(-DRIFT.runsToHold);
  if (since === undefined) return levels;
  const [held] = above
    .filter((stretch) => stretch.some((column) => column >= since))
    .sort((a, b) => sinceReference(levels, b).loss - sinceReference(levels, a).loss);
  if (!held || !isLower(levels, sampleOf(rows, held), referenceSample(levels, held), DRIFT.realLevel)) return levels;
  const reference = levels.reference.map((columns, row) => {
    const higher = joined(levels, row, [], held);
    return higher.length > 0 ? higher : columns;
  });
  return { ...levels, reference, above: above.slice(above.indexOf(held) + 1) };
}

/** The reference level's trials, less those of some runs that are to be compared with it. A case that is new in them has none left. */
export function referenceSample({ rows, reference }: Levels, without: number[] = []): Sample {
  return rows.map(({ losses }, row) =>
    trialsIn(losses, reference[row]?.filter((column) => !without.includes(column)) ?? []),
  );
}

/** The reference level as `before`, and a stretch as `after`. By default that is the level now. */
export function sinceReference(levels: Levels, stretch = levels.below.at(-1) ?? levels.above.at(-1) ?? []): Difference {
  return difference(levels.rows, referenceSample(levels, stretch), sampleOf(levels.rows, stretch));
}

/** The loss since the reference level, less what chance may well have added to it. */
export function sureLoss(levels: Levels, stretch = levels.below.at(-1) ?? []): number {
  const error = errorOfLoss(levels.rows, referenceSample(levels, stretch), sampleOf(levels.rows, stretch));
  return sinceReference(levels, stretch).loss - DRIFT.margin * error;
}

/** Whether the runs below the reference level are too far below it for chance. */
export function hasFallen(levels: Levels): boolean {
  const { rows, below, unvarying } = levels;
  const last = below.at(-1);
  if (!last) return false;
  if (below.some(([column]) => column === levels.fallStart)) return true;
  const holds = (columns: number[], level: number): boolean =>
    isSignificant(pValueBetween(referenceSample(levels, columns), sampleOf(rows, columns)), level);
  if (unvarying)
    return unvarying.sure || holds(last, DRIFT.unvaryingFallLevel) || holds(below.flat(), DRIFT.unvaryingFallLevel);
  // An outage that is over may be among the earlier stretches, so the last must bear them out.
  return holds(last, DRIFT.realLevel) || (holds(last, DRIFT.partLevel) && holds(below.flat(), DRIFT.realLevel));
}
