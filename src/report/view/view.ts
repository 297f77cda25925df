import type { Problem } from '../../model/errors.js';
import type { Fault } from '../../model/run.js';
import type { CaseDetail, Verdict } from '../../model/verdict.js';

export type Tone = 'bad' | 'warn' | 'good' | 'plain';

/**
 * What a report says, the most important first, in no format. Every string in it is plain text that may be foreign:
 * each format escapes it, and cuts the lists to the room that it has.
 */
export interface View {
  status: Verdict['verdict'] | 'PASS' | 'FAIL';
  headline: string;
  /** Absent for the default name, which tells a reader nothing. */
  suite?: string;
  /** The causes that neither the headline nor the table gives. */
  causes: string[];
  problems: Problem[];
  /** What limits trust in this result. */
  notes: string[];
  /** What holds for the suite on every run, and so should not interrupt a clean one. */
  advice: string[];
  loosened: string[];
  accepted: { reason: string; file: string; names: string[] }[];
  table: Table;
  baseName: string;
  /** The cases that a reader must look at. */
  findings: Section[];
  folded: Section[];
  nextToFix?: string;
  commands: { label: string; line: string }[];
  /** Where the results came from. */
  facts: string[];
}

export interface Table {
  /** The headings of a row's name and of each of its cells. */
  columns: string[];
  criteria: Row[];
  totals: Row[];
}

export interface Row {
  name: string;
  cells: string[];
  tone: Tone;
  remark?: string;
  /** For a chart. */
  rates?: { base: number | null; head: number | null };
}

export interface Section {
  title: string;
  tone: Tone;
  entries: Entry[];
}

export interface Entry {
  id: string;
  file?: string;
  line?: number;
  /** Such as "5/5 on main, 0/5 here". */
  outcome: string;
  tags: string[];
  /** The criteria that do not pass, but for those that only repeat the fault. */
  reasons: Reason[];
  fault?: Fault;
  /** The later cases with the very same fault, which have no entry of their own. */
  alike: Entry[];
  difference?: CaseDetail['first_difference'];
  input?: string;
  answer?: string;
}

export interface Reason {
  criterion: string;
  message: string;
  remark?: string;
}

export const STATUS_TONES: Record<View['status'], Tone> = {
  SHIP: 'good',
  PASS: 'good',
  WARN: 'warn',
  BLOCK: 'bad',
  FAIL: 'bad',
  ERROR: 'bad',
};

export function suiteNameOf(suite: string): string | undefined {
  return /^goldgate\.(ya?ml|json)$/.test(suite) ? undefined : suite;
}
