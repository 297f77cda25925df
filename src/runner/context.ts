import type { Agent, AgentContext } from '../agents/agent.js';
import type { AgentLogs } from '../agents/logs.js';
import { openAgent, type RunnableSettings } from '../agents/open.js';
import { openGraders, type SuiteGraders } from '../graders/graders.js';
import type { Environment } from '../model/context.js';
import type { Budget } from '../model/spent.js';
import { outlivesTrial, type Suite } from '../model/suite.js';
import { type ModelEndpoint, openEndpoint } from '../replay/endpoint.js';
import type { BaseTraffic } from '../replay/incremental/base-traffic.js';
import { childEnvironment } from '../system/process.js';
import { Pace } from './pace.js';

interface RunSettings {
  suite: Suite;
  environment: Environment;
  signal: AbortSignal;
  /** The command is `goldgate record`. */
  recording: boolean;
  /** The recordings that are replayed have just been saved. */
  verifying: boolean;
  /** The ids that must go live under replay-or-live. */
  live?: ReadonlySet<string>;
  /** Under `mode: incremental`: what the planned trials are replayed from. */
  base?: BaseTraffic;
  budget?: Budget;
  logs?: AgentLogs;
  note(message: string): void;
  warn(message: string): void;
}

/** What all the trials of a runner share. A process or a server starts when it is first needed, also after `close`. */
export interface RunContext extends RunSettings {
  graders: SuiteGraders;
  pace: Pace;
  endpoint(): Promise<ModelEndpoint>;
  /** A process learns the endpoint's address only when it starts, so a change of `withEndpoint` restarts the agent. */
  startAgent(settings: RunnableSettings, withEndpoint: boolean): Promise<StartedAgent>;
  close(): Promise<void>;
}

export interface StartedAgent {
  agent: Agent;
  agentContext: AgentContext;
  /** Present when the agent's model calls go to it. */
  endpoint?: ModelEndpoint;
  /** When it started, if its processes outlive a trial. */
  since?: number;
}

export function openRunContext(settings: RunSettings): RunContext {
  const { suite, environment, signal, budget, recording, base, warn } = settings;
  const timeoutMs = suite.timeout_ms;
  const pace = new Pace(suite, signal, settings.note);
  const graders = openGraders({ environment, timeoutMs, signal, budget }, (outage, began) =>
    pace.waitOut(outage, began),
  );
  let listening: ModelEndpoint | undefined;
  let started: StartedAgent | undefined;

  async function sharedEndpoint(): Promise<ModelEndpoint> {
    const offline = suite.mode === 'replay' && !recording;
    listening ??= await openEndpoint(suite, { environment, recording, offline, base });
    return listening;
  }

  async function startAgent(agentSettings: RunnableSettings, withEndpoint: boolean): Promise<StartedAgent> {
    if (started && (started.endpoint !== undefined) === withEndpoint) return started;
    await closeAgent();
    const endpoint = withEndpoint ? await sharedEndpoint() : undefined;
    const agentContext: AgentContext = {
      cwd: suite.folders.dir,
      env: childEnvironment(environment, suite.folders),
      file: suite.file,
      timeoutMs,
      signal,
      warn,
      logs: settings.logs,
      modelVariables: endpoint?.environment,
    };
    const since = outlivesTrial(agentSettings) ? Date.now() : undefined;
    started = { agent: openAgent(agentSettings, suite, agentContext), agentContext, endpoint, since };
    return started;
  }

  async function closeAgent(): Promise<void> {
    const agent = started?.agent;
    started = undefined;
    await agent?.close();
  }

  async function close(): Promise<void> {
    const endpoint = listening;
    listening = undefined;
    await Promise.all([closeAgent(), graders.close()]).finally(() => endpoint?.close());
  }

  return { ...settings, graders, pace, endpoint: sharedEndpoint, startAgent, close };
}
