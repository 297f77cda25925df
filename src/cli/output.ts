import { randomBytes } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Context } from '../commands/context.js';
import { writeDocument } from '../files/documents.js';
import { messageOf } from '../model/errors.js';
import type { Run } from '../model/run.js';
import { plural } from '../model/words.js';
import { wantsColour } from './terminal.js';

export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

export function screenOptions(): { colour: boolean; width?: number } {
  return { colour: wantsColour(process.stdout, process.env), width: process.stdout.columns || undefined };
}

/** Trials cost money. Those of an interrupted run, or of one whose file cannot be written, go to a spare file. */
export async function keepRun(run: Run, path: string | undefined, { progress, signal }: Context): Promise<void> {
  const keepSpare = async (): Promise<void> => {
    const spare = join(tmpdir(), `goldgate-run-${randomBytes(4).toString('hex')}.json`);
    const trials = run.cases.reduce((count, result) => count + result.trials.length, 0);
    if (trials === 0) return;
    await writeDocument(spare, run).then(
      () => progress.note(`Kept ${plural(trials, 'finished trial')} in ${spare}`),
      (error: unknown) => progress.warn(messageOf(error)),
    );
  };
  if (path === undefined) return signal.aborted ? keepSpare() : undefined;
  await writeDocument(path, run).catch(async (error: unknown) => {
    await keepSpare();
    throw error;
  });
}
