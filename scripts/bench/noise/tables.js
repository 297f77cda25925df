// The tables for pass rates. A row says how it differs from 50 cases of one criterion, one trial, the `normal` preset and a
// history of 10 runs. It is measured on each suite, for an unchanged pull request and for each of the table's losses.

const withAndWithoutHistory = (row) => [10, 1].map((mainRuns) => ({ ...row, mainRuns }));

export const TABLES = {
  default: { draws: 2000, losses: ['broken', 'spread', 'flaky-only'], rows: withAndWithoutHistory({}) },

  small: {
    draws: 2000,
    label: 'Cases',
    losses: ['broken', 'spread'],
    rows: [10, 20].flatMap((cases) => withAndWithoutHistory({ name: cases, cases })),
  },

  settings: {
    draws: 500,
    label: 'Setting',
    losses: ['broken', 'spread'],
    rows: [
      { name: '`confirm: false`', mainRuns: 1, gate: { confirm: false } },
      { name: '`confirm: false`, 3 trials', mainRuns: 1, trials: 3, gate: { confirm: false } },
      ...withAndWithoutHistory({ name: '`high-stakes`', gate: { preset: 'high-stakes' } }),
      ...withAndWithoutHistory({ name: 'Base cannot be run', rerunBase: false }),
    ],
  },

  criteria: { draws: 500, label: 'Criteria', losses: [], rows: [{ name: 5, criteria: 5 }] },

  'one-case': {
    draws: 1000,
    label: '`max_regressions`',
    losses: ['one case'],
    rows: [
      { name: 'not set', cases: 200 },
      { name: 0, cases: 200, gate: { max_regressions: 0 } },
    ],
  },

  events: {
    draws: 1000,
    label: 'Event',
    losses: ['spread'],
    rows: [
      { name: 'The model lost 10 points', event: 'model lost' },
      { name: 'The model gained 5 points', event: 'model gained' },
      { name: 'An unseen outage', event: 'outage' },
    ],
  },
};

/** The tables for scores and tags. A row's `cells` name it under the `labels`. */
export const SCORE_TABLES = {
  scores: {
    labels: ['Passes from'],
    rows: [0, 0.7].flatMap((passMark) =>
      withAndWithoutHistory({ cells: [passMark], cases: 50, passMark, gate: { score_threshold: 0.05 } }),
    ),
  },

  tags: {
    labels: ['Suite'],
    rows: ['noisy', 'mature'].flatMap((suite) =>
      withAndWithoutHistory({ cells: [suite], suite, cases: 50, gate: { tag_threshold: 0.2 } }),
    ),
  },
};
