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

describe.skipIf(!node24())('on Node 24', () => {
  const SHARED = {
    'package.json': { type: 'module' },
    'loads.js': 'export const loads = [];',
    'shared.ts': "import { loads } from './loads.js';\nloads.push('shared');\nexport const shared: object = {};",
    'plain.js': "export { shared as viaJs } from './shared.ts';",
    'tools.ts': "import { loads } from './loads.js';\nloads.push('tools');\nexport const tool: number = 1;",
    'kind.ts': 'export enum Kind { Refund }\nexport interface Order {}',
    'types.ts': 'export interface Order {}',
  };
  const moduleWith = (code) => `
    import { loads } from './loads.js';
    import { viaJs } from './plain.js';
    import { shared } from './shared.ts';
    import { tool } from './tools.ts';
    loads.push('main');
    ${code}
    export default async () => ({ pass: false, reason: [...loads, shared === viaJs, await late()].join() });`;
  // Node runs an import whose names are unused, and tsc leaves it out.
  const [BY_NODE, BY_JITI] = ['shared,tools,main,true,1', 'shared,main,true,1'];
  const MODULES = {
    erasable: [
      BY_NODE,
      "const __dirname = 1;\nconst late = async () => (await import('./tools.ts')).tool * __dirname;",
    ],
    guarded: [BY_NODE, "const late = () => (typeof require === 'undefined' ? import('absent').catch(() => 1) : 0);"],
    enum: [BY_JITI, "import { Kind } from './kind.ts';\nconst late = () => Kind.Refund + 1;"],
    type: [BY_JITI, "import { Order } from './types.ts';\nconst late = (_?: Order) => 1;"],
    dirname: [BY_JITI, 'const late = () => Math.sign(__dirname.length);'],
    late: [BY_JITI, "const late = async () => (await import('./kind')).Kind.Refund + 1;"],
  };

  test('Node loads each module that it can and jiti the others, and no file runs twice', async () => {
    const names = Object.keys(MODULES);
    const criteria = Object.fromEntries(names.map((name) => [name, { module: `${name}.ts` }]));
    const files = Object.fromEntries(names.map((name) => [`${name}.ts`, moduleWith(MODULES[name][1])]));
    const { dir } = suite(
      { agent: { module: 'agent.js' }, cases: [{ id: 'a', input: 'hi', criteria }] },
      { ...SHARED, ...files, 'agent.js': "export default () => 'hi';" },
    );
    const ran = await start(node24(), [join(DIST, 'cli.js'), 'run', '--format', 'json'], { cwd: dir }).done;
    const said = ran.json().cases[0].trials[0].checks.map(({ criterion, message }) => [criterion, message]);
    expect(Object.fromEntries(said)).toEqual(Object.fromEntries(names.map((name) => [name, MODULES[name][0]])));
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
