import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startUpstream } from '../replay/support/upstream.js';
import { ROOT, repository } from '../support/project.js';

/** A repository that holds the example alone, with no key and no node_modules. */
async function example(name) {
  const upstream = await startUpstream((_, response) => response.writeHead(500).end());
  const env = {
    OPENAI_BASE_URL: upstream.urls.openai,
    ANTHROPIC_BASE_URL: upstream.url,
    GOOGLE_GEMINI_BASE_URL: upstream.url,
  };
  const repo = repository({});
  cpSync(join(ROOT, 'golden', name), repo.dir, { recursive: true });
  repo.commit();
  async function goldgate(...args) {
    const result = await repo.goldgate([...args, '--format', 'json'], { env });
    expect(upstream.requests).toEqual([]);
    expect(result.stdout, result.stderr).not.toBe('');
    return { code: result.code, ...result.json() };
  }
  return { repo, goldgate };
}

const tracesOf = (run) => Object.fromEntries(run.cases.map(({ id, trials }) => [id, trials[0].trace]));
const countsOf = ({ summary }) =>
  Object.fromEntries(Object.entries(summary.criteria).map(([name, { passed, total }]) => [name, `${passed}/${total}`]));

describe('booking', () => {
  test('passes, with the modelled latencies and the real price', async () => {
    const run = await (await example('booking')).goldgate('run');
    expect(run).toMatchObject({ code: 0, summary: { cases: 5, cases_passed: 5 } });
    const traces = Object.values(tracesOf(run));
    expect(traces.map((trace) => [trace.tool_calls.map(({ name }) => name).join(), trace.latency_ms])).toEqual([
      ['get_quote', 25],
      ['get_quote', 25],
      ['list_rooms,get_quote,book_room', 185],
      ['list_rooms,get_quote,book_room', 185],
      ['book_room,cancel_booking', 210],
    ]);
    expect(JSON.parse(traces[0].tool_calls[0].result)).toEqual({
      room: 'Focus',
      tier: 'pro',
      hours: 3,
      price_cents: 6000,
    });
    for (const trace of traces) expect(trace.cost_usd).toBeGreaterThan(0);
  });

  test('with regression.patch is blocked for the three cases that book, on one criterion', async () => {
    const { repo, goldgate } = await example('booking');
    repo.git('apply', 'regression.patch');
    const verdict = await goldgate('gate', '--base', 'main');
    expect(verdict).toMatchObject({ code: 1, verdict: 'BLOCK', criteria: { tool_schemas: { base: 1, head: 0.4 } } });
    expect(verdict.cases.regressed.sort()).toEqual(['book-for-six', 'book-then-cancel', 'book-workshop']);
    expect(Object.values(verdict.criteria).filter(({ head }) => head < 1)).toHaveLength(1);
  });
});

describe('support', () => {
  test('passes, and its careless variant fails all but the choice of tools and the forbidden phrases', async () => {
    const { goldgate } = await example('support');
    const careful = await goldgate('run', '--out', 'careful.json');
    expect(careful).toMatchObject({ code: 0, summary: { cases: 5, cases_passed: 5 } });
    const careless = await goldgate('run', '-c', 'careless.yml', '--out', 'careless.json');
    expect(countsOf(careless)).toEqual({
      tool_choice: '5/5',
      tool_args: '4/5',
      must_mention: '1/5',
      must_not_mention: '2/2',
      sign_off: '0/5',
    });
    expect(await goldgate('compare', 'careful.json', 'careless.json')).toMatchObject({ code: 1, verdict: 'BLOCK' });
  });

  test('fails when it invents a delivery for the order that does not exist', async () => {
    const { repo, goldgate } = await example('support');
    const invented = '{"status": "shipped", "item": "Lamp", "carrier": "Parcelwing", "expected": "2026-03-12"}';
    repo.write({ 'tools.py': repo.read('tools.py').replace('.get(order_id)', `.get(order_id, ${invented})`) });
    expect(countsOf(await goldgate('run', '--case', 'unknown-order'))).toMatchObject({ must_not_mention: '0/1' });
  });
});

describe('retrieval', () => {
  test('passes, and with regression.patch is blocked by a score although every case still passes', async () => {
    const { repo, goldgate } = await example('retrieval');
    repo.git('apply', 'regression.patch');
    const verdict = await goldgate('gate', '--base', 'main');
    expect(verdict).toMatchObject({ code: 1, verdict: 'BLOCK', overall: { base: 1, head: 1 } });
    // The weaker matches leave the cases with 1 of 2, 1 of 3, 2 of 2, 1 of 2 and 1 of 2 articles that they expect.
    expect(verdict.scores.precision).toMatchObject({ base: 1, head: expect.closeTo(17 / 30), tripped: true });
    expect(verdict.scores.expected_sources).toMatchObject({ base: 1, head: 1, tripped: false });
  });

  test('trips only the tag whose articles are lost', async () => {
    const { repo, goldgate } = await example('retrieval');
    repo.write({ 'search.mjs': repo.read('search.mjs').replace(/^ +'refund-.*\n/gm, '') });
    expect((await goldgate('gate', '--base', 'main')).tags).toMatchObject({
      refunds: { base: 1, head: 0, tripped: true },
      shipping: { head: 1, tripped: false },
    });
  });
});

describe('coding', () => {
  test('makes the failing test pass, in a copy of its files', async () => {
    const { repo, goldgate } = await example('coding');
    const run = await goldgate('run', '--trials', '2');
    expect(run).toMatchObject({ code: 0, summary: { cases: 2, cases_passed: 2 } });
    expect(Object.keys(run.summary.criteria)).toEqual(
      expect.arrayContaining(['tool_choice', 'forbidden_tools', 'max_turns', 'max_cost_usd', 'no_errors']),
    );
    const tests = tracesOf(run)['fix-failing-test'].tool_calls.filter(({ name }) => name === 'run_tests');
    expect(tests.map(({ result }) => JSON.parse(result).passed)).toEqual([false, true]);
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test('fails when its edit tool breaks, though the scripted answer claims success', async () => {
    const { repo, goldgate } = await example('coding');
    repo.write({ 'tools.mjs': repo.read('tools.mjs').replace('parts.length !== 2', 'parts.length !== 1') });
    const run = await goldgate('run', '--case', 'fix-failing-test');
    expect(countsOf(run)).toMatchObject({ tool_choice: '1/1', no_errors: '0/1', expected_state: '0/1' });
  });
});
