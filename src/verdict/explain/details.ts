// The verdict's entry for each case that is anything other than an unchanged pass. A comment is rendered from the verdict
// alone, so an entry holds all that it shows of a case.

import { runsPassed } from '../../history/cases.js';
import type { CheckResult } from '../../model/check.js';
import { type Gate, isAdvisory } from '../../model/gate.js';
import type { CaseRun, Trial } from '../../model/run.js';
import type { Trace } from '../../model/trace.js';
import type { CaseDetail } from '../../model/verdict.js';
import { excerpt } from '../../results/excerpts.js';
import { inputText, lastTurns } from '../../results/quotes.js';
import { allPassed, isFailure, tallyCriteria, tallyTrials } from '../../results/trials.js';
import { validCases } from '../../results/void.js';
import { clip } from '../../text/format.js';
import { asText } from '../../traces/fields.js';
import { byId, dropOf, type SharedCase } from '../pairs.js';
import { failingInNewForm } from '../rules/redefined.js';
import type { Assessment } from '../rules/rule.js';
import { type ComparedTrials, failureCauses, toolsWithVaryingResults } from './failure-causes.js';
import { firstDifferences } from './first-difference.js';

const LONGEST = { message: 2000, text: 1000 };
const ORDER: CaseDetail['change'][] = [
  'regressed',
  'unevaluated',
  'failing',
  'redefined',
  'added',
  'flaky',
  'still_failing',
  'fixed',
];

type CriterionDetail = CaseDetail['criteria'][number];

export function detailsOf(assessment: Assessment): CaseDetail[] {
  const { gate, head, pairing, accepted, changes, unevaluated, history } = assessment;
  const remembered = new Map(history?.cases.map((kase) => [kase.id, kase]));
  const varying = toolsWithVaryingResults(pairing.shared);
  const details: CaseDetail[] = [];
  const add = (change: CaseDetail['change'], kase: CaseRun, shared?: SharedCase): void => {
    const detail = detailOf(change, kase, shared?.baseTrials ?? [], gate, varying);
    const counted = detail.criteria.filter(({ advisory }) => !advisory);
    const blamed = counted.filter((row) => (change === 'regressed' ? lossOf(row) > 0 : !allPassed(row.head)));
    const earlier = remembered.get(kase.id);
    const runs = earlier && earlier.digest === kase.digest ? runsPassed(earlier, gate) : undefined;
    if (runs?.total) detail.history = runs;
    if (kase.critical || shared?.critical) detail.critical = true;
    if (blamed.length > 0 && blamed.every(({ criterion }) => accepted.coversCriterion(kase, criterion)))
      detail.accepted = true;
    details.push(detail);
  };

  const redefined = new Map(validCases(changes.redefined).map((kase) => [kase.id, kase]));
  const newlyFailing = new Set(failingInNewForm(assessment).map(({ kase }) => kase.id));
  for (const shared of pairing.shared) {
    const change = changes.byCase.get(shared);
    const newForm = redefined.get(shared.id);
    // A case has one entry, so its new form is shown only when that tells more than base's form does.
    const showsNewForm = !change || change === 'failing' || (change !== 'regressed' && newlyFailing.has(shared.id));
    if (newForm && showsNewForm) add('redefined', newForm, shared);
    else if (change) add(change, shared.head, shared);
  }
  for (const kase of pairing.added) add('added', kase);
  for (const kase of new Map(unevaluated.map(({ kase }) => [kase.id, kase])).values()) add('unevaluated', kase);
  if ('missing' in assessment.base && pairing.shared.length + pairing.added.length === 0) {
    for (const kase of head.cases)
      if (kase.trials.length > 0 && !allPassed(tallyTrials(kase.trials, gate))) add('failing', kase);
  }

  const ranked = details.map((detail) => ({ id: detail.id, detail, gravity: gravityOf(detail) }));
  ranked.sort(
    (a, b) => ORDER.indexOf(a.detail.change) - ORDER.indexOf(b.detail.change) || b.gravity - a.gravity || byId(a, b),
  );
  return ranked.map(({ detail }) => detail);
}

/** Where base has no result, the loss is measured from a pass. */
function lossOf({ base, head }: Pick<CriterionDetail, 'base' | 'head'>): number {
  return dropOf({ base: base ?? { passed: 1, total: 1 }, head });
}

/**
 * What is accepted comes last and critical cases first; then the more that was lost, the earlier. With no base, history
 * tells a case that has just begun to fail from one that always did.
 */
function gravityOf({ accepted, critical, criteria, base, head, history }: CaseDetail): number {
  const lost = criteria.reduce((total, row) => total + (row.advisory ? 0 : Math.max(0, lossOf(row))), 0);
  const failing = lossOf({ base: null, head });
  const usedToPass = !base && history ? history.passed / history.total : 0;
  return (accepted ? -4 : 0) + (critical && failing > 0 ? 2 : 0) + usedToPass + lost / (1 + lost) + failing / 1e6;
}

function detailOf(
  change: CaseDetail['change'],
  kase: CaseRun,
  baseTrials: Trial[],
  gate: Gate,
  varying: ReadonlySet<string>,
): CaseDetail {
  const criteria = criteriaOf(kase.trials, baseTrials, gate);
  const detail: CaseDetail = {
    id: kase.id,
    change,
    base: baseTrials.length > 0 ? tallyTrials(baseTrials, gate) : null,
    head: tallyTrials(kase.trials, gate),
    criteria,
  };
  if (kase.file !== undefined) detail.file = kase.file;
  if (kase.line !== undefined) detail.line = kase.line;
  const worst = criteria[0]?.criterion;
  const failsWorst = ({ checks }: Trial): boolean =>
    checks.some((check) => check.criterion === worst && isFailure(check));
  const failed = kase.trials.find(failsWorst) ?? kase.trials.find(({ fault }) => fault);
  if (!failed) return detail;

  const passed =
    baseTrials.find(({ checks }) => !checks.some(isFailure)) ?? baseTrials.find((trial) => !failsWorst(trial));
  const differences = passed ? firstDifferences(kase, passed, failed) : {};
  const trials = { kase, base: passed, head: failed, differences };
  const fallen = criteria.filter((row) => !row.advisory && lossOf(row) > 0).map(({ criterion }) => criterion);
  const causes = failureCauses(trials, fallen, varying);
  if (causes.length > 0) detail.causes = causes;
  if (failed.fault) detail.fault = { kind: failed.fault.kind, message: clip(failed.fault.message, LONGEST.message) };
  return { ...detail, ...quotedFrom(trials), ...differences };
}

/** What the agent was asked, and what it answered on each side. */
function quotedFrom({ kase, base, head }: ComparedTrials): Partial<CaseDetail> {
  const [input, last_turns] = [inputText(kase), lastTurns(kase, head)];
  const quoted = {
    ...(input !== undefined && { input: clip(input, LONGEST.text) }),
    ...(last_turns && { last_turns }),
    ...answersIn(base?.trace, head.trace),
  };
  if (!head.turns || !Array.isArray(kase.input) || head.fault) return quoted;
  const turn = head.checks.find((check) => isFailure(check) && check.turn)?.turn ?? head.turns.length;
  const user = clip(asText(kase.input[turn - 1]), LONGEST.text);
  return { ...quoted, failed_turn: { turn, user, ...answersIn(base?.turns?.[turn - 1], head.turns[turn - 1]) } };
}

function answersIn(
  { output: base }: Trace = {},
  { output: head }: Trace = {},
): Pick<CaseDetail, 'base_answer' | 'answer'> {
  return {
    ...(base !== undefined && { base_answer: excerpt(base, head ?? '', LONGEST.text) }),
    ...(head !== undefined && { answer: excerpt(head, base ?? '', LONGEST.text) }),
  };
}

function criteriaOf(trials: Trial[], baseTrials: Trial[], gate: Gate): CriterionDetail[] {
  const onBase = tallyCriteria(baseTrials);
  const failures = new Map<string, CheckResult>();
  for (const { checks } of trials)
    for (const check of checks)
      if (isFailure(check) && !failures.has(check.criterion)) failures.set(check.criterion, check);

  const rows: CriterionDetail[] = [];
  for (const [criterion, head] of tallyCriteria(trials)) {
    const before = onBase.get(criterion);
    const base = before?.total ? before : null;
    const failure = failures.get(criterion);
    const newlySkipped = head.total === 0 && base !== null;
    if (!failure && !newlySkipped && lossOf({ base, head }) === 0) continue;
    const row: CriterionDetail = { criterion, base, head, status: failure?.status ?? (newlySkipped ? 'skip' : 'pass') };
    if (failure?.message !== undefined) row.message = clip(failure.message, LONGEST.message);
    if (isAdvisory(gate, criterion)) row.advisory = true;
    rows.push(row);
  }
  return rows.sort((a, b) => Number(a.advisory ?? false) - Number(b.advisory ?? false) || lossOf(b) - lossOf(a));
}
