// What a pull request's accept files cover, and what is left of a case's failure once that is taken out.
import type { Acceptable } from '../model/acceptance.js';
import { type Gate, isAdvisory } from '../model/gate.js';
import type { CaseRun } from '../model/run.js';
import { casePassed } from '../results/summary.js';
import { diverged, isFailure, isPlanned } from '../results/trials.js';

/** A case that does not pass, and the criteria at fault. There are none when it has no check that fails. */
export interface FailingCase {
  kase: CaseRun;
  criteria: string[];
}

/** The criteria that count, and that fail or err in a planned trial. */
export function failingCriteria({ trials }: CaseRun, gate: Gate): string[] {
  const failures = trials.filter(isPlanned).flatMap(({ checks }) => checks.filter(isFailure));
  return [...new Set(failures.map(({ criterion }) => criterion))].filter((criterion) => !isAdvisory(gate, criterion));
}

/** Such a case had all its checks skipped, or crashed with only advisory ones. */
export function failsWithNoFailingCheck(kase: CaseRun, gate: Gate): boolean {
  return !casePassed(kase.trials, gate) && failingCriteria(kase, gate).length === 0;
}

/** Answers whether the pull request's accept files name something. */
export class Accepted {
  readonly #cases = new Set<string>();
  readonly #criteria = new Map<string, Set<string>>();
  readonly #divergences = new Set<string>();
  readonly #rules = new Set<string>();

  constructor(
    private readonly acceptances: Acceptable[],
    private readonly gate: Gate,
  ) {
    for (const { cases, divergences, rules } of acceptances) {
      for (const { id, criterion } of cases) {
        if (criterion === undefined) this.#cases.add(id);
        else this.#criteria.set(id, (this.#criteria.get(id) ?? new Set<string>()).add(criterion));
      }
      for (const id of divergences) this.#divergences.add(id);
      for (const id of rules) this.#rules.add(id);
    }
  }

  /** What would be accepted with one more accept file. */
  with(named: Acceptable): Accepted {
    return new Accepted([...this.acceptances, named], this.gate);
  }

  coversRule(id: string): boolean {
    return this.#rules.has(id);
  }

  coversCase(id: string): boolean {
    return this.#cases.has(id);
  }

  coversDivergence(id: string): boolean {
    return this.#cases.has(id) || this.#divergences.has(id);
  }

  /** An accepted divergence covers the errors of the trials that diverged, and no failure of one that replayed. */
  coversCriterion({ id, trials }: CaseRun, criterion: string): boolean {
    if (this.#cases.has(id) || this.#criteria.get(id)?.has(criterion)) return true;
    return (
      this.#divergences.has(id) &&
      trials.some(diverged) &&
      trials.every(
        (trial) => diverged(trial) || !trial.checks.some((check) => check.criterion === criterion && isFailure(check)),
      )
    );
  }

  /** Whether all that keeps a failing case from passing is named. */
  coversFailure(kase: CaseRun): boolean {
    return this.unacceptedPart(kase).length === 0;
  }

  /** What is left of a case's failure on these criteria: the case with those that are not named, or else nothing. */
  unacceptedPart(kase: CaseRun, criteria = failingCriteria(kase, this.gate)): FailingCase[] {
    const open = criteria.filter((criterion) => !this.coversCriterion(kase, criterion));
    const covered =
      criteria.length > 0
        ? open.length === 0
        : this.#cases.has(kase.id) || (this.#divergences.has(kase.id) && kase.trials.some(diverged));
    return covered ? [] : [{ kase, criteria: open }];
  }
}
