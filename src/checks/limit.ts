import type { Outcome } from '../model/check.js';
import { fail, PASS } from './outcome.js';

// Sums of prices and durations carry rounding noise, which must not turn "equal" into "over".
const SIGNIFICANT_DIGITS = 12;

function withoutNoise(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS));
}

/** `name` puts a figure into words. The actual one gets as many digits as it takes to differ from the limit. */
export function atMost(limit: number, actual: number, name: (figure: number) => string, note = ''): Outcome {
  if (actual <= limit || withoutNoise(actual) <= withoutNoise(limit)) return PASS;
  const short = Number(actual.toFixed(actual >= 100 ? 0 : actual >= 1 ? 2 : 6));
  const shown = short > limit ? short : withoutNoise(actual);
  return fail(`Expected at most ${name(withoutNoise(limit))}, got ${name(shown)}${note}.`);
}
