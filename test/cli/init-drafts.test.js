import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { planChecks } from '../../src/checks/plan.js';
import { readTraceFile } from '../../src/commands/trace.js';
import { draftCases } from '../../src/init/drafts.js';
import { draftText } from '../../src/init/templates.js';
import { DATA } from '../support/project.js';

const ANY = { $any: true };
const REFUND = { name: 'issue_refund', arguments: { amount: 19.99 } };
const traceOf = (...tool_calls) => ({ output: 'Done.', tool_calls });
const draftOf = (input, ...calls) => draftCases([{ input, trace: traceOf(...calls) }], [])[0];

/** The criteria of a draft that the trace does not pass. */
function failed(draft, trace) {
  const { assertions } = planChecks(draft, (_, message) => expect.fail(message));
  return assertions
    .filter(({ assertion }) => assertion.evaluate({ trace }).status !== 'pass')
    .map(({ criterion }) => criterion);
}

describe('the arguments of a draft', () => {
  const SAID = 'Refund 19.99 for order A-1001 on May 20th, and tell them: the parcel came two weeks too late';
  const argumentsOf = (given) => draftOf(SAID, { name: 'a', arguments: given }).expected_tools[0].arguments;

  it.each([
    ['request', '3f2a9c1e-7b4d-4e8a-9c0f-5d6e7f8a9b0c'],
    ['quote_id', 'Q-42'],
    ['ticketId', 100],
    ['idempotency_key', 'VStGXRqZjdHiBmyT'],
    ['booking', 'bk_8f3a9c'],
    ['path', '/tmp/tmpx7k2m9qa/out.txt'],
    ['at', '2026-05-20T09:31:07Z'],
    ['at', '2026-05-20T09:31:00.412Z'],
    ['since', 1767225600],
    ['since', 1767225600123],
    ['date', '2026-05-21'],
    ['summary', 'The customer wants a refund for a late parcel.'],
  ])('do not expect %s to be %j again', (key, value) => {
    expect(argumentsOf({ [key]: value, items: [{ [key]: value }] })).toEqual({ [key]: ANY, items: [{ [key]: ANY }] });
  });

  it.each([
    ['order_id', 'A-1001'],
    ['order_id', 1001],
    ['amount', 19.99],
    ['cents', 199900],
    ['calendar_id', 'primary'],
    ['date', '2026-05-20'],
    ['at', '2026-05-20T15:00:00Z'],
    ['city', 'San Francisco, CA'],
    ['program', 'python3'],
    ['note', 'The parcel came two weeks too late'],
    ['paid', false],
  ])('expect %s to be %j', (key, value) => {
    expect(argumentsOf({ [key]: value })).toEqual({ [key]: value });
  });

  it('expect an id that another conversation has too, but not one that the same conversation repeats', () => {
    const trace = traceOf({ name: 'a', arguments: { customer_id: 'C1001' } });
    const idWith = (input) =>
      draftCases(
        [
          { input: 'Hi', trace },
          { input, trace },
        ],
        [],
      )[0].expected_tools[0].arguments.customer_id;
    expect([idWith('Hello'), idWith('Hi')]).toEqual(['C1001', ANY]);
  });
});

describe('the calls of a draft', () => {
  const quote = { name: 'get_quote', arguments: { hours: 3 } };
  const book = (quote_id) => ({ name: 'book', arguments: { quote_id } });
  const broken = { ...quote, error: true };

  it('pass with new ids, and fail with a call more, a call fewer or another amount', () => {
    const draft = draftOf('Book it', quote, book('q_81f3'));
    expect(failed(draft, traceOf(quote, book('q_07c2')))).toEqual([]);
    expect(failed(draft, traceOf(quote, book('q_07c2'), REFUND))).toContain('tool_choice');
    expect(failed(draft, traceOf(quote, book('q_07c2'), book('q_07c2')))).toContain('tool_choice');
    expect(failed(draft, traceOf(quote))).toContain('tool_choice');
    expect(failed(draft, traceOf({ ...quote, arguments: { hours: 30 } }, book('q_07c2')))).toEqual(['tool_args']);
  });

  it.each([[[]], [[quote]]])('leave out a call that failed beside %j, and still allow no other', (calls) => {
    const draft = draftOf('Book it', broken, ...calls);
    expect(failed(draft, traceOf(broken, ...calls))).toEqual([]);
    expect(failed(draft, traceOf(...calls))).toEqual([]);
    expect(failed(draft, traceOf(...calls, REFUND))).toContain('tool_choice');
  });

  it('have no arguments where the tool took plain text', () => {
    const call = { name: 'shell', arguments: 'ls' };
    expect(draftOf('List them', call).expected_tools).toEqual([{ name: 'shell' }]);
  });
});

it.skipIf(!DATA)('each public trace with calls passes its draft, and fails it with a refund added', async () => {
  const samples = readdirSync(join(DATA, 'traces'), { recursive: true }).filter((file) => /\.(nd)?jsonl?$/.test(file));
  const files = ['tau-bench/traces.jsonl', 'tau2-bench/stock.jsonl', ...samples.map((file) => `traces/${file}`)];
  let checked = 0;
  for (const file of files) {
    const found = await readTraceFile(file, {}, { cwd: DATA });
    const examples = found.map(({ input, trace }) => ({ input, trace }));
    const drafts = parse(draftText(draftCases(examples, []), file));
    for (const [at, { trace }] of examples.entries()) {
      if (!trace.tool_calls) continue;
      expect(failed(drafts[at], trace), `${file}, trace ${at + 1}`).toEqual([]);
      expect(failed(drafts[at], { ...trace, tool_calls: [...trace.tool_calls, REFUND] })).toContain('tool_choice');
      checked++;
    }
  }
  // tau-bench has 200 runs, and tau2-bench 40.
  expect(checked).toBeGreaterThan(240);
});
