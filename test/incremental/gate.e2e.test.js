// `mode: incremental` in the CLI: where base's traffic comes from, and when the whole suite runs live.
import { expect, test } from 'vitest';
import { repository } from '../support/project.js';
import { CASES, changed, KEY, LIVE_CALLS, notesOf, REFACTOR, shopFiles, shopModel, withResult } from './support.js';

async function shop({ config, files } = {}) {
  const model = await shopModel();
  const repo = repository({ ...shopFiles(model, config?.(model)), ...files });
  const baseFile = repo.path('../base.json');
  return {
    ...repo,
    model,
    baseFile,
    async runBase() {
      await repo.goldgate(['run', '--out', baseFile], { env: KEY });
      model.calls();
    },
    gate: async (base, { env = KEY, args = [] } = {}) =>
      (await repo.goldgate(['gate', '--base', base, '--format', 'json', ...args], { env })).json(),
  };
}

test('with no stored traffic base runs first, and each trial is replayed from that of its own number', async () => {
  const repo = await shop({ config: () => ({ trials: 2 }) });
  repo.write(withResult('refund', 'ok, refunded'));
  const verdict = await repo.gate('main');
  const { requests } = repo.model.upstream;
  expect(requests).toHaveLength(2 * LIVE_CALLS + 2);
  const [ofBase, ofHead] = [requests.slice(0, -2).filter(({ json }) => json.messages.length === 8), requests.slice(-2)];
  const idsIn = (some) => some.map(({ json }) => json.messages.at(-1).tool_call_id);
  expect(idsIn(ofHead)).toEqual(idsIn(ofBase));
  expect(verdict).toMatchObject({ verdict: 'SHIP', base: { origin: 'run' } });
});

test("an untouched trial's checks run on what head's code did", async () => {
  const repo = await shop();
  await repo.runBase();
  repo.write(changed({ answer: 'Hello.' }));
  expect((await repo.gate(repo.baseFile)).verdict).toBe('BLOCK');
  expect((await repo.gate(repo.baseFile, { env: {} })).verdict).toMatch(/BLOCK|ERROR/);
});

test('a case that fails on base is replayed like any other, and a new case runs live', async () => {
  const repo = await shop({ files: withResult('get_hours', 'closed') });
  await repo.runBase();
  repo.write({ 'golden/cases.json': [...CASES, { id: 'new', input: 'refund', must_mention: ['done'] }] });
  const verdict = await repo.gate(repo.baseFile);
  expect(verdict).toMatchObject({ verdict: 'SHIP', cases: { still_failing: ['hours'], added: ['new'] } });
  expect(repo.model.calls()).toBe(2);
});

test('judges are replayed with no key, and only one whose question differs is asked', async () => {
  const judged = CASES.map((kase) => ({ ...kase, criteria: { tone: { judge: { rubric: 'It is polite.' } } } }));
  const config = ({ upstream }) => ({ judge: { model: 'judge', base_url: upstream.urls.openai } });
  const repo = await shop({ config, files: { 'golden/cases.json': judged } });
  await repo.runBase();
  repo.write(REFACTOR);
  const replayed = await repo.gate(repo.baseFile, { env: {} });
  expect(replayed).toMatchObject({ verdict: 'SHIP', criteria: { tone: { head: 1 } } });
  expect(repo.model.upstream.requests).toHaveLength(LIVE_CALLS + 4);

  repo.write({
    'golden/cases.json': [
      { ...judged[0], criteria: { tone: { judge: { rubric: 'It is kind.' } } } },
      ...judged.slice(1),
    ],
  });
  expect((await repo.gate(repo.baseFile)).verdict).toBe('SHIP');
  expect(repo.model.calls()).toBe(1);
});

test("a judge is replayed for base's form of a case, also when the agent calls no model", async () => {
  const kase = { id: 'a', input: 'Hi.', must_mention: ['done'], criteria: { tone: { judge: { rubric: 'Polite.' } } } };
  const config = ({ upstream }) => ({ judge: { model: 'judge', base_url: upstream.urls.openai } });
  const files = { 'agent.mjs': "export default () => 'It is done.';", 'golden/cases.json': [kase] };
  const repo = await shop({ config, files });
  repo.write({ 'golden/cases.json': [{ ...kase, must_mention: ['is done'] }] });
  expect((await repo.gate('main')).verdict).toBe('SHIP');
  expect(repo.model.calls()).toBe(1);
});

test('when a trial cannot go on, every trial runs again live, and the verdict says why', async () => {
  const repo = await shop({ files: changed({ extra: { conversation: 'conv_1' } }) });
  await repo.runBase();
  repo.write(REFACTOR);
  expect((await repo.gate(repo.baseFile)).head.sources).toEqual({ replay: 4 });

  const { results } = withResult('refund', 'ok, refunded')['shop.json'];
  repo.write(changed({ extra: { conversation: 'conv_1' }, results }));
  const verdict = await repo.gate(repo.baseFile);
  expect(repo.model.calls()).toBe(LIVE_CALLS);
  expect(verdict).toMatchObject({ verdict: 'SHIP', head: { sources: { live: 4 } } });
  expect(notesOf(verdict)).toEqual([expect.stringMatching(/^Every case ran live, since .* lives at the provider\.$/)]);
});

test.each([
  ['is too old', (run) => ({ ...run, created_at: '2020-01-01T00:00:00Z' }), 'older than baseline_max_age_days'],
  ['needs a secret that is not set', withTraffic({ secrets: ['DB_PASSWORD 1/1'] }), 'the secret DB_PASSWORD'],
])('traffic that %s is not used', async (_, edit, why) => {
  const repo = await shop();
  await repo.runBase();
  repo.write({ '../base.json': edit(JSON.parse(repo.read('../base.json'))) });
  const verdict = await repo.gate(repo.baseFile);
  expect(repo.model.calls()).toBe(LIVE_CALLS);
  expect(verdict.verdict).toBe('SHIP');
  expect(notesOf(verdict)).toEqual([expect.stringContaining(why)]);
});

function withTraffic(fields) {
  return (run) => {
    Object.assign(run.cases[0].trials[0].traffic, fields);
    return run;
  };
}

test("run --base replays a shard from base's run, and the gate that joins it pays no more", async () => {
  const repo = await shop();
  await repo.runBase();
  repo.commit(withResult('refund', 'ok, refunded'));
  await repo.goldgate(['run', '--base', repo.baseFile, '--shard', '1/1', '--out', '../shard.json'], { env: KEY });
  expect((await repo.gate(repo.baseFile, { args: ['--results', '../shard.json'] })).verdict).toBe('SHIP');
  expect(repo.model.calls()).toBe(1);
});
