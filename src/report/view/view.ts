// What the report of a run or a verdict says, in no particular format. of-run.ts and of-verdict.ts build a View, and
// each format lays it out. Any string in it may come from an agent or a pull request, so each format escapes them all.

import type { FailureCause } from '../../model/check.js';
import type { Problem } from '../../model/errors.js';
import type { Fault } from '../../model/run.js';
import type { CaseDetail, Verdict } from '../../model/verdict.js';

export type Tone = 'bad' | 'warn' | 'good' | 'plain';

/** Each list has the most important first, so a format that is short of room keeps the start. */
export interface View {
  status: Verdict['verdict'] | 'PASS' | 'FAIL';
  /** It passes, and yet something got worse. */
  needsLook: boolean;
  headline: string;
  /** Absent for the default name, which tells a reader nothing. */
  suite?: string;
  /** The causes that neither the headline nor the table gives. */
  causes: string[];
  problems: Problem[];
  /** The scores and tags that fell far, whether or not that trips a rule, and the cases behind them. */
  fell: string[];
  /** A change of model, and a large rise in cost or latency that no cause gives. */
  changed: string[];
  /** What the gate paid, in one line. */
  spent?: string;
  /** What limits trust in this result. */
  notes: string[];
  /** Notes that are true of the suite on every run. They would distract from a clean result, so they come last. */
  advice: string[];
  loosened: string[];
  accepted: { reason: string; file: string; names: string[] }[];
  table: CriteriaTable;
  /** A row for each tag. */
  tags: CriteriaTable;
  /** Head's mean scores, by criterion. */
  scores: [criterion: string, mean: number][];
  baseName: string;
  /** The cases that a reader must look at. */
  findings: GroupedSection[];
  /** The other cases that are not unchanged passes. */
  folded: Section[];
  /** For a branch's own run, and for a pull request that trips `drift_threshold`. */
  history?: HistoryView;
  nextToFix?: string;
  /** For what belongs to no group of cases, such as a loosened rule. Each title completes "To accept". */
  otherAccepts: { title: string; accept: WayToAccept }[];
  commands: { label: string; line: string }[];
  /** Where the results came from. */
  facts: string[];
}

export interface HistoryView {
  /** The oldest first, each with the ids of the cases that fell there. */
  falls: { text: string; cases: string[] }[];
  /** Each criterion's rate over the latest runs, as a line of bars. `scale` says what those stand for. */
  trend: CriteriaTable;
  scale: string;
  flakiest: { id: string; text: string }[];
  /** A row for each of those runs. */
  runs: CriteriaTable;
}

export interface CriteriaTable {
  /** The headings of a row's name and of each of its cells. */
  columns: string[];
  criteria: CriteriaRow[];
  totals: CriteriaRow[];
}

export const MEAN_SCORE = 'mean score';

export interface CriteriaRow {
  name: string;
  /** Follows the name, and says what the row is about when that is not a pass rate. */
  label?: string;
  cells: string[];
  tone: Tone;
  remark?: string;
  /** For a chart. */
  rates?: { base: number | null; head: number | null };
}

export const SECTIONS = {
  regressed: { title: 'Regressed', tone: 'bad' },
  unevaluated: { title: 'Not evaluated', tone: 'warn' },
  failing: { title: 'Failing', tone: 'bad' },
  flakier: { title: 'Flaky, and passing less often', tone: 'warn' },
  accepted: { title: 'Accepted', tone: 'plain' },
  fixed: { title: 'Fixed', tone: 'good' },
  flaky: { title: 'Flaky', tone: 'warn' },
  still_failing: { title: 'Already failing', tone: 'plain' },
  added: { title: 'Added', tone: 'plain' },
  redefined: { title: 'Redefined', tone: 'plain' },
  removed: { title: 'Removed', tone: 'plain' },
} as const;
export type SectionKind = keyof typeof SECTIONS;
export type SectionTitle = (typeof SECTIONS)[SectionKind]['title'];

export interface Section {
  kind: SectionKind;
  title: SectionTitle;
  tone: Tone;
  entries: CaseEntry[];
}

export interface GroupedSection extends Section {
  /** Each entry is in one. */
  groups: Group[];
}

/** Cases that fail for one cause. The first is the example. */
export interface Group {
  title: string;
  entries: [CaseEntry, ...CaseEntry[]];
  /** The failures of the other cases that the example does not stand for, each as an entry. */
  unlike: CaseEntry[];
  accept?: WayToAccept;
}

export interface WayToAccept {
  /** The words that lead to it, such as "If it is intended". */
  when: string;
  /** Absent when it would be too long. */
  command?: string;
  /** The accept file that does the same, and its path in the repository. */
  file(): { path: string; text: string };
}

export interface CaseEntry {
  id: string;
  file?: string;
  line?: number;
  /** Such as "5/5 on main, 0/5 here", or "passed 10 of main's last 10 runs, 0 of 5 here". */
  outcome: string;
  /** Words to show beside the id, such as "critical". */
  tags: string[];
  /** Head no longer has the case, so its file and line are base's. */
  removed?: boolean;
  /** The criteria that do not pass, except those that only repeat the fault. */
  reasons: Reason[];
  fault?: Fault;
  causes?: FailureCause[];
  difference?: CaseDetail['first_difference'];
  resultDifference?: CaseDetail['result_difference'];
  /** The turn of a conversation that the input and the answers are from. */
  turn?: number;
  input?: string;
  baseAnswer?: string;
  answer?: string;
  lastTurns?: CaseDetail['last_turns'];
}

/** A criterion that a case does not pass. */
export interface Reason {
  criterion: string;
  message: string;
  advisory: boolean;
  /** The case regressed, but not on this criterion. */
  failsOnBase?: boolean;
  remark?: string;
}

const STATUS_TONES: Record<View['status'], Tone> = {
  SHIP: 'good',
  PASS: 'good',
  WARN: 'warn',
  BLOCK: 'bad',
  FAIL: 'bad',
  ERROR: 'bad',
};

/** A green result that needs a look must not pass for a clean one. */
export function statusOf({ status, needsLook }: View): { words: string; tone: Tone } {
  return needsLook
    ? { words: `${status}, but take a look`, tone: 'warn' }
    : { words: status, tone: STATUS_TONES[status] };
}

/** A suite with no name of its own is named after its config file. */
export function suiteNameOf(suite: string): string | undefined {
  return /^goldgate\.(ya?ml|json)$/.test(suite) ? undefined : suite;
}
