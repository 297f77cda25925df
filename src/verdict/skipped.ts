// The verdict of a change that cannot affect the agent, by the config's `paths` and `paths_ignore`.
import type { Run } from '../model/run.js';
import type { Suite } from '../model/suite.js';
import type { Note, Verdict } from '../model/verdict.js';
import { grouped, plural, shortCommit, someOf } from '../text/format.js';
import { emptyVerdict } from './decide.js';
import { inOneLine } from './explain/headline.js';

/** Why a gate needs no run. */
export interface Skip {
  /** What the change was measured from, and the name that people know it by. */
  commit: string;
  label?: string;
  /** All that changed since. None of it counts. */
  files: string[];
  /** For a branch's own job: the baseline that was made at that commit, and now stands for head too. */
  carried?: Run;
}

export function skipHeadline({ commit, label = shortCommit(commit), files }: Skip): string {
  const what = files.length === 0 ? 'no file' : 'nothing that can affect the agent';
  return inOneLine(`No case was run, since ${what} differs from ${label}`);
}

function notesOf({ paths, paths_ignore }: Suite, { commit, files, carried }: Skip): Note[] {
  const notes: Note[] = [];
  if (files.length > 0) {
    const where = [paths && 'outside paths', paths_ignore && 'under paths_ignore'].filter(Boolean).join(' or ');
    notes.push({ kind: 'cases', message: `${plural(files.length, 'file')} changed ${where}: ${someOf(files, 5)}.` });
  }
  if (carried) {
    const { cases, cases_passed } = carried.summary;
    const made = `made at ${shortCommit(commit)} on ${carried.created_at.slice(0, 10)}`;
    const message = `The baseline ${made} is carried forward. It passed ${grouped(cases_passed)} of ${plural(cases, 'case')}.`;
    notes.push({ kind: 'baseline', message });
  }
  return notes;
}

export function skippedVerdict(suite: Suite, skip: Skip, flags: string[], now: string): Verdict {
  return {
    ...emptyVerdict('SHIP', skipHeadline(skip), { suite: suite.name, config: suite.file, now }),
    skipped: { since: skip.commit, changed_files: skip.files.length },
    notes: notesOf(suite, skip),
    flags,
  };
}
