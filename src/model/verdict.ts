import { type Static, Type } from '@sinclair/typebox';
import { Acceptable, Acceptance } from './acceptance.js';
import { FailureCause, Status } from './check.js';
import { Problem } from './errors.js';
import { HistoryRun } from './history.js';
import { Fault } from './run.js';
import { Amount, Count, mapOf, nullable, oneOfWords } from './schema.js';
import { Spent } from './spent.js';
import { MODES } from './suite.js';
import { FORMAT } from './version.js';

const Ids = Type.Array(Type.String());

/**
 * What became of a figure that reached its threshold. These trip the rule:
 * - `exact`: nothing varies, so there was nothing to confirm.
 * - `confirmed`: it is too large to be chance.
 * - `unconfirmed`: chance could not be tested for, so the threshold decided alone.
 *
 * These do not:
 * - `inconclusive`: it could be chance. It warns, or trips under `on_inconclusive: block`.
 * - `cleared`: with the extra trials, it is below the threshold.
 * - `accepted`: without what the accept files name, it is below the threshold.
 */
export const Standing = oneOfWords(['exact', 'confirmed', 'unconfirmed', 'inconclusive', 'cleared', 'accepted']);
export type Standing = Static<typeof Standing>;

/** One figure on both sides. A rate is a fraction, and its threshold a drop; a rise's threshold is relative. */
export const Change = Type.Object({
  base: nullable(Amount),
  head: nullable(Amount),
  threshold: nullable(Amount),
  tripped: Type.Boolean(),
  standing: Type.Optional(Standing),
  advisory: Type.Optional(Type.Boolean()),
  /** A 95% interval on head minus base, with the case as the unit. */
  interval: Type.Optional(Type.Array(Type.Number(), { minItems: 2, maxItems: 2 })),
  p_value: Type.Optional(Amount),
});
export type Change = Static<typeof Change>;

/** A criterion's mean score on both sides. Its threshold is a drop, in the score's own units. */
export const ScoreChange = Type.Object({
  ...Change.properties,
  base: nullable(Type.Number()),
  head: nullable(Type.Number()),
  /** It fell far, so reports show it in the open even when it has no threshold. */
  fell_far: Type.Optional(Type.Boolean()),
  /** When it fell far or reached its threshold: the few cases that lost the most, with their mean scores. */
  fell_most: Type.Optional(Type.Array(Type.Object({ id: Type.String(), base: Type.Number(), head: Type.Number() }))),
});
export type ScoreChange = Static<typeof ScoreChange>;

/** The share of a tag's cases that pass. */
export const TagChange = Type.Object({
  ...Change.properties,
  /** How many cases with the tag were compared or, where none could be, how many head has. */
  cases: Count,
  fell_far: ScoreChange.properties.fell_far,
});
export type TagChange = Static<typeof TagChange>;

/** The `rule` of a cause that comes from drift, and the id by which an accept file names it. */
export const DRIFT_RULE = 'drift';

const RunStamp = Type.Pick(HistoryRun, ['commit', 'created_at']);

/** A step down in a branch's overall rate. Its commit and time are those of the first run that was lower. */
export const Fall = Type.Object({
  ...RunStamp.properties,
  /** `about`: the runs vary too much to be sure of that run. `since`: it is so old that later steps may be part of it. */
  when: oneOfWords(['at', 'about', 'since']),
  loss: Amount,
  /** Those that fell there and have not come back, the worst first. A loss that is spread thin has none. */
  cases: Ids,
  /** Whether the commit was another than in the run before. */
  code: oneOfWords(['changed', 'same', 'unknown']),
  /** Absent when the traces name no model. */
  models: Type.Optional(Type.Object({ before: Ids, after: Ids })),
});
export type Fall = Static<typeof Fall>;

/** `base` is the reference level. `head` is the branch's level now or, for a pull request, what it would be once merged. */
export const Drift = Type.Object({
  ...Change.properties,
  base: Amount,
  head: Amount,
  /** The run at which the history began, or drift was last accepted. */
  since: Type.Optional(RunStamp),
  /** The oldest first. There are none unless the branch is below its reference level by more than chance. */
  falls: Type.Array(Fall),
});
export type Drift = Static<typeof Drift>;

/** In how many of a history's latest runs a case passed, and in how many its result changed. */
export const FlakyCase = Type.Object({ id: Type.String(), passed: Count, total: Count, changes: Count });
export type FlakyCase = Static<typeof FlakyCase>;

/** One cause of a verdict other than SHIP. */
export const Cause = Type.Object({
  /** The kind of cause, such as `floor`. Several rules may give one kind. Reports show `criterion` and `overall` as rows. */
  rule: Type.String(),
  effect: oneOfWords(['BLOCK', 'WARN', 'ERROR']),
  /** One plain sentence. */
  message: Type.String(),
});
export type Cause = Static<typeof Cause>;

/** Something that limits trust in the verdict, in plain words. */
export const Note = Type.Object({
  kind: oneOfWords(['baseline', 'recordings', 'live', 'noise', 'power', 'uncounted', 'cases', 'outage']),
  message: Type.String(),
});
export type Note = Static<typeof Note>;

/** A setting or a case that is more lenient on head than on base. Reports list these under "Loosened here". */
export const Loosening = Type.Object({
  /** What `accept --rule` names. It holds the new value, so that loosening further needs a new acceptance. */
  id: Type.String(),
  message: Type.String(),
  /** It blocks until it is accepted. Any other costs nothing, since base's value applies to the pull request. */
  blocks: Type.Boolean(),
  accepted: Type.Boolean(),
});
export type Loosening = Static<typeof Loosening>;

export const Tally = Type.Object({ passed: Count, total: Count });
export type Tally = Static<typeof Tally>;

/** One turn of a conversation, with its number from 1. */
const Exchange = Type.Object({ turn: Count, user: Type.String(), answer: Type.Optional(Type.String()) });

/** The user's turn, from 1, in a conversation that has several. */
const UserTurn = Type.Optional(Count);

/** A case that is anything other than an unchanged pass. Its texts are cut to a length that a report can show. */
export const CaseDetail = Type.Object({
  id: Type.String(),
  change: oneOfWords(['regressed', 'fixed', 'flaky', 'still_failing', 'added', 'redefined', 'failing', 'unevaluated']),
  file: Type.Optional(Type.String()),
  line: Type.Optional(Type.Integer({ minimum: 1 })),
  critical: Type.Optional(Type.Boolean()),
  accepted: Type.Optional(Type.Boolean()),
  /** Trials that passed, extra ones included. */
  base: nullable(Tally),
  head: Tally,
  /** The runs in which it passed, of the last 10 in the branch's history. */
  history: Type.Optional(Tally),
  /** The criteria that moved or do not pass; those that went down come first. */
  criteria: Type.Array(
    Type.Object({
      criterion: Type.String(),
      base: nullable(Tally),
      head: Tally,
      /** With `message`, from a head trial that did not pass, if there is one. */
      status: Status,
      message: Type.Optional(Type.String()),
      advisory: Type.Optional(Type.Boolean()),
    }),
  ),
  /** The rest describe a head trial that did not pass, against a base trial that did. */
  fault: Type.Optional(Fault),
  input: Type.Optional(Type.String()),
  answer: Type.Optional(Type.String()),
  base_answer: Type.Optional(Type.String()),
  /** The causes that its checks name, and any that comparing the two trials shows. */
  causes: Type.Optional(Type.Array(FailureCause)),
  /** In a `conversation` case: the turn in which a check failed, or else the last. */
  failed_turn: Type.Optional(Type.Object({ ...Exchange.properties, base_answer: Type.Optional(Type.String()) })),
  /** With a simulated user: the last turns. */
  last_turns: Type.Optional(Type.Array(Exchange)),
  /** The first step, from 1, where head's tool calls left base's. Each is `name(arguments)`, or null for no call. */
  first_difference: Type.Optional(
    Type.Object({ step: Count, turn: UserTurn, base: nullable(Type.String()), head: nullable(Type.String()) }),
  ),
  /** The first call before that step which both sides made, and for which they got different results. */
  result_difference: Type.Optional(
    Type.Object({ step: Count, turn: UserTurn, tool: Type.String(), base: Type.String(), head: Type.String() }),
  ),
});
export type CaseDetail = Static<typeof CaseDetail>;

export const Side = Type.Object({
  commit: nullable(Type.String()),
  /** The branch or ref that people know it by. */
  label: Type.Optional(Type.String()),
  dirty: Type.Optional(Type.Boolean()),
  origin: oneOfWords(['run', 'cache', 'file']),
  created_at: Type.String(),
  mode: oneOfWords(MODES),
  /** How many cases had a trial from each source. */
  sources: mapOf(Count),
  cases: Count,
  /** Set when trials began on base's traffic: the cases whose planned trials all matched it to their end. */
  untouched: Type.Optional(Count),
  cases_passed: Count,
  pass_hat_k: Type.Array(Amount),
  /** What its live trials cost, extra ones included and replayed calls left out. */
  live_cost_usd: nullable(Amount),
  cost_estimated: Type.Optional(Type.Boolean()),
  judge_cost_usd: Type.Optional(Amount),
  simulator_cost_usd: Type.Optional(Amount),
});
export type Side = Static<typeof Side>;

/** It holds all that the comment shows, so that a comment can be rendered from this document alone. */
export const Verdict = Type.Object({
  format: Type.Literal(FORMAT),
  verdict: oneOfWords(['SHIP', 'WARN', 'BLOCK', 'ERROR']),
  /** The cause in one plain line, without the verdict's word. */
  headline: Type.String(),
  suite: Type.String(),
  /** The config's path in the repository. */
  config: Type.String(),
  created_at: Type.String(),
  /** The trials behind the verdict, on both sides, and how many of them were extra. */
  agent_runs: Count,
  extra_runs: Count,
  /** What this gate and its shards paid for, on both sides. Verdicts of earlier releases lack it. */
  spent: Type.Optional(Spent),
  /** No case was run, since none of the files that changed since this commit can affect the agent. */
  skipped: Type.Optional(Type.Object({ since: Type.String(), changed_files: Count })),
  overall: Change,
  criteria: mapOf(Change),
  /** By criterion, and by tag. Verdicts of earlier releases lack both. */
  scores: Type.Optional(mapOf(ScoreChange)),
  tags: Type.Optional(mapOf(TagChange)),
  /** The share of cases that pass; its threshold is the floor. */
  passing: Change,
  /** The mean for a case, in USD. */
  cost: Change,
  /** The median, in milliseconds. */
  latency: Change,
  /** Present when the traces name other models on head than on base. */
  models: Type.Optional(Type.Object({ base: Ids, head: Ids })),
  /** For a branch's own run that has a history, and for a pull request under `drift_threshold`. */
  drift: Type.Optional(Drift),
  /** The branch whose history was read, where its name is known. */
  branch: Type.Optional(Type.String()),
  /** For a branch's own run: its latest runs, this one last, and its flakiest cases. */
  trend: Type.Optional(Type.Object({ runs: Type.Array(HistoryRun), flakiest: Type.Array(FlakyCase) })),
  cases: Type.Object({
    regressed: Ids,
    fixed: Ids,
    flaky: Ids,
    still_failing: Ids,
    added: Ids,
    removed: Ids,
    redefined: Ids,
    /** A check that counts has no valid result to compare. Verdicts of the first release lack this list. */
    unevaluated: Type.Optional(Ids),
  }),
  /** The first one decides the verdict. */
  causes: Type.Array(Cause),
  notes: Type.Array(Note),
  /** Within each kind of change, the worst first. */
  details: Type.Array(CaseDetail),
  loosened: Type.Array(Loosening),
  accepted: Type.Array(Acceptance),
  /** What `goldgate accept` names to clear this verdict. On a red one, that includes every loosened rule. */
  to_accept: Acceptable,
  /** Mistakes in the config or the cases. */
  problems: Type.Array(Problem),
  /** The flags that overrode the config, as arguments, for the command that reproduces the verdict. */
  flags: Type.Array(Type.String()),
  base: nullable(Side),
  head: nullable(Side),
});
export type Verdict = Static<typeof Verdict>;

export const EXIT_CODES: Record<Verdict['verdict'], number> = { SHIP: 0, WARN: 0, BLOCK: 1, ERROR: 2 };
