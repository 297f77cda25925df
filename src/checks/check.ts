import type { TSchema } from '@sinclair/typebox';
import type { ConversationPlace, CustomCheck, Graders, Outcome } from '../model/check.js';
import type { Trace } from '../model/trace.js';

export type Path = (string | number)[];
export type Report = (path: Path, message: string) => void;

/** What a check looks at: a whole trial, or one turn of it. */
export interface Subject {
  trace: Trace;
  /** One for each turn in view; undefined where the trace does not tell. */
  answers: (string | undefined)[];
  place?: ConversationPlace;
  graders: Graders;
}

export interface Assertion {
  /** When absent, the check's key. Inside a named criterion, that name always applies. */
  criterion?: string;
  custom?: CustomCheck;
  judged?: boolean;
  /** What it throws becomes an error for that trial. */
  evaluate(subject: Subject): Outcome | Promise<Outcome>;
}

export interface Planning {
  /** The value of a key beside the check, else in the turn or the case that encloses it. */
  inherited(key: string): unknown;
  /** Refuses the case. The path starts inside the check's value. */
  report: Report;
}

export interface Alias {
  key: string;
  /** Turns a value under the alias into one under the check's own key. */
  convert?(value: unknown): unknown;
}

export interface Check<Value = unknown> {
  key: string;
  aliases: Alias[];
  schema: TSchema & { static: Value };
  /** One line for the reference. */
  passesWhen: string;
  /** Runs once for each case, on a value that the loader has validated against `schema`. */
  plan(value: Value, planning: Planning): Assertion[];
}

class Bound<Setting> implements Assertion {
  constructor(
    private readonly check: (setting: Setting, subject: Subject) => Outcome,
    private readonly setting: Setting,
    readonly criterion: string | undefined,
  ) {}

  evaluate(subject: Subject): Outcome {
    return this.check(this.setting, subject);
  }
}

/** Unlike a closure made inside `plan`, it holds `setting` alone, and does not keep the loader's parsed files alive. */
export function assertionOf<Setting>(
  check: (setting: Setting, subject: Subject) => Outcome,
  setting: Setting,
  criterion?: string,
): Assertion {
  return new Bound(check, setting, criterion);
}

/** Infers the type of the value from the schema. */
export function defineCheck<Value>(check: Check<Value>): Check<Value> {
  return check;
}
