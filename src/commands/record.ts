import { repositoryPath } from '../files/paths.js';
import type { Run } from '../model/run.js';
import { plural, someOf } from '../model/words.js';
import { pruneRecordings, strayRecordings } from '../replay/recordings.js';
import { openRunner } from '../runner/runner.js';
import type { Context } from './context.js';
import { type RunOptions, runPlanned } from './run.js';
import { openSuite } from './workspace.js';

export interface RecordOptions extends RunOptions {
  includeFailing: boolean;
  prune: boolean;
}

/** Runs live and saves recordings. `unsaved` holds the ids of the cases that were left without a new one. */
export async function record(options: RecordOptions, context: Context): Promise<{ run: Run; unsaved: string[] }> {
  const { includeFailing, prune, selection } = options;
  const { progress } = context;
  const suite = await openSuite({ ...options, overrides: { ...options.overrides, mode: 'live' } }, context);
  const runner = openRunner(suite, { ...context, record: { includeFailing } });
  const run = await runPlanned(runner, suite, selection, context, 'Recording');

  const saved = new Set(runner.saved());
  const scripted = new Set(suite.cases.filter(({ model_script }) => model_script).map(({ id }) => id));
  const ids = run.cases.map(({ id }) => id).filter((id) => !scripted.has(id));
  const shown = (path: string): string => repositoryPath(context.cwd, path);
  progress.note(`Recorded ${saved.size} of ${plural(ids.length, 'case')} in ${shown(suite.home.recordings)}.`);
  if (ids.length < run.cases.length) progress.note('A case with a model_script needs no recording.');

  const strays = await strayRecordings(suite);
  const listed = `${plural(strays.length, 'recording')} whose case is gone: ${someOf(strays.map(shown))}.`;
  if (strays.length > 0 && prune && !context.signal.aborted) {
    await pruneRecordings(strays);
    progress.note(`Deleted ${listed}`);
  } else if (strays.length > 0) progress.warn(`Found ${listed} Delete them with "goldgate record --prune".`);
  return { run, unsaved: ids.filter((id) => !saved.has(id)) };
}
