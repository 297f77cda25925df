import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { COMMANDS } from '../../src/cli/commands.ts';
import { loadSuite } from '../../src/suite/load.ts';
import { project, ROOT } from '../support/project.js';
import { blocksIn, PAGES, readPage } from './blocks.js';

const BLOCKS = PAGES.flatMap((page) => blocksIn(readPage(page)).map((block, at) => ({ ...block, page, at })));
const YAML = BLOCKS.filter(({ language }) => language === 'yaml');
const isConfig = ({ file }) => /(^|\/)goldgate\.yml$/.test(file) && !file.startsWith('.github');
const isAccept = ({ file }) => file?.startsWith('golden/accepted/');
const isCases = (block) => block.file?.startsWith('golden/') && !isAccept(block);
const published = (name) => new Ajv({ strict: false }).compile(JSON.parse(readPage(`docs/schemas/${name}.json`)));

/** An empty stand-in for each code or schema file that an example names. */
function filesNamedIn(text) {
  const names = text.replace(/^#.*/gm, '').match(/[\w./-]+\.(m?js|ts|py|json)\b/g) ?? [];
  return Object.fromEntries(names.filter((name) => !name.startsWith('/')).map((name) => [name, '{}']));
}

function load(files) {
  const { dir, path } = project(files);
  return loadSuite({ path: path('goldgate.yml'), root: dir });
}

it('every YAML block says which file it is, so that a test can validate it', () => {
  const known = (block) =>
    isConfig(block) || isCases(block) || isAccept(block) || block.file?.startsWith('.github/workflows/');
  expect(YAML.filter((block) => !known(block))).toEqual([]);
});

it.each(YAML.filter(isConfig))('the config in $page, block $at, is valid', async ({ text }) => {
  const config = parse(text, { merge: true });
  const named = Object.keys(config.gate?.criteria ?? {}).map((name) => [name, { must_mention: ['hello'] }]);
  const criteria = named.length > 0 ? Object.fromEntries(named) : undefined;
  const cases = [{ id: 'a', input: 'hi', vars: { locale: 'en' }, output_matches: '.', criteria }];
  const globs = [config.cases ?? 'golden/*.json'].flat().filter((glob) => typeof glob === 'string');
  const caseFiles = globs.slice(0, 1).map((glob) => [glob.replaceAll(/\*+/g, 'a'), cases]);
  const inPaths = [config.paths ?? []].flat().map((glob) => [glob.replaceAll(/\*+/g, 'a'), '']);
  const files = Object.fromEntries([...inPaths, ...caseFiles]);
  const suite = await load({ ...filesNamedIn(text), ...files, 'goldgate.yml': text });
  expect(suite.cases.length > 0).toBe(!config.agent.harness);
  const validate = published('config');
  expect(validate(config), JSON.stringify(validate.errors)).toBe(true);
});

it.each(YAML.filter(isCases))('the cases in $page, block $at, are valid', async ({ text, file }) => {
  const config = { agent: { command: 'agent' }, cases: file, judge: { model: 'judge' } };
  const suite = await load({ ...filesNamedIn(text), [file]: text, 'goldgate.yml': config });
  expect(suite.cases.length).toBeGreaterThan(0);
  const validate = published('cases');
  expect(validate(parse(text, { merge: true })), JSON.stringify(validate.errors?.slice(0, 3))).toBe(true);
});

it.each(YAML.filter(isAccept))('the accept file in $page, block $at, is valid', ({ text }) => {
  const validate = published('accept');
  expect(validate(parse(text)), JSON.stringify(validate.errors)).toBe(true);
});

describe.each(PAGES)('%s', (page) => {
  const text = readPage(page);

  it('links only to files and headings that exist', () => {
    const prose = text.replace(/^```[\s\S]*?^```$/gm, '');
    const links = Array.from(prose.matchAll(/(?:\]\(|src=")([^)":]+)[)"]/g), ([, link]) => link);
    const broken = links.filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(join(ROOT, target))) return true;
      const slugs = () =>
        readPage(target)
          .match(/^#+ .*/gm)
          .map((line) =>
            line
              .replace(/^#+ |[^\w\s-]/g, '')
              .toLowerCase()
              .replaceAll(' ', '-'),
          );
      return anchor !== undefined && !slugs().includes(anchor);
    });
    expect(broken).toEqual([]);
  });

  it('shows only commands and flags that exist', () => {
    const wrong = Array.from(text.matchAll(/(?:^|`)goldgate ([a-z]+)([^`#\n]*)/gm)).filter(([, name, rest]) => {
      const flags = COMMANDS.find(({ usage }) => usage.split(' ')[0] === name)?.flags.flatMap((flag) =>
        flag.flags.match(/-[\w-]+(?=[ ,]|$)/g),
      );
      return (
        !flags ||
        (rest.replace(/"[^"]*"| -- .*/g, '').match(/(?<= )--?[a-z][\w-]*/g) ?? []).some((flag) => !flags.includes(flag))
      );
    });
    expect(wrong.map(([command]) => command)).toEqual([]);
  });
});
