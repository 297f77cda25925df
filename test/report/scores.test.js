import { expect, it } from 'vitest';
import { renderHistory, renderRun, renderTrend, renderVerdict } from '../../src/report/render.js';
import { cases, runOf, verdictOf } from '../verdict/runs.js';
import { scored, scoredHistory, tagged, times } from '../verdict/scored-runs.js';

const lowerScores = (gate) => verdictOf(scored(times(10, 0.9)), scored(times(10, 0.75)), { gate });
const suite = (failing) => tagged(tagged(cases('F'.repeat(failing).padEnd(200, 'P')), 'refunds', 8), 'shop', 200);
const brokenTag = (gate) => verdictOf(suite(0), suite(8), { gate });
const openPart = (verdict) => renderVerdict('markdown', { verdict }).replace(/<details>[\s\S]*?<\/details>/g, '');

it('a fall with no threshold is in the open part of a green comment', () => {
  expect(openPart(lowerScores())).toMatch(/SHIP[\s\S]*mean score of similarity fell from 0.9 to 0.75/);
  expect(openPart(brokenTag())).toMatch(/SHIP[\s\S]*`refunds` · 8 cases \| 100% \| 0%/);
  expect(openPart(brokenTag())).not.toContain('`shop`');
});

it.each(['text', 'markdown', 'html', 'junit'])('%s has a row for the score or the tag that blocks', (format) => {
  const render = (verdict) => renderVerdict(format, { verdict });
  expect(render(lowerScores({ score_threshold: 0.1 }))).toMatch(
    /similarity\S* mean score.*0\.9.*0\.75.*−0\.15.*−0\.1\b/,
  );
  expect(render(brokenTag({ tag_threshold: 0.2 }))).toMatch(/refunds\S* · 8 cases.*100%.*0%.*−100 pts.*−20 pts/);
});

it("a run's report has each mean score beside its rate", () => {
  const run = runOf(scored([0.5, 1]));
  expect(renderRun('text', run)).toMatch(/Mean score\n +similarity +100% +2\/2 +0\.75/);
  expect(renderRun('junit', run)).toContain('<property name="score.similarity" value="0.75"/>');
});

it.each(['text', 'markdown', 'html'])('a trend and a history show a mean score in %s', (format) => {
  const runs = [runOf(scored(['P'])), runOf(scored([40])), runOf(scored([25]))];
  const move = format === 'html' ? /Mean score of similarity[\s\S]*: 40<[\s\S]*: 25</ : /mean score.*40.*25.*−15/;
  expect(renderTrend(format, runs)).toMatch(move);
  expect(renderHistory(format, scoredHistory([['P'], [40], [25]]))).toMatch(move);
});

it("the HTML report holds each case's tags and metadata", () => {
  const run = runOf(cases('P', { tags: ['refunds', 'eu'], metadata: { owner: 'payments' } }));
  const [, json] = /({"baseName".*?)<\/script>/s.exec(renderRun('html', run));
  expect(JSON.parse(json).cases).toMatchObject([{ tags: 'refunds, eu', metadata: '{"owner":"payments"}' }]);
});
