// What the YAML, JSON and CSV readers share: the form of a parsed document, and how its problems get their lines.

import { describeProblem, type Problem, UserError } from '../../model/errors.js';
import type { JsonPath } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { clip, plural } from '../../text/format.js';

/** A scalar whose spelling matters: it is text or a value depending on the key that it stands under. */
export class Unquoted {
  constructor(
    readonly text: string,
    readonly value: string | number | boolean | null,
    readonly syntax: 'yaml' | 'json',
  ) {}
}

/** A cell of a table, which has no type until its column gives it one. */
export class Cell {
  constructor(
    readonly text: string,
    /** The table has semicolons, as spreadsheets save it in countries where `1.000` means a thousand. */
    readonly european: boolean,
  ) {}
}

/** One parsed document. Its value is JSON, except that a leaf may be `Unquoted` or a `Cell`. */
export interface ParsedDocument {
  value: unknown;
  /** The line of the deepest part of the path that is in the document. */
  lineOf(path: JsonPath): number;
}

/** Where a reader sends what it finds in one file. */
export interface FileNotes {
  problem(line: number | undefined, message: string): void;
  warning(line: number | undefined, message: string): void;
}

export const TOO_DEEP = `values are nested more than ${LIMITS.nesting} deep. Flatten them.`;

export function isMapping(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  return !Array.isArray(value) && !(value instanceof Unquoted) && !(value instanceof Cell);
}

/** Assigns a key that a user chose, which may be `__proto__`. */
export function put(record: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

export function repeatedKey(key: string): string {
  return `the key ${JSON.stringify(key)} is given twice, so one value would be lost. Keep one.`;
}

const MOST_SHOWN = 200;

/** By file and then by line, with a count in place of those that are too many to show. */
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
export class ProblemList {
  readonly #problems = new Map<string, Problem>();
  readonly #warnings = new Map<string, Problem>();
  /** Counts repeated problems too, so a step that leaves it as it was has found none. */
  problemCount = 0;

  problem(problem: Problem): void {
    this.problemCount++;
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
  addError(error: unknown): void {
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

/** A place in a coerced value that holds a JSON Schema or its path. */
interface SchemaSlot {
  holder: Record<string, unknown>;
  key: string;
  path: JsonPath;
}

/** `expected_tools[0].name`, with items counted from 0. */
function labelOf(path: JsonPath): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : `${index > 0 ? '.' : ''}${clip(step, 60)}`))
    .join('');
}

/** A document or a part of one, such as a case. It gives each problem in it a file, a line and a subject. */
export class DocumentPart {
  /** Found while coercing, and filled in once the part is known to be valid. */
  readonly slots: SchemaSlot[] = [];
  /** Goes before each message, as in `case "refund"`. */
  subject?: string;
  /** From a key to the alias that it was written as, so that messages use the user's own word. */
  writtenAs?: Map<string, string>;

  constructor(
    readonly findings: ProblemList,
    readonly file: string,
    private readonly document: ParsedDocument,
    private readonly start: JsonPath = [],
  ) {}

  at(path: JsonPath): DocumentPart {
    return new DocumentPart(this.findings, this.file, this.document, this.start.concat(path));
  }

  /** Where the part starts. */
  get line(): number {
    return this.document.lineOf(this.start);
  }

  lineOf(path: JsonPath): number {
    return this.document.lineOf(this.start.concat(path));
  }

  /** With `key`, the message is about the object at `path`, and the line is that key's. */
  problem(path: JsonPath, message: string, key?: string): void {
    this.findings.problem(this.locate(path, message, key));
  }

  warning(path: JsonPath, message: string): void {
    this.findings.warning(this.locate(path, message));
  }

  private locate(path: JsonPath, message: string, key?: string): Problem {
    const written = path.map((step) => (typeof step === 'string' && this.writtenAs?.get(step)) || step);
    return {
      file: this.file,
      line: this.lineOf(key === undefined ? written : [...written, key]),
      message: [this.subject, labelOf(written), message].filter(Boolean).join(': '),
    };
  }
}
