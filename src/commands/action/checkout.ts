import { resolve } from 'node:path';
import { findRoot, tryGit } from '../../baseline/git.js';
import type { Checkout } from '../../github/job.js';
import type { Step } from './step.js';

/** The repository that holds the config, which a workflow may have checked out below the workspace. */
function rootOf({ cwd, inputs }: Step): string | undefined {
  return findRoot(inputs.config === undefined ? cwd : resolve(cwd, inputs.config));
}

export async function readCheckout(step: Step): Promise<Checkout | undefined> {
  const root = rootOf(step);
  if (root === undefined) return undefined;
  // Only the commit object names the parents in a shallow checkout.
  const repository = { root, environment: step.environment };
  const [commit, object = ''] = await Promise.all([
    tryGit(repository, ['rev-parse', 'HEAD']),
    tryGit(repository, ['cat-file', 'commit', 'HEAD']),
  ]);
  const header = object.split('\n\n', 1).join('').split('\n');
  const parents = header.filter((line) => line.startsWith('parent ')).map((line) => line.slice('parent '.length));
  return commit === undefined ? undefined : { commit, parents };
}
