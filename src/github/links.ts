import type { Environment } from '../model/agent.js';

export interface Links {
  blobUrl?: string;
  runUrl?: string;
}

export function linksOf(environment: Environment, commit: string | undefined): Links {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run } = environment;
  if (!server || !repository) return {};
  return {
    blobUrl: commit ? `${server}/${repository}/blob/${commit}/` : undefined,
    runUrl: run ? `${server}/${repository}/actions/runs/${run}` : undefined,
  };
}
