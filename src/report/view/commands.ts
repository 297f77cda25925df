// The commands that a verdict's report offers, ready to paste into a shell.

import type { Verdict } from '../../model/verdict.js';
import { shellWord } from '../../text/format.js';
import type { View } from './view.js';

const LONGEST_COMMAND = 3000;

/** A command that was cut would do something else, so one that is too long is not given at all. */
export function commandLine({ config }: Verdict, start: string[], flags: string[] = []): string | undefined {
  const named = config === 'goldgate.yml' || config === '' ? [] : ['-c', config];
  const line = ['goldgate', ...[...start, ...named, ...flags].map(shellWord)].join(' ');
  return line.length > LONGEST_COMMAND ? undefined : line;
}

/** What to pass as `--base`. When base is a saved run of head's own commit, git cannot give that pair again. */
export function baseCommitOf({ base, head }: Verdict): string | undefined {
  return base?.origin === 'file' && base.commit === head?.commit ? undefined : (base?.commit ?? undefined);
}

function reproduce(verdict: Verdict): string | undefined {
  const commit = baseCommitOf(verdict);
  if (commit !== undefined) return commandLine(verdict, ['gate', '--base', commit], verdict.flags);
  if (verdict.head === null) {
    return verdict.problems.some(({ file }) => file !== undefined) ? commandLine(verdict, ['validate']) : undefined;
  }
  return verdict.base === null ? commandLine(verdict, ['run'], verdict.flags) : undefined;
}

function record(verdict: Verdict): string | undefined {
  const { to_accept, cases, flags } = verdict;
  // A case that the change removed cannot be recorded.
  const removed = new Set(cases.removed);
  const divergences = to_accept.divergences.filter((id) => !removed.has(id));
  if (divergences.length === 0) return undefined;
  const trials = flags.filter((flag, index) => flag === '--trials' || flags[index - 1] === '--trials');
  const named = divergences.flatMap((id) => ['--case', id]);
  return commandLine(verdict, ['record'], [...trials, ...named]) ?? commandLine(verdict, ['record'], trials);
}

export function commandsOf(verdict: Verdict): View['commands'] {
  return [
    { label: 'Reproduce', line: reproduce(verdict) },
    { label: 'Record again, with a model key, and commit the recordings', line: record(verdict) },
  ].flatMap(({ label, line }) => (line ? [{ label, line }] : []));
}
