// Finds a chat endpoint that calls a model: a route of Next.js, or of a server such as Express or Hono.
import { isRecord } from '../../model/json.js';
import type { FoundAgent, SourceFile } from './found.js';

const MODEL_SDK = /['"](?:ai|openai|@ai-sdk\/[\w-]+|@anthropic-ai\/sdk|@google\/genai|@langchain\/[\w/-]+)['"]/;
const NEXT_ROUTE = /^(?:src\/)?(?:app\/(?<app>.+)\/route|pages\/(?<pages>api\/.+?)(?:\/index)?)\.[jt]s$/;
const SERVER_ROUTE = /\b(?:app|server|fastify)\.post\(\s*['"`](\/[\w/-]*)['"`]/g;
const FIXED_PORT = /(?:\.listen\(|\bport *[:=] *)(\d{2,5})\b/i;
const HOST = '127.0.0.1';

/** What the AI SDK's `useChat` or `useCompletion` would post, or else a plain chat, by what the route reads. */
function bodyFor(text: string): Record<string, string> {
  const id = '{{trial_id}}';
  if (/UIMessage|uiMessages|convertToModelMessages/.test(text)) return { id, messages: '{{ui_messages}}' };
  const read = /\{([\w\s,]+)\}[^=]*= *(?:await +\w+(?:\.req)?\.json\b|\w+\.body\b)/.exec(text)?.[1]?.split(/\W+/) ?? [];
  const key = read.includes('messages')
    ? undefined
    : read.find((name) => /^(prompt|message|input|question|query)$/.test(name));
  return key === undefined ? { id, messages: '{{messages}}' } : { [key]: '{{input}}' };
}

/** `next start` would serve whatever was last built. `next dev` serves the checkout, and refuses to run twice in one. */
function nextRouteIn({ path, text }: SourceFile): FoundAgent | undefined {
  const { app, pages } = NEXT_ROUTE.exec(path)?.groups ?? {};
  const route = app !== undefined && /\bPOST\b/.test(text) ? app : pages;
  if (route === undefined || route.includes('[')) return undefined;
  // A folder in parentheses only groups routes.
  const url = `http://${HOST}:\${PORT}/${route.replace(/\([^/]*\)\//g, '')}`;
  const start = `next dev --hostname ${HOST} --port \${PORT}`;
  return { kind: 'http', http: { url, start, body: bodyFor(text) }, runsAlone: true };
}

function serverRouteIn({ text }: SourceFile, { scripts }: Record<string, unknown>): FoundAgent | undefined {
  const routes = Array.from(text.matchAll(SERVER_ROUTE), ([, route = '']) => route);
  const route = routes.find((each) => each.includes('chat')) ?? routes[0];
  // `start` often serves a build, which may be stale.
  const script = ['dev', 'start'].find((name) => isRecord(scripts) && name in scripts);
  if (route === undefined || script === undefined) return undefined;
  const port = (/\benv\.PORT\b/.test(text) ? undefined : FIXED_PORT.exec(text)?.[1]) ?? '${PORT}';
  return {
    kind: 'http',
    http: { url: `http://${HOST}:${port}${route}`, start: `npm run ${script}`, body: bodyFor(text) },
  };
}

export function callsModel({ text }: SourceFile): boolean {
  return MODEL_SDK.test(text);
}

/** `manifest` is the package.json of the config's folder. */
export function chatRouteIn(file: SourceFile, manifest: Record<string, unknown>): FoundAgent | undefined {
  return nextRouteIn(file) ?? serverRouteIn(file, manifest);
}
