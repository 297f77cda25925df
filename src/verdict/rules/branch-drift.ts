// The drift rule's conclusion for a branch's own run, which has no base and is compared with the branch's history.
import { hasLiveResults, withRun } from '../../history/add.js';
import { flakiestCases } from '../../history/cases.js';
import { driftAfter } from '../../history/drift.js';
import type { Run } from '../../model/run.js';
import { type Cause, DRIFT_RULE, type Drift } from '../../model/verdict.js';
import { ROUNDING } from '../../stats/averages.js';
import { grouped, percent, plural } from '../../text/format.js';
import { levelText, summarizeFalls } from '../explain/falls.js';
import { type Assessment, type Conclusion, effectOfTrip } from './rule.js';

const TREND_RUNS = 20;
const NOT_LIVE = 'drift_threshold watches live results, and this run has none. min_passing holds in any mode.';

export function concludeBranchRun(assessment: Assessment): Conclusion {
  const { head, gate, history, acceptedDrift } = assessment;
  if (acceptedDrift === undefined || head.filtered) return { causes: [] };
  if (!hasLiveResults(head)) {
    return { causes: [], notes: gate.drift_threshold === undefined ? [] : [{ kind: 'power', message: NOT_LIVE }] };
  }
  const run = withVoidCases(assessment);
  const drift = driftAfter(history, run, acceptedDrift);
  if (!drift) return { causes: [] };
  const after = withRun(history, run);
  const trend = { runs: after.runs.slice(-TREND_RUNS), flakiest: flakiestCases(after) };
  const message = `Drift was accepted, so the reference level starts again at ${percent(drift.base)}.`;
  return {
    causes: [...fell(drift, assessment), ...startedAgain(run, assessment)],
    notes: acceptedDrift ? [{ kind: 'baseline', message }] : [],
    figures: { drift, ...(after.runs.length > 1 && { trend }) },
    accept: { rules: drift.tripped ? [DRIFT_RULE] : [] },
  };
}

/** The evidence leaves out a case whose trials were all void. To a history it would then look removed. */
function withVoidCases({ head, unevaluated }: Assessment): Run {
  const valid = new Set(head.cases.map(({ id }) => id));
  const missing = new Map(unevaluated.filter(({ kase }) => !valid.has(kase.id)).map(({ kase }) => [kase.id, kase]));
  return { ...head, cases: [...head.cases, ...missing.values()] };
}

function fell(drift: Drift, { gate, branch = 'this branch' }: Assessment): Cause[] {
  if (drift.falls.length === 0) return [];
  const reached = drift.threshold !== null && drift.base - drift.head >= drift.threshold - ROUNDING;
  const doubt =
    reached && !drift.tripped ? ' Chance may have taken it past drift_threshold, so that has not tripped.' : '';
  const message = `The overall pass rate of ${branch} is ${levelText(drift)}: ${summarizeFalls(drift.falls)}.${doubt}`;
  return [{ rule: DRIFT_RULE, effect: drift.tripped ? effectOfTrip(gate) : 'WARN', message }];
}

/** A reference level that starts again forgives whatever was lost until then, so someone should know. */
function startedAgain({ cases }: Run, { history, gate, acceptedDrift, branch = 'this branch' }: Assessment): Cause[] {
  if (gate.drift_threshold === undefined || acceptedDrift) return [];
  const warning = (why: string): Cause[] => [
    { rule: DRIFT_RULE, effect: 'WARN', message: `${why}. No earlier loss counts towards drift_threshold.` },
  ];
  if (!history?.runs.length)
    return warning(`There is no history of ${branch}, so its reference level starts at this run`);
  const digests = new Map(cases.map(({ id, digest }) => [id, digest]));
  const ended = history.cases.filter(({ id, digest }) => !digests.has(id) || digests.get(id) !== digest).length;
  if (ended <= history.cases.length / 2) return [];
  const share = `${grouped(ended)} of ${plural(history.cases.length, 'case')}`;
  return warning(`The reference level of ${branch} starts again for ${share}, which were redefined or removed`);
}
