// Builds dist/, or the folder given as the argument. tsc strips the types, and ncc joins our files and the libraries.
import { deepStrictEqual } from 'node:assert';
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import ncc from '@vercel/ncc';

const root = fileURLToPath(new URL('..', import.meta.url));
const out = resolve(process.argv[2] ?? join(root, 'dist'));
// webpack makes module ids from paths relative to the current folder. Both are fixed, so the bundle is reproducible.
const build = join(root, 'build/js');
process.chdir(root);

// One file serves the three entries, so that our code and the libraries stand in dist/ once.
const ENTRIES = `
export { main as action } from './action.js';
export { main as cli } from './cli.js';
export { compare, run } from './index.js';
`;
const LAUNCHERS = {
  'cli.js': `#!/usr/bin/env node
import module from 'node:module';

module.enableCompileCache?.();
await (await import('./goldgate.js')).cli();
`,
  'action.js': `import { action } from './goldgate.js';

await action();
`,
  'index.js': `export { compare, run } from './goldgate.js';
`,
};

// jiti comes bundled, and calls `import()` and `require()` in ways that webpack would rewrite, so its files are copied.
const JITI_ENTRY = 'jiti/lib/jiti-static.mjs';
const JITI_FILES = [JITI_ENTRY, 'jiti/dist/jiti.cjs', 'jiti/dist/babel.cjs', 'jiti/LICENSE'];

const node = async (...args) => (await promisify(execFile)(process.execPath, args)).stdout;

/** Throws when the text is not there, so that a new version of a library cannot quietly undo a step of the build. */
function replaceOnce(code, pattern, replacer) {
  if (!pattern.test(code)) throw new Error(`The bundle has nothing that matches ${pattern}.`);
  return code.replace(pattern, replacer);
}

/** The package that most of a chunk's code comes from. Our own code counts as `goldgate`. */
function largestPackageIn(chunk, { chunkGraph }) {
  const sizes = new Map();
  for (const module of chunkGraph.getChunkModules(chunk).flatMap((joined) => joined.modules ?? joined)) {
    const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(module.resource?.replaceAll('\\', '/'))?.[1] ?? 'goldgate';
    sizes.set(name, (sizes.get(name) ?? 0) + module.size());
  }
  return [...sizes].sort(([, a], [, b]) => b - a)[0][0];
}

/** A chunk is named for the `import()` whose target it holds. One that webpack split off is named for its content. */
function nameOf(chunk, compilation) {
  const importer = [...chunk.groupsIterable].find((group) => group.chunks.at(-1) === chunk);
  const name = importer?.origins[0].request ?? largestPackageIn(chunk, compilation);
  return name.replace(/\.js$/, '').match(/\w+/g).join('-');
}

/** ncc can only number its chunks, so we rename the files, and give the code that loads them a table of the names. */
function withNamedChunks({ code, assets, stats: { compilation } }) {
  const files = Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, String(source)]));
  const names = {};
  for (const chunk of [...compilation.chunks].filter((each) => !each.hasRuntime()).sort((a, b) => a.id - b.id)) {
    const name = nameOf(chunk, compilation);
    let file = `${name}.chunk.js`;
    for (let count = 2; file in files; count++) file = `${name}-${count}.chunk.js`;
    names[chunk.id] = file;
    files[file] = files[`${chunk.id}.goldgate.js`];
    delete files[`${chunk.id}.goldgate.js`];
  }
  const lookUp = () => `${JSON.stringify(names, null, 2)}[chunkId]`;
  return { ...files, 'goldgate.js': replaceOnce(code, /"" \+ chunkId \+ "\.goldgate\.js"/, lookUp) };
}

/** genai-prices spreads its table over 38,000 lines. Nobody reads it here, so each provider gets one line. */
function withCompactPrices(files) {
  const name = Object.keys(files).find((key) => files[key].includes('pricing_urls: ['));
  const code = replaceOnce(files[name], /(?<=^const \w+ = )\[\n {2}\{\n {4}id: "anthropic",.*?^\]/ms, (literal) => {
    const providers = new Function(`return ${literal}`)();
    const compact = `[\n${providers.map((provider) => JSON.stringify(provider)).join(',\n')}\n]`;
    deepStrictEqual(JSON.parse(compact), providers);
    return compact;
  });
  return { ...files, [name]: code };
}

async function bundleTypeScriptLoader(options) {
  const license = 'module-typescript.licenses.txt';
  const externals = { 'jiti/static': `./${JITI_ENTRY}` };
  const { code, assets } = await ncc(join(build, 'agents/module-typescript.js'), { ...options, externals, license });
  const jiti = JITI_FILES.map((name) => [name, readFileSync(join(root, 'node_modules', name))]);
  return { 'module-typescript.js': code, [license]: assets[license].source, ...Object.fromEntries(jiti) };
}

async function bundleCode() {
  rmSync(build, { recursive: true, force: true });
  await node('node_modules/typescript/bin/tsc', '--noCheck', '--outDir', build);
  writeFileSync(join(build, 'goldgate.js'), ENTRIES);
  const options = { cache: false, quiet: true, esm: true, assetBuilds: false, filterAssetBase: build };
  const main = await ncc(join(build, 'goldgate.js'), { ...options, filename: 'goldgate.js', license: 'licenses.txt' });
  const host = await ncc(join(build, 'agents/module-host.js'), options);
  const loader = await bundleTypeScriptLoader(options);
  return { ...withCompactPrices(withNamedChunks(main)), ...loader, 'module-host.js': host.code };
}

/** The host of `python` agents is copied as it is. */
function pythonFiles() {
  const names = readdirSync('src/agents').filter((name) => name.endsWith('.py'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join('src/agents', name))]));
}

const [code, declarations] = await Promise.all([bundleCode(), node('scripts/declarations.js')]);
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
for (const [name, content] of Object.entries({ ...code, ...pythonFiles(), ...LAUNCHERS, 'index.d.ts': declarations })) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 });
}
