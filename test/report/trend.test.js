import { describe, expect, it } from 'vitest';
import { renderHistory, renderTrend } from '../../src/report/render.js';
import { branchWith, suiteWith } from '../history/branch.js';
import { run, trial } from './documents.js';

const passing = trial({ tone: true });
const crashing = trial({ tone: 'Boom.' }, {}, { fault: { kind: 'crashed', message: 'Boom.' } });
const outage = {
  ...crashing,
  fault: { kind: 'void', message: '503', outage: 'the model' },
  checks: [{ criterion: 'tone', status: 'error', outage: 'the model' }],
};
const runOn = (day, digit, a = passing, b = a) =>
  run({ a: [a], b: [b] }, { commit: digit?.repeat(40) ?? null, created_at: `2026-03-0${day}T00:00:00Z` });
const bare = (report) => report.replace(/<[^>]*>|[`|\\]/g, ' ');

describe.each(['text', 'markdown', 'html'])('a trend in %s', (format) => {
  it("keeps each commit's id when one was run twice, and another run has none", () => {
    const runs = [runOn(1, '1'), runOn(2, '2'), runOn(3, '2'), runOn(4, undefined)];
    expect(bare(renderTrend(format, runs))).toMatch(/1111111 +2222222 +2222222 +\(2\) +run 4/);
  });

  it.each([
    ['crashes', runOn(2, '2', crashing)],
    ['an outage in one case', runOn(2, '2', passing, outage)],
  ])('has a gap for a run that ended in ERROR, for %s', (_, failed) => {
    const report = bare(renderTrend(format, [runOn(1, '1'), failed, runOn(3, '3')]));
    expect(report).toMatch(/tone +100% +– +100%/);
    expect(report).toMatch(/Overall\W+100%\W*–\W*100%/);
    expect(report).toMatch(/Cases passing +2\/2 +ERROR +2\/2/);
  });
});

it('a trend that ends in an ERROR run shows no fall', () => {
  const runs = [runOn(1, '1'), runOn(2, '2'), runOn(3, '3', crashing)];
  const trend = JSON.parse(renderTrend('json', runs));
  expect(trend.criteria).toEqual({ tone: [1, 1, null] });
  expect(trend.runs.map(({ ended_in_error }) => ended_in_error)).toEqual([undefined, undefined, true]);
  expect(renderTrend('text', runs)).not.toContain('−100');
});

it.each(['markdown', 'html'])("a history in %s keeps each commit's id when one was run twice", (format) => {
  const branch = branchWith();
  for (const digit of '122') branch.push(suiteWith(0), { commit: digit.repeat(40) });
  const [, runs] = bare(renderHistory(format, branch.history)).split(/Latest runs/i);
  expect(runs.match(/\d{7}/g)).toEqual(['2222222', '2222222', '1111111']);
});
