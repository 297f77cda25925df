import type { Gate } from './gate.js';
import type { KeptTrials } from './resume.js';
import type { Trial } from './run.js';
import type { Budget } from './spent.js';

/** Where a command tells what it is doing. Texts may hold anything that an agent printed. */
export interface Progress {
  note(message: string): void;
  warn(message: string): void;
  /** Begins a batch of trials, such as "head" or "confirming on base". */
  begin(label: string, trials: number): void;
  /** `gate` tells which of the trial's criteria are advisory. */
  finished(id: string, trial: Trial, gate: Gate): void;
  end(): void;
}

export const SILENT: Progress = { note() {}, warn() {}, begin() {}, finished() {}, end() {} };

/** What an agent receives. It never holds the expectations. */
export interface AgentRequest {
  id: string;
  input: unknown;
  vars: Record<string, unknown>;
  /** From 1. */
  trial: number;
  /** Unique across sides and runs, and the same for every turn of a conversation. */
  trial_id: string;
  /** A number below `concurrency` that no other running trial has. */
  slot: number;
  /** A conversation's earlier turns. */
  history: { input: unknown; output: string }[];
}

/** A finished trial as `run --verbose` shows it. Its secrets are masked. */
export interface ShownTrial {
  id: string;
  trial: Trial;
  /** What the agent was asked in each turn, as text. */
  inputs: string[];
  /** What the agent printed beside its answers. */
  logged: string;
  /** Goldgate did not ask the turns, so the trace is all that tells them apart. */
  isImported?: boolean;
}

export type Environment = Record<string, string | undefined>;

/** What a command takes from the process that runs it. */
export interface Context {
  cwd: string;
  environment: Environment;
  progress: Progress;
  signal: AbortSignal;
  /** Set by a command that runs trials. */
  budget?: Budget;
  keptTrials?: KeptTrials;
  /** With this, what the agent logs is kept, and each finished trial is handed over. */
  showTrial?(shown: ShownTrial): void;
  /** From case id to the milliseconds that it usually takes, where a gate knows that. */
  latencies?: ReadonlyMap<string, number>;
}
