// What a report quotes of a case: what the agent was asked and, with a simulated user, how the conversation ended.
import type { CaseRun, Trial } from '../model/run.js';
import type { CaseDetail } from '../model/verdict.js';
import { clip } from '../text/format.js';
import { userTurnIn } from '../traces/turns.js';

const MOST_TURNS = 3;
const LONGEST_TURN = 500;

export function inputText({ input, goal }: CaseRun): string | undefined {
  if (goal !== undefined) return `a simulated user with the goal: ${goal}`;
  return typeof input === 'string' || input === undefined ? input : JSON.stringify(input);
}

/** Undefined unless a simulated user spoke, since any other case's turns are in its file. */
export function lastTurns({ goal }: CaseRun, trial: Trial | undefined): CaseDetail['last_turns'] {
  if (goal === undefined) return undefined;
  return trial?.turns
    ?.map((trace, index) => ({
      turn: index + 1,
      user: clip(userTurnIn(trace), LONGEST_TURN),
      ...(trace.output !== undefined && { answer: clip(trace.output, LONGEST_TURN) }),
    }))
    .slice(-MOST_TURNS);
}
