import { execFileSync } from 'node:child_process';
import { project } from '../project.js';

const ENTRY_FILE = 'goldgate-run.json';
const compressorOf = ({ archive }) => (archive[0] === 0x1f ? 'gzip' : 'zstd');

/** An archive like this entry's, with other content. */
export function packedLike(entry, content, name = ENTRY_FILE) {
  const tar = execFileSync('tar', ['-cf', '-', name], { cwd: project({ [name]: content }).dir });
  return execFileSync(compressorOf(entry), ['-c'], { input: tar });
}

export function historyEntries({ github }) {
  return github.cacheEntries.filter(({ key, saved }) => saved && key.startsWith('goldgate-history-'));
}

/** The newest history that a job of this branch has saved in the cache. */
export function cachedHistory(repo, branch = 'main') {
  const entry = historyEntries(repo).findLast(({ scope }) => scope === `refs/heads/${branch}`);
  if (!entry) return undefined;
  const tar = execFileSync(compressorOf(entry), ['-dc'], { input: entry.archive });
  return JSON.parse(execFileSync('tar', ['-xOf', '-', ENTRY_FILE], { input: tar }));
}

export const commitsIn = (history) => history.runs.map(({ commit }) => commit);

/** The baselines and histories, which later jobs build on. Kept trials are only for a re-run of their own job. */
export function lastingEntries(github) {
  return github.cacheEntries.filter(({ key }) => !key.startsWith('goldgate-trials-'));
}
