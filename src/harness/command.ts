// Runs a harness's command once, and gives the tests that it reports.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Log } from '../agents/logs.js';
import type { Environment } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { HarnessSettings, Suite } from '../model/suite.js';
import { childEnvironment, copyTo, startChild, tailOf, withTail } from '../system/process.js';
import { duration } from '../text/format.js';
import type { TestResult } from './formats/format.js';
import { readFreshResults, stampResults } from './results.js';

export interface CommandContext {
  suite: Suite;
  harness: HarnessSettings;
  environment: Environment;
  signal: AbortSignal;
  log?: Log;
}

/**
 * A cached response would repeat a chance failure, and so confirm it. Inspect and DSPy switch their caches on in code,
 * so they get an empty one for each run.
 */
function withoutCaches(scratch: string): Environment {
  return {
    PROMPTFOO_CACHE_ENABLED: 'false',
    INSPECT_CACHE_DIR: join(scratch, 'inspect'),
    DSPY_CACHEDIR: join(scratch, 'dspy'),
    LANGSMITH_TEST_CACHE: undefined,
  };
}

/**
 * `wanted` are the ids that the command may keep to. Throws a UserError unless it leaves fresh, whole results. After an
 * abort it gives none.
 */
export async function runCommand(context: CommandContext, wanted?: string[]): Promise<TestResult[]> {
  const { suite, harness, environment, signal } = context;
  const { folders, timeout_ms } = suite;
  const scratch = await mkdtemp(join(tmpdir(), 'goldgate-harness-'));
  try {
    const casesFile = wanted && join(scratch, 'cases.txt');
    if (casesFile) await writeFile(casesFile, wanted.map((id) => `${id}\n`).join(''));
    const env = {
      ...childEnvironment(environment, folders),
      ...withoutCaches(scratch),
      GOLDGATE_CASES_FILE: casesFile,
    };
    const before = await stampResults(harness, folders);
    const { how, printed, timedOut } = await runToEnd(context, env);
    if (signal.aborted) return [];
    if (timedOut) {
      const message = `The harness did not end within timeout_ms (${duration(timeout_ms)}). Raise that, or run fewer tests.`;
      throw new UserError(withTail(message, printed));
    }
    try {
      const tests = await readFreshResults(harness, folders, before);
      if (wanted || tests.some(({ skipped }) => !skipped)) return tests;
      throw new UserError(
        `The harness ${tests.length > 0 ? 'skipped every test' : 'ran no test'}, so nothing was evaluated.`,
      );
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const ending = withTail(`Its command ${how}.`, printed);
      throw new UserError(error.problems.map((problem) => ({ ...problem, message: `${problem.message}\n${ending}` })));
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** A harness may print any amount, so only the end of that is kept. */
async function runToEnd(
  { suite, harness, signal, log }: CommandContext,
  env: Environment,
): Promise<{ how: string; printed: string; timedOut: boolean }> {
  const child = startChild(harness.command, { cwd: suite.folders.dir, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const tail = tailOf(child.process.stdout, child.process.stderr);
  copyTo(log, child.process.stdout, child.process.stderr);
  let timedOut = false;
  const stop = (): void => void child.stop();
  const timer = setTimeout(() => {
    timedOut = true;
    stop();
  }, suite.timeout_ms);
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  const { how } = await child.ended;
  clearTimeout(timer);
  signal.removeEventListener('abort', stop);
  return { how, printed: tail.text(), timedOut };
}
