import type { Acceptance } from '../../model/acceptance.js';
import { describeProblem } from '../../model/errors.js';
import { type Cause, DRIFT_RULE, type Loosening, type Verdict } from '../../model/verdict.js';
import { shortCommit } from '../../text/format.js';
import { oneLine } from '../escape.js';
import { acceptAll, acceptedCaseName, withWaysToAccept } from './accept.js';
import { largeRises, modelSentences } from './changed.js';
import { commandsOf } from './commands.js';
import { verdictFacts } from './facts.js';
import { fellSentences } from './fell.js';
import { groupedByCause } from './groups.js';
import { historyView } from './of-history.js';
import { sectionsOf } from './sections.js';
import { spentLine } from './spent.js';
import { nextToFix, tagTable, verdictTable } from './table.js';
import { suiteNameOf, type View } from './view.js';

/** Base's label is whatever the user passed as `--base`, which may be a whole commit hash. */
function baseNameOf({ base }: Verdict): string {
  const label = base?.label ?? '';
  return /^[0-9a-f]{40,}$/.test(label) ? shortCommit(label) : oneLine(label, 30) || 'base';
}

/** Leaves out each sentence that is part of the headline, or that the report shows elsewhere. */
function withoutRepeats(sentences: string[], headline: string, elsewhere: string[]): string[] {
  const bare = (text: string): string => text.replace(/\.$/, '').toLowerCase();
  const inHeadline = bare(headline);
  const said = new Set(elsewhere.map(bare));
  return [...new Set(sentences)].filter((text) => !said.has(bare(text)) && !inHeadline.includes(bare(text)));
}

/** A pass rate that fell has a marked row in the table, so its cause needs no sentence. Any other rule's cause does. */
function isInTable({ rule }: Cause, { overall }: Verdict): boolean {
  return rule === 'criterion' || (rule === 'overall' && (overall.tripped || overall.standing === 'inconclusive'));
}

function loosenedText({ message, blocks, accepted }: Loosening): string {
  if (accepted) return `${message} Accepted.`;
  return blocks ? `${message} This needs accepting.` : message;
}

function acceptedNames({ cases, divergences, rules }: Acceptance): string[] {
  return [...cases.map(acceptedCaseName), ...divergences, ...rules];
}

/** A pull request is not blamed for the branch's falls, so it shows them only when they add up with its own loss. */
function historyOf({ drift, trend, causes }: Verdict): View['history'] {
  const matters = trend ?? causes.find(({ rule }) => rule === DRIFT_RULE);
  return matters && historyView({ drift, runs: [], flakiest: [], ...trend });
}

export function verdictView(verdict: Verdict): View {
  const { headline, problems } = verdict;
  const baseName = baseNameOf(verdict);
  const { findings, folded } = sectionsOf(verdict, baseName);
  const groupedSections = findings.map((section) => ({ ...section, groups: groupedByCause(section.entries) }));
  const offered = withWaysToAccept(groupedSections, verdict);
  const [fell, rises] = [fellSentences(verdict), largeRises(verdict)];
  const messages = (list: { message: string }[]): string[] => list.map(({ message }) => message);
  const elsewhere = [...problems.map(describeProblem), ...messages(problems), ...messages(verdict.loosened)];
  const outsideTable = verdict.causes.filter((cause) => !isInTable(cause, verdict));
  const causes = withoutRepeats(messages(outsideTable), headline, elsewhere);
  const advice = verdict.notes.filter(({ kind }) => kind === 'power');
  const notes = verdict.notes.filter(({ kind }) => kind !== 'power');
  const pending = ({ blocks, accepted }: Loosening): number => Number(blocks && !accepted);
  const rated = Object.entries(verdict.criteria)
    .filter(([, { standing }]) => standing !== 'accepted')
    .map(([name, { head, advisory }]) => ({ name, rate: head, advisory }));
  const spent = spentLine(verdict);
  return {
    status: verdict.verdict,
    needsLook: verdict.verdict === 'SHIP' && findings.length + fell.length + rises.length > 0,
    headline,
    suite: suiteNameOf(verdict.suite),
    causes,
    problems,
    fell,
    changed: [...modelSentences(verdict), ...rises],
    spent,
    notes: withoutRepeats(messages(notes), headline, causes),
    advice: withoutRepeats(messages(advice), headline, causes),
    loosened: verdict.loosened.toSorted((a, b) => pending(b) - pending(a)).map(loosenedText),
    accepted: verdict.accepted.map((one) => ({ reason: one.reason, file: one.file, names: acceptedNames(one) })),
    table: verdictTable(verdict, baseName),
    tags: tagTable(verdict, baseName),
    scores: Object.entries(verdict.scores ?? {}).flatMap(([name, { head }]) => (head === null ? [] : [[name, head]])),
    baseName,
    ...offered,
    folded,
    history: historyOf(verdict),
    nextToFix: verdict.verdict === 'ERROR' ? undefined : nextToFix(rated, verdict.passing.threshold),
    commands:
      verdict.verdict === 'SHIP' && findings.length === 0
        ? []
        : [...commandsOf(verdict), ...acceptAll(offered, verdict)],
    facts: verdictFacts(verdict, { saysSpent: spent !== undefined }),
  };
}
