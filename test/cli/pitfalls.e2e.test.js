import { expect, it } from 'vitest';
import { lastingEntries } from '../support/github/entries.js';
import { hostedSuite, suiteFiles } from '../support/github/suite.js';
import { repository } from '../support/project.js';

/** The first `down` of its cases throw. */
const agentFailing = (down, message) =>
  `export default (input) => { if (Number(input.slice(1)) <= ${down}) throw new Error('${message}'); return 'right'; };`;

const BROKEN = [
  ['a wrong key fails every trial', 50, '401 Incorrect API key'],
  ['an outage fails 40 of 50 trials', 40, '503 Service Unavailable'],
];
const filesOf = (down, message) => ({ ...suiteFiles({ cases: 50 }), 'agent.mjs': agentFailing(down, message) });

it.each(BROKEN)('when %s on both sides, the gate is an ERROR and not "no change"', async (_, down, message) => {
  const gated = await repository(filesOf(down, message)).goldgate(['gate', '--base', 'main', '--format', 'json']);
  expect(gated.code).toBe(2);
  expect(gated.json()).toMatchObject({ verdict: 'ERROR', headline: expect.stringContaining(`${down} of 50`) });
  expect(gated.json().headline).toContain(message);
});

it.each(BROKEN)('when %s, the saved run cannot vouch for a later one', async (_, down, message) => {
  const repo = repository(filesOf(down, message));
  expect((await repo.goldgate(['run', '--out', 'base.json'])).code).toBe(2);
  repo.write({ 'agent.mjs': "export default (input) => (input === 'q1' ? 'wrong' : 'right');" });
  const gated = await repo.goldgate(['gate', '--base', 'base.json', '--format', 'json']);
  expect({ code: gated.code, verdict: gated.json().verdict }).toEqual({ code: 2, verdict: 'ERROR' });
});

it.each(BROKEN)('when %s on main, the Action saves no baseline', async (_, down, message) => {
  const repo = await hostedSuite(filesOf(down, message));
  expect(await repo.run(repo.push())).toMatchObject({ outputs: { verdict: 'ERROR' } });
  expect(lastingEntries(repo.github)).toEqual([]);
  await repo.run(repo.push({ 'agent.mjs': agentFailing(0, message) }));
  // One entry is the baseline, and the other the history.
  expect(lastingEntries(repo.github)).toHaveLength(2);
});
