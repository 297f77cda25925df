// The `python` agent: a process for each slot, which imports the user's code once. python_host.py is the other side,
// and lists the events.
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AgentRequest } from '../model/context.js';
import { tryParseJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import type { Folders } from '../model/suite.js';
import { importFoldersOf } from '../suite/python-entry.js';
import { copyTo, LONGEST_TIMER_MS, startChild, tailOf, withTail } from '../system/process.js';
import { isRunning } from '../system/process-tree.js';
import { findPython, type Python } from '../system/python.js';
import { duration } from '../text/format.js';
import {
  type Agent,
  type AgentContext,
  type AgentReply,
  crashed,
  type Failure,
  type Session,
  startUpMs,
  timedOut,
  tooLarge,
  tooSlow,
  withPrinted,
} from './agent.js';
import { eachLine } from './lines.js';

// ncc would take a whole file name here for an asset, and move the file, so the name is in pieces.
const HOST = join(dirname(fileURLToPath(import.meta.url)), ['python_host', 'py'].join('.'));

type Outcome = { value: unknown } | Failure;

interface HostProcess extends Session {
  /** Resolves once the agent is imported, or to why it could not be. */
  loaded: Promise<Outcome>;
  isUsable(): boolean;
  close(): Promise<unknown>;
}

/** Undefined for a line that is no event, such as one that Python printed while it started. */
function outcomeOf(line: string): Outcome | undefined {
  const event = tryParseJson(line);
  const [kind, detail, traceback]: unknown[] = Array.isArray(event) ? event : [];
  if (kind === 'loaded' || kind === 'returned') return { value: detail };
  if (kind !== 'failed') return undefined;
  const printed = String(traceback);
  return { ...crashed(withTail(`The agent ${detail}`, printed)), printed };
}

function startHost({ command, env }: Python, args: string[], slot: number, context: AgentContext): HostProcess {
  const { cwd, timeoutMs, signal } = context;
  const child = startChild([...command, HOST, ...args], {
    cwd,
    env: { PYTHONUNBUFFERED: '1', ...env, ...context.modelVariables?.(slot) },
    stdio: 'pipe',
  });
  const { stdin, stdout, stderr } = child.process;
  const printed = tailOf(stderr);
  copyTo(context.logs?.of(slot), stderr);
  /** Why the process has ended, or is being killed. */
  let failure: Failure | undefined;
  let deliver: ((outcome: Outcome) => void) | undefined;

  function kill(reason: Failure): void {
    failure ??= reason;
    void child.kill();
  }

  function receive(line: string): void {
    const outcome = outcomeOf(line);
    if (outcome && !failure) deliver?.(outcome);
  }

  const interrupt = (): void => kill(crashed('The agent was interrupted.'));
  signal.addEventListener('abort', interrupt);
  if (stdout) eachLine(stdout, receive, LIMITS.agentOutputBytes, () => kill(crashed(tooLarge('The agent'))));
  const ended = child.ended.then(({ how }): Failure => {
    signal.removeEventListener('abort', interrupt);
    failure ??= crashed(`The agent ${how}.`);
    const reported = withPrinted(failure, printed.text());
    deliver?.(reported);
    return reported;
  });

  async function nextOutcome(limitMs: number, whenLate: string): Promise<Outcome> {
    const timer = setTimeout(kill, Math.min(limitMs, LONGEST_TIMER_MS), timedOut(whenLate));
    const outcome = await new Promise<Outcome>((resolve) => {
      deliver = resolve;
    });
    clearTimeout(timer);
    return outcome;
  }

  async function ask(request: AgentRequest, limitMs: number): Promise<AgentReply> {
    if (failure) return ended;
    printed.clear();
    const began = performance.now();
    stdin?.write(`${JSON.stringify(request)}\n`);
    const outcome = await nextOutcome(limitMs, tooSlow('The agent', timeoutMs));
    return 'fault' in outcome ? outcome : { output: outcome, ms: performance.now() - began };
  }

  const loadMs = startUpMs(timeoutMs);
  const tooLong = `The agent had not loaded after ${duration(loadMs)}. If its imports need longer, raise timeout_ms.`;
  const loaded = nextOutcome(loadMs, tooLong).then((outcome) => {
    if ('fault' in outcome) kill(outcome);
    return outcome;
  });
  return {
    ask,
    loaded,
    isUsable: () => failure === undefined && isRunning(child.process),
    close: () => child.stop(() => stdin?.end()),
  };
}

export function openPythonAgent(entry: string, folders: Folders, context: AgentContext): Agent {
  const args = [entry, ...importFoldersOf(entry, folders)];
  const hosts = new Map<number, HostProcess>();
  let finding: Promise<Python> | undefined;
  let hasLoaded = false;
  let loadFailure: Failure | undefined;

  async function begin(slot: number): Promise<Session | Failure> {
    const known = hosts.get(slot);
    if (known?.isUsable()) return known;
    // An agent that has never loaded is unlikely to load now, and each attempt costs its imports.
    if (loadFailure && !hasLoaded) return loadFailure;
    finding ??= findPython(folders.root, context, context.signal);
    const python = await finding.catch((error: unknown) =>
      context.signal.aborted ? undefined : Promise.reject(error),
    );
    if (!python || context.signal.aborted) return crashed('The agent was interrupted.');
    const host = startHost(python, args, slot, context);
    hosts.set(slot, host);
    const outcome = await host.loaded;
    if ('fault' in outcome) loadFailure = outcome;
    else hasLoaded = true;
    return 'fault' in outcome ? outcome : host;
  }

  async function close(): Promise<void> {
    await Promise.all([...hosts.values()].map((host) => host.close()));
  }

  return { begin, close };
}
