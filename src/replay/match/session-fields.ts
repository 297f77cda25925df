// The Claude Agent SDK describes the session in each request: its id, the folder, the machine and the state of git. That
// differs from one run to the next while the agent stays the same, so it is left out when requests are compared.
// The fields are still saved. Only Linux, with an API key, is tested.
import { isRecord, mapStrings } from '../../model/json.js';
import type { RecordedRequest, RecordedResponse } from '../../model/recording.js';
import { escapeForPattern } from '../../text/pattern.js';
import { fieldsOf, recordsOf } from '../../traces/fields.js';
import { replaceInResponse } from '../streamed-text.js';

const SESSION_ID = /_session_|"session_id"/;
const FOLDER_MARK = '{{folder}}';

/** A list in current releases, and an `env` element in earlier ones. */
const ENVIRONMENT =
  /^You have been invoked in the following environment: ?(?:\n +- .*)+|the environment you are running in:\n<env>\n[^<]*/gm;
/** Every path would lie in the root folder, so that one is not taken. */
const FOLDER_LINE = /^(?: - Primary working|Working) directory: (.{2,})/m;
const MACHINE_LINE =
  /\n(?: - )?(?:(?:(?:Primary working|Working) directory|Is (?:a git repository|directory a git repo)|Platform|Shell|OS Version):|This is a git worktree|The git stash stack is shared).*/g;

/** The SDK's own build, and a digest of the request. */
const BILLING_HEADER = /^x-anthropic-billing-header: .*/;
/** It lies in the user's home, and is named after the repository's path. */
const MEMORY_FOLDER = /(?<=^You have a persistent,? file-based memory (?:system )?at `)[^`\n]+/gm;
/** A CLAUDE.md may lie in any folder above the session's, or in the user's home. */
const INSTRUCTIONS_FOLDER = /(?<=^Contents of ).*[\\/](?=.+ \((?:project|user's private \w+) instructions\b)/gm;
/** Committing a recording changes it. */
const GIT_STATUS =
  /\n*^(?:# gitStatus\n|gitStatus: )This is the git status at the start of the conversation\.[\s\S]*?\nRecent commits:(?:\n[\da-f]{4,} .*)*/m;
/** The block that held the git status, if it held nothing else. Outside a repository it is not sent at all. */
const EMPTY_CONTEXT =
  /^<system-reminder>\nAs you answer the user's questions, you can use the following context:\n+Claude Code attached this context automatically.*\n<\/system-reminder>\s*$/;

/** The request without its session fields. A path in the session's folder counts from that folder. */
export function withoutSessionFields(request: RecordedRequest): RecordedRequest {
  const body = sessionBody(request);
  if (!body) return request;
  const { user_id, ...metadata } = fieldsOf(body.metadata);
  const messages = recordsOf(body.messages).map((message) =>
    message.role === 'assistant' ? message : { ...message, content: withoutDescription(message.content) },
  );
  const json = { ...body, metadata, system: withoutDescription(body.system), messages };
  const folder = folderOf(body);
  const paths = folder === undefined ? undefined : pathsIn(folder);
  return { ...request, json: paths ? mapStrings(json, (text) => text.replace(paths, FOLDER_MARK)) : json };
}

/** The model gives its tools whole paths. So a recorded reply gets this run's folder in place of the recorded one. */
export function withCurrentFolder(
  response: RecordedResponse,
  recorded: RecordedRequest,
  actual: RecordedRequest,
): RecordedResponse {
  const [was, is] = [recorded, actual].map(sessionBody).map((body) => body && folderOf(body));
  if (was === undefined || is === undefined || was === is) return response;
  // A Windows path is spelt in one way in a text, and in another in a tool's streamed arguments. It is left as it is.
  return `${was}${is}`.includes('\\') ? response : replaceInResponse(response, pathsIn(was), () => is);
}

/** The body of a request that the SDK made. */
function sessionBody({ provider, json }: RecordedRequest): Record<string, unknown> | undefined {
  if (provider !== 'anthropic' || !isRecord(json)) return undefined;
  const { user_id } = fieldsOf(json.metadata);
  return typeof user_id === 'string' && SESSION_ID.test(user_id) ? json : undefined;
}

/** The SDK writes into the system prompt and the messages' own text, and never into a tool's result. */
function withoutDescription(content: unknown): unknown {
  if (typeof content === 'string') return textWithoutDescription(content);
  if (!Array.isArray(content)) return content;
  return content.flatMap((block: unknown) => {
    if (!isRecord(block) || typeof block.text !== 'string') return [block];
    const text = textWithoutDescription(block.text);
    return EMPTY_CONTEXT.test(text) ? [] : [{ ...block, text }];
  });
}

function textWithoutDescription(text: string): string {
  return text
    .replace(ENVIRONMENT, (lines) => lines.replace(MACHINE_LINE, ''))
    .replace(BILLING_HEADER, '')
    .replace(MEMORY_FOLDER, '')
    .replace(INSTRUCTIONS_FOLDER, '')
    .replace(GIT_STATUS, '');
}

/** The folder in which the session began. */
function folderOf({ system, messages }: Record<string, unknown>): string | undefined {
  const contents = [system, ...recordsOf(messages).map(({ content }) => content)];
  for (const text of contents.flatMap((it) => (Array.isArray(it) ? recordsOf(it).map((block) => block.text) : [it]))) {
    const folder = typeof text === 'string' && FOLDER_LINE.exec(text.match(ENVIRONMENT)?.[0] ?? '')?.[1];
    if (folder) return folder;
  }
  return undefined;
}

/** Finds the folder at the start of a path, but not within a longer name or another path. */
function pathsIn(folder: string): RegExp {
  return new RegExp(`(?<=^|[^\\w.-]|\\\\n)${escapeForPattern(folder)}(?![\\w-]|\\.\\w)`, 'g');
}
