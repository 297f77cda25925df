import { randomBytes } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Context, Environment, Progress } from '../model/context.js';
import { messageOf } from '../model/errors.js';
import type { Run, Trial } from '../model/run.js';
import { plainText } from '../report/escape.js';
import { textTrial } from '../report/text/trial.js';
import { trialView } from '../report/view/of-trial.js';
import { trialFailed, wholeCost } from '../results/trials.js';
import { writeDocument } from '../store/documents.js';
import { dollars, duration, plural } from '../text/format.js';
import { write } from './output.js';

const REDRAW_MS = 100;
const QUIET_MS = 15_000;
const CLEAR_LINE = '\r\u001b[2K';

interface Screen {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

export function wantsColour(screen: Screen, { NO_COLOR, FORCE_COLOR, TERM }: Environment): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return screen.isTTY === true && TERM !== 'dumb';
}

interface BatchProgress {
  label: string;
  total: number;
  done: number;
  failed: number;
  spent: number;
  started: number;
}

function describe({ label, total, done, failed, spent, started }: BatchProgress, now: number): string {
  const parts = [`${label}: ${done}/${Math.max(done, total)}`];
  if (failed > 0) parts.push(`${failed} failed`);
  if (spent > 0) parts.push(`${dollars(spent)} spent`);
  if (done > 0 && done < total)
    parts.push(`about ${duration(Math.ceil((((now - started) / done) * (total - done)) / 1000) * 1000)} left`);
  return parts.join(', ');
}

function costOf(trial: Trial): number {
  return trial.source === 'live' ? (wholeCost(trial) ?? 0) : 0;
}

/** One line that redraws itself on a terminal. Elsewhere, a line now and then, and none for a quick batch. */
export function terminalProgress(screen: Screen, environment: Environment, clock: () => number = Date.now): Progress {
  const live = screen.isTTY === true && environment.TERM !== 'dumb';
  let batch: BatchProgress | undefined;
  let shownAt = 0;
  const show = (): void => {
    if (!batch) return;
    shownAt = clock();
    const line = describe(batch, shownAt);
    screen.write(live ? CLEAR_LINE + line.slice(0, (screen.columns || 80) - 1) : `${line}\n`);
  };
  const note = (message: string): void => {
    screen.write(`${live && batch ? CLEAR_LINE : ''}${plainText(message)}\n`);
    if (live) show();
  };
  return {
    note,
    warn: (message) => note(`Warning: ${message}`),
    begin(label, total) {
      shownAt = clock();
      batch = { label, total, done: 0, failed: 0, spent: 0, started: shownAt };
      if (live) show();
    },
    finished(_id, trial, gate) {
      if (!batch) return;
      batch.done++;
      batch.spent += costOf(trial);
      if (trialFailed(trial, gate)) batch.failed++;
      if (clock() - shownAt >= (live ? REDRAW_MS : QUIET_MS)) show();
    },
    end() {
      if (live && batch) screen.write(CLEAR_LINE);
      batch = undefined;
    },
  };
}

/** stdout is for the report, so trials go to stderr. Each is written whole, once it has ended, so no two are mixed. */
export function showingTrials(context: Context): Context {
  return { ...context, showTrial: (shown) => context.progress.note(textTrial(trialView(shown))) };
}

export function print(text: string): void {
  void write(text.endsWith('\n') ? text : `${text}\n`);
}

/** Each chunk waits for the one before it, so a slow reader never makes us hold them all. */
export async function printChunks(chunks: Iterable<string>): Promise<void> {
  let last = '';
  for (last of chunks) await write(last);
  if (!last.endsWith('\n')) await write('\n');
}

export function screenOptions(): { colour: boolean; width?: number } {
  return { colour: wantsColour(process.stdout, process.env), width: process.stdout.columns || undefined };
}

/** Trials cost money. Those of an interrupted run, or of one whose file cannot be written, go to a spare file. */
export async function keepRun(run: Run, path: string | undefined, { progress, signal }: Context): Promise<void> {
  const keepSpare = async (): Promise<void> => {
    const spare = join(tmpdir(), `goldgate-run-${randomBytes(4).toString('hex')}.json`);
    const trials = run.cases.reduce((count, result) => count + result.trials.length, 0);
    if (trials === 0) return;
    await writeDocument(spare, run).then(
      () => progress.note(`Kept ${plural(trials, 'finished trial')} in ${spare}`),
      (error: unknown) => progress.warn(messageOf(error)),
    );
  };
  if (path === undefined) return signal.aborted || run.budget_reached ? keepSpare() : undefined;
  await writeDocument(path, run).catch(async (error: unknown) => {
    await keepSpare();
    throw error;
  });
}
