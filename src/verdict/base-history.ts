// Lines up main's history with base's run. That run may be in the history already, and the history may go on past it.

import { entriesOf, NO_RESULT, resultsOf } from '../history/entries.js';
import { recentResults, withResult } from '../history/recent.js';
import type { CaseHistory, CheckHistory, History } from '../model/history.js';
import { own } from '../model/json.js';
import type { CaseRun, Run } from '../model/run.js';
import type { Tally } from '../model/verdict.js';

/**
 * How often a case of base passed all of these criteria in each of main's recent runs, the oldest first. Base's own
 * run is among them once: as history has it, or else as `planned` gives it.
 */
export type ResultsOnMain = (kase: CaseRun, criteria: string[], planned: Tally) => Tally[];

/** What history holds of a check, up to base. */
interface Recalled {
  recent: Tally[];
  hasBase: boolean;
}

/** The rules measure again after each batch of trials, and reading the history each time would be most of their work. */
const RECALLED = new WeakMap<History, Map<string, Recalled>>();

export function resultsOnMain(history: History | undefined, base: Run | undefined): ResultsOnMain {
  if (!history || !base) return (_kase, _criteria, planned) => withResult([], planned);
  const cases = new Map(history.cases.map((kase) => [kase.id, kase]));
  const { last, ofBase } = placeOfBase(history, base);
  const recalled = RECALLED.get(history) ?? new Map<string, Recalled>();
  RECALLED.set(history, recalled);

  const recall = (checks: CheckHistory[]): Recalled => {
    const results = worstOf(checks.map(resultsOf));
    // Each line ends with history's last run, so a run's place is counted from the end.
    const placeOf = (run: number): number => results.length - history.runs.length + run;
    const untilBase = results.slice(0, Math.max(0, placeOf(last) + 1));
    return { recent: recentResults(untilBase), hasBase: ofBase >= 0 && Boolean(untilBase[placeOf(ofBase)]?.total) };
  };

  return ({ id, digest }, criteria, planned) => {
    const known = cases.get(id);
    const checks = known && known.digest === digest ? criteria.map((name) => own(known.criteria, name)) : [undefined];
    if (!checks.every((check) => check !== undefined)) return withResult([], planned);
    const key = checks.reduce((text, { results }) => `${text},${results}`, `${last},${ofBase}`);
    const found = recalled.get(key) ?? recall(checks);
    recalled.set(key, found);
    return found.hasBase ? found.recent : withResult(found.recent, planned);
  };
}

/** A case's mean score on a criterion in each of main's recent runs up to base, without base's own. */
export type ScoresOnMain = (kase: CaseRun, criterion: string) => number[];

export function scoresOnMain(history: History | undefined, base: Run | undefined): ScoresOnMain {
  if (!history || !base) return () => [];
  const { last, ofBase } = placeOfBase(history, base);
  let cases: Map<string, CaseHistory> | undefined;
  return ({ id, digest }, criterion) => {
    cases ??= new Map(history.cases.map((kase) => [kase.id, kase]));
    const known = cases.get(id);
    const entries = known && known.digest === digest ? entriesOf(own(known.criteria, criterion)?.scores) : [];
    return entries.flatMap((entry, at) => {
      const run = history.runs.length - entries.length + at;
      return entry === NO_RESULT || run > last || run === ofBase ? [] : [Number(entry)];
    });
  };
}

/**
 * Later commits may have broken or fixed what base did not. So the `last` run that counts is that of base's commit, or else
 * the last before its time. `ofBase` is base's very run. Either is -1 when there is none.
 */
function placeOfBase({ runs }: History, base: Run): { last: number; ofBase: number } {
  const ofCommit = runs.findLastIndex(({ commit }) => commit !== null && commit === base.commit);
  const isEarlier = ({ created_at }: { created_at: string }): boolean =>
    Date.parse(created_at) <= Date.parse(base.created_at);
  return {
    last: ofCommit >= 0 ? ofCommit : runs.findLastIndex(isEarlier),
    ofBase: runs.findIndex(({ commit, created_at }) => commit === base.commit && created_at === base.created_at),
  };
}

/** History holds each criterion apart. A case passed them all at most as often as its worst, and with one trial just so. */
function worstOf(lines: Tally[][]): Tally[] {
  return lines.reduce((worst, line) =>
    worst.slice(-line.length).map((result, at, { length }) => {
      const other = line.at(at - length) ?? result;
      return result.total === 0 || other.passed * result.total < result.passed * other.total ? other : result;
    }),
  );
}
