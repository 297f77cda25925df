// Compares `mode: incremental` with `mode: live`. Here a trial takes one of its case's paths, and a change lies on only some.
import { decide } from '../../../src/verdict/decide.js';
import { comparisonOf } from '../../../test/verdict/runs.js';
import { LOSS, SUITES, total } from './chances.js';
import { seeded, shuffled } from './random.js';
import { Agent, confirm, runMain } from './simulate.js';

const CASES = 50;
const MAIN_RUNS = 10;
const MODES = ['live', 'incremental'];

const between = (random, least, most) => least + Math.floor(random() * (most - least + 1));

/** A path has its case's `index`, the `share` of that case's trials that take it, its model `calls`, and its `chance` of passing. */
function drawPaths(random, suite) {
  return Array.from({ length: CASES }, (_, index) => {
    const chance = SUITES[suite](random);
    const weights = Array.from({ length: between(random, 2, 4) }, random);
    return weights.map((weight) => ({ index, share: weight / total(weights), calls: between(random, 3, 10), chance }));
  }).flat();
}

/** A tool's result is in no trial's first request. `sameCalls` is how many requests come before the first that differs. */
const withChangedTool = (path, random) => ({ ...path, sameCalls: between(random, 1, path.calls - 1) });

const harmless = (share) => (paths, random) =>
  paths.map((path) => (random() < share ? withChangedTool(path, random) : path));

/** What a pull request does to the paths. */
const CHANGES = {
  'No request changes': (paths) => paths,
  'A harmless change on 10% of trials': harmless(0.1),
  'A harmless change on 60% of trials': harmless(0.6),

  /** The paths that call it never pass. The last of them loses only what is left of the loss. */
  'A tool loses 10 points'(paths, random) {
    const broken = new Map();
    let left = LOSS * CASES;
    for (const path of shuffled(random, paths)) {
      if (left <= 1e-9) break;
      const lost = Math.min(path.chance, left / path.share);
      broken.set(path, { ...withChangedTool(path, random), chance: path.chance - lost });
      left -= lost * path.share;
    }
    return paths.map((path) => broken.get(path) ?? path);
  },

  'A prompt loses 10 points'(paths) {
    const kept = 1 - (LOSS * CASES) / total(paths.map(({ share, chance }) => share * chance));
    return paths.map((path) => ({ ...path, sameCalls: 0, chance: path.chance * kept }));
  },
};

class PathAgent extends Agent {
  /** The model calls that it has paid for. */
  calls = 0;

  constructor(random, paths) {
    const byCase = Array.from({ length: CASES }, () => []);
    for (const path of paths) byCase[path.index].push(path);
    super(random, byCase, { criteria: 1, trials: 1 });
    this.byCase = byCase;
  }

  trial(index, number, extra) {
    const paths = this.byCase[index];
    let left = this.random();
    const path = paths.findIndex(({ share }, at) => {
      left -= share;
      return left < 0 || at === paths.length - 1;
    });
    return { trial: number, extra, ...this.follow(index, path, 0) };
  }

  /** Goes on live along a path. Its result is drawn afresh, however late it went live. */
  follow(index, path, replayedCalls) {
    const { calls, chance } = this.byCase[index][path];
    this.calls += calls - replayedCalls;
    const status = this.random() < chance ? 'pass' : 'fail';
    return { source: 'live', path, checks: [{ criterion: this.criteria[0], status }], trace: {} };
  }

  /** The planned trials, each begun on the traffic of base's. One whose first request differs may take any path. */
  replayed(baseline) {
    return baseline.cases.map(({ id, trials: [stored] }, index) => {
      const { calls, sameCalls } = this.byCase[index][stored.path];
      if (sameCalls === undefined) {
        return { id, trials: [{ ...stored, source: 'replay', incremental: { replayed_calls: calls } }] };
      }
      const rest = sameCalls === 0 ? this.trial(index, 1) : this.follow(index, stored.path, sameCalls);
      return {
        id,
        trials: [{ ...stored, ...rest, incremental: { replayed_calls: sameCalls, difference: 'a request' } }],
      };
    });
  }
}

/** Draws a suite and runs main. Gives a function that gates one pull request into it. */
function drawProject(seed, suite) {
  const paths = drawPaths(seeded(seed), suite);
  const { history, baseline } = runMain(new PathAgent(seeded([seed, 'main']), paths), MAIN_RUNS);

  return (change, mode) => {
    const base = new PathAgent(seeded([seed, change, 'base']), paths);
    const head = new PathAgent(seeded([seed, change, 'head']), CHANGES[change](paths, seeded([seed, change])));
    const planned = comparisonOf(baseline.cases, mode === 'live' ? head.planned() : head.replayed(baseline), {
      history,
      baseRun: { commit: baseline.commit },
      headRun: { mode },
      rerun: { base: true, head: true },
    });
    const { verdict } = decide(confirm(planned, { base, head }));
    return { blocked: verdict === 'BLOCK' || verdict === 'ERROR', calls: base.calls + head.calls };
  };
}

/**
 * For each change and mode: the share of `draws` pull requests that are blocked, and the mean of the model calls that both
 * sides pay for. The two modes meet the same agents, histories and changes.
 */
export function compareModes(suite, draws, seed = '') {
  const none = () => ({ blocked: 0, calls: 0 });
  const results = Object.keys(CHANGES).map((change) => ({ change, live: none(), incremental: none() }));
  for (let draw = 0; draw < draws; draw++) {
    const gateOnce = drawProject([draw, seed, suite], suite);
    for (const result of results) {
      for (const mode of MODES) {
        const { blocked, calls } = gateOnce(result.change, mode);
        result[mode].blocked += Number(blocked) / draws;
        result[mode].calls += calls / draws;
      }
    }
  }
  return results;
}
