import type { CheckPlan, CheckResult, CustomCheck, Evidence, Graders, Outcome } from '../model/check.js';
import type { Assertion, Check, Planning, Report, Subject } from './check.js';
import { CHECKS, GRADERS } from './list.js';
import { cannotTell, combine, thrown } from './outcome.js';
import { inheritedIn, type Scope, scopesOf } from './scopes.js';

interface Step {
  assertion: Assertion;
  turn: number | undefined;
}

/** Reports each problem with its path in the definition, and plans what is left. */
export function planChecks(definition: Record<string, unknown>, report: Report): CheckPlan {
  const steps = new Map<string, Step[]>();
  const judged = new Set<string>();
  const custom: CustomCheck[] = [];
  for (const scope of scopesOf(definition)) {
    const checks = checksIn(scope);
    if (scope.criterion !== undefined && checks.length === 0) {
      report(scope.path, `criterion "${scope.criterion}" has no check. Give it one, such as must_mention or judge.`);
    }
    for (const check of checks) {
      for (const assertion of check.plan(scope.keys[check.key], planningOf(scope, check, report))) {
        const criterion = scope.criterion ?? assertion.criterion ?? check.key;
        const step = { assertion, turn: scope.turn };
        const earlier = steps.get(criterion);
        if (earlier) earlier.push(step);
        else steps.set(criterion, [step]);
        if (assertion.judged) judged.add(criterion);
        if (assertion.custom) custom.push(assertion.custom);
      }
    }
  }
  return new Plan([...steps.keys()], [...judged], custom, [...steps.values()]);
}

function checksIn({ keys, criterion }: Scope): Check[] {
  return (criterion === undefined ? CHECKS : [...CHECKS, ...GRADERS]).filter(({ key }) => keys[key] !== undefined);
}

function planningOf(scope: Scope, check: Check, report: Report): Planning {
  return {
    inherited: (key) => inheritedIn(scope, key),
    report: (path, message) => report([...scope.path, check.key, ...path], message),
  };
}

class Plan implements CheckPlan {
  constructor(
    readonly criteria: string[],
    readonly judged: string[],
    readonly custom: CustomCheck[],
    /** For each criterion, its steps. */
    private readonly steps: Step[][],
  ) {}

  evaluate({ trace, turns }: Evidence, graders: Graders): CheckResult[] | Promise<CheckResult[]> {
    if (trace.error !== undefined) {
      return this.results(this.steps.map(() => [cannotTell(`The run ended in an error: ${trace.error}`)]));
    }
    const answers = (turns ?? [trace]).map(({ output }) => output);
    const whole: Subject = { trace, answers, place: turns && { turns }, graders };
    const outcomes = this.steps.map((steps) => steps.map((step) => takeStep(step, whole)));
    if (outcomes.every(allSettled)) return this.results(outcomes);
    return Promise.all(outcomes.map((list) => Promise.all(list))).then((settled) => this.results(settled));
  }

  private results(outcomes: Outcome[][]): CheckResult[] {
    return this.criteria.map((criterion, index) => ({ criterion, ...combine(outcomes[index] ?? []) }));
  }
}

function allSettled(outcomes: (Outcome | Promise<Outcome>)[]): outcomes is Outcome[] {
  return !outcomes.some((outcome) => outcome instanceof Promise);
}

function takeStep({ assertion, turn }: Step, whole: Subject): Outcome | Promise<Outcome> {
  if (turn === undefined) return attempt(assertion, whole);
  const turns = whole.place?.turns ?? [];
  const trace = turns[turn];
  const inTurn = (outcome: Outcome): Outcome =>
    outcome.message === undefined ? outcome : { ...outcome, message: `turn ${turn + 1}: ${outcome.message}` };
  if (trace === undefined) return inTurn(cannotTell('The trial has no trace of this turn alone.'));
  const outcome = attempt(assertion, { ...whole, trace, answers: [trace.output], place: { turns, turn } });
  return outcome instanceof Promise ? outcome.then(inTurn) : inTurn(outcome);
}

function attempt(assertion: Assertion, subject: Subject): Outcome | Promise<Outcome> {
  try {
    const outcome = assertion.evaluate(subject);
    return outcome instanceof Promise ? outcome.catch(thrown) : outcome;
  } catch (error) {
    return thrown(error);
  }
}
