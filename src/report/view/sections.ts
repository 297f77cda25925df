// A verdict's cases, each with its outcome in words, sorted into the sections of a report.
import type { CaseDetail, Tally, Verdict } from '../../model/verdict.js';
import { grouped } from '../../text/format.js';
import { oneLine } from '../escape.js';
import { sectionOf } from './entries.js';
import type { CaseEntry, Reason, Section } from './view.js';

type SideTallies = Pick<CaseDetail, 'base' | 'head'>;

/** What a report calls base, and the branch whose history was read. */
interface Names {
  baseName: string;
  branch?: string;
}

const shareOf = ({ passed, total }: Tally): number => (total === 0 ? 0 : passed / total);
const passes = ({ passed, total }: Tally): boolean => total > 0 && passed === total;

function talliesText({ base, head }: SideTallies, baseName: string): string {
  const single = head.total === 1 && (base === null || base.total === 1);
  const words = (tally: Tally): string =>
    single ? (passes(tally) ? 'passed' : 'failed') : `${grouped(tally.passed)}/${grouped(tally.total)}`;
  return base === null ? `${words(head)} here` : `${words(base)} on ${baseName}, ${words(head)} here`;
}

function reasonsOf(detail: CaseDetail, baseName: string): Reason[] {
  const failing = detail.criteria.filter(({ status }) => status !== 'pass' && !(status === 'error' && detail.fault));
  return failing.map((result) => {
    const { criterion, base, head, advisory = false } = result;
    const message = result.message ?? (result.status === 'skip' ? 'skipped here' : 'failed');
    const remarks = advisory ? ['advisory'] : [];
    if (result.status === 'error') remarks.push('not evaluated');
    const failsOnBase = detail.change === 'regressed' && base?.passed === 0;
    if (failsOnBase) remarks.push(`also fails on ${baseName}`);
    else if (head.total > 1 && talliesText(result, baseName) !== talliesText(detail, baseName)) {
      remarks.push(talliesText(result, baseName));
    }
    return { criterion, message, advisory, failsOnBase, remark: remarks.join('; ') };
  });
}

/**
 * A case that was just fixed has failed most of its history, and that alone would make its regression look like no news.
 * So base's own trials are given too, where they tell another story.
 */
function historyText({ base, head }: SideTallies, history: Tally, { baseName, branch }: Names): string {
  const of = ({ passed, total }: Tally): string => `${grouped(passed)} of ${grouped(total)}`;
  const runs = `passed ${history.passed} of ${branch === undefined ? 'the' : `${branch}'s`} last ${history.total} runs`;
  const onBase = base && Math.abs(shareOf(base) - shareOf(history)) >= 0.5 && `${of(base)} on ${baseName} now`;
  return [runs, onBase, `${of(head)} here`].filter(Boolean).join(', ');
}

/**
 * A case that fails on both sides can still regress on one criterion. Its own tallies would hide that, so we give the
 * criterion's.
 */
function outcomeOf(detail: CaseDetail, names: Names): string {
  const { base, head, change, history } = detail;
  const [worst] = detail.criteria;
  if (change === 'unevaluated') return '';
  if (change === 'regressed' && worst && base && shareOf(head) >= shareOf(base)) {
    return `${worst.criterion} ${talliesText(worst, names.baseName)}`;
  }
  return history && history.total > 1 ? historyText(detail, history, names) : talliesText(detail, names.baseName);
}

function entryOf(detail: CaseDetail, names: Names, tags: string[]): CaseEntry {
  const { id, file, line, fault, causes, failed_turn: inTurn } = detail;
  const { answer, base_answer } = inTurn ?? detail;
  return {
    id,
    file,
    line,
    outcome: outcomeOf(detail, names),
    tags: detail.critical ? ['critical', ...tags] : tags,
    reasons: reasonsOf(detail, names.baseName),
    fault,
    causes,
    // When a trial that never finished differs from base only by a missing call, the fault already explains that.
    difference: fault && detail.first_difference?.head === null ? undefined : detail.first_difference,
    resultDifference: detail.result_difference,
    turn: inTurn?.turn,
    input: inTurn?.user ?? detail.input,
    baseAnswer: base_answer,
    answer,
    lastTurns: detail.last_turns,
  };
}

/** Sorts the cases that are not unchanged passes into those that need a look and those that can be folded. */
export function sectionsOf(verdict: Verdict, baseName: string): Record<'findings' | 'folded', Section[]> {
  const { cases, details, to_accept } = verdict;
  const names = { baseName, branch: verdict.branch && oneLine(verdict.branch, 30) };
  const removed = new Set(cases.removed);
  const redefined = new Set(cases.redefined);
  const toAccept = new Set([...to_accept.divergences, ...to_accept.cases.map(({ id }) => id)]);
  // A redefined case has a detail for each definition. Findings are kept by id, so that a section names it once.
  const regressed = new Map<string, CaseEntry>();
  const failing = new Map<string, CaseEntry>();
  const flakier = new Map<string, CaseEntry>();
  const unevaluated: CaseEntry[] = [];
  const accepted: CaseEntry[] = [];
  const others: { change: string; entry: CaseEntry }[] = [];

  for (const detail of details) {
    const { id, change } = detail;
    const tags = change === 'added' ? ['added'] : [];
    if (removed.has(id)) tags.push('removed here');
    if (redefined.has(id)) tags.push(change === 'redefined' ? 'as redefined' : `as ${baseName} defines it`);
    const entry = entryOf(detail, names, tags);
    entry.removed = removed.has(id);
    const newlyFailing = ['added', 'failing'].includes(change) && !passes(detail.head);
    if (detail.accepted) accepted.push(entry);
    else if (change === 'regressed') regressed.set(id, entry);
    else if (change === 'unevaluated' && toAccept.has(id)) unevaluated.push(entry);
    else if (change === 'flaky' && toAccept.has(id)) flakier.set(id, entry);
    else if (!regressed.has(id) && (newlyFailing || toAccept.has(id))) failing.set(id, entry);
    else others.push({ change, entry });
  }
  // The verdict lists some cases by id alone, such as those that were removed.
  for (const [change, ids] of Object.entries(cases)) {
    const detailed = new Set(details.filter((detail) => detail.change === change).map(({ id }) => id));
    for (const id of ids.filter((one) => !detailed.has(one))) {
      const entry: CaseEntry = { id, outcome: '', tags: [], reasons: [] };
      if (change === 'regressed') regressed.set(id, entry);
      else others.push({ change, entry });
    }
  }

  const withChange = (wanted: CaseDetail['change'] | 'removed'): CaseEntry[] =>
    others.filter(({ change }) => change === wanted).map(({ entry }) => entry);
  return {
    findings: [
      ...sectionOf('regressed', [...regressed.values()]),
      ...sectionOf('unevaluated', unevaluated),
      ...sectionOf('failing', [...failing.values()]),
      ...sectionOf('flakier', [...flakier.values()]),
    ],
    folded: [
      ...sectionOf('accepted', accepted),
      ...sectionOf('unevaluated', withChange('unevaluated')),
      ...sectionOf('fixed', withChange('fixed')),
      ...sectionOf('flaky', withChange('flaky')),
      ...sectionOf('still_failing', [...withChange('still_failing'), ...withChange('failing')]),
      ...sectionOf('added', withChange('added')),
      ...sectionOf('redefined', withChange('redefined')),
      ...sectionOf('removed', withChange('removed')),
    ],
  };
}
