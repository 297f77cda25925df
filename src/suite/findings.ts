import { describeProblem, type Problem, UserError } from '../model/errors.js';
import { plural } from '../model/words.js';
import type { FileNotes } from './source.js';

const MOST_SHOWN = 200;

function ordered(found: Map<string, Problem>, noun: string): Problem[] {
  const files = new Map<string | undefined, Problem[]>();
  for (const problem of found.values()) {
    if (!files.get(problem.file)?.push(problem)) files.set(problem.file, [problem]);
  }
  const all = [...files.values()].flatMap((list) => list.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));
  if (all.length <= MOST_SHOWN) return all;
  const message = `${plural(all.length - MOST_SHOWN, `more ${noun}`)} not shown. Fix those above to see the rest.`;
  return [...all.slice(0, MOST_SHOWN), { message }];
}

/** Everything that loading finds, each thing once, so that it can all be fixed in one go. */
export class Findings {
  readonly #problems = new Map<string, Problem>();
  readonly #warnings = new Map<string, Problem>();
  /** Rises with every problem, repeated or not, so that a step can tell whether it went well. */
  faults = 0;

  problem(problem: Problem): void {
    this.faults++;
    this.#problems.set(describeProblem(problem), problem);
  }

  warning(warning: Problem): void {
    this.#warnings.set(describeProblem(warning), warning);
  }

  in(file: string): FileNotes {
    return {
      problem: (line, message) => this.problem({ file, ...(line && { line }), message }),
      warning: (line, message) => this.warning({ file, ...(line && { line }), message }),
    };
  }

  /** Keeps the problems of a UserError. Any other error is not the user's, and goes on. */
  absorb(error: unknown): void {
    if (!(error instanceof UserError)) throw error;
    for (const problem of error.problems) this.problem(problem);
  }

  warnings(): Problem[] {
    return ordered(this.#warnings, 'warning');
  }

  error(): UserError {
    return new UserError(ordered(this.#problems, 'problem'));
  }
}
