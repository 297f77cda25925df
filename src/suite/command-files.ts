// The files that a shell command names. The command is split into words and not run, so any word may be a path.

import { delimiter, resolve } from 'node:path';
import type { Folders } from '../model/suite.js';
import { type FileTest, pythonFiles } from './imports.js';

const SHELL_WORD = /(\d?>{1,2}[ \t]*)?((?:"[^"]*"|'[^']*'|\\ |[^\s"'|&;<>()])+)/g;

/** What a command's words name. */
export interface CommandFiles {
  files: string[];
  /** Python modules, after `-m`, that are not in the command's own folder. */
  modules: string[];
  /** The folders of a `PYTHONPATH` that it sets. */
  searchPath: string[];
}

/** The files that a command redirects its output to are left out. */
export function namedBy(command: string, { root, dir }: Folders, exists: FileTest): CommandFiles {
  const words = [...command.matchAll(SHELL_WORD)].flatMap(([, redirect, word = '']) =>
    redirect ? [] : word.replace(/["']|\\(?= )/g, '').replace(/\$\{?GOLDGATE_ROOT\}?|%GOLDGATE_ROOT%/g, () => root),
  );
  let cwd = dir;
  const named: CommandFiles = { files: [], modules: [], searchPath: [] };
  for (const [index, word] of words.entries()) {
    if (words[index - 1] === 'cd') cwd = resolve(cwd, word);
    const pathOf = (name: string): string => resolve(cwd, name.replaceAll('\\', '/'));
    const value = word.replace(/^[^=]*=/, '');
    if (word.startsWith('PYTHONPATH=')) named.searchPath.push(...value.split(delimiter).map(pathOf));
    const modules = words[index - 1] === '-m' ? [word, `${word}.__main__`] : undefined;
    const paths = modules?.flatMap((name) => pythonFiles(name, [cwd], exists)) ?? [word, value].map(pathOf);
    named.files.push(...paths.filter(exists));
    if (modules && paths.length === 0) named.modules.push(...modules);
  }
  return named;
}
