// A suite that does not vary needs no test: each change in its results is real. But a flaky case that fails for the first
// time looks just like one that broke. So a change is believed only once some more trials have gone the same way.
import type { Series } from '../stats/stretches.js';
import type { Row } from './timeline.js';

/** A change is sure with this many like trials after it, and this many before and after it together. */
const SURE = { after: 3, around: 6 };
/** If this many changed cases all repeat their result, more of them would tell nothing new. */
const MOST_REPEATED = 10;

/** A case's result differs from the one in its run before. */
interface ResultChange {
  column: number;
  rose: boolean;
  /** How many more like trials it would take to be sure. */
  lacks: number;
}

export interface UnvaryingSuite {
  /** The columns at which some case's result changed, in order. */
  changes: number[];
  /** Each of those changes is sure. Otherwise cases have only ever gone down, which chance seldom does for long. */
  sure: boolean;
}

/** Undefined for a suite that varies by chance. */
export function unvaryingSuiteOf(rows: Row[]): UnvaryingSuite | undefined {
  if (rows.some(variesInARun)) return undefined;
  const changes = rows.flatMap(({ losses }) => changesIn(losses));
  if (changes.some(({ rose, lacks }) => rose && lacks > 0)) return undefined;
  const columns = [...new Set(changes.map(({ column }) => column))].sort((a, b) => a - b);
  return { changes: columns, sure: changes.every(({ lacks }) => lacks === 0) };
}

/** For a suite that did not vary until the column `last`: by case, the further trials that would make its change there sure. */
export function trialsToBeSure(rows: Row[], last: number): Map<string, number> {
  if (rows.some(variesInARun)) return new Map();
  const unsure = rows.flatMap(({ kase, losses }) =>
    changesIn(losses).flatMap((change) => (change.lacks > 0 ? [{ id: kase.id, ...change }] : [])),
  );
  if (unsure.some(({ rose, column }) => rose && column < last)) return new Map();
  const latest = unsure.filter(({ column }) => column === last).sort((a, b) => Number(b.rose) - Number(a.rose));
  return new Map(latest.slice(0, MOST_REPEATED).map(({ id, lacks }) => [id, lacks]));
}

function variesInARun({ losses }: Row): boolean {
  return losses.some((trials) => trials.some((loss) => loss !== trials[0]));
}

function changesIn(losses: Series): ResultChange[] {
  const streaks: { column: number; loss: number; trials: number }[] = [];
  losses.forEach((trials, column) => {
    const [loss, streak] = [trials[0], streaks.at(-1)];
    if (loss === undefined) return;
    if (streak?.loss === loss) streak.trials += trials.length;
    else streaks.push({ column, loss, trials: trials.length });
  });
  return streaks.flatMap(({ column, loss, trials }, at) => {
    const before = streaks[at - 1];
    if (!before) return [];
    const lacks = Math.max(0, SURE.after - trials, SURE.around - trials - before.trials);
    return [{ column, rose: loss < before.loss, lacks }];
  });
}
