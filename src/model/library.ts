import type { AgentRequest } from './agent.js';
import type { PresetName } from './gate.js';
import type { Mode } from './suite.js';
import type { Trace } from './trace.js';

export interface RunOptions {
  /** The config, or its folder. By default, goldgate.yml in the working folder. */
  config?: string;
  /** Only the cases with these ids. */
  cases?: string[];
  /** Only the cases with one of these tags. */
  tags?: string[];
  trials?: number;
  mode?: Mode;
  /** Stops early, with a run that is marked incomplete. */
  signal?: AbortSignal;
}

export interface CompareOptions {
  /** The config whose `gate` applies. By default, goldgate.yml in the working folder, if there is one. */
  config?: string;
  preset?: PresetName;
  /** A share, such as 0.05 or "5%". */
  overallThreshold?: number | string;
  criterionThreshold?: number | string;
}

/** A module agent's default export. It gives its answer, a trace, or what its SDK returned. */
export type ModuleAgent<Input = string> = (input: Input, request: AgentRequest) => unknown;

/** A case under its canonical keys, with the defaults applied. */
export interface CaseDefinition {
  id: string;
  input?: unknown;
  vars?: Record<string, unknown>;
  expected_output?: string;
  [key: string]: unknown;
}

/** Nothing or true passes. False or a message fails. A score passes when it reaches its threshold. */
export type CustomCheckResult =
  | undefined
  | boolean
  | string
  | { passed: boolean; reason?: string }
  | { score: number; threshold: number; reason?: string };

/** A custom check module's default export. */
export type ModuleCheck = (subject: {
  case: CaseDefinition;
  trace: Trace;
}) => CustomCheckResult | void | Promise<CustomCheckResult> | Promise<void>;
