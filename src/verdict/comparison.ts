// What the gate hands over to be decided: the two runs, the rules that apply, and what is known of their branch.
import type { Acceptance } from '../model/acceptance.js';
import type { Gate } from '../model/gate.js';
import type { History } from '../model/history.js';
import type { CaseRun, Run, Trial } from '../model/run.js';
import type { BudgetState } from '../model/spent.js';
import type { Loosening, Note, Side } from '../model/verdict.js';

/** The run of base that head is compared with. */
export interface Baseline {
  run: Run;
  origin: Side['origin'];
  /** The branch or ref that people know it by. */
  label?: string;
  /** Set when trials in base's checkout failed, and it has no `setup`: head's git-ignored files that it lacks. */
  lackedFiles?: string[];
}

/**
 * Why there is no baseline. `not_wanted`: a push, which only saves its run. `waived`: base has no config, or
 * `on_missing_baseline` is `skip`. `unavailable`: base is needed and cannot be had.
 */
export interface NoBaseline {
  missing: 'not_wanted' | 'waived' | 'unavailable';
  /** One or more plain sentences. */
  reason: string;
  /** A clause for the headline, where that would mislead without one. */
  cause?: string;
  /** Base ran, and passed no check that needs an answer or a call. */
  broken?: boolean;
}

/** A setting that the pull request made more lenient, or a case that it changed where base's cannot be read. */
export interface LoosenedSetting extends Omit<Loosening, 'accepted'> {
  /** Head's value applies once it is accepted, and may then make these go away. */
  mayCure?: 'crashes' | 'divergences';
}

/** All that a verdict is decided from. */
export interface Comparison {
  base: Baseline | NoBaseline;
  /** Under `protect`, it holds every case of base as base defines it, and the cases that head added. */
  head: Run;
  gate: Gate;
  /**
   * For a pull request, the history of base's branch. Base's own run may or may not be among its runs. For a run of that
   * branch itself, its history before this run.
   */
  history?: History;
  /**
   * Whether an accept file that is new to the history names the rule `drift`. It is base's file or, for a run of the
   * branch itself, head's. Such a run has this set only when it is compared with its history.
   */
  acceptedDrift?: boolean;
  /** The name of the branch whose history it is, where that is known. */
  branch?: string;
  /** Under `protect`: the cases of `head` that the pull request removed, and its own results for those it redefined. */
  protection?: { removed: string[]; redefined: CaseRun[] };
  loosened: LoosenedSetting[];
  accepted: Acceptance[];
  /** Ids of the cases whose divergence an accept file names, also one that is merged by now. */
  onceAccepted?: string[];
  /** Ids of the cases that base's stored run passed and that base fails now. That run is then no longer `base`. */
  nowFailing?: string[];
  /** Extra trials that are compared with nothing: controls, and those of a checkout that is in doubt. */
  uncompared?: Trial[];
  /** The sides on which more trials can be run. */
  rerun: { base: boolean; head: boolean };
  /** What has been paid so far, and may be. */
  budget?: BudgetState;
  notes: Note[];
  flags: string[];
  /** An ISO 8601 time. */
  now: string;
}
