// What is kept of a command that may not finish, so that `--resume` pays only for the rest. See docs/cost.md.
import { type Static, Type } from '@sinclair/typebox';
import { type Extra, Trial } from './run.js';
import { mapOf } from './schema.js';
import type { Case, Suite } from './suite.js';

/** `stamp` is the file's size and times. Hashing is bounded, so a file may have no `digest` of its content. */
export const FileState = Type.Object({ stamp: Type.String(), digest: Type.Optional(Type.String()) });
export type FileState = Static<typeof FileState>;

/** All that has to be the same for a kept trial to be used. */
export const Fingerprint = Type.Object({
  goldgate: Type.String(),
  commit: Type.Optional(Type.String()),
  base: Type.Optional(Type.String()),
  /** A digest of the flags or inputs. */
  options: Type.String(),
  /** A digest of each variable that chooses a model or a prompt. */
  variables: mapOf(Type.String()),
  /** The files that the commit does not stand for, by their paths in the checkout. */
  files: mapOf(FileState),
  /** The files and folders that Goldgate itself writes, which are left out. */
  outputs: Type.Array(Type.String()),
});
export type Fingerprint = Static<typeof Fingerprint>;

/** What `goldgate record` made of a trial. */
export const KeptRecording = Type.Object({
  /** Why its case was not saved. */
  not_saved: Type.Optional(Type.String()),
  unseen: Type.Boolean(),
  digest: Type.Optional(Type.String()),
  live_ids: mapOf(Type.String()),
});
export type KeptRecording = Static<typeof KeptRecording>;

export const KeptTrial = Type.Object({
  case: Type.String(),
  /** All else that tells its request from any other. */
  request: Type.String(),
  /** From when trials had been running with no long break. */
  since: Type.Number(),
  trial: Trial,
  recording: Type.Optional(KeptRecording),
});
export type KeptTrial = Static<typeof KeptTrial>;

/** What a resumed command must not work out afresh about head's run. */
export const KeptFacts = Type.Object({
  created_at: Type.Optional(Type.String()),
  why_live: Type.Optional(Type.String()),
});
export type KeptFacts = Static<typeof KeptFacts>;

/** A line of the file of kept trials. The first has the fingerprint. Times are in milliseconds. */
export const KeptLine = Type.Object({
  at: Type.Number(),
  fingerprint: Type.Optional(Fingerprint),
  kept: Type.Optional(KeptTrial),
  /** Files that were seen to be the agent's to write. */
  written: Type.Optional(Type.Array(Type.String())),
  facts: Type.Optional(KeptFacts),
});
export type KeptLine = Static<typeof KeptLine>;

/** A trial that a runner is asked for. */
export interface KeptRequest {
  case: Case;
  trial: number;
  extra?: Extra;
  live?: boolean;
  /** The traffic that it is replayed from. */
  base?: { packed: string };
}

/** Extra trials on both sides: from case id to their number. */
export interface PairedBatch {
  extra: Extra;
  base: Map<string, number>;
  head: Map<string, number>;
}

/** The trials that one command keeps, and those that it took over. `suite` is that of the agent which runs them. */
export interface KeptTrials {
  /** Gives each kept trial once. */
  take(suite: Suite, request: KeptRequest): KeptTrial | undefined;
  keep(suite: Suite, request: KeptRequest, trial: Trial, recording?: KeptRecording): void;
  /** Comes before either side's half of the batch is asked for. */
  beginPairs(batch: PairedBatch): void;
  readonly facts: KeptFacts;
  keepFacts(facts: KeptFacts): void;
}

/** The lines that an unfinished command left. */
export interface UnfinishedTrials {
  lines: Buffer;
  /** Makes the store go on from them. False when another command has just done that. */
  takeOver(): boolean;
}

/** Where the lines of one command go. Its methods may throw. */
export interface TrialStore {
  /** The sentence that tells how to go on from here. */
  howToResume: string;
  /** The newest first. */
  unfinished(): Promise<UnfinishedTrials[]>;
  /** `asked` counts the trials that the command has been asked for so far. */
  append(line: string, asked: number): void;
  /** Leaves the lines for a later command, and tells whether that can have them. */
  leave(): Promise<boolean>;
  /** Sees to it that no later command takes over these lines, or earlier ones with the same settings. */
  discard(): Promise<void>;
}

/** `settings` is a digest of what tells two commands on one suite apart, such as two shards. */
export type OpenTrialStore = (suite: Suite, settings: string) => TrialStore;

export interface ResumeOptions {
  resume?: boolean;
  /** The files that the command is to write. */
  outputs?: string[];
  /** By default, a file on this machine. */
  trialStore?: OpenTrialStore;
}
