// Decides from the event what the step has to do: which base to compare with, which commit gets the check run, and which
// pull request gets the comment.
import type { Commit, CommitTarget } from '../baseline/commit.js';
import { UserError } from '../model/errors.js';
import type { Shard } from '../model/suite.js';
import { shortCommit } from '../text/format.js';
import { isFromFork, type Pull, type WorkflowEvent, type WorkflowRun } from './event.js';
import type { Inputs } from './inputs.js';

/** The commit that gets the check run, and the pull request that gets the comment. */
export interface Audience {
  commit: string;
  pull?: Pull;
}

export interface GateJob {
  kind: 'gate';
  base: CommitTarget | { kind: 'none' };
  audience: Audience;
  /** The branch that this is a run of. A pull request, a queue, a tag and a checkout of another commit have none. */
  branch?: string;
}

/**
 * A push or a dispatch that may be of a pull request's head, where a green job would be taken for its verdict.
 * `heads` are the commits to look for among the open pull requests.
 */
export interface BranchJob {
  kind: 'branch';
  heads: string[];
  audience: Audience;
  branch?: string;
}

/** `of` is what the job that joins the shards will do. */
export interface ShardJob {
  kind: 'shard';
  shard: Shard;
  of: GateJob | BranchJob;
}

type ActionJob = GateJob | BranchJob | ShardJob | { kind: 'publish'; file: string; run: WorkflowRun };

const PULL_EVENTS = ['pull_request', 'pull_request_target'];
const BRANCH_EVENTS = ['push', 'workflow_dispatch', 'schedule'];
const QUEUE_BRANCH = /^refs\/heads\/gh-readonly-queue\/(.+)\/pr-\d+-([0-9a-f]{40,64})$/;

/** An error in the inputs has to reach the same people as a verdict, so this depends on the event alone. */
export function audienceOf({ name, commit, payload }: WorkflowEvent): Audience | undefined {
  const { pull_request: pull, merge_group: group } = payload;
  if (pull && PULL_EVENTS.includes(name)) return { commit: pull.head.sha, pull };
  if (group) return { commit: group.head_sha };
  return BRANCH_EVENTS.includes(name) ? { commit } : undefined;
}

/**
 * Throws a UserError for every set-up in which the step could pass with nothing compared. `checkout` is what the
 * workflow checked out, which need not be what the event is about.
 */
export function jobFor(event: WorkflowEvent, inputs: Inputs, checkout: Commit | undefined): ActionJob {
  if (inputs.problems.length > 0) throw new UserError(inputs.problems);
  if (inputs.publish !== undefined) {
    const run = event.payload.workflow_run;
    if (run) return { kind: 'publish', file: inputs.publish, run };
    throw new UserError(`publish works only under workflow_run, and this is ${event.name}. Remove the input.`);
  }
  if (inputs.historyBranch !== undefined) refuseBranchOfCode(inputs.historyBranch, event);
  const job = comparisonFor(event, checkout);
  return inputs.shard ? { kind: 'shard', shard: inputs.shard, of: job } : job;
}

/** A schedule, a dispatch and a tag ask for a run, whatever has changed. */
export function ignoresPaths({ name, ref }: WorkflowEvent): boolean {
  return name === 'schedule' || name === 'workflow_dispatch' || ref.startsWith('refs/tags/');
}

/** A pull request is refused too, so that the mistake shows before it is merged. */
function refuseBranchOfCode(historyBranch: string, { ref, payload }: WorkflowEvent): void {
  const branches = [payload.repository?.default_branch, payload.pull_request?.base.ref];
  if (ref !== `refs/heads/${historyBranch}` && !branches.includes(historyBranch)) return;
  throw new UserError(
    `history-branch is "${historyBranch}", which holds your code. Name a branch of its own, such as goldgate-history.`,
  );
}

/** What a branch's job comes to, given the open pull requests whose head it runs. */
export function jobForBranch(event: WorkflowEvent, { audience, branch }: BranchJob, pulls: Pull[]): GateJob {
  const pull = pulls.find(({ base }) => base.ref === event.payload.repository?.default_branch) ?? pulls[0];
  if (!pull) return { kind: 'gate', base: { kind: 'none' }, audience, branch };
  // A push also starts the pull request's own run, and the comment is that run's to write.
  const commented = event.name === 'push' ? undefined : pull;
  return { kind: 'gate', base: baseOf(pull), audience: { commit: pull.head.sha, pull: commented }, branch };
}

function baseOf({ head, base }: Pull, mergeSha?: string): CommitTarget {
  return { kind: 'pull', headSha: head.sha, baseSha: base.sha, mergeSha, label: base.ref };
}

function comparisonFor(event: WorkflowEvent, checkout: Commit | undefined): GateJob | BranchJob {
  const { name, payload } = event;
  const audience = audienceOf(event);
  if (!audience) {
    throw new UserError(
      name === 'workflow_run'
        ? 'Under workflow_run, Goldgate only posts a verdict. Give the publish input.'
        : `A ${name} event has no base to compare with. Use pull_request, merge_group, push, schedule or workflow_dispatch.`,
    );
  }
  const { pull } = audience;
  if (pull) {
    const privileged = name === 'pull_request_target';
    if (privileged && isFromFork(pull, event.repository)) {
      throw new UserError(
        "pull_request_target would run a fork's code with this repository's secrets, so nothing was run. " +
          'Use pull_request, and post the comment from a workflow_run with publish.',
      );
    }
    // The event's own commit is normally the merge of head into base, but under pull_request_target it is base's.
    const merge = privileged ? undefined : event.commit;
    requireCheckout(checkout, pull.head.sha, merge);
    return { kind: 'gate', base: baseOf(pull, merge), audience };
  }
  if (payload.merge_group) {
    const { head_sha, base_sha, base_ref } = payload.merge_group;
    requireCheckout(checkout, head_sha);
    const label = base_ref?.replace(/^refs\/heads\//, '');
    return { kind: 'gate', base: { kind: 'commit', commit: base_sha, label }, audience };
  }
  return branchJob(event, checkout, audience);
}

function branchJob(event: WorkflowEvent, checkout: Commit | undefined, audience: Audience): GateJob | BranchJob {
  // A workflow can check out another commit than the event's, such as a pull request's head or a merge of it.
  if (checkout && checkout.commit !== event.commit) {
    const heads = [checkout.commit, ...checkout.parents.slice(1)];
    return { kind: 'branch', heads, audience: { commit: checkout.commit } };
  }
  // A queue's temporary branch also fires a push, whose check lands on the commit that the queue is waiting for.
  const [, label, commit] = QUEUE_BRANCH.exec(event.ref) ?? [];
  if (commit) return { kind: 'gate', base: { kind: 'commit', commit, label }, audience };
  const [, branch] = /^refs\/heads\/(.+)$/.exec(event.ref) ?? [];
  if (event.name === 'schedule' || event.ref === `refs/heads/${event.payload.repository?.default_branch}`) {
    return { kind: 'gate', base: { kind: 'none' }, audience, branch };
  }
  return { kind: 'branch', heads: [event.commit], audience, branch };
}

/** A checkout of base would be compared with itself and always pass, so it must be the change or a merge of it. */
function requireCheckout(checkout: Commit | undefined, head: string, merge?: string): void {
  if (!checkout) throw new UserError('The workspace holds no git checkout. Put actions/checkout before this step.');
  if ([checkout.commit, ...checkout.parents].some((commit) => commit === head || commit === merge)) return;
  throw new UserError(
    `The checkout is at ${shortCommit(checkout.commit)}, which is not the change to be gated (${shortCommit(head)}). ` +
      'Set the ref of actions/checkout to the head commit or, except under pull_request_target, leave ref out.',
  );
}
