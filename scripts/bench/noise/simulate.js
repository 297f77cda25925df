// Feeds simulated runs to the code that keeps main's history and decides real pull requests.
import { withRun } from '../../../src/history/add.js';
import { REPEATS, surprisingCases } from '../../../src/history/recent.js';
import { decide } from '../../../src/verdict/decide.js';
import { byFreshRun, byStoredRun, contradictionIn } from '../../../src/verdict/noise/contradiction.js';
import { nextBatch } from '../../../src/verdict/noise/next-batch.js';
import { comparisonOf, runOf } from '../../../test/verdict/runs.js';
import { CHANGES, SUITES, scaled } from './chances.js';
import { seeded } from './random.js';

/** What may befall a pull request, whatever it changes. `earlier` gives the chances in main's runs, and `now` those on both sides today. */
const EVENTS = {
  none: {},
  'model lost': { now: CHANGES.spread },
  'model gained': { earlier: (chances) => scaled(chances, 0.05) },
  outage: { outageShare: 0.2 },
};

export class Agent {
  constructor(random, chances, { criteria, trials }) {
    this.random = random;
    this.chances = chances;
    this.criteria = Array.from({ length: criteria }, (_, at) => `criterion-${at}`);
    this.trials = trials;
  }

  /** A trial that meets an outage fails every check, and nothing shows why. */
  trial(index, number, extra, outageShare = 0) {
    const { random, chances, criteria } = this;
    const down = outageShare > 0 && random() < outageShare;
    const checks = criteria.map((criterion, at) => ({
      criterion,
      status: !down && random() < chances[index * criteria.length + at] ? 'pass' : 'fail',
    }));
    return { trial: number, source: 'live', extra, checks, trace: {} };
  }

  planned(outageShare) {
    return Array.from({ length: this.chances.length / this.criteria.length }, (_, index) => ({
      id: String(index).padStart(4, '0'),
      trials: Array.from({ length: this.trials }, (_, at) => this.trial(index, at + 1, undefined, outageShare)),
    }));
  }

  /** The run with this many more trials of each of these cases. */
  extend(run, counts, extra) {
    const cases = run.cases.map((kase, index) => {
      if (!counts.has(kase.id)) return kase;
      const trials = [...kase.trials];
      for (let left = counts.get(kase.id); left > 0; left--) trials.push(this.trial(index, trials.length + 1, extra));
      return { ...kase, trials };
    });
    return { ...run, cases };
  }
}

/**
 * Main's own jobs, which repeat their surprising cases. The further repeats that a real job gives a suite that has never
 * varied are left out. The last job's planned trials are the baseline.
 */
export function runMain(agent, runs) {
  let [history, baseline] = [];
  for (let at = 0; at < runs; at++) {
    baseline = runOf(agent.planned(), undefined, { commit: `commit-${at}` });
    const repeats = new Map(surprisingCases(history, baseline).map((id) => [id, REPEATS]));
    history = withRun(history, agent.extend(baseline, repeats, { stage: 'repeat', round: 1 }));
  }
  return { history, baseline };
}

/** The loop of gate/extra-trials.ts. */
export function confirm(planned, agents) {
  let comparison = planned;
  for (let batch = nextBatch(comparison); batch; batch = nextBatch(comparison)) {
    const base = { ...comparison.base, run: agents.base.extend(comparison.base.run, batch.base, batch.extra) };
    comparison = { ...comparison, base, head: agents.head.extend(comparison.head, batch.head, batch.extra) };
    if (batch.base.size > 0 && base.origin === 'cache') comparison = settle(comparison, agents.base);
  }
  return comparison;
}

/** As gate/controls.ts: a control that fails gets a second trial, and base must pass most. */
function settle(comparison, agent) {
  const contradiction = contradictionIn(comparison);
  if (!contradiction) return comparison;
  const { cases, controls } = contradiction;
  const trials = [];
  const passes = (id, round) => {
    trials.push(agent.trial(Number(id), round, { stage: 'control', round }));
    return trials.at(-1).checks.every(({ status }) => status === 'pass');
  };
  return controls.filter((id) => passes(id, 1) || passes(id, 2)).length > controls.length / 2
    ? byFreshRun(comparison, comparison.base, cases, runOf(agent.planned(), comparison.gate), trials)
    : byStoredRun(comparison, comparison.base, cases, 'it fails its controls', trials);
}

/** Draws a suite and runs main. Gives a function that gates one pull request into it. */
function drawProject(seed, setUp) {
  const { suite, cases, criteria = 1, trials = 1, mainRuns = 1, event = 'none', gate, rerunBase = true } = setUp;
  const { earlier = CHANGES.unchanged, now = CHANGES.unchanged, outageShare } = EVENTS[event];
  const agentOf = (chances, name) => new Agent(seeded([seed, name]), chances, { criteria, trials });
  const random = seeded(seed);
  const chances = Array.from({ length: cases * criteria }, () => SUITES[suite](random));
  const { history, baseline } = runMain(agentOf(earlier(chances), 'main'), mainRuns);

  return (change) => {
    const agents = { base: agentOf(now(chances), 'base'), head: agentOf(CHANGES[change](now(chances)), change) };
    const planned = comparisonOf(baseline.cases, agents.head.planned(outageShare), {
      gate,
      history,
      baseRun: { commit: baseline.commit },
      rerun: { base: rerunBase, head: true },
    });
    const comparison = confirm(planned, agents);
    const { verdict, agent_runs } = decide(comparison);
    return { verdict, runs: agent_runs / cases - (comparison.base.origin === 'cache' ? trials : 0) };
  };
}

/**
 * For each change: the shares of `draws` pull requests that are blocked and that get a warning, and the mean of the new runs
 * for a case. Each draw has a seed of its own, so set-ups that differ only in their gate meet the same agents and histories.
 */
export function simulate(setUp, changes, draws, seed = '') {
  const results = changes.map(() => ({ blocked: 0, warned: 0, runs: 0 }));
  for (let draw = 0; draw < draws; draw++) {
    const gateOnce = drawProject([draw, seed, setUp.suite, setUp.cases], setUp);
    for (const [at, result] of results.entries()) {
      const { verdict, runs } = gateOnce(changes[at]);
      result.blocked += Number(verdict === 'BLOCK' || verdict === 'ERROR') / draws;
      result.warned += Number(verdict === 'WARN') / draws;
      result.runs += runs / draws;
    }
  }
  return results;
}
