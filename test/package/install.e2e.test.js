import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { VERSION } from '../../src/model/version.ts';
import { blocksIn, readPage } from '../docs/blocks.js';
import { DIST, project, ROOT, repository, start } from '../support/project.js';

const SUITE = {
  'goldgate.yml': { agent: { module: './agent.mjs' } },
  'agent.mjs': "export default () => 'Hello';",
  'golden/cases.yml': '- { id: greet, input: Hi, must_mention: [hello] }\n',
};
const REGRESSION = { 'agent.mjs': "export default () => 'Go away';" };

// The manual's steps are for a POSIX shell.
describe.skipIf(process.platform === 'win32')('the package', () => {
  let scratch;
  let tarball;
  let gitUrl;

  /** npm is kept offline: the package has no dependency to fetch. */
  function sh(script, cwd, env) {
    const npm = {
      npm_config_offline: 'true',
      npm_config_cache: join(scratch, 'cache'),
      npm_config_audit: 'false',
      npm_config_update_notifier: 'false',
    };
    return start('sh', ['-ec', script], { cwd, env: { ...npm, ...env } }).done;
  }

  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), 'goldgate-package-'));
    const source = join(scratch, 'goldgate');
    cpSync(DIST, join(source, 'dist'), { recursive: true });
    for (const name of ['package.json', 'package-lock.json', 'action.yml', 'README.md', 'LICENSE'])
      cpSync(join(ROOT, name), join(source, name));
    const made = await sh(
      'git init -q && git add -A && git commit -qm Release && git tag v1 && npm pack --pack-destination ..',
      source,
    );
    expect(made.code, made.stderr).toBe(0);
    tarball = join(scratch, `goldgate-${VERSION}.tgz`);
    gitUrl = `git+${pathToFileURL(source)}#v1`;
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  it('takes an empty repository to a BLOCK, by the manual word for word', async () => {
    const repo = project();
    repo.git('init', '-q');
    const prefix = repo.path('../prefix');
    // This is npm 12's default, which npm 11 obeys too.
    const env = {
      npm_config_allow_git: 'none',
      npm_config_prefix: prefix,
      PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}`,
    };
    const section = readPage('docs/first-gate.md');
    const results = [];
    for (const { file, text } of blocksIn(section)) {
      if (file) repo.write({ [file]: text });
      else results.push(await sh(text.replace('github:OWNER/goldgate#v1', gitUrl), repo.dir, env));
    }
    expect(
      results.map(({ code }) => code),
      results.map(({ stderr }) => stderr).join(''),
    ).toEqual([0, 0, 0, 1]);
    expect(results[3].stdout).toMatch(/BLOCK/);
    expect(results[3].stdout).toMatch(/returns .*on main/);
    expect(existsSync(repo.path('.github/workflows/goldgate.yml'))).toBe(true);
  });

  it.each(['tarball', 'git URL'])('installs from a %s with no dependency, and gates', async (kind) => {
    const repo = repository({ ...SUITE, 'package.json': { private: true }, '.gitignore': 'node_modules' });
    const installed = await sh(
      `npm install --save-dev --allow-git=root '${kind === 'tarball' ? tarball : gitUrl}'`,
      repo.dir,
    );
    expect(installed.code, installed.stderr).toBe(0);
    expect(readdirSync(repo.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['goldgate']);
    repo.write(REGRESSION);
    const gated = await sh('node_modules/.bin/goldgate gate --base main --format json', repo.dir);
    expect([gated.code, gated.json().cases.regressed]).toEqual([1, ['greet']]);
  });

  it("is a typed library that runs in a vitest test, by the manual's examples", async () => {
    const examples = blocksIn(readPage('docs/authoring.md')).filter(({ file }) => file);
    const repo = project({
      ...SUITE,
      ...Object.fromEntries(examples.map(({ file, text }) => [file, text])),
      'package.json': { private: true, type: 'module' },
      'wrong.ts': "import { run } from 'goldgate';\n(await run()).summary.cases.toUpperCase();\n",
    });
    await sh(
      `npm install '${tarball}' && ln -s '${ROOT}/node_modules/vitest' node_modules && node_modules/.bin/goldgate run --out baseline.json`,
      repo.dir,
    );
    const listed = await sh(
      `node -e "import('goldgate').then((all) => console.log(Object.keys(all).join()))"`,
      repo.dir,
    );
    expect(listed.stdout.trim()).toBe('compare,run');

    const typed = await sh(
      `node '${ROOT}/node_modules/typescript/bin/tsc' --strict --noEmit --module nodenext checks.ts wrong.ts`,
      repo.dir,
    );
    expect(typed.stdout.trim()).toMatch(/^wrong\.ts.*'toUpperCase' does not exist on type 'number'\.$/);

    const vitest = () => sh('node node_modules/vitest/vitest.mjs run', repo.dir, { NO_COLOR: '1' });
    expect((await vitest()).code).toBe(0);
    repo.write(REGRESSION);
    expect((await vitest()).stderr).toContain("expected 'BLOCK' to be 'SHIP'");
  });
});

it('has one version', () => {
  expect(JSON.parse(readPage('package.json')).version).toBe(VERSION);
});

it('has a demo that catches its regression', async () => {
  const { code, stdout } = await start(process.execPath, [join(ROOT, 'scripts/demo.js')], {
    env: { GOLDGATE_DIST: DIST },
  }).done;
  expect(code).toBe(0);
  expect(stdout).toContain('BLOCK');
});
