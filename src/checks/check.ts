// What a check is, and the outcomes that it can give. When the suite loads, a check turns its value in a case into
// assertions. Each trial of that case is then evaluated against them.

import type { TSchema } from '@sinclair/typebox';
import type { ConversationPosition, CustomCheck, FailureCause, Graders, Outcome } from '../model/check.js';
import { distinctCauses } from '../model/check.js';
import { messageOf } from '../model/errors.js';
import type { JsonPath } from '../model/json.js';
import { tryParseJson } from '../model/json.js';
import type { Trace } from '../model/trace.js';
import { mean, sum, tidy } from '../stats/averages.js';
import { clip } from '../text/format.js';
import { FORMATS } from '../traces/formats/list.js';

export type ReportProblem = (path: JsonPath, message: string) => void;

/** What a check looks at: a whole trial, or one turn of it. */
export interface Subject {
  trace: Trace;
  /** The answer of each turn that is checked; undefined where the trace does not tell. */
  answers: (string | undefined)[];
  place?: ConversationPosition;
  graders: Graders;
}

/**
 * One thing that must hold of a trial. A criterion passes when all of its assertions do. What one throws becomes an error
 * for that trial.
 */
export type Assertion = {
  /** When absent, the check's key. Inside a named criterion, that name always applies. */
  criterion?: string;
  /** Whether it is negative, where that is not the same for all of its check's assertions. */
  negative?: boolean;
} & (
  | { evaluate(subject: Subject): Outcome }
  // It needs a grader: this custom check or, with none, the judge.
  | { grade(subject: Subject): Promise<Outcome>; custom?: CustomCheck }
);

/**
 * An assertion lives as long as its suite, and a closure keeps all of its scope alive. One that is made inside `plan` may
 * so keep the whole `Planning`. One that is made here keeps only what it expects.
 */
export function expecting<T>(expected: T, evaluate: (expected: T, subject: Subject) => Outcome): Assertion {
  return { evaluate: (subject) => evaluate(expected, subject) };
}

/** What a check is given beside its value. */
interface Planning {
  /** The value of a key beside the check, else in the turn or the case that encloses it. */
  inherited(key: string): unknown;
  /** Refuses the case. The path starts inside the check's value. */
  report: ReportProblem;
}

/** Another name under which a case may write a key. */
export interface KeyAlias {
  key: string;
  /** Turns a value under the alias into one under the key itself. */
  convert?(value: unknown): unknown;
}

export interface Check<Value = unknown> {
  key: string;
  aliases: KeyAlias[];
  schema: TSchema & { static: Value };
  /** It only forbids or limits something, so it passes for an agent that does nothing. */
  negative?: boolean;
  /** One line for the reference. */
  passesWhen: string;
  /** Runs once for each case, on a value that the loader has validated against `schema`. */
  plan(value: Value, planning: Planning): Assertion[];
}

/** Infers the type of the value from the schema. */
export function defineCheck<Value>(check: Check<Value>): Check<Value> {
  return check;
}

export const PASS: Outcome = { status: 'pass' };
export const SKIP: Outcome = { status: 'skip' };

/** A sentence that ends in a clipped value needs no full stop after its ellipsis. */
function messageFrom(lines: string[]): string {
  return lines.join('\n').replace(/…\.$/gm, '…');
}

export function fail(...lines: string[]): Outcome {
  return { status: 'fail', message: messageFrom(lines) };
}

/** A call may differ in any number of arguments, and a run keeps every result. */
const MOST_CAUSES = 10;

export function failFor(causes: FailureCause[], ...lines: string[]): Outcome {
  return { ...fail(...lines), ...(causes.length > 0 && { causes: distinctCauses(causes).slice(0, MOST_CAUSES) }) };
}

/** The error outcome: the check neither passed nor failed. */
export function errorOutcome(...lines: string[]): Outcome {
  return { status: 'error', message: messageFrom(lines) };
}

export function thrown(error: unknown): Outcome {
  return errorOutcome(`Could not be evaluated: ${messageOf(error)}`);
}

/** The error for a check on something that the trace leaves out. */
export function notInTrace(trace: Trace, what: string, remedy: string): Outcome {
  const message = `The trace does not tell ${what}. ${remedy}`;
  if (trace.format !== 'text') return errorOutcome(message);
  const formats = FORMATS.map(({ name }) => name).join(', ');
  return errorOutcome(
    message,
    `The agent's output was in no trace format, so it was taken as the answer. Supported formats: ${formats}.`,
  );
}

export function answerNotInTrace(trace: Trace): Outcome {
  return notInTrace(trace, 'the answer', 'Return it as "output", or as the last assistant text in "messages".');
}

export function callsNotInTrace(trace: Trace): Outcome {
  return notInTrace(trace, 'which tools were called', 'Return "tool_calls" or "messages", or set "capture: true".');
}

/** Has `check` look at the answer's JSON value. An answer that is not JSON fails. */
export function checkJsonAnswer(trace: Trace, check: (answer: unknown) => Outcome): Outcome {
  if (trace.output === undefined) return answerNotInTrace(trace);
  const answer = tryParseJson(trace.output);
  return answer === undefined ? fail(`Expected the answer to be JSON, got ${show(trace.output, 120)}.`) : check(answer);
}

/** A JSON value on one short line. */
export function show(value: unknown, length = 80): string {
  return clip(JSON.stringify(typeof value === 'string' ? clip(value, length) : value) ?? 'nothing', length + 2);
}

const MOST_FINDINGS = 5;

/** The first findings, a line each, and a count of the rest. */
export function firstOf(findings: readonly string[]): string[] {
  if (findings.length <= MOST_FINDINGS) return [...findings];
  return [...findings.slice(0, MOST_FINDINGS), `… and ${findings.length - MOST_FINDINGS} more.`];
}

/**
 * The outcome of several assertions that must all pass. The lowest of their scores would hide a fall of any other, so
 * the score is their mean. An error may stand for a score that is missing from that mean, so then there is none.
 */
export function combine(outcomes: readonly Outcome[]): Outcome {
  if (outcomes[0] && outcomes.length === 1) return outcomes[0];
  const scores = outcomes.some(({ status }) => status === 'error') ? [] : outcomes.flatMap(({ score }) => score ?? []);
  const score = mean(scores);
  return score === undefined ? worstOf(outcomes) : { ...worstOf(outcomes), score: tidy(score) };
}

/** One failure decides whatever the others give, so it outranks an error. It is a skip only when all were skipped. */
function worstOf(outcomes: readonly Outcome[]): Outcome {
  const failed = outcomes.filter(({ status }) => status === 'fail');
  const erred = outcomes.filter(({ status }) => status === 'error');
  if (failed.length + erred.length === 0)
    return outcomes.some(({ status }) => status === 'pass') ? passOf(outcomes) : SKIP;
  const messages = firstOf([...new Set([...failed, ...erred].map(({ message }) => message ?? ''))]);
  const turn = [...failed, ...erred].find((outcome) => outcome.turn)?.turn;
  const causes = failed.flatMap((outcome) => outcome.causes ?? []);
  if (failed.length > 0) return { ...failFor(causes, ...messages), ...(turn && { turn }) };
  const outage = erred.every((outcome) => outcome.outage) ? erred[0]?.outage : undefined;
  return { ...errorOutcome(...messages), ...(turn && { turn }), ...(outage && { outage }) };
}

function passOf(outcomes: readonly Outcome[]): Outcome {
  const counts = outcomes.flatMap(({ gave_nothing }) => gave_nothing ?? []);
  return counts.length === 0 ? PASS : { ...PASS, gave_nothing: sum(counts) };
}

/**
 * Compares a figure with its limit; `name` puts either into words. Rounding could make a figure that is over the limit
 * look equal to it, so such a figure is shown with all its digits.
 */
export function atMost(limit: number, actual: number, name: (figure: number) => string, note = ''): Outcome {
  if (actual <= limit || tidy(actual) <= tidy(limit)) return PASS;
  const short = Number(actual.toFixed(actual >= 100 ? 0 : actual >= 1 ? 2 : 6));
  const shown = short > limit ? short : tidy(actual);
  return fail(`Expected at most ${name(tidy(limit))}, got ${name(shown)}${note}.`);
}

/** The outcome of a score that must reach a threshold. `shortfall` is the message for when it does not. */
export function atLeast(threshold: number, score: number, shortfall: string): Outcome {
  return { ...(score >= threshold || tidy(score) >= tidy(threshold) ? PASS : fail(shortfall)), score };
}
