// Starts the server of `agent.http.start` on a port of its own, waits until it listens, and stops it.
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import type { Environment } from '../model/context.js';
import { UserError } from '../model/errors.js';
import { type Child, copyTo, startChild, type Tail, tailOf } from '../system/process.js';
import { isRunning } from '../system/process-tree.js';
import { duration } from '../text/format.js';
import {
  type AgentContext,
  crashed,
  type Failure,
  slotEnvironment,
  startUpMs,
  timedOut,
  withPrinted,
} from './agent.js';
import { forShell, type HttpSettings, type HttpTarget, picksPort, targetOf } from './http-settings.js';

const PROBE_MS = 1000;
const POLL_MS = 15;
const PORT_RELEASE_MS = 2000;

/** A server that `start` launched, and that is listening. */
export interface AgentServer {
  target: HttpTarget;
  variables: Environment;
  child: Child;
  printed: Tail;
  /** Resolves when the process is gone and its port is free again. */
  stop(hurry: boolean): Promise<void>;
}

function portOf(url: URL): number {
  return Number(url.port || (url.protocol === 'https:' ? 443 : 80));
}

/** Whether the port takes a connection. With a `greeting`, whether the server also reacts to that. */
function probe(url: URL, greeting?: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port: portOf(url), timeout: PROBE_MS });
    const finish = (answer: boolean) => (): void => {
      resolve(answer);
      socket.destroy();
    };
    socket.on('error', finish(false)).on('timeout', finish(false)).on('data', finish(true)).on('end', finish(true));
    socket.on('connect', () => {
      // With nothing listening, a socket that happens to be given this very port connects to itself.
      if (greeting === undefined) finish(socket.localPort !== socket.remotePort)();
      else socket.write(greeting);
    });
  });
}

export function isListening(url: URL): Promise<boolean> {
  return probe(url);
}

/** False for a frozen server. The line is no request, so the HTTP layer turns it down and the agent sees nothing. */
export function isResponsive(url: URL): Promise<boolean> {
  return probe(url, '?\r\n\r\n');
}

/** A server takes a while to bind its port, and meanwhile another slot or side could pick it, so we note ours. */
const claimedPorts = new Set<number>();

async function claimFreePort(): Promise<number> {
  const port = await getPort({ host: '127.0.0.1' });
  if (claimedPorts.has(port)) return claimFreePort();
  claimedPorts.add(port);
  return port;
}

/** What already listens there may be the other side's server or a stale one, which would be tested in place of ours. */
async function claimFixedPort(url: URL, file: string): Promise<void> {
  const port = portOf(url);
  if (!(await isListening(url)) && !claimedPorts.has(port)) return void claimedPorts.add(port);
  const message =
    `port ${port} is in use before agent.http.start has run. ` +
    'Stop what is listening there, or write ${PORT} in the url and have the server listen on $PORT.';
  throw new UserError({ file, message });
}

async function waitUntilListening(
  { target, child }: AgentServer,
  url: string,
  context: AgentContext,
): Promise<Failure | undefined> {
  const allowed = startUpMs(context.timeoutMs);
  const deadline = performance.now() + allowed;
  while (!context.signal.aborted && performance.now() < deadline) {
    const listening = await isListening(target.url);
    if (!isRunning(child.process)) {
      const { code, how } = await child.ended;
      return crashed(`The server ${how} before it listened.${code === 0 ? ' It must stay in the foreground.' : ''}`);
    }
    if (listening) return undefined;
    await sleep(POLL_MS);
  }
  return timedOut(`The server was not listening on ${url} after ${duration(allowed)}. Check its port.`);
}

export async function startServer(
  settings: HttpSettings & { start: string },
  slot: number,
  context: AgentContext,
): Promise<AgentServer | Failure> {
  const variables = picksPort(settings) ? { PORT: String(await claimFreePort()) } : {};
  const env = { ...slotEnvironment(context, slot), ...variables };
  const target = targetOf(settings, env, context.file);
  if (variables.PORT === undefined) await claimFixedPort(target.url, context.file);
  const child = startChild(forShell(settings.start), { cwd: context.cwd, env, stdio: 'pipe' });
  const printed = tailOf(child.process.stdout, child.process.stderr);
  copyTo(context.logs?.of(slot), child.process.stdout, child.process.stderr);
  let stopped: Promise<void> | undefined;

  async function stop(hurry: boolean): Promise<void> {
    await (hurry ? child.kill() : child.stop());
    const deadline = performance.now() + PORT_RELEASE_MS;
    while (performance.now() < deadline && (await isListening(target.url))) await sleep(POLL_MS);
    claimedPorts.delete(Number(variables.PORT ?? portOf(target.url)));
  }

  const server: AgentServer = { target, variables, child, printed, stop: (hurry) => (stopped ??= stop(hurry)) };
  const failure = await waitUntilListening(server, settings.url, context);
  if (!failure) return server;
  await server.stop(true);
  return withPrinted(failure, printed.text());
}
