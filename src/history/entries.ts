// Reads and writes the line that holds one check's results in a history.
import type { CheckHistory } from '../model/history.js';
import type { Tally } from '../model/verdict.js';

/** Each check's own results go back this many runs. */
export const MOST_RESULTS = 30;
export const NO_RESULT = '-';
export const NOT_EVALUATED: Tally = Object.freeze({ passed: 0, total: 0 });
const PASSED: Tally = Object.freeze({ passed: 1, total: 1 });
const FAILED: Tally = Object.freeze({ passed: 0, total: 1 });

/** One check's result in each of the latest runs, the oldest first. A run that gave none has a total of 0. */
export function resultsOf({ results }: CheckHistory): Tally[] {
  return entriesOf(results).map(tallyOfEntry);
}

export function entriesOf(line: string | undefined): string[] {
  return line?.split(' ') ?? [];
}

/** The last entries of a line, after as many with no result as it takes to have this many. */
export function lastEntries(line: string | undefined, count: number): string[] {
  const entries = entriesOf(line);
  const missing = count - entries.length;
  return missing > 0 ? new Array<string>(missing).fill(NO_RESULT).concat(entries) : entries.slice(-missing);
}

/** A line with one more entry and at most `most` in all; undefined when none of those is a result. */
export function withEntry(line: string | undefined, entry: string, most: number): string | undefined {
  const all = line === undefined ? entry : `${line} ${entry}`;
  let start = all.length;
  for (let kept = 0; kept < most && start > 0; kept++) start = all.lastIndexOf(' ', start - 1);
  const last = all.slice(start + 1);
  return /\d/.test(last) ? last : undefined;
}

export function tallyOfEntry(entry: string): Tally {
  if (entry === NO_RESULT) return NOT_EVALUATED;
  if (entry.length === 1) return entry === '1' ? PASSED : FAILED;
  const slash = entry.indexOf('/');
  return { passed: Number(entry.slice(0, slash)), total: Number(entry.slice(slash + 1)) };
}

export function entryOf({ passed, total }: Tally): string {
  return total === 0 ? NO_RESULT : total === 1 ? String(passed) : `${passed}/${total}`;
}
