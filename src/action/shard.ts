import { join } from 'node:path';
import { runOpenSuite } from '../commands/run.js';
import { planShard } from '../gate/shard.js';
import type { SkipOptions } from '../gate/skip.js';
import { resumeOptionsFor } from '../github/cached-trials.js';
import type { Run } from '../model/run.js';
import type { Shard } from '../model/suite.js';
import { EXIT_CODES } from '../model/verdict.js';
import { describeError, nothingEvaluated } from '../results/errors.js';
import { crashed } from '../results/trials.js';
import { writeDocument } from '../store/documents.js';
import { openSuite } from '../suite/open.js';
import { grouped, plural } from '../text/format.js';
import { type ActionStep, newFolder, writeSummary } from './step.js';

/** The share of trials that may crash applies to all shards together, so one shard fails only if it has nothing to show. */
function failureOf(run: Run): string | undefined {
  if (run.budget_reached) return run.errors.join(' ');
  if (run.incomplete) return 'The shard was interrupted. Run it again.';
  const nothing = nothingEvaluated(run.cases);
  if (nothing?.kind === 'void') return describeError(nothing);
  const trials = run.cases.flatMap((result) => result.trials);
  const first = trials[0]?.fault;
  if (!first || !trials.every(crashed)) return undefined;
  return `Every trial of this shard crashed or timed out. The first: ${first.message}`;
}

/** Runs a part of the suite and leaves its run file. It decides nothing and posts nothing. */
export async function runShard(
  step: ActionStep,
  shard: Shard,
  baseOptions: () => Promise<SkipOptions>,
): Promise<number> {
  const { config, overrides } = step.inputs;
  const suite = await openSuite({ config, overrides }, step);
  const { skipped, traffic } = await planShard(suite, shard, baseOptions, step);
  const options = { overrides, selection: { shard }, ...resumeOptionsFor(step, shard) };
  const run = skipped ?? (await runOpenSuite(suite, options, step, traffic));
  // The shards' artifacts are often unpacked into one folder, so their names differ.
  const file = join(await newFolder(step), `run-${shard.index}-of-${shard.count}.json`);
  await writeDocument(file, run);

  const failure = run.skipped ? undefined : failureOf(run);
  const { cases, cases_passed, pass_rate } = run.summary;
  step.progress.setOutputs({ verdict: failure && 'ERROR', 'pass-rate': pass_rate, 'run-file': file });
  const tally = run.skipped ? run.errors.join(' ') : `${grouped(cases_passed)} of ${plural(cases, 'case')} passed.`;
  const line = `Shard ${shard.index} of ${shard.count}: ${tally} The job that joins the shards decides.`;
  step.progress.note(line);
  await writeSummary(step, line);
  if (failure === undefined) return 0;
  step.progress.annotate({ level: 'error', title: 'Goldgate', message: failure });
  return EXIT_CODES.ERROR;
}
