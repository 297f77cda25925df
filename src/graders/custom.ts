import { resolve } from 'node:path';
import { tooLarge, tooSlow } from '../agents/agent.js';
import { type ModuleClient, openModule } from '../agents/module.js';
import { atLeast, errorOutcome, fail, PASS, show } from '../checks/check.js';
import type { CustomCheck, Outcome } from '../model/check.js';
import { isRecord, tryParseJson } from '../model/json.js';
import type { Case } from '../model/suite.js';
import type { Trace } from '../model/trace.js';
import { type ChildSetup, childEnvironment, runShell, withTail } from '../system/process.js';
import { clip } from '../text/format.js';
import type { GraderSettings } from './settings.js';

interface CustomChecks {
  run(check: CustomCheck, kase: Case, trace: Trace): Promise<Outcome>;
  close(): Promise<void>;
}

/** Base's checks and head's run in their own checkouts, so each folder has its own processes. */
interface CheckFolder extends ChildSetup {
  modules: Map<string, ModuleClient>;
}

export function openCustomChecks({ environment, timeoutMs, signal }: GraderSettings): CustomChecks {
  const byDir = new Map<string, CheckFolder>();

  function folderOf({ folders, checkEnvironment }: Case): CheckFolder {
    const folder = byDir.get(folders.dir) ?? {
      cwd: folders.dir,
      env: childEnvironment(checkEnvironment ?? environment, folders),
      modules: new Map(),
    };
    byDir.set(folders.dir, folder);
    return folder;
  }

  async function runModule(
    module: string,
    argument: unknown,
    { cwd, env, modules }: CheckFolder,
    threshold?: number,
  ): Promise<Outcome> {
    const subject = `The check ${show(module)}`;
    const path = resolve(cwd, module);
    const client = modules.get(path) ?? openModule({ path, subject, cwd, env, timeoutMs, signal });
    modules.set(path, client);
    const returned = await client.call([argument]);
    if ('fault' in returned) return errorOutcome(returned.fault.message);
    return withGaveNothing(readReturned(returned.value, subject, threshold), returned.value === undefined);
  }

  async function runCommand(
    command: string,
    argument: unknown,
    { cwd, env }: CheckFolder,
    threshold?: number,
  ): Promise<Outcome> {
    const subject = `The check ${show(command)}`;
    const ran = await runShell(command, { cwd, env, input: `${JSON.stringify(argument)}\n`, timeoutMs, signal });
    if (ran.timedOut) return errorOutcome(withTail(tooSlow(subject, timeoutMs), ran.stderr));
    if (ran.overflowed) return errorOutcome(tooLarge(subject));
    if (ran.code !== 0) return errorOutcome(withTail(`${subject} ${ran.how}.`, ran.stderr.trim() || ran.stdout));
    return withGaveNothing(readPrinted(ran.stdout, subject, threshold), ran.stdout.trim() === '');
  }

  return {
    async run(check, kase, trace) {
      const argument = { case: kase.definition, trace };
      const folder = folderOf(kase);
      return 'module' in check
        ? runModule(check.module, argument, folder, check.threshold)
        : runCommand(check.command, argument, folder, check.threshold);
    },
    async close() {
      const clients = [...byDir.values()].flatMap(({ modules }) => [...modules.values()]);
      byDir.clear();
      await Promise.all(clients.map((client) => client.close()));
    },
  };
}

/** Giving nothing may be a check's way to pass, or an accident. Only base's result can tell, so a pass notes how it came. */
function withGaveNothing(outcome: Outcome, gaveNothing: boolean): Outcome {
  return outcome.status === 'pass' ? { ...outcome, gave_nothing: Number(gaveNothing) } : outcome;
}

const LONGEST_MESSAGE = 2000;
const PYTHON_WORDS = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
]);
const RESULTS =
  'Give nothing or true to pass, false or a message to fail, {passed, reason} or {score, threshold, reason}. ' +
  'If the criterion has a "threshold", {score} or a number from 0 to 1 will do.';

/** A lookup that found nothing gives `null` or empty text, so neither counts as a result. `threshold` is the criterion's. */
export function readReturned(value: unknown, subject: string, threshold?: number): Outcome {
  if (value === undefined && threshold !== undefined) {
    return errorOutcome(`${subject} gave nothing, and its criterion has a threshold. Give a score, or true to pass.`);
  }
  if (value === undefined || value === true) return PASS;
  if (value === false) return fail(`${subject} gave false.`);
  if (typeof value === 'string' && value.trim() !== '') return fail(clip(value.trim(), LONGEST_MESSAGE));
  const result = typeof value === 'number' && value >= 0 && value <= 1 ? { score: value } : value;
  return (isRecord(result) ? readResult(result, subject, threshold) : undefined) ?? noResult(value, subject);
}

/** A check's own threshold stands in for its `passed`. The criterion's must be reached whatever the check says. */
function readResult(result: Record<string, unknown>, subject: string, ofCriterion?: number): Outcome | undefined {
  const { score, threshold: ofCheck } = result;
  const passed = result.passed === undefined ? result.pass : result.passed;
  if (passed !== undefined && typeof passed !== 'boolean') return undefined;
  const reason = reasonIn(result.reason);
  const stated =
    passed === undefined ? undefined : passed ? PASS : fail(reason || `${subject} failed, and gave no reason.`);
  if (typeof score !== 'number' || !Number.isFinite(score)) {
    const missesThreshold = passed && score !== undefined && ofCriterion !== undefined;
    return missesThreshold ? undefined : stated;
  }
  const thresholds = [ofCriterion, stated ? undefined : ofCheck].filter((each) => typeof each === 'number');
  if (passed === false || thresholds.length === 0) return stated && { ...stated, score };
  const threshold = Math.max(...thresholds);
  const shortfall = `Expected a score of at least ${threshold}, got ${score}${reason ? `: ${reason}` : '.'}`;
  return atLeast(threshold, score, shortfall);
}

/** A command's stdout: a result in JSON, or a message as plain text. */
export function readPrinted(stdout: string, subject: string, threshold?: number): Outcome {
  const text = stdout.trim();
  if (text === '') return readReturned(undefined, subject, threshold);
  const whole = tryParseJson(PYTHON_WORDS.get(text) ?? text);
  if (whole !== undefined) return readReturned(whole, subject, threshold);
  const last = tryParseJson(text.slice(text.lastIndexOf('\n') + 1));
  const isScore = typeof last === 'number' && threshold !== undefined;
  if (isScore || (isRecord(last) && ['passed', 'pass', 'score'].some((key) => key in last))) {
    return readReturned(last, subject, threshold);
  }
  // Broken JSON, such as a printed Python dict, was not meant as a message.
  return text.startsWith('{') ? noResult(text, subject) : readReturned(text, subject);
}

function reasonIn(reason: unknown): string {
  if (reason === undefined || reason === null) return '';
  return typeof reason === 'string' ? clip(reason.trim(), LONGEST_MESSAGE) : show(reason, LONGEST_MESSAGE);
}

function noResult(value: unknown, subject: string): Outcome {
  return errorOutcome(`${subject} gave ${show(value)}, which is not a result.`, RESULTS);
}
