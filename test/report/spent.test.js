import { expect, it } from 'vitest';
import { renderVerdict } from '../../src/report/render.js';
import { spentLine } from '../../src/report/view/spent.js';
import { baseSide, blocked, side, verdict } from './documents.js';

const paid = (cost_usd, more) => ({ agent_runs: 6, model_calls: 14, cost_usd, ...more });
const NOTHING = { agent_runs: 0, model_calls: 0, cost_usd: 0 };
const LIVE = { cases: 50, mode: 'live', sources: { live: 50 } };
const PARTLY = { cases: 50, mode: 'incremental', untouched: 44, sources: { replay: 44, live: 6 } };

const verdictWith = (head, spent, more) =>
  verdict({ head: side(head), base: baseSide({ origin: 'cache' }), spent, ...more });

it.each([
  ['44 of 50 cases untouched; 6 ran live for $0.31', PARTLY, paid(0.31)],
  ['50 of 50 cases untouched; no model call', { ...PARTLY, untouched: 50, sources: { replay: 50 } }, NOTHING],
  ['0 of 50 cases untouched; 50 ran live for $3.00', { ...PARTLY, untouched: 0, sources: { live: 50 } }, paid(3)],
  ['44 of 50 cases untouched', PARTLY, NOTHING],
  [
    '44 of 50 cases untouched, and 6 scripted; no model call',
    { ...PARTLY, sources: { replay: 44, scripted: 6 } },
    NOTHING,
  ],
  ['50 cases ran live for $3.00', LIVE, paid(3)],
  ['50 cases ran live for $3.00 (estimated)', LIVE, paid(3, { cost_estimated: true })],
  ['50 cases ran live for $0.31; the sum leaves out 44 resumed trials', LIVE, paid(0.31, { resumed_trials: 44 })],
  ['50 cases ran live for at least $3.00', LIVE, paid(null, { known_cost_usd: 3 })],
  ['50 cases ran live at an unknown cost', LIVE, paid(null, { model_calls: null })],
  ['2,000 of 2,000 cases replayed; no model call', { cases: 2000, mode: 'replay', sources: { replay: 2000 } }, NOTHING],
  ['3 of 3 cases scripted; 14 model calls for $0.25', { cases: 3, sources: { scripted: 3 } }, paid(0.25)],
  ['14 model calls for $0.25', { cases: 14, sources: { traces: 14 } }, paid(0.25, { agent_runs: 0 })],
  [undefined, LIVE, NOTHING],
  [undefined, LIVE, undefined],
])('says %j', (line, head, spent) => {
  expect(spentLine(verdictWith(head, spent))).toBe(line);
});

it("says when base's run and the confirming trials are in the sum", () => {
  const more = { base: baseSide({ ...LIVE, origin: 'run' }), extra_runs: 8 };
  expect(spentLine(verdictWith(PARTLY, paid(4), more))).toBe(
    "44 of 50 cases untouched; 6 ran live for $4.00, counting base's run and the confirming trials",
  );
});

it('does not call all cases untouched when others could not be evaluated', () => {
  const head = { ...PARTLY, cases: 44, sources: { replay: 44 } };
  const cases = { ...verdict().cases, unevaluated: ['a'] };
  expect(spentLine(verdictWith(head, NOTHING, { cases }))).toBe('44 cases untouched; no model call');
});

it('says what a gate paid before it ended in an error', () => {
  expect(spentLine(verdict({ verdict: 'ERROR', head: null, base: null, spent: paid(2) }))).toBe(
    '6 trials ran live for $2.00',
  );
});

it.each(['markdown', 'text', 'html'])('is in the %s report, and its figures are there once', (format) => {
  const head = side({ ...PARTLY, live_cost_usd: 0.31 });
  for (const shown of [verdict({ head, spent: paid(0.31) }), blocked({ head, spent: paid(0.31) })]) {
    const report = renderVerdict(format, { verdict: shown }, {});
    expect(report.split('<details>')[0]).toContain('44 of 50 cases untouched; 6 ran live for');
    expect(report.match(/0\.31\b/g)).toHaveLength(1);
    expect(report).not.toContain('44 replayed');
  }
});

it('groups the digits of each count in the footer', () => {
  const report = renderVerdict('markdown', { verdict: verdict({ agent_runs: 31_000, extra_runs: 11_000 }) }, {});
  expect(report).toContain('31,000 trials, 11,000 of them to confirm');
});
