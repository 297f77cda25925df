/** Without the noise of binary fractions, which would lift a sum over a limit that it equals: 3 × 0.1 is 0.3. */
export function tidy(amount: number): number {
  return Number.isInteger(amount) ? amount : Number(amount.toPrecision(12));
}
