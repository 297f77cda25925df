import { statSync } from 'node:fs';
import type { Context } from '../commands/context.js';
import type { GateOptions, GateResult } from '../commands/gate.js';
import { writeDocument } from '../files/documents.js';
import { describeProblem, UserError } from '../model/errors.js';
import { EXIT_CODES } from '../model/verdict.js';
import { plural } from '../model/words.js';
import { plainText } from '../report/plain.js';
import { renderRun, renderVerdict } from '../report/render.js';
import { runExitCode } from '../verdict/summary.js';
import { type Flags, settingsOf } from './flags.js';
import { keepRun, print, screenOptions } from './output.js';

export async function runCommand(flags: Flags, context: Context): Promise<number> {
  const { runSuite } = await import('../commands/run.js');
  const run = await runSuite(settingsOf(flags), context);
  await keepRun(run, flags.out, context);
  print(await renderRun(flags.format, run, screenOptions()));
  return runExitCode(run);
}

function baseTarget(base: string): GateOptions['base'] {
  const isFile = /\.json$/i.test(base) || statSync(base, { throwIfNoEntry: false })?.isFile();
  return isFile ? { kind: 'file', path: base } : { kind: 'ref', ref: base };
}

async function runGate(flags: Flags, base: string, context: Context): Promise<GateResult> {
  const { gate } = await import('../commands/gate.js');
  return gate({ ...settingsOf(flags), base: baseTarget(base), results: flags.results }, context);
}

export async function gateCommand(flags: Flags, context: Context): Promise<number> {
  const { verdict, head, base, compared } = await runGate(flags, flags.base ?? '', context);
  if (head) await keepRun(head, flags.runOut, context);
  if (verdict.problems.length > 0)
    process.stderr.write(`${plainText(verdict.problems.map(describeProblem).join('\n'))}\n`);
  // The terminal has just shown the problems, and they are all that such a verdict holds.
  if (verdict.problems.length === 0 || flags.format !== 'text') {
    print(await renderVerdict(flags.format, { verdict, base, head: compared ?? head }, screenOptions()));
  } else print(`ERROR: nothing was decided (${plural(verdict.problems.length, 'problem')}).`);
  if (flags.out) await writeDocument(flags.out, verdict);
  return EXIT_CODES[verdict.verdict];
}

export async function recordCommand(flags: Flags, context: Context): Promise<number> {
  const { record } = await import('../commands/record.js');
  const options = { ...settingsOf(flags), includeFailing: flags.includeFailing === true, prune: flags.prune === true };
  const { run, unsaved } = await record(options, context);
  await keepRun(run, flags.out, context);
  print(await renderRun(flags.format, run, screenOptions()));
  const code = runExitCode(run);
  return code === 2 ? code : unsaved.length > 0 ? 1 : 0;
}

export async function acceptCommand(flags: Flags, context: Context): Promise<number> {
  const { config, base, from, case: cases = [], divergence: divergences = [], rule: rules = [] } = flags;
  const reason = flags.reason?.trim();
  if (!reason) throw new UserError('--reason is empty. Say why the change is intended: reviewers will read it.');
  if (!base && !from && cases.length + divergences.length + rules.length === 0) {
    throw new UserError('Name what to accept, with --base REF, --from VERDICT.json, --case, --divergence or --rule.');
  }
  const [{ accept }, { readVerdict }] = await Promise.all([
    import('../commands/accept.js'),
    import('../files/documents.js'),
  ]);
  const verdict = from
    ? await readVerdict(from)
    : base
      ? (await runGate({ ...flags, case: undefined }, base, context)).verdict
      : undefined;
  const written = await accept({ config, reason, verdict, cases, divergences, rules }, context);
  if (!written) {
    print(`Nothing needs accepting: the verdict is ${verdict?.verdict}.`);
    return 0;
  }
  const { file, named } = written;
  const lines = [
    ...named.cases.map(({ id, criterion }) => `case ${id}${criterion === undefined ? '' : ` (${criterion})`}`),
    ...named.divergences.map((id) => `divergence of ${id}`),
    ...named.rules.map((id) => `rule ${id}`),
  ];
  print(plainText(`Accepted:\n${lines.map((line) => `  ${line}\n`).join('')}Commit ${file} with your change.`));
  return 0;
}
