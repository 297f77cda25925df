import { describe, expect, it } from 'vitest';
import { cases, gateLive, stagesOf, verdictOf } from './runs.js';
import { tagged } from './scored-runs.js';

const gate = { tag_threshold: 0.2 };
const LIVE = { source: 'live' };
/** 200 cases, of which the first `failing` fail and the first `refunds` have that tag. */
const suite = (failing, refunds = 8, options) =>
  tagged(cases('F'.repeat(failing).padEnd(200, 'P'), options), 'refunds', refunds);

describe('a small tag that breaks in a large suite', () => {
  it('blocks', () => {
    const verdict = verdictOf(suite(0), suite(8), { gate });
    expect(verdict.headline).toBe('The tag refunds fell from 100% to 0% (threshold 20%): 8 cases regressed');
    expect(verdict.tags.refunds).toMatchObject({ base: 1, head: 0, threshold: 0.2, tripped: true, cases: 8 });
    expect(verdictOf(suite(0), suite(8), { gate, accept: verdict.to_accept }).verdict).toBe('SHIP');
  });

  it('changes no verdict and wants no trials without a threshold', () => {
    const verdict = gateLive(suite(0, 8, LIVE), suite(8, 8, LIVE));
    const untagged = gateLive(suite(0, 0, LIVE), suite(8, 0, LIVE));
    expect([verdict.verdict, stagesOf(verdict)]).toEqual(['SHIP', stagesOf(untagged)]);
    expect(verdict.tags.refunds).toMatchObject({ threshold: null, tripped: false, fell_far: true });
  });

  it('is confirmed by fresh trials of its cases alone', () => {
    const verdict = gateLive(suite(0, 8, LIVE), suite(8, 8, LIVE), { gate });
    expect(verdict.tags.refunds.standing).toBe('confirmed');
    expect(stagesOf(verdict).at(-1)).toBe('flip 32+32');
  });

  it("goes by the tag's own threshold before the general one", () => {
    expect(verdictOf(suite(0), suite(1), { gate }).verdict).toBe('SHIP');
    expect(verdictOf(suite(0), suite(1), { gate: { ...gate, tags: { refunds: { threshold: 0 } } } }).verdict).toBe(
      'BLOCK',
    );
  });
});

describe("under protect, a tag has base's cases", () => {
  it.each([
    ['taken off the cases that break', 0],
    ['put on many that pass', 100],
  ])('when it is %s, until that is accepted', (_, refunds) => {
    const verdict = verdictOf(suite(0), suite(8, refunds), { gate: { tags: { refunds: { threshold: 0.2 } } } });
    expect(verdict).toMatchObject({ verdict: 'BLOCK', tags: { refunds: { cases: 8 } } });
    const accept = { rules: verdict.loosened.map(({ id }) => id) };
    expect(accept.rules).toEqual([expect.stringMatching(/^tag\.refunds=/)]);
    expect(verdictOf(suite(0), suite(8, refunds), { gate, accept }).verdict).toBe('SHIP');
    expect(verdictOf(suite(0), suite(8, refunds + 1), { gate, accept }).verdict).toBe('BLOCK');
    expect(verdictOf(suite(0), suite(8, refunds), { gate: { ...gate, protect: false } }).verdict).toBe('SHIP');
  });

  it("but a tag that base's run lacks has head's", () => {
    expect(verdictOf(suite(0, 0), suite(8), { gate })).toMatchObject({ verdict: 'BLOCK', loosened: [] });
  });

  it('and a tag with no threshold may change without a word', () => {
    expect(verdictOf(suite(0), suite(0, 3)).loosened).toEqual([]);
  });
});

describe('among 20 tags whose cases cannot be run again', () => {
  const sampled = (letters) =>
    cases(letters.padEnd(200, 'P'), { source: 'traces' }).map((kase, at) => ({
      ...kase,
      tags: [`t${Math.floor(at / 10)}`],
    }));
  const strict = { gate: { ...gate, on_inconclusive: 'block' } };
  const luckyOnHead = sampled(`${'P'.repeat(199)}F`);

  it('one that chance could explain only warns', () => {
    expect(verdictOf(luckyOnHead, sampled('FFF'), strict).verdict).toBe('WARN');
  });

  it('one that is past chance blocks', () => {
    expect(verdictOf(luckyOnHead, sampled('F'.repeat(9)), strict).verdict).toBe('BLOCK');
  });

  it('the threshold decides where nothing shows noise', () => {
    expect(verdictOf(sampled(''), sampled('FFF'), strict).verdict).toBe('BLOCK');
  });
});

it.each([
  [{ tags: { refund: { threshold: 0 } } }, 8, 'No case has the tag refund, so gate.tags.refund guards nothing'],
  [gate, 0, 'No case has a tag, so gate.tag_threshold guards nothing'],
])('a threshold with no tag warns', (settings, refunds, headline) => {
  expect(verdictOf(suite(0, refunds), suite(0, refunds), { gate: settings })).toMatchObject({
    verdict: 'WARN',
    headline,
  });
});

it('a threshold for a tag whose cases have only advisory criteria warns', () => {
  const results = (tone) => tagged(cases([{ tone }, 'P']), 'refunds', 1);
  const settings = { tags: { refunds: { threshold: 0 } }, criteria: { tone: { advisory: true } } };
  expect(verdictOf(results('P'), results('F'), { gate: settings })).toMatchObject({
    verdict: 'WARN',
    headline: 'The cases of the tag refunds have only advisory criteria, so its threshold guards nothing',
  });
});
