// Gates a change in a scratch repository, for the demo and the pictures.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const cli = join(process.env.GOLDGATE_DIST ?? join(root, 'dist'), 'cli.js');

// The user's own git settings, such as signing or hooks, stay out of the scratch repository.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: join(root, 'test/support/gitconfig'),
  GIT_CONFIG_NOSYSTEM: '1',
};

/**
 * `writeBase` fills main, and `writeHead` changes a branch of it. Both get the folder and a function that runs git there.
 * Then `goldgate gate --base main` runs, with these further arguments and options of `spawnSync`.
 */
export function gateChange({ writeBase, writeHead }, args, options) {
  const cwd = mkdtempSync(join(tmpdir(), 'goldgate-demo-'));
  const git = (...words) => execFileSync('git', words, { cwd, env });
  try {
    git('init', '--quiet', '--initial-branch=main');
    writeBase(cwd, git);
    git('add', '--all');
    git('commit', '--quiet', '--message', 'An agent');
    git('switch', '--quiet', '--create', 'change');
    writeHead(cwd, git);
    git('commit', '--quiet', '--all', '--message', 'A change that looks harmless');
    return { cwd, ...spawnSync(process.execPath, [cli, 'gate', '--base', 'main', ...args], { cwd, env, ...options }) };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
