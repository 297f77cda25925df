// Prints how often a simulated branch gets a false alarm, and how soon a real fall is found, for docs/measurements.md.
// node scripts/bench/drift.js [--draws N] [--only steady|falls|pulls] [--seed TEXT]
//
// The suites are those of noise.js, with one trial a case and `drift_threshold: 10%`. It takes about a quarter of an hour.
// - steady: 400 histories of 100 commits in which nothing changes. "Repeats" are the trials that main's job adds.
// - falls: the median of 50 histories, and in brackets what 90% of them reach. "Never" is not within 100 runs.
// - pulls: 400 unchanged pull requests, into 40 branches that are already past the threshold.
import { parseArgs } from 'node:util';
import { load } from './load.js';

const { values } = parseArgs({
  options: { draws: { type: 'string', default: '400' }, only: { type: 'string' }, seed: { type: 'string' } },
});
const draws = Number(values.draws);
if (!Number.isInteger(draws) || draws < 1) throw new Error(`--draws must be a whole number, not "${values.draws}".`);

const { afterAFall, falseAlarms, runsToFind } = await load(new URL('./drift/simulate.js', import.meta.url));

const SUITES = ['noisy', 'mature'];
const SHAPES = {
  '50 cases': { cases: 50 },
  '10 cases': { cases: 10 },
  '10 cases of 3 criteria': { cases: 10, criteria: 3 },
  '20 cases, no repeats': { cases: 20, shards: true },
};
const FALLS = {
  '20 points at once': { after: 20, loss: () => 0.2 },
  '2 points a commit': { after: 20, loss: (commits) => 0.02 * commits },
  '2 points a commit, from the second run': { after: 1, loss: (commits) => 0.02 * commits },
  '0.25 points a commit': { after: 20, loss: (commits) => 0.0025 * commits },
  '5 points at once': { after: 20, loss: () => 0.05 },
};

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const runs = (count) => (Number.isFinite(count) ? count : 'never');
const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
function printHeader(labels, figures) {
  print([...labels, ...figures]);
  console.log(`|${'---|'.repeat(labels.length)}${'--:|'.repeat(figures.length)}`);
}

function printSteady() {
  printHeader(['Suite', 'Size'], ['Any false alarm', 'Any false BLOCK', 'Repeats a case and run']);
  for (const [name, shape] of Object.entries(SHAPES)) {
    for (const suite of SUITES) {
      const { alarmed, blocked, repeats } = falseAlarms({ suite, ...shape }, draws, values.seed);
      print([suite, name, percent(alarmed), percent(blocked), repeats.toFixed(2)]);
    }
  }
}

/** A median needs fewer draws than a rare event does. */
function printFalls() {
  printHeader(['Suite', 'Loss'], ['Runs to the alarm', 'Runs to BLOCK', 'Ever blocked']);
  for (const [name, fall] of Object.entries(FALLS)) {
    for (const suite of SUITES) {
      const { alarm, block } = runsToFind({ suite, cases: 50 }, fall, Math.ceil(draws / 8), values.seed);
      const waits = [alarm, block].map(({ median, most }) => `${runs(median)} (${runs(most)})`);
      print([suite, name, ...waits, percent(block.ever)]);
    }
  }
}

function printPulls() {
  printHeader(['Suite'], ['Unchanged, blocked', 'Runs a case']);
  for (const suite of SUITES) {
    const result = afterAFall({ suite, cases: 50 }, draws, values.seed);
    print([suite, percent(result.blocked), result.runs.toFixed(1)]);
  }
}

const TABLES = { steady: printSteady, falls: printFalls, pulls: printPulls };
const names = values.only === undefined ? Object.keys(TABLES) : [values.only];
for (const name of names) {
  if (!Object.hasOwn(TABLES, name)) throw new Error('--only takes steady, falls or pulls.');
  TABLES[name]();
  console.log();
}
