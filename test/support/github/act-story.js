// Runs a push and then a pull request under act, and prints what happened as JSON.
// Usage: node act-story.js REPOSITORY SCRATCH_FOLDER, inside a network namespace of its own.
import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pullObject, repositoryObject } from './objects.js';
import { TOKENS } from './rest.js';
import { startGitHub } from './server.js';

// act contacts a public address whenever it starts.
if (Object.keys(networkInterfaces()).length > 0) throw new Error('Start this under "unshare -n".');
execFileSync('ip', ['link', 'set', 'lo', 'up']);

const [dir, scratch] = process.argv.slice(2);
const git = (...args) => execFileSync('git', args, { cwd: dir, encoding: 'utf8' }).trim();
const github = await startGitHub({ gitDir: dir });
git('remote', 'add', 'origin', `${github.url}/${github.repository}`);

async function act(event, payload) {
  const file = join(scratch, `${event}.json`);
  writeFileSync(file, JSON.stringify({ repository: repositoryObject(github.apiUrl, github.repository), ...payload }));
  const variables = {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.url,
    GITHUB_REPOSITORY: github.repository,
  };
  const args = [
    [event, '--eventpath', file, '--platform', 'ubuntu-latest=-self-hosted'],
    ['--action-offline-mode', '--container-daemon-socket', '-'],
    ['--cache-server-addr', '127.0.0.1', '--cache-server-path', join(scratch, 'cache')],
    ['--secret', `GITHUB_TOKEN=${TOKENS.default.value}`],
    ...Object.entries(variables).map(([name, value]) => ['--env', `${name}=${value}`]),
  ].flat();
  const env = { ...process.env, HOME: scratch, ACT_DISABLE_VERSION_CHECK: '1' };
  const child = spawn('act', args, { cwd: dir, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = new Promise((settle) => child.on('close', settle));
  const [code, ...logs] = await Promise.all([exited, text(child.stdout), text(child.stderr)]);
  return { code, log: logs.join('') };
}

const [base, head] = [git('rev-parse', 'main'), git('rev-parse', 'change')];
git('checkout', '-q', 'main');
const push = await act('push', { ref: 'refs/heads/main', after: base });

const side = (ref, sha) => ({ ref, sha, repo: github.repository });
github.pulls.push({ number: 1, state: 'open', head: side('change', head), base: side('main', base) });
git('checkout', '-q', '-b', 'merge');
git('merge', '-q', '--no-ff', '-m', 'Merge', 'change');
const pull_request = pullObject(github.apiUrl, github.repository, github.pulls[0]);
const pull = await act('pull_request', { action: 'opened', number: 1, pull_request });

await github.close();
const { comments, checkRuns, violations } = github;
console.log(JSON.stringify({ push, pull, comments, checkRuns, violations }));
