// What a JavaScript or Python file imports. The text is searched and not parsed, so a commented import counts too.

import { join, resolve } from 'node:path';
import { JS_FILE } from '../text/file-endings.js';

const JS_PATH_IMPORT = /\b(?:from|import|require|URL)\s*(?:\(\s*)?(["'`])(\.{1,2}(?:\/[^"'`\n]*)?)\1/g;
const JS_PACKAGE_IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?(["'`])([@#~$\w][\w@./~-]*)\1/g;
const JS_ENDINGS = ['', '.js', '.mjs', '.cjs', '.ts', '.json', '/index.js', '/index.ts'];
const TS_IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?(["'`])([^"'`\n]+)\1/g;
const TS_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.cts', '.mjs', '.cjs', '.json'];
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|.+)/gm;

export type FileTest = (path: string) => boolean;

/** The names as they are written. */
export interface Imports {
  jsPaths: string[];
  jsPackages: string[];
  /** Paths and packages, and also the aliases that look like neither, such as `@/app/(shop)/rules`. */
  typeScript: string[];
  python: string[];
}

export function importsOf(path: string, text: string): Imports {
  const inJs = (pattern: RegExp): string[] =>
    JS_FILE.test(path) ? Array.from(text.matchAll(pattern), ([, , name = '']) => name) : [];
  return {
    jsPaths: inJs(JS_PATH_IMPORT),
    jsPackages: inJs(JS_PACKAGE_IMPORT),
    typeScript: inJs(TS_IMPORT),
    python: path.endsWith('.py') ? pythonModules(text) : [],
  };
}

/** In `from a import b`, b may be a module too. */
function pythonModules(text: string): string[] {
  return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from, list = '']) => {
    const names = list.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
    return from ? [from, ...names.map((name) => `${from}${from.endsWith('.') ? '' : '.'}${name}`)] : names;
  });
}

export function jsFile(name: string, dir: string, exists: FileTest): string | undefined {
  const forms = [...JS_ENDINGS.map((ending) => name + ending), name.replace(/\.([cm]?)js$/, '.$1ts')];
  return forms.map((form) => resolve(dir, form)).find(exists);
}

/** The file that the loader of TypeScript modules takes for a name. */
export function tsFile(name: string, dir: string, exists: FileTest): string | undefined {
  const forms = [
    name,
    ...TS_ENDINGS.map((ending) => name + ending),
    ...TS_ENDINGS.map((ending) => `${name}/index${ending}`),
    name.replace(/\.([cm]?)js(x?)$/, '.$1ts$2'),
    name.replace(/\.js$/, '.jsx'),
    name.replace(/\.js$/, '.tsx'),
  ];
  return forms.map((form) => resolve(dir, form)).find(exists);
}

export function pythonFiles(name: string, dirs: string[], exists: FileTest): string[] {
  const dots = /^\.*/.exec(name)?.[0].length ?? 0;
  const parts = [...Array.from({ length: Math.max(dots - 1, 0) }, () => '..'), ...name.slice(dots).split('.')];
  return dirs.flatMap((dir) => [`${join(dir, ...parts)}.py`, join(dir, ...parts, '__init__.py')]).filter(exists);
}
