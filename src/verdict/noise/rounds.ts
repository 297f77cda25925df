// Says whether a drop that is neither confirmed nor cleared gets another round, and whether base joins it.
import type { Evidence } from '../evidence.js';
import { CONFIRM, type WantedTrials } from './finding.js';

interface RoundRequest {
  ids: string[];
  /** How many trials of a case main counts for, on average. */
  onMain: number;
  /** The drop looks real. Only rounds that both sides ran can confirm it, so base joins at once. */
  likely: boolean;
}

/** A trial adds the most on the side that is less well known. So head runs alone until it has caught up with main. */
export function nextRound(
  { ids, onMain, likely }: RoundRequest,
  { plannedTrials, rounds, headAlone }: Evidence,
): WantedTrials {
  const caughtUp = plannedTrials + rounds > Math.min(onMain / 2, CONFIRM.trialsAlone);
  if (rounds >= CONFIRM.mostRounds + plannedTrials) return {};
  if (headAlone && caughtUp && rounds >= CONFIRM.roundsWithoutBase) return {};
  return caughtUp || likely ? { roundIfUndecided: ids } : { headRoundIfUndecided: ids };
}
