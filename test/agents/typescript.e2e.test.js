import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { node24 } from '../support/github/programs.js';
import { DIST, repository, start } from '../support/project.js';
import { lenient, suite } from './harness.js';

function linkWorkspace({ path }, name, folder) {
  mkdirSync(path('node_modules/@shop'), { recursive: true });
  symlinkSync(path(folder), path(`node_modules/@shop/${name}`), 'junction');
}

const WORKSPACE = {
  'tsconfig.json': '{ /* shared */ "extends": "./config/base", }',
  'config/base.json': {
    compilerOptions: { paths: { '@/*': ['../src/*'] }, jsx: 'react-jsx', jsxImportSource: 'tags' },
  },
  'packages/rates/package.json': { name: '@shop/rates', exports: './src/index.ts' },
  'packages/rates/tsconfig.json': { compilerOptions: { paths: { '@/*': ['./src/*'] } } },
  'packages/rates/src/index.ts': "export { rate } from '@/rate';",
  'packages/rates/src/rate.ts': 'export const rate: number = 20;',
};

const SOURCES = {
  ...WORKSPACE,
  'node_modules/tags/package.json': { exports: { './jsx-runtime': './runtime.js' } },
  'node_modules/tags/runtime.js': 'exports.jsx = (tag, { children }) => `<${tag}>${children}</${tag}>`;',
  'node_modules/only-esm/package.json': { type: 'module', exports: { import: './index.js' } },
  'node_modules/only-esm/index.js': "export default await Promise.resolve('esm');",
  'node_modules/umd/index.js': "module.exports = Object.assign(() => 'whole', { ['na' + 'med']: 'named' });",
  'node_modules/compiled/index.js': "exports.__esModule = true; exports.default = 'inner';",
  'src/rate.ts': "export const rate = 'the root has a file of this name too';",
  'src/kinds/index.ts': "export enum Kind { Refund = 'refund' }\nexport interface Order { id: number }",
  'src/counter.ts': 'export let count = 0;\nexport const add = (): number => ++count;',
  'src/prompt.tsx': 'export const prompt = (text: string) => <b>{text}</b>;',
  'src/stale.ts': "export default <string>'source';",
  'src/stale.js': "throw new Error('compiled long ago');",
  'src/plain.js': "export { Kind as FromJs } from '@/kinds';",
  'src/data.json': { city: 'Oslo' },
  'src/slow.ts': "await new Promise((done) => setTimeout(done, 50));\nexport const slow: string = 'whole';",
  'src/agent.ts': `
    import { basename } from 'node:path';
    import { rate } from '@shop/rates';
    import compiled from 'compiled';
    import esm from 'only-esm';
    import umd, { named } from 'umd';
    import { Kind, Order } from '@/kinds';
    import { add, count } from './counter.js';
    import data from './data.json' with { type: 'json' };
    import { FromJs } from './plain.js';
    import { prompt } from './prompt.js';
    import stale from './stale';

    class Desk { constructor(private readonly order: Order) {} }
    namespace Shop { export const name = 'shop'; }
    const counts = [count, add(), count];

    export default async function (input: string) {
      const { slow } = await import('./slow');
      const { url } = import.meta;
      const files = [basename(import.meta.url), basename(url), basename(__filename)];
      const state = {
        rate, compiled, esm, umd: [umd(), named], kinds: [Kind.Refund, FromJs.Refund], counts, city: data.city,
        stale, desk: new Desk({ id: 7 }), name: Shop.name, slow, files,
      };
      return { output: prompt(input), state };
    }`,
};

describe.each([
  ['this Node', process.execPath],
  ['Node 24', node24()],
])('on %s, a TypeScript module', (_, node) => {
  test.skipIf(!node).each([
    ['module', { __esModule: true, default: 'inner' }],
    ['commonjs', 'inner'],
  ])('loads in a project of the type %s', async (type, compiled) => {
    const config = { agent: { module: 'src/agent.ts' }, cases: lenient('a', 'b') };
    const folder = suite(config, { ...SOURCES, 'package.json': { type } });
    linkWorkspace(folder, 'rates', 'packages/rates');
    const ran = await start(node, [join(DIST, 'cli.js'), 'run', '--format', 'json'], { cwd: folder.dir }).done;
    for (const { id, trials } of ran.json().cases) {
      expect(trials[0].fault).toBeUndefined();
      expect(trials[0].trace.output).toBe(`<b>${id}</b>`);
      expect(trials[0].trace.state).toEqual({
        rate: 20,
        compiled,
        esm: 'esm',
        umd: ['whole', 'named'],
        kinds: ['refund', 'refund'],
        counts: [0, 1, 1],
        city: 'Oslo',
        stale: 'source',
        desk: { order: { id: 7 } },
        name: 'shop',
        slow: 'whole',
        files: ['agent.ts', 'agent.ts', 'agent.ts'],
      });
    }
    expect(ran.code).toBe(0);
  });
});

test("an error in a TypeScript check names the user's file and line, and none of the loader's", async () => {
  const checks = {
    'throws.ts':
      "enum A {\n  B,\n} if (import.meta.main) throw 1;\nexport default (): void => {\n  throw new Error('no');\n};",
    'syntax.mts': "import './broken';",
    'missing.cts': "import { a } from '@/gone';\nexport = () => a;",
  };
  const criteria = Object.fromEntries(Object.keys(checks).map((module) => [module.split('.')[0], { module }]));
  const { trial } = await suite(
    { agent: { module: 'agent.cts' }, cases: [{ id: 'a', input: 'hi', criteria }] },
    { ...checks, 'agent.cts': 'export = (input: string) => input;', 'broken.ts': 'type A = 1;\n\nconst b: = 2;' },
  ).run();
  const said = JSON.stringify(trial('a').checks);
  expect(trial('a').trace.output).toBe('hi');
  expect(said).toMatch(/throws\.ts:5:/);
  expect(said).toMatch(/broken\.ts:3:/);
  expect(said).toMatch(/Cannot find module '@\/gone'[^"]*missing\.cts/);
  expect(said).not.toMatch(/jiti|module-typescript/);
});

test("base runs base's aliases and workspace packages, and nothing is written into the checkout", async () => {
  const repo = repository({
    ...WORKSPACE,
    '.gitignore': 'node_modules',
    'goldgate.yml': {
      agent: { module: 'agent.ts' },
      gate: { confirm: false },
      cases: [{ id: 'quote', input: 'hi', must_mention: ['20 USD'] }],
    },
    'src/currency.ts': "export const currency: string = 'USD';",
    'agent.ts': `import { rate } from '@shop/rates'; import { currency } from '@/currency';
      export default () => \`\${rate} \${currency}\`;`,
  });
  linkWorkspace(repo, 'rates', 'packages/rates');
  repo.git('checkout', '-q', '-b', 'change');
  repo.commit({
    'packages/rates/src/rate.ts': 'export const rate: number = 30;',
    'src/currency.ts': "export const currency: string = 'EUR';",
  });
  const { code, stdout } = await repo.goldgate(['gate', '--base', 'main', '--format', 'json']);
  expect([code, stdout]).toEqual([1, expect.stringContaining('30 EUR')]);
  expect(repo.git('ls-files', '--others', '--', ':!.goldgate', ':!node_modules/@shop')).toBe('');
});
