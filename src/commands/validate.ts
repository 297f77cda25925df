import type { Problem } from '../model/errors.js';
import { adviceFor } from '../suite/advice.js';
import { loadSuite } from '../suite/load.js';
import { selectCases } from '../suite/select.js';
import type { Context } from './context.js';
import type { RunOptions } from './run.js';
import { locateConfig } from './workspace.js';

export interface Validation {
  suite: string;
  config: string;
  cases: number;
  criteria: string[];
  warnings: Problem[];
}

export async function validate({ config, overrides, selection }: RunOptions, { cwd }: Context): Promise<Validation> {
  const { path, root } = locateConfig(config, cwd);
  const suite = await loadSuite({ path, root, overrides });
  const cases = selectCases(suite, selection);
  return {
    suite: suite.name,
    config: suite.file,
    cases: cases.length,
    criteria: [...new Set(cases.flatMap(({ checks }) => checks.criteria))],
    warnings: [...suite.warnings, ...adviceFor({ ...suite, cases })],
  };
}
