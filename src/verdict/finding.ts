import type { Gate } from '../model/gate.js';
import type { Standing } from '../model/verdict.js';

/** The constants of the confirming procedure. `npm run bench:noise` measures what they give. */
export const CONFIRM = {
  /** Fresh trials a side for a case that flipped, and how many more each time that they nearly confirm a drop. */
  flipTrials: 4,
  moreTrials: 2,
  /** Rounds of the whole suite, after the planned trials. */
  rounds: 3,
  /** A rise is tested on fresh rounds alone, and a single case needs four to reach `lastLevel`. */
  riseRounds: 4,
  /** The part of its threshold that a drop must reach for rounds to be run. */
  lean: 0.25,
  /** The significance levels: for flipped cases, for early rounds, for the last, and where there is only one look. */
  flipLevel: 0.015,
  earlyLevel: 0.005,
  lastLevel: 0.025,
  soleLevel: 0.05,
  /** Above these p-values, more trials of the flipped cases, or each next round, are not worth their cost. */
  promisingFlips: 0.1,
  promisingRounds: [1, 0.25, 0.15],
} as const;

/** How far confirming has come. */
export interface Progress {
  /** Head's live cases are run again, or have been. Otherwise the trials at hand are all that there will be. */
  confirming: boolean;
  rounds: number;
}

/** The extra trials that would help to settle a rule, as ids of live cases. */
export interface Wish {
  /** To have their first fresh trials. */
  flips?: string[];
  /** To have some more. */
  more?: string[];
  /** To be run once more a side. */
  round?: string[];
}

/** What the trials say about one rule. There is no standing when its threshold was never reached. */
export interface Finding {
  standing?: Standing;
  p?: number;
  wish?: Wish;
}

export function holdsUp({ standing }: Finding): boolean {
  return standing === 'exact' || standing === 'confirmed' || standing === 'unconfirmed';
}

/** It trips its rule, or warns. */
export function isOpen(finding: Finding): boolean {
  return holdsUp(finding) || finding.standing === 'inconclusive';
}

export function trips(finding: Finding, gate: Gate): boolean {
  return holdsUp(finding) || (finding.standing === 'inconclusive' && gate.on_inconclusive === 'block');
}
