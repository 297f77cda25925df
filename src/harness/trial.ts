// Turns what a harness says of one run of a test into a trial.
import { atLeast } from '../checks/check.js';
import type { CheckResult } from '../model/check.js';
import { own } from '../model/json.js';
import { isOutageStatus, type Outage } from '../model/outage.js';
import type { Fault, Trial } from '../model/run.js';
import type { Spent } from '../model/spent.js';
import type { HarnessSettings, Suite } from '../model/suite.js';
import { checksOfFault } from '../runner/evaluate.js';
import { outageOfAgent, voidFault, voidFor } from '../runner/outage.js';
import { enrichTrace } from '../traces/enrich.js';
import type { Score, TestResult } from './formats/format.js';

/** The score that passes, unless `min_scores` names another. */
const FULL_SCORE = 1;
const NO_MINIMUM = Number.NEGATIVE_INFINITY;

/** A trial that has no number yet. */
export interface TestTrial {
  id: string;
  input?: unknown;
  result: Pick<Trial, 'fault' | 'checks' | 'trace' | 'void_tries'>;
  /** The criteria that only carry a score, and pass whatever it is. */
  withoutMinimum?: string[];
  /** What made it void. */
  outage?: Outage;
}

export function criteriaOf({ criteria, checks = [], scores = [] }: TestResult): string[] {
  return criteria ?? [...checks, ...scores].map(({ criterion }) => criterion);
}

/** A test that ended in an error may not tell its `criteria`, so they are given. */
export async function trialOf(
  test: TestResult,
  criteria: string[],
  suite: Suite,
  { min_scores = {} }: HarnessSettings,
): Promise<TestTrial> {
  const { id, input, error } = test;
  const trace = await enrichTrace(test.trace, suite.checkSettings, input);
  // Where the harness itself says whether a test passed, a score beside that has no minimum of its own.
  const minimumOf = (criterion: string): number =>
    own(min_scores, criterion) ?? (test.checks ? NO_MINIMUM : FULL_SCORE);
  const scored = (test.scores ?? []).map((score) => checkOf(score, minimumOf(score.criterion)));
  const checks = [...(test.checks ?? []).map((check) => heldTo(minimumOf(check.criterion), check)), ...scored];
  const withoutMinimum = scored.map(({ criterion }) => criterion).filter((name) => minimumOf(name) === NO_MINIMUM);
  const outage = outageOf(test, checks, suite.outage_pattern);
  if (outage) return { id, input, outage, result: { ...faulty(voidFault(outage), criteria), trace } };
  if (error === undefined) return { id, input, withoutMinimum, result: { checks, trace } };
  return { id, input, result: { ...faulty({ kind: 'crashed', message: error }, criteria), trace } };
}

/** For a test that the harness has run before, and now has not. That says nothing about the agent. */
export function missingTrial(id: string, criteria: string[]): TestTrial {
  const fault = voidFor('the harness gave no result', 'It was run again, and skipped this test or left it out.');
  return { id, result: { ...faulty(fault, criteria), trace: {} } };
}

function faulty(fault: Fault, criteria: string[]): Pick<Trial, 'fault' | 'checks'> {
  return { fault, checks: checksOfFault({ checks: { criteria } }, fault) };
}

function checkOf({ criterion, value, reason = '' }: Score, minimum: number): CheckResult {
  const shortfall = `Expected a score of at least ${minimum}, got ${value}. ${reason}`;
  return { criterion, ...atLeast(minimum, value, shortfall.trim()) };
}

/** A minimum can fail what the harness passed, and never pass what it failed. */
function heldTo(minimum: number, check: CheckResult): CheckResult {
  const { criterion, status, score } = check;
  return status === 'pass' && score !== undefined ? checkOf({ criterion, value: score }, minimum) : check;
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

/** A provider charges nothing for the calls that its outage failed. */
export function spentOn({ result: { trace }, outage }: TestTrial): Spent {
  const { turns = null, cost_usd = outage ? 0 : null, cost_source } = trace;
  return { agent_runs: 1, model_calls: turns, cost_usd, ...(cost_source === 'estimated' && { cost_estimated: true }) };
}
