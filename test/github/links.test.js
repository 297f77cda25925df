import { expect, test } from 'vitest';
import { linksOfEarlierRun, linksOfOwnRun, withReportLink } from '../../src/github/links.js';

const SERVER = 'https://git.example';
const ENVIRONMENT = { GITHUB_SERVER_URL: SERVER, GITHUB_REPOSITORY: 'acme/agent', GITHUB_RUN_ID: '9' };
const SHA = 'a'.repeat(40);
const editorOf = (ref, repo = { full_name: 'visitor/fork' }) =>
  linksOfOwnRun(ENVIRONMENT, { commit: SHA, pull: { head: { sha: SHA, ref, repo } } }).newFileUrl;

test.each([
  ['fix', 'fix'],
  ['ana/fix/refunds', 'ana/fix/refunds'],
  ['issue#12', 'issue%2312'],
  ['été', '%C3%A9t%C3%A9'],
  ['50%+a&b', '50%25%2Ba%26b'],
  ['x)(<b>"`', 'x%29%28%3Cb%3E%22%60'],
])("the editor opens on the branch %s, in the head's repository", (branch, written) => {
  expect(editorOf(branch)).toBe(`${SERVER}/visitor/fork/new/${written}`);
});

test('a deleted fork, a push and a merge queue have no branch to edit', () => {
  expect(editorOf('fix', null)).toBeUndefined();
  expect(linksOfOwnRun(ENVIRONMENT, { commit: SHA }).newFileUrl).toBeUndefined();
  const run = { head_sha: SHA, head_branch: 'fix', head_repository: null };
  expect(linksOfEarlierRun(ENVIRONMENT, run).newFileUrl).toBeUndefined();
});

test("a published verdict links to the pull request's run, and not to the one that posts it", () => {
  const html_url = `${SERVER}/acme/agent/actions/runs/4`;
  const run = { html_url, head_sha: SHA, head_branch: 'a/b', head_repository: { full_name: 'visitor/fork' } };
  expect(withReportLink(linksOfEarlierRun(ENVIRONMENT, run))).toEqual({
    blobUrl: `${SERVER}/acme/agent/blob/${SHA}/`,
    newFileUrl: `${SERVER}/visitor/fork/new/a/b`,
    runUrl: html_url,
    reportUrl: `${html_url}#artifacts`,
  });
});

test('without a run there is no report to link to', () => {
  expect(withReportLink(linksOfOwnRun({}, undefined)).reportUrl).toBeUndefined();
});
