import { type Static, Type } from '@sinclair/typebox';
import { CheckResult } from './check.js';
import { Gate } from './gate.js';
import { Amount, Count, mapOf, nullable, oneOfWords } from './schema.js';
import { Spent } from './spent.js';
import { AGENT_KINDS, MODES } from './suite.js';
import { Trace } from './trace.js';
import { Traffic } from './traffic.js';
import { FORMAT } from './version.js';

/**
 * Why a trial was run beyond those planned. The number counts the batches of that stage.
 * - `retry`: head failed a check that main usually passes, and tried it again.
 * - `flip`: its case went differently on the two sides, and was run again on both.
 * - `round`: the whole suite was run once more.
 * - `control`: it was run to see whether base's checkout works.
 * - `repeat`: in a branch's own run, its case's result went against history.
 */
export const Extra = Type.Object({
  stage: oneOfWords(['retry', 'flip', 'round', 'control', 'repeat']),
  round: Type.Integer({ minimum: 1 }),
});
export type Extra = Static<typeof Extra>;

export const Fault = Type.Object({
  /** `crashed` also covers a trace that ends in an error, and one that is missing or unreadable. `void`: it met an outage. */
  kind: oneOfWords(['crashed', 'timed_out', 'diverged', 'void']),
  message: Type.String(),
  /** For `void`: the outage's cause. */
  outage: Type.Optional(Type.String()),
});
export type Fault = Static<typeof Fault>;

/** What became of a trial that began on base's traffic, under `mode: incremental`. */
export const Incremental = Type.Object({
  /** How many of its calls, the agent's, its judges' and its simulated user's, got base's replies. */
  replayed_calls: Count,
  /** What the agent's other calls cost, where that is known. The trace has the cost of the whole conversation. */
  live_cost_usd: Type.Optional(Amount),
  /** What made it go live, as in "the result of get_order". A trial that matched to its end has none. */
  difference: Type.Optional(Type.String()),
});
export type Incremental = Static<typeof Incremental>;

export const Trial = Type.Object({
  /** From 1. */
  trial: Type.Integer({ minimum: 1 }),
  /** Where the model's replies came from. Only `live` and `incremental` trials can differ when run again. */
  source: oneOfWords(['live', 'replay', 'scripted', 'traces']),
  /** It was to be replayed, and made no model call through the endpoint. Any that it did make were live. */
  unseen: Type.Optional(Type.Literal(true)),
  incremental: Type.Optional(Incremental),
  /** Absent on a planned trial. */
  extra: Type.Optional(Extra),
  /** When present, each check is an error. */
  fault: Type.Optional(Fault),
  checks: Type.Array(CheckResult),
  trace: Trace,
  /** For a conversation: a trace for each turn. */
  turns: Type.Optional(Type.Array(Trace)),
  judge_cost_usd: Type.Optional(Amount),
  simulator_cost_usd: Type.Optional(Amount),
  /** How many earlier tries of this trial were void. */
  void_tries: Type.Optional(Count),
  /** Under `mode: incremental`, a planned trial that is not replayed from base keeps its model calls. */
  traffic: Type.Optional(Traffic),
});
export type Trial = Static<typeof Trial>;

export const CaseRun = Type.Object({
  id: Type.String(),
  passed: Type.Boolean(),
  file: Type.Optional(Type.String()),
  line: Type.Optional(Type.Integer({ minimum: 1 })),
  /** Differs when the case was redefined. */
  digest: Type.Optional(Type.String()),
  /** A digest of the case's recordings, when it has any and the mode uses them. */
  recordings: Type.Optional(Type.String()),
  critical: Type.Optional(Type.Boolean()),
  tags: Type.Optional(Type.Array(Type.String())),
  metadata: Type.Optional(Type.Unknown()),
  /** For a conversation: the list of its inputs. */
  input: Type.Optional(Type.Unknown()),
  /** In its place: the goal of a simulated user, whose words are in the messages of each trial's traces. */
  goal: Type.Optional(Type.String()),
  expected_output: Type.Optional(Type.String()),
  /** Its criteria that only forbid something, beyond those that always do, such as `must_not_mention`. */
  negative_criteria: Type.Optional(Type.Array(Type.String())),
  trials: Type.Array(Trial),
});
export type CaseRun = Static<typeof CaseRun>;

/** Over planned trials. Advisory criteria are listed and count in no total. */
export const Summary = Type.Object({
  cases: Count,
  cases_passed: Count,
  /** The mean of all pairs of a case and a criterion; null when there is none. */
  pass_rate: nullable(Amount),
  /** The total; null unless every trial that ran to its end tells its cost. */
  cost_usd: nullable(Amount),
  cost_estimated: Type.Optional(Type.Boolean()),
  judge_cost_usd: Type.Optional(Amount),
  simulator_cost_usd: Type.Optional(Amount),
  median_latency_ms: Type.Optional(Amount),
  /** At [k-1], the chance that k trials of a case all pass. */
  pass_hat_k: Type.Array(Amount),
  /** Counts are over trials; the rate is the mean over cases, and null when every check was skipped. */
  criteria: mapOf(
    Type.Object({ passed: Count, total: Count, rate: nullable(Amount), advisory: Type.Optional(Type.Boolean()) }),
  ),
  /** For each criterion that has scores, their mean over cases. Absent when none has. */
  scores: Type.Optional(mapOf(Type.Number())),
});
export type Summary = Static<typeof Summary>;

/** The tools that a suite's cases name. A shard has those of the whole suite. */
export const NamedTools = Type.Object({
  /** Each distinct list of forbidden tools, with the id of the first case that has it and the number that do. */
  forbidden: Type.Array(Type.Object({ names: Type.Array(Type.String()), first_case: Type.String(), cases: Count })),
  /** Those under `expected_tools`, `only_tools` and `ignore_tools`. */
  known: Type.Array(Type.String()),
});
export type NamedTools = Static<typeof NamedTools>;

export const Run = Type.Object({
  format: Type.Literal(FORMAT),
  /** The version that made it. */
  goldgate: Type.String(),
  suite: Type.String(),
  /** The config's path in the repository. */
  config: Type.String(),
  suite_digest: Type.String(),
  commit: nullable(Type.String()),
  /** The later commit whose baseline it is, since nothing that can affect the agent changed in between. */
  carried_to: Type.Optional(Type.String()),
  /** Tracked files differed from the commit. */
  dirty: Type.Optional(Type.Boolean()),
  created_at: Type.String(),
  mode: oneOfWords(MODES),
  agent: oneOfWords(AGENT_KINDS),
  /** Planned trials for each case. */
  trials: Type.Integer({ minimum: 1 }),
  gate: Gate,
  /** `of` counts the cases of all shards together. */
  shard: Type.Optional(Type.Object({ index: Count, count: Count, of: Count })),
  /** A shard that ran none of its cases, since the change cannot affect the agent. */
  skipped: Type.Optional(Type.Literal(true)),
  /** Only the cases named by `--case` or `--tag` were run. */
  filtered: Type.Optional(Type.Boolean()),
  /** Its trials were replayed from the traffic of the run that was made at this time. */
  replayed_from: Type.Optional(Type.String()),
  /** Why a trial could not go on from base's traffic, so that all of them ran live. */
  why_live: Type.Optional(Type.String()),
  /** It was interrupted or reached `budget_usd`, and holds the trials that had finished. */
  incomplete: Type.Optional(Type.Boolean()),
  budget_reached: Type.Optional(Type.Boolean()),
  /** For a shard: what it paid for, which counts in the verdict of the job that joins the shards. */
  spent: Type.Optional(Spent),
  /** The names of the accept files that its checkout held. They count for no later change. */
  accept_files: Type.Optional(Type.Array(Type.String())),
  /** Present when a case forbids a tool. */
  named_tools: Type.Optional(NamedTools),
  /** Files among the case files that may hold cases, and were not read. */
  unread_files: Type.Optional(Type.Array(Type.String())),
  /** Why nothing can be concluded from it. A run with any is never a baseline. */
  errors: Type.Array(Type.String()),
  summary: Summary,
  cases: Type.Array(CaseRun),
});
export type Run = Static<typeof Run>;
