// The notes: all that limits trust in a verdict without changing it. A clean deterministic run has none.
import { isAdvisory } from '../../model/gate.js';
import type { Note } from '../../model/verdict.js';
import { advisoryErrors } from '../../results/errors.js';
import { spendOf } from '../../results/summary.js';
import { crashed, diverged, isLive, isPlanned } from '../../results/trials.js';
import { capitalized, dollars, grouped, plural, someOf } from '../../text/format.js';
import { type Cap, planBatch } from '../noise/next-batch.js';
import { failsOnSameReplies } from '../noise/untouched.js';
import { dropOf, type Unpaired } from '../pairs.js';
import type { Assessment, Conclusion } from '../rules/rule.js';
import { budgetNotes } from './budget.js';

export function notesOf(assessment: Assessment, conclusions: Conclusion[]): Note[] {
  const { base, errors } = assessment;
  const notes: Note[] = [
    ...('missing' in base && base.missing !== 'not_wanted'
      ? [{ kind: 'baseline', message: base.reason } as const]
      : []),
    ...assessment.notes,
    ...untouchedNotes(assessment),
    ...caseNotes(assessment),
    ...recordingNotes(assessment),
    ...uncountedNotes(assessment),
    ...(errors.length > 0 ? [] : noiseNotes(assessment)),
    ...budgetNotes(assessment.budget),
    ...conclusions.flatMap((conclusion) => conclusion.notes ?? []),
  ];
  return [...new Map(notes.map((note) => [note.message, note])).values()];
}

function namesOf(cases: { id: string }[]): string {
  return someOf(cases.map(({ id }) => id).sort());
}

/** A note on some cases, or none when there are none. `say` gets them as in "2 cases (a, b)". */
function about(kind: Note['kind'], cases: { id: string }[], say: (cases: string) => string): Note[] {
  if (cases.length === 0) return [];
  return [{ kind, message: say(`${plural(cases.length, 'case')} (${namesOf(cases)})`) }];
}

/** Unlike a live failure, these need no further trial to rule out the model. That matters most where there is no key. */
function untouchedNotes(assessment: Assessment): Note[] {
  const failing = assessment.pairing.countedPairs.filter(
    ({ kase, criterion, accepted }) => !accepted && failsOnSameReplies({ kase, criteria: [criterion] }, assessment),
  );
  return about(
    'noise',
    [...new Set(failing.map(({ kase }) => kase))],
    (cases) =>
      `${cases} got the same model replies as on base, and failed a check that base did not. So look for the cause in the agent's code, its tools or the check, and not in the model.`,
  );
}

function caseNotes({ head, protection, pairing, changes }: Assessment): Note[] {
  const advised = pairing.shared.filter(({ pairs }) =>
    pairs.some(({ advisory, actual }) => advisory && dropOf(actual) > 0),
  );
  const removed = changes.ids.removed.map((id) => ({ id }));
  const [ifRemoved, ifRedefined] = protection
    ? ["Base's definitions were still judged here.", "The comparison uses base's definitions."]
    : [
        'A removed case is not compared, so a regression in it would not show.',
        'Each side was judged by its own definitions.',
      ];
  return [
    ...about('cases', head.filtered ? head.cases : [], (cases) => `Only a selection was run: ${cases}.`),
    ...about('cases', removed, (cases) => `This change removes ${cases}. ${ifRemoved}`),
    ...about('cases', changes.redefined, (cases) => `This change redefines ${cases}. ${ifRedefined}`),
    ...about('cases', advised, (cases) => `An advisory criterion went down on ${cases}. It counts in no total.`),
  ];
}

function recordingNotes({ head, pairing, accepted }: Assessment): Note[] {
  const changed = pairing.shared.filter(
    (kase) => kase.head.recordings !== undefined && kase.base.recordings !== kase.head.recordings,
  );
  const stale = pairing.shared.filter((kase) => kase.base.trials.some(diverged) && kase.head.trials.some(diverged));
  const waived = head.cases.filter(({ id, trials }) => trials.some(diverged) && accepted.coversDivergence(id));
  const live = head.mode === 'replay-or-live' ? head.cases.filter(({ trials }) => trials.some(isLive)) : [];
  const { cost_usd, cost_estimated } = spendOf(live, isLive);
  const cost =
    cost_usd === null ? 'an unknown cost' : `${cost_estimated ? 'an estimated' : 'a'} cost of ${dollars(cost_usd)}`;
  return [
    ...about(
      'recordings',
      changed,
      (cases) => `The recordings of ${cases} changed. One good recording does not show how often a case passes.`,
    ),
    ...about(
      'recordings',
      stale,
      (cases) =>
        `Replay diverged on both base and head for ${cases}, so the results there are still unknown. Run goldgate record to replace the stale recordings.`,
    ),
    ...about(
      'recordings',
      waived,
      (cases) => `The divergence of ${cases} is accepted. Nothing is known there until it is recorded again.`,
    ),
    ...about(
      'live',
      live,
      () => `${grouped(live.length)} of ${plural(head.cases.length, 'case')} ran live, at ${cost}: ${namesOf(live)}.`,
    ),
  ];
}

const WHY_UNPAIRED: Record<Unpaired['why'], string> = {
  added: 'base does not have',
  removed: 'head does not have',
  skipped_on_base: 'base skipped',
  skipped_on_head: 'head skipped',
};

function uncountedNotes({ gate, head, pairing }: Assessment): Note[] {
  const crashing = pairing.shared.filter(({ base }) => base.trials.some(crashed));
  const wholly = crashing.filter(({ baseTrials }) => baseTrials.length === 0);
  const partly = crashing.filter(({ baseTrials }) => baseTrials.length > 0);
  const stale = pairing.shared.filter(({ base, head }) => base.trials.some(diverged) && !head.trials.some(diverged));
  const notes = [
    ...about('uncounted', wholly, (cases) => `Left out of the comparison: ${cases} that crashed or timed out on base.`),
    ...about(
      'uncounted',
      partly,
      (cases) => `Some trials of ${cases} crashed or timed out on base. Those trials are left out.`,
    ),
    ...about('uncounted', stale, (cases) => `Replay diverged on base for ${cases}. Those trials are left out.`),
    ...advisoryErrors(head.cases, gate).map((message): Note => ({ kind: 'uncounted', message })),
  ];
  for (const [why, text] of Object.entries(WHY_UNPAIRED)) {
    const checks = pairing.unpaired
      .filter((entry) => entry.why === why && !isAdvisory(gate, entry.criterion))
      .map(({ kase, criterion }) => `${criterion} on ${kase.id}`);
    const message = `Not counted: ${plural(checks.length, 'check')} that ${text} (${someOf(checks, 5)}).`;
    if (checks.length > 0) notes.push({ kind: 'uncounted', message });
  }
  return notes;
}

const CAP_WORDS: Record<Cap['key'], (value: number) => string> = {
  max_extra_runs: (runs) => plural(runs, 'extra run'),
  max_extra_cost_usd: (usd) => `${dollars(usd)} for extra runs`,
  budget_usd: (usd) => `${dollars(usd)} for the whole gate`,
};

function noiseNotes(assessment: Assessment): Note[] {
  const { gate, head, findings, confirming, headAlone } = assessment;
  const messages: string[] = [];
  const ranAgain = head.cases.some(({ trials }) => !trials.every(isPlanned));
  if (headAlone && ranAgain && 'run' in assessment.base && !assessment.confirmingOutage) {
    messages.push(
      assessment.history
        ? 'Base could not be run again, so its history stands for it. History alone cannot tell a changed model from a regression.'
        : 'Base could not be run again, so its stored trials stand for it. A pass there may have been luck, so a drop is harder to tell from chance.',
    );
  }

  const unconfirmed = new Set(
    findings.filter(({ standing }) => standing === 'unconfirmed').map(({ subject }) => subject),
  );
  if (unconfirmed.size > 0) {
    const what = capitalized([...unconfirmed].sort().join(' and '));
    const how = confirming
      ? 'No test could rule out chance, but it showed in every trial here, so the threshold decided'
      : `${gate.confirm ? 'Nothing could be run again' : 'Confirming is switched off'}, so the threshold decided alone, and live results can differ by chance`;
    messages.push(`${what} ${unconfirmed.size === 1 ? 'was' : 'were'} not confirmed. ${how}.`);
  }

  const { cap } = planBatch(assessment, findings);
  if (cap) {
    const amount = CAP_WORDS[cap.key](cap.value);
    const outcome = findings.some(({ standing }) => standing === 'inconclusive')
      ? ', so the result is inconclusive'
      : '';
    messages.push(`Confirming stopped at the cap of ${amount} (${cap.key})${outcome}. Raise the cap to let it finish.`);
  } else if (assessment.budget?.refused) {
    messages.push('Some extra trials were not run, since budget_usd was reached. Raise it to let them run.');
  }
  const unpriced = head.cases.some(({ trials }) =>
    trials.some((trial) => trial.extra && !trial.fault && trial.trace.cost_usd === undefined),
  );
  if (gate.max_extra_cost_usd !== undefined && unpriced) {
    messages.push('Some extra runs did not tell their cost, so max_extra_cost_usd could not count them.');
  }
  return messages.map((message) => ({ kind: 'noise', message }));
}
