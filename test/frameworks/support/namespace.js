// Frameworks may dial out, so a script that runs one is started in a network namespace, with their telemetry off.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { isolation } from '../../support/github/programs.js';
import { DIST, start } from '../../support/project.js';
import { HERE, INSTALLED } from '../list.js';

export const NO_TELEMETRY = {
  OPENAI_AGENTS_DISABLE_TRACING: '1',
  LANGSMITH_TRACING: 'false',
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  OTEL_SDK_DISABLED: 'true',
};

/** Runs a script of this folder, with an empty folder as its last argument, and gives the JSON that it prints. */
export async function runInNamespace(script, ...args) {
  const flags = isolation();
  if (!flags) throw new Error('unshare cannot make a network namespace.');
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'goldgate-test-')));
  const command = [process.execPath, join(HERE, 'support', script), ...args, scratch];
  const env = { GOLDGATE_FRAMEWORKS: INSTALLED, GOLDGATE_DIST: DIST };
  const result = await start('unshare', [...flags, ...command], { env }).done;
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  if (result.code !== 0) throw new Error(`${script} failed:\n${result.stderr}`);
  return result.json();
}

/** Such a script calls this first. */
export function enterNamespace() {
  if (Object.keys(networkInterfaces()).length > 0) throw new Error('Start this under "unshare -n".');
  execFileSync('ip', ['link', 'set', 'lo', 'up']);
}
