import { tidy } from '../model/amounts.js';
import type { Outcome } from '../model/check.js';
import { fail, PASS } from './outcome.js';

/** `name` puts a figure into words. The actual one gets as many digits as it takes to differ from the limit. */
export function atMost(limit: number, actual: number, name: (figure: number) => string, note = ''): Outcome {
  if (actual <= limit || tidy(actual) <= tidy(limit)) return PASS;
  const short = Number(actual.toFixed(actual >= 100 ? 0 : actual >= 1 ? 2 : 6));
  const shown = short > limit ? short : tidy(actual);
  return fail(`Expected at most ${name(tidy(limit))}, got ${name(shown)}${note}.`);
}
