// Each suite has one comment on a pull request, which later runs update. It starts with a hidden marker that names the
// suite, its config and the workflow run that wrote it.

import { type Static, Type } from '@sinclair/typebox';
import type { Environment } from '../model/context.js';
import { digestOf } from '../model/json.js';
import { nullable } from '../model/schema.js';
import type { Verdict } from '../model/verdict.js';
import { verdictView } from '../report/view/of-verdict.js';
import { ANY_REPLY, currentHead, type GitHubApi, isRefusal } from './api.js';
import type { CommentPolicy } from './inputs.js';

const COMMENTS = '/repos/{owner}/{repo}/issues/{issue_number}/comments';
const COMMENT = '/repos/{owner}/{repo}/issues/comments/{comment_id}';
const ACTIONS_BOT = 'github-actions[bot]';
const MARKER = /^<!-- goldgate suite=(\S+) config=(\S+) run=(\d+) -->/;

/** GitHub's 65,536, less room for the marker. */
export const COMMENT_LIMIT = 65_400;

const Account = Type.Object({ login: Type.String(), type: Type.Optional(Type.String()) });
const Viewer = Type.Object({ viewer: Account });
const Comment = Type.Object({ id: Type.Integer(), body: Type.Optional(Type.String()), user: nullable(Account) });
type Comment = Static<typeof Comment>;

interface SuiteComment {
  pull: number;
  /** The pull request's head that the verdict is about. */
  commit: string;
  /** The workflow run's id, which grows with time. */
  runId: number;
  suite: string;
  config: string;
  markdown: string;
  /** Whether a pull request that has no comment yet gets one. An earlier one is brought up to date either way. */
  create: boolean;
}

export function commentOn(
  verdict: Verdict,
  markdown: string,
  policy: CommentPolicy,
  environment: Environment,
): Omit<SuiteComment, 'pull' | 'commit'> {
  const { suite, config } = verdict;
  const create = isNews(verdict) || (policy === 'always' && !verdict.skipped);
  return { runId: Number(environment.GITHUB_RUN_ID) || 0, suite, config, markdown, create };
}

function isNews(verdict: Verdict): boolean {
  const { cases, loosened, accepted, models } = verdict;
  const changes = [cases.regressed, cases.fixed, cases.added, cases.removed, cases.redefined, loosened, accepted];
  if (verdict.verdict !== 'SHIP' || models !== undefined) return true;
  return changes.some((list) => list.length > 0) || verdictView(verdict).needsLook;
}

function unlessRefused<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)));
}

/** REST names the owner of a person's token, and GraphQL that of an app's. Undefined when both are refused. */
async function ownLogin(api: GitHubApi): Promise<string | undefined> {
  const person = await unlessRefused(api.request('GET /user', {}, Account));
  if (person) return person.login;
  const app = await unlessRefused(api.graphql('{ viewer { login } }', Viewer));
  return app && `${app.viewer.login.replace(/\[bot\]$/, '')}[bot]`;
}

/**
 * A broken config cannot tell its suite's name, and a config can be moved, so a comment is the suite's when either
 * one matches. Anyone can copy a marker, so the author has to be this token, or the default one.
 */
async function findOurs(api: GitHubApi, { pull, suite, config }: SuiteComment): Promise<Comment[]> {
  const keys = { suite: digestOf(suite), config: digestOf(config) };
  const marked = (await api.list(`GET ${COMMENTS}`, { issue_number: pull }, Comment)).filter(({ body = '' }) => {
    const match = MARKER.exec(body);
    return match?.[1] === keys.suite || match?.[2] === keys.config;
  });
  if (marked.every(({ user }) => user?.login === ACTIONS_BOT)) return marked;
  const login = await ownLogin(api);
  return marked.filter(
    ({ user }) => user?.login === ACTIONS_BOT || (login === undefined ? user?.type === 'Bot' : user?.login === login),
  );
}

/** Whether the pull request has moved on. If the token may not read its head, a later run's comment is the sign. */
async function isSuperseded(
  api: GitHubApi,
  { pull, commit, runId }: SuiteComment,
  earlier?: Comment,
): Promise<boolean> {
  const head = await unlessRefused(currentHead(api, pull));
  if (head !== undefined) return head !== commit;
  return Number(MARKER.exec(earlier?.body ?? '')?.[3]) > runId;
}

/** Leaves the suite with one comment on the pull request, unless a newer commit has taken this one's place. */
export function postComment(api: GitHubApi, toPost: SuiteComment): Promise<'posted' | 'unwanted' | 'superseded'> {
  const { pull, suite, config, runId, markdown, create } = toPost;
  const body = `<!-- goldgate suite=${digestOf(suite)} config=${digestOf(config)} run=${runId} -->\n${markdown}`;
  return api.retry(async () => {
    const [earlier, ...duplicates] = await findOurs(api, toPost);
    if (!earlier && !create) return 'unwanted';
    if (await isSuperseded(api, toPost, earlier)) return 'superseded';
    if (earlier) await api.request(`PATCH ${COMMENT}`, { comment_id: earlier.id, body }, ANY_REPLY);
    else await api.request(`POST ${COMMENTS}`, { issue_number: pull, body }, ANY_REPLY);
    // Two runs that overlap can each start a comment, so we delete all but the first.
    for (const { id } of duplicates)
      await unlessRefused(api.request(`DELETE ${COMMENT}`, { comment_id: id }, ANY_REPLY));
    return 'posted';
  });
}
