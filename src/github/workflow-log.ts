// What a step gives to the runner, with no use of the API: its log, its outputs and its summary.

import { randomUUID } from 'node:crypto';
import { appendFile } from 'node:fs/promises';
import type { Environment, Progress } from '../model/context.js';
import { plainText } from '../report/escape.js';
import type { Annotation } from '../report/github.js';
import { grouped, plural } from '../text/format.js';
import { maskText } from '../text/secrets.js';

/** The runner keeps this many annotations of each level from a step, and drops the rest. */
const ANNOTATIONS_PER_LEVEL = 10;
const PROGRESS_INTERVAL_MS = 15_000;

/** The step's log. The runner obeys commands that it finds in any line, so all text goes through here. */
export interface Log extends Progress {
  /** Prints a report as it is. */
  print(text: string): void;
  annotate(annotation: Annotation): void;
  /** Every output is set, and those that have no value are empty. */
  setOutputs(outputs: Outputs): void;
}

/** The runner is told to mask the token, since a workflow may have made it in an earlier step. */
export async function openLog(secrets: readonly string[], token: string | undefined): Promise<Log> {
  const { error, info, notice, setOutput, setSecret, warning } = await import('@actions/core');
  if (token) setSecret(token);
  const safe = (text: string): string => plainText(maskText(text, secrets));
  const counts = { error: 0, warning: 0, notice: 0 };
  let batch = { label: '', trials: 0, finished: 0, shownAt: 0 };

  const note = (message: string): void => info(safe(message).replace(/^/gm, 'goldgate: '));
  function annotate({ level, title, message, file, line }: Annotation): void {
    if (++counts[level] > ANNOTATIONS_PER_LEVEL) return;
    ({ error, warning, notice })[level](safe(message), {
      title: safe(title),
      file: file && safe(file),
      startLine: line,
    });
  }

  return {
    note,
    annotate,
    warn(message) {
      // A failure to post comes after every other warning, so we keep the last three annotations for that.
      if (counts.warning < ANNOTATIONS_PER_LEVEL - 3) annotate({ level: 'warning', title: 'Goldgate', message });
      else note(`warning: ${message}`);
    },
    print(text) {
      const token = randomUUID();
      info(`::stop-commands::${token}\n${safe(text).trimEnd()}\n::${token}::`);
    },
    begin(label, trials) {
      batch = { label, trials, finished: 0, shownAt: Date.now() };
      note(`${label}: ${plural(trials, 'trial')}`);
    },
    finished() {
      batch.finished++;
      if (Date.now() - batch.shownAt < PROGRESS_INTERVAL_MS) return;
      batch.shownAt = Date.now();
      note(`${batch.label}: ${grouped(batch.finished)} of ${grouped(batch.trials)}`);
    },
    end() {},
    setOutputs(outputs) {
      for (const name of OUTPUTS) setOutput(name, String(outputs[name] ?? ''));
    },
  };
}

const OUTPUTS = [
  'verdict',
  'pass-rate',
  'base-pass-rate',
  'regressions',
  'run-file',
  'verdict-file',
  'report-file',
] as const;

export type Outputs = Partial<Record<(typeof OUTPUTS)[number], string | number | null>>;

/** A step's summary is dropped whole when it is over 1 MiB. */
export const SUMMARY_LIMIT = 1_000_000;

export async function appendSummary(environment: Environment, markdown: string): Promise<void> {
  if (environment.GITHUB_STEP_SUMMARY) await appendFile(environment.GITHUB_STEP_SUMMARY, `${markdown}\n`);
}
