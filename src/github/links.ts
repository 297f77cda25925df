// The addresses on GitHub that a report links to. Each is built from the runner's variables and the event, and none from a
// verdict, since the verdict that `publish` posts was written by the pull request.
import type { Environment } from '../model/context.js';
import { fileUrl } from '../report/escape.js';
import type { ReportOptions } from '../report/options.js';
import type { WorkflowRun } from './event.js';
import type { Audience } from './job.js';

export type Links = Pick<ReportOptions, 'blobUrl' | 'runUrl' | 'newFileUrl'>;

interface Head {
  commit?: string;
  /** `owner/name`. A fork that was deleted has none. */
  repository?: string;
  branch?: string | null;
}

/** For a verdict of this workflow run. */
export function linksOfOwnRun(environment: Environment, audience: Audience | undefined): Links {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = environment;
  const head = audience?.pull?.head;
  return {
    ...linksOfHead(environment, { commit: audience?.commit, repository: head?.repo?.full_name, branch: head?.ref }),
    runUrl: server && repository && run ? `${server}/${repository}/actions/runs/${run}` : undefined,
  };
}

/** For a verdict that a pull request's run uploaded, which this run only posts. */
export function linksOfEarlierRun(environment: Environment, run: WorkflowRun): Links {
  const head = { commit: run.head_sha, repository: run.head_repository?.full_name, branch: run.head_branch };
  return { ...linksOfHead(environment, head), runUrl: run.html_url };
}

function linksOfHead(environment: Environment, { commit, repository, branch }: Head): Links {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: own } = environment;
  if (!server || !own) return {};
  return {
    blobUrl: commit ? `${server}/${own}/blob/${commit}/` : undefined,
    // In an address, a branch is written like a path. Its name is the choice of whoever opened the pull request.
    newFileUrl: repository && branch ? fileUrl(`${server}/${repository}/new/`, { file: branch }) : undefined,
  };
}

/** An artifact has no address until it is uploaded, which a later step does. So the link is to the run's list of artifacts. */
export function withReportLink(links: Links): ReportOptions {
  return { ...links, reportUrl: links.runUrl && `${links.runUrl}#artifacts` };
}
