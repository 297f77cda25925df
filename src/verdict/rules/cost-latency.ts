// The two rules for a figure that must not rise. They differ only in what their `Metric` says. A live rise is put to the
// exact test after each of a few rounds on both sides.
import type { Run, Trial } from '../../model/run.js';
import type { Trace } from '../../model/trace.js';
import type { Cause } from '../../model/verdict.js';
import { isInRound, isPlanned, isSampled, isUnbiased } from '../../results/trials.js';
import { mean, median, ROUNDING, tidy } from '../../stats/averages.js';
import { exactTest, isSignificant, type Stratum } from '../../stats/exact-test.js';
import { dollars, duration, percent } from '../../text/format.js';
import { type Evidence, isFinal } from '../evidence.js';
import { type Certainty, CONFIRM, type Finding, isReached } from '../noise/finding.js';
import type { SharedCase } from '../pairs.js';
import { aboutCases, causeOf, type Rule, raised, standingOf } from './rule.js';

/** A single case needs four rounds to reach the level of the last. */
const MOST_ROUNDS = 4;
const LEVELS = { early: 0.005, last: 0.025 };

interface Metric {
  name: 'cost' | 'latency';
  /** What messages call the suite's figure. */
  title: string;
  valueIn(trace: Trace): number | undefined;
  /** The suite's figure, from the values of each case. */
  average(cases: number[][]): number | undefined;
  show(value: number): string;
  /** The exact test needs whole numbers. */
  inWholeNumbers(samples: CaseValues[]): Stratum[];
  /** It changes with the day and the machine, so a stored value says little about now. */
  drifts: boolean;
}

/** One case's values on each side. */
interface CaseValues {
  kase: SharedCase;
  base: number[];
  head: number[];
}

interface Rise extends Finding {
  /** The figure on the cases for which both sides tell it. */
  base: number | undefined;
  head: number | undefined;
  /** Ids of cases that ran to their end on head without telling the figure, where it is needed. */
  untold: string[];
}

export const cost = riseRule({
  name: 'cost',
  title: 'mean cost per case',
  valueIn: (trace) => trace.cost_usd,
  average: (cases) => mean(cases.map(mean).filter((value) => value !== undefined)),
  show: dollars,
  inWholeNumbers: inSteps,
  drifts: false,
});

export const latency = riseRule({
  name: 'latency',
  title: 'median latency',
  valueIn: (trace) => trace.latency_ms,
  average: (cases) => median(cases.flat()),
  show: duration,
  inWholeNumbers: (samples) => samples.map(inRanks),
  drifts: true,
});

/** Trips when the figure rises by its threshold, as a share of base's. */
function riseRule(metric: Metric): Rule<Rise> {
  const { name } = metric;
  return {
    looser: { [`${name}_threshold`]: raised },
    measure: (evidence) => [measureRise(metric, evidence)],
    conclude(evidence, [rise]) {
      if (!rise) return { causes: [] };
      const { base, head, gate, errors } = evidence;
      const causes = 'run' in base && errors.length === 0 ? causesOf(metric, rise, evidence) : [];
      const onHead = rise.head ?? figureOfRun(metric, head);
      const threshold = gate[`${name}_threshold`] ?? null;
      return {
        causes,
        figures: {
          [name]: { base: rise.base ?? null, head: onHead ?? null, threshold, ...standingOf(rise, evidence) },
        },
        accept: { rules: causes.length > 0 || isReached(rise) ? [name] : [] },
      };
    },
  };
}

function valuesOf(metric: Metric, trials: Trial[], chosen = isUnbiased): number[] {
  const values = trials.map((trial) => (!trial.fault && chosen(trial) ? metric.valueIn(trial.trace) : undefined));
  return values.filter((value) => value !== undefined);
}

function figureOf(metric: Metric, cases: number[][]): number | undefined {
  const value = metric.average(cases);
  return value === undefined ? undefined : tidy(value);
}

function figureOfRun(metric: Metric, { cases }: Run): number | undefined {
  const values = cases.map(({ trials }) => valuesOf(metric, trials));
  return figureOf(metric, values);
}

function caseValuesOf(metric: Metric, kase: SharedCase, chosen?: (trial: Trial) => boolean): CaseValues {
  return { kase, base: valuesOf(metric, kase.baseTrials, chosen), head: valuesOf(metric, kase.head.trials, chosen) };
}

function measureRise(metric: Metric, evidence: Evidence): Rise {
  const { gate, pairing, accepted } = evidence;
  // Base's planned trials may have been timed elsewhere, so once both sides have had a round, only rounds are compared.
  const all = pairing.shared.map((kase) => {
    const fresh = metric.drifts && kase.baseTrials.some(isInRound) && kase.head.trials.some(isInRound);
    return caseValuesOf(metric, kase, fresh ? isInRound : undefined);
  });
  const samples = all.filter(({ base, head }) => base.length > 0 && head.length > 0);
  const figures = figuresOf(metric, samples.length > 0 ? samples : all);
  const rise = { subject: `the rise in ${metric.title}`, ...figures };
  const threshold = gate[`${metric.name}_threshold`];
  if (threshold === undefined) return { ...rise, untold: [] };

  const untold = all
    .filter(({ base, head }) => head.length === 0 && (base.length > 0 || figures.head === undefined))
    .filter(({ kase }) => kase.head.trials.some(({ fault }) => !fault) && !accepted.coversCase(kase.id))
    .map(({ kase }) => kase.id);
  return { ...rise, untold, ...certaintyOf(metric, samples, threshold, evidence) };
}

function figuresOf(metric: Metric, samples: CaseValues[]): Pick<Rise, 'base' | 'head'> {
  const on = (side: 'base' | 'head'): number[][] => samples.map((sample) => sample[side]);
  return { base: figureOf(metric, on('base')), head: figureOf(metric, on('head')) };
}

function certaintyOf(metric: Metric, samples: CaseValues[], threshold: number, evidence: Evidence): Certainty {
  const { accepted } = evidence;
  // Costs are floats, and $0.10 to $0.12 must be a rise of 20%. So rounding is allowed for.
  const reaches = (some: CaseValues[]): boolean => {
    const { base, head } = figuresOf(metric, some);
    if (base === undefined || head === undefined) return false;
    return head * (1 - ROUNDING) > base && head * (1 + ROUNDING) >= base * (1 + threshold);
  };
  if (!reaches(samples)) {
    return reaches(samples.map(({ kase }) => caseValuesOf(metric, kase, isPlanned))) ? { standing: 'cleared' } : {};
  }

  const reachedBy = (blamed: (kase: SharedCase) => boolean): boolean =>
    reaches(samples.map((sample) => (blamed(sample.kase) ? sample : { ...sample, head: sample.base })));
  const unaccepted = ({ id }: SharedCase): boolean => !accepted.coversCase(id);
  if (accepted.coversRule(metric.name) || !reachedBy(unaccepted)) return { standing: 'accepted' };
  if (reachedBy((kase) => unaccepted(kase) && isFinal(kase, evidence))) return { standing: 'exact' };
  const doubtful = samples.filter(({ kase }) => unaccepted(kase) && !isFinal(kase, evidence));
  return testRise(metric, doubtful, evidence);
}

function testRise(metric: Metric, samples: CaseValues[], evidence: Evidence): Certainty {
  const { confirming, rerun } = evidence;
  const steady = samples.every(({ base, head }) => new Set(base).size === 1 && new Set(head).size === 1);
  if (steady && !confirming) {
    return { standing: samples.some(({ kase }) => kase.head.trials.some(isSampled)) ? 'unconfirmed' : 'exact' };
  }
  const p = exactTest(metric.inWholeNumbers(samples));
  if (!confirming) return { standing: isSignificant(p, CONFIRM.singleTestLevel) ? 'confirmed' : 'inconclusive', p };

  const rounds = rerun.base ? evidence.pairedRounds : evidence.rounds;
  const last = rounds >= MOST_ROUNDS;
  const comparable = rounds > 0 || !metric.drifts;
  if (comparable && isSignificant(p, last ? LEVELS.last : LEVELS.early)) return { standing: 'confirmed', p };
  if (last && steady) return { standing: 'unconfirmed' };
  return { standing: 'inconclusive', p, wants: { round: last ? [] : samples.map(({ kase }) => kase.id) } };
}

/** An expensive case weighs more in a mean than a cheap one. So all cases are measured in steps of one size. */
function inSteps(samples: CaseValues[]): Stratum[] {
  const lowest = ({ base, head }: CaseValues): number => base.concat(head).reduce((a, b) => Math.min(a, b));
  const highest = ({ base, head }: CaseValues): number => base.concat(head).reduce((a, b) => Math.max(a, b));
  const step = samples.reduce((widest, sample) => Math.max(widest, highest(sample) - lowest(sample)), 0) / 32 || 1;
  return samples.map((sample) => {
    const least = lowest(sample);
    const steps = (values: number[]): number[] => values.map((value) => Math.round((value - least) / step));
    return { base: steps(sample.base), head: steps(sample.head) };
  });
}

/** One very slow call hardly moves a median. So values are ranked within their case, in at most 32 bands. */
function inRanks({ base, head }: CaseValues): Stratum {
  const sorted = base.concat(head).sort((a, b) => a - b);
  const band = Math.ceil(sorted.length / 32);
  const ranks = (values: number[]): number[] => values.map((value) => Math.floor(sorted.indexOf(value) / band));
  return { base: ranks(base), head: ranks(head) };
}

function causesOf({ name, title, show }: Metric, rise: Rise, { gate, accepted }: Evidence): Cause[] {
  const { base, head, untold } = rise;
  const threshold = gate[`${name}_threshold`];
  if (threshold === undefined || accepted.coversRule(name)) return [];
  const causes: Cause[] = [];
  if (isReached(rise) && base !== undefined && head !== undefined) {
    const by = base > 0 ? ` by ${percent(head / base - 1)}` : '';
    const text = `The ${title} rose${by}, from ${show(base)} to ${show(head)} (threshold ${percent(threshold)})`;
    causes.push(causeOf(name, rise, gate, text));
  }
  const unchecked = `${name}_threshold could not be checked`;
  if (untold.length > 0) {
    const message = `${unchecked}, as the ${name} of ${aboutCases(untold, ['case', 'is unknown here'])}.`;
    causes.push({ rule: name, effect: 'ERROR', message });
  } else if (base === undefined && head !== undefined) {
    causes.push({ rule: name, effect: 'WARN', message: `${unchecked}, as the ${name} is unknown on base.` });
  }
  return causes;
}
