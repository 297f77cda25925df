// Feeds simulated runs of main to the code that keeps real histories and finds their falls.
import { withRun } from '../../../src/history/add.js';
import { driftAfter, repeatsFor } from '../../../src/history/drift.js';
import { resolveGate } from '../../../src/model/gate.js';
import { gateLive, runOf } from '../../../test/verdict/runs.js';
import { SUITES } from '../noise/chances.js';
import { seeded } from '../noise/random.js';

const COMMITS = 100;
const GATE = resolveGate({ drift_threshold: 0.1 });
/** More than a pull request can ask for of one case. */
const SPARE_TRIALS = 40;
const REPEAT = { stage: 'repeat', round: 1 };

/**
 * Gives each run's drift, by the same calls as a push. `lossAt` is what a run has lost since the first, spread over all
 * the checks. With `shards`, no case is repeated, as in the job that joins them.
 */
function* pushes(random, { suite, cases, criteria = 1, shards = false }, lossAt) {
  const chances = Array.from({ length: cases * criteria }, () => SUITES[suite](random));
  const rate = chances.reduce((a, b) => a + b) / chances.length;
  let history;
  for (let number = 0; ; number++) {
    const kept = Math.max(0, 1 - lossAt(number) / rate);
    const trial = (index, extra) => ({
      source: 'live',
      extra,
      checks: Array.from({ length: criteria }, (_, at) => ({
        criterion: `criterion-${at}`,
        status: random() < kept * chances[index * criteria + at] ? 'pass' : 'fail',
      })),
      trace: {},
    });
    const planned = Array.from({ length: cases }, (_, index) => ({ id: String(index), trials: [trial(index)] }));
    const run = runOf(planned, GATE, { commit: `commit-${number}` });
    let repeats = 0;
    for (const [id, count] of history && !shards ? repeatsFor(history, run) : []) {
      run.cases[id].trials.push(...Array.from({ length: count }, () => trial(Number(id), REPEAT)));
      repeats += count;
    }
    const { falls, tripped } = driftAfter(history, run);
    history = withRun(history, run);
    yield { alarm: falls.length > 0, block: tripped, repeats, history, run, trial };
  }
}

/** The shares of `draws` steady histories in which some run has an alarm, or blocks, and the repeats for a case and run. */
export function falseAlarms(setUp, draws, seed = '') {
  const random = seeded(`${seed}${Object.values(setUp)}`);
  let [alarmed, blocked, repeats] = [0, 0, 0];
  for (let draw = 0; draw < draws; draw++) {
    const branch = pushes(random, setUp, () => 0);
    const runs = Array.from({ length: COMMITS }, () => branch.next().value);
    alarmed += runs.some(({ alarm }) => alarm);
    blocked += runs.some(({ block }) => block);
    for (const run of runs) repeats += run.repeats;
  }
  return { alarmed: alarmed / draws, blocked: blocked / draws, repeats: repeats / draws / COMMITS / setUp.cases };
}

/** After `after` steady runs, how many more it takes to the first alarm and the first block. Infinity is not within 100. */
export function runsToFind(setUp, { after, loss }, draws, seed = '') {
  const random = seeded(`${seed}${Object.values(setUp)}${after}${loss(2)}`);
  const counts = { alarm: [], block: [] };
  for (let draw = 0; draw < draws; draw++) {
    const branch = pushes(random, setUp, (run) => (run < after ? 0 : loss(run - after + 1)));
    for (let run = 0; run < after; run++) branch.next();
    const first = {};
    for (let count = 1; count <= COMMITS && !first.block; count++) {
      const { alarm, block } = branch.next().value;
      if (alarm) first.alarm ??= count;
      if (block) first.block = count;
    }
    for (const kind of ['alarm', 'block']) counts[kind].push(first[kind] ?? Infinity);
  }
  const spread = (all) => {
    const at = (share) => all.toSorted((a, b) => a - b)[Math.ceil(share * draws) - 1];
    return { median: at(0.5), most: at(0.9), ever: all.filter(Number.isFinite).length / draws };
  };
  return { alarm: spread(counts.alarm), block: spread(counts.block) };
}

/** Of unchanged pull requests into a branch that lost 15 points ten runs ago: the share blocked, and the new runs a case. */
export function afterAFall(setUp, draws, seed = '') {
  const random = seeded(`${seed}after${Object.values(setUp)}`);
  let [blocked, runs, main] = [0, 0];
  for (let draw = 0; draw < draws; draw++) {
    if (draw % 10 === 0) {
      const branch = pushes(random, setUp, (run) => (run < 20 ? 0 : 0.15));
      for (let run = 0; run < 30; run++) main = branch.next().value;
    }
    const { history, run, trial } = main;
    const spare = (index) => Array.from({ length: SPARE_TRIALS }, () => trial(index));
    const base = run.cases.map(({ id, trials }, index) => ({ id, trials: [trials[0], ...spare(index)] }));
    const head = run.cases.map(({ id }, index) => ({ id, trials: spare(index) }));
    const verdict = gateLive(base, head, { gate: GATE, history, baseRun: { commit: run.commit } });
    blocked += verdict.verdict === 'BLOCK';
    runs += 1 + verdict.extra_runs / setUp.cases;
  }
  return { blocked: blocked / draws, runs: runs / draws };
}
