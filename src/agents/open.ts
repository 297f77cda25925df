import { UserError } from '../model/errors.js';
import type { AgentSettings, Suite } from '../model/suite.js';
import type { Agent, AgentContext } from './agent.js';

export type RunnableSettings = Exclude<AgentSettings, { kind: 'traces' }>;

export async function openAgent(settings: RunnableSettings, suite: Suite, context: AgentContext): Promise<Agent> {
  if (settings.kind === 'module') {
    // Hooks mean state outside the process. Trials that have such state must never have to be run twice.
    const separate = Boolean(context.modelVariables || suite.before_each || suite.after_each);
    return (await import('./module.js')).openModuleAgent(settings.module, context, separate);
  }
  if (settings.kind === 'command') {
    const { command, persistent, format } = settings;
    if (!persistent) return (await import('./command.js')).openCommandAgent(command, context);
    return (await import('./persistent.js')).openPersistentAgent(command, format === 'text', context);
  }
  if (context.modelVariables && settings.start === undefined) {
    const message =
      'recording, replay, capture and model_script need to start the agent themselves, to see its model calls. ' +
      'Add agent.http.start, or run in live mode without them.';
    throw new UserError({ file: suite.file, message });
  }
  return (await import('./http.js')).openHttpAgent(settings, context);
}
