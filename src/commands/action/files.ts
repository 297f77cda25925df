import { mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeDocument } from '../../files/documents.js';
import { writeAtomically } from '../../files/write.js';
import type { Links } from '../../github/links.js';
import type { Outputs } from '../../github/outputs.js';
import { messageOf } from '../../model/errors.js';
import { renderVerdict } from '../../report/render.js';
import type { GateResult } from '../gate.js';
import type { Step } from './step.js';

/** A new folder for each step, so that suites, shards and repeats in one job never overwrite each other. */
export async function newFolder({ environment }: Step): Promise<string> {
  const parent = join(environment.RUNNER_TEMP || tmpdir(), 'goldgate');
  await mkdir(parent, { recursive: true });
  return mkdtemp(join(parent, 'step-'));
}

/** A file that cannot be written is a warning and an empty output: the verdict stands. */
export async function writeFiles(
  step: Step,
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
    'report-file': await write('report.html', async (path) =>
      writeAtomically(path, await renderVerdict('html', { verdict, base, head: compared ?? head }, links)),
    ),
  };
}
