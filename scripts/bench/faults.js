// Prints what the gate says of harmless and breaking pull requests when the model or the judge has an outage.
// node scripts/bench/faults.js [--seeds N] [--at-once N] [--verbose]
//
// Each gate has one combination of `AXES`. The outage hits the judge, or the model of an agent that throws, or the model of
// one that apologises. It falls on head, base, both, the confirming trials or main's cached run. A short one fails up to
// four requests a side, and a lasting one the rest of that stage. A breaking change breaks 2 to 8 of the 20 cases.
// Nothing in this agent varies, so a harmless change needs no confirming, and some gates never meet their outage.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '2' },
    'at-once': { type: 'string', default: '10' },
    verbose: { type: 'boolean' },
  },
});
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
// The gate loads some libraries only when it needs them, so the loader of our TypeScript has to stay open.
const loader = await createServer({
  configFile: false,
  logLevel: 'error',
  // This package's ES modules leave out their files' endings, so Node cannot load them itself.
  ssr: { noExternal: ['jsonc-parser'] },
  server: { middlewareMode: true, ws: false, watch: null },
});
const { gateOnce, PLACES } = await loader.ssrLoadModule(here('./faults/drive.js'));

const AXES = {
  draw: Array.from({ length: Number(values.seeds) }, (_, at) => at + 1),
  victim: ['throws', 'apologises', 'judge'],
  fault: [429, 503, 'cut'],
  length: ['short', 'lasting'],
  place: PLACES,
  breaks: [false, true],
};
const combinations = (axes) =>
  Object.entries(axes).reduce(
    (all, [name, options]) => all.flatMap((one) => options.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );
const gates = [
  ...combinations({ draw: AXES.draw, victim: AXES.victim, length: ['none'], breaks: AXES.breaks }),
  ...combinations(AXES),
];

const queue = gates.values();
async function work() {
  for (const one of queue) {
    const seed = Object.values(one).join(' ');
    Object.assign(one, await gateOnce({ ...one, seed, gitConfig: here('../../test/support/gitconfig') }));
    if (values.verbose) console.error(`${seed}: ${one.failed} calls failed. ${one.verdict}: ${one.headline}`);
  }
}
await Promise.all(Array.from({ length: Number(values['at-once']) }, work));
await loader.close();

const VERDICTS = ['SHIP', 'WARN', 'BLOCK', 'ERROR'];
const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
print(['Outage', 'Change', 'Gates', 'That met it', ...VERDICTS]);
console.log(`|---|---|${'--:|'.repeat(2 + VERDICTS.length)}`);
for (const { length, breaks } of combinations({ length: ['none', ...AXES.length], breaks: AXES.breaks })) {
  const some = gates.filter((one) => one.length === length && one.breaks === breaks);
  const counts = VERDICTS.map((verdict) => some.filter((one) => one.verdict === verdict).length);
  print([
    length,
    breaks ? 'breaking' : 'harmless',
    some.length,
    some.filter(({ failed }) => failed > 0).length,
    ...counts,
  ]);
}

const wrong = gates.filter(({ breaks, verdict }) => (breaks ? ['SHIP', 'WARN'] : ['BLOCK']).includes(verdict));
for (const one of wrong) console.error(`Wrong: ${JSON.stringify(one)}`);
process.exitCode = wrong.length > 0 ? 1 : 0;
