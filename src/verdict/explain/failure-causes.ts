// Finds what a case's failure comes down to, so that a report can group the cases that share it.
import { distinctCauses, type FailureCause } from '../../model/check.js';
import type { CaseRun, Trial } from '../../model/run.js';
import { allCalls } from '../../model/trace.js';
import { isFailure } from '../../results/trials.js';
import type { SharedCase } from '../pairs.js';
import { type Differences, firstDifferences } from './first-difference.js';

/** A tool whose results vary does so in nearly every case, so a sample of a large suite is enough to find it. */
const MOST_SAMPLED = 100;

/** A head trial that did not pass, and a base trial that did, if there is one. */
export interface ComparedTrials {
  kase: CaseRun;
  base?: Trial;
  head: Trial;
  differences: Differences;
}

/** `fallen` has the criteria that count and that did worse than on base. What fails as much on base explains no change. */
export function failureCauses(trials: ComparedTrials, fallen: string[], varying: ReadonlySet<string>): FailureCause[] {
  const { fault, checks } = trials.head;
  if (fault) return [];
  const named = checks.flatMap(({ criterion, causes = [] }) => (fallen.includes(criterion) ? causes : []));
  // A check of the answer sees only the end of what went wrong. The calls may show where it began.
  const causes = named.every(({ kind }) => kind === 'missing_phrase')
    ? (causeInCalls(trials, varying) ?? named)
    : named;
  return distinctCauses(causes);
}

/**
 * Once two trials have parted, nearly all that follows differs, so only their first difference can be a cause. A live
 * model words its arguments afresh and tries a call more or less, so neither of those is taken for one.
 */
function causeInCalls(
  { base, head, differences }: ComparedTrials,
  varying: ReadonlySet<string>,
): FailureCause[] | undefined {
  if (!base) return undefined;
  const { result_difference: result, first_difference: call } = differences;
  if (result && !varying.has(result.tool)) return [{ kind: 'changed_result', name: result.tool }];
  const called = new Set(allCalls(head.trace).map(({ name }) => name));
  const lost =
    call &&
    allCalls(base.trace)
      .slice(0, call.step)
      .find(({ name }) => !called.has(name));
  return lost && [{ kind: 'missing_call', name: lost.name }];
}

/** Some tools return an id or a time. Their results differ even in cases that pass, and so explain no failure. */
export function toolsWithVaryingResults(shared: SharedCase[]): Set<string> {
  const passes = (trial: Trial | undefined): trial is Trial => trial !== undefined && !trial.checks.some(isFailure);
  const sample = shared
    .flatMap(({ head: kase, baseTrials: [base], headTrials: [head] }) =>
      passes(base) && passes(head) ? [{ kase, base, head }] : [],
    )
    .slice(0, MOST_SAMPLED);
  return new Set(
    sample.flatMap(({ kase, base, head }) => firstDifferences(kase, base, head).result_difference?.tool ?? []),
  );
}
