import { describe, expect, test } from 'vitest';
import { ROUTES, TOKENS } from '../support/github/rest.js';
import { hostedSuite, REGRESSION, UNRELATED } from '../support/github/suite.js';

const refused = (words) => ({
  code: 2,
  outputs: { verdict: 'ERROR' },
  errors: expect.arrayContaining([expect.stringContaining(words)]),
});

test.each(['push', 'schedule', 'workflow_dispatch'])(
  '%s on main saves a baseline, failing cases and all',
  async (name) => {
    const repo = await hostedSuite();
    repo.push(REGRESSION);
    const event = repo.trigger(name);
    expect((await repo.run(name === 'schedule' ? { ...event, payload: { schedule: '0 3 * * *' } } : event)).code).toBe(
      0,
    );
    expect(repo.github.requests).not.toContain(ROUTES.listPulls);
    const result = await repo.run(repo.openPull(UNRELATED).event());
    expect(result.verdict()).toMatchObject({ base: { origin: 'cache' }, cases: { still_failing: ['q2'] } });
  },
);

describe('a merge queue', () => {
  test.each(['merge_group', 'push'])("is compared with the group's base on its %s event", async (name) => {
    const repo = await hostedSuite();
    const pull = repo.openPull(REGRESSION);
    const base = repo.push(UNRELATED).sha;
    const event = pull.enqueue();
    const result = await repo.run(name === 'push' ? { ...event, name, payload: {} } : event);
    expect(result.verdict()).toMatchObject({ verdict: 'BLOCK', base: { commit: base, label: 'main' } });
    expect(repo.github.checkRuns).toMatchObject([{ head_sha: event.sha, conclusion: 'failure' }]);
    expect(pull.comments()).toEqual([]);
  });
});

describe("a job on a pull request's head commit, which could count as the required check", () => {
  test('compares on a push, leaves the comment to the pull request, and saves the branch', async () => {
    const repo = await hostedSuite();
    const pull = repo.openPull(REGRESSION);
    expect(await repo.run(repo.trigger('push', pull.branch))).toMatchObject({ code: 1, outputs: { verdict: 'BLOCK' } });
    expect(pull.comments()).toEqual([]);
    const stacked = await repo.run(repo.openPull(UNRELATED, { into: pull.branch }).event());
    expect(stacked.verdict().base).toMatchObject({ origin: 'cache', commit: pull.state.head.sha });
  });

  test("compares and comments on a dispatch, also from a maintainer's copy of a fork's commit", async () => {
    const repo = await hostedSuite();
    const pull = repo.openPull(REGRESSION, { fork: true });
    repo.origin.git('branch', 'live/1', pull.state.head.sha);
    const result = await repo.run(repo.trigger('workflow_dispatch', 'live/1'));
    expect(result).toMatchObject({ code: 1, warnings: [], outputs: { verdict: 'BLOCK' } });
    expect(pull.comments()).toMatchObject([{ body: expect.stringContaining('BLOCK') }]);
  });

  test("decides on the fork's own commit, in a maintainer's pull request of that commit", async () => {
    const repo = await hostedSuite();
    const fork = repo.openPull(REGRESSION, { fork: true });
    const reviewed = fork.state.head.sha;
    repo.origin.git('branch', 'live/1', reviewed);
    fork.push({ 'answers.json': { q3: 'not reviewed' } });
    const copy = repo.openPull(undefined, { branch: 'live/1' });
    const result = await repo.run(copy.event());
    expect([result.code, result.verdict().cases.regressed]).toEqual([1, ['q2']]);
    expect(repo.github.checkRuns).toMatchObject([{ head_sha: reviewed, conclusion: 'failure' }]);
  });

  test("compares when a dispatch on main checks out the pull request's merge commit", async () => {
    const repo = await hostedSuite();
    const pull = repo.openPull(REGRESSION);
    const result = await repo.run(repo.trigger('workflow_dispatch'), {}, { checkout: pull.event().sha });
    expect(result).toMatchObject({ code: 1, outputs: { verdict: 'BLOCK' } });
    expect(repo.github.checkRuns).toMatchObject([{ head_sha: pull.state.head.sha }]);
  });

  test('is ERROR when the pull requests cannot be listed', async () => {
    const repo = await hostedSuite();
    const event = repo.trigger('push', repo.openPull(REGRESSION).branch);
    expect(await repo.run(event, {}, { token: TOKENS.contentsOnly })).toMatchObject(refused('"pull-requests: read"'));
  });
});

describe('pull_request_target', () => {
  test("refuses a fork's code, in a shard too", async () => {
    const repo = await hostedSuite();
    const pull = repo.openPull(UNRELATED, { fork: true });
    const job = repo.job(pull.event('pull_request_target'), { checkout: pull.state.head.sha });
    expect(await job.step()).toMatchObject(refused("a fork's code"));
    expect(await job.step({ shard: '1/2' })).toMatchObject(refused("a fork's code"));
    expect(repo.calls()).toBe(0);
  });

  test("judges the repository's own branch, where the cache cannot be written", async () => {
    const repo = await hostedSuite();
    const pull = repo.openPull(REGRESSION);
    const result = await repo.run(pull.event('pull_request_target'), {}, { checkout: pull.state.head.sha });
    expect(result).toMatchObject({ code: 1, warnings: [expect.stringContaining('not saved')] });
    expect(pull.comments()).toHaveLength(1);
  });
});

describe('a job that would compare nothing is ERROR', () => {
  test.each([
    ['pull_request', (pull) => pull.event()],
    ['pull_request_target', (pull) => pull.event('pull_request_target')],
    ['merge_group', (pull) => pull.enqueue()],
  ])('%s with base checked out', async (_, eventOf) => {
    const repo = await hostedSuite();
    const pull = repo.openPull(REGRESSION);
    const result = await repo.run(eventOf(pull), {}, { checkout: pull.state.base.sha });
    expect(result).toMatchObject(refused('not the change to be gated'));
  });

  test('a pull request with no checkout', async () => {
    const repo = await hostedSuite();
    const result = await repo.run(repo.openPull(REGRESSION).event(), {}, { checkout: false });
    expect(result).toMatchObject(refused('actions/checkout'));
  });

  test.each(['issue_comment', 'pull_request_review', 'release', 'repository_dispatch', 'workflow_run'])(
    '%s',
    async (name) => {
      const repo = await hostedSuite();
      expect(await repo.run(repo.trigger(name))).toMatchObject(refused(name));
      expect(repo.calls()).toBe(0);
      expect(repo.github.requests).toEqual([]);
    },
  );

  test('an event that cannot be read', async () => {
    const repo = await hostedSuite();
    const event = { ...repo.trigger('pull_request'), payload: { pull_request: { number: 1 } } };
    expect(await repo.run(event)).toMatchObject(refused('GITHUB_EVENT_PATH'));
  });
});
