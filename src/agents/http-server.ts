import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../model/agent.js';
import { UserError } from '../model/errors.js';
import { duration } from '../model/words.js';
import { type AgentContext, crashed, type Failure, placeOf, startUpMs, timedOut } from './agent.js';
import { type Child, startChild, type Tail, tailOf, withTail } from './child.js';
import { type HttpSettings, picksPort, type Target, targetOf } from './http-target.js';
import { claimFreePort, claimPort, isListening, portOf, releasePort } from './ports.js';
import { isRunning } from './tree.js';
import { forShell } from './variables.js';

const POLL_MS = 15;
const PORT_RELEASE_MS = 2000;

/** A server that `start` launched, and that is listening. */
export interface Server {
  target: Target;
  variables: Environment;
  child: Child;
  printed: Tail;
  /** Settles when the process is gone and its port is free again. */
  stop(hurry: boolean): Promise<void>;
}

/** Whatever is already there could be the other side's server, or a stale one, and would be tested in our place. */
async function claimFixedPort(url: URL, file: string): Promise<void> {
  if (!(await isListening(url)) && claimPort(portOf(url))) return;
  const message =
    `port ${portOf(url)} is in use before agent.http.start has run. ` +
    'Stop what is listening there, or write ${PORT} in the url and have the server listen on $PORT.';
  throw new UserError({ file, message });
}

async function readiness({ target, child }: Server, url: string, context: AgentContext): Promise<Failure | undefined> {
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
): Promise<Server | Failure> {
  const place = placeOf(context, slot);
  const variables = picksPort(settings) ? { PORT: String(await claimFreePort()) } : {};
  const env = { ...place.env, ...variables };
  const target = targetOf(settings, env, context.file);
  if (variables.PORT === undefined) await claimFixedPort(target.url, context.file);
  const child = startChild(forShell(settings.start), { cwd: place.cwd, env, stdio: ['pipe', 'pipe', 'pipe'] });
  const printed = tailOf(child.process.stdout, child.process.stderr);
  let stopped: Promise<void> | undefined;

  async function stop(hurry: boolean): Promise<void> {
    await (hurry ? child.kill() : child.stop());
    const deadline = performance.now() + PORT_RELEASE_MS;
    while (performance.now() < deadline && (await isListening(target.url))) await sleep(POLL_MS);
    releasePort(Number(variables.PORT ?? portOf(target.url)));
  }

  const server: Server = { target, variables, child, printed, stop: (hurry) => (stopped ??= stop(hurry)) };
  const failure = await readiness(server, settings.url, context);
  if (!failure) return server;
  await server.stop(true);
  return { fault: { ...failure.fault, message: withTail(failure.fault.message, printed.text()) } };
}
