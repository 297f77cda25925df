// Runs a harness's command once, and gives the tests that it reports.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Log, openAgentLogs } from '../agents/logs.js';
import type { Context, Environment } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { HarnessSettings, Suite } from '../model/suite.js';
import { childEnvironment, copyTo, startChild, tailOf, withTail } from '../system/process.js';
import { duration } from '../text/format.js';
import { MASK } from '../text/secrets.js';
import { outageIn } from '../traces/outage.js';
import type { TestResult } from './formats/format.js';
import { noteEarlierFiles, readFreshResults } from './results.js';

export interface HarnessContext extends Pick<Context, 'environment' | 'progress' | 'signal' | 'budget' | 'showTrial'> {
  suite: Suite;
  harness: HarnessSettings;
  /** Masks the secrets in a message. */
  mask(text: string): string;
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

/** Inspect gives up a whole task at its first error, so one rate limit would leave no results. */
const DEFAULTS: Environment = { INSPECT_EVAL_NO_FAIL_ON_ERROR: 'true' };

/** How a shell tells that its program was ended by SIGKILL, as for want of memory, or by SIGTERM. */
const KILLED = [137, 143];

/**
 * `wanted` are the ids that the command may keep to. Throws a UserError unless it leaves fresh, whole results.
 * Undefined after an abort.
 */
export async function runCommand(context: HarnessContext, wanted?: string[]): Promise<TestResult[] | undefined> {
  const { suite, environment } = context;
  const scratch = await mkdtemp(join(tmpdir(), 'goldgate-harness-'));
  try {
    // The command would not know a test by an id in which a secret is masked, so then it runs them all.
    const listed = wanted?.some((id) => id.includes(MASK)) ? undefined : wanted;
    const casesFile = listed && join(scratch, 'cases.txt');
    if (casesFile) await writeFile(casesFile, listed.map((id) => `${id}\n`).join(''));
    const inherited = childEnvironment(environment, suite.folders);
    const env = { ...DEFAULTS, ...inherited, ...withoutCaches(scratch), GOLDGATE_CASES_FILE: casesFile };
    return await runAndRead(context, env);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function runAndRead(context: HarnessContext, env: Environment): Promise<TestResult[] | undefined> {
  const { suite, harness, progress, signal, showTrial, mask } = context;
  const earlier = await noteEarlierFiles(suite);
  const logs = showTrial && openAgentLogs();
  const { code, how, printed, timedOut } = await runToEnd(context, env, logs?.of(0));
  if (signal.aborted) return undefined;
  const logged = await logs?.take(0);
  if (logged) progress.note(`== The harness's output\n${mask(logged)}`);
  try {
    if (timedOut) {
      const limit = `timeout_ms (${duration(suite.timeout_ms)})`;
      throw new UserError(`The harness did not end within ${limit}. Raise that, or run fewer tests.`);
    }
    const wasKilled = code === null || KILLED.includes(code);
    const read = await readFreshResults(harness, suite.folders, { earlier, wasKilled });
    const tests = read.map((test) => ({ ...test, ...outageBehindSkip(test), id: mask(test.id) }));
    if (tests.some(({ skipped }) => !skipped)) return tests;
    const what = tests.length > 0 ? 'skipped every test' : 'ran no test';
    throw new UserError(`The harness ${what}, so nothing was evaluated.`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const ending = withTail(`Its command ${how}.`, printed);
    throw new UserError(error.problems.map((each) => ({ ...each, message: mask(`${each.message}\n${ending}`) })));
  }
}

/** A test may catch a model's outage and skip itself. It is then void, and not gone. */
function outageBehindSkip({ skipped, details }: TestResult): Partial<TestResult> {
  return skipped && details && outageIn(details) ? { skipped: false, error: details } : {};
}

/** A harness may print any amount, so only the end of that is kept. */
async function runToEnd(
  { suite, harness, signal }: HarnessContext,
  env: Environment,
  log: Log | undefined,
): Promise<{ code: number | null; how: string; printed: string; timedOut: boolean }> {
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
  const exit = await child.ended;
  clearTimeout(timer);
  signal.removeEventListener('abort', stop);
  return { ...exit, printed: stripVTControlCharacters(tail.text()).trim(), timedOut };
}
