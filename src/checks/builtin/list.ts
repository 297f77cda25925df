import { type TSchema, Type } from '@sinclair/typebox';
import type { Check } from '../check.js';
import { TOOL_OPTIONS } from '../tools/expectations.js';
import { customCommand, customModule } from './custom.js';
import { expectedSources } from './expected-sources.js';
import { expectedState } from './expected-state.js';
import { expectedTools } from './expected-tools.js';
import { forbiddenTools } from './forbidden-tools.js';
import { judge } from './judge.js';
import { maxCostUsd } from './max-cost-usd.js';
import { maxLatencyMs } from './max-latency-ms.js';
import { maxTokens } from './max-tokens.js';
import { maxTurns } from './max-turns.js';
import { minScores } from './min-scores.js';
import { mustMention } from './must-mention.js';
import { mustNotMention } from './must-not-mention.js';
import { noErrors } from './no-errors.js';
import { outputEquals } from './output-equals.js';
import { outputJson } from './output-json.js';
import { outputMatches } from './output-matches.js';
import { outputSchema } from './output-schema.js';
import { stopReason } from './stop-reason.js';
import { toolSchemas } from './tool-schemas.js';

/** Every check, in the order of a trial's results. */
export const CHECKS: Check[] = [
  expectedTools,
  forbiddenTools,
  toolSchemas,
  outputSchema,
  outputJson,
  outputEquals,
  outputMatches,
  mustMention,
  mustNotMention,
  maxCostUsd,
  maxLatencyMs,
  maxTurns,
  maxTokens,
  stopReason,
  noErrors,
  expectedState,
  expectedSources,
  minScores,
];

/** The checks that have no criterion of their own, and so stand only inside a named one. */
export const GRADERS: Check[] = [customModule, customCommand, judge];

/** The keys that only a named criterion has. */
export const GRADER_KEYS: Record<string, TSchema> = {
  ...Object.fromEntries(GRADERS.map(({ key, schema, passesWhen }) => [key, { ...schema, description: passesWhen }])),
  threshold: Type.Number({
    description:
      "The score that the criterion's custom check or rubric must reach. A check may then give a bare number from 0 to 1.",
  }),
};

/** Keys that change how checks compare. Turns and named criteria inherit them from the case. */
export const CHECK_OPTIONS: Record<string, TSchema> = TOOL_OPTIONS;
