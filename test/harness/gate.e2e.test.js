import { expect, it } from 'vitest';
import { configWith, scripted, TESTS } from './scripted.js';

const RATE_LIMIT = 'openai.RateLimitError: Error code: 429 - slow down';

it('confirms a regression on both sides, blocks with its reason, and lets it be accepted', async () => {
  const repo = scripted();
  repo.change({ refund: 'Expected 30 days, got 14' });
  const verdict = await repo.gate();
  expect(verdict).toMatchObject({
    verdict: 'BLOCK',
    overall: { standing: 'confirmed' },
    cases: { regressed: ['refund'], still_failing: ['known'], added: [], removed: [] },
    to_accept: { cases: [{ id: 'refund', criterion: 'passed' }] },
  });
  expect(verdict.details[0].criteria[0].message).toBe('Expected 30 days, got 14');
  const [head, base, ...confirming] = repo.runs();
  expect([head, base]).toEqual(['head', 'base'].map((side) => ({ side, ran: Object.keys(TESTS), cache: 'false' })));
  expect(new Set(confirming.map(({ side, wanted }) => `${side}: ${wanted}`))).toEqual(
    new Set(['head: refund', 'base: refund']),
  );
  const ran = repo.runs().flatMap((run) => run.ran).length;
  expect(verdict.spent).toMatchObject({ agent_runs: ran, cost_usd: ran * 0.25 });

  expect((await repo.goldgate(['accept', '--reason', 'New policy', '--case', 'refund'])).stderr).not.toContain(
    'Warning',
  );
  expect((await repo.gate()).verdict).toBe('SHIP');
});

it('does not block for a failure that does not repeat', async () => {
  const repo = scripted();
  repo.change({ refund: ['Unlucky', 'pass'] });
  const verdict = await repo.gate();
  expect(verdict.verdict).not.toBe('BLOCK');
  expect(verdict.cases).toMatchObject({ regressed: [], flaky: ['refund'] });
});

it('takes a trial of every suspect from each run of a command that ignores the cases file', async () => {
  const repo = scripted({ config: configWith({}, 'node evals.mjs all') });
  repo.change({ refund: 'Wrong', hours: 'Wrong', 'shop::cancel': 'Wrong' });
  const verdict = await repo.gate();
  expect(verdict).toMatchObject({ verdict: 'BLOCK', cases: { regressed: ['hours', 'refund', 'shop::cancel'] } });
  const runsOn = (side) => repo.runs().filter((run) => run.side === side).length;
  expect(verdict.details[0]).toMatchObject({ head: { total: runsOn('head') }, base: { total: runsOn('base') } });
});

it('blocks for a passing test that is gone or skipped until it is accepted, and not for a failing one', async () => {
  const repo = scripted();
  repo.change({ 'shop::cancel': undefined, hours: 'skip', known: undefined });
  const verdict = await repo.gate();
  expect(verdict.verdict).toBe('BLOCK');
  expect(verdict.headline).toContain('2 tests passed on base, and are gone or skipped here: hours, shop::cancel');
  await repo.goldgate(['accept', '--reason', 'Retired', '--case', 'hours', '--case', 'shop::cancel::passed']);
  expect((await repo.gate()).verdict).toBe('SHIP');
});

it('blocks a lowered min_scores', async () => {
  const config = (min_scores) => ({
    agent: { harness: { command: 'cp made.jsonl out.jsonl', results: 'out.jsonl', min_scores } },
  });
  const made = (f1) => ({ 'made.jsonl': JSON.stringify({ id: 'refund', scores: { f1 } }) });
  const repo = scripted({ config: config({ f1: 0.8 }), files: made(0.9) });
  repo.commit({ 'goldgate.yml': config({ f1: 0.5 }), ...made(0.6) });
  expect(await repo.gate()).toMatchObject({
    verdict: 'BLOCK',
    to_accept: { rules: [expect.stringMatching(/^min_scores=[\w-]{8}$/)] },
  });
});

it('runs a test again after an outage, and is an ERROR while that lasts', async () => {
  const repo = scripted({ config: configWith({ outage_wait_ms: 1 }) });
  repo.change({ refund: [RATE_LIMIT, 'pass', RATE_LIMIT] });
  expect((await repo.gate()).verdict).toBe('SHIP');
  expect(repo.runs()[1]).toMatchObject({ side: 'head', wanted: ['refund'] });
  const verdict = await repo.gate();
  expect(verdict).toMatchObject({ verdict: 'ERROR', cases: { unevaluated: ['refund'], regressed: [] } });
  expect(verdict.headline).toContain('The model returned 429');
});

it("is an ERROR when the command leaves an earlier run's results, and shows what it printed", async () => {
  const repo = scripted();
  await repo.goldgate(['run']);
  repo.commit({ 'evals.mjs': 'console.error("No module named shop"); process.exit(0);' });
  const verdict = await repo.gate();
  expect(verdict.verdict).toBe('ERROR');
  expect(verdict.problems[0].message).toMatch(/"out.xml" is left from an earlier run.*No module named shop/s);
});

it('compares with a saved run, keeps a history, and selects by --case', async () => {
  const repo = scripted({ config: configWith({ trials: 2 }, 'node evals.mjs all') });
  await repo.goldgate(['run', '--out', '../base.json', '--history', '../history.json']);
  expect(repo.runs()).toHaveLength(2);
  expect(
    JSON.parse(repo.read('../history.json'))
      .cases.map(({ id }) => id)
      .sort(),
  ).toEqual(Object.keys(TESTS).sort());
  repo.change({ refund: 'Wrong' });
  const flags = ['--base', '../base.json', '--history', '../history.json', '--format', 'json'];
  const verdict = (await repo.goldgate(['gate', ...flags])).json();
  expect(verdict.cases.regressed).toEqual(['refund']);
  expect(verdict.details[0].history).toEqual({ passed: 1, total: 1 });
  expect((await repo.goldgate(['gate', ...flags, '--case', 'hours'])).json().verdict).toBe('SHIP');
  expect(repo.runs().filter(({ side }) => side === 'base')).toEqual([]);
});

it('runs under paths when a folder of tests changes, and stops at budget_usd', async () => {
  const config = configWith({ paths: ['agent/**'], budget_usd: 0.5 }, 'node evals.mjs checks');
  const repo = scripted({ config, files: { 'agent/prompt.txt': 'Be brief.', 'checks/refund.txt': '30 days' } });
  repo.commit({ 'README.md': 'Hello' });
  expect((await repo.gate()).verdict).toBe('SHIP');
  expect(repo.runs()).toEqual([]);
  repo.commit({ 'checks/refund.txt': null });
  expect((await repo.gate()).headline).toContain('budget_usd');
  expect(repo.runs()).toHaveLength(1);
});
