import { CRITERION_SEPARATOR } from '../../model/acceptance.js';
import type { Verdict } from '../../model/verdict.js';
import { shellWord } from '../../model/words.js';
import type { View } from './view.js';

const LONGEST_COMMAND = 1500;

/** A command that was cut would do something else, so one that is too long is not given at all. */
function commandOf(words: string[]): string | undefined {
  if (words.length > LONGEST_COMMAND) return undefined;
  const line = ['goldgate', ...words.map(shellWord)].join(' ');
  return line.length > LONGEST_COMMAND ? undefined : line;
}

/** Two saved runs of one commit are not a pair that git can give again. */
function baseCommitOf({ base, head }: Verdict): string | undefined {
  return base?.origin === 'file' && base.commit === head?.commit ? undefined : (base?.commit ?? undefined);
}

function reproduce(verdict: Verdict, config: string[]): string | undefined {
  const commit = baseCommitOf(verdict);
  if (commit !== undefined) return commandOf(['gate', '--base', commit, ...config, ...verdict.flags]);
  if (verdict.head === null) {
    return verdict.problems.some(({ file }) => file !== undefined) ? commandOf(['validate', ...config]) : undefined;
  }
  return verdict.base === null ? commandOf(['run', ...config, ...verdict.flags]) : undefined;
}

/** To `accept`, `--case` names what is accepted, and not what is run. */
function withoutSelection(flags: string[]): string[] {
  const selects = (flag: string | undefined): boolean => flag === '--case' || flag === '--tag';
  return flags.filter((flag, index) => !selects(flag) && !selects(flags[index - 1]));
}

function accept(verdict: Verdict, config: string[]): string | undefined {
  const { cases, divergences, rules } = verdict.to_accept;
  const names = [
    ...cases.flatMap(({ id, criterion }) => [
      '--case',
      criterion === undefined ? id : id + CRITERION_SEPARATOR + criterion,
    ]),
    ...divergences.flatMap((id) => ['--divergence', id]),
    ...rules.flatMap((id) => ['--rule', id]),
  ];
  if (names.length === 0) return undefined;
  const naming = (words: string[]): string | undefined =>
    commandOf(['accept', '--reason', 'why this is intended', ...config, ...words]);
  const commit = baseCommitOf(verdict);
  const nameable = !cases.some(({ criterion }) => `:${criterion}`.includes(CRITERION_SEPARATOR));
  const byName = nameable ? naming(names) : undefined;
  const byBase = commit ? naming(['--base', commit, ...withoutSelection(verdict.flags)]) : undefined;
  return byName ?? byBase ?? naming(['--from', 'verdict.json']);
}

/** A case that the change removed cannot be recorded. */
function record({ to_accept, cases, flags }: Verdict, config: string[]): string | undefined {
  const removed = new Set(cases.removed);
  const divergences = to_accept.divergences.filter((id) => !removed.has(id));
  if (divergences.length === 0) return undefined;
  const trials = flags.filter((flag, index) => flag === '--trials' || flags[index - 1] === '--trials');
  const start = ['record', ...config, ...trials];
  return commandOf([...start, ...divergences.flatMap((id) => ['--case', id])]) ?? commandOf(start);
}

export function commandsOf(verdict: Verdict): View['commands'] {
  const config = verdict.config === 'goldgate.yml' || verdict.config === '' ? [] : ['-c', verdict.config];
  return [
    { label: 'Reproduce', line: reproduce(verdict, config) },
    { label: 'Record again, with a model key, and commit the recordings', line: record(verdict, config) },
    {
      label: 'If the change is intended, accept it and commit the new file',
      line: verdict.verdict === 'SHIP' ? undefined : accept(verdict, config),
    },
  ].flatMap(({ label, line }) => (line ? [{ label, line }] : []));
}
