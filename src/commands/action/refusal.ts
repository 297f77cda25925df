import { messageOf, UserError } from '../../model/errors.js';
import type { Verdict } from '../../model/verdict.js';
import { errorVerdict } from '../../verdict/decide.js';
import { locateConfig } from '../workspace.js';
import type { Step } from './step.js';

function configOf({ inputs, cwd }: Step): string {
  try {
    return locateConfig(inputs.config, cwd).file;
  } catch {
    return inputs.config ?? 'goldgate.yml';
  }
}

/** The ERROR verdict for a step that could not do its job. The config's path stands for the suite, and is not read. */
export function refusal(step: Step, error: unknown): Verdict {
  const expected = error instanceof UserError;
  if (!expected && error instanceof Error) step.progress.print(error.stack ?? '');
  const problems = expected
    ? error.problems
    : [{ message: `Goldgate failed: ${messageOf(error)}. See the job's log.` }];
  const config = configOf(step);
  return errorVerdict({ suite: config, config, problems, now: new Date().toISOString() });
}
