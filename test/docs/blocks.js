import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/project.js';

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
  ...readdirSync(join(ROOT, 'golden')).map((name) => `golden/${name}/README.md`),
];

export const readPage = (page) => readFileSync(join(ROOT, page), 'utf8');

/** The fenced blocks of some Markdown. `file` is the name that a block's first comment gives it. */
export function blocksIn(markdown) {
  return Array.from(markdown.matchAll(/^```(\w*)\n([\s\S]*?)^```$/gm), ([, language, text]) => ({
    language,
    text,
    file: /^(?:#|\/\/) (\S+\.\w+)\n/.exec(text)?.[1],
  }));
}
