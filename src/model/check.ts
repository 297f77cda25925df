import { type Static, Type } from '@sinclair/typebox';
import { Count, oneOfWords } from './schema.js';
import type { Trace } from './trace.js';

export const Status = oneOfWords(['pass', 'fail', 'error', 'skip']);
export type Status = Static<typeof Status>;

/** What a failure comes down to, in terms that other cases can share. `name` is a tool, `tool.argument` or a phrase. */
export const FailureCause = Type.Object({
  kind: oneOfWords(['missing_call', 'unexpected_call', 'wrong_argument', 'changed_result', 'missing_phrase']),
  name: Type.String(),
});
export type FailureCause = Static<typeof FailureCause>;

export function distinctCauses(causes: FailureCause[]): FailureCause[] {
  return [...new Map(causes.map((cause) => [`${cause.kind} ${cause.name}`, cause])).values()];
}

/** A trial has one result for each of its case's criteria. */
export const CheckResult = Type.Object({
  criterion: Type.String(),
  status: Status,
  /** Expected against actual, or why it could not be evaluated. Plain text; the first line stands alone. */
  message: Type.Optional(Type.String()),
  /** On a failure of a check whose messages differ from case to case even for one cause. */
  causes: Type.Optional(Type.Array(FailureCause)),
  /** When a check of one turn of a conversation did not pass: that turn, from 1. */
  turn: Type.Optional(Count),
  /** Higher is better. A check that was evaluated may have one, whether it passed or failed. */
  score: Type.Optional(Type.Number()),
  /** The check gave no score, though the trace has one of the criterion's name. */
  unscored: Type.Optional(Type.Literal(true)),
  /** On a pass of a criterion with custom checks: how many of them passed by giving nothing. */
  gave_nothing: Type.Optional(Count),
  /** Set when the result is void, to the outage's cause. Its status is then `error`, and it counts nowhere. */
  outage: Type.Optional(Type.String()),
});
export type CheckResult = Static<typeof CheckResult>;

export type Outcome = Omit<CheckResult, 'criterion'>;

/** What the checks of one trial look at. */
export interface TrialTraces {
  /** For a conversation: all its calls, and its last answer. */
  trace: Trace;
  /** For a conversation: a trace for each turn. */
  turns?: Trace[];
}

/** `threshold` is the score that the check must reach. */
export type CustomCheck = ({ module: string } | { command: string }) & { threshold?: number };
/** With a `threshold`, the judge is asked for a score in place of a verdict. */
export type JudgeCheck = 'groundedness' | { rubric: string; threshold?: number };

/** Where in a conversation a check stands. */
export interface ConversationPosition {
  turns: Trace[];
  /** The index of the turn that is checked; absent when the whole conversation is. */
  turn?: number;
}

/** The checks that need a process or the network, bound to one trial of one case. They never throw. */
export interface Graders {
  custom(check: CustomCheck, trace: Trace): Promise<Outcome>;
  judge(check: JudgeCheck, trace: Trace, place?: ConversationPosition): Promise<Outcome>;
}

/** A case's checks, validated and ready to evaluate. */
export interface CheckPlan {
  /** In the order of the results. */
  criteria: string[];
  /** The criteria that a model judges. */
  judged: readonly string[];
  custom: readonly CustomCheck[];
  /** The criteria that only forbid something, and so pass for an agent that does nothing. */
  negativeCriteria(): string[];
  /** Never rejects: an assertion that throws gives an error for its criterion. */
  evaluate(traces: TrialTraces, graders: Graders): Promise<CheckResult[]>;
}
