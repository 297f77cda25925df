// Finds the checks in a case's definition, groups their assertions by criterion, and evaluates them on a trial.

import type { CheckPlan, CheckResult, CustomCheck, Graders, Outcome, TrialTraces } from '../model/check.js';
import type { JsonPath } from '../model/json.js';
import { isRecord, own } from '../model/json.js';
import { CHECKS, GRADERS } from './builtin/list.js';
import {
  type Assertion,
  combine,
  errorOutcome,
  PASS,
  type ReportProblem,
  type Subject,
  show,
  thrown,
} from './check.js';
import { showsNoWork } from './no-work.js';

/** A place in a case's definition that holds checks: the case, a turn, or a named criterion of either. */
interface Scope {
  keys: Record<string, unknown>;
  path: JsonPath;
  outer?: Scope;
  criterion?: string;
  /** An index into the conversation. */
  turn?: number;
}

export function scopesOf(definition: Record<string, unknown>): Scope[] {
  const kase: Scope = { keys: definition, path: [] };
  if (!Array.isArray(definition.conversation)) return withCriteria(kase);
  const turns: unknown[] = definition.conversation;
  return withCriteria(kase).concat(
    turns.flatMap((keys, turn) =>
      isRecord(keys) ? withCriteria({ keys, path: ['conversation', turn], outer: kase, turn }) : [],
    ),
  );
}

function withCriteria(outer: Scope): Scope[] {
  const scopes = [outer];
  if (!isRecord(outer.keys.criteria)) return scopes;
  for (const [criterion, keys] of Object.entries(outer.keys.criteria)) {
    const path = [...outer.path, 'criteria', criterion];
    if (isRecord(keys)) scopes.push({ keys, path, outer, criterion, turn: outer.turn });
  }
  return scopes;
}

function inheritedIn(scope: Scope, key: string): unknown {
  return own(scope.keys, key) ?? (scope.outer && inheritedIn(scope.outer, key));
}

interface PlannedAssertion {
  assertion: Assertion;
  criterion: string;
  /** An index into the conversation; undefined when the assertion is about the whole trial. */
  turn: number | undefined;
  negative: boolean;
}

/** Reports each problem with its path in the definition, and plans what is left. */
export function planChecks(definition: Record<string, unknown>, report: ReportProblem): CheckPlan {
  const assertions: PlannedAssertion[] = [];
  for (const scope of scopesOf(definition)) assertions.push(...assertionsIn(scope, report));
  return planOf(assertions);
}

function assertionsIn(scope: Scope, report: ReportProblem): PlannedAssertion[] {
  const { keys, criterion, turn } = scope;
  const allowed = criterion === undefined ? CHECKS : [...CHECKS, ...GRADERS];
  const written = Object.keys(keys);
  const checks = allowed.filter(({ key }) => written.includes(key) && keys[key] !== undefined);
  if (criterion !== undefined && checks.length === 0) {
    report(scope.path, `criterion "${criterion}" has no check. Give it one, such as must_mention or judge.`);
  }
  if (keys.threshold !== undefined && !(keys.module || keys.command || isRecord(keys.judge))) {
    const next = 'Remove it, or put a limit on how far the criterion may drop under gate.criteria in the config.';
    report([...scope.path, 'threshold'], `only a custom check or a rubric gives a score to compare with this. ${next}`);
  }
  const inherited = (key: string): unknown => inheritedIn(scope, key);
  const assertions: PlannedAssertion[] = [];
  for (const check of checks) {
    const reportHere: ReportProblem = (path, message) => report([...scope.path, check.key, ...path], message);
    for (const assertion of check.plan(keys[check.key], { inherited, report: reportHere })) {
      const negative = assertion.negative ?? check.negative === true;
      assertions.push({ assertion, turn, criterion: criterion ?? assertion.criterion ?? check.key, negative });
    }
  }
  return assertions;
}

function planOf(assertions: PlannedAssertion[]): CheckPlan {
  const criteria = new Set<string>();
  const judged = new Set<string>();
  const custom: CustomCheck[] = [];
  for (const { assertion, criterion } of assertions) {
    criteria.add(criterion);
    if (!('grade' in assertion)) continue;
    if (assertion.custom) custom.push(assertion.custom);
    else judged.add(criterion);
  }
  // An array that grew by `push` has spare room, and each case keeps its plan for the whole run, so it keeps a copy.
  return new Plan([...criteria], [...judged], custom, assertions.slice());
}

class Plan implements CheckPlan {
  constructor(
    readonly criteria: string[],
    readonly judged: string[],
    readonly custom: CustomCheck[],
    private readonly assertions: PlannedAssertion[],
  ) {}

  negativeCriteria(): string[] {
    if (!this.assertions.some(({ negative }) => negative)) return [];
    return this.criteria.filter((name) =>
      this.assertions.every(({ criterion, negative }) => negative || criterion !== name),
    );
  }

  async evaluate({ trace, turns }: TrialTraces, graders: Graders): Promise<CheckResult[]> {
    const { criteria, assertions } = this;
    if (trace.error !== undefined) {
      return criteria.map((criterion) => ({ criterion, ...errorOutcome(`The run ended in an error: ${trace.error}`) }));
    }
    // A judge is most often advisory, so it is not relied on to notice an agent that did nothing.
    const onlyNegative = assertions.every(({ negative, criterion }) => negative || this.judged.includes(criterion));
    if (onlyNegative && assertions.some(({ negative }) => negative) && (turns ?? [trace]).every(showsNoWork)) {
      const outcome = errorOutcome(
        `Nothing shows that the agent worked: it made no call, and its answer is ${show(trace.output)}.`,
      );
      return criteria.map((criterion) => ({ criterion, ...outcome }));
    }
    const answers = turns ? turns.map(({ output }) => output) : [trace.output];
    const whole: Subject = { trace, answers, place: turns && { turns }, graders };
    const outcomes: Outcome[] = [];
    // Graders take seconds, so they run side by side.
    const grading: Promise<unknown>[] = [];
    assertions.forEach(({ assertion, turn }, index) => {
      const subject = turn === undefined ? whole : subjectOfTurn(turn, whole);
      const keep = (outcome: Outcome): void => {
        outcomes[index] = inTurn(turn, outcome);
      };
      if (!subject) keep(errorOutcome('The trial has no trace of this turn alone.'));
      else if ('grade' in assertion) grading.push(assertion.grade(subject).catch(thrown).then(keep));
      else keep(evaluateOne(assertion, subject));
    });
    if (grading.length > 0) await Promise.all(grading);
    return criteria.map((criterion, at) => {
      // Most criteria have one assertion each, and then the two lists line up.
      const single = criteria.length === assertions.length ? outcomes[at] : undefined;
      const outcome = single ?? combine(outcomes.filter((_, index) => assertions[index]?.criterion === criterion));
      return outcome === PASS ? { criterion, status: 'pass' } : { criterion, ...outcome };
    });
  }
}

function subjectOfTurn(turn: number, whole: Subject): Subject | undefined {
  const turns = whole.place?.turns ?? [];
  const trace = turns[turn];
  return trace && { ...whole, trace, answers: [trace.output], place: { turns, turn } };
}

function inTurn(turn: number | undefined, outcome: Outcome): Outcome {
  if (turn === undefined || outcome.message === undefined) return outcome;
  return { ...outcome, turn: turn + 1, message: `turn ${turn + 1}: ${outcome.message}` };
}

function evaluateOne(assertion: { evaluate(subject: Subject): Outcome }, subject: Subject): Outcome {
  try {
    return assertion.evaluate(subject);
  } catch (error) {
    return thrown(error);
  }
}
