import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lastingEntries } from '../support/github/entries.js';
import { ROUTES, TOKENS } from '../support/github/rest.js';
import { MANIFEST } from '../support/github/runner.js';
import { CONFIG, FIX, hostedSuite, REGRESSION, suiteFiles, UNRELATED } from '../support/github/suite.js';

describe('a pull request', () => {
  test('is compared with the run that the push saved, is blocked, and turns green with its fix', async () => {
    const repo = await hostedSuite();
    const { github } = repo;
    const pushed = await repo.run(repo.push());
    expect(pushed).toMatchObject({ code: 0, warnings: [], outputs: { verdict: 'SHIP', 'base-pass-rate': '' } });
    expect(repo.calls()).toBe(4);

    const pull = repo.openPull(REGRESSION);
    const job = repo.job(pull.event());
    const blocked = await job.step();
    expect(blocked).toMatchObject({ code: 1, warnings: [], errors: [expect.stringMatching(/^BLOCK: /)] });
    expect(repo.calls()).toBe(4);
    expect(blocked.verdict().base).toMatchObject({ origin: 'cache', commit: pull.state.base.sha, label: 'main' });
    expect(Object.keys(blocked.outputs)).toEqual(Object.keys(MANIFEST.outputs));
    expect(blocked.outputs).toMatchObject({
      verdict: 'BLOCK',
      'pass-rate': '0.75',
      'base-pass-rate': '1',
      regressions: '1',
    });
    expect(blocked.run().summary).toMatchObject({ cases: 4, cases_passed: 3 });
    expect(readFileSync(blocked.outputs['report-file'], 'utf8')).toMatch(/^<!doctype html>/i);
    for (const name of ['run-file', 'verdict-file', 'report-file']) expect(blocked.outputs[name]).toContain(job.temp);
    expect(job.workspace.git('status', '--porcelain', '--ignored')).toBe('');
    expect(blocked.summary).toContain('BLOCK');

    const [{ id, body }, ...others] = pull.comments();
    expect(others).toEqual([]);
    expect(body).toContain('BLOCK');
    expect(body).toContain(`${github.url}/acme/agent/blob/${pull.state.head.sha}/golden/cases.yml#L2`);
    expect(github.checkRuns.at(-1)).toMatchObject({
      name: 'Goldgate: goldgate.yml',
      head_sha: pull.state.head.sha,
      conclusion: 'failure',
      title: blocked.errors[0],
      annotations: [{ path: 'golden/cases.yml', start_line: 2, annotation_level: 'failure' }],
    });

    const second = await repo.run(pull.push(UNRELATED));
    expect(second).toMatchObject({ code: 1, outputs: { verdict: 'BLOCK' } });

    const fixed = await repo.run(pull.push(FIX));
    expect(fixed).toMatchObject({ code: 0, errors: [], outputs: { verdict: 'SHIP', regressions: '0' } });
    expect(pull.comments()).toMatchObject([{ id, body: expect.stringContaining('SHIP') }]);
    expect(pull.comments()[0].body).not.toContain('BLOCK');
    expect(github.checkRuns.at(-1)).toMatchObject({ head_sha: pull.state.head.sha, conclusion: 'success' });
  });

  test("runs base when main's run has not finished, and only once", async () => {
    const repo = await hostedSuite();
    const pull = repo.openPull(REGRESSION);
    const first = await repo.run(pull.event());
    expect(first.verdict()).toMatchObject({ verdict: 'BLOCK', base: { origin: 'run' }, cases: { regressed: ['q2'] } });
    expect(repo.calls()).toBe(8);
    const second = await repo.run(pull.push(UNRELATED));
    expect(second.verdict()).toMatchObject({ verdict: 'BLOCK', base: { origin: 'cache' } });
    expect(repo.calls()).toBe(4);
  });

  test.each([
    ['the merge commit', () => undefined],
    ['its head', (pull) => pull.state.head.sha],
  ])('is not blamed for what main did after the branch was cut, with %s checked out', async (_, checkoutOf) => {
    const repo = await hostedSuite();
    const pull = repo.openPull(UNRELATED);
    const cut = pull.state.base.sha;
    const moved = repo.push(REGRESSION).sha;
    const checkout = checkoutOf(pull);
    if (checkout) pull.state.base.sha = moved;
    const verdict = (await repo.run(pull.event(), {}, { checkout })).verdict();
    expect(verdict).toMatchObject({ verdict: 'SHIP', cases: { regressed: [], fixed: [] } });
    expect(verdict.base.commit).toBe(checkout ? cut : moved);
  });

  test('that installs Goldgate is WARN, with the results of head', async () => {
    const repo = await hostedSuite(UNRELATED);
    const pull = repo.openPull({ ...suiteFiles(), ...REGRESSION });
    const result = await repo.run(pull.event());
    expect(result).toMatchObject({ code: 0, outputs: { verdict: 'WARN', 'pass-rate': '0.75', 'base-pass-rate': '' } });
    expect(pull.comments()[0].body).toContain('q2');
    expect(repo.github.checkRuns[0].conclusion).toBe('neutral');
  });

  test('that repairs a main which crashes on import can be merged', async () => {
    const repo = await hostedSuite({ ...suiteFiles(), 'agent.mjs': 'throw new Error("broken");' });
    expect(await repo.run(repo.push())).toMatchObject({ code: 2, outputs: { verdict: 'ERROR' } });
    expect(lastingEntries(repo.github)).toEqual([]);
    const result = await repo.run(repo.openPull(suiteFiles()).event());
    expect(result).toMatchObject({ code: 0, outputs: { verdict: 'WARN' } });
  });

  test('into another branch is compared with that branch', async () => {
    const repo = await hostedSuite();
    const release = repo.push(REGRESSION, 'release');
    expect((await repo.run(release)).code).toBe(0);
    const result = await repo.run(repo.openPull(UNRELATED, { into: 'release' }).event());
    expect(result.verdict()).toMatchObject({
      verdict: 'SHIP',
      base: { commit: release.sha, label: 'release', origin: 'cache' },
      cases: { still_failing: ['q2'] },
    });
  });

  test('gets a baseline, a comment and files for each of two suites in subfolders', async () => {
    const repo = await hostedSuite({ ...suiteFiles({ folder: 'a/' }), ...suiteFiles({ folder: 'b c/' }) });
    const both = async (job) => [
      await job.step({ config: 'a/goldgate.yml' }),
      await job.step({ config: 'b c/goldgate.yml' }),
    ];
    await both(repo.job(repo.push()));
    const pull = repo.openPull({ 'a/answers.json': { q2: 'wrong' } });
    const [a, b] = await both(repo.job(pull.event()));
    expect(a.verdict()).toMatchObject({ verdict: 'BLOCK', base: { origin: 'cache' } });
    expect(b.verdict()).toMatchObject({ verdict: 'SHIP', base: { origin: 'cache' } });
    expect(pull.comments().map(({ body }) => /BLOCK|SHIP/.exec(body)[0])).toEqual(['BLOCK', 'SHIP']);
    expect(repo.github.checkRuns.at(-2).annotations[0].path).toBe('a/golden/cases.yml');
  });

  test.each(['readOnly', 'contentsOnly'])('gets the same verdict with a %s token', async (kind) => {
    const repo = await hostedSuite();
    const result = await repo.run(repo.openPull(REGRESSION).event(), {}, { token: TOKENS[kind] });
    expect(result).toMatchObject({ code: 1, outputs: { verdict: 'BLOCK' }, summary: expect.stringContaining('q2') });
    expect(result.warnings).toEqual([
      expect.stringContaining('"pull-requests: write"'),
      expect.stringContaining('"checks: write"'),
    ]);
    expect(result.commands).toContainEqual(
      expect.objectContaining({ name: 'error', file: 'golden/cases.yml', line: '2' }),
    );
  });

  test('fetches base with the token when the checkout kept no credentials', async () => {
    const repo = await hostedSuite();
    const event = repo.openPull(REGRESSION).event();
    const without = await repo.run(event, { 'github-token': '' }, { persistCredentials: false });
    expect(without).toMatchObject({ code: 2, outputs: { verdict: 'ERROR' } });
    const job = repo.job(event, { persistCredentials: false });
    expect((await job.step()).verdict()).toMatchObject({ verdict: 'BLOCK', base: { origin: 'run' } });
    expect(job.workspace.read('.git/config')).not.toMatch(/extraheader/i);
  });

  test('works on Enterprise Server, with an app', async () => {
    const repo = await hostedSuite(suiteFiles(), { enterprise: true });
    const pull = repo.openPull(REGRESSION);
    await repo.run(pull.event(), {}, { token: TOKENS.app });
    const result = await repo.run(pull.push(FIX), {}, { token: TOKENS.app });
    expect(result).toMatchObject({ code: 0, warnings: [] });
    expect(repo.github.requests).toContain(ROUTES.viewer);
    expect(pull.comments()).toMatchObject([{ body: expect.stringContaining('SHIP') }]);
  });

  test("keeps one comment while a named suite's config breaks and is mended", async () => {
    const named = `name: support\n${CONFIG}`;
    const repo = await hostedSuite(suiteFiles({ config: named }));
    const pull = repo.openPull(REGRESSION);
    await repo.run(pull.event());
    const broken = await repo.run(pull.push({ 'goldgate.yml': `${named}trails: 2\n` }));
    expect(broken).toMatchObject({ code: 2, outputs: { verdict: 'ERROR' } });
    expect(broken.commands).toContainEqual(expect.objectContaining({ name: 'error', file: 'goldgate.yml', line: '6' }));
    expect(pull.comments()).toMatchObject([{ body: expect.stringContaining('ERROR') }]);
    await repo.run(pull.push({ 'goldgate.yml': named, ...FIX }));
    expect(pull.comments()).toMatchObject([{ body: expect.stringContaining('SHIP') }]);
  });

  test('that deletes the config is ERROR', async () => {
    const repo = await hostedSuite();
    const result = await repo.run(repo.openPull({ 'goldgate.yml': null }).event());
    expect(result).toMatchObject({ code: 2, outputs: { verdict: 'ERROR' } });
  });

  test("that deletes the case it breaks is blocked, and run-file is head's own run", async () => {
    const repo = await hostedSuite();
    const result = await repo.run(repo.openPull({ ...suiteFiles({ cases: 3 }), 'answers.json': { q4: 'no' } }).event());
    expect(result.verdict()).toMatchObject({ verdict: 'BLOCK', cases: { regressed: ['q4'] } });
    expect(result.run().cases.map(({ id }) => id)).toEqual(['q1', 'q2', 'q3']);
  });
});
