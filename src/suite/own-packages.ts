// A check may import the repository's own code by a package's name: a workspace package, or a Python package that is
// installed from the checkout. Base's checkout has nothing installed or built when its suite is read, and an unchanged
// check must get the same digest on both sides. So a name is looked up among the files that git tracks, and nowhere else.

import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isRecord, own, tryParseJson } from '../model/json.js';
import { decodeText, foldersUpTo, isFile, isInside, repositoryPath } from '../system/files.js';
import { gitPaths } from '../system/git.js';
import { JS_FILE } from '../text/file-endings.js';
import { type FileTest, jsFile, pythonFiles, tsFile } from './imports.js';
import { type ConfigLookup, type PathAliases, readPathAliases } from './path-aliases.js';

const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const JS_TEST = /\.(?:test|spec)\.\w+$|(?:^|\/)(?:tests?|__tests__)\//;

/** What is installed differs between two checkouts of one commit, so it is left out of digests. */
export const INSTALLED = /(^|\/)(node_modules|\.?venv|\.git)\//;

interface JsPackage {
  dir: string;
  manifest: Record<string, unknown>;
}

/** Every path in a value of `exports` or `imports`. Which condition applies depends on the runtime, so all of them count. */
function targetsIn(value: unknown): string[] {
  if (typeof value === 'string') return /\.d\.[cm]?ts$/.test(value) ? [] : [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(targetsIn) : [];
}

/** A package with one entry may leave out the key `.`. */
function exported(exports: unknown, key: string): string[] {
  const hasKeys = isRecord(exports) && Object.keys(exports).some((each) => each.startsWith('.'));
  return mapped(hasKeys ? exports : { '.': exports }, key);
}

/** What `exports`, `imports` or `paths` gives for a key, which may fit a pattern such as `./*`. */
function mapped(map: unknown, key: string): string[] {
  if (!isRecord(map)) return [];
  if (Object.hasOwn(map, key)) return targetsIn(own(map, key));
  return Object.entries(map).flatMap(([pattern, value]) => {
    const [start = '', end] = pattern.split('*');
    if (end === undefined || !key.startsWith(start) || !key.endsWith(end)) return [];
    return targetsIn(value).map((target) => target.split('*').join(key.slice(start.length, key.length - end.length)));
  });
}

function aliasTargets({ paths, baseUrl }: PathAliases, specifier: string): [dir: string, name: string][] {
  const dir = baseUrl ?? paths?.dir;
  if (dir === undefined) return [];
  return [...mapped(paths?.map, specifier), ...(baseUrl ? [specifier] : [])].map((name) => [dir, name]);
}

function splitSpecifier(specifier: string): [name: string, subpath: string] {
  const [, name = '', subpath = ''] = /^((?:@[^/]*\/)?[^/]*)(.*)/.exec(specifier) ?? [];
  return [name, subpath];
}

/** A dependency on a folder goes by the name that its dependant gives it. */
function linksOf({ dir, manifest }: JsPackage): [name: string, dir: string][] {
  const dependencies = [manifest.dependencies, manifest.devDependencies].filter(isRecord).flatMap(Object.entries);
  return dependencies.flatMap(([name, version]) => {
    const path = /^(?:file:|link:|portal:|workspace:(?=\.))(.+)/.exec(String(version))?.[1];
    return path === undefined ? [] : [[name, resolve(dir, path)]];
  });
}

export class OwnPackages {
  readonly #tracked: Set<string>;
  readonly #jsByDir = new Map<string, JsPackage>();
  readonly #jsByName = new Map<string, JsPackage[]>();
  readonly #aliases = new Map<string, PathAliases>();
  readonly #typeScriptAliases = new Map<string, PathAliases>();
  readonly #pythonRoots: string[];

  /** Outside a repository there are none, and no base to compare with either. */
  static async of(root: string): Promise<OwnPackages> {
    const paths = await gitPaths({ root, environment: process.env }, ['ls-files', '-z']).catch((): string[] => []);
    const tracked = paths.filter((path) => !INSTALLED.test(path)).map((path) => join(root, path));
    return new OwnPackages(root, tracked);
  }

  private constructor(
    private readonly root: string,
    tracked: string[],
  ) {
    this.#tracked = new Set(tracked);
    const foldersWith = (names: string[]): string[] =>
      tracked.filter((path) => names.includes(basename(path)) && isFile(path)).map((path) => dirname(path));
    for (const dir of foldersWith(['package.json'])) {
      const manifest = tryParseJson(decodeText(readFileSync(join(dir, 'package.json'))));
      if (isRecord(manifest)) this.#jsByDir.set(dir, { dir, manifest });
    }
    for (const found of this.#jsByDir.values()) {
      this.#name(found.manifest.name, found);
      for (const [name, dir] of linksOf(found)) this.#name(name, this.#jsByDir.get(dir));
    }
    // A project's code is in its folder or in src/. Any other layout shows by where its outermost packages are.
    const projects = [root, ...foldersWith(PYTHON_MANIFESTS)].flatMap((dir) => [dir, join(dir, 'src')]);
    const packages = new Set(foldersWith(['__init__.py']));
    const parents = Array.from(packages, (dir) => dirname(dir)).filter((dir) => !packages.has(dir));
    this.#pythonRoots = [...new Set([...projects, ...parents])];
  }

  #name(name: unknown, found: JsPackage | undefined): void {
    if (typeof name === 'string' && found) this.#jsByName.set(name, [...(this.#jsByName.get(name) ?? []), found]);
  }

  readonly isTracked: FileTest = (path) => this.#tracked.has(path) && isFile(path);

  /** The files behind an import such as `@acme/checks/money` or `#money`, made by a file in the folder `from`. */
  jsFiles(specifier: string, from: string): string[] {
    const aliased = this.#aliased(specifier, from);
    if (aliased.length > 0) return aliased;
    if (specifier.startsWith('#')) {
      const [nearest] = foldersUpTo(this.root, from).flatMap((dir) => this.#jsByDir.get(dir) ?? []);
      if (!nearest) return [];
      return mapped(nearest.manifest.imports, specifier).flatMap((target) => {
        if (target.startsWith('.')) return this.#entries(nearest, [target]);
        return target.startsWith('#') ? [] : this.jsFiles(target, from);
      });
    }
    const [name, subpath] = splitSpecifier(specifier);
    return (this.#jsByName.get(name) ?? []).flatMap((found) => {
      const { exports, main = './index', module } = found.manifest;
      if (exports) return this.#entries(found, exported(exports, `.${subpath}`));
      return this.#entries(found, subpath ? [`.${subpath}`] : targetsIn([main, module]));
    });
  }

  /** The files behind any import, as the loader of TypeScript modules finds them. */
  typeScriptFiles(specifier: string, from: string): string[] {
    const inFolder = (dir: string, name: string): string[] => [tsFile(name, dir, this.isTracked) ?? []].flat();
    if (specifier.startsWith('.')) return inFolder(from, specifier);
    const aliases = this.#nearestAliases(from, this.#typeScriptAliases, (config) => ({
      exists: this.isTracked,
      inPackages: (name) => this.#configsNamed(name),
      configDir: dirname(config),
    }));
    const aliased = aliasTargets(aliases, specifier).flatMap(([dir, name]) => inFolder(dir, name));
    return aliased.length > 0 ? aliased : this.jsFiles(specifier, from);
  }

  #aliased(specifier: string, from: string): string[] {
    const aliases = this.#nearestAliases(from, this.#aliases, () => ({ exists: this.isTracked }));
    return aliasTargets(aliases, specifier).flatMap(([dir, name]) => jsFile(name, dir, this.isTracked) ?? []);
  }

  #nearestAliases(
    from: string,
    known: Map<string, PathAliases>,
    lookupFor: (config: string) => ConfigLookup,
  ): PathAliases {
    const configs = foldersUpTo(this.root, from).map((dir) => join(dir, 'tsconfig.json'));
    const config = configs.find(this.isTracked);
    if (config === undefined) return {};
    const aliases = known.get(config) ?? readPathAliases(config, lookupFor(config));
    known.set(config, aliases);
    return aliases;
  }

  #configsNamed(specifier: string): string[] {
    const [name, subpath] = splitSpecifier(specifier);
    return (this.#jsByName.get(name) ?? []).flatMap(({ dir, manifest }) =>
      [...exported(manifest.exports, `.${subpath}`), subpath || 'tsconfig.json'].map((target) => join(dir, target)),
    );
  }

  /** An entry that git does not track is built. Nothing tells from what, so all of the package's source stands for it. */
  #entries({ dir }: JsPackage, targets: string[]): string[] {
    const entries = targets.flatMap((target) => jsFile(target, dir, this.isTracked) ?? []);
    if (entries.length > 0) return entries;
    const isSource = (path: string): boolean =>
      JS_FILE.test(path) && isInside(dir, path) && !JS_TEST.test(repositoryPath(dir, path));
    return [...this.#tracked].filter((path) => isSource(path) && isFile(path));
  }

  /** A module's file, and those of the packages round it, which Python runs first. `searchPath` is tried too. */
  pythonFiles(module: string, searchPath: string[]): string[] {
    const roots = [...new Set([...searchPath, ...this.#pythonRoots])];
    const parts = module.split('.');
    return parts.flatMap((_, at) => pythonFiles(parts.slice(0, at + 1).join('.'), roots, this.isTracked));
  }
}
