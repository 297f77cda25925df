// The test that tells a drop from chance. If head is no worse than base, it is an accident which side each trial of a
// case fell on. So we ask how often head would look at least this bad, were each case's trials dealt to the two sides at
// random. That is a one-sided permutation test, stratified by case.
import type { Tally } from '../model/verdict.js';
import { ROUNDING } from './averages.js';

/** One case's trials on each side, each as a whole number that is higher when the trial went worse. */
export interface Stratum {
  base: number[];
  head: number[];
}

/** The chances of consecutive whole numbers, starting at `from`. */
interface Distribution {
  from: number;
  chances: Float64Array;
}

/** Chances below this are cut from the ends of a sum, which keeps it about 20 standard deviations wide. */
const NEGLIGIBLE = 1e-22;
/** Past this many multiplications, the sum has so many terms that the normal curve stands in for it. */
const MOST_WORK = 2e8;

/** The chance that head's total would be at least what it is. With values of 0 and 1, it sums hypergeometrics. */
export function exactTest(strata: Stratum[]): number {
  const terms: Distribution[] = [];
  const known = new Map<string, Distribution>();
  let observed = 0;
  for (const { base, head } of strata) {
    const first = base[0];
    if (first === undefined || head.length === 0) continue;
    if (base.every((value) => value === first) && head.every((value) => value === first)) continue;
    const values = base.concat(head).sort((a, b) => a - b);
    const key = `${head.length}:${values}`;
    const term = known.get(key) ?? sumOfDraws(values, head.length);
    known.set(key, term);
    terms.push(term);
    for (const value of head) observed += value;
  }

  let mean = 0;
  let variance = 0;
  let widths = 0;
  for (const term of terms) {
    const centre = term.chances.reduce((total, chance, index) => total + chance * index, 0);
    mean += term.from + centre;
    variance += term.chances.reduce((total, chance, index) => total + chance * (index - centre) ** 2, 0);
    widths += term.chances.length;
  }
  if (widths * 20 * Math.sqrt(variance) > MOST_WORK) return normalTail((observed - 0.5 - mean) / Math.sqrt(variance));

  const total = terms.reduce(convolve, { from: 0, chances: Float64Array.of(1) });
  const tail = total.chances.subarray(Math.max(0, observed - total.from)).reduce((a, b) => a + b, 0);
  return Math.min(1, Math.max(NEGLIGIBLE, tail));
}

/** The test of a single check: the chance that the second tally would look this much worse than the first. */
export function exactTestOf(better: Tally, worse: Tally): number {
  const losses = ({ passed, total }: Tally): number[] => new Array(total).fill(1).fill(0, 0, passed);
  return exactTest([{ base: losses(better), head: losses(worse) }]);
}

/** Allows for rounding, so that 1/20 is significant at 0.05. */
export function isSignificant(p: number, level: number): boolean {
  return p <= level * (1 + ROUNDING);
}

/** The sum of `draws` of the sorted values, drawn without replacement. */
function sumOfDraws(values: number[], draws: number): Distribution {
  const logFactorials = [0];
  for (let n = 1; n <= values.length; n++) logFactorials.push((logFactorials[n - 1] ?? 0) + Math.log(n));
  const logChoose = (n: number, k: number): number =>
    (logFactorials[n] ?? 0) - (logFactorials[k] ?? 0) - (logFactorials[n - k] ?? 0);

  // From the draws still to make, to the chance of each sum so far. Equal values are dealt with together.
  let states = new Map([[draws, new Map([[0, 1]])]]);
  for (let start = 0; start < values.length; ) {
    const value = values[start] ?? 0;
    const equal = values.lastIndexOf(value) + 1 - start;
    const others = values.length - start - equal;
    const next = new Map<number, Map<number, number>>();
    for (const [left, sums] of states) {
      for (let taken = Math.max(0, left - others); taken <= Math.min(left, equal); taken++) {
        const chance = Math.exp(
          logChoose(equal, taken) + logChoose(others, left - taken) - logChoose(equal + others, left),
        );
        const after = next.get(left - taken) ?? new Map<number, number>();
        next.set(left - taken, after);
        for (const [total, before] of sums)
          after.set(total + taken * value, (after.get(total + taken * value) ?? 0) + before * chance);
      }
    }
    states = next;
    start += equal;
  }

  const from = values.slice(0, draws).reduce((a, b) => a + b, 0);
  const chances = new Float64Array(values.slice(-draws).reduce((a, b) => a + b, 0) - from + 1);
  for (const [total, chance] of states.get(0) ?? []) chances[total - from] = chance;
  return { from, chances };
}

function convolve(left: Distribution, right: Distribution): Distribution {
  const long = left.chances;
  const chances = new Float64Array(long.length + right.chances.length - 1);
  for (const [shift, chance] of right.chances.entries()) {
    if (chance === 0) continue;
    for (let index = 0; index < long.length; index++)
      chances[index + shift] = (chances[index + shift] ?? 0) + (long[index] ?? 0) * chance;
  }
  const start = chances.findIndex((chance) => chance >= NEGLIGIBLE);
  const end = chances.findLastIndex((chance) => chance >= NEGLIGIBLE) + 1;
  return { from: left.from + right.from + start, chances: chances.subarray(start, end) };
}

/** The area under the standard normal curve above z, by Simpson's rule. */
function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const steps = 1000;
  const step = 10 / steps;
  let area = 0;
  for (let index = 0; index <= steps; index++) {
    const weight = index === 0 || index === steps ? 1 : 2 + 2 * (index % 2);
    area += weight * Math.exp(-((z + index * step) ** 2) / 2);
  }
  return Math.max(NEGLIGIBLE, (area * step) / 3 / Math.sqrt(2 * Math.PI));
}
