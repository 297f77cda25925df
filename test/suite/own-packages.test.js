import { expect, it } from 'vitest';
import { loadSuite } from '../../src/suite/load.js';
import { repository } from '../support/project.js';
import { AGENT } from './support.js';

const importing = (name) => ({ check: { module: 'check.mjs' }, 'evals/check.mjs': `import { ok } from '${name}';` });
const inPython = (line, command = 'python3 check.py') => ({ check: { command }, 'evals/check.py': line });
const manifest = (fields) => ({ 'rules/package.json': { name: '@shop/rules', ...fields } });

it.each([
  ['rules/index.js', { ...importing('@shop/rules'), ...manifest({}) }],
  ['rules/lib/a.js', { ...importing('@shop/rules/lib/a'), ...manifest({}) }],
  ['rules/b.js', { ...importing('@shop/rules'), ...manifest({ main: 'a.js' }), 'rules/a.js': "require('./b')" }],
  ['rules/a.js', { ...importing('@shop/rules'), ...manifest({ exports: { types: './a.d.ts', import: './a.js' } }) }],
  ['rules/src/a.ts', { ...importing('@shop/rules/a'), ...manifest({ exports: { './*': './src/*.ts' } }) }],
  ['rules/src/a.ts', { ...importing('@shop/rules'), ...manifest({ main: 'dist/index.js' }) }],
  ['rules/index.js', { ...importing('r'), ...manifest({}), 'package.json': { dependencies: { r: 'file:rules' } } }],
  ['lib/a.js', { ...importing('#lib/a'), 'package.json': { imports: { '#lib/*': './lib/*.js' } } }],
  [
    'lib/a.ts',
    {
      ...importing('@/a'),
      'evals/tsconfig.json': '{ /* shared */ "extends": "../base", }',
      'base.json': { compilerOptions: { paths: { '@/*': ['./lib/*'] } } },
    },
  ],
  ['src/lib/a.ts', { ...importing('lib/a'), 'tsconfig.json': { compilerOptions: { baseUrl: 'src' } } }],
  ['src/shop/rules.py', inPython('from shop.rules import ok')],
  ['rules/shop/a.py', { ...inPython('from shop import a'), 'rules/pyproject.toml': '' }],
  ['rules/python/shop/__init__.py', { ...inPython('import shop.a'), 'rules/python/shop/a.py': '' }],
  ['lib/helper.py', inPython('import helper', 'PYTHONPATH=../lib python3 check.py')],
  ['src/shop/grade/__main__.py', inPython('', 'python3 -m shop.grade')],
])("a case's digest covers %s, and nothing that is built or not imported (%#)", async (helper, { check, ...files }) => {
  const repo = repository({
    ...files,
    [helper]: 'strict',
    '.gitignore': 'dist',
    'evals/goldgate.yml': AGENT,
    'evals/golden/a.json': [{ id: 'a', input: 'hi', criteria: { own: check } }],
  });
  const digest = async () =>
    (await loadSuite({ path: repo.path('evals/goldgate.yml'), root: repo.dir })).cases[0].digest;
  const before = await digest();
  repo.commit({ 'rules/dist/index.js': 'built', 'rules/a.test.js': 'test', 'src/shop/other.py': 'other' });
  expect(await digest()).toBe(before);
  repo.write({ [helper]: 'loose' });
  expect(await digest()).not.toBe(before);
});

const aliasing = { 'tsconfig.json': { compilerOptions: { paths: { '@/*': ['./src/*'] } } } };

it.each([
  ['evals/view.tsx', './view.js', {}],
  ['evals/rules/index.tsx', './rules', {}],
  ['evals/rules.mts', './rules', {}],
  ['evals/rules.ts', './rules', { 'evals/rules.js': 'compiled' }],
  ['src/app/(shop)/[id]/rules.ts', '@/app/(shop)/[id]/rules', aliasing],
  ['src/b.tsx', '@/a', { ...aliasing, 'src/a.tsx': "export * from './b';" }],
  [
    'evals/lib/a.ts',
    '~/a',
    {
      'evals/tsconfig.json': { extends: '@shop/rules/base.json' },
      ...manifest({}),
      'rules/base.json': { compilerOptions: { paths: { '~/*': ['${configDir}/lib/*'] } } },
    },
  ],
])(
  "%s counts for a TypeScript check, and leaves a JavaScript check's digest as it was",
  async (helper, name, files) => {
    const checkedBy = (module) => ({ id: module, input: 'hi', criteria: { own: { module } } });
    const repo = repository({
      ...files,
      [helper]: 'strict',
      'evals/check.ts': `import { ok } from '${name}';`,
      'evals/check.mjs': `import { ok } from '${name}';`,
      'evals/goldgate.yml': AGENT,
      'evals/golden/a.json': [checkedBy('check.ts'), checkedBy('check.mjs')],
    });
    const digests = async () =>
      (await loadSuite({ path: repo.path('evals/goldgate.yml'), root: repo.dir })).cases.map(({ digest }) => digest);
    const before = await digests();
    repo.write({ [helper]: 'loose' });
    expect((await digests()).map((digest, index) => digest === before[index])).toEqual([false, true]);
  },
);
