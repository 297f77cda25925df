// Gates a suite of each real tool. The tools may dial out, so each gate runs in a network namespace, with telemetry off.
import { delimiter, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { blocksIn, readPage } from '../docs/blocks.js';
import { isolation } from '../support/github/programs.js';
import { DIST, ROOT, repository, start } from '../support/project.js';
import { PROMPT, SUITES, WORSE_PROMPT } from './tools/suites.js';

const INSTALLED = process.env.GOLDGATE_HARNESSES && resolve(process.env.GOLDGATE_HARNESSES);
/** It only ends a hang. */
const LIMIT_MS = 600_000;
/** gpt-4o-mini costs $0.15 and $0.60 a million tokens, and each test makes one call of 1,000 and 100. */
const COST_A_TEST = (1000 * 0.15 + 100 * 0.6) / 1e6;

// With the setting, nothing is skipped: whatever else is missing fails the tests.
if (!INSTALLED) process.stderr.write('The real harnesses were skipped: GOLDGATE_HARNESSES is not set.\n');

async function gateWorsePrompt(files) {
  expect(files['goldgate.yml'].trim().split('\n').length).toBeLessThanOrEqual(6);
  const repo = repository({ ...files, 'prompt.txt': PROMPT });
  repo.git('checkout', '-q', '-b', 'change');
  repo.commit({ 'prompt.txt': WORSE_PROMPT });
  const flags = isolation();
  if (!flags) throw new Error('unshare cannot make a network namespace.');
  const programs = ['python/bin', 'node/bin', 'node/node_modules/.bin'].map((folder) => join(INSTALLED, folder));
  const env = {
    PATH: [...programs, process.env.PATH].join(delimiter),
    HOME: repo.path('../home'),
    PROMPTFOO_DISABLE_TELEMETRY: '1',
    PROMPTFOO_DISABLE_UPDATE: '1',
    // Inspect's libraries bring plugins, which take longer to load than pytest itself.
    PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1',
  };
  const gate = [join(DIST, 'cli.js'), 'gate', '--base', 'main', '--format', 'markdown', '--out', '../verdict.json'];
  const args = [...flags, process.execPath, join(ROOT, 'test/harness/tools/gate.js'), ...gate];
  const { code, stdout, stderr } = await start('unshare', args, { cwd: repo.dir, env }).done;
  expect(code, stdout + stderr).toBe(1);
  const verdict = JSON.parse(repo.read('../verdict.json'));
  expect(verdict).toMatchObject({ verdict: 'BLOCK', cases: { added: [], removed: [] } });
  return { verdict, comment: stdout };
}

const withTools = it.skipIf(!INSTALLED);

withTools(
  "pytest, which keeps to the wanted tests by the manual's hook",
  async () => {
    const hook = blocksIn(readPage('docs/harness.md')).find(({ language }) => language === 'python').text;
    const { verdict, comment } = await gateWorsePrompt({ ...SUITES.pytest, 'evals/conftest.py': hook });
    expect(verdict.cases.regressed).toEqual(['evals.test_capitals.test_capital[Spain-Madrid]']);
    expect(verdict.overall.standing).toBe('confirmed');
    expect(comment).toContain("assert 'Madrid' in 'Valencia'");
    const [{ base, head }] = verdict.details;
    expect(verdict.spent.agent_runs).toBe(base.total + head.total + 2 * 2);
  },
  LIMIT_MS,
);

withTools(
  'promptfoo, which runs all its tests each time',
  async () => {
    const { verdict, comment } = await gateWorsePrompt(SUITES.promptfoo);
    expect(verdict.cases.regressed).toEqual(['Spain']);
    expect(comment).toContain('Expected output to contain "Madrid"');
    expect(verdict.scores.contains.base).toBe(1);
    expect(verdict.overall.standing).toBe('confirmed');
    // A reply from promptfoo's cache would cost nothing.
    expect(verdict.spent.cost_usd).toBeCloseTo(verdict.spent.agent_runs * COST_A_TEST, 8);
  },
  LIMIT_MS,
);

withTools(
  'Inspect',
  async () => {
    const { verdict, comment } = await gateWorsePrompt(SUITES.Inspect);
    expect(verdict.cases.regressed).toEqual(['capitals/Spain']);
    expect(comment).toContain('got 0. Valencia<br>Target: Madrid');
    expect(verdict.scores.includes.base).toBe(1);
    expect(verdict.spent.cost_usd).toBeCloseTo(6 * COST_A_TEST, 8);
  },
  LIMIT_MS,
);
