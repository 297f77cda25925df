// Loads a TypeScript module in the process of module-host.ts. Where Node cannot, jiti finds each file, by way of the
// `paths` of its nearest tsconfig.json, and compiles it in memory. The rest of this file makes the imports of compiled
// files behave as Node's do. A tsconfig.json's `references` are not followed, and an error's column may be off.
import { AsyncLocalStorage } from 'node:async_hooks';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { types } from 'node:util';
import { getTsconfig } from 'get-tsconfig';
import { createJiti, type JSXOptions, type TransformOptions, type TransformResult } from 'jiti/static';
import { isRecord, tryParseJson } from '../model/json.js';
import { nodeCanLoad, refuseTypeScriptWhile } from './module-native.js';

type Import = (specifier: string, ...rest: unknown[]) => Promise<unknown>;
type Resolve = (specifier: string, options: { try: true }) => string | undefined;

/** How Babel gives a plugin an `import.meta` or a `new.target`. */
interface MetaPath {
  node: { meta: { name: string } };
  replaceWithSourceString(source: string): void;
}

/** The imports that one file makes while it loads, or those that are made when no file is loading. */
interface ImportQueue {
  last: Promise<unknown>;
}

/** In the order in which TypeScript tries them, so that a compiled file beside its source is passed over. */
const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs'];
/** jiti gives each file functions that import and resolve. This has no line break, so errors keep their line numbers. */
const PRELUDE =
  '"use strict";jitiImport=globalThis[Symbol.for("goldgate.import")](jitiImport,jitiESMResolve,__filename);';

/**
 * jiti's cache would be written into the checkout's node_modules, or into a folder that every user of the machine shares.
 * With `interopDefault`, jiti remembers the first value that is read of each export, and an `export let` goes stale.
 */
const OPTIONS = { fsCache: false, interopDefault: false, tsconfigPaths: true, extensions: EXTENSIONS };

const compiler = createJiti(import.meta.url, { fsCache: false, interopDefault: true });
const queues = new AsyncLocalStorage<ImportQueue>();
const outermost: ImportQueue = { last: Promise.resolve() };

export async function importTypeScript(path: string): Promise<unknown> {
  if (await nodeCanLoad(path, (file) => createJiti(file, OPTIONS))) {
    return import(/* webpackIgnore: true */ pathToFileURL(path).href);
  }
  refuseTypeScriptWhile(() => queues.getStore() !== undefined);
  Reflect.set(globalThis, Symbol.for('goldgate.import'), importerOf);
  return inTurn(() => createJiti(path, { ...OPTIONS, transform }).import(path));
}

function transform({ filename = '', ...options }: TransformOptions): TransformResult {
  const jsx = filename.endsWith('x') && jsxOptionsOf(filename);
  const babel = { ...options.babel, plugins: [importMetaPlugin(filename)] };
  return { code: PRELUDE + compiler.transform({ ...options, filename, jsx, babel }) };
}

/**
 * jiti replaces only the members of `import.meta` that it knows. A file with another use, such as `import.meta.main`,
 * it loads from a `data:` URL, which holds all its code and would stand for its name in each error.
 */
function importMetaPlugin(filename: string): object {
  const meta = { url: pathToFileURL(filename).href, filename, dirname: dirname(filename), main: false };
  const source = `{ ...${JSON.stringify(meta)}, env: process.env, resolve: jitiESMResolve }`;
  const MetaProperty = (path: MetaPath): void => {
    if (path.node.meta.name === 'import') path.replaceWithSourceString(source);
  };
  return { visitor: { MetaProperty } };
}

function jsxOptionsOf(file: string): JSXOptions {
  const { jsx, jsxFactory, jsxFragmentFactory, jsxImportSource } = getTsconfig(file)?.config.compilerOptions ?? {};
  return jsx === 'react'
    ? { runtime: 'classic', pragma: jsxFactory, pragmaFrag: jsxFragmentFactory }
    : { runtime: 'automatic', importSource: jsxImportSource };
}

function importerOf(load: Import, resolve: Resolve, file: string): Import {
  return async (specifier, ...rest) => {
    // `./a.js` may stand for a.tsx, which jiti finds only as `./a.jsx`.
    const isTsx =
      specifier.endsWith('.js') && !resolve(specifier, { try: true }) && resolve(`${specifier}x`, { try: true });
    const loaded = await inTurn(() => load(isTsx ? `${specifier}x` : specifier, ...rest));
    return types.isModuleNamespaceObject(loaded) && isRecord(loaded) ? asCompiled(loaded, file) : loaded;
  };
}

/**
 * jiti takes a second import of a file that is still loading for a cycle, and gives it half of the exports. Two trials
 * may call `import()` at once, so an import waits for those before it.
 */
function inTurn(load: () => Promise<unknown>): Promise<unknown> {
  const queue = queues.getStore() ?? outermost;
  const loaded = queue.last.then(() => queues.run({ last: Promise.resolve() }, load));
  queue.last = loaded.catch(() => undefined);
  return loaded;
}

/**
 * What Node itself loaded, in the form that compiled code expects. Node gives CommonJS as `default`, with only those
 * names beside it that it can spot in the source, where TypeScript and the bundlers give them all.
 */
function asCompiled(namespace: Record<string, unknown>, importer: string): unknown {
  const whole: Record<string | symbol, unknown> = Object('default' in namespace ? namespace.default : undefined);
  if ('__esModule' in whole && whole.__esModule && !isEsModule(importer)) return whole;
  return new Proxy(namespace, {
    get(target, key) {
      if (key === '__esModule') return true;
      return key in target || key === 'then' ? Reflect.get(target, key) : whole[key];
    },
  });
}

/** By Node's rule: the file's ending, or else the `type` of the nearest package.json. */
function isEsModule(file: string): boolean {
  if (/\.[cm][jt]s$/.test(file)) return /\.m[jt]s$/.test(file);
  let dir = dirname(file);
  while (!existsSync(join(dir, 'package.json'))) {
    if (dir === parse(dir).root) return false;
    dir = dirname(dir);
  }
  const manifest = tryParseJson(readFileSync(join(dir, 'package.json'), 'utf8'));
  return isRecord(manifest) && manifest.type === 'module';
}
