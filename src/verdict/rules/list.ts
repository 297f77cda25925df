import { added } from './added.js';
import { baseline } from './baseline.js';
import { cost, latency } from './cost-latency.js';
import { critical } from './critical.js';
import { divergence } from './divergence.js';
import { doubtfulBase } from './doubtful-base.js';
import { drift } from './drift.js';
import { floor } from './floor.js';
import { gaveNothingHere } from './gave-nothing.js';
import { loosened } from './loosened.js';
import { maxRegressions } from './max-regressions.js';
import { missingTests } from './missing-tests.js';
import { misspeltTools } from './misspelt-tools.js';
import { passRate } from './pass-rate.js';
import { redefined } from './redefined.js';
import type { Rule } from './rule.js';
import { scores } from './scores.js';
import { tags } from './tags.js';
import { uncompared } from './uncompared.js';
import { erringCriteria, staleCases, voidCases, voidExtraTrials } from './unevaluated.js';
import { unknownFormat } from './unknown-format.js';
import { unreadFiles } from './unread-files.js';
import { unseenCalls } from './unseen-calls.js';

/** Of two equally grave causes, the earlier rule's makes the headline. So those that say the most come first. */
export const RULES: readonly Rule[] = [
  divergence,
  voidCases,
  voidExtraTrials,
  doubtfulBase,
  passRate,
  critical,
  tags,
  scores,
  maxRegressions,
  drift,
  cost,
  latency,
  missingTests,
  added,
  redefined,
  uncompared,
  gaveNothingHere,
  floor,
  loosened,
  staleCases,
  erringCriteria,
  baseline,
  misspeltTools,
  unreadFiles,
  unknownFormat,
  unseenCalls,
];
