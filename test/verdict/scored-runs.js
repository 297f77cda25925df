import { withRun } from '../../src/history/add.js';
import { kase, runOf } from './runs.js';

/** Cases c00, c01, ... with the criterion `similarity`. Each has a score a trial, or a letter of `kase` for a trial with none. */
export function scored(rows, options) {
  return rows.map((row, at) => {
    const entries = [row].flat();
    const similarity = entries.map((entry) => (typeof entry === 'number' ? 'P' : entry)).join('');
    const result = kase(`c${String(at).padStart(2, '0')}`, { similarity }, options);
    for (const [trial, score] of entries.entries()) {
      if (typeof score === 'number') result.trials[trial].checks[0].score = score;
    }
    return result;
  });
}

export const times = (count, row) => Array.from({ length: count }, () => row);

/** Main's runs before base's, from the rows of each. */
export function scoredHistory(runs) {
  return runs.reduce((history, rows, at) => {
    const created_at = new Date(Date.UTC(2025, 0, 1 + at)).toISOString();
    return withRun(history, runOf(scored(rows, { source: 'live' }), undefined, { commit: `commit-${at}`, created_at }));
  }, undefined);
}

/** The cases, of which the first `count` have this tag. */
export function tagged(results, tag, count) {
  return results.map((result, at) => (at < count ? { ...result, tags: [...(result.tags ?? []), tag] } : result));
}
