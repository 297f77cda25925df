import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentRequest } from '../model/agent.js';
import { messageOf } from '../model/errors.js';
import { tryParseJson } from '../model/json.js';
import { clip, duration } from '../model/words.js';
import {
  type Agent,
  type AgentContext,
  crashed,
  type Failure,
  type Reply,
  type Session,
  timedOut,
  tooLarge,
  tooSlow,
} from './agent.js';
import { withTail } from './child.js';
import { type Posted, post } from './http-request.js';
import { type Server, startServer } from './http-server.js';
import { type HttpSettings, picksPort, targetOf } from './http-target.js';
import { isListening, isResponsive } from './ports.js';
import { isRunning } from './tree.js';

/** A connection breaks a moment before the exit of its server is known. */
const EXIT_NOTICE_MS = 300;
const POLL_MS = 10;

function replyOf(posted: Posted, url: string, timeoutMs: number): Reply {
  if (posted.kind === 'late') return timedOut(tooSlow('The agent', timeoutMs));
  if (posted.kind === 'large') return crashed(tooLarge('The agent'));
  if (posted.kind === 'broken') return crashed(`The request to ${url} failed (${posted.reason}).`);
  const { status, text, ms, spentMs, attempts, wantedMs } = posted;
  if (status >= 300) {
    let message = `The agent answered HTTP ${status}${attempts > 1 ? ` after ${attempts} attempts` : ''}.`;
    if (status < 400) message += ' Redirects are not followed: give the final url.';
    if (wantedMs !== undefined)
      message += ` It asked for a pause of ${duration(wantedMs)}, which timeout_ms rules out.`;
    return crashed(withTail(message, clip(text, 500)));
  }
  if (!/\S/.test(text)) return crashed(`The agent answered HTTP ${status} with an empty body.`);
  const value = text.startsWith('"') ? tryParseJson(text) : undefined;
  return { output: value === undefined ? { text } : { value }, ms, spentMs };
}

/** A server and the trials that use it. */
interface Host {
  server: Server;
  sessions: Set<Session>;
  inFlight: number;
  asked: number;
  /** Set once it takes no new trials. It settles when the server is gone. */
  retired?: Promise<void>;
}

function openStartedAgent(settings: HttpSettings & { start: string }, context: AgentContext): Agent {
  const { signal, timeoutMs, modelVariables } = context;
  const hosts = new Map<number, Promise<Host | Failure>>();
  let everStarted = false;

  async function launch(slot: number): Promise<Host | Failure> {
    const server = await startServer(settings, slot, context).catch((error) => {
      // Once trials have been paid for, a restart that fails must not discard them.
      if (everStarted) return crashed(messageOf(error));
      hosts.clear();
      throw error;
    });
    if ('fault' in server) return server;
    everStarted = true;
    return { server, sessions: new Set(), inFlight: 0, asked: 0 };
  }

  /** The other trials on a server that still lives are let finish first. */
  function retire(host: Host): Promise<void> {
    host.retired ??= (async () => {
      while (host.sessions.size > 0 && isRunning(host.server.child.process)) await sleep(POLL_MS);
      await host.server.stop(true);
    })();
    return host.retired;
  }

  async function ask(host: Host, session: Session, request: AgentRequest, limitMs: number): Promise<Reply> {
    const { target, child, printed } = host.server;
    const crowded = host.inFlight++ > 0;
    const ticket = ++host.asked;
    const posted = await post(target, JSON.stringify(request), limitMs, signal);
    const overlapped = crowded || host.asked > ticket;
    const reply = replyOf(posted, settings.url, timeoutMs);
    const exit =
      posted.kind === 'broken' && !signal.aborted
        ? await Promise.race([child.ended, sleep(EXIT_NOTICE_MS)])
        : undefined;
    host.inFlight--;
    if (!('fault' in reply) || signal.aborted) return reply;

    const message = exit ? `The server ${exit.how}.` : reply.fault.message;
    const fault = { kind: reply.fault.kind, message: withTail(message, printed.text()) };
    const down = posted.kind === 'broken' && (exit !== undefined || !(await isListening(target.url)));
    if (!down && posted.kind !== 'late') return { fault };
    // A refused request never reached the server, so it cannot be what brought it down.
    const shared = down
      ? overlapped || posted.reason === 'ECONNREFUSED'
      : overlapped && !(await isResponsive(target.url));
    host.sessions.delete(session);
    await retire(host);
    return { fault, shared };
  }

  async function begin(slot: number): Promise<Session | Failure> {
    const key = modelVariables ? slot : 0;
    while (!signal.aborted) {
      const known = hosts.get(key);
      const pending = known ?? launch(slot);
      hosts.set(key, pending);
      const host = await pending;
      if ('fault' in host) {
        // A server that has never started fails every trial at once.
        if (everStarted && hosts.get(key) === pending) hosts.delete(key);
        return host;
      }
      if (!host.retired && (!known || isRunning(host.server.child.process))) {
        const session: Session = {
          variables: host.server.variables,
          ask: (request, limitMs) => ask(host, session, request, limitMs),
          end: () => host.sessions.delete(session),
        };
        host.sessions.add(session);
        return session;
      }
      await retire(host);
      if (hosts.get(key) === pending) hosts.delete(key);
    }
    return crashed('The run was interrupted.');
  }

  async function close(): Promise<void> {
    const stop = (host: Host | Failure): unknown => 'server' in host && host.server.stop(signal.aborted);
    await Promise.all([...hosts.values()].map((host) => host.then(stop, () => undefined)));
  }

  return { serial: modelVariables !== undefined && !picksPort(settings), begin, close };
}

export function openHttpAgent(settings: HttpSettings, context: AgentContext): Agent {
  const { start } = settings;
  // Mistakes in the settings are reported before any trial, when no port has been picked yet.
  const target = targetOf(settings, picksPort(settings) ? { ...context.env, PORT: '1' } : context.env, context.file);
  if (start !== undefined) return openStartedAgent({ ...settings, start }, context);
  const session: Session = {
    async ask(request, limitMs) {
      const posted = await post(target, JSON.stringify(request), limitMs, context.signal);
      return replyOf(posted, settings.url, context.timeoutMs);
    },
  };
  return { begin: () => session, close: async () => undefined };
}
