import type { ShownTrial } from '../../model/context.js';
import { withUserTurn } from '../../traces/turns.js';
import { type StepView, stepsOf } from './of-trace.js';

/** One trial in full, for `run --verbose`. */
export interface TrialView {
  title: string;
  steps: StepView[];
  logged: string;
  /** Its fault, or else each check that did not pass. */
  problems: string[];
}

function conversationOf({ trial: { trace, turns = [trace] }, inputs, isImported }: ShownTrial): StepView[] {
  if (isImported) {
    const steps = stepsOf(trace);
    const asked = steps.some(({ kind }) => kind === 'user') ? [] : inputs;
    return [...asked.map((text): StepView => ({ kind: 'user', text })), ...steps];
  }
  // An agent's own trace may hold no message from the user, or all the earlier ones, and a turn that failed may have none.
  return inputs.flatMap((input, at) => stepsOf(withUserTurn(turns[at] ?? {}, input)));
}

export function trialView(shown: ShownTrial): TrialView {
  const { trial, source, fault, checks } = shown.trial;
  const unmet = checks.filter(({ status }) => status === 'fail' || status === 'error');
  const problems = fault
    ? [fault.message]
    : unmet.map(({ criterion, message }) => (message ? `${criterion}: ${message}` : criterion));
  const outcome = fault?.kind.replace('_', ' ') ?? (unmet.length > 0 ? 'failed' : 'passed');
  return {
    title: `${shown.id}, trial ${trial} (${source}): ${outcome}`,
    steps: conversationOf(shown),
    logged: shown.logged,
    problems,
  };
}
