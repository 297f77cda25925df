// What one use of the Action leaves in its own job: files, outputs and the summary.
import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GateResult } from '../gate/gate.js';
import type { Inputs } from '../github/inputs.js';
import type { Links } from '../github/links.js';
import { appendSummary, type Log, type Outputs } from '../github/workflow-log.js';
import type { Context } from '../model/context.js';
import { messageOf } from '../model/errors.js';
import type { Verdict } from '../model/verdict.js';
import { renderVerdict } from '../report/render.js';
import { writeDocument } from '../store/documents.js';
import { writeAtomically } from '../system/files.js';
import { slugOf } from '../text/format.js';

/** One use of the Action in a workflow. */
export interface ActionStep extends Context {
  progress: Log;
  inputs: Inputs;
  secrets: string[];
}

/** One job may use the Action for several suites or shards, so each step gets a folder of its own. */
export async function newFolder({ environment }: ActionStep): Promise<string> {
  const parent = join(environment.RUNNER_TEMP || tmpdir(), 'goldgate');
  await mkdir(parent, { recursive: true });
  return mkdtemp(join(parent, 'step-'));
}

/**
 * An artifact that is not zipped takes its file's name, and no two artifacts of a run may share one. Jobs of a matrix may
 * gate the same suite, so the name has a random part. A re-run can leave the earlier report beside its own, so it has the attempt.
 */
function reportName({ inputs, environment }: ActionStep, { suite }: Verdict): string {
  if (!inputs.linkReport) return 'report.html';
  const attempt = Number(environment.GITHUB_RUN_ATTEMPT);
  const parts = ['goldgate-report', slugOf(suite), attempt > 1 && `attempt-${attempt}`, randomBytes(3).toString('hex')];
  return `${parts.filter(Boolean).join('-')}.html`;
}

/** A file that cannot be written is a warning and an empty output: the verdict stands. */
export async function writeFiles(
  step: ActionStep,
  { verdict, head, base, compared }: GateResult,
  links: Links,
): Promise<Outputs> {
  let folder: string | undefined;
  async function write(name: string, content: (path: string) => Promise<void>): Promise<string | undefined> {
    try {
      folder ??= await newFolder(step);
      await content(join(folder, name));
      return join(folder, name);
    } catch (error) {
      step.progress.warn(`${name} was not written: ${messageOf(error)}`);
      return undefined;
    }
  }
  return {
    'verdict-file': await write('verdict.json', (path) => writeDocument(path, verdict)),
    'run-file': head && (await write('run.json', (path) => writeDocument(path, head))),
    'report-file': await write(reportName(step, verdict), async (path) =>
      writeAtomically(path, renderVerdict('html', { verdict, base, head, compared }, links)),
    ),
  };
}

export function outputsOf({ verdict, overall, cases }: Verdict): Outputs {
  return { verdict, 'pass-rate': overall.head, 'base-pass-rate': overall.base, regressions: cases.regressed.length };
}

export async function writeSummary({ environment, progress }: ActionStep, markdown: string): Promise<void> {
  await appendSummary(environment, markdown).catch((error: unknown) => {
    progress.warn(`The job summary was not written: ${messageOf(error)}`);
  });
}
