// What `goldgate merge` makes of shards that were not all replayed.
import { expect, test } from 'vitest';
import { mergeShards } from '../../src/results/shards.js';
import { canBeBaseline } from '../../src/store/baselines.js';
import { cases, runOf } from '../verdict/runs.js';

const REPLAYED = { replayed_from: '2026-01-01T00:00:00Z' };

function merged(...fields) {
  const run = runOf(cases('PP'));
  const shardOf = (more, at) => ({
    ...run,
    ...more,
    cases: [run.cases[at]],
    shard: { index: at + 1, count: 2, of: 2 },
  });
  return mergeShards(fields.map((more, at) => ({ file: `${at + 1}.json`, run: shardOf(more, at) })));
}

test('the run is no baseline if any shard was replayed', () => {
  expect([merged({}, {}), merged({}, REPLAYED), merged(REPLAYED, {})].map(canBeBaseline)).toEqual([true, false, false]);
});

test('it is an error when only the shard that could not go on ran live', () => {
  const wentLive = { why_live: "a trial's first live request got a 400" };
  expect(merged(REPLAYED, wentLive).errors).toEqual([expect.stringMatching(/^2\.json ran live, since .* got a 400/)]);
  expect(merged(wentLive, wentLive).errors).toEqual([]);
});
