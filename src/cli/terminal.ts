// What the terminal shows while a command runs, and what it can show: colour, and its width.
import type { Context, Environment, Progress } from '../model/context.js';
import type { Trial } from '../model/run.js';
import { plainText } from '../report/escape.js';
import { textTrial } from '../report/text/trial.js';
import { trialView } from '../report/view/of-trial.js';
import { trialFailed, wholeCost } from '../results/trials.js';
import { dollars, duration } from '../text/format.js';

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

export function screenOptions(): { colour: boolean; width?: number } {
  return { colour: wantsColour(process.stdout, process.env), width: process.stdout.columns || undefined };
}
