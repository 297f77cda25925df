// A simulated agent is one number for each check of each case: its chance of passing. Checks fail independently.
import { beta } from './random.js';

export const LOSS = 0.1;
export const total = (values) => values.reduce((a, b) => a + b, 0);

/** Draws the chance of one check. The noisy suite resembles gpt-4o on tau-bench's airline tasks. */
export const SUITES = {
  noisy: (random) => beta(random, 0.64, 0.88),
  mature: (random) => (random() < 0.7 ? 1 : beta(random, 3, 1)),
};

/** What a pull request, or the model's vendor, does to the chances. */
export const CHANGES = {
  unchanged: (chances) => chances,

  /** Checks that mostly passed never do, until the loss is reached or none of them is left. */
  broken(chances) {
    let left = LOSS * chances.length;
    return chances.map((chance) => {
      if (left <= 1e-9 || chance < 0.75) return chance;
      left -= chance;
      return 0;
    });
  },

  spread: (chances) => scaled(chances, LOSS),

  /** One shift in every check's log-odds, found by bisection. What is certain stays so. */
  'flaky-only'(chances) {
    const withOdds = (factor) => chances.map((chance) => (chance * factor) / (chance * factor + (1 - chance)));
    const wanted = total(chances) - LOSS * chances.length;
    let [low, high] = [0, 1];
    while (high - low > 1e-6) {
      const middle = (low + high) / 2;
      if (total(withOdds(middle)) < wanted) low = middle;
      else high = middle;
    }
    return withOdds(high);
  },

  /** The check that is surest to pass never does. */
  'one case': (chances) => chances.with(chances.indexOf(Math.max(...chances)), 0),
};

/** All the chances, lowered by one factor so that their mean loses this much. */
export function scaled(chances, loss) {
  const kept = Math.max(0, 1 - (loss * chances.length) / total(chances));
  return chances.map((chance) => chance * kept);
}
