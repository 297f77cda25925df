import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DATA, DIST, ROOT, start } from '../support/project.js';

// Each tool costs a gate, so these conversations use only three. The second ends on a tool's result.
test.skipIf(!DATA)("the benchmark's model gets only the calls that follow a change", async () => {
  const flags = ['--only', 'airline-12-1', '--only', 'airline-49-2', '--pairs', '1'];
  const env = { GOLDGATE_DATA: DATA, GOLDGATE_DIST: DIST };
  const bench = start(process.execPath, [join(ROOT, 'scripts/bench/incremental.js'), ...flags], { env });
  const { code, stdout, stderr } = await bench.done;
  expect(code, stderr).toBe(0);
  const rows = Array.from(stdout.matchAll(/^\| (.+?) \| \d+ \| (\d+) \|/gm), ([, change, calls]) => [change, +calls]);
  expect(Object.fromEntries(rows)).toEqual({
    'A refactor': 0,
    'A prompt edit': 12,
    'The results of `get_reservation_details`': 6,
    'The results of `get_user_details`': 4,
    'The results of `transfer_to_human_agents`': 0,
  });
});
