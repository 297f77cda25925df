// Turns what a harness says of one run of a test into a trial.
import type { CheckResult } from '../model/check.js';
import { own } from '../model/json.js';
import { isOutageStatus, type Outage } from '../model/outage.js';
import type { Fault, Trial } from '../model/run.js';
import type { HarnessSettings, Suite } from '../model/suite.js';
import { firstLine } from '../runner/evaluate.js';
import { outageOfAgent, voidFault } from '../runner/outage.js';
import { clip, decimal } from '../text/format.js';
import { enrichTrace } from '../traces/enrich.js';
import type { Score, TestResult } from './formats/format.js';

/** The score that passes, unless `min_scores` names another. */
const FULL_SCORE = 1;

/** A trial that has no number yet. */
export interface TestTrial {
  id: string;
  input?: unknown;
  trial: Pick<Trial, 'fault' | 'checks' | 'trace'>;
  /** What made it void. */
  outage?: Outage;
}

export function criteriaOf({ checks = [], scores = [] }: TestResult): string[] {
  return [...new Set([...checks, ...scores].map(({ criterion }) => criterion))];
}

/** `usualCriteria` are for a test that ended in an error, and so may not tell its own. */
export async function trialOf(
  test: TestResult,
  usualCriteria: string[],
  suite: Suite,
  { min_scores = {} }: HarnessSettings,
): Promise<TestTrial> {
  const { id, input, error } = test;
  const trace = await enrichTrace(test.trace, suite.checkSettings, input);
  const scored = (test.scores ?? []).map((score) => checkOf(score, own(min_scores, score.criterion) ?? FULL_SCORE));
  const checks = [...(test.checks ?? []), ...scored];
  const outage = outageOf(test, checks, suite.outage_pattern);
  const fault: Fault | undefined = outage
    ? voidFault(outage)
    : error === undefined
      ? undefined
      : { kind: 'crashed', message: error };
  if (!fault) return { id, input, trial: { checks, trace } };
  const criteria = checks.length > 0 ? criteriaOf(test) : usualCriteria;
  return { id, input, outage, trial: { ...faulty(fault, criteria), trace } };
}

/** A fault makes every check an error. */
export function faulty(fault: Fault, criteria: string[]): TestTrial['trial'] {
  const { outage } = fault;
  const message = clip(firstLine(fault.message), 300);
  const checks = criteria.map(
    (criterion): CheckResult => ({ criterion, status: 'error', message, ...(outage && { outage }) }),
  );
  return { fault, checks, trace: {} };
}

function checkOf({ criterion, value, reason }: Score, minimum: number): CheckResult {
  if (value >= minimum) return { criterion, status: 'pass', score: value };
  const shortfall = `Expected a score of at least ${decimal(minimum)}, got ${decimal(value)}.`;
  return { criterion, status: 'fail', score: value, message: reason ? `${shortfall} ${reason}` : shortfall };
}

/** To a test runner, an SDK's error is a failure like any other. So the reasons of failures are searched too. */
function outageOf(test: TestResult, checks: CheckResult[], pattern: string | undefined): Outage | undefined {
  const { error, details, failedCall, trace } = test;
  const message = error ?? checks.flatMap((check) => check.message ?? []).join('\n');
  if (failedCall && (failedCall.status === undefined || isOutageStatus(failedCall.status))) {
    return { source: 'model', status: failedCall.status, detail: message };
  }
  const failure = message === '' ? undefined : { fault: { kind: 'crashed', message } as const, printed: details };
  return outageOfAgent([trace], failure, pattern);
}
