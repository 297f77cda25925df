import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { isOnPath } from '../support/github/programs.js';
import { MANIFEST } from '../support/github/runner.js';
import { ROOT, repository } from '../support/project.js';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith(ending) ? [`${folder}/${name}`] : []));

const own = filesIn('.github/workflows', '.yml').map((file) => [file, read(file)]);
const documented = ['README.md', ...filesIn('docs', '.md')]
  .filter((page) => existsSync(join(ROOT, page)))
  .flatMap((page) =>
    Array.from(read(page).matchAll(/^```ya?ml\n([\s\S]*?)^```/gm), ([, block]) => block)
      .filter((block) => /^# \.github\/workflows\/|^jobs:/m.test(block))
      .map((block, at) => [`${page}, workflow ${at + 1}`, block]),
  );

test('the repository gates each of its examples', () => {
  const { matrix } = parse(read('.github/workflows/goldgate.yml')).jobs.goldgate.strategy;
  const examples = readdirSync(join(ROOT, 'golden')).filter((name) =>
    existsSync(join(ROOT, 'golden', name, 'goldgate.yml')),
  );
  expect(matrix.suite).toEqual(examples.sort());
});

test('the docs have workflows for forks, merge queues and shards', () => {
  const text = documented.map(([, block]) => block).join('\n');
  for (const key of ['publish:', 'merge_group:', 'shard:', 'results:']) expect(text).toContain(key);
});

// The page gives the step that forks need as an addition to its first workflow.
const [, first, added] = /^```yaml\n(.*?)^```.*?^```diff\n(.*?)^```/ms.exec(read('docs/github.md'));
documented.push(['docs/github.md, for forks', first + added.replace(/^\+/gm, '')]);

describe('actionlint', () => {
  test.for([...own, ...documented])('passes %s', ([, workflow], { skip }) => {
    skip(!isOnPath('actionlint'), 'actionlint is not on the PATH');
    // As a local action, its inputs and outputs are checked against action.yml too.
    const { dir } = repository({
      'action.yml': read('action.yml'),
      [MANIFEST.runs.main]: '',
      '.github/workflows/workflow.yml': workflow.replaceAll('OWNER/goldgate@v1', './'),
    });
    const { status, stdout, stderr } = spawnSync('actionlint', [], { cwd: dir, encoding: 'utf8' });
    expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' });
  });
});
