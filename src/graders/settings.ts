import type { Environment } from '../model/context.js';
import type { Budget } from '../model/spent.js';

export interface GraderSettings {
  /** Goldgate's own. Custom checks get what an agent would. */
  environment: Environment;
  /** For each check. */
  timeoutMs: number;
  signal: AbortSignal;
  /** Judges add their calls to it. */
  budget?: Budget;
}
