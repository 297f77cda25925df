import type { Context } from '../model/context.js';
import { UserError } from '../model/errors.js';
import type { ResumeOptions } from '../model/resume.js';
import type { CaseRun, Run } from '../model/run.js';
import type { Case, Suite, SuiteOptions } from '../model/suite.js';
import { removeUnusedSharedFiles } from '../replay/format/unused.js';
import { needsRecording, pruneRecordings, strayRecordings } from '../replay/recordings.js';
import { crashed, diverged, unseenIn } from '../results/trials.js';
import { keepingTrials, type TrialKeeper } from '../resume/kept-trials.js';
import { makeRun } from '../runner/assemble.js';
import { withBudget } from '../runner/budget.js';
import { judgeErred } from '../runner/evaluate.js';
import { openRunner } from '../runner/runner.js';
import { verifyRecordings } from '../runner/verify.js';
import { openSuite } from '../suite/open.js';
import { selectCases } from '../suite/options.js';
import { repositoryPath } from '../system/files.js';
import { grouped, plural, someOf } from '../text/format.js';
import { warnOfUnseen } from './run.js';

interface RecordOptions extends SuiteOptions, ResumeOptions {
  includeFailing: boolean;
  prune: boolean;
  /** Record only the cases that no longer replay. */
  stale: boolean;
  verify: boolean;
}

interface RecordResult {
  run: Run;
  /** The ids of the cases that needed a new recording, and were left without one. */
  unsaved: string[];
  /** The ids of the cases whose new recording did not replay. */
  unverified: string[];
}

/** Runs live, saves recordings, and replays them. */
export async function record(options: RecordOptions, context: Context): Promise<RecordResult> {
  const suite = await openSuite({ ...options, overrides: { ...options.overrides, mode: 'live' } }, context);
  if (suite.agent.kind === 'traces') {
    throw new UserError({ file: suite.file, message: 'a traces agent makes no model calls to record.' });
  }
  if (suite.agent.kind === 'harness') {
    throw new UserError({
      file: suite.file,
      message: 'a harness does not show its model calls, so none can be recorded.',
    });
  }
  return keepingTrials(
    options,
    context,
    (keptTrials) => recordSuite(suite, options, keptTrials, context),
    ({ run }, hasVoid) => !run.incomplete && !hasVoid,
  );
}

/** The recordings change meanwhile, so only the live trials are kept, and no replay is. */
async function recordSuite(
  suite: Suite,
  options: RecordOptions,
  keptTrials: TrialKeeper,
  context: Context,
): Promise<RecordResult> {
  const { includeFailing, stale, selection } = options;
  const { progress } = context;
  await keptTrials.begin(suite, { flags: ['record', includeFailing], outputs: [suite.folders.recordings] });
  // Verifying costs nothing, so it stands outside the budget, and whatever was recorded within it is verified.
  const paying = withBudget(context, suite, selection);
  const runner = openRunner(suite, { ...paying, keptTrials, record: { includeFailing } });
  let replayed = new Map<string, CaseRun>();
  const run = await makeRun(stale ? { ...suite, mode: 'replay-or-live' } : suite, selection, paying, async (cases) => {
    if (stale) replayed = await stillReplaying(suite, cases, context);
    const toRecord = cases.filter(({ id }) => !replayed.has(id));
    const live = byId(await runner.runPlanned(toRecord, 'Recording').finally(runner.close));
    return cases.flatMap(({ id }) => replayed.get(id) ?? live.get(id) ?? []);
  });

  const { saved, unseen } = runner.recorded;
  const selected = selectCases(suite, selection);
  const needed = selected.filter(needsRecording);
  const wanted = needed.filter(({ id }) => !replayed.has(id)).map(({ id }) => id);
  const folder = repositoryPath(context.cwd, suite.folders.recordings);
  if (stale) progress.note(`Kept the recordings of ${plural(needed.length - wanted.length, 'case')}.`);
  progress.note(`Recorded ${grouped(saved.size)} of ${plural(wanted.length, 'case')} in ${folder}.`);
  if (needed.length < selected.length) progress.note('A case with a model_script and no judge needs no recording.');
  warnOfUnseen([...unseenIn([...replayed.values()]), ...wanted.filter((id) => unseen.has(id))], progress);

  // An agent that goes round the endpoint would call its model again, so such a case is not verified.
  const toVerify = needed.filter(({ id }) => options.verify && saved.has(id) && !unseen.has(id));
  const unverified = await verifyRecordings(suite, toVerify, saved, context);
  await tidyStrays(suite, options.prune, context);
  await removeUnusedSharedFiles(suite.folders.recordings);
  return { run, unsaved: wanted.filter((id) => !saved.has(id)), unverified };
}

function byId(results: CaseRun[]): Map<string, CaseRun> {
  return new Map(results.map((result) => [result.id, result]));
}

/** The results of the cases whose recordings still answer every call, whether or not they pass. */
async function stillReplaying(suite: Suite, cases: Case[], context: Context): Promise<Map<string, CaseRun>> {
  const runner = openRunner({ ...suite, mode: 'replay' }, context);
  const results = byId(await runner.runPlanned(cases, 'Replaying').finally(runner.close));
  for (const kase of cases.filter(needsRecording)) {
    const isStale = results.get(kase.id)?.trials.some((it) => diverged(it) || crashed(it) || judgeErred(kase, it));
    if (isStale) results.delete(kase.id);
  }
  return results;
}

async function tidyStrays(suite: Suite, prune: boolean, { progress, signal, cwd }: Context): Promise<void> {
  const strays = await strayRecordings(suite);
  if (strays.length === 0) return;
  const listed = `${plural(strays.length, 'recording')} whose case is gone: ${someOf(strays.map((path) => repositoryPath(cwd, path)))}.`;
  if (!prune || signal.aborted) return progress.warn(`Found ${listed} Delete them with "goldgate record --prune".`);
  await pruneRecordings(strays);
  progress.note(`Deleted ${listed}`);
}
