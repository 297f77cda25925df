import { isAdvisory } from '../../model/gate.js';
import type { CaseRun, Run, Trial } from '../../model/run.js';
import { advisoryErrors } from '../../results/errors.js';
import { inputText, lastTurns } from '../../results/quotes.js';
import { casePassed, runExitCode, unevaluatedIn } from '../../results/summary.js';
import { trialsOf } from '../../results/trials.js';
import { describeOutages, validCases } from '../../results/void.js';
import { capitalized, grouped, percent, plural, someOf } from '../../text/format.js';
import { sectionOf } from './entries.js';
import { runFacts } from './facts.js';
import { groupedByFault } from './groups.js';
import { nextToFix, runTable } from './table.js';
import { type CaseEntry, type Reason, suiteNameOf, type View } from './view.js';

/** By exit code. */
const STATUSES = ['PASS', 'FAIL', 'ERROR'] as const;
const INTERRUPTED = 'The run was interrupted, and holds only the trials that had finished.';

function reasonsOf(trials: Trial[], run: Run): Reason[] {
  const failures = new Map<string, { message: string; count: number; erred: boolean }>();
  for (const { checks } of trials.filter(({ fault }) => !fault)) {
    for (const { criterion, status, message = 'failed' } of checks) {
      if (status === 'pass' || status === 'skip') continue;
      const failure = failures.get(criterion) ?? { message, count: 0, erred: status === 'error' };
      failures.set(criterion, { ...failure, count: failure.count + 1 });
    }
  }
  return Array.from(failures, ([criterion, { message, count, erred }]) => {
    const advisory = isAdvisory(run.gate, criterion);
    const remarks = advisory ? ['advisory'] : [];
    if (erred) remarks.push('not evaluated');
    if (trials.length > 1) remarks.push(`${grouped(count)} of ${grouped(trials.length)} trials`);
    return { criterion, message, advisory, remark: remarks.join('; ') };
  });
}

function failureOf(kase: CaseRun, run: Run): { entry: CaseEntry; passed: number; critical: boolean } {
  const trials = kase.trials.filter(({ extra }) => !extra);
  const failed = trials.filter((trial) => !casePassed([trial], run.gate));
  const passed = trials.length - failed.length;
  const fault = failed.find((trial) => trial.fault)?.fault;
  const reasons = reasonsOf(trials, run);
  const tally = trials.length > 1 ? `${grouped(passed)}/${grouped(trials.length)} trials passed` : '';
  const entry = {
    id: kase.id,
    file: kase.file,
    line: kase.line,
    outcome: fault || reasons.length > 0 ? tally : 'no check applied',
    tags: kase.critical ? ['critical'] : [],
    reasons,
    fault,
    input: inputText(kase),
    lastTurns: lastTurns(kase, failed[0]),
    answer: failed[0]?.trace.output,
  };
  return { entry, passed, critical: kase.critical ?? false };
}

function headlineOf({ summary: { cases, cases_passed }, gate: { min_passing } }: Run): string {
  const count = `${grouped(cases_passed)} of ${plural(cases, 'case')} passed`;
  return min_passing === undefined ? count : `${count}, against a floor of ${percent(min_passing)}`;
}

/** A run with some void cases can still be a baseline, so they are not among its `errors`. */
function errorsOf({ errors, cases }: Run, unevaluated: CaseRun[]): string[] {
  if (unevaluated.length === 0 || validCases(cases).length === 0) return errors;
  const outages = capitalized(describeOutages(trialsOf(unevaluated)));
  const ids = unevaluated.map(({ id }) => id);
  return [`${outages}, so ${plural(ids.length, 'case')} could not be evaluated: ${someOf(ids)}`, ...errors];
}

export function runView(run: Run): View {
  const status = STATUSES[runExitCode(run)];
  const unevaluated = new Set(unevaluatedIn(run));
  const failures = run.cases
    .filter((kase) => !kase.passed && !unevaluated.has(kase))
    .map((kase) => failureOf(kase, run))
    .sort((a, b) => Number(b.critical) - Number(a.critical) || a.passed - b.passed);
  const failing = failures.filter(({ passed }) => passed === 0).map(({ entry }) => entry);
  const flaky = failures.filter(({ passed }) => passed > 0).map(({ entry }) => entry);
  const interrupted = run.incomplete && !run.budget_reached;
  const [firstError, ...otherErrors] = [...(interrupted ? [INTERRUPTED] : []), ...errorsOf(run, [...unevaluated])];
  const rated = Object.entries(run.summary.criteria).map(([name, result]) => ({ name, ...result }));
  return {
    status,
    needsLook: false,
    headline: firstError ?? headlineOf(run),
    suite: suiteNameOf(run.suite),
    causes: otherErrors,
    problems: [],
    fell: [],
    changed: [],
    notes: [
      ...(run.shard ? [`This is shard ${run.shard.index} of ${run.shard.count}.`] : []),
      ...advisoryErrors(run.cases, run.gate),
    ],
    advice: [],
    loosened: [],
    accepted: [],
    table: runTable(run),
    tags: { columns: [], criteria: [], totals: [] },
    scores: Object.entries(run.summary.scores ?? {}),
    baseName: 'base',
    findings: [
      ...sectionOf(
        'unevaluated',
        Array.from(unevaluated, (kase) => failureOf(kase, run).entry),
      ),
      ...sectionOf('failing', failing),
      ...sectionOf('flaky', flaky),
    ].map((section) => ({ ...section, groups: groupedByFault(section.entries) })),
    folded: [],
    nextToFix: status === 'ERROR' ? undefined : nextToFix(rated, run.gate.min_passing),
    otherAccepts: [],
    commands: [],
    facts: runFacts(run),
  };
}
