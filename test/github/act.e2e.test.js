import { cpSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { isOnPath, isolation, node24 } from '../support/github/programs.js';
import { REGRESSION, suiteFiles } from '../support/github/suite.js';
import { DIST, project, ROOT, repository, start } from '../support/project.js';

const WORKFLOW = `on:
  pull_request:
  push:
    branches: [main]
jobs:
  goldgate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - id: goldgate
        uses: ./action
      - if: always()
        env:
          VERDICT: \${{ steps.goldgate.outputs.verdict }}
          FILE: \${{ steps.goldgate.outputs.verdict-file }}
        run: echo "Saw $VERDICT on $(node -v), base from $(node -p 'require(process.env.FILE).base?.origin')"
`;

function whatIsMissing() {
  const program = ['act', 'unshare', 'ip'].find((name) => !isOnPath(name));
  if (program) return `${program} is not on the PATH`;
  if (!node24()) return 'Node 24 is not on the PATH';
  return isolation() ? undefined : 'unshare cannot make a network namespace';
}

test('under act, a push saves a baseline, and a regressing pull request fails the job and gets the comment', async ({
  skip,
}) => {
  const missing = whatIsMissing();
  if (missing) process.stderr.write(`The act test was skipped: ${missing}.\n`);
  skip(missing !== undefined, missing);

  const repo = repository({ ...suiteFiles(), '.github/workflows/goldgate.yml': WORKFLOW });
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
  expect(comments).toMatchObject([{ pull: 1, body: expect.stringMatching(/BLOCK[\s\S]*q2/) }]);
  expect(checkRuns.at(-1)).toMatchObject({ head_sha: head, conclusion: 'failure' });
  expect(violations).toEqual([]);
});
