import { type Acceptance, CRITERION_SEPARATOR } from '../../model/acceptance.js';
import { describeProblem } from '../../model/errors.js';
import type { Cause, Loosening, Verdict } from '../../model/verdict.js';
import { shortCommit } from '../../model/words.js';
import { oneLine } from '../plain.js';
import { sectionsOf } from './changes.js';
import { commandsOf } from './commands.js';
import { factsOf } from './facts.js';
import { tableOf } from './figures.js';
import { suiteNameOf, type View } from './view.js';
import { nextToFix } from './weakest.js';

function baseNameOf({ base }: Verdict): string {
  const label = base?.label ?? '';
  return /^[0-9a-f]{40,}$/.test(label) ? shortCommit(label) : oneLine(label, 30) || 'base';
}

/** The sentences that say something which those already shown do not. */
function besides(shown: string[], sentences: string[]): string[] {
  const bare = (text: string): string => text.replace(/\.$/, '').toLowerCase();
  const [headline = '', ...others] = shown.map(bare);
  const said = new Set(others);
  return [...new Set(sentences)].filter((text) => !said.has(bare(text)) && !headline.includes(bare(text)));
}

/** A rate that fell has a marked row, which says the same at a glance. */
function isInTable({ rule }: Cause, { overall }: Verdict): boolean {
  return rule === 'criterion' || (rule === 'overall' && (overall.tripped || overall.standing === 'inconclusive'));
}

function loosenedText({ message, blocks, accepted }: Loosening): string {
  if (accepted) return `${message} Accepted.`;
  return blocks ? `${message} This needs accepting.` : message;
}

function acceptedNames({ cases, divergences, rules }: Acceptance): string[] {
  return [
    ...cases.map(({ id, criterion }) => (criterion === undefined ? id : id + CRITERION_SEPARATOR + criterion)),
    ...divergences,
    ...rules,
  ];
}

export function verdictView(verdict: Verdict): View {
  const { headline, problems } = verdict;
  const baseName = baseNameOf(verdict);
  const sections = sectionsOf(verdict, baseName);
  const messages = (list: { message: string }[]): string[] => list.map(({ message }) => message);
  const elsewhere = [...problems.map(describeProblem), ...messages(problems), ...messages(verdict.loosened)];
  const causes = besides(
    [headline, ...elsewhere],
    messages(verdict.causes.filter((cause) => !isInTable(cause, verdict))),
  );
  const notes = (advice: boolean): string[] =>
    besides([headline, ...causes], messages(verdict.notes.filter(({ kind }) => (kind === 'power') === advice)));
  const pending = ({ blocks, accepted }: Loosening): number => Number(blocks && !accepted);
  const rated = Object.entries(verdict.criteria).map(([name, { head, advisory }]) => ({ name, rate: head, advisory }));
  return {
    status: verdict.verdict,
    headline,
    suite: suiteNameOf(verdict.suite),
    causes,
    problems,
    notes: notes(false),
    advice: notes(true),
    loosened: verdict.loosened.toSorted((a, b) => pending(b) - pending(a)).map(loosenedText),
    accepted: verdict.accepted.map((one) => ({ reason: one.reason, file: one.file, names: acceptedNames(one) })),
    table: tableOf(verdict, baseName),
    baseName,
    ...sections,
    nextToFix: verdict.verdict === 'ERROR' ? undefined : nextToFix(rated, verdict.passing.threshold),
    commands: verdict.verdict === 'SHIP' && sections.findings.length === 0 ? [] : commandsOf(verdict),
    facts: factsOf(verdict),
  };
}
