import type { Run } from '../model/run.js';
import type { Verdict } from '../model/verdict.js';

export interface ReportOptions {
  colour?: boolean;
  /** The terminal's columns. Without it, lines are not wrapped. */
  width?: number;
  /** What goes before a path in the repository to link to it. It ends in a slash. */
  blobUrl?: string;
  runUrl?: string;
  /** The most bytes of Markdown in UTF-8, and so the most characters too. */
  limit?: number;
}

/** A verdict, with the runs behind it where they are at hand. */
export interface Judged {
  verdict: Verdict;
  base?: Run;
  head?: Run;
}
