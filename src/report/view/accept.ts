// The ways to accept that a verdict's report offers. Whoever intends one change may not intend the others, so each group
// of cases has a way of its own, and so do the rules.

import { ACCEPT_FOLDER, type Acceptable, CRITERION_SEPARATOR, namesNothing } from '../../model/acceptance.js';
import { digestOf, own } from '../../model/json.js';
import { DRIFT_RULE, type Verdict } from '../../model/verdict.js';
import { acceptFileName, acceptFileText } from '../../text/accept-file.js';
import { plural } from '../../text/format.js';
import { fileUrl, oneLine } from '../escape.js';
import { baseCommitOf, commandLine } from './commands.js';
import type { Group, GroupedSection, View, WayToAccept } from './view.js';

const START = ['accept', '--reason', 'why this is intended'];
/** With more ways than this, nobody would take them one by one. */
const MOST_WAYS = 10;
/** GitHub refuses an address of about 8,000 characters, and wraps it in a longer one for whoever must sign in first. */
const LONGEST_LINK = 6000;

const IF_INTENDED = 'If it is intended';

/** What accepting each of these rules means. Any other is named by its id. */
const RULE_WORDS: Record<string, string> = {
  [DRIFT_RULE]: 'the lower pass rate on the base branch (drift_threshold)',
  floor: 'that too few cases pass (min_passing)',
  cost: 'the cost (cost_threshold)',
  latency: 'the latency (latency_threshold)',
  'missing-base': 'that there is no baseline',
};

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
function fileFor(title: string, named: Acceptable, verdict: Verdict): ReturnType<WayToAccept['file']> {
  const { suite, config, created_at, head } = verdict;
  const name = acceptFileName(created_at, title, digestOf([head?.commit, created_at, named]).slice(0, 8));
  // A text that ends in a line break is written as a block, where a reason with a colon or a # needs no quotes.
  const text = acceptFileText(suite, `Accepted: ${oneLine(title, 200)}\n`, named);
  return { path: `${config.replace(/[^/]*$/, '')}${ACCEPT_FOLDER}/${name}`, text };
}

function wayToAccept(
  title: string,
  when: string,
  part: Partial<Acceptable>,
  verdict: Verdict,
): WayToAccept | undefined {
  const named = { cases: [], divergences: [], rules: [], ...part };
  if (verdict.verdict === 'SHIP' || namesNothing(named)) return undefined;
  return { when, command: commandFor(named, verdict), file: () => fileFor(title, named, verdict) };
}

/** Accepting a case that has no result leaves it untested, so that is not offered as the usual way. */
function whenToAccept({ kind }: GroupedSection, { entries: [{ fault }] }: Group): string {
  if (fault?.kind === 'diverged') return 'To merge without recording again';
  return kind === 'unevaluated' || fault?.kind === 'void' ? 'To merge without a result' : IF_INTENDED;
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

  const withAccepts = (section: GroupedSection): Group[] =>
    section.groups.map((group) => {
      const named = namedFor(group.entries.map(({ id }) => id));
      return { ...group, accept: wayToAccept(group.title, whenToAccept(section, group), named, verdict) };
    });
  const inGroups = new Set(sections.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const otherCases = [...parts.keys()].filter((id) => !inGroups.has(id));
  const loosened = new Set(verdict.loosened.map(({ id }) => id));
  const others: [title: string, part: Partial<Acceptable>][] = [
    [`lower results in ${plural(otherCases.length, inGroups.size > 0 ? 'other case' : 'case')}`, namedFor(otherCases)],
    ['the changed settings', { rules: rules.filter((id) => loosened.has(id)) }],
    ...rules.flatMap((id): typeof others =>
      loosened.has(id) ? [] : [[own(RULE_WORDS, id) ?? `the rule ${id}`, { rules: [id] }]],
    ),
  ];
  return {
    findings: sections.map((section) => ({ ...section, groups: withAccepts(section) })),
    otherAccepts: others.flatMap(([title, part]) => {
      const accept = wayToAccept(title, IF_INTENDED, part, verdict);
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
export function editorLink(accept: WayToAccept, newFileUrl: string | undefined): string | undefined {
  if (newFileUrl === undefined) return undefined;
  const file = accept.file();
  // A fork writes its own verdict, so the path must be one that we would link to.
  if (fileUrl(newFileUrl, { file: file.path }) === undefined) return undefined;
  const url = `${newFileUrl}?${new URLSearchParams({ filename: file.path, value: file.text })}`;
  return url.length > LONGEST_LINK ? undefined : url;
}
