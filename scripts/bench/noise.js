// Prints how often the verdict blocks simulated pull requests, for "Noise" and "Scores and tags" in docs/measurements.md.
// node scripts/bench/noise.js [--draws N] [--only TABLE]... [--seed TEXT]
//
// Seeded runs are fed to the code that keeps real histories and decides real pull requests, so no figure depends on the
// hardware. noise/chances.js defines the suites and the losses, and noise/tables.js the rows and their numbers of draws.
// With 2,000 draws, a figure's standard error is 0.3 points near 2%, and 0.7 points near 90%.
//
// "History" is the number of main's runs, base's among them. A loss's column is the share of such pull requests that get
// BLOCK or ERROR. "Runs a case" counts the new trials that an unchanged pull request pays for, on both sides.
// Constants that are tuned on a seed flatter its figures. So tune on one seed, and publish the figures of another.
import { parseArgs } from 'node:util';
import { load } from './load.js';
import { SCORE_TABLES, TABLES } from './noise/tables.js';

const NAMES = [...Object.keys(TABLES), 'incremental', ...Object.keys(SCORE_TABLES)];

const { values } = parseArgs({
  options: {
    draws: { type: 'string' },
    only: { type: 'string', multiple: true, default: NAMES },
    seed: { type: 'string' },
  },
});
if (values.draws !== undefined && !/^[1-9]\d*$/.test(values.draws)) {
  throw new Error(`--draws must be a whole number, not "${values.draws}".`);
}
if (!values.only.every((name) => NAMES.includes(name))) {
  throw new Error(`--only takes one of these tables: ${NAMES.join(', ')}.`);
}

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
const print = (cells) => console.log(`| ${cells.join(' | ')} |`);

const HARMLESS = ['Unchanged, blocked', 'Unchanged, warned', 'Runs a case'];

function figuresOf({ blocked, warned, runs }, lost) {
  return [percent(blocked), percent(warned), runs.toFixed(1), ...lost.map((loss) => percent(loss.blocked))];
}

async function printTable({ draws, label, rows, losses }) {
  const { simulate } = await load(new URL('./noise/simulate.js', import.meta.url));
  const figures = [...HARMLESS, ...losses.map(capitalized)];
  print(['Suite', ...(label ? [label] : []), 'History', ...figures]);
  console.log(`|---|${label ? '---|' : ''}--:|${'--:|'.repeat(figures.length)}`);
  for (const suite of ['noisy', 'mature']) {
    for (const { name, ...row } of rows) {
      const setUp = { suite, cases: 50, mainRuns: 10, ...row };
      const [unchanged, ...lost] = simulate(
        setUp,
        ['unchanged', ...losses],
        Number(values.draws ?? draws),
        values.seed,
      );
      print([suite, ...(label ? [name] : []), setUp.mainRuns, ...figuresOf(unchanged, lost)]);
    }
  }
  console.log();
}

async function printModes() {
  const { compareModes } = await load(new URL('./noise/paths.js', import.meta.url));
  const calls = (mean) => Math.round(mean).toLocaleString('en-US');
  print(['Suite', 'Change', 'Live, blocked', 'Incremental, blocked', 'Live, calls', 'Incremental, calls']);
  console.log('|---|---|--:|--:|--:|--:|');
  for (const suite of ['noisy', 'mature']) {
    for (const { change, live, incremental } of compareModes(suite, Number(values.draws ?? 2000), values.seed)) {
      print([
        suite,
        change,
        percent(live.blocked),
        percent(incremental.blocked),
        calls(live.calls),
        calls(incremental.calls),
      ]);
    }
  }
  console.log();
}

async function printScoreTable(kind) {
  const { simulateKind } = await load(new URL('./noise/scores.js', import.meta.url));
  const { labels, rows } = SCORE_TABLES[kind];
  for (const row of rows) {
    const [unchanged, ...lost] = simulateKind(kind, row, Number(values.draws ?? 2000), values.seed);
    if (row === rows[0]) {
      const figures = ['History', ...HARMLESS, ...lost.map(({ change }) => capitalized(change))];
      print([...labels, ...figures]);
      console.log(`|${'---|'.repeat(labels.length)}${'--:|'.repeat(figures.length)}`);
    }
    print([...row.cells, row.mainRuns, ...figuresOf(unchanged, lost)]);
  }
  console.log();
}

for (const name of values.only) {
  if (name === 'incremental') await printModes();
  else await (name in TABLES ? printTable(TABLES[name]) : printScoreTable(name));
}
