import type { AgentContext } from '../agents/agent.js';
import type { EarlyHost } from '../agents/early-host.js';
import { childEnvironment } from '../agents/environment.js';
import { openAgent, type RunnableSettings } from '../agents/open.js';
import type { Environment } from '../model/agent.js';
import type { Suite } from '../model/suite.js';
import type { ModelEndpoint } from '../model/tape.js';
import { type Grading, openGrading } from './grade.js';
import type { Stage } from './trial.js';

export interface Surroundings {
  environment: Environment;
  signal: AbortSignal;
  /** No call may reach a model. */
  offline: boolean;
  earlyHost?: EarlyHost;
  warn(message: string): void;
}

/** What a runner holds open. Each part opens when it is first needed, also after `close`. */
export interface Resources {
  grading: Grading;
  endpoint(): Promise<ModelEndpoint>;
  /** Processes are given the endpoint when they start, so a change of `taped` replaces them. */
  stage(settings: RunnableSettings, taped: boolean): Promise<Stage>;
  close(): Promise<void>;
}

export function openResources(suite: Suite, surroundings: Surroundings): Resources {
  const { environment, signal, offline, earlyHost, warn } = surroundings;
  const timeoutMs = suite.timeout_ms;
  const grading = openGrading({ environment, timeoutMs, signal });
  let openEndpoint: ModelEndpoint | undefined;
  let openStage: Stage | undefined;

  async function endpoint(): Promise<ModelEndpoint> {
    openEndpoint ??= await (await import('../replay/endpoint.js')).openEndpoint(suite, { environment, offline });
    return openEndpoint;
  }

  async function closeStage(): Promise<void> {
    const agent = openStage?.agent;
    openStage = undefined;
    await agent?.close();
  }

  async function stage(settings: RunnableSettings, taped: boolean): Promise<Stage> {
    if (openStage && (openStage.endpoint !== undefined) === taped) return openStage;
    await closeStage();
    const model = taped ? await endpoint() : undefined;
    const context: AgentContext = {
      cwd: suite.home.dir,
      env: childEnvironment(environment, suite.home),
      file: suite.file,
      timeoutMs,
      signal,
      warn,
      earlyHost,
      modelVariables: model && ((slot) => model.environment(slot)),
    };
    openStage = { suite, context, grading, endpoint: model, agent: await openAgent(settings, suite, context) };
    return openStage;
  }

  async function close(): Promise<void> {
    const model = openEndpoint;
    openEndpoint = undefined;
    await Promise.all([closeStage(), grading.close()]).finally(() => model?.close());
  }

  return { grading, endpoint, stage, close };
}
