// What a rule is, and the helpers that rules share. To add one, write a file here and name it in list.ts. If it has a
// setting, add that to `Gate` in model/gate.ts.
import type { Gate } from '../../model/gate.js';
import type { Cause, Change, Note, Verdict } from '../../model/verdict.js';
import { capitalized, plural, someOf } from '../../text/format.js';
import type { Accepted, FailingCase } from '../accepted.js';
import type { CaseChanges } from '../case-changes.js';
import type { Evidence } from '../evidence.js';
import { type Finding, trips } from '../noise/finding.js';
import type { Pair } from '../pairs.js';

export interface Rule<F extends Finding = Finding> {
  /** For each key of `gate` that sets the rule: whether head's value lets through what base's would stop. */
  looser?: Looser;
  /**
   * Only for a rule that chance can trip. It is called after the planned trials and after each batch of extra ones, until
   * no finding wants more.
   */
  measure?(evidence: Evidence): F[];
  /** Called once, at the end, with what `measure` last found. */
  conclude(assessment: Assessment, findings: F[]): Conclusion;
}

/** The evidence, once every rule has measured it. */
export interface Assessment extends Evidence {
  /** Those of all rules. */
  findings: Finding[];
  changes: CaseChanges;
}

/** A rule's part of the verdict. */
export interface Conclusion {
  /** Empty when the rule has nothing against the change. */
  causes: Cause[];
  /** Its causes put the others in doubt, so they come before any block. */
  comesFirst?: boolean;
  notes?: Note[];
  figures?: Partial<Figures>;
  accept?: WaysToAccept;
}

export type Figures = Pick<
  Verdict,
  'overall' | 'criteria' | 'scores' | 'tags' | 'passing' | 'cost' | 'latency' | 'drift' | 'trend'
>;

/**
 * What the printed `goldgate accept` command should name. This clears nothing by itself: a rule must leave out what is
 * accepted, by `accepted` or by a pair's `unaccepted` tallies.
 */
export interface WaysToAccept {
  pairs?: Pair[];
  cases?: FailingCase[];
  divergences?: string[];
  rules?: string[];
  /** Gives an id for `--rule`, if the rule would trip even with all the cases accepted that any rule names. */
  lastResort?(accepted: Accepted): string[];
}

export type GateKey = Exclude<keyof Gate, 'preset' | 'criteria' | 'tags'>;
export type Looser = { [K in GateKey]?: (base: Gate[K], head: Gate[K], baseGate: Gate) => boolean };

/** For a limit that is the looser the higher it is, and loosest when it is not set. */
export function raised(base = Infinity, head = Infinity): boolean {
  return head > base;
}

export function effectOfTrip(gate: Gate): Cause['effect'] {
  return gate.block_on_regression ? 'BLOCK' : 'WARN';
}

/** The cause for a finding that reached its threshold. `text` is a sentence without its full stop. */
export function causeOf(rule: string, finding: Finding, gate: Gate, text: string): Cause {
  if (finding.outage) {
    return {
      rule,
      effect: 'ERROR',
      message: `${capitalized(finding.outage)}, so this could not be confirmed. ${text}.`,
    };
  }
  const doubt = finding.standing === 'inconclusive' ? '; inconclusive, as this could be chance' : '';
  return { rule, effect: trips(finding, gate) ? effectOfTrip(gate) : 'WARN', message: `${text}${doubt}.` };
}

/** What some cases do: the noun for them, then the verb phrase for one and, if it differs, for many. */
type CasesPhrase = [noun: string, one: string, many?: string];

/** "1 added case fails: a", "2 added cases fail: a, b". */
export function aboutCases(ids: string[], [noun, one, many = one]: CasesPhrase): string {
  return `${plural(ids.length, noun)} ${ids.length === 1 ? one : many}: ${someOf(ids)}`;
}

/** One cause that names these cases, or none when there are none. */
export function causeAbout(
  rule: string,
  effect: Cause['effect'],
  cases: { kase: { id: string } }[],
  phrase: CasesPhrase,
): Cause[] {
  const ids = cases.map(({ kase }) => kase.id);
  return ids.length > 0 ? [{ rule, effect, message: `${aboutCases(ids, phrase)}.` }] : [];
}

/** A finding as a figure of the verdict shows it. When nothing can be concluded from head, it has no standing. */
export function standingOf(
  finding: Finding | undefined,
  { gate, errors }: Evidence,
): Pick<Change, 'tripped' | 'standing' | 'p_value'> {
  if (!finding?.standing || errors.length > 0) return { tripped: false };
  return {
    tripped: trips(finding, gate),
    standing: finding.standing,
    ...(finding.p !== undefined && { p_value: Number(finding.p.toPrecision(6)) }),
  };
}
