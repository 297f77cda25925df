// The reasons why nothing can be concluded from a run.

import type { CheckResult } from '../model/check.js';
import { canBlock, type Gate } from '../model/gate.js';
import { canonicalJson } from '../model/json.js';
import type { CaseRun, Run } from '../model/run.js';
import { asWritten, shareOf } from '../stats/shares.js';
import { capitalized, clip, firstLine, grouped, percent, plural } from '../text/format.js';
import { crashed, isPlanned, plannedOf, trialsOf } from './trials.js';
import { AFTER_OUTAGE, describeOutages, hasVoid, validCases } from './void.js';

/** `example` is a line of one of the messages behind it. */
type RunError =
  | { kind: 'interrupted' | 'no_cases' | 'no_checks' }
  | { kind: 'void'; outages: string; example: string }
  | { kind: 'crashes'; crashes: number; trials: number; allowed: number; id: string; example: string }
  | { kind: 'unevaluated'; criterion: string; example: string };

export function describeError(error: RunError): string {
  const ending = 'example' in error && error.example ? `: ${error.example}` : '.';
  switch (error.kind) {
    case 'interrupted':
      return 'The run was interrupted before all of its trials had finished. Run it again.';
    case 'no_cases':
      return 'There are no cases, so nothing was evaluated. Add a case, or widen the selection.';
    case 'no_checks':
      return 'No check applied to any case, so nothing was evaluated.';
    case 'void':
      return `${capitalized(error.outages)}, so nothing was evaluated. ${AFTER_OUTAGE} One trial said${ending}`;
    case 'crashes':
      return (
        `${grouped(error.crashes)} of ${plural(error.trials, 'trial')} crashed or timed out, ` +
        `more than max_errors (${percent(error.allowed)}) allows, as in case ${error.id}${ending}`
      );
    case 'unevaluated':
      return `${error.criterion} could be evaluated on no case${ending}`;
  }
}

function exampleIn(message = ''): string {
  return clip(firstLine(message), 300);
}

/** The order of the cases must change nothing, so an example comes from the case with the lowest id. */
function lowestId<T extends { id: string }>(cases: T[]): T | undefined {
  return cases.reduce<T | undefined>((lowest, kase) => (lowest && lowest.id <= kase.id ? lowest : kase), undefined);
}

export function nothingEvaluated(cases: CaseRun[]): RunError | undefined {
  if (cases.length === 0) return { kind: 'no_cases' };
  if (validCases(cases).length === 0 && cases.some(({ trials }) => trials.some(hasVoid))) {
    const trial = lowestId(cases)?.trials[0];
    const said = trial?.fault?.message ?? trial?.checks[0]?.message ?? '';
    // A traceback gives its error last.
    const example = exampleIn(said.trim().split('\n').at(-1));
    return { kind: 'void', outages: describeOutages(trialsOf(cases)), example };
  }
  const applied = cases.some(({ trials }) =>
    trials.some((trial) => trial.fault || trial.checks.some(({ status }) => status !== 'skip')),
  );
  return applied ? undefined : { kind: 'no_checks' };
}

/** Extra trials go to the cases that look broken, so only planned ones tell the share that crashes. */
export function tooManyCrashes(cases: CaseRun[], gate: Gate): RunError | undefined {
  const first = lowestId(cases.filter(({ trials }) => trials.some((trial) => isPlanned(trial) && crashed(trial))));
  if (!first) return undefined;
  const planned = trialsOf(cases, isPlanned);
  const [crashes, trials, allowed] = [planned.filter(crashed).length, planned.length, gate.max_errors];
  if (shareOf({ passed: crashes, total: trials }).lte(asWritten(allowed))) return undefined;
  const example = exampleIn(first.trials.find(crashed)?.fault?.message);
  return { kind: 'crashes', crashes, trials, allowed, id: first.id, example };
}

/** A criterion that can block, and that neither passed nor failed in any planned trial. */
interface UnevaluatedCriterion {
  criterion: string;
  /** The ids of the cases on which it erred. There are none when it was only skipped. */
  erred: Set<string>;
  error: RunError;
}

export function unevaluatedCriteria(cases: CaseRun[], gate: Gate): UnevaluatedCriterion[] {
  const evaluated = new Set<string>();
  const erring = new Map<string, { id: string; message?: string }[]>();
  for (const { id, trials } of cases) {
    for (const { checks, fault } of plannedOf(trials)) {
      for (const { criterion, status, message } of checks) {
        if (status === 'pass' || status === 'fail') evaluated.add(criterion);
        else if (!erring.has(criterion)) erring.set(criterion, []);
        if (status === 'error') erring.get(criterion)?.push({ id, message: fault?.message ?? message });
      }
    }
  }
  return [...erring]
    .filter(([criterion]) => !evaluated.has(criterion) && canBlock(gate, criterion))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([criterion, errors]) => {
      const example = errors.length > 0 ? exampleIn(lowestId(errors)?.message) : 'it was skipped on each one.';
      const erred = new Set(errors.map(({ id }) => id));
      return { criterion, erred, error: { kind: 'unevaluated', criterion, example } };
    });
}

/**
 * A sentence for each advisory criterion that erred. Its errors fail no case and are no error of the run, so a report
 * would otherwise show only a low rate.
 */
export function advisoryErrors(cases: CaseRun[], gate: Gate): string[] {
  const results = new Map<string, { id: string; check: CheckResult }[]>();
  for (const { id, trials } of cases) {
    for (const check of plannedOf(trials).flatMap(({ checks, fault }) => (fault ? [] : checks))) {
      if (check.status === 'skip' || canBlock(gate, check.criterion)) continue;
      if (!results.has(check.criterion)) results.set(check.criterion, []);
      results.get(check.criterion)?.push({ id, check });
    }
  }
  return [...results]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([criterion, all]) => {
      const erred = all.filter(({ check }) => check.status === 'error');
      const first = lowestId(erred);
      if (!first) return [];
      const where = `${grouped(erred.length)} of ${plural(all.length, 'trial')}, as in case ${first.id}`;
      return `The advisory criterion ${criterion} could not be evaluated in ${where}: ${exampleIn(first.check.message)}`;
    });
}

/** The cases may be a selection that a criterion does not apply to, so one that was only skipped is no error. */
function errorsInResults(cases: CaseRun[], gate: Gate): RunError[] {
  const gravest = nothingEvaluated(cases) ?? tooManyCrashes(cases, gate);
  if (gravest) return [gravest];
  return unevaluatedCriteria(validCases(cases), gate).flatMap(({ erred, error }) => (erred.size > 0 ? [error] : []));
}

/** The errors that the results show by themselves. A run's `errors` begin with these. */
export function runErrors(cases: CaseRun[], gate: Gate): string[] {
  return errorsInResults(cases, gate).map(describeError);
}

/** The rest of a finished run's `errors`, such as a tool schema that no case used. They cannot be worked out again. */
export function otherErrors({ errors, cases, gate }: Run): string[] {
  return errors.length === 0 ? [] : errors.slice(errorsInResults(cases, gate).length);
}

/** A run's `errors` once other results take the place of its own. What was wrong with its own stays wrong. */
export function errorsWith(run: Run, cases: CaseRun[]): string[] {
  const errors = [...errorsInResults(cases, run.gate), ...errorsInResults(run.cases, run.gate)];
  const distinct = new Map(errors.map((error) => [canonicalJson(error), error]));
  return [...Array.from(distinct.values(), describeError), ...otherErrors(run)];
}
