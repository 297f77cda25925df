import type { Inputs } from '../../github/inputs.js';
import type { Log } from '../../github/log.js';
import type { Context } from '../context.js';

/** One use of the Action in a workflow. */
export interface Step extends Context {
  progress: Log;
  inputs: Inputs;
  secrets: string[];
}
