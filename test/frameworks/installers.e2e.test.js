// Base must run base's code when a real installer has pointed the environment at head's.
import { execFileSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cleanEnvironment, PYTHON, repository } from '../support/project.js';
import { INSTALLED } from './list.js';

const FILES = {
  '.gitignore': '.venv\n__pycache__\n*.egg-info\n',
  'goldgate.yml': {
    agent: { python: 'agent:answer' },
    concurrency: 1,
    cases: [{ id: 'greet', input: 'hi', must_mention: ['hello'] }],
  },
  // Only the installer can make `shop` importable from here.
  'agent.py': 'import shop\ndef answer(question):\n    return shop.GREETING\n',
  'src/shop/__init__.py': 'GREETING = "hello"\n',
};
const REGRESSION = { 'src/shop/__init__.py': 'GREETING = "go away"\n' };
const BLOCKED = { verdict: 'BLOCK', overall: { base: 1, head: 0 } };

const pyproject = (backend, version = '1.0') => `[project]
name = "shop"
version = "${version}"
requires-python = ">=3.9"

[build-system]
requires = ["${backend.split('.')[0]}"]
build-backend = "${backend}"
`;
const run = (repo, env, program, ...args) =>
  execFileSync(program, args, { cwd: repo.dir, env: cleanEnvironment(env), encoding: 'utf8', stdio: 'pipe' }).trim();
const gate = (repo, env) => repo.goldgate(['gate', '--base', 'main', '--format', 'json'], { env });

describe.skipIf(!INSTALLED)("base runs base's code", () => {
  const withUv = (repo) => ({
    PATH: [join(INSTALLED, 'uv/bin'), process.env.PATH].join(delimiter),
    UV_OFFLINE: '1',
    UV_CACHE_DIR: repo.path('../uv-cache'),
  });

  it('under uv, with no environment made beforehand and a lock file that changed', async () => {
    const repo = repository({ ...FILES, 'pyproject.toml': pyproject('uv_build') });
    run(repo, withUv(repo), 'uv', 'lock');
    repo.commit();
    repo.write({ ...REGRESSION, 'pyproject.toml': pyproject('uv_build', '1.1') });
    run(repo, withUv(repo), 'uv', 'lock');
    expect((await gate(repo, withUv(repo))).json()).toMatchObject(BLOCKED);
  });

  it("and a lock file that uv cannot read is an error in uv's words", async () => {
    const repo = repository({ ...FILES, 'pyproject.toml': pyproject('uv_build'), 'uv.lock': 'no toml' });
    const { code, stdout, stderr } = await repo.goldgate(['run'], { env: withUv(repo) });
    expect(stdout + stderr).toMatch(/environment could not be made.*Failed to parse `uv.lock`/s);
    expect(code).toBe(2);
  });

  it('under pip install -e .', async () => {
    const repo = repository({ ...FILES, 'pyproject.toml': pyproject('setuptools.build_meta') });
    run(repo, {}, PYTHON, '-m', 'venv', '--without-pip', '.venv');
    const askSite = 'import sysconfig; print(sysconfig.get_path("purelib"))';
    const withSetuptools = { PYTHONPATH: run(repo, {}, join(INSTALLED, 'python/bin/python'), '-c', askSite) };
    const install = ['--python', '.venv', 'install', '--no-index', '--no-build-isolation', '--no-deps', '-e', '.'];
    run(repo, withSetuptools, join(INSTALLED, 'uv/bin/pip'), '--disable-pip-version-check', ...install);
    repo.write(REGRESSION);
    expect((await gate(repo)).json()).toMatchObject(BLOCKED);
  });
});
