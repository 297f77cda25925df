import { setTimeout } from 'node:timers/promises';
import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { messageOf } from '../model/errors.js';
import { validatorFor } from '../model/validator.js';
import { clip } from '../model/words.js';
import { type Retry, rateLimitMs, retrier, statusOf } from './retry.js';

const REQUEST_TIMEOUT_MS = 30_000;
const RETRY_BUDGET_MS = 120_000;
const PAGE_SIZE = 100;

type Parameters = Record<string, unknown>;

/** GitHub's API for one repository. Routes are written as in GitHub's reference, and replies are validated. */
export interface Api {
  request<S extends TSchema>(route: string, parameters: Parameters, reply: S): Promise<Static<S>>;
  /** Every page of a list. */
  list<S extends TSchema>(route: string, parameters: Parameters, item: S): Promise<Static<S>[]>;
  graphql<S extends TSchema>(query: string, reply: S): Promise<Static<S>>;
  retry: Retry;
}

/** For a reply of which nothing is read. */
export const ANY_REPLY = Type.Unknown();

function checked<S extends TSchema>(route: string, schema: S, data: unknown): Static<S> {
  if (validatorFor(schema)(data)) return data;
  throw new Error(`the reply to ${route} is not what GitHub sends`);
}

export function openApi(repository: string, token: string | undefined, signal: AbortSignal): Api {
  const [owner, repo] = repository.split('/');
  async function client(): Promise<ReturnType<typeof import('@actions/github').getOctokit>> {
    const { getOctokit } = await import('@actions/github');
    return getOctokit(token ?? '', { userAgent: 'goldgate' });
  }
  // Not AbortSignal.any with AbortSignal.timeout: Node 20 may collect the timeout before it fires.
  async function bounded<T>(send: (request: { signal: AbortSignal }) => Promise<T>): Promise<T> {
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
  async function send(route: string, parameters: Parameters): Promise<{ data: unknown; headers: { link?: string } }> {
    const octokit = await client();
    const scope = route.includes('{repo}') ? { owner, repo } : {};
    return bounded((request) => octokit.request(route, { ...scope, ...parameters, request }));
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
      return checked('a GraphQL query', reply, await bounded((request) => octokit.graphql(query, { request })));
    },
  };
}

/** GitHub answers 404 for what a token may not see. */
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
