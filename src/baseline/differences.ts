// The ways in which base's checkout can differ from the one that made its stored run, although the commit is the same.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Suite } from '../model/suite.js';
import { gitPaths, type Repository, tryGit } from '../system/git.js';

/** Base borrows or installs packages, and no agent reads a cache, a log or an editor's settings. */
const PACKAGE_OR_CACHE = new RegExp(
  `(^|/)(${[
    'node_modules|bower_components|\\.pnpm-store|\\.yarn|\\.pnp\\.\\w+|vendor|\\.?venv|\\.tox|\\.nox|\\.eggs|[^/]+\\.egg-info',
    '__pycache__|\\.?[\\w-]*cache|\\.hypothesis|\\.turbo|\\.gradle|\\.?coverage|htmlcov|[^/]+\\.(pyc|log|tsbuildinfo|swp)',
    '\\.DS_Store|Thumbs\\.db|\\.idea|\\.vscode|\\.husky|\\.direnv|gha-creds-\\w+\\.json',
  ].join('|')})(/|$)`,
);

/** For a file or folder that git does not track. Logs and editors' settings count as caches. A virtual environment may have any name. */
export function isPackageOrCache(root: string, path: string): boolean {
  return PACKAGE_OR_CACHE.test(path) || existsSync(join(root, path, 'pyvenv.cfg'));
}

/** The git-ignored files and folders of head's checkout, but for `outputs`. The agent may write more, so ask before it runs. */
export async function ignoredFiles(repository: Repository, outputs: (string | undefined)[] = []): Promise<string[]> {
  const list = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const paths = await gitPaths(repository, list).catch((): string[] => []);
  // git lists a folder that holds nothing but ignored files, and then lists those files too. So the folder is left out.
  const innermost = paths.filter((path, at) => !paths[at + 1]?.startsWith(path) || !path.endsWith('/'));
  const isOutput = (path: string): boolean => outputs.includes(join(repository.root, path));
  return innermost.filter((path) => !isPackageOrCache(repository.root, path) && !isOutput(path));
}

/** Those of head's ignored files that base's checkout does not have. With a `setup`, building them is its job. */
export function lackedBy({ folders, setup }: Suite, ignored: readonly string[]): string[] {
  return setup ? [] : ignored.filter((path) => !existsSync(join(folders.root, path)));
}

/** Base runs in the pull request's job, so a changed workflow reaches it too. When git cannot tell, it may have. */
export async function changesWorkflow(repository: Repository, commit: string): Promise<boolean> {
  return (
    (await tryGit(repository, ['diff', '--name-only', commit, '--', '.github/workflows', '.github/actions'])) !== ''
  );
}
