// The Action's one step: it works out from the event and the inputs what is asked of it, and does that.
import { dirname, resolve } from 'node:path';
import { type BaseTarget, type Commit, readCommit } from '../baseline/commit.js';
import { addToHistory, foldersOfRun } from '../gate/branch-run.js';
import { type GateResult, gate, verdictOfError } from '../gate/gate.js';
import type { SkipOptions } from '../gate/skip.js';
import { explainFailure, type GitHubApi, openApi, pullsWithHead } from '../github/api.js';
import { cachedBaselines } from '../github/cached-baselines.js';
import { resumeOptionsFor } from '../github/cached-trials.js';
import { readEvent, type WorkflowEvent } from '../github/event.js';
import { readInputs } from '../github/inputs.js';
import {
  type Audience,
  audienceOf,
  type BranchJob,
  type GateJob,
  ignoresPaths,
  jobFor,
  jobForBranch,
  type ShardJob,
} from '../github/job.js';
import { openLog } from '../github/workflow-log.js';
import type { Context } from '../model/context.js';
import { messageOf, UserError } from '../model/errors.js';
import type { BaselineStore } from '../store/baselines.js';
import { configFileOf } from '../suite/open.js';
import { readEnvFiles } from '../system/env-files.js';
import { foldersUpTo, isFolder } from '../system/files.js';
import { findRoot } from '../system/git.js';
import { secretsIn } from '../text/find-secrets.js';
import { announce } from './announce.js';
import { historiesFor } from './histories.js';
import { publish } from './publish.js';
import { runShard } from './shard.js';
import type { ActionStep } from './step.js';

/** Gives the step's exit code. */
export async function action(context: Omit<Context, 'progress'>): Promise<number> {
  const inputs = readInputs(context.environment);
  const cwd = context.environment.GITHUB_WORKSPACE || context.cwd;
  const secrets = secretsIn(context.environment, ...readEnvFiles(foldersUpTo(cwd, configFolder(cwd, inputs.config))));
  const step: ActionStep = { ...context, cwd, inputs, secrets, progress: await openLog(secrets, inputs.token) };
  const api = openApi(context.environment.GITHUB_REPOSITORY ?? '', inputs.token, step.signal);

  let event: WorkflowEvent | undefined;
  try {
    event = await readEvent(step.environment);
    const job = jobFor(event, inputs, await readCheckout(step));
    if (job.kind === 'publish') return await publish(step, api, job);
    if (job.kind === 'shard') return await runShardJob(step, api, event, job);
    const { outcome, audience } = await runGate(step, api, event, job);
    return await announce(step, outcome, { api, event, audience });
  } catch (error) {
    // The job that joins the shards posts for all of them, so a shard posts nothing.
    const audience = event && !inputs.sharded ? audienceOf(event) : undefined;
    const verdict = verdictOfError(asUserError(error, step), configFileOf(inputs.config, cwd));
    return announce(step, { verdict }, event && audience && { api, event, audience });
  }
}

function configFolder(cwd: string, config = '.'): string {
  const path = resolve(cwd, config);
  return isFolder(path) ? path : dirname(path);
}

/** HEAD of the repository that holds the config, which a workflow may have checked out below the workspace. */
async function readCheckout({ cwd, inputs, environment }: ActionStep): Promise<Commit | undefined> {
  const root = findRoot(resolve(cwd, inputs.config ?? '.'));
  return root === undefined ? undefined : readCommit({ root, environment }, 'HEAD');
}

async function gateJobOf(api: GitHubApi, event: WorkflowEvent, job: GateJob | BranchJob): Promise<GateJob> {
  if (job.kind === 'gate') return job;
  const pulls = await pullsWithHead(api, job.heads).catch((error: unknown) => {
    const cause = explainFailure(error, 'pull-requests: read');
    throw new UserError(`This commit may be a pull request's head, and the open ones could not be listed: ${cause}`);
  });
  return jobForBranch(event, job, pulls);
}

function baseOptionsOf(
  step: ActionStep,
  event: WorkflowEvent,
  { base: onto }: GateJob,
): SkipOptions & { store: BaselineStore } {
  const { overrides, token, baseline } = step.inputs;
  const base: BaseTarget =
    baseline === undefined ? onto : { kind: 'file', path: baseline, onto: onto.kind === 'none' ? undefined : onto };
  return { base, overrides, store: cachedBaselines(step), gitToken: token, ignorePaths: ignoresPaths(event) };
}

/** Finding the base may take a request, so a shard does that only if it needs to know. */
function runShardJob(step: ActionStep, api: GitHubApi, event: WorkflowEvent, { shard, of }: ShardJob): Promise<number> {
  return runShard(step, shard, async () => baseOptionsOf(step, event, await gateJobOf(api, event, of)));
}

async function runGate(
  step: ActionStep,
  api: GitHubApi,
  event: WorkflowEvent,
  job: GateJob | BranchJob,
): Promise<{ outcome: GateResult; audience: Audience }> {
  const gateJob = await gateJobOf(api, event, job);
  const { audience, branch } = gateJob;
  const { config, flags, results } = step.inputs;
  const baseOptions = baseOptionsOf(step, event, gateJob);
  const { base, store } = baseOptions;
  // A run file is compared with as it stands, and stands for no branch.
  const histories = base.kind === 'file' ? {} : await historiesFor(step, api, event, { base, branch });
  const historyStore = base.kind === 'none' ? histories.own : histories.ofBase;
  const options = { ...baseOptions, ...resumeOptionsFor(step), config, flags, selection: {}, results, historyStore };
  const outcome = await gate(options, step);
  // A branch with a pull request of its own, such as develop, is still the base of others. So its run is kept too.
  if (job.kind === 'branch' && base.kind === 'pull' && outcome.head) {
    await store.save(outcome.head);
    const folders = foldersOfRun(outcome.head, resolve(step.cwd, config ?? '.'));
    if (histories.own) await addToHistory(histories.own, outcome.head, folders, step);
  }
  return { outcome, audience };
}

/** A bug in Goldgate must still fail the check, and say so where the user looks. */
function asUserError(error: unknown, { progress }: ActionStep): UserError {
  if (error instanceof UserError) return error;
  if (error instanceof Error) progress.print(error.stack ?? '');
  return new UserError(`Goldgate failed: ${messageOf(error)}. See the job's log.`);
}
