import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { hostedSuite, REGRESSION } from '../support/github/suite.js';

const LINKED = { 'link-report': 'true' };

test('the verdict links to the editor, and to the report only when the workflow uploads it', async () => {
  const repo = await hostedSuite();
  const { url, checkRuns } = repo.github;
  const pull = repo.openPull(REGRESSION, { branch: 'fix/#1' });
  const event = pull.event();
  const shown = ({ summary }) => [summary, pull.comments()[0].body, checkRuns.at(-1).summary];
  const editor = `${url}/acme/agent/new/fix/%231?filename=`;

  const plain = await repo.run(event);
  expect(basename(plain.outputs['report-file'])).toBe('report.html');
  for (const text of shown(plain)) expect(text).not.toContain('#artifacts');

  const linked = await repo.run(event, LINKED, { env: { GITHUB_RUN_ATTEMPT: '2' } });
  expect(basename(linked.outputs['report-file'])).toMatch(/^goldgate-report-goldgate-yml-attempt-2-\w{6}\.html$/);
  for (const text of shown(linked)) {
    expect(text).toContain(`${url}/acme/agent/actions/runs/${event.runId}#artifacts`);
    expect(text).toContain(editor);
  }
  expect(readFileSync(linked.outputs['report-file'], 'utf8')).toContain(editor);
});

test("a published verdict links to the fork's own run and branch", async () => {
  const repo = await hostedSuite();
  const pull = repo.openPull(REGRESSION, { fork: true });
  const files = { 'verdict.json': (await repo.run(pull.event())).verdict() };
  const completed = pull.completed('failure');
  await repo.run(completed, { publish: 'verdict.json', ...LINKED }, { checkout: false, files });
  const [{ body }] = pull.comments();
  expect(body).toContain(`${completed.payload.workflow_run.html_url}#artifacts`);
  expect(body).toContain(`${repo.github.url}/visitor/agent/new/${pull.branch}?filename=`);
});
