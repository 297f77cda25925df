import { resolve } from 'node:path';
import { type Commit, readCommit } from '../../baseline/commit.js';
import { findRoot } from '../../baseline/git.js';
import type { Step } from './step.js';

/** HEAD of the repository that holds the config, which a workflow may have checked out below the workspace. */
export async function readCheckout({ cwd, inputs, environment }: Step): Promise<Commit | undefined> {
  const root = findRoot(resolve(cwd, inputs.config ?? '.'));
  return root === undefined ? undefined : readCommit({ root, environment }, 'HEAD');
}
