import type { Context } from '../model/context.js';
import type { Problem } from '../model/errors.js';
import type { SuiteOptions } from '../model/suite.js';
import { lintCases } from '../suite/lint.js';
import { loadSuite } from '../suite/load.js';
import { locateConfig } from '../suite/open.js';
import { selectCases } from '../suite/options.js';

interface Validation {
  suite: string;
  config: string;
  /** A harness tells its cases and criteria only when it runs. */
  harness?: true;
  cases: number;
  criteria: string[];
  warnings: Problem[];
}

export async function validate({ config, overrides, selection }: SuiteOptions, { cwd }: Context): Promise<Validation> {
  const { path, root } = locateConfig(config, cwd);
  const suite = await loadSuite({ path, root, overrides });
  const cases = selectCases(suite, selection);
  return {
    suite: suite.name,
    config: suite.file,
    ...(suite.agent.kind === 'harness' && { harness: true }),
    cases: cases.length,
    criteria: [...new Set(cases.flatMap(({ checks }) => checks.criteria))],
    warnings: [...suite.warnings, ...lintCases({ ...suite, cases })],
  };
}
