import type { Case } from './suite.js';
import type { Trace } from './trace.js';

/** The model traffic of one trial. */
export interface Tape {
  /** The trace rebuilt from the traffic since the last call; undefined when there was none. Call it once a turn. */
  takeTrace(): Trace | undefined;
  /** Ends the agent's traffic. It gives the message of a divergence, even one that the agent swallowed. */
  finish(): string | undefined;
  /** Under replay: the figures of each turn when it was recorded. */
  recorded?: Pick<Trace, 'latency_ms' | 'cost_usd'>[];
  /** The `fetch` for this trial's judges, so that their calls are recorded and replayed too. */
  judgeFetch: typeof fetch;
  /** Why the traffic must not be saved, such as a stream that was cut; undefined when it can be. */
  flaw(): string | undefined;
  /** The credentials that the traffic carried in headers and queries, to be masked wherever the trial shows them. */
  credentials?(): readonly string[];
  /** Writes the recording, given the trace of each turn with its cost and latency as observed. */
  save(turns: Trace[]): Promise<void>;
}

export interface TapeRequest {
  case: Case;
  trial: number;
  /** It differs on every run, so it is ignored wherever it occurs in a request. */
  trialId: string;
  slot: number;
  source: 'live' | 'replay' | 'scripted';
}

/** The local model endpoint. Each slot has an address of its own, and one tape at a time. */
export interface ModelEndpoint {
  /** The variables for a process that runs this slot's trials, and no other slot's. */
  environment(slot: number): Record<string, string>;
  /** A missing or corrupt recording gives a tape that has already diverged. */
  insert(request: TapeRequest): Promise<Tape>;
  close(): Promise<void>;
}
