import type { CheckPlan } from './check.js';
import type { Environment } from './context.js';
import type { Problem } from './errors.js';
import type { Gate } from './gate.js';

export const MODES = ['live', 'incremental', 'replay', 'replay-or-live'] as const;
export type Mode = (typeof MODES)[number];

export function usesRecordings(mode: Mode): boolean {
  return mode === 'replay' || mode === 'replay-or-live';
}

export const AGENT_KINDS = ['command', 'module', 'python', 'http', 'traces', 'harness'] as const;
export const PROVIDERS = ['openai', 'anthropic', 'gemini'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** A model gateway, which has an `api`, or a service. The agent takes its base URL from the variable `env`. */
export interface NamedUpstream {
  env: string;
  api?: Provider;
  url?: string;
}

/** The config's `upstream`: a base URL under a provider's name, and a named upstream under any other. */
export type Upstreams = Record<string, string | NamedUpstream>;

export function namedUpstreams(upstreams: Upstreams): [name: string, upstream: NamedUpstream][] {
  return Object.entries(upstreams).filter((entry): entry is [string, NamedUpstream] => typeof entry[1] !== 'string');
}

/** The named upstreams decide which calls are recorded, and their URLs do not. Undefined when there are none. */
export function upstreamNames(upstreams: Upstreams): Record<string, NamedUpstream> | undefined {
  const named = namedUpstreams(upstreams).map(([name, { env, api }]) => [name, { env, api }]);
  return named.length > 0 ? Object.fromEntries(named) : undefined;
}

/** Paths and globs are as the config has them, relative to its folder. `format` is `auto`, `text` or a format's name. */
export type AgentSettings = { format: string } & (
  | { kind: 'command'; command: string; persistent: boolean }
  | { kind: 'module'; module: string }
  | { kind: 'python'; python: string }
  | { kind: 'http'; url: string; headers: Record<string, string>; start?: string; body?: unknown; output?: string }
  | { kind: 'traces'; traces: string[] }
  | { kind: 'harness'; command: string; results: string[]; min_scores?: Record<string, number> }
);
export type HarnessSettings = Extract<AgentSettings, { kind: 'harness' }>;

/** The shell command that starts the agent, for the kinds that have one. */
export function commandOf(agent: AgentSettings): string | undefined {
  return 'command' in agent ? agent.command : agent.kind === 'http' ? agent.start : undefined;
}

/** Whether one of the agent's processes runs several trials. */
export function outlivesTrial(agent: AgentSettings): boolean {
  return agent.kind !== 'command' || agent.persistent;
}

export type Volatile = { pattern: string } | { path: string };

/** USD per million tokens. */
export interface Price {
  input: number;
  output: number;
  cache_read?: number;
  cache_write?: number;
}

/** A model that Goldgate itself asks, through OpenAI's chat API. */
export interface ChatModel {
  model: string;
  base_url?: string;
  api_key_env?: string;
}

/** The config's keys that affect how a case is put and what its checks find. Under `protect`, base's apply to the comparison. */
export interface CheckSettings {
  judge?: ChatModel;
  simulator?: ChatModel;
  prices?: Record<string, Price>;
  tool_latency_ms?: Record<string, number>;
  tool_error_pattern?: string;
  estimate_tokens?: { model: string };
}

/** The model that plays simulated users. */
export function simulatorOf({ simulator, judge }: CheckSettings): ChatModel | undefined {
  return simulator ?? judge;
}

/** Where a suite's files are. */
export interface Folders {
  /** The checkout: the repository's root, or the config's folder outside a repository. Absolute. */
  root: string;
  /** The config's folder. Absolute. */
  dir: string;
  /** The folder of the recordings. Absolute. */
  recordings: string;
}

export interface ScriptedReply {
  stop_reason?: string;
  content: ({ type: 'text'; text: string } | { type: 'tool_use'; id?: string; name: string; input?: unknown })[];
  usage?: { input_tokens?: number; output_tokens?: number };
}

/** The default of `user.max_turns`. */
export const MAX_USER_TURNS = 10;

export interface SimulatedUser {
  goal: string;
  persona?: string;
  max_turns?: number;
}

export interface Case {
  id: string;
  /** Relative to the checkout, with forward slashes. */
  file: string;
  line: number;
  /** The agent is called once for each: the `input`, or the turns of the `conversation`. With a `user` there are none. */
  inputs: unknown[];
  /** It has a `conversation` or a `user`. */
  conversation: boolean;
  user?: SimulatedUser;
  vars?: Record<string, unknown>;
  tags: readonly string[];
  description?: string;
  /** Anything. It is kept for reports and custom checks. */
  metadata?: unknown;
  expected_output?: string;
  critical: boolean;
  model_script?: ScriptedReply[];
  /** The case under its canonical keys, with defaults applied and schema files read in. Custom checks get this. */
  definition: Record<string, unknown>;
  checks: CheckPlan;
  /** Covers all that can change a result, check files included, and not the id, tags, notes, layout or place. */
  digest: string;
  /** Base's cases are run on head's agent too, so each case carries these two from its own suite. */
  folders: Folders;
  checkSettings: CheckSettings;
  /** For a case of base that is run on head: the variables that lead its custom checks to base's packages. */
  checkEnvironment?: Environment;
}

export function hasCustomChecks(cases: Case[]): boolean {
  return cases.some(({ checks }) => checks.custom.length > 0);
}

/** Which changes can affect the agent. The globs start from the repository's root. */
export interface PathFilter {
  paths?: string[];
  paths_ignore?: string[];
}

export function hasPathFilter({ paths, paths_ignore }: PathFilter): boolean {
  return paths !== undefined || paths_ignore !== undefined;
}

export interface Suite extends PathFilter {
  name: string;
  /** The config's path in the checkout, with forward slashes. */
  file: string;
  folders: Folders;
  checkSettings: CheckSettings;
  agent: AgentSettings;
  setup?: string;
  before_each?: string;
  after_each?: string;
  trials: number;
  concurrency: number;
  timeout_ms: number;
  outage_pattern?: string;
  outage_wait_ms?: number;
  trials_per_minute?: number;
  budget_usd?: number;
  mode: Mode;
  volatile: Volatile[];
  capture: boolean;
  upstream: Upstreams;
  /** Judged criteria are marked advisory here, unless the config says otherwise. */
  gate: Gate;
  cases: Case[];
  /**
   * Equal for two suites that would give the same verdict: it covers the cases' ids and digests in any order, `gate`, `trials`,
   * `mode`, the agent's kind, `volatile`, the upstreams' names, the outage settings, the path filter, the budget and the check
   * settings, as the config has them before overrides.
   */
  digest: string;
  warnings: Problem[];
  /** The config's `defaults`, which each case's definition has already. */
  defaults?: Record<string, unknown>;
  /** Files among the case files that may hold cases, and are not read. Relative to the checkout. */
  unreadFiles: string[];
}

/** Action inputs and CLI flags. They override the config, on both sides. */
export interface Overrides {
  gate?: Partial<Gate>;
  mode?: Mode;
  trials?: number;
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export interface Selection {
  ids?: string[];
  tags?: string[];
  shard?: Shard;
}

/** What a command is told about the suite to run. */
export interface SuiteOptions {
  /** The config, or its folder. */
  config?: string;
  overrides: Overrides;
  selection: Selection;
}

/** Whether it leaves cases out by their ids or tags. */
export function isFiltered({ ids, tags }: Selection): boolean {
  return Boolean(ids?.length || tags?.length);
}
