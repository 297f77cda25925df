import { cpSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { isOnPath, isolation, node24 } from '../support/github/programs.js';
import { REGRESSION, suiteFiles } from '../support/github/suite.js';
import { DIST, project, ROOT, repository, start } from '../support/project.js';

const WORKFLOW = '.github/workflows/goldgate.yml';
const LAST_STEP = `      - if: always()
        env:
          VERDICT: \${{ steps.goldgate.outputs.verdict }}
          FILE: \${{ steps.goldgate.outputs.verdict-file }}
        run: echo "Saw $VERDICT on $(node -v), base from $(node -p 'require(process.env.FILE).base?.origin')"
`;
/** act has no network here, and takes no artifacts. So this stands in for the upload, and fails once it has named its file. */
const UPLOAD = `inputs: { path: {}, archive: {}, retention-days: {} }
runs:
  using: composite
  steps:
    - shell: bash
      run: test -s "\${{ inputs.path }}" && echo "Uploading $(basename "\${{ inputs.path }}")" && false
`;

function whatIsMissing() {
  const program = ['act', 'unshare', 'ip'].find((name) => !isOnPath(name));
  if (program) return `${program} is not on the PATH`;
  if (!node24()) return 'Node 24 is not on the PATH';
  return isolation() ? undefined : 'unshare cannot make a network namespace';
}

test("under act, with init's workflow, a push saves a baseline, and a regressing pull request fails the job and gets the comment", async ({
  skip,
}) => {
  const missing = whatIsMissing();
  if (missing) process.stderr.write(`The act test was skipped: ${missing}.\n`);
  skip(missing !== undefined, missing);

  const repo = repository({ ...suiteFiles(), 'upload/action.yml': UPLOAD });
  // An agent in no known language gets no step that would download one.
  await repo.goldgate(['init', '--agent', './agent']);
  const local = repo
    .read(WORKFLOW)
    .replace('OWNER/goldgate@v1', './action')
    .replace('actions/upload-artifact@v7', './upload');
  repo.write({ [WORKFLOW]: local + LAST_STEP });
  cpSync(DIST, repo.path('action/dist'), { recursive: true });
  cpSync(join(ROOT, 'action.yml'), repo.path('action/action.yml'));
  repo.commit();
  repo.git('checkout', '-q', '-b', 'change');
  const head = repo.commit(REGRESSION);

  const story = [process.execPath, join(ROOT, 'test/support/github/act-story.js'), repo.dir, project().dir];
  const env = {
    GOLDGATE_OPENAPI: process.env.GOLDGATE_OPENAPI,
    // act runs actions on the first node that it finds, which need not be the one that runs these tests.
    PATH: dirname(node24()) + delimiter + process.env.PATH,
  };
  const result = await start('unshare', [...isolation(), ...story], { env }).done;
  expect(result.stderr).toBe('');
  const { push, pull, comments, checkRuns, violations } = result.json();
  expect(push).toMatchObject({ code: 0, log: expect.stringContaining('Saw SHIP on v24.') });
  expect(pull).toMatchObject({ code: 1, log: expect.stringMatching(/Saw BLOCK on v24\.\S+, base from cache/) });
  const uploads = [push, pull].map(({ log }) => /Uploading (goldgate-report-goldgate-yml-\w+\.html)/.exec(log)?.[1]);
  expect(uploads).toEqual([expect.any(String), expect.any(String)]);
  expect(uploads[0]).not.toBe(uploads[1]);
  expect(comments).toMatchObject([{ pull: 1, body: expect.stringMatching(/BLOCK[\s\S]*q2/) }]);
  expect(checkRuns.at(-1)).toMatchObject({ head_sha: head, conclusion: 'failure' });
  expect(violations).toEqual([]);
});
