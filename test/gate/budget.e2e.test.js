import { describe, expect, it } from 'vitest';
import { completion, judgeServer } from '../graders/judge-server.js';
import { hosted } from '../support/github/hosted.js';
import { project } from '../support/project.js';
import { CASES, CONFIG, FILES, shop, WRONG_REFUND } from './shop.js';

/** Each trial makes two model calls, costs a dollar, and takes 100 ms for each letter of its input. */
const AGENT = `
import { appendFileSync, readFileSync } from 'node:fs';
export default function (input, { id, trial }) {
  const answers = JSON.parse(readFileSync(new URL('./answers.json', import.meta.url), 'utf8'));
  const side = process.env.GOLDGATE_ROOT.includes('goldgate-base-') ? 'base' : 'head';
  appendFileSync(process.env.CALL_LOG, side + ':' + id + '\\n');
  const cost = process.env.NO_COST ? {} : { turns: 2, cost_usd: trial > 1 ? Number(process.env.LATER_COST ?? 1) : 1 };
  return { output: answers[input].text, latency_ms: 100 * input.length, ...cost };
}
`;

const config = (more) => ({ 'goldgate.yml': { agent: CONFIG.agent, concurrency: 1, ...more } });
const paidShop = (more, files) => shop({ 'agent.mjs': AGENT, ...config(more), ...files });
const runs = (count) => ({ agent_runs: count, model_calls: 2 * count, cost_usd: count });
const notesOf = ({ notes }) => notes.map(({ message }) => message).join('\n');

describe('budget_usd', () => {
  it("is an ERROR when it stops base's planned trials, even where a missing base would pass", async () => {
    const repo = paidShop({ budget_usd: 4, gate: { block_on_regression: false } });
    repo.commit({
      'golden/accepted/base.yml': { format: 1, suite: 'goldgate.yml', reason: 'No base', rules: ['missing-base'] },
    });
    const verdict = await repo.gate();
    expect(verdict).toMatchObject({ code: 2, verdict: 'ERROR', spent: runs(4) });
    expect(verdict.headline).toMatch(/budget_usd \(\$4\.00\) was reached .* Raise budget_usd/);
    expect(repo.calls()).toHaveLength(4);
  });

  it("leaves a drop inconclusive when it stops confirming, and is base's where the change lowers it", async () => {
    const repo = paidShop({ budget_usd: 6 });
    repo.commit({ ...WRONG_REFUND, ...config({ budget_usd: 1 }) });
    const verdict = await repo.gate();
    expect(verdict).toMatchObject({ verdict: 'WARN', overall: { standing: 'inconclusive' }, spent: runs(6) });
    expect(notesOf(verdict)).toContain('$6.00 for the whole gate (budget_usd), so the result is inconclusive');
    expect(verdict.loosened).toMatchObject([{ id: 'budget_usd=1' }]);
  });

  it('starts no more of a batch that costs more than its cases did, and compares none of it', async () => {
    const repo = paidShop({ budget_usd: 15 });
    repo.commit(WRONG_REFUND);
    const verdict = await repo.gate([], { LATER_COST: '5' });
    expect(verdict).toMatchObject({ verdict: 'WARN', extra_runs: 0, spent: { agent_runs: 8, cost_usd: 16 } });
    expect(notesOf(verdict)).toContain('(budget_usd), so the result is inconclusive');
  });

  it('says so when costs are unknown', async () => {
    const verdict = await paidShop({ budget_usd: 1 }).gate([], { NO_COST: '1' });
    expect(verdict).toMatchObject({ verdict: 'SHIP', spent: { agent_runs: 6, model_calls: null, cost_usd: null } });
    expect(notesOf(verdict)).toContain('budget_usd cannot be enforced');
  });

  it('stops a run, which keeps its finished trials and stays out of the history', async () => {
    const repo = paidShop({ budget_usd: 2 });
    const { code, stdout } = await repo.goldgate(['run', '--history', '../history.json', '--out', '../run.json']);
    expect([code, stdout]).toEqual([2, expect.stringContaining('ERROR: budget_usd ($2.00) was reached')]);
    expect(JSON.parse(repo.read('../run.json'))).toMatchObject({ incomplete: true, summary: { cases: 2 } });
    expect(() => repo.read('../history.json')).toThrow('ENOENT');
  });

  it('gives each shard its share', async () => {
    const repo = paidShop({ budget_usd: 4, trials: 3 });
    const { code, json } = await repo.goldgate(['run', '--shard', '2/2', '--format', 'json']);
    expect([code, json()]).toMatchObject([2, { spent: runs(2), errors: [expect.stringContaining('share')] }]);
  });
});

describe('spent', () => {
  it('is nothing for a gate that is skipped, but for what its shards paid', async () => {
    const repo = paidShop({ paths_ignore: ['README.md'] });
    repo.commit({ 'README.md': 'Hello.' });
    expect((await repo.gate()).spent).toEqual(runs(0));
    await repo.goldgate(['run', '--shard', '1/1', '--out', '../shard.json']);
    const joined = await repo.gate(['--results', '../shard.json']);
    expect(joined).toMatchObject({ skipped: { changed_files: 1 }, spent: runs(3) });
  });

  it('counts the shards, base and the confirming trials', async () => {
    const repo = paidShop();
    repo.commit(WRONG_REFUND);
    for (const index of [1, 2])
      await repo.goldgate(['run', '--shard', `${index}/2`, '--out', `../shard-${index}.json`]);
    const verdict = await repo.gate(['--results', '../shard-1.json', '--results', '../shard-2.json']);
    expect(verdict).toMatchObject({ verdict: 'BLOCK', spent: runs(repo.calls().length) });
    expect(verdict.extra_runs).toBeGreaterThan(0);
  });

  it('leaves out resumed trials, so a gate that budget_usd stopped has all of it again', async () => {
    const repo = paidShop({ budget_usd: 4 });
    expect((await repo.gate()).verdict).toBe('ERROR');
    expect(await repo.gate(['--resume'])).toMatchObject({ verdict: 'SHIP', spent: { ...runs(2), resumed_trials: 4 } });
    expect(repo.calls()).toHaveLength(6);
  });

  it("counts a judge that is asked again for base's form of a case", async () => {
    const server = await judgeServer(() => ({ body: { ...completion('PASS'), usage: { cost: 0.25 } } }));
    const judged = (rubric) => ({ 'golden/cases.json': [{ ...CASES[0], criteria: { tone: { judge: { rubric } } } }] });
    const repo = paidShop({ judge: { model: 'judge', base_url: server.url } }, judged('It is polite.'));
    repo.commit(judged('It is brief.'));
    expect((await repo.gate()).spent).toEqual({ agent_runs: 2, model_calls: 2 * 2 + 3, cost_usd: 2 + 3 * 0.25 });
  });
});

it('starts the cases that history shows to be slowest first, on both sides, and keeps their order in the run', async () => {
  const repo = paidShop();
  await repo.goldgate(['run', '--history', '../history.json']);
  await repo.gate(['--history', '../history.json', '--run-out', '../run.json']);
  const slowestFirst = (side) => ['shipping', 'refund', 'hours'].map((id) => `${side}:${id}`);
  expect(repo.calls().slice(CASES.length)).toEqual([...slowestFirst('head'), ...slowestFirst('base')]);
  expect(JSON.parse(repo.read('../run.json')).cases.map(({ id }) => id)).toEqual(CASES.map(({ id }) => id));
});

it("starts the slowest cases first in the Action, by main's run", async () => {
  const log = project();
  const repo = await hosted({ ...FILES, 'agent.mjs': AGENT, ...config() }, { env: { CALL_LOG: log.path('calls') } });
  await repo.run(repo.push());
  await repo.run(repo.openPull({ 'README.md': 'Hello.' }).event());
  const calls = log.read('calls').trim().split('\n');
  expect(calls.slice(CASES.length)).toEqual(['head:shipping', 'head:refund', 'head:hours']);
});
