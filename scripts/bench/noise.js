// Prints how often the verdict blocks simulated pull requests.
// node scripts/bench/noise.js [--draws N] [--only TABLE]... [--seed TEXT]
import { parseArgs } from 'node:util';
import { load } from './load.js';
import { TABLES } from './noise/tables.js';

const NAMES = [...Object.keys(TABLES), 'incremental'];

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

async function printTable({ draws, label, rows, losses }) {
  const { simulate } = await load(new URL('./noise/simulate.js', import.meta.url));
  const figures = ['Unchanged, blocked', 'Unchanged, warned', 'Runs a case', ...losses.map(capitalized)];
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
      const harmless = [percent(unchanged.blocked), percent(unchanged.warned), unchanged.runs.toFixed(1)];
      const caught = lost.map(({ blocked }) => percent(blocked));
      print([suite, ...(label ? [name] : []), setUp.mainRuns, ...harmless, ...caught]);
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

for (const name of values.only) await (name === 'incremental' ? printModes() : printTable(TABLES[name]));
