import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Pace } from '../../src/runner/pace.js';
import { retryAfterMs } from '../../src/system/retry-after.js';

const LIMITED = { source: 'model', status: 429, detail: '' };

beforeEach(() => vi.useFakeTimers({ toFake: ['performance', 'Date'] }));
afterEach(() => vi.useRealTimers());

function paceOf(settings) {
  const notes = [];
  const pace = new Pace({ concurrency: 8, ...settings }, new AbortController().signal, (note) => notes.push(note));
  /** A trial begins after any pause, takes a moment, and meets the outage. */
  function meet(outage = LIMITED) {
    vi.advanceTimersByTime(60_000);
    const began = performance.now();
    vi.advanceTimersByTime(1);
    return pace.pause(outage, began);
  }
  return { pace, meet, waits: () => notes.map((note) => /Waiting (.*?),/.exec(note)[1]) };
}

it('doubles the pause and halves the slots until outage_wait_ms is spent', () => {
  const { pace, meet, waits } = paceOf({ outage_wait_ms: 1000 });
  expect([meet(), pace.slots, meet(), pace.slots, meet(), meet()]).toEqual([true, 4, true, 2, true, false]);
  expect(waits()).toEqual(['250 ms', '500 ms', '250 ms']);
});

it('obeys retry-after, and gives up at once on one that is longer than the time left', () => {
  const { meet, waits } = paceOf({ outage_wait_ms: 10_000 });
  expect([meet({ ...LIMITED, retryAfterMs: 7000 }), meet({ ...LIMITED, retryAfterMs: 7000 })]).toEqual([true, false]);
  expect(waits()).toEqual(['7 s']);
});

it.each([401, 403])('does not wait for a %i', (status) => {
  expect(paceOf().meet({ ...LIMITED, status })).toBe(false);
});

it('pauses once for all the trials that were under way', () => {
  const { pace, meet, waits } = paceOf();
  const began = performance.now();
  meet();
  expect([pace.pause(LIMITED, began), pace.slots, waits().length]).toEqual([true, 4, 1]);
});

it('takes its slots back as trials get through', () => {
  const { pace, meet } = paceOf();
  meet();
  for (let count = 0; count < 100; count++) pace.succeeded(performance.now());
  expect(pace.slots).toBe(8);
});

it('starts one trial for each interval of trials_per_minute', async () => {
  const { pace } = paceOf({ trials_per_minute: 6000 });
  const started = [];
  const waits = [1, 2].map((trial) => pace.waitToStart().then(() => started.push(trial)));
  await Promise.race(waits);
  expect(started).toEqual([1]);
  vi.advanceTimersByTime(10);
  await Promise.all(waits);
  expect(started).toEqual([1, 2]);
});

it('reads retry-after as seconds or a date, and prefers retry-after-ms', () => {
  vi.setSystemTime(new Date('2026-01-01T00:00:00Z'));
  const given = [
    { 'retry-after': '2' },
    { 'retry-after': 'Thu, 01 Jan 2026 00:00:05 GMT' },
    { 'retry-after': '2', 'retry-after-ms': '30' },
    {},
  ];
  expect(given.map(retryAfterMs)).toEqual([2000, 5000, 30, undefined]);
});
