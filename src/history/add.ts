// Adds a run to a history, and drops what has grown too old, so that its size stays bounded.

import { type Gate, isAdvisory } from '../model/gate.js';
import {
  type CaseHistory,
  type CheckHistory,
  HISTORY_FORMAT,
  type History,
  type HistoryRun,
} from '../model/history.js';
import { own } from '../model/json.js';
import type { CaseRun, Run, Trial } from '../model/run.js';
import type { Tally } from '../model/verdict.js';
import { scoresOf } from '../results/scores.js';
import { allPassed, isSampled, modelsOf, tallyCriteria, trialsOf } from '../results/trials.js';
import { validTrials } from '../results/void.js';
import { mean } from '../stats/averages.js';
import { entryOf, MOST_RESULTS, NO_RESULT, withEntry } from './entries.js';
import { usualLatency } from './latency.js';
import { DRIFT, hasFallen, levelsOf } from './reference.js';
import { entriesByColumn } from './timeline.js';

/** The trend goes back this far. */
const MOST_RUNS = 1000;
/** A score takes more room than a result, so fewer are kept, and only their first digits. */
const MOST_SCORES = 10;
const SCORE_DIGITS = 3;

/** Void, replayed and scripted trials say nothing of how often a case passes, so a history holds none. */
function rememberedTrials({ trials }: CaseRun): Trial[] {
  return validTrials(trials).filter(isSampled);
}

export function hasLiveResults({ cases }: Run): boolean {
  return cases.some((kase) => rememberedTrials(kase).length > 0);
}

export function holdsRun(history: History, run: Pick<Run, 'commit' | 'created_at'>): boolean {
  return history.runs.some(({ commit, created_at }) => commit === run.commit && created_at === run.created_at);
}

/**
 * `run` is a whole run. With no history it starts one, and it adds nothing if it has no live result or is there already.
 * With `acceptedDrift`, the reference level starts again at this run.
 */
export function withRun(history: History | undefined, run: Run, { acceptedDrift = false } = {}): History {
  const { suite, gate, accept_files = [] } = run;
  const known = history ?? { format: HISTORY_FORMAT, suite, gate, accept_files, runs_watched: 0, runs: [], cases: [] };
  if (!hasLiveResults(run) || holdsRun(known, run)) return known;
  return {
    ...withResults(acceptedDrift ? withoutReference(known) : withOldestKept(known), run),
    suite,
    // A run of an older commit may finish late, and the files that it lacks must not count anew.
    accept_files: [...new Set([...known.accept_files, ...accept_files])],
    runs: [...known.runs, summaryOf(run)].slice(-MOST_RUNS),
  };
}

function summaryOf({ commit, dirty, created_at, cases, summary }: Run): HistoryRun {
  return {
    commit,
    ...(dirty && { dirty }),
    created_at,
    models: modelsOf(trialsOf(cases, isSampled)),
    cases: summary.cases,
    cases_passed: summary.cases_passed,
    cost_usd: summary.cost_usd,
    ...(summary.cost_estimated && { cost_estimated: true }),
    median_latency_ms: summary.median_latency_ms ?? null,
    pass_rate: summary.pass_rate,
    criteria: Object.fromEntries(Object.entries(summary.criteria).map(([name, { rate }]) => [name, rate])),
    ...(summary.scores && { scores: summary.scores }),
  };
}

/** Only the cases' part of `withRun`. A case that the run lacks, or defines anew, loses its earlier results. */
export function withResults({ not_live, ...history }: History, { gate, cases }: Run): History {
  const known = new Map(history.cases.map((kase) => [kase.id, kase]));
  const added = cases.map((kase): CaseHistory => {
    const { id, digest } = kase;
    const earlier = known.get(id);
    const before = earlier && earlier.digest === digest ? earlier.criteria : {};
    const latency_ms = usualLatency(kase.trials) ?? earlier?.latency_ms;
    return { id, digest, latency_ms, criteria: withTrials(before, rememberedTrials(kase)) };
  });
  const others = tallyTerms(
    cases.filter((_, at) => Object.keys(added[at]?.criteria ?? {}).length === 0),
    gate,
  );
  return {
    ...history,
    gate,
    runs_watched: history.runs_watched + 1,
    ...(others.total > 0 && { not_live: others }),
    cases: added,
  };
}

/** How many of these cases' checks passed, or how many of the cases, by what the overall rate counts. */
function tallyTerms(cases: CaseRun[], gate: Gate): Tally {
  const passes = cases.flatMap(({ trials }) => {
    const checks = [...tallyCriteria(validTrials(trials))]
      .filter(([criterion, { total }]) => total > 0 && !isAdvisory(gate, criterion))
      .map(([, tally]) => allPassed(tally));
    return gate.overall_by === 'cases' && checks.length > 0 ? [checks.every(Boolean)] : checks;
  });
  return { passed: passes.filter(Boolean).length, total: passes.length };
}

/** A trial that crashed fails each of its checks, as it does on a pull request. */
function withTrials(before: CaseHistory['criteria'], trials: Trial[]): CaseHistory['criteria'] {
  const tallies = tallyCriteria(trials);
  const checks: [string, CheckHistory][] = [];
  for (const name of new Set([...Object.keys(before), ...tallies.keys()])) {
    const [check, tally] = [own(before, name), tallies.get(name)];
    const results = withEntry(check?.results, tally ? entryOf(tally) : NO_RESULT, MOST_RESULTS);
    const scores = withEntry(check?.scores, scoreOf(name, trials), MOST_SCORES);
    const reference = check?.reference;
    if (results) checks.push([name, { results, ...(scores && { scores }), ...(reference && { reference }) }]);
  }
  return Object.fromEntries(checks);
}

function scoreOf(criterion: string, trials: Trial[]): string {
  const score = mean(scoresOf(trials, criterion));
  const rounded = Number(score?.toPrecision(SCORE_DIGITS));
  return Number.isFinite(rounded) ? String(rounded) : NO_RESULT;
}

function withChecks(kase: CaseHistory, change: (check: CheckHistory) => CheckHistory): CaseHistory {
  const criteria = Object.entries(kase.criteria).map(([name, check]) => [name, change(check)]);
  return { ...kase, criteria: Object.fromEntries(criteria) };
}

function withoutReference({ runs_fallen, lasting_fall, ...history }: History): History {
  const cases = history.cases.map((kase) => withChecks(kase, ({ reference, ...check }) => check));
  return { ...history, runs_watched: 0, cases };
}

/** The next run pushes out each check's oldest result. This keeps those that the reference level rests on. */
function withOldestKept(history: History): History {
  if (history.runs_watched < MOST_RESULTS) return history;
  const { runs_fallen, lasting_fall, ...rest } = history;
  const levels = levelsOf(history);
  const oldest = levels.kept;
  const fallen = levels.below.some((stretch) => stretch.includes(oldest));
  const references = new Map(levels.rows.map(({ kase }, row) => [kase, levels.reference[row]]));
  const cases = history.cases.map((kase) => {
    const columns = references.get(kase);
    if (!columns?.includes(oldest)) return kase;
    // No run joins a reference level during a fall. So a case that was added during one keeps all of its level at once.
    const kept = fallen ? columns : columns.filter((column) => column <= oldest);
    return withChecks(kase, (check) => {
      const entries = entriesByColumn(check, levels).filter((_, column) => kept.includes(column));
      return { ...check, reference: entries.join(' ') };
    });
  });
  const below = (fallen ? runs_fallen : undefined) ?? levels.below.flat().length;
  const lasting = below >= DRIFT.lastingRuns && hasFallen(levels);
  return {
    ...rest,
    ...((fallen || lasting) && { runs_fallen: below + 1 }),
    ...(lasting && { lasting_fall: true }),
    cases,
  };
}
