// At which runs a branch went down, and what changed there.
import type { History, HistoryRun } from '../model/history.js';
import type { Fall } from '../model/verdict.js';
import { isSignificant } from '../stats/exact-test.js';
import { DRIFT, type Levels, referenceSample, sinceReference } from './reference.js';
import { difference, pValueBetween, sampleOf } from './timeline.js';

/** A fall that does not show in its very first run may have begun about this many runs sooner or later. */
const MARGIN = 2;

/** Each step down since the branch left its reference level, but for those that a later step undid. */
export function fallsOf({ runs, runs_fallen }: History, levels: Levels): Fall[] {
  const { rows, below, kept, width, unvarying } = levels;
  const stillFallen = new Set(sinceReference(levels).fallen);
  const samples = below.map((stretch) => sampleOf(rows, stretch));
  return below.flatMap((stretch, step): Fall[] => {
    const before = samples[step - 1] ?? referenceSample(levels, stretch);
    const [own, ...later] = samples.slice(step).map((sample) => difference(rows, before, sample));
    const [column = 0] = stretch;
    const age = column === kept ? runs_fallen : undefined;
    const at = Math.max(0, runs.length - (age ?? width - column));
    const first = runs[at];
    if (!own || !first || own.loss <= 0) return [];
    if (step > 0 && later.some(({ loss }) => loss < own.loss / 4)) return [];

    const sharp =
      unvarying !== undefined || isSignificant(pValueBetween(before, sampleOf(rows, [column])), DRIFT.stepLevel);
    const margin = sharp ? 0 : MARGIN;
    return [
      {
        commit: first.commit,
        created_at: first.created_at,
        when: age !== undefined ? 'since' : sharp ? 'at' : 'about',
        loss: own.loss,
        cases: own.fallen.filter((id) => stillFallen.has(id)),
        ...changeOver(runs.slice(Math.max(0, at - 1 - margin), at + 1 + margin)),
      },
    ];
  });
}

/** What is known to have changed where a fall came, if it came between two of these runs. */
function changeOver(runs: HistoryRun[]): Pick<Fall, 'code' | 'models'> {
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last || first === last) return { code: 'unknown' };
  const known = runs.every(({ commit, dirty }) => commit !== null && !dirty);
  const commits = known ? new Set(runs.map(({ commit }) => commit)).size : 0;
  const named = first.models.length > 0 && last.models.length > 0;
  return {
    code: commits === 1 ? 'same' : commits === runs.length ? 'changed' : 'unknown',
    ...(named && { models: { before: first.models, after: last.models } }),
  };
}
