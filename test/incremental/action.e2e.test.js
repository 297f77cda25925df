// What a pull request pays under `mode: incremental`, counted at the model, through the Action.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hosted } from '../support/github/hosted.js';
import {
  CASES,
  changed,
  KEY,
  LIVE_CALLS,
  notesOf,
  REFACTOR,
  SHOP,
  shopFiles,
  shopModel,
  withResult,
} from './support.js';

const NO_KEY = { env: { OPENAI_API_KEY: '' } };

/** A repository whose main has been run. */
async function shop(config) {
  const model = await shopModel();
  const repo = await hosted(shopFiles(model, config), { env: KEY });
  expect((await repo.run(repo.push())).code).toBe(0);
  expect(model.calls()).toBe(LIVE_CALLS);
  return { ...repo, model };
}

async function gateInShards(repo, event, options) {
  const files = {};
  const job = repo.job(event, options);
  for (const index of [1, 2]) {
    files[`runs/${index}.json`] = readFileSync((await job.step({ shard: `${index}/2` })).outputs['run-file']);
  }
  return repo.run(event, { results: 'runs/*.json' }, { ...options, files });
}

test('a refactor makes no model call: with a key, on a fork and in a merge queue', async () => {
  const repo = await shop();
  const pull = repo.openPull(REFACTOR);
  const fork = repo.openPull(REFACTOR, { fork: true });
  for (const [event, options] of [[pull.event()], [fork.event(), NO_KEY], [pull.enqueue()]]) {
    const result = await repo.run(event, {}, options);
    expect(result.verdict()).toMatchObject({
      verdict: 'SHIP',
      head: { sources: { replay: 4 } },
      spent: { model_calls: 0, cost_usd: 0 },
    });
  }
  expect(repo.model.upstream.requests).toHaveLength(LIVE_CALLS);
  expect(pull.comments()[0].body).toContain('4 of 4 cases untouched');
});

test("a change to one tool makes only the calls that follow it, and a prompt's edit makes all", async () => {
  const repo = await shop();
  const pull = repo.openPull(withResult('get_order', 'ok, shipped'));
  const tool = (await repo.run(pull.event())).verdict();
  expect(repo.model.calls()).toBe(1 + 2);
  expect(tool).toMatchObject({ verdict: 'SHIP', spent: { model_calls: 3 } });
  expect(notesOf(tool)).toEqual(['A difference in the result of get_order made 2 cases go live.']);
  expect(pull.comments()[0].body).toContain('2 of 4 cases untouched; 2 ran live for $0.03');

  const prompt = (await repo.run(pull.push(changed({ prompt: 'Help, briefly.' })))).verdict();
  expect(repo.model.calls()).toBe(LIVE_CALLS);
  expect(notesOf(prompt)).toEqual(['A difference in the system prompt made 4 cases go live.']);
});

test('a broken tool is confirmed live and blocks, and on a fork its cases are unevaluated', async () => {
  const repo = await shop();
  const broken = withResult('get_order', 'no such order');
  const blocked = (await repo.run(repo.openPull(broken).event())).verdict();
  expect(blocked).toMatchObject({ verdict: 'BLOCK', cases: { regressed: ['refund', 'status'] } });
  expect(blocked.overall.standing).toBe('confirmed');

  const onFork = await repo.run(repo.openPull(broken, { fork: true }).event(), {}, NO_KEY);
  expect(onFork.verdict()).toMatchObject({ verdict: 'ERROR', cases: { unevaluated: ['refund', 'status'] } });
  expect(onFork.verdict().headline).toContain('no key for the model');
  expect(notesOf(onFork.verdict())).toEqual([
    'A difference in the result of get_order means that 2 cases have to go live.',
  ]);
});

test("shards keep main's traffic and replay from it, and all go live when one trial cannot go on", async () => {
  const model = await shopModel();
  const repo = await hosted(shopFiles(model), { env: KEY });
  await gateInShards(repo, repo.push());
  expect(model.calls()).toBe(LIVE_CALLS);

  const event = repo.openPull(withResult('refund', 'ok, refunded')).event();
  expect((await gateInShards(repo, event)).verdict()).toMatchObject({ verdict: 'SHIP', spent: { model_calls: 1 } });
  expect(model.calls()).toBe(1);

  let refusals = 1;
  model.refuse = () => refusals-- > 0 && 400;
  const allLive = (await gateInShards(repo, event)).verdict();
  expect(model.calls()).toBe(LIVE_CALLS);
  expect(allLive).toMatchObject({ verdict: 'SHIP', head: { sources: { live: 4 } } });
  // The call that was refused was made too, and cost nothing.
  expect(allLive.spent).toEqual({ agent_runs: 1 + 4, model_calls: 1 + LIVE_CALLS, cost_usd: LIVE_CALLS / 100 });
});

test("a change of the vendor's model is hidden from a pull request, and found by main's next run", async () => {
  const repo = await shop({ gate: { drift_threshold: '10%' } });
  repo.model.broken = (input) => input.includes('get_order');
  const pull = repo.openPull(REFACTOR);
  expect((await repo.run(pull.event())).outputs.verdict).toBe('SHIP');
  expect(repo.model.calls()).toBe(0);

  const main = (await repo.run(pull.merge())).verdict();
  expect(main.verdict).toBe('BLOCK');
  expect(main.drift.falls.map(({ cases }) => cases.toSorted())).toEqual([['refund', 'status']]);
});

test("once base's stored run is found to be out of date, head's replayed trials are run again live", async () => {
  const model = await shopModel();
  const cases = [...CASES, { id: 'quick', input: 'refund', must_mention: ['done'] }];
  const repo = await hosted({ ...shopFiles(model), 'golden/cases.json': cases }, { env: KEY });
  await repo.run(repo.push());
  model.broken = (input) => /get_order|refund/.test(input);
  const verdict = (await repo.run(repo.openPull(withResult('get_order', 'ok, shipped')).event())).verdict();
  expect(verdict).toMatchObject({
    verdict: 'WARN',
    cases: { fixed: [], still_failing: ['quick', 'refund', 'status'] },
  });
  expect(notesOf(verdict)).toEqual([expect.stringMatching(/^Every case ran live, since .* out of date\.$/)]);
});

test('a trial that crashed on main, and crashes again on the same replies, is not paid for again', async () => {
  const model = await shopModel();
  const failing = changed({ results: { ...SHOP.results, get_hours: 'closed' }, crashes: 'get_hours' });
  const repo = await hosted({ ...shopFiles(model, { trials: 2 }), ...failing }, { env: KEY });
  await repo.run(repo.push());
  model.calls();
  const verdict = (await repo.run(repo.openPull(REFACTOR).event())).verdict();
  expect(verdict).toMatchObject({ verdict: 'SHIP', base: { origin: 'cache' }, cases: { still_failing: ['hours'] } });
  expect(model.calls()).toBe(0);
});
