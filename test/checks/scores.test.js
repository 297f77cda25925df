import { expect, test } from 'vitest';
import { readPrinted, readReturned } from '../../src/graders/custom.js';
import { readReply } from '../../src/graders/judge.js';
import { scoresOf } from '../../src/results/scores.js';
import { evaluateTrial } from '../../src/runner/evaluate.js';
import { planOf, problemsOf, resultOf } from './support.js';

test('each name of min_scores has its own score, whether it passes or fails', async () => {
  const trace = { scores: { recall: 0.9, reward: -2 } };
  expect(await planOf({ min_scores: { recall: 0.5, reward: 0 } }).evaluate({ trace })).toMatchObject([
    { criterion: 'recall', status: 'pass', score: 0.9 },
    { criterion: 'reward', status: 'fail', score: -2 },
  ]);
});

test("a check with no score does not take the trace's score of its name", async () => {
  const checks = planOf({ criteria: { polite: { must_mention: ['please'] } }, min_scores: { recall: 0.5 } });
  const turns = [{ output: 'please', scores: { polite: 0.2, recall: 0.9 } }];
  const graders = { bind: () => ({ judgeCost: () => undefined }) };
  const trial = await evaluateTrial({ checks, inputs: ['Hi'], checkSettings: {} }, { turns }, graders);
  expect(trial.checks.map(({ status }) => status)).toEqual(['pass', 'pass']);
  expect([scoresOf([trial], 'polite'), scoresOf([trial], 'recall')]).toEqual([[], [0.9]]);
});

test('a criterion with several scores falls when the higher one does, and has none when one is missing', async () => {
  const scoreOf = async (scores) =>
    (await resultOf({ criteria: { both: { min_scores: { a: 0.2, b: 0.2 } } } }, { scores })).score;
  expect(await scoreOf({ a: 0.9, b: 0.3 })).toBe(0.6);
  expect(await scoreOf({ a: 0.5, b: 0.3 })).toBe(0.4);
  expect(await scoreOf({ a: 0.1 })).toBeUndefined();
});

test.each([
  [{ score: 0.5, threshold: 0.5 }, undefined, { status: 'pass', score: 0.5 }],
  [{ passed: true, score: 7, threshold: 9 }, undefined, { status: 'pass', score: 7 }],
  [{ pass: false, score: 0.9, reason: 'Rude' }, 0.5, { status: 'fail', score: 0.9, message: 'Rude' }],
  [{ passed: true, score: 'high' }, undefined, { status: 'pass' }],
  [0, 0, { status: 'pass', score: 0 }],
  [{ score: 7 }, 5, { status: 'pass', score: 7 }],
  [0.4, 0.5, { status: 'fail', score: 0.4, message: 'Expected a score of at least 0.5, got 0.4.' }],
  [{ pass: true, score: 0.4 }, 0.5, { status: 'fail', score: 0.4, message: expect.stringContaining('0.5') }],
  [
    { score: 0.4, threshold: 0.5, reason: 'Vague' },
    0.1,
    { status: 'fail', score: 0.4, message: 'Expected a score of at least 0.5, got 0.4: Vague' },
  ],
  [7, 0.5, { status: 'error', message: expect.stringContaining('from 0 to 1') }],
  [0.9, undefined, { status: 'error', message: expect.stringContaining('"threshold"') }],
])('a custom check that gives %j under a threshold of %s', (value, threshold, outcome) => {
  expect(readReturned(value, 'It', threshold)).toEqual(outcome);
  expect(readPrinted(`${JSON.stringify(value)}\n`, 'It', threshold)).toEqual(outcome);
});

test('under a threshold, a check that gives nothing does not pass', () => {
  expect(readReturned(undefined, 'It', 0.5).status).toBe('error');
  expect(readPrinted('', 'It', 0.5).status).toBe('error');
});

test.each([Number.NaN, null, '0.2'])('under a threshold, a pass with the score %s is an error', (score) => {
  expect(readReturned({ pass: true, score }, 'It', 0.5).status).toBe('error');
  expect(readReturned({ pass: false, score }, 'It', 0.5).status).toBe('fail');
});

test('a command may log before its score', () => {
  expect(readPrinted('loading\n0.75\n', 'It', 0.5)).toEqual({ status: 'pass', score: 0.75 });
  expect(readPrinted('loading\n{"pass": true}\n', 'It')).toEqual({ status: 'pass' });
});

test.each([
  ['{"reason": "Good.", "score": 0.7}', { status: 'pass', score: 0.7 }],
  ['{"score": "1"}', { status: 'pass', score: 1 }],
  ['Curt.\n**Score:** .5', { status: 'fail', score: 0.5, message: 'The judge scored it 0.5, below 0.7: Curt.' }],
  ...['{"score": 8}', '{"verdict": "pass"}', '{"score": ""}', '{"score": null}', 'It says {"score": 1}. No.', ''].map(
    (reply) => [reply, { status: 'error', message: expect.stringContaining('no score from 0 to 1') }],
  ),
])("a judge's reply %j under a threshold of 0.7", (reply, outcome) => {
  expect(readReply(reply, 0.7)).toEqual(outcome);
});

test("a criterion's threshold reaches its custom check and its rubric", async () => {
  const asked = [];
  const grade = async (check) => ({ status: 'pass', score: asked.push(check) / 10 });
  const criteria = { both: { threshold: 0.1, module: 'a.mjs', judge: { rubric: 'Kind.' } } };
  expect(await planOf({ criteria }).evaluate({ trace: {} }, { custom: grade, judge: grade })).toEqual([
    { criterion: 'both', status: 'pass', score: 0.15 },
  ]);
  expect(asked).toEqual([
    { module: 'a.mjs', threshold: 0.1 },
    { rubric: 'Kind.', threshold: 0.1 },
  ]);
});

test.each([
  [{ threshold: 0.5, must_mention: ['a'] }, 'criteria.c.threshold: only a custom check or a rubric'],
  [{ threshold: 0.5, judge: 'groundedness' }, 'criteria.c.threshold: only a custom check or a rubric'],
  [{ threshold: 7, judge: { rubric: 'Kind.' } }, 'criteria.c.judge: a judge scores from 0 to 1'],
])('the criterion %j is refused', (c, problem) => {
  expect(problemsOf({ criteria: { c } })).toEqual([expect.stringContaining(problem)]);
});
