// Keeps each trial of a command as it finishes, and hands a resumed command those that it need not run again.
//
//   fingerprint.ts   what must be the same (files.ts, written.ts)
//   earlier.ts       reads the kept lines, and chooses which to go on from
//   local-store.ts   holds the lines; in the Action, github/cached-trials.ts does
import type { Context } from '../model/context.js';
import { messageOf } from '../model/errors.js';
import { digestOf, digestOfText } from '../model/json.js';
import type {
  KeptFacts,
  KeptLine,
  KeptRecording,
  KeptRequest,
  KeptTrial,
  KeptTrials,
  PairedBatch,
  ResumeOptions,
  TrialStore,
} from '../model/resume.js';
import type { Trial } from '../model/run.js';
import type { Suite, SuiteOptions } from '../model/suite.js';
import { hasVoid } from '../results/void.js';
import { grouped } from '../text/format.js';
import { describeResumption, type EarlierCommand, resumeFrom } from './earlier.js';
import { MOST_FILES } from './files.js';
import { type CurrentState, currentState } from './fingerprint.js';
import { localStore } from './local-store.js';
import { watchFiles } from './written.js';

/** One side of a large batch can take this long. So after a shorter break, the two sides' trials lie no further apart than usual. */
const LONG_BREAK_MS = 3_600_000;
const NOT_KEPT = 'Finished trials could not be kept, so resuming would pay for them again';
const ALL_AT_ONCE = 'Running all trials, since a harness cannot go on from where it stopped.';
const TOO_MANY_FILES = `Running all trials, since the config's folder is not in git, and holds over ${grouped(MOST_FILES.outsideGit)} files to compare.`;

/** What one command adds to the options that all have. */
export interface Purpose {
  /** Flags of its own that decide which trials run, and how. */
  flags?: unknown;
  /** Files and folders that it writes. */
  outputs?: string[];
  /** What head is compared with. */
  base?: string;
  /** The time of base's stored run. */
  baseline?: string;
}

interface Begun extends Pick<Purpose, 'baseline'> {
  root: string;
  store: TrialStore;
  newlyWritten(): string[];
  /** The first line, until it is in the store. */
  first?: KeptLine;
}

/**
 * Runs a command that can be resumed. Its kept trials are discarded if it has finished, and are left for `--resume` if it
 * has not, or throws. `hasVoid` says that some trial was void, so that running the command again could tell more.
 */
export async function keepingTrials<Result>(
  options: SuiteOptions & ResumeOptions,
  context: Context,
  command: (keptTrials: TrialKeeper) => Promise<Result>,
  isFinished: (result: Result, hasVoid: boolean) => boolean,
): Promise<Result> {
  const keptTrials = new TrialKeeper(options, context);
  let finished = false;
  try {
    const result = await command(keptTrials);
    finished = isFinished(result, keptTrials.hasVoid);
    return result;
  } finally {
    await keptTrials.end(finished);
  }
}

/** Before `begin` it keeps nothing. Whatever goes wrong in it is a warning. */
export class TrialKeeper implements KeptTrials {
  readonly facts: KeptFacts = {};
  #begun?: Begun;
  /** By case and request. Base's crashed trials are asked for a second time, so a request can have several. */
  readonly #waiting = new Map<string, KeptTrial[]>();
  #since = Date.now();
  #asked = 0;
  #keptOfHead = 0;
  #hasTrials = false;
  #hasVoid = false;
  #failed = false;

  constructor(
    private readonly options: SuiteOptions & ResumeOptions,
    private readonly context: Context,
  ) {}

  get hasVoid(): boolean {
    return this.#hasVoid;
  }

  /** The agent may change files, so this comes before it starts. */
  async begin(suite: Suite, { flags, base, baseline, outputs = [] }: Purpose = {}): Promise<void> {
    const { overrides, selection, resume, trialStore = localStore } = this.options;
    if (suite.agent.kind === 'harness') return resume ? this.context.progress.note(ALL_AT_ONCE) : undefined;
    const at = Date.now();
    const invocation = {
      options: [overrides, selection, flags],
      base,
      outputs: [...outputs, ...(this.options.outputs ?? [])],
    };
    const current = await currentState(suite, invocation, this.context);
    if (!current) return resume ? this.context.progress.note(TOO_MANY_FILES) : undefined;

    const { fingerprint, kinds } = current;
    const { root } = suite.folders;
    const store = trialStore(suite, digestOf([fingerprint.options, fingerprint.variables]));
    const newlyWritten = watchFiles(root, kinds, fingerprint.files);
    this.#begun = { root, store, baseline, newlyWritten, first: { at, fingerprint } };
    if (resume) await this.#resume(this.#begun, current);
  }

  async #resume(begun: Begun, current: CurrentState): Promise<void> {
    const { progress, signal } = this.context;
    try {
      const resumption = resumeFrom(await begun.store.unfinished(), begun.root, current);
      progress.note(describeResumption(resumption));
      if ('refused' in resumption) return;
      begun.first = undefined;
      this.#takeOver(resumption.earlier);
      this.#append({ written: [...resumption.written, ...current.fingerprint.outputs] });
    } catch (error) {
      if (signal.aborted) return;
      progress.warn(`Running all trials, since the kept ones could not be read (${messageOf(error)}).`);
    }
  }

  #takeOver({ trials, to, facts }: EarlierCommand): void {
    for (const kept of trials) {
      const key = kept.request + kept.case;
      this.#waiting.set(key, [...(this.#waiting.get(key) ?? []), kept]);
    }
    if (Date.now() - to < LONG_BREAK_MS) this.#since = trials.at(-1)?.since ?? this.#since;
    Object.assign(this.facts, facts);
    this.#hasTrials = true;
  }

  take(suite: Suite, request: KeptRequest): KeptTrial | undefined {
    this.#asked++;
    if (this.#waiting.size === 0) return undefined;
    return this.#waiting.get(this.#requestKey(suite, request) + request.case.id)?.shift();
  }

  keep(suite: Suite, request: KeptRequest, trial: Trial, recording?: KeptRecording): void {
    if (hasVoid(trial)) {
      this.#hasVoid = true;
      return;
    }
    const kept = {
      case: request.case.id,
      request: this.#requestKey(suite, request),
      since: this.#since,
      trial,
      recording,
    };
    this.#hasTrials = true;
    // A killed command cannot look at the files once more. Looking after every trial would be slow, so the gaps double.
    const looks = this.#isHead(suite) && Number.isInteger(Math.log2(++this.#keptOfHead));
    this.#append({ kept, written: looks ? this.#begun?.newlyWritten() : undefined });
  }

  /**
   * A run of base that was stored since may hold the kept trials of base. Any others that are asked for then are meant
   * to be compared with it, so its time is part of their request.
   */
  #requestKey(suite: Suite, { case: kase, trial, extra, live, base }: KeptRequest): string {
    const replays = base && digestOfText(base.packed);
    const side = this.#isHead(suite) ? 'head' : `base ${extra ? '' : (this.#begun?.baseline ?? '')}`;
    return `${[side, kase.digest, trial, extra?.stage, extra?.round, live, replays].join()};`;
  }

  #isHead({ folders }: Suite): boolean {
    return folders.root === this.#begun?.root;
  }

  /**
   * The extra trials of the two sides can be compared only if both met the same model, and a vendor may change that at any
   * time. So a case's kept ones are dropped if a long break came before both sides had finished theirs.
   */
  beginPairs({ extra, base, head }: PairedBatch): void {
    const inBatch = ({ case: id, trial }: KeptTrial): boolean =>
      base.has(id) && trial.extra?.stage === extra.stage && trial.extra.round === extra.round;
    const times = new Map<string, number[]>();
    for (const kept of [...this.#waiting.values()].flat().filter(inBatch)) {
      times.set(kept.case, [...(times.get(kept.case) ?? []), kept.since]);
    }
    const isParted = ({ case: id, since }: KeptTrial): boolean => {
      const ofCase = times.get(id) ?? [];
      const isWhole = ofCase.length >= (base.get(id) ?? 0) + (head.get(id) ?? 0) && new Set(ofCase).size === 1;
      return !isWhole && since !== this.#since;
    };
    for (const [key, trials] of this.#waiting) {
      this.#waiting.set(
        key,
        trials.filter((kept) => !(inBatch(kept) && isParted(kept))),
      );
    }
  }

  keepFacts(facts: KeptFacts): void {
    Object.assign(this.facts, facts);
    this.#append({ facts });
  }

  /** A command that has finished is not resumed: running it again is meant to give new trials. */
  async end(finished: boolean): Promise<void> {
    if (!this.#begun) return;
    const { store, newlyWritten } = this.#begun;
    const { progress, signal } = this.context;
    const discards = finished && !signal.aborted;
    try {
      if (discards) return await store.discard();
      if (this.#begun.first) return;
      this.#append({ written: newlyWritten() });
      if ((await store.leave()) && this.#hasTrials) progress.note(store.howToResume);
    } catch (error) {
      this.#warn(discards ? 'The kept trials could not be discarded' : NOT_KEPT, error);
    }
  }

  #append(line: Omit<KeptLine, 'at'>): void {
    if (!this.#begun || this.#failed) return;
    const { store, first } = this.#begun;
    try {
      if (first) store.append(`${JSON.stringify(first)}\n`, this.#asked);
      this.#begun.first = undefined;
      store.append(`${JSON.stringify({ at: Date.now(), ...line })}\n`, this.#asked);
    } catch (error) {
      this.#warn(NOT_KEPT, error);
    }
  }

  #warn(what: string, error: unknown): void {
    if (!this.#failed) this.context.progress.warn(`${what} (${messageOf(error)}).`);
    this.#failed = true;
  }
}
