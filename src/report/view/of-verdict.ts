import type { Acceptance } from '../../model/acceptance.js';
import { describeProblem } from '../../model/errors.js';
import {
  type CaseDetail,
  type Cause,
  DRIFT_RULE,
  type Loosening,
  type Tally,
  type Verdict,
} from '../../model/verdict.js';
import { grouped, shortCommit } from '../../text/format.js';
import { oneLine } from '../escape.js';
import { acceptedCaseName, commandsOf } from './commands.js';
import { sectionOf } from './entries.js';
import { verdictFacts } from './facts.js';
import { fellSentences } from './fell.js';
import { historyView } from './of-history.js';
import { spentLine } from './spent.js';
import { nextToFix, tagTable, verdictTable } from './table.js';
import { type CaseEntry, type Reason, suiteNameOf, type View } from './view.js';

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
    if (detail.change === 'regressed' && base?.passed === 0) remarks.push(`also fails on ${baseName}`);
    else if (head.total > 1 && talliesText(result, baseName) !== talliesText(detail, baseName)) {
      remarks.push(talliesText(result, baseName));
    }
    return { criterion, message, advisory, remark: remarks.join('; ') };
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
  const { id, file, line, fault, input, answer } = detail;
  return {
    id,
    file,
    line,
    outcome: outcomeOf(detail, names),
    tags: detail.critical ? ['critical', ...tags] : tags,
    reasons: reasonsOf(detail, names.baseName),
    fault,
    alike: [],
    // When a trial that never finished differs from base only by a missing call, the fault already explains that.
    difference: fault && detail.first_difference?.head === null ? undefined : detail.first_difference,
    input,
    answer,
    lastTurns: detail.last_turns,
  };
}

/** Sorts the cases that are not unchanged passes into those that need a look and those that can be folded. */
function sectionsOf(verdict: Verdict, baseName: string): Pick<View, 'findings' | 'folded'> {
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
      const entry: CaseEntry = { id, outcome: '', tags: [], reasons: [], alike: [] };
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

/** Base's label is whatever the user passed as `--base`, which may be a whole commit hash. */
function baseNameOf({ base }: Verdict): string {
  const label = base?.label ?? '';
  return /^[0-9a-f]{40,}$/.test(label) ? shortCommit(label) : oneLine(label, 30) || 'base';
}

/** Leaves out each sentence that is part of the headline, or that the report shows elsewhere. */
function withoutRepeats(sentences: string[], headline: string, elsewhere: string[]): string[] {
  const bare = (text: string): string => text.replace(/\.$/, '').toLowerCase();
  const inHeadline = bare(headline);
  const said = new Set(elsewhere.map(bare));
  return [...new Set(sentences)].filter((text) => !said.has(bare(text)) && !inHeadline.includes(bare(text)));
}

/** A pass rate that fell has a marked row in the table, so its cause needs no sentence. Any other rule's cause does. */
function isInTable({ rule }: Cause, { overall }: Verdict): boolean {
  return rule === 'criterion' || (rule === 'overall' && (overall.tripped || overall.standing === 'inconclusive'));
}

function loosenedText({ message, blocks, accepted }: Loosening): string {
  if (accepted) return `${message} Accepted.`;
  return blocks ? `${message} This needs accepting.` : message;
}

function acceptedNames({ cases, divergences, rules }: Acceptance): string[] {
  return [...cases.map(acceptedCaseName), ...divergences, ...rules];
}

/** A pull request is not blamed for the branch's falls, so it shows them only when they add up with its own loss. */
function historyOf({ drift, trend, causes }: Verdict): View['history'] {
  const matters = trend ?? causes.find(({ rule }) => rule === DRIFT_RULE);
  return matters && historyView({ drift, runs: [], flakiest: [], ...trend });
}

export function verdictView(verdict: Verdict): View {
  const { headline, problems } = verdict;
  const baseName = baseNameOf(verdict);
  const sections = sectionsOf(verdict, baseName);
  const messages = (list: { message: string }[]): string[] => list.map(({ message }) => message);
  const elsewhere = [...problems.map(describeProblem), ...messages(problems), ...messages(verdict.loosened)];
  const outsideTable = verdict.causes.filter((cause) => !isInTable(cause, verdict));
  const causes = withoutRepeats(messages(outsideTable), headline, elsewhere);
  const advice = verdict.notes.filter(({ kind }) => kind === 'power');
  const notes = verdict.notes.filter(({ kind }) => kind !== 'power');
  const pending = ({ blocks, accepted }: Loosening): number => Number(blocks && !accepted);
  const rated = Object.entries(verdict.criteria).map(([name, { head, advisory }]) => ({ name, rate: head, advisory }));
  const spent = spentLine(verdict);
  return {
    status: verdict.verdict,
    headline,
    suite: suiteNameOf(verdict.suite),
    causes,
    problems,
    fell: fellSentences(verdict),
    spent,
    notes: withoutRepeats(messages(notes), headline, causes),
    advice: withoutRepeats(messages(advice), headline, causes),
    loosened: verdict.loosened.toSorted((a, b) => pending(b) - pending(a)).map(loosenedText),
    accepted: verdict.accepted.map((one) => ({ reason: one.reason, file: one.file, names: acceptedNames(one) })),
    table: verdictTable(verdict, baseName),
    tags: tagTable(verdict, baseName),
    scores: Object.entries(verdict.scores ?? {}).flatMap(([name, { head }]) => (head === null ? [] : [[name, head]])),
    baseName,
    ...sections,
    history: historyOf(verdict),
    nextToFix: verdict.verdict === 'ERROR' ? undefined : nextToFix(rated, verdict.passing.threshold),
    commands: verdict.verdict === 'SHIP' && sections.findings.length === 0 ? [] : commandsOf(verdict),
    facts: verdictFacts(verdict, { saysSpent: spent !== undefined }),
  };
}
