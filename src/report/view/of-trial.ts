import type { ShownTrial } from '../../model/context.js';
import { conversationOf, type Turn } from '../../results/conversation.js';

/** One trial in full, for `run --verbose`. */
export interface TrialView {
  title: string;
  turns: Turn[];
  logged: string;
  /** Its fault, or else each check that did not pass. */
  problems: string[];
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
    // The fault is the first of the problems, so it is no step as well.
    turns: conversationOf({ ...shown.trial, fault: undefined }, shown.inputs, shown.isImported),
    logged: shown.logged,
    problems,
  };
}
