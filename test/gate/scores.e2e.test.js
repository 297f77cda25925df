import { expect, it } from 'vitest';
import { repository } from '../support/project.js';

const agent = (reply) => ({ 'agent.mjs': `export default (input) => (${reply});` });
const GOOD = agent(`{ output: 'done', scores: { similarity: 0.9 } }`);

/** 60 cases, of which 2 are refunds. So both of those can break within the thresholds of the pass rates. */
const casesWith = (tags) =>
  Array.from({ length: 60 }, (_, at) => ({
    id: `case-${at}`,
    input: at < 2 ? 'refund' : 'other',
    tags: at < 2 ? tags : [],
  }));

function shop(gate) {
  const defaults = { must_mention: ['done'], min_scores: { similarity: 0.7 } };
  const config = { agent: { module: './agent.mjs' }, defaults, gate };
  const repo = repository({ ...GOOD, 'goldgate.yml': config, 'golden/cases.json': casesWith(['refunds']) });
  const gateOn = async (...args) => (await repo.goldgate(['gate', '--format', 'json', ...args])).json();
  return { ...repo, config, gateOn };
}

it('a fall of the scores blocks although the pull request drops their threshold', async () => {
  const repo = shop({ score_threshold: 0.1 });
  repo.git('switch', '-q', '-c', 'change');
  repo.commit({
    ...agent(`{ output: 'done', scores: { similarity: 0.75 } }`),
    'goldgate.yml': { ...repo.config, gate: {} },
  });
  expect(await repo.gateOn('--base', 'main')).toMatchObject({
    verdict: 'BLOCK',
    overall: { base: 1, head: 1 },
    scores: { similarity: { base: 0.9, head: 0.75, threshold: 0.1, tripped: true, standing: 'confirmed' } },
  });
});

it('a broken tag blocks although the pull request takes it off its cases', async () => {
  const repo = shop({ tag_threshold: '20%' });
  await repo.goldgate(['run', '--out', '../base.json']);
  repo.git('switch', '-q', '-c', 'change');
  const broken = agent(`{ output: input === 'refund' ? 'no' : 'done', scores: { similarity: 0.9 } }`);
  const cases = casesWith([]).map((kase, at) => (at === 59 ? { ...kase, tags: ['refunds'] } : kase));
  repo.commit({ ...broken, 'golden/cases.json': cases });
  const blocked = { verdict: 'BLOCK', tags: { refunds: { base: 1, head: 0, tripped: true, cases: 2 } } };
  expect(await repo.gateOn('--base', 'main')).toMatchObject(blocked);
  expect(await repo.gateOn('--base', '../base.json', '--tag', 'refunds')).toMatchObject(blocked);
});
