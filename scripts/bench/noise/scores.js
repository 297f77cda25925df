// Pull requests to a suite whose cases a noisy judge scores, and to one whose cases have tags. A scored check passes
// from `passMark` up. At 0 it always passes, which shows the rule for scores alone.
import { decide } from '../../../src/verdict/decide.js';
import { comparisonOf } from '../../../test/verdict/runs.js';
import { CHANGES, LOSS, SUITES } from './chances.js';
import { beta, normal, seeded } from './random.js';
import { Agent, confirm, runMain } from './simulate.js';

const JUDGE_NOISE = 0.22;
const TAGS = 20;
const ONE_TRIAL = { criteria: 1, trials: 1 };

/** Its number for a case is the mean score. The judge adds noise to that, and keeps the result between 0 and 1. */
class ScoredAgent extends Agent {
  constructor(random, means, passMark) {
    super(random, means, ONE_TRIAL);
    this.passMark = passMark;
  }

  trial(index, number, extra) {
    const score = Math.max(0, Math.min(1, this.chances[index] + JUDGE_NOISE * normal(this.random)));
    const checks = [{ criterion: 'judge', status: score >= this.passMark ? 'pass' : 'fail', score }];
    return { trial: number, source: 'live', extra, checks, trace: {} };
  }
}

/** The cases are dealt to the tags in turn. */
class TaggedAgent extends Agent {
  planned() {
    return super.planned().map((kase, index) => ({ ...kase, tags: [`tag-${index % TAGS}`] }));
  }
}

/** What a suite is made of, and what a pull request does to it. */
const KINDS = {
  scores: {
    draw: (random) => beta(random, 4, 1.3),
    agentOf: (random, means, { passMark = 0 }) => new ScoredAgent(random, means, passMark),
    changes: {
      unchanged: CHANGES.unchanged,
      spread: (means) => means.map((mean) => mean - LOSS),
    },
  },
  tags: {
    draw: (random, { suite }) => SUITES[suite](random),
    agentOf: (random, chances) => new TaggedAgent(random, chances, ONE_TRIAL),
    changes: {
      unchanged: CHANGES.unchanged,
      'one tag': (chances) => chances.map((chance, index) => (index % TAGS === 0 ? 0 : chance)),
    },
  },
};

/** As `simulate` in simulate.js, for each change that this kind of suite has. */
export function simulateKind(kind, setUp, draws, seed = '') {
  const { draw, agentOf, changes } = KINDS[kind];
  const { suite, cases, mainRuns, gate } = setUp;
  const results = Object.keys(changes).map((change) => ({ change, blocked: 0, warned: 0, runs: 0 }));
  for (let at = 0; at < draws; at++) {
    const randomFor = (name) => seeded([at, seed, kind, suite, cases, name]);
    const random = randomFor('suite');
    const numbers = Array.from({ length: cases }, () => draw(random, setUp));
    const { history, baseline } = runMain(agentOf(randomFor('main'), numbers, setUp), mainRuns);
    for (const result of results) {
      const base = agentOf(randomFor('base'), numbers, setUp);
      const head = agentOf(randomFor(result.change), changes[result.change](numbers), setUp);
      const options = { gate, history, baseRun: { commit: baseline.commit }, rerun: { base: true, head: true } };
      const comparison = confirm(comparisonOf(baseline.cases, head.planned(), options), { base, head });
      const { verdict, agent_runs } = decide(comparison);
      result.blocked += Number(verdict === 'BLOCK' || verdict === 'ERROR') / draws;
      result.warned += Number(verdict === 'WARN') / draws;
      result.runs += (agent_runs / cases - Number(comparison.base.origin === 'cache')) / draws;
    }
  }
  return results;
}
