// What a format of results is. To add one, write a file here and name it in list.ts.
import type { CheckResult } from '../../model/check.js';
import { UserError } from '../../model/errors.js';
import type { Trace } from '../../model/trace.js';

/** The criterion of a test that names none. */
export const PASSED = 'passed';

/** One run of one test. A harness that repeats a test gives several with the same id. */
export interface TestResult {
  id: string;
  input?: unknown;
  trace: Trace;
  /** The assertions that the harness itself passed or failed. */
  checks?: CheckResult[];
  /** What its scorers gave. `agent.harness.min_scores` decides which of them pass. */
  scores?: Score[];
  /** The test ended in this error, before it could pass or fail. */
  error?: string;
  /** For a test that ended in an error: the criteria that it would have had, where the results tell. */
  criteria?: string[];
  /** More of what the harness said of a failure or a skip, such as a traceback. It may show an outage. */
  details?: string;
  /** Set when the harness says in its own words that a model's API failed. With no reply there is no status. */
  failedCall?: { status?: number };
  skipped?: boolean;
}

export interface Score {
  criterion: string;
  value: number;
  reason?: string;
}

export interface ResultsFile {
  path: string;
  /** Its path in the checkout, for messages. */
  file: string;
  /** Empty for a zip archive. */
  text: string;
  isZip: boolean;
  /** Undefined unless the whole text is one JSON value. */
  json: unknown;
  /** For a file of lines: what it held before the command ran. */
  earlierText?: string;
  /** The command did not end by itself. */
  wasKilled: boolean;
}

export interface ResultsFormat {
  title: string;
  detect(file: ResultsFile): boolean;
  /** Throws a UserError when the file is damaged or unfinished. `traceFormat` is the config's `agent.format`. */
  read(file: ResultsFile, traceFormat: string): TestResult[] | Promise<TestResult[]>;
}

export function unfinished(file: string, sign: string): UserError {
  return new UserError({ file, message: `is unfinished: ${sign}. Let the harness run to its end.` });
}

/** Gives a function that tells equal names apart, as "a", "a (2)" and "a (3)". */
export function numberer(): (name: string) => string {
  const given = new Set<string>();
  return (name) => {
    let numbered = name;
    for (let count = 2; given.has(numbered); count++) numbered = `${name} (${count})`;
    given.add(numbered);
    return numbered;
  };
}
