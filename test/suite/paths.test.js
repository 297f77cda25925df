import { describe, expect, it } from 'vitest';
import { loadSuite } from '../../src/suite/load.ts';
import { filterTest } from '../../src/suite/paths.ts';
import { protectedSettingsOf, protectSettings } from '../../src/verdict/protect.ts';
import { project, repository } from '../support/project.js';

describe('a glob', () => {
  it.each([
    ['agent/**', ['agent/a.py', 'agent/.env.sample', 'agent/.x/y/z', 'agent/two\nlines'], ['agents/a', 'x/agent/a']],
    ['agent', ['agent', 'agent/a/b.py'], ['agent.py', 'agents/a']],
    ['./agent/', ['agent/a/b.py'], ['b.py']],
    ['/agent/*', ['agent/a.py'], ['agent/a/b.py']],
    ['agent\\tools\\**', ['agent/tools/a.py'], ['agent/a.py']],
    ['.', ['a', '.a/b'], []],
    ['*.md', ['README.md'], ['prompts/system.md']],
    ['**.md', ['README.md', 'a/b/c.md'], ['a.mdx']],
    ['agent/**.py', ['agent/a.py', 'agent/a/b/c.py'], ['a.py']],
    ['agent**', ['agent.py', 'agents/a/b.py'], ['x/agent.py']],
    ['**/prompts/**', ['prompts/a', '.hidden/prompts/a'], ['prompts.md']],
    ['{agent,lib}/**/*.{ts,js}', ['lib/a.ts', 'agent/a/b.js'], ['lib/a.py']],
    ['app/(chat)/[id]/**', ['app/(chat)/[id]/route.ts'], ['app/chat/[id]/route.ts']],
    ['c++/**', ['c++/a.cc'], ['c/a.cc']],
    ['caf\u00e9/**', ['caf\u00e9/a', 'cafe\u0301/a'], ['cafe/a']],
    ['cafe\u0301/**', ['caf\u00e9/a'], []],
  ])('%j matches %j, and not %j', async (glob, matched, others) => {
    const files = [...matched, ...others];
    expect(files.filter(await filterTest({ paths: [glob] }))).toEqual(matched);
    expect(files.filter(await filterTest({ paths_ignore: [glob] }))).toEqual(others);
  });

  it.each([
    [{ paths: ['a/**', '!**/*.md'] }, ['a/code.py']],
    [{ paths: ['a/**', '!**/*.md', 'a/prompt.md'] }, ['a/code.py', 'a/prompt.md']],
    [{ paths_ignore: ['**/*.md', '!a/prompt.md'] }, ['a/code.py', 'a/prompt.md', 'b.py']],
    [{ paths: ['a/**'], paths_ignore: ['**/README.md'] }, ['a/code.py', 'a/prompt.md']],
  ])('in %j counts %j', async (filter, counted) => {
    expect(['a/code.py', 'a/prompt.md', 'a/README.md', 'b.py'].filter(await filterTest(filter))).toEqual(counted);
  });
});

const FILES = {
  'bot/golden/cases.yml': '- { id: a, input: a, must_mention: [a] }',
  'bot/main.py': '',
  'dist/built.js': '',
  '.gitignore': 'dist/',
};

function load(keys, { place = project, ...options } = {}) {
  const { dir, path } = place({ ...FILES, 'bot/goldgate.yml': `agent: { command: run }\n${keys}` });
  return loadSuite({ path: path('bot/goldgate.yml'), root: dir, ...options });
}

describe('a config', () => {
  it.each([
    ['paths:\n  - bot/**\n  - main.py', 4, 'paths[1]: "main.py" matches no file'],
    ['paths: dist/**', 2, 'paths: "dist/**" matches no file'],
    ['paths_ignore: [bot/**, "!bot/mian.py"]', 2, 'paths_ignore[1]: "!bot/mian.py" matches no file'],
    ['paths: ["!docs/**"]', 2, 'paths: has only globs that start with "!"'],
  ])('with %j is refused', async (keys, line, message) => {
    await expect(load(keys, { place: repository })).rejects.toMatchObject({
      problems: [{ file: 'bot/goldgate.yml', line, message: expect.stringContaining(message) }],
    });
  });

  it('may leave out files that are not there', async () => {
    expect(await load('paths: [bot, "!bot/docs"]\npaths_ignore: docs/**')).toMatchObject({
      paths: ['bot', '!bot/docs'],
      paths_ignore: ['docs/**'],
    });
  });

  it("of base may have a glob that matches nothing, and head's may not", async () => {
    expect((await load('paths: gone/**', { unbuilt: true })).paths).toEqual(['gone/**']);
    await expect(load('paths: gone/**')).rejects.toThrow('matches no file');
  });

  it('has another digest with either key', async () => {
    const suites = await Promise.all(['', 'paths: bot', 'paths_ignore: bot'].map((keys) => load(keys)));
    expect(new Set(suites.map(({ digest }) => digest)).size).toBe(3);
  });
});

it.each([
  [{}, { paths: ['a'] }, ['paths']],
  [{ paths: ['a', 'b'] }, { paths: ['a'] }, ['paths']],
  [{ paths: ['a'] }, { paths: ['a', '!a/b'] }, ['paths']],
  [{ paths: ['a'] }, { paths_ignore: ['b'] }, ['paths_ignore']],
  [{ paths_ignore: ['a', '!a/b'] }, { paths_ignore: ['a'] }, ['paths_ignore']],
  [{ paths: ['a', '!a/b'] }, { paths: ['a', '!a/b'] }, []],
  [{ paths: ['a', '!a/b'] }, { paths: ['c', 'a'] }, []],
  [{ paths_ignore: ['a', 'b'] }, { paths_ignore: ['b'] }, []],
  [{ paths: ['a'], paths_ignore: ['b', '!b/c'] }, {}, []],
])('going from %j to %j loosens %j', async (base, head, keys) => {
  const settings = protectedSettingsOf(await load(''));
  const { loosened } = protectSettings({ ...settings, ...base }, { ...settings, ...head }, new Set());
  expect(loosened.map(({ id }) => id.split('=')[0])).toEqual(keys);
});
