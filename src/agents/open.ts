import { UserError } from '../model/errors.js';
import type { AgentSettings, Suite } from '../model/suite.js';
import type { Agent, AgentContext } from './agent.js';
import { openCommandAgent } from './command.js';
import { openHttpAgent } from './http.js';
import { openModuleAgent } from './module.js';
import { openPersistentAgent } from './persistent.js';
import { openPythonAgent } from './python.js';

export type RunnableSettings = Exclude<AgentSettings, { kind: 'traces' | 'harness' }>;

export function openAgent(settings: RunnableSettings, suite: Suite, context: AgentContext): Agent {
  if (settings.kind === 'module') {
    // When a shared process dies, its trials are run again. Hooks mean that a trial changes state outside the process,
    // and is not safe to repeat, so such trials do not share one.
    const separate = Boolean(context.modelVariables || context.logs || suite.before_each || suite.after_each);
    return openModuleAgent(settings.module, context, separate);
  }
  if (settings.kind === 'python') return openPythonAgent(settings.python, suite.folders, context);
  if (settings.kind === 'command') {
    const { command, persistent, format } = settings;
    return persistent ? openPersistentAgent(command, format === 'text', context) : openCommandAgent(command, context);
  }
  if (context.modelVariables && settings.start === undefined) {
    const message =
      'incremental mode, recording, replay, capture and model_script need to start the agent themselves, to see its model calls. ' +
      'Add agent.http.start, or run in live mode without them.';
    throw new UserError({ file: suite.file, message });
  }
  return openHttpAgent(settings, context);
}
