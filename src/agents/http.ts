// The `http` agent. With `start`, Goldgate owns the server, and replaces it when it dies or a request times out.
import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentRequest } from '../model/context.js';
import { messageOf } from '../model/errors.js';
import { withTail } from '../system/process.js';
import { isRunning } from '../system/process-tree.js';
import { type Agent, type AgentContext, type AgentReply, crashed, type Failure, type Session } from './agent.js';
import { bodyFor } from './http-body.js';
import { post, replyOf } from './http-request.js';
import { type AgentServer, isListening, isResponsive, startServer } from './http-server.js';
import { type HttpSettings, picksPort, targetOf } from './http-settings.js';

/** A connection breaks a moment before we hear that its server has exited, so we wait this long for that news. */
const EXIT_NOTICE_MS = 300;
const POLL_MS = 10;

/** A server and the trials that use it. */
interface ServerInUse extends AgentServer {
  sessions: Set<Session>;
  /** How many requests are open now, and how many have been sent in all. */
  inFlight: number;
  sent: number;
  /** Set once it takes no new trials. It resolves when the server is gone. */
  retired?: Promise<void>;
}

function openStartedAgent(settings: HttpSettings & { start: string }, context: AgentContext): Agent {
  const { signal, timeoutMs } = context;
  const eachSlotHasOwn = context.modelVariables !== undefined || context.logs !== undefined;
  /** By slot when each slot needs its own server. Otherwise all share the one at 0. */
  const servers = new Map<number, Promise<ServerInUse | Failure>>();
  let everStarted = false;

  async function launch(slot: number): Promise<ServerInUse | Failure> {
    const server = await startServer(settings, slot, context).catch((error) => {
      // A throw would discard the trials that have run and been paid for, so a failed restart costs only this trial.
      if (everStarted) return crashed(messageOf(error));
      servers.clear();
      throw error;
    });
    if ('fault' in server) return server;
    everStarted = true;
    return { ...server, sessions: new Set(), inFlight: 0, sent: 0 };
  }

  /** Stops a server that has failed a trial. While it lives, its other trials may finish first. */
  function retire(server: ServerInUse): Promise<void> {
    server.retired ??= (async () => {
      while (server.sessions.size > 0 && isRunning(server.child.process)) await sleep(POLL_MS);
      await server.stop(true);
    })();
    return server.retired;
  }

  async function ask(
    server: ServerInUse,
    session: Session,
    request: AgentRequest,
    limitMs: number,
  ): Promise<AgentReply> {
    const { target, child, printed } = server;
    const body = bodyFor(settings.body, request, target.env);
    if (typeof body !== 'string') return body;
    const othersInFlight = server.inFlight++ > 0;
    const position = ++server.sent;
    const posted = await post(target, body, limitMs, signal);
    const overlapped = othersInFlight || server.sent > position;
    const reply = replyOf(posted, settings, timeoutMs);
    const exit =
      posted.kind === 'broken' && !signal.aborted
        ? await Promise.race([child.ended, sleep(EXIT_NOTICE_MS)])
        : undefined;
    server.inFlight--;
    if (!('fault' in reply) || signal.aborted) return reply;

    const message = exit ? `The server ${exit.how}.` : reply.fault.message;
    const fault = { kind: reply.fault.kind, message: withTail(message, printed.text()) };
    const down = posted.kind === 'broken' && (exit !== undefined || !(await isListening(target.url)));
    if (!down && posted.kind !== 'late') return { fault };
    // The server is down or may be stuck, so it is replaced. The fault may be another trial's if their requests
    // overlapped, or if this one was refused, and so never reached the server.
    const shared = down
      ? overlapped || posted.reason === 'ECONNREFUSED'
      : overlapped && !(await isResponsive(target.url));
    server.sessions.delete(session);
    await retire(server);
    return { fault, shared };
  }

  async function begin(slot: number): Promise<Session | Failure> {
    const key = eachSlotHasOwn ? slot : 0;
    while (!signal.aborted) {
      const known = servers.get(key);
      const pending = known ?? launch(slot);
      servers.set(key, pending);
      const server = await pending;
      if ('fault' in server) {
        // A server that has never started is unlikely to start now, so its failure is kept for every later trial.
        if (everStarted && servers.get(key) === pending) servers.delete(key);
        return server;
      }
      if (!server.retired && (!known || isRunning(server.child.process))) {
        const session: Session = {
          variables: server.variables,
          ask: (request, limitMs) => ask(server, session, request, limitMs),
          end: () => server.sessions.delete(session),
        };
        server.sessions.add(session);
        return session;
      }
      await retire(server);
      if (servers.get(key) === pending) servers.delete(key);
    }
    return crashed('The run was interrupted.');
  }

  async function close(): Promise<void> {
    const stop = (server: ServerInUse | Failure): unknown => 'stop' in server && server.stop(signal.aborted);
    await Promise.all([...servers.values()].map((pending) => pending.then(stop, () => undefined)));
  }

  return { serial: eachSlotHasOwn && !picksPort(settings), begin, close };
}

export function openHttpAgent(settings: HttpSettings, context: AgentContext): Agent {
  const { start } = settings;
  // Mistakes in the settings are reported before any trial. No port has been picked by then, so any number stands in.
  const target = targetOf(settings, picksPort(settings) ? { ...context.env, PORT: '1' } : context.env, context.file);
  if (start !== undefined) return openStartedAgent({ ...settings, start }, context);
  const session: Session = {
    async ask(request, limitMs) {
      const body = bodyFor(settings.body, request, target.env);
      if (typeof body !== 'string') return body;
      return replyOf(await post(target, body, limitMs, context.signal), settings, context.timeoutMs);
    },
  };
  return { begin: () => session, close: async () => undefined };
}
