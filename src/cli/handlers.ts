// What each command does with its flags: it calls commands/ or gate/, prints the result, and gives the exit code.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { accept } from '../commands/accept.js';
import { compareRuns } from '../commands/compare.js';
import { exec } from '../commands/exec.js';
import { addJoinedRun, driftIn, exitCodeWithHistory, reachesDrift, runWithHistory } from '../commands/history.js';
import { init } from '../commands/init.js';
import { record } from '../commands/record.js';
import { runSuite } from '../commands/run.js';
import { readTraceFile } from '../commands/trace.js';
import { validate } from '../commands/validate.js';
import { type GateOptions, type GateResult, gate } from '../gate/gate.js';
import type { Context } from '../model/context.js';
import { describeProblem, UserError } from '../model/errors.js';
import type { Run } from '../model/run.js';
import { EXIT_CODES, type Verdict } from '../model/verdict.js';
import { plainText } from '../report/escape.js';
import { renderHistory, renderRunInChunks, renderTrace, renderTrend, renderVerdict } from '../report/render.js';
import { spentLine } from '../report/view/spent.js';
import { mergeShards } from '../results/shards.js';
import { runExitCode } from '../results/summary.js';
import { readDocument, readRun, readShards, readVerdict, writeDocument } from '../store/documents.js';
import type { HistoryStore } from '../store/history.js';
import { historyFile } from '../store/history-file.js';
import { isFile, writeAtomically } from '../system/files.js';
import { plural, someOf } from '../text/format.js';
import { type Flags, settingsOf } from './flags.js';
import { print, printChunks, refuseUnwritable, saveRun } from './output.js';
import { screenOptions, showingTrials } from './terminal.js';

export async function validateCommand(flags: Flags, context: Context): Promise<number> {
  const result = await validate(settingsOf(flags), context);
  for (const warning of result.warnings) context.progress.warn(describeProblem(warning));
  const counts = result.harness
    ? "its cases are the harness's tests, which were not run"
    : `${plural(result.cases, 'case')}, ${plural(result.criteria.length, 'criterion', 'criteria')}`;
  const warned = result.warnings.length > 0 ? `, ${plural(result.warnings.length, 'warning')}` : '';
  print(
    flags.format === 'json'
      ? JSON.stringify(result, null, 2)
      : plainText(`${result.config} is valid: ${counts}${warned}.`),
  );
  return 0;
}

export async function traceCommand(flags: Flags, context: Context, [file = '']: string[]): Promise<number> {
  const found = await readTraceFile(file, flags, context);
  for (const [at, { id, trace }] of found.entries()) {
    const several = found.length > 1;
    if (several && flags.format === 'json') print(JSON.stringify({ id, ...trace }));
    else {
      if (several) print(plainText(`${at > 0 ? '\n' : ''}== ${id ?? `trace ${at + 1}`}`));
      print(renderTrace(flags.format, trace, screenOptions()));
    }
  }
  return 0;
}

export async function initCommand(flags: Flags, context: Context): Promise<number> {
  const { written, kept, next } = await init(
    { agent: flags.agent, traces: flags.fromTraces, config: flags.config },
    context,
  );
  const lines = [...written.map((file) => `Wrote ${file}`), ...kept.map((file) => `Kept ${file}, which was there`)];
  print(plainText([...lines, '', 'Next:', ...next.map((step, at) => `  ${at + 1}. ${step}`)].join('\n')));
  return 0;
}

export async function runCommand(flags: Flags, quiet: Context): Promise<number> {
  const context = flags.verbose ? showingTrials(quiet) : quiet;
  await refuseUnwritable(flags.out, flags.history);
  const history = historyOf(flags, context);
  if (history && flags.base !== undefined)
    throw new UserError('A history takes only live runs. Leave out --base or --history.');
  const { run, verdict } = history
    ? await runWithHistory(settingsOf(flags), history, context)
    : { run: await runSuite({ ...settingsOf(flags), base: flags.base }, context) };
  await saveRun(run, flags.out, context);
  await printChunks(renderRunInChunks(flags.format, run, screenOptions()));
  if (!verdict) return runExitCode(run);
  tellDrift(verdict, context);
  return exitCodeWithHistory(run, verdict);
}

export function execCommand(flags: Flags, context: Context, [program = '', ...args]: string[]): Promise<number> {
  // Other commands take --case several times, and get a list. This one takes it once, and gets the id alone.
  const id = String(flags.case);
  const { trial = '1' } = flags;
  if (!/^[1-9]\d*$/.test(trial)) throw new UserError(`--trial: expected a whole number from 1, and got "${trial}".`);
  const { config, overrides } = settingsOf(flags);
  return exec({ config, overrides, id, trial: Number(trial), command: [program, ...args] }, context);
}

function historyOf({ history, out, runOut }: Flags, { progress }: Context): HistoryStore | undefined {
  if (history === undefined) return undefined;
  if ([out, runOut].some((file) => file && resolve(file) === resolve(history))) {
    throw new UserError({ file: history, message: 'is the history, and would be overwritten. Save to another file.' });
  }
  return historyFile(history, progress);
}

/** stdout holds the run, so what history says of it goes to stderr. */
function tellDrift(verdict: Verdict, { progress }: Context): void {
  if (verdict.problems.length > 0) throw new UserError(verdict.problems);
  for (const { effect, message } of driftIn(verdict)) progress.note(`${effect}: ${message}`);
}

function baseTarget(base: string): GateOptions['base'] {
  return /\.json$/i.test(base) || isFile(base) ? { kind: 'file', path: base } : { kind: 'ref', ref: base };
}

async function runGate(flags: Flags, base: string, context: Context): Promise<GateResult> {
  const historyStore = historyOf(flags, context);
  if (flags.history !== undefined && !existsSync(flags.history)) {
    context.progress.warn(`${flags.history} does not exist, so this gate has no history.`);
  }
  const settings = settingsOf(flags);
  if (flags.history !== undefined) settings.flags.push('--history', flags.history);
  return gate({ ...settings, base: baseTarget(base), results: flags.results, historyStore }, context);
}

export async function gateCommand(flags: Flags, context: Context): Promise<number> {
  await refuseUnwritable(flags.out || undefined, flags.runOut);
  const { verdict, head, base, compared } = await runGate(flags, flags.base ?? '', context);
  if (head) await saveRun(head, flags.runOut, context);
  if (verdict.problems.length > 0)
    process.stderr.write(`${plainText(verdict.problems.map(describeProblem).join('\n'))}\n`);
  // The terminal has just shown the problems, and such a verdict holds only those and what was paid.
  if (verdict.problems.length === 0 || flags.format !== 'text') {
    print(renderVerdict(flags.format, { verdict, base, head, compared }, screenOptions()));
  } else {
    const spent = spentLine(verdict);
    if (spent) print(spent);
    print(`ERROR: nothing was decided (${plural(verdict.problems.length, 'problem')}).`);
  }
  if (flags.out) await writeDocument(flags.out, verdict);
  return EXIT_CODES[verdict.verdict];
}

export async function recordCommand(flags: Flags, context: Context): Promise<number> {
  const { includeFailing = false, prune = false, stale = false, verify = true } = flags;
  const options = { ...settingsOf(flags), includeFailing, prune, stale, verify };
  await refuseUnwritable(flags.out);
  const { run, unsaved, unverified } = await record(options, context);
  await saveRun(run, flags.out, context);
  await printChunks(renderRunInChunks(flags.format, run, screenOptions()));
  // Cases can pass and still be left without a recording, so the report of the run does not get the last word.
  const say = (line: string): void => (flags.format === 'text' ? print(plainText(line)) : context.progress.note(line));
  if (unverified.length > 0) say(`SAVED, BUT DID NOT REPLAY: ${listOfCases(unverified)}.`);
  if (unsaved.length > 0) say(`NOT SAVED: ${listOfCases(unsaved)}.`);
  if (run.errors.length > 0 || context.signal.aborted) return EXIT_CODES.ERROR;
  return unsaved.length > 0 ? 1 : 0;
}

function listOfCases(ids: string[]): string {
  return `${plural(ids.length, 'case')} (${someOf(ids)}). The warnings above say why`;
}

/** For `accept`, `--case` names what to accept. So it does not narrow the gate. */
async function verdictToAccept(flags: Flags, context: Context): Promise<Verdict | undefined> {
  if (flags.from) return readVerdict(flags.from);
  return flags.base ? (await runGate({ ...flags, case: undefined }, flags.base, context)).verdict : undefined;
}

export async function acceptCommand(flags: Flags, context: Context): Promise<number> {
  const { config, base, from, case: cases = [], divergence: divergences = [], rule: rules = [] } = flags;
  const reason = flags.reason?.trim();
  if (!reason) throw new UserError('--reason is empty. Say why the change is intended: reviewers will read it.');
  if (!base && !from && cases.length + divergences.length + rules.length === 0) {
    throw new UserError('Name what to accept, with --base REF, --from VERDICT.json, --case, --divergence or --rule.');
  }
  const verdict = await verdictToAccept(flags, context);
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

export async function compareCommand(
  flags: Flags,
  context: Context,
  [baseFile = '', headFile = '']: string[],
): Promise<number> {
  const settings = settingsOf(flags);
  const [base, head] = [await readRun(baseFile), await readRun(headFile)];
  const verdict = await compareRuns(base, head, settings, context.cwd);
  print(renderVerdict(flags.format, { verdict, base, head }, screenOptions()));
  if (flags.out) await writeDocument(flags.out, verdict);
  return EXIT_CODES[verdict.verdict];
}

export async function mergeCommand(flags: Flags, context: Context, files: string[]): Promise<number> {
  const history = historyOf(flags, context);
  const run = mergeShards(await readShards(files, context.cwd));
  if (flags.out) await writeDocument(flags.out, run);
  await printChunks(renderRunInChunks(flags.format, run, screenOptions()));
  const verdict = history && (await addJoinedRun(run, history, context));
  if (verdict) tellDrift(verdict, context);
  if (run.errors.length > 0) return EXIT_CODES.ERROR;
  return verdict && reachesDrift(verdict) ? EXIT_CODES.BLOCK : 0;
}

async function renderFiles(flags: Flags, files: string[]): Promise<Iterable<string>> {
  const options = flags.out ? {} : screenOptions();
  const runs: Run[] = [];
  for (const file of files) {
    const document = await readDocument(file);
    if ('summary' in document) runs.push(document);
    else if (files.length > 1) {
      const kind = 'verdict' in document ? 'a verdict, and a trend is made of runs' : 'a history';
      throw new UserError({ file, message: `is ${kind}. Report it on its own.` });
    } else if ('verdict' in document) return [renderVerdict(flags.format, { verdict: document }, options)];
    else return [renderHistory(flags.format, document, options)];
  }
  const [only, second] = runs;
  return only && !second ? renderRunInChunks(flags.format, only, options) : [renderTrend(flags.format, runs, options)];
}

export async function reportCommand(flags: Flags, _context: Context, files: string[]): Promise<number> {
  const report = await renderFiles(flags, files);
  if (flags.out) await writeAtomically(flags.out, report);
  else await printChunks(report);
  return 0;
}
