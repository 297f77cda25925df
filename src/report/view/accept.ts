// The ways to accept that a verdict's report offers. Whoever intends one change may not intend the others, so each group
// of cases has a way of its own, and so do the rules.

import { ACCEPT_FOLDER, type Acceptable, CRITERION_SEPARATOR, namesNothing } from '../../model/acceptance.js';
import { digestOf } from '../../model/json.js';
import { DRIFT_RULE, type Verdict } from '../../model/verdict.js';
import { acceptFileName, acceptFileText } from '../../text/accept-file.js';
import { clip, plural } from '../../text/format.js';
import { fileUrl } from '../escape.js';
import { baseCommitOf, commandLine } from './commands.js';
import type { Group, GroupedSection, View, WayToAccept } from './view.js';

const START = ['accept', '--reason', 'why this is intended'];
/** With more ways than this, nobody would take them one by one. */
const MOST_WAYS = 10;
/** GitHub refuses an address of about 8,000 characters, and wraps it in a longer one for whoever must sign in first. */
const LONGEST_LINK = 6000;

/** What `accept --case` takes. */
export function acceptedCaseName({ id, criterion }: Acceptable['cases'][number]): string {
  return criterion === undefined ? id : id + CRITERION_SEPARATOR + criterion;
}

function commandFor({ cases, divergences, rules }: Acceptable, verdict: Verdict): string | undefined {
  // ID::CRITERION would be split in the wrong place if the criterion held the separator or began with a colon.
  if (cases.some(({ criterion }) => `:${criterion}`.includes(CRITERION_SEPARATOR))) return undefined;
  return commandLine(verdict, START, [
    ...cases.flatMap((one) => ['--case', acceptedCaseName(one)]),
    ...divergences.flatMap((id) => ['--divergence', id]),
    ...rules.flatMap((id) => ['--rule', id]),
  ]);
}

/** The file is valid as it stands, since some will commit it without writing a reason of their own. */
function wayToAccept(title: string, part: Partial<Acceptable>, verdict: Verdict): WayToAccept | undefined {
  const { suite, config, created_at, head } = verdict;
  const named = { cases: [], divergences: [], rules: [], ...part };
  if (verdict.verdict === 'SHIP' || namesNothing(named)) return undefined;
  const unique = digestOf([head?.commit, created_at, named]).slice(0, 8);
  const path = `${config.replace(/[^/]*$/, '')}${ACCEPT_FOLDER}/${acceptFileName(created_at, title, unique)}`;
  const text = acceptFileText(suite, `Intended. ${clip(title, 200)}`, named);
  return { command: commandFor(named, verdict), file: { path, text } };
}

/** Gives each group its part of what the verdict needs accepted, and the rest ways of their own. */
export function withWaysToAccept(
  sections: GroupedSection[],
  verdict: Verdict,
): Pick<View, 'findings' | 'otherAccepts'> {
  const { cases, divergences, rules } = verdict.to_accept;
  const parts = new Map<string, Omit<Acceptable, 'rules'>>();
  const partOf = (id: string): Omit<Acceptable, 'rules'> => {
    const part = parts.get(id) ?? { cases: [], divergences: [] };
    parts.set(id, part);
    return part;
  };
  for (const one of cases) partOf(one.id).cases.push(one);
  for (const id of divergences) partOf(id).divergences.push(id);
  const namedFor = (ids: string[]): Omit<Acceptable, 'rules'> => ({
    cases: ids.flatMap((id) => parts.get(id)?.cases ?? []),
    divergences: ids.flatMap((id) => parts.get(id)?.divergences ?? []),
  });

  const withAccept = (group: Group): Group => ({
    ...group,
    accept: wayToAccept(group.title, namedFor(group.entries.map(({ id }) => id)), verdict),
  });
  const inGroups = new Set(sections.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const otherCases = [...parts.keys()].filter((id) => !inGroups.has(id));
  const loosened = new Set(verdict.loosened.map(({ id }) => id));
  const others: [title: string, part: Partial<Acceptable>][] = [
    [`Lower results in ${plural(otherCases.length, inGroups.size > 0 ? 'other case' : 'case')}`, namedFor(otherCases)],
    ['What was loosened', { rules: rules.filter((id) => loosened.has(id)) }],
    ...rules.flatMap((id): typeof others => (loosened.has(id) ? [] : [[`The rule ${id}`, { rules: [id] }]])),
  ];
  return {
    findings: sections.map((section) => ({ ...section, groups: section.groups.map(withAccept) })),
    otherAccepts: others.flatMap(([title, part]) => {
      const accept = wayToAccept(title, part, verdict);
      return accept ? [{ title, accept }] : [];
    }),
  };
}

export function allWaysToAccept({
  findings,
  otherAccepts,
}: Pick<View, 'findings' | 'otherAccepts'>): View['otherAccepts'] {
  const groups = findings.flatMap((section) => section.groups);
  return [...groups.flatMap(({ title, accept }) => (accept ? [{ title, accept }] : [])), ...otherAccepts];
}

/** `accept` reads `--case` as what to accept, and reads no history. So those flags of `gate` cannot be passed on. */
function flagsForAccept(flags: string[]): string[] {
  const isLeftOut = (flag = ''): boolean => ['--case', '--tag', '--history'].includes(flag);
  return flags.filter((flag, index) => !isLeftOut(flag) && !isLeftOut(flags[index - 1]));
}

/** Offered when there is too much to name. `accept` then finds it out from base, or from a saved verdict. */
export function acceptAll(view: Pick<View, 'findings' | 'otherAccepts'>, verdict: Verdict): View['commands'] {
  const ways = allWaysToAccept(view);
  if (ways.length <= MOST_WAYS && ways.every(({ accept }) => accept.command)) return [];
  const commit = baseCommitOf(verdict);
  // Without a history, `accept` would not find the drift by itself.
  const drift = verdict.to_accept.rules.includes(DRIFT_RULE) ? ['--rule', DRIFT_RULE] : [];
  const byBase = commit && commandLine(verdict, START, ['--base', commit, ...flagsForAccept(verdict.flags), ...drift]);
  const line = byBase || commandLine(verdict, START, ['--from', 'verdict.json']);
  return line ? [{ label: 'If all of this is intended, accept it at once and commit the new file', line }] : [];
}

/** The address of GitHub's editor with the accept file filled in. */
export function editorLink({ file }: WayToAccept, newFileUrl: string | undefined): string | undefined {
  // A fork writes its own verdict, so the path must be one that we would link to.
  if (fileUrl(newFileUrl, { file: file.path }) === undefined) return undefined;
  const url = `${newFileUrl}?${new URLSearchParams({ filename: file.path, value: file.text })}`;
  return url.length > LONGEST_LINK ? undefined : url;
}
