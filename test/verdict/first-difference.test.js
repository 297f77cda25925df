import { describe, expect, it } from 'vitest';
import { joinTurns } from '../../src/traces/turns.js';
import { firstDifferences } from '../../src/verdict/explain/first-difference.js';

const call = (name, more) => ({ name, ...more });
const once = (...tool_calls) => ({ source: 'live', trace: { output: 'Done.', tool_calls } });
function inTurns(...calls) {
  const turns = calls.map((tool_calls) => ({ output: 'Done.', tool_calls }));
  return { source: 'live', trace: joinTurns(turns), turns };
}
const ASKED = { input: 'Refund order 7.' };
const TALKED = { input: ['Refund order 7.', 'Yes, please.'] };

describe("a case's first difference", () => {
  it('is a call that head makes one turn early', () => {
    const base = inTurns([call('find')], [call('refund')]);
    const head = inTurns([call('find'), call('refund')], []);
    expect(firstDifferences(TALKED, base, head)).toEqual({
      first_difference: { step: 2, turn: 1, base: null, head: 'refund()' },
    });
    expect(firstDifferences(TALKED, head, base)).toEqual({
      first_difference: { step: 2, turn: 1, base: 'refund()', head: null },
    });
  });

  it('counts its step over all the turns', () => {
    const [base, head] = ['refund', 'cancel'].map((name) => inTurns([call('find')], [call(name)]));
    expect(firstDifferences(TALKED, base, head).first_difference).toEqual({
      step: 2,
      turn: 2,
      base: 'refund()',
      head: 'cancel()',
    });
  });

  it('names what head called in place of a call that it left out', () => {
    expect(firstDifferences(ASKED, once(call('find'), call('refund')), once(call('refund')))).toEqual({
      first_difference: { step: 1, base: 'find()', head: 'refund()' },
    });
  });

  it('names the call that was replaced, and not one that was made together with it on one side', () => {
    const together = once(call('find', { turn: 1 }), call('log', { turn: 1 }));
    const apart = once(call('search'), call('log'));
    expect(firstDifferences(ASKED, together, apart)).toEqual({
      first_difference: { step: 1, base: 'find()', head: 'search()' },
    });
    expect(firstDifferences(ASKED, apart, together)).toEqual({
      first_difference: { step: 1, base: 'search()', head: 'find()' },
    });
  });

  it('tells of a number that became a string', () => {
    const [base, head] = [60, '60'].map((result) => once(call('total', { result })));
    expect(firstDifferences(ASKED, base, head)).toEqual({
      result_difference: { step: 1, tool: 'total', base: '60', head: '"60"' },
    });
  });

  it('is not a turn of small talk that a simulated user adds', () => {
    const talk = (...said) => {
      const turns = said.map(([content, ...tool_calls]) => ({ messages: [{ role: 'user', content }], tool_calls }));
      return { source: 'live', trace: joinTurns(turns), turns };
    };
    const base = talk(['Order 7.', call('find')], ['Refund it.', call('refund')]);
    const head = talk(['Hello.'], ['It is order 7.', call('find')], ['My money, please.', call('cancel')]);
    expect(firstDifferences({ goal: 'a refund' }, base, head)).toEqual({
      first_difference: { step: 2, turn: 3, base: 'refund()', head: 'cancel()' },
    });
  });

  it('comes with the first result that differed before it, and with none after it', () => {
    const side = (total, next, log) =>
      once(call('find', { result: { total } }), call(next), call('log', { result: log }));
    expect(firstDifferences(ASKED, side(19.99, 'refund', 'a'), side(1999, 'escalate', 'b'))).toEqual({
      first_difference: { step: 2, base: 'refund()', head: 'escalate()' },
      result_difference: { step: 1, tool: 'find', base: '{"total":19.99}', head: '{"total":1999}' },
    });
    expect(firstDifferences(ASKED, side(1, 'refund', 'a'), side(1, 'escalate', 'b')).result_difference).toBeUndefined();
  });

  it('tells of a call that failed, and says nothing of a result that is unknown', () => {
    const base = once(call('find', { result: 'none' }));
    expect(firstDifferences(ASKED, base, once(call('find', { result: 'none', error: true })))).toEqual({
      result_difference: { step: 1, tool: 'find', base: 'none', head: 'failed: none' },
    });
    expect(firstDifferences(ASKED, base, once(call('find')))).toEqual({});
  });

  it('keeps the part that differs when it cuts a long call or result', () => {
    const long = (total) => ({ note: 'n'.repeat(5000), total, why: 'w'.repeat(5000) });
    const side = (total) => once(call('find', { result: long(total) }), call('refund', { arguments: long(total) }));
    const { first_difference: calls, result_difference: results } = firstDifferences(ASKED, side(19.99), side(1999));
    expect(calls.base).toMatch(/^refund\(.*….*"total":19\.99,/);
    expect(calls.head).toMatch(/^refund\(.*….*"total":1999,/);
    expect([results.base, results.head]).toEqual([expect.stringContaining('19.99'), expect.stringContaining('1999')]);
    expect(Math.max(calls.head.length, results.head.length)).toBeLessThanOrEqual(300);
  });
});
