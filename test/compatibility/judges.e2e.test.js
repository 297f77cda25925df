import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgeServer } from '../graders/judge-server.js';
import { project, ROOT } from '../support/project.js';

// Each folder was recorded by the bundle of one release, against a scripted judge that passed everything.
test.each([
  ['judges-1', 'replay'],
  ['judges-2', 'replay'],
  ['judges-2', 'replay-or-live'],
])("the judges' calls in %s are served under mode: %s", async (fixture, mode) => {
  const { url, requests } = await judgeServer(() => '{"verdict": "fail"}');
  const suite = project();
  cpSync(join(ROOT, 'test/compatibility/fixtures', fixture), suite.dir, { recursive: true });
  const env = { OPENAI_BASE_URL: url, ANTHROPIC_BASE_URL: url, GOOGLE_GEMINI_BASE_URL: url };
  const { summary } = (await suite.goldgate(['run', '--mode', mode, '--format', 'json'], { env })).json();
  expect(summary.criteria).toMatchObject({ grounded: { passed: 3 }, polite: { passed: 3 } });
  expect(requests).toEqual([]);
});
