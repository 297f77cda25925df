/** Two floats that stand for the same rate may differ by as much as this. */
export const ROUNDING = 1e-9;

/** A sum of floats depends on their order in its last digit. The order of the cases must not matter, so they are sorted. */
export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of new Float64Array(values).sort()) total += value;
  return total;
}

export function mean(values: readonly number[]): number | undefined {
  return values.length > 1 ? sum(values) / values.length : values[0];
}

export function median(values: readonly number[]): number | undefined {
  const sorted = new Float64Array(values).sort();
  const low = sorted[(sorted.length - 1) >> 1];
  const high = sorted[sorted.length >> 1];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

/** In floats, 3 × 0.1 is just over 0.3, and would break a limit that it equals. Twelve digits leave that noise out. */
export function tidy(amount: number): number {
  return Number.isInteger(amount) ? amount : Number(amount.toPrecision(12));
}
