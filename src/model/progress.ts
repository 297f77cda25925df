import type { Trial } from './run.js';

/** Where a command tells what it is doing. Texts may hold anything that an agent printed. */
export interface Progress {
  note(message: string): void;
  warn(message: string): void;
  /** Begins a batch of trials, such as "head" or "confirming on base". */
  begin(label: string, trials: number): void;
  finished(id: string, trial: Trial): void;
  end(): void;
}

export const SILENT: Progress = { note() {}, warn() {}, begin() {}, finished() {}, end() {} };
