// The client for GitHub's API, the words for its failures, and the look-ups of pull requests and branches.

import { setTimeout } from 'node:timers/promises';
import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { messageOf } from '../model/errors.js';
import { validatorFor } from '../model/schema.js';
import { clip } from '../text/format.js';
import { Pull, type WorkflowRun } from './event.js';
import { type Retry, rateLimitMs, retrier, statusOf } from './retry.js';

const REQUEST_TIMEOUT_MS = 30_000;
const RETRY_BUDGET_MS = 120_000;
const PAGE_SIZE = 100;

type RouteParameters = Record<string, unknown>;

/** GitHub's API for one repository. Routes are written as in GitHub's reference, and replies are validated. */
export interface GitHubApi {
  request<S extends TSchema>(route: string, parameters: RouteParameters, reply: S): Promise<Static<S>>;
  /** Every page of a list. */
  list<S extends TSchema>(route: string, parameters: RouteParameters, item: S): Promise<Static<S>[]>;
  graphql<S extends TSchema>(query: string, reply: S): Promise<Static<S>>;
  retry: Retry;
}

/** For a reply of which nothing is read. */
export const ANY_REPLY = Type.Unknown();

function checked<S extends TSchema>(route: string, schema: S, data: unknown): Static<S> {
  if (validatorFor(schema)(data)) return data;
  throw new Error(`the reply to ${route} is not what GitHub sends`);
}

export function openApi(repository: string, token: string | undefined, signal: AbortSignal): GitHubApi {
  const [owner, repo] = repository.split('/');
  async function client(): Promise<ReturnType<typeof import('@actions/github').getOctokit>> {
    const { getOctokit } = await import('@actions/github');
    return getOctokit(token ?? '', { userAgent: 'goldgate' });
  }
  // Node 20 may garbage-collect an AbortSignal.timeout inside AbortSignal.any before it fires, so we keep our own timer.
  async function withTimeout<T>(send: (request: { signal: AbortSignal }) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const controller = new AbortController();
    const cancel = (): void => controller.abort();
    const timer = globalThis.setTimeout(() => controller.abort(new Error('no reply came')), REQUEST_TIMEOUT_MS);
    signal.addEventListener('abort', cancel);
    try {
      return await send({ signal: controller.signal });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
    }
  }
  async function send(
    route: string,
    parameters: RouteParameters,
  ): Promise<{ data: unknown; headers: { link?: string } }> {
    const octokit = await client();
    const scope = route.includes('{repo}') ? { owner, repo } : {};
    return withTimeout((request) => octokit.request(route, { ...scope, ...parameters, request }));
  }
  const retry = retrier(RETRY_BUDGET_MS, { now: Date.now, sleep: (ms) => setTimeout(ms, undefined, { signal }) });

  return {
    retry: (operation) => (token ? retry(operation) : Promise.reject(new Error('the github-token input is empty'))),
    request: async (route, parameters, reply) => checked(route, reply, (await send(route, parameters)).data),
    async list(route, parameters, item) {
      const schema = Type.Array(item);
      const items: Static<typeof item>[] = [];
      for (let page = 1; ; page++) {
        const { data, headers } = await send(route, { ...parameters, per_page: PAGE_SIZE, page });
        items.push(...checked(route, schema, data));
        if (!headers.link?.includes('rel="next"')) return items;
      }
    },
    async graphql(query, reply) {
      const octokit = await client();
      return checked('a GraphQL query', reply, await withTimeout((request) => octokit.graphql(query, { request })));
    },
  };
}

/** Whether the token lacks a permission. GitHub answers 404 for what a token may not see, so that counts too. */
export function isRefusal(error: unknown): boolean {
  const status = statusOf(error);
  return (status === 403 || status === 404) && rateLimitMs(error, 0) === undefined;
}

/** Why a request failed and what to do, as the end of a sentence. */
export function explainFailure(error: unknown, permission: string): string {
  const status = statusOf(error);
  const cause = clip(`${status === undefined ? '' : `${status} `}${messageOf(error)}`.replace(/\s+/g, ' ').trim(), 200);
  if (isRefusal(error)) return `GitHub refused it (${cause}). The job needs "${permission}" in its permissions.`;
  if (status === 401) return `GitHub does not accept the token (${cause}). Check the github-token input.`;
  if (rateLimitMs(error, 0) !== undefined) return `the token's rate limit is used up (${cause}). Run the job later.`;
  return `${cause}.`;
}

function openPulls(api: GitHubApi, head?: string): Promise<Pull[]> {
  const filter = head === undefined ? {} : { head };
  return api.retry(() => api.list('GET /repos/{owner}/{repo}/pulls', { state: 'open', ...filter }, Pull));
}

/** A check counts for a commit whichever branch or tag it ran on, so we match by commit alone. */
export async function pullsWithHead(api: GitHubApi, commits: string[]): Promise<Pull[]> {
  return (await openPulls(api)).filter(({ head }) => commits.includes(head.sha));
}

/** Anyone can put another's commit on a branch of their own, so the repository and the branch must match as well. */
export async function pullsOfRun(api: GitHubApi, run: WorkflowRun): Promise<Pull[]> {
  const repository = run.head_repository?.full_name;
  if (!repository || !run.head_branch) return [];
  const pulls = await openPulls(api, `${repository.split('/')[0]}:${run.head_branch}`);
  return pulls.filter(({ head }) => head.sha === run.head_sha && head.repo?.full_name === repository);
}

/** Undefined when the reply is 404. */
export function ifFound<T>(reply: Promise<T>): Promise<T | undefined> {
  return reply.catch((error: unknown) => (statusOf(error) === 404 ? undefined : Promise.reject(error)));
}

const Ref = Type.Object({ object: Type.Object({ sha: Type.String() }) });

/** The commit that a branch is at, if there is such a branch. */
export async function tipOf(api: GitHubApi, branch: string): Promise<string | undefined> {
  const ref = await ifFound(api.request('GET /repos/{owner}/{repo}/git/ref/{ref}', { ref: `heads/${branch}` }, Ref));
  return ref?.object.sha;
}

export async function currentHead(api: GitHubApi, pull: number): Promise<string> {
  const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
  return (await api.request(route, { pull_number: pull }, Pull)).head.sha;
}
