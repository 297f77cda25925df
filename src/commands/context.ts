import type { Environment } from '../model/agent.js';
import type { Progress } from '../model/progress.js';

/** What a command takes from the process that runs it. */
export interface Context {
  cwd: string;
  environment: Environment;
  progress: Progress;
  signal: AbortSignal;
}
