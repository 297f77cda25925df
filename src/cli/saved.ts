import { compareRuns } from '../commands/compare.js';
import type { Context } from '../commands/context.js';
import { readRun, readRunOrVerdict, writeDocument } from '../files/documents.js';
import { writeAtomically } from '../files/write.js';
import { UserError } from '../model/errors.js';
import type { Run } from '../model/run.js';
import { EXIT_CODES } from '../model/verdict.js';
import { renderRun, renderTrend, renderVerdict } from '../report/render.js';
import { type Flags, settingsOf } from './flags.js';
import { print, screenOptions } from './output.js';

export async function compareCommand(
  flags: Flags,
  context: Context,
  [baseFile = '', headFile = '']: string[],
): Promise<number> {
  const settings = settingsOf(flags);
  const [base, head] = [await readRun(baseFile), await readRun(headFile)];
  const verdict = await compareRuns(base, head, settings, context.cwd);
  print(await renderVerdict(flags.format, { verdict, base, head }, screenOptions()));
  if (flags.out) await writeDocument(flags.out, verdict);
  return EXIT_CODES[verdict.verdict];
}

export async function mergeCommand(flags: Flags, context: Context, files: string[]): Promise<number> {
  const [{ readShards }, { mergeShards }] = await Promise.all([
    import('../commands/shards.js'),
    import('../verdict/merge.js'),
  ]);
  const run = mergeShards(await readShards(files, context.cwd));
  if (flags.out) await writeDocument(flags.out, run);
  print(await renderRun(flags.format, run, screenOptions()));
  return run.errors.length > 0 ? EXIT_CODES.ERROR : 0;
}

async function renderFiles(flags: Flags, files: string[]): Promise<string> {
  const options = flags.out ? {} : screenOptions();
  const runs: Run[] = [];
  for (const file of files) {
    const document = await readRunOrVerdict(file);
    if (!('verdict' in document)) runs.push(document);
    else if (files.length === 1) return renderVerdict(flags.format, { verdict: document }, options);
    else throw new UserError({ file, message: 'is a verdict, and a trend is made of runs. Report it on its own.' });
  }
  const [only, second] = runs;
  return only && !second ? renderRun(flags.format, only, options) : renderTrend(flags.format, runs, options);
}

export async function reportCommand(flags: Flags, _context: Context, files: string[]): Promise<number> {
  const report = await renderFiles(flags, files);
  if (flags.out) await writeAtomically(flags.out, report);
  else print(report);
  return 0;
}
