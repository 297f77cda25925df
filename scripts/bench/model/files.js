// The agent's repository, which is project/ and the `openai` package.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { ROOT } from '../../../test/support/paths.js';

const PROJECT = join(ROOT, 'scripts/bench/model/project');

export const FILES = {
  ...Object.fromEntries(
    globSync('**', { cwd: PROJECT }).map((name) => [name, readFileSync(join(PROJECT, name), 'utf8')]),
  ),
  '.gitignore': 'node_modules\n',
  'package.json': { type: 'module' },
};

/** One of the files with a part replaced. A pattern that found nothing would measure an unchanged agent, so that throws. */
export function edited(name, pattern, replacement) {
  const changed = FILES[name].replace(pattern, replacement);
  if (changed === FILES[name]) throw new Error(`${name} has nothing that matches ${pattern}.`);
  return { [name]: changed };
}

export function linkPackages(checkout) {
  mkdirSync(checkout.path('node_modules'));
  symlinkSync(join(ROOT, 'node_modules/openai'), checkout.path('node_modules/openai'));
}
