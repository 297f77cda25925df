// A stored run was made on another day. When base's fresh trials fail what it passed, either the model or a service has
// changed since, or base's checkout is not what it was. Pooling the two would blame the pull request for the first and
// excuse it for the second, so gate/controls.ts finds out which it is.
import { isFlaky } from '../../history/recent.js';
import type { Run, Trial } from '../../model/run.js';
import type { Tally } from '../../model/verdict.js';
import { showsWork } from '../../results/broken.js';
import { casePassed } from '../../results/summary.js';
import {
  allPassed,
  isLive,
  isPlanned,
  isUntouched,
  plannedOf,
  pooled,
  trialsOf,
  varies,
} from '../../results/trials.js';
import { exactTest, exactTestOf, isSignificant } from '../../stats/exact-test.js';
import { plural, someOf } from '../../text/format.js';
import type { Baseline, Comparison } from '../comparison.js';
import { type Evidence, gatherEvidence } from '../evidence.js';
import { caseIdsOf, type Pair } from '../pairs.js';

const FEWEST_FRESH_TRIALS = 3;
const LEVEL = 0.01;
const MOST_CONTROLS = 5;

/**
 * `cases` are those that passed in the stored run and fail every fresh trial of base. `controls` are a few that both
 * the stored run and head passed, so that base should too. Undefined when the stored run is not contradicted.
 */
export function contradictionIn(comparison: Comparison): { cases: string[]; controls: string[] } | undefined {
  const evidence = gatherEvidence(comparison);
  const { gate, pairing } = evidence;
  // A recording is kept because it passed, so a live trial that fails does not contradict it.
  const pairs = pairing.countedPairs.filter(({ kase }) => kase.baseTrials.every(isLive));
  const contradicted = pairs.filter((pair) => {
    const fresh = freshOnBase(pair);
    return allPassed(pair.planned.base) && fresh.total >= FEWEST_FRESH_TRIALS && fresh.passed === 0;
  });
  if (contradicted.length === 0 || mayBeLuck(contradicted, pairs, evidence)) return undefined;

  // A broken agent passes a case that only forbids something, so such a case is no control.
  const passing = pairing.shared.filter(
    ({ base, head }) => [base, head].every(({ trials }) => casePassed(trials, gate)) && showsWork(base),
  );
  const step = Math.ceil(passing.length / MOST_CONTROLS);
  return {
    cases: caseIdsOf(contradicted),
    controls: passing.filter((_, index) => index % step === 0).map(({ id }) => id),
  };
}

/** Where cases vary, a case that seldom passes has a lucky trial now and then. */
function mayBeLuck(contradicted: Pair[], pairs: Pair[], { onMain }: Evidence): boolean {
  const historyOf = ({ kase, criterion, planned }: Pair): Tally[] => onMain(kase.base, [criterion], planned.base);
  const isNoisy = (pair: Pair): boolean =>
    [freshOnBase(pair), pair.planned.base, pair.actual.head].some(varies) || isFlaky(historyOf(pair));
  if (!pairs.some(isNoisy)) return false;

  // History may know a check too well for that: it passed in run after run, and now it fails on both sides.
  const hasTurned = (pair: Pair): boolean => {
    const now = pooled([freshOnBase(pair), pair.actual.head]);
    return isSignificant(exactTestOf(pooled(historyOf(pair)), now), LEVEL / pairs.length);
  };
  if (contradicted.some(hasTurned)) return false;

  // Luck is as likely to fall on head's planned trial as on the stored one, so the stored run must have far more of it.
  // A case that only head passed is seldom run again. It counts as head's luck until base has passed it too.
  const luckyOnHead = pairs.filter(({ actual, planned }) => actual.base.passed === 0 && allPassed(planned.head));
  // An untouched trial has the stored one's luck and none of its own, so its case could only ever count one way.
  const drawnTwice = ({ kase }: Pair): boolean => !kase.head.trials.some(isUntouched);
  const strata = [
    ...caseIdsOf(contradicted.filter(drawnTwice)).map(() => ({ base: [0], head: [1] })),
    ...caseIdsOf(luckyOnHead.filter(drawnTwice)).map(() => ({ base: [1], head: [0] })),
  ];
  return !isSignificant(exactTest(strata), LEVEL);
}

function freshOnBase({ actual, planned }: Pair): Tally {
  return { passed: actual.base.passed - planned.base.passed, total: actual.base.total - planned.base.total };
}

/** The model or a service has changed, so a fresh run of base takes the place of the stored one. */
export function byFreshRun(
  comparison: Comparison,
  stored: Baseline,
  ids: string[],
  fresh: Run,
  controls: Trial[],
): Comparison {
  const extra = new Map(stored.run.cases.map(({ id, trials }) => [id, trials.filter((trial) => !isPlanned(trial))]));
  const cases = fresh.cases.map((kase) => ({ ...kase, trials: [...kase.trials, ...(extra.get(kase.id) ?? [])] }));
  return {
    ...comparison,
    base: { ...stored, run: { ...fresh, cases }, origin: 'run' },
    nowFailing: ids,
    uncompared: controls,
  };
}

/** Base's checkout is in doubt, so its fresh trials are put aside, as if it could not be run. */
export function byStoredRun(
  comparison: Comparison,
  stored: Baseline,
  ids: string[],
  why: string,
  controls: Trial[],
): Comparison {
  const { cases } = stored.run;
  const message =
    `Base now fails ${plural(ids.length, 'case')} that its stored run passed (${someOf(ids)}). ` +
    `Its checkout is in doubt, as ${why}. So head is compared with the stored run.`;
  return {
    ...comparison,
    base: {
      ...stored,
      run: { ...stored.run, cases: cases.map((kase) => ({ ...kase, trials: plannedOf(kase.trials) })) },
    },
    rerun: { ...comparison.rerun, base: false },
    notes: [...comparison.notes, { kind: 'baseline', message }],
    uncompared: [...trialsOf(cases, (trial) => !isPlanned(trial)), ...controls],
  };
}
