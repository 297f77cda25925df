import { describe, expect, it } from 'vitest';
import { exactTestOfSamples } from '../../src/stats/samples.js';
import { cases, gateLive, runOf, stagesOf, verdictOf } from './runs.js';
import { scored, scoredHistory, times } from './scored-runs.js';

const gate = { score_threshold: 0.05 };
const LIVE = { source: 'live' };
const all = (score, options) => scored(times(10, score), options);
const rulesOf = ({ causes }) => causes.map(({ rule, effect }) => `${effect} ${rule}`);

describe('a mean score that falls while its checks pass', () => {
  it('blocks, and names the cases that lost the most', () => {
    const verdict = verdictOf(scored([0.9, 0.9, 0.9]), scored([0.9, 0.6, 0.75]), { gate });
    expect(verdict.headline).toBe(
      'The mean score of similarity fell from 0.9 to 0.75 (threshold 0.05): 2 cases scored lower',
    );
    expect(verdict).toMatchObject({ verdict: 'BLOCK', overall: { base: 1, head: 1 } });
    expect(verdict.scores.similarity).toMatchObject({ base: 0.9, head: 0.75, threshold: 0.05, tripped: true });
    expect(verdict.scores.similarity.fell_most.map(({ id }) => id)).toEqual(['c01', 'c02']);
  });

  it('changes no verdict and wants no trials without a threshold', () => {
    const verdict = gateLive(all(0.9, LIVE), all(0.75, LIVE), { gate: { preset: 'high-stakes' } });
    expect(verdict).toMatchObject({ verdict: 'SHIP', batches: [] });
    expect(verdict.scores.similarity).toMatchObject({ threshold: null, tripped: false, fell_far: true });
  });

  it.each([
    [0.85, 0.05, 'BLOCK'],
    [0.851, 0.05, 'SHIP'],
    [0.9, 0, 'SHIP'],
    [0.899, 0, 'BLOCK'],
    [0.95, 0, 'SHIP'],
  ])('from 0.9 to %s under a threshold of %s is %s', (head, score_threshold, verdict) => {
    expect(verdictOf(all(0.9), all(head), { gate: { score_threshold } }).verdict).toBe(verdict);
  });

  it("is in the score's own units, and a criterion's threshold comes before the general one", () => {
    const criteria = { similarity: { score_threshold: 25 } };
    expect(verdictOf(all(-100), all(-120), { gate: { ...gate, criteria } }).verdict).toBe('SHIP');
    expect(verdictOf(all(-100), all(-125), { gate: { ...gate, criteria } }).verdict).toBe('BLOCK');
  });

  it('leaves out a case that only head has', () => {
    const verdict = verdictOf(scored([0.9]), scored([0.8, 1, 1]), { gate });
    expect(verdict.scores.similarity).toMatchObject({ base: 0.9, head: 0.8, tripped: true });
  });

  it('is cleared by the accept file that it asks for, and blocks again on another case', () => {
    const [base, head] = [scored([0.9, 0.9]), scored([0.5, 0.9])];
    const accept = verdictOf(base, head, { gate }).to_accept;
    expect(accept.cases).toEqual([{ id: 'c00', criterion: 'similarity' }]);
    const accepted = verdictOf(base, head, { gate, accept });
    expect(accepted).toMatchObject({ verdict: 'SHIP', scores: { similarity: { head: 0.7, standing: 'accepted' } } });
    expect(verdictOf(base, scored([0.5, 0.7]), { gate, accept }).verdict).toBe('BLOCK');
  });
});

describe('an advisory criterion', () => {
  const advisory = (settings) => ({ criteria: { similarity: { advisory: true, ...settings } } });

  it('is outside the general threshold, and the verdict says so', () => {
    const verdict = verdictOf(all(0.9), all(0.5), { gate: { ...gate, ...advisory() } });
    expect(verdict.verdict).toBe('WARN');
    expect(verdict.causes[0].message).toMatch(/Only advisory criteria have scores/);
  });

  it('is gated by a threshold of its own', () => {
    expect(verdictOf(all(0.9), all(0.9), { gate: advisory(gate) }).verdict).toBe('SHIP');
    const verdict = verdictOf(all(0.9), all(0.5), { gate: advisory(gate) });
    expect(verdict.verdict).toBe('BLOCK');
    expect(verdictOf(all(0.9), all(0.5), { gate: advisory(gate), accept: verdict.to_accept }).verdict).toBe('SHIP');
  });

  it.each([
    ['head', [0.9, 0.9], [0.9, 'J']],
    ['base', [0.9, 'J'], [0.9, 0.9]],
  ])('is then unevaluated when its judge is down on %s', (_, base, head) => {
    const verdict = verdictOf(scored(base), scored(head), { gate: advisory(gate) });
    expect(verdict).toMatchObject({ verdict: 'ERROR', cases: { unevaluated: ['c01'] } });
  });

  it('is then an ERROR when it errs on every case of both sides, as a judge with no key does', () => {
    const results = cases([{ facts: 'P', similarity: 'E' }]);
    const verdict = verdictOf(results, results, { gate: advisory(gate) });
    expect([verdict.verdict, verdict.headline]).toEqual(['ERROR', expect.stringMatching(/evaluated on no case/)]);
    expect(verdictOf(results, results, { gate: advisory() }).verdict).toBe('SHIP');
  });
});

it('a score that leaves the scale of 0 to 1 warns, since its rise could hide a drop', () => {
  const verdict = verdictOf(all(0.9), all(75), { gate });
  expect([verdict.verdict, verdict.headline]).toEqual(['WARN', expect.stringMatching(/similarity .* scale/)]);
  expect(verdictOf(all(0.9), all(75), { gate, accept: verdict.to_accept }).verdict).toBe('SHIP');
  expect(verdictOf(all(0.9), all(75)).verdict).toBe('SHIP');
  expect(verdictOf(all(3), all(75), { gate }).verdict).toBe('SHIP');
});

describe('a score that is missing', () => {
  it.each(['P', 'S'])('on head (%s) is an ERROR where it could hide a drop, until that is accepted', (letter) => {
    const [base, head] = [all(0.9), scored([letter, ...times(9, 0.9)])];
    const verdict = verdictOf(base, head, { gate });
    expect(verdict.verdict).toBe('ERROR');
    expect(verdict.headline).toMatch(/similarity has a score on base and none here in 1 case: c00/);
    expect(verdictOf(base, head, { gate, accept: verdict.to_accept }).verdict).toBe('SHIP');
  });

  it('in every case on head is an ERROR, whatever the threshold', () => {
    expect(rulesOf(verdictOf(all(0.9), all('P'), { gate: { score_threshold: 5 } }))).toEqual(['ERROR unevaluated']);
  });

  it('in too few cases to matter gets a note', () => {
    const verdict = verdictOf(scored(times(50, 0.9)), scored(['P', ...times(49, 0.9)]), { gate });
    expect(verdict.verdict).toBe('SHIP');
    expect(verdict.notes.map(({ message }) => message).join()).toMatch(/none here in 1 case: c00/);
  });

  it('by chance is tried again', () => {
    const verdict = gateLive(all(0.9, LIVE), scored([['P', 0.9], ...times(9, 0.9)], LIVE), { gate });
    expect([verdict.verdict, stagesOf(verdict)]).toEqual(['SHIP', ['retry 0+1']]);
  });

  it("in a released run is read from the trace, as min_scores' is", () => {
    const released = all('P', { trace: { scores: { similarity: 0.9 } } });
    expect(verdictOf(released, all(0.75), { gate }).scores.similarity).toMatchObject({ base: 0.9, tripped: true });
  });

  it.each([
    ['on base', all(0.9), gate, /Base's run has no score for similarity/],
    ['everywhere', all('P'), gate, /No check gave a score/],
    ['for a named criterion', all('P'), { criteria: { similarity: gate } }, /No check of similarity gave a score/],
  ])('%s makes a threshold warn', (_, head, settings, message) => {
    const verdict = verdictOf(all('P'), head, { gate: settings });
    expect([verdict.verdict, verdict.headline]).toEqual(['WARN', expect.stringMatching(message)]);
  });
});

describe('live scores', () => {
  it('need no extra trials when they do not change', () => {
    expect(gateLive(all(0.9, LIVE), all(0.9, LIVE), { gate })).toMatchObject({ verdict: 'SHIP', batches: [] });
  });

  it('are confirmed by a round of both sides', () => {
    const verdict = gateLive(all(0.9, LIVE), all(0.75, LIVE), { gate });
    expect(stagesOf(verdict)).toEqual(['round 10+10']);
    expect(verdict.scores.similarity).toMatchObject({ standing: 'confirmed', p_value: expect.closeTo(2 ** -10, 8) });
  });

  it('trip without a round when checks that broke have decided already', () => {
    const head = scored(times(20, 0.75), LIVE);
    for (const { trials } of head.slice(0, 5)) trials[0].checks[0].status = 'fail';
    const verdict = gateLive(scored(times(20, 0.9), LIVE), head, { gate });
    expect(verdict.scores.similarity).toMatchObject({ tripped: true, standing: 'unconfirmed' });
    expect(stagesOf(verdict).join()).not.toContain('round');
  });

  it('are confirmed in a suite of one case', () => {
    expect(gateLive(scored([0.9], LIVE), scored([0.75], LIVE), { gate }).verdict).toBe('BLOCK');
  });

  it("are cleared when head's first trials were unlucky", () => {
    const verdict = gateLive(all(0.9, LIVE), all([0.7, 0.9], LIVE), { gate });
    expect([verdict.verdict, verdict.scores.similarity.standing]).toEqual(['SHIP', 'cleared']);
  });

  it('are not blamed for a model that has changed since the stored run', () => {
    const history = scoredHistory(times(9, times(10, 0.9)));
    expect(gateLive(all([0.9, 0.7], LIVE), all(0.7, LIVE), { gate, history }).verdict).toBe('SHIP');
  });

  it('cost fewer trials with a history', () => {
    const swinging = (first) => Array.from({ length: 50 }, (_, at) => ((at + first) % 2 ? 0.5 : 1));
    const rows = (first) => swinging(first).map((score) => [score, 0.75]);
    const history = scoredHistory(Array.from({ length: 9 }, (_, run) => swinging(run).map((score) => 0.6 + score / 5)));
    const extraRuns = (options) => gateLive(scored(rows(0), LIVE), scored(rows(1), LIVE), options).extra_runs;
    expect(extraRuns({ gate, history })).toBeLessThan(extraRuns({ gate }));
  });

  it('block a change that undoes a gain which history hardly shows yet', () => {
    const history = scoredHistory(times(9, times(10, 0.75)));
    expect(gateLive(all(0.9, LIVE), all(0.75, LIVE), { gate, history }).verdict).toBe('BLOCK');
  });

  it('are an ERROR when the trials that should confirm their drop are void', () => {
    expect(gateLive(all(0.9, LIVE), all([0.75, 'V'], LIVE), { gate }).verdict).toBe('ERROR');
  });

  it('still block under a cap that leaves no round, if the planned trials are plain enough', () => {
    const capped = { gate: { ...gate, max_extra_runs: 0 } };
    expect(gateLive(all(0.9, LIVE), all(0.75, LIVE), capped).verdict).toBe('BLOCK');
    const few = gateLive(scored([0.9, 0.9], LIVE), scored([0.75, 0.75], LIVE), capped);
    expect([few.verdict, few.scores.similarity.standing]).toEqual(['WARN', 'inconclusive']);
  });

  it('are repeated on head alone when base cannot be run', () => {
    const verdict = gateLive(scored([0.9], LIVE), scored([0.75], LIVE), { gate, rerun: { base: false, head: true } });
    expect(stagesOf(verdict)).toEqual(times(3, 'round 0+1'));
    expect([verdict.verdict, verdict.scores.similarity.standing]).toEqual(['BLOCK', 'unconfirmed']);
  });

  it("want no trials when they are untouched and repeat an unlucky base's", () => {
    const untouched = all(0.6, { source: 'replay' });
    for (const { trials } of untouched) trials[0].incremental = { replayed_calls: 1 };
    const history = scoredHistory(times(9, times(10, 0.9)));
    expect(gateLive(all(0.6, LIVE), untouched, { gate, history })).toMatchObject({ verdict: 'SHIP', batches: [] });
  });

  it('are tested once when nothing can be run again', () => {
    const standing = (base, head) =>
      verdictOf(scored(base, LIVE), scored(head, LIVE), { gate }).scores.similarity.standing;
    expect(standing([0.9], [0.7])).toBe('unconfirmed');
    expect(standing([[0.9, 0.6]], [[0.7, 0.5]])).toBe('inconclusive');
    expect(standing(times(3, [0.9, 0.8]), times(3, [0.7, 0.6]))).toBe('confirmed');
  });
});

it('the exact test of scores counts the deals that are as bad for head', () => {
  // Of the 6 ways to give head two of these four, the sums are 0.4, 0.6, 0.8, 1, 1.2 and 1.4.
  expect(exactTestOfSamples([{ base: [0.9, 0.3], head: [0.5, 0.1] }])).toBeCloseTo(2 / 6);
  expect(exactTestOfSamples([{ base: [900, 300], head: [500, 100] }])).toBeCloseTo(2 / 6);
});

it("a run's mean score weighs each case alike, and a history keeps it", () => {
  const rows = [[1, 1, 1], 0.5, 'C', 'V'];
  expect(runOf(scored(rows)).summary.scores).toEqual({ similarity: 0.75 });
  expect(runOf(all('P')).summary).not.toHaveProperty('scores');
  const { runs, cases } = scoredHistory([[0.9], [0.25]]);
  expect(runs.map(({ scores }) => scores.similarity)).toEqual([0.9, 0.25]);
  expect(cases[0].criteria.similarity.scores).toBe('0.9 0.25');
});
