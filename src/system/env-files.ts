// An agent often loads its keys from a `.env` file, so Goldgate's own environment does not tell all of its secrets.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../model/context.js';
import { decodeText, isFile, withUnixLines } from './files.js';

const ENV_FILE = /^\.env(rc$|\.|$)|\.env$/;
const TEMPLATE = /\b(example|sample|template|dist)\b/;
const ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*(?:"((?:\\.|[^"\\])*)"|'([^']*)'|`([^`]*)`|(.*))/gm;

/**
 * The variables of the `.env` files in these folders. Which file the agent loads is not known, so none overrides another,
 * and each assignment comes as an environment of its own.
 */
export function readEnvFiles(folders: readonly string[]): Environment[] {
  return [...new Set(folders)].flatMap(envFilesIn).flatMap((path) => assignmentsIn(textOf(path)));
}

export function isEnvFile(name: string): boolean {
  return ENV_FILE.test(name) && !TEMPLATE.test(name);
}

/** `.env` may also be a virtual environment's folder, or a password manager's pipe, which would block. */
function envFilesIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter(isEnvFile);
    return names.map((name) => join(folder, name)).filter(isFile);
  } catch {
    return [];
  }
}

/** The agent runs as the same user, so it cannot read a file that we cannot. */
function textOf(path: string): string {
  try {
    return withUnixLines(decodeText(readFileSync(path)));
  } catch {
    return '';
  }
}

/** Loaders disagree on escapes and on a `#` with no space before it, so a value is given in each of their readings. */
function assignmentsIn(text: string): Environment[] {
  return [...text.matchAll(ASSIGNMENT)].flatMap(([, name = '', double, single, backticked, bare = '']) => {
    const readings =
      double === undefined
        ? [single ?? backticked ?? bare.replace(/\s#.*/, ''), bare.replace(/#.*/, '')]
        : [double.replaceAll('\\n', '\n'), double.replace(/\\([n"\\])/g, (_, next) => (next === 'n' ? '\n' : next))];
    return [...new Set(readings)].filter(Boolean).map((value) => ({ [name]: value }));
  });
}
