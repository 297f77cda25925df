import { type Static, Type } from '@sinclair/typebox';
import { Gate } from './gate.js';
import { Amount, Count, mapOf, nullable } from './schema.js';

export const HISTORY_FORMAT = 1;

/** One run of the branch. Its figures are those of its planned trials. */
export const HistoryRun = Type.Object({
  commit: nullable(Type.String()),
  /** Tracked files differed from the commit. */
  dirty: Type.Optional(Type.Boolean()),
  created_at: Type.String(),
  /** The models that its traces name. */
  models: Type.Array(Type.String()),
  cases: Count,
  cases_passed: Count,
  cost_usd: nullable(Amount),
  cost_estimated: Type.Optional(Type.Boolean()),
  median_latency_ms: nullable(Amount),
  pass_rate: nullable(Amount),
  /** Each criterion's rate. */
  criteria: mapOf(nullable(Amount)),
  /** The mean score of each criterion that has one. */
  scores: Type.Optional(mapOf(Type.Number())),
});
export type HistoryRun = Static<typeof HistoryRun>;

const RESULT = '([01-]|[0-9]{1,5}/[1-9][0-9]{0,4})';

/**
 * An entry for each of some runs, the oldest first, parted by spaces. `1` is a pass and `0` a failure, `2/3` is two passes
 * in three trials, and `-` is no result.
 */
const Results = Type.String({ pattern: `^${RESULT}( ${RESULT})*$` });

const SCORE = '(-|-?[0-9]+([.][0-9]+)?(e[+-][0-9]+)?)';

export const CheckHistory = Type.Object({
  /** Those of the latest runs. The last entry is the last run's. */
  results: Results,
  /** For a check that has a score: its mean in each of the latest runs, laid out as `results` is. */
  scores: Type.Optional(Type.String({ pattern: `^${SCORE}( ${SCORE})*$` })),
  /** Those that make the reference level, and have grown too old for `results`. */
  reference: Type.Optional(Results),
});
export type CheckHistory = Static<typeof CheckHistory>;

export const CaseHistory = Type.Object({
  id: Type.String(),
  /** A case's history ends when this changes. */
  digest: Type.Optional(Type.String()),
  /** What it took when it last ran to its end, to two digits. The slowest cases start first. */
  latency_ms: Type.Optional(Count),
  criteria: mapOf(CheckHistory),
});
export type CaseHistory = Static<typeof CaseHistory>;

/** What a branch remembers of its runs of one suite. It holds live results, and no traces. */
export const History = Type.Object({
  format: Type.Literal(HISTORY_FORMAT),
  suite: Type.String(),
  /** The last run's. It says which criteria count, and how. */
  gate: Gate,
  /** The names of the accept files that its runs' checkouts held. Only a file that is new accepts drift. */
  accept_files: Type.Array(Type.String()),
  /** How many runs there have been since the history began or drift was last accepted, that run included. */
  runs_watched: Count,
  /** How many runs in a row have been below the reference level. Set once the checks' `results` may not show that. */
  runs_fallen: Type.Optional(Count),
  /** Those runs were found to be a fall. It stays one, although the results that showed it grow too old to be kept. */
  lasting_fall: Type.Optional(Type.Boolean()),
  /** The last run's checks, or under `overall_by: cases` its cases, that count but have no live results. */
  not_live: Type.Optional(Type.Object({ passed: Count, total: Count })),
  /** The oldest first. */
  runs: Type.Array(HistoryRun),
  cases: Type.Array(CaseHistory),
});
export type History = Static<typeof History>;
