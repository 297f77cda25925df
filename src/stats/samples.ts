// Compares measurements, such as scores, that were taken of the same cases on two sides.
import { sum } from './averages.js';
import { exactTest } from './exact-test.js';

/** One case's measurements on each side. Higher is better. */
export interface Samples {
  base: number[];
  head: number[];
}

/** The exact test takes whole numbers. With this many steps, rounding adds next to nothing to the noise. */
const STEPS = 20;

/** A case's measurements always come in one order, so unlike `mean` this need not sort them. */
function meanInOrder(values: number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** Base's mean less head's; 0 when a side has no measurement. */
export function dropOfMeans({ base, head }: Samples): number {
  if (base.length === 0 || head.length === 0) return 0;
  const [before, after] = [meanInOrder(base), meanInOrder(head)];
  // The mean of equal numbers can differ from them in its last digit.
  return Math.abs(before - after) <= 1e-12 * Math.abs(before) ? 0 : before - after;
}

export function differ(values: number[]): boolean {
  return values.some((value) => value !== values[0]);
}

/** The variance of one measurement, were the two sides alike. */
export function varianceOf({ base, head }: Samples): number {
  const values = base.concat(head);
  if (!differ(values)) return 0;
  const centre = meanInOrder(values);
  return values.reduce((total, value) => total + (value - centre) ** 2, 0) / (values.length - 1);
}

/** The standard error of the sum of the cases' drops. */
export function errorOfDrops(cases: Samples[]): number {
  return Math.sqrt(sum(cases.map((each) => varianceOf(each) * (1 / each.base.length + 1 / each.head.length))));
}

/**
 * The chance that head would measure this much lower, were the two sides alike. The steps depend on a case's values and
 * not on their sides, so the test stays exact.
 */
export function exactTestOfSamples(cases: Samples[]): number {
  const ranges = cases.map(({ base, head }) => {
    const values = base.concat(head);
    return { base, head, highest: Math.max(...values), lowest: Math.min(...values) };
  });
  const widest = ranges.reduce((most, { highest, lowest }) => Math.max(most, highest - lowest), 0);
  if (widest === 0) return 1;
  return exactTest(
    ranges.map(({ base, head, highest }) => {
      const stepsDown = (value: number): number => Math.round(((highest - value) / widest) * STEPS);
      return { base: base.map(stepsDown), head: head.map(stepsDown) };
    }),
  );
}
