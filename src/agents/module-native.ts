// From version 22.18, Node loads TypeScript that needs only its types stripped. A module that Node can load should
// behave as it does under `node agent.ts`, so jiti gets only the others. To try Node and then fall back would run a
// module's top level twice, so this file finds the answer without running any of the module's code.
import { readFileSync } from 'node:fs';
import nodeModule from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Jiti } from 'jiti/static';
import { TS_FILE } from '../text/file-endings.js';

interface Resolved {
  url: string;
  format?: string;
}

interface ResolveContext {
  parentURL?: string;
  conditions: Iterable<string>;
}

type Resolve = (specifier: string, context: ResolveContext) => Resolved;
type ResolveHook = (specifier: string, context: ResolveContext, next: Resolve) => Resolved;

// Our types are those of Node 20, which has no such hooks.
const {
  registerHooks,
}: typeof nodeModule & { registerHooks?(hooks: { resolve: ResolveHook }): { deregister(): void } } = nodeModule;
const stripsTypes = Boolean(Reflect.get(process.features, 'typescript'));

/** jiti gives these to every file, and Node gives them to no ES module. */
const COMMONJS_NAMES = ['require', 'module', 'exports', '__dirname', '__filename'];
/** A file that asks whether it has them works either way. */
const ASKS_FOR_COMMONJS = new RegExp(String.raw`\btypeof (?:${COMMONJS_NAMES.join('|')})\b`);
/** Only jiti has `import.meta.env`. */
const READS_META_ENV = /\bimport\.meta\.env[.[]/;

/** Node remembers each file by its URL, so it is asked about the project's files under URLs that nothing imports later. */
const PROBE_QUERY = '?goldgate-probe';
const LINKED = 'linked';

export async function nodeCanLoad(path: string, jitiAt: (file: string) => Jiti): Promise<boolean> {
  if (!stripsTypes || !registerHooks) return false;
  /** The format of each TypeScript file that Node has come across. */
  const formats = new Map<string, string | undefined>();
  let importer = pathToFileURL(path).href;
  const hooks = registerHooks({
    resolve(specifier, context, next) {
      const found = next(
        specifier,
        context.parentURL?.startsWith('data:') ? { ...context, parentURL: importer } : context,
      );
      if (!found.url.startsWith('file:') || found.url.includes('/node_modules/')) return found;
      const file = fileURLToPath(found.url);
      if (TS_FILE.test(file)) formats.set(file, found.format);
      return { ...found, url: pathToFileURL(file).href + PROBE_QUERY };
    },
  });
  try {
    if (!(await links(importer, importer))) return false;
    // What fails only once the code runs has to be read from the source. A Map also visits what is added during the loop.
    for (const [file, format] of formats) {
      const jiti = jitiAt(file);
      const { needsJiti, lateImports } = usesOf(file, jiti);
      if (needsJiti || format === 'commonjs-typescript') return false;
      importer = pathToFileURL(file).href;
      for (const specifier of lateImports) {
        // A package that is not installed is missing under jiti too.
        if (jiti.esmResolve(specifier, { try: true }) && !(await links(specifier, importer))) return false;
      }
    }
    return true;
  } finally {
    hooks.deregister();
  }
}

/**
 * Node finds, parses and links all that a module imports before it runs any of it, and then runs the imports in their
 * order. So a first import that throws shows that the second is sound, and keeps it from running.
 */
function links(specifier: string, importer: string): Promise<boolean> {
  const urlOf = (code: string): string => `data:text/javascript,${encodeURIComponent(code)}`;
  const imports = [urlOf(`throw '${LINKED}'`), specifier].map((each) => `import ${JSON.stringify(each)};`);
  // Two files may mean different things by one specifier, so each gets a URL of its own.
  const probe = import(/* webpackIgnore: true */ urlOf(`${imports.join('')} // ${importer}`));
  return probe.catch((thrown) => thrown === LINKED);
}

/** How Babel gives a plugin a whole file. */
interface ProgramPath {
  scope: { hasGlobal(name: string): boolean };
  traverse(visitor: { CallExpression(path: { node: CallNode }): void }): void;
}

interface CallNode {
  callee: { type: string };
  arguments: { value?: unknown }[];
}

/** `lateImports` are what the file names in each `import('…')`. */
function usesOf(filename: string, jiti: Jiti): { needsJiti: boolean; lateImports: string[] } {
  const source = readFileSync(filename, 'utf8');
  const lateImports: string[] = [];
  let usesCommonJs = false;
  function Program(program: ProgramPath): void {
    usesCommonJs = COMMONJS_NAMES.some((name) => program.scope.hasGlobal(name));
    program.traverse({
      CallExpression({
        node: {
          callee,
          arguments: [first, options],
        },
      }) {
        if (callee.type === 'Import' && typeof first?.value === 'string' && !options) lateImports.push(first.value);
      },
    });
  }
  jiti.transform({ source, filename, ts: true, async: true, babel: { plugins: [{ visitor: { Program } }] } });
  return { needsJiti: (usesCommonJs && !ASKS_FOR_COMMONJS.test(source)) || READS_META_ENV.test(source), lateImports };
}

/**
 * jiti leaves a JavaScript ES module to Node, which would load its own copy of each TypeScript file that it imports.
 * When Node refuses such an import, as Node 20 does, jiti compiles the JavaScript too, and there is one copy.
 */
export function refuseTypeScriptWhile(isCompiling: () => boolean): void {
  if (!stripsTypes) return;
  registerHooks?.({
    resolve(specifier, context, next) {
      const found = next(specifier, context);
      if (!isCompiling() || !TS_FILE.test(found.url) || ![...context.conditions].includes('import')) return found;
      throw new Error(`${specifier} is TypeScript, which jiti loads in this process.`);
    },
  });
}
