import type { Api } from './api.js';
import { Pull, type WorkflowRun } from './event.js';

function openPulls(api: Api, head?: string): Promise<Pull[]> {
  const filter = head === undefined ? {} : { head };
  return api.retry(() => api.list('GET /repos/{owner}/{repo}/pulls', { state: 'open', ...filter }, Pull));
}

/** By commit alone, since a check counts for a commit whichever branch or tag it ran on. */
export async function pullsWithHead(api: Api, commits: string[]): Promise<Pull[]> {
  return (await openPulls(api)).filter(({ head }) => commits.includes(head.sha));
}

/** Anyone can put another's commit on a branch of their own, so the repository and the branch must match as well. */
export async function pullsOfRun(api: Api, run: WorkflowRun): Promise<Pull[]> {
  const repository = run.head_repository?.full_name;
  if (!repository || !run.head_branch) return [];
  const pulls = await openPulls(api, `${repository.split('/')[0]}:${run.head_branch}`);
  return pulls.filter(({ head }) => head.sha === run.head_sha && head.repo?.full_name === repository);
}

export async function currentHead(api: Api, pull: number): Promise<string> {
  const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
  return (await api.request(route, { pull_number: pull }, Pull)).head.sha;
}
