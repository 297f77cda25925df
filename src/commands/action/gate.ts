import type { BaseTarget } from '../../baseline/commit.js';
import { type Api, explainFailure } from '../../github/api.js';
import { cacheStore } from '../../github/cache.js';
import type { WorkflowEvent } from '../../github/event.js';
import { type Audience, type BranchJob, type GateJob, jobForBranch } from '../../github/job.js';
import { pullsWithHead } from '../../github/pulls.js';
import { UserError } from '../../model/errors.js';
import { type GateResult, gate } from '../gate.js';
import type { Step } from './step.js';

async function settleBranch(api: Api, event: WorkflowEvent, job: BranchJob): Promise<GateJob> {
  const pulls = await pullsWithHead(api, job.heads).catch((error: unknown) => {
    const cause = explainFailure(error, 'pull-requests: read');
    throw new UserError(`This commit may be a pull request's head, and the open ones could not be listed: ${cause}`);
  });
  return jobForBranch(event, job, pulls);
}

export async function runGate(
  step: Step,
  api: Api,
  event: WorkflowEvent,
  job: GateJob | BranchJob,
): Promise<{ outcome: GateResult; audience: Audience }> {
  const { base: onto, audience } = job.kind === 'branch' ? await settleBranch(api, event, job) : job;
  const { config, overrides, flags, results, token, baseline } = step.inputs;
  const base: BaseTarget =
    baseline === undefined ? onto : { kind: 'file', path: baseline, onto: onto.kind === 'none' ? undefined : onto };
  const store = cacheStore(step.environment, step.progress, step.signal);
  const outcome = await gate({ config, overrides, flags, selection: {}, results, store, gitToken: token, base }, step);
  // A branch with a pull request of its own, such as develop, is still the base of others.
  if (job.kind === 'branch' && base.kind === 'pull' && outcome.head) await store.save(outcome.head);
  return { outcome, audience };
}
