// A pull request can bring about an outage or a stale recording by itself. So what was not evaluated is never a way to
// green: unless a rule blocks, it is an ERROR wherever it may hide a regression.

import type { Trial } from '../../model/run.js';
import type { Cause, Note } from '../../model/verdict.js';
import { describeError, unevaluatedCriteria } from '../../results/errors.js';
import { AFTER_OUTAGE, describeOutages, hasVoid } from '../../results/void.js';
import { asWritten, shareOf } from '../../stats/shares.js';
import { capitalized, percent, plural, someOf } from '../../text/format.js';
import type { Evidence } from '../evidence.js';
import { isReached } from '../noise/finding.js';
import { fallenPairs } from '../pairs.js';
import type { UnevaluatedCase } from '../unevaluated.js';
import { causeAbout, type Rule } from './rule.js';

/** Cases that have no valid result on one side. */
export const voidCases: Rule = {
  conclude(evidence) {
    const { accepted, unevaluated } = evidence;
    const open = unevaluated
      .map((gap) => ({ ...gap, criteria: gap.undecided.filter((name) => !accepted.coversCriterion(gap.kase, name)) }))
      .filter(({ criteria }) => criteria.length > 0);
    const onHead = open.filter(({ lacking }) => lacking === 'head');
    const onBase = open.filter((gap) => gap.lacking === 'base' && gap.void.length > 0);
    const staleOnBase = open.filter((gap) => gap.lacking === 'base' && gap.void.length === 0);
    return {
      causes: [
        ...outageCause(onHead, (outages, cases) => `${outages}, so ${cases} could not be evaluated`),
        ...outageCause(
          onBase,
          (outages, cases) => `${outages} of base, so ${cases} that failed here could not be compared`,
        ),
        ...causeAbout('unevaluated', 'ERROR', staleOnBase, [
          'case',
          "fails here, and base's recording of it is stale",
          "fail here, and base's recordings of them are stale",
        ]),
      ],
      notes: outageNotes(evidence, new Set(open.flatMap((gap) => gap.void))),
      accept: { cases: open },
    };
  },
};

function outageCause(gaps: UnevaluatedCase[], say: (outages: string, cases: string) => string): Cause[] {
  if (gaps.length === 0) return [];
  const text = say(capitalized(describeOutages(gaps.flatMap((gap) => gap.void))), plural(gaps.length, 'case'));
  return [{ rule: 'unevaluated', effect: 'ERROR', message: `${text}: ${someOf(gaps.map(({ kase }) => kase.id))}.` }];
}

/** `told` holds the void trials that a cause speaks of. */
function outageNotes({ trials, errors }: Evidence, told: Set<Trial>): Note[] {
  const others = errors.length > 0 ? [] : trials.filter((trial) => hasVoid(trial) && !told.has(trial));
  const retried = trials.filter((trial) => trial.void_tries !== undefined && !hasVoid(trial)).length;
  const messages = [
    told.size > 0 && `A void trial says nothing about the agent. ${AFTER_OUTAGE}`,
    others.length > 0 && `${capitalized(describeOutages(others))} whose results are left out.`,
    retried > 0 && `${plural(retried, 'trial')} met an outage, and counted only once a later try got through.`,
  ];
  return messages.filter((message) => message !== false).map((message) => ({ kind: 'outage', message }));
}

/** Extra trials that stayed void, where no rule has an answer or says that it lacks one. */
export const voidExtraTrials: Rule = {
  conclude({ confirmingOutage, findings, pairing }) {
    if (!confirmingOutage || findings.some(isReached)) return { causes: [] };
    const message = `${capitalized(confirmingOutage)}, so a drop could be neither confirmed nor ruled out.`;
    return { causes: [{ rule: 'unevaluated', effect: 'ERROR', message }], accept: { pairs: fallenPairs(pairing) } };
  },
};

/** Cases that diverge on both sides. Two green pull requests can leave one behind, so a few of them only warn. */
export const staleCases: Rule = {
  conclude({ head, gate, accepted, unevaluated, onceAccepted = [] }) {
    const stale = unevaluated.filter(({ lacking, kase }) => lacking === 'stale' && !accepted.coversDivergence(kase.id));
    const known = new Set(onceAccepted);
    const unexpected = stale.filter(({ kase }) => !known.has(kase.id));
    const critical = unexpected.filter((gap) => gap.critical);
    const tooMany =
      unexpected.length > 0 &&
      shareOf({ passed: unexpected.length, total: head.cases.length }).gt(asWritten(gate.max_errors));
    const limit = tooMany ? `, more than max_errors (${percent(gate.max_errors)}) allows` : '';
    const [one, many] = [`has a stale recording on both sides${limit}`, `have stale recordings on both sides${limit}`];
    const ordinary = tooMany ? stale : stale.filter((gap) => !critical.includes(gap));
    return {
      causes: [
        ...causeAbout('unevaluated', 'ERROR', tooMany ? [] : critical, ['critical case', one, many]),
        ...causeAbout('unevaluated', tooMany ? 'ERROR' : 'WARN', ordinary, ['case', one, many]),
      ],
      accept: { divergences: stale.map(({ kase }) => kase.id) },
    };
  },
};

/** A criterion that head could evaluate on no case, unless that is accepted for each of its cases. */
export const erringCriteria: Rule = {
  conclude({ head, gate, pairing, accepted }) {
    const gaps = unevaluatedCriteria(head.cases, gate).flatMap(({ criterion, erred, error }) => {
      const skipped = pairing.unpaired.filter((pair) => pair.criterion === criterion && pair.why === 'skipped_on_head');
      const ids = new Set([...erred, ...skipped.map(({ kase }) => kase.id)]);
      const cases = head.cases.filter((kase) => ids.has(kase.id) && !accepted.coversCriterion(kase, criterion));
      return cases.length > 0 ? [{ error, cases: cases.map((kase) => ({ kase, criteria: [criterion] })) }] : [];
    });
    return {
      causes: gaps.map(({ error }) => ({ rule: 'error', effect: 'ERROR', message: describeError(error) })),
      accept: { cases: gaps.flatMap(({ cases }) => cases) },
    };
  },
};
