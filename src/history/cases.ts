// What the latest runs of a history say of whole cases, for reports.
import { type Gate, isAdvisory } from '../model/gate.js';
import type { CaseHistory, History } from '../model/history.js';
import type { FlakyCase, Tally } from '../model/verdict.js';
import { allPassed, varies } from '../results/trials.js';
import { lastEntries, MOST_RESULTS, tallyOfEntry } from './entries.js';

const LATEST_RUNS = 10;
const MOST_FLAKY_CASES = 5;
/** A case that broke and was fixed, or that met one outage, has changed twice. */
const FEWEST_CHANGES = 3;

/** For each of the latest runs that evaluated the case, the results of its checks that count. */
function runsOf({ criteria }: CaseHistory, gate: Gate, count: number): Tally[][] {
  const checks = Object.entries(criteria)
    .filter(([criterion]) => !isAdvisory(gate, criterion))
    .map(([, { results }]) => lastEntries(results, count).map(tallyOfEntry));
  return Array.from({ length: count }, (_, run) =>
    checks.flatMap((tallies) => (tallies[run]?.total ? [tallies[run]] : [])),
  ).filter((results) => results.length > 0);
}

function tallyRuns(runs: Tally[][]): Tally {
  return { passed: runs.filter((results) => results.every(allPassed)).length, total: runs.length };
}

/** In how many of the last 10 runs the case passed, of those that evaluated it. */
export function runsPassed(kase: CaseHistory, gate: Gate): Tally {
  return tallyRuns(runsOf(kase, gate, LATEST_RUNS));
}

/** The cases whose result changed the most often, from one run to the next or within one. */
export function flakiestCases({ cases, gate }: History): FlakyCase[] {
  const counted = cases.map((kase) => {
    const runs = runsOf(kase, gate, MOST_RESULTS);
    const passes = runs.map((results) => results.every(allPassed));
    const changes = runs.filter((results, at) => results.some(varies) || (at > 0 && passes[at] !== passes[at - 1]));
    return { id: kase.id, ...tallyRuns(runs), changes: changes.length };
  });
  return counted
    .filter(({ changes }) => changes >= FEWEST_CHANGES)
    .sort((a, b) => b.changes - a.changes || (a.id < b.id ? -1 : 1))
    .slice(0, MOST_FLAKY_CASES);
}
