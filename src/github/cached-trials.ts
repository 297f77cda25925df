// The Actions cache as a store of finished trials, for a re-run of the same job. A runner can be killed with no
// warning, so lines are saved while trials run. An entry cannot be added to, and saving all lines each time would
// crowd out the baselines. So an entry is a part: the names of the parts before it, on one line, and then the lines
// that are new. The newest part leads to all the others, and an empty one says that the gate has finished.
import { randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { Type } from '@sinclair/typebox';
import type { Context } from '../model/context.js';
import { digestOf, tryParseJson } from '../model/json.js';
import type { OpenTrialStore, TrialStore, UnfinishedTrials } from '../model/resume.js';
import { validatorFor } from '../model/schema.js';
import type { Shard } from '../model/suite.js';
import { fillSlots } from '../runner/slots.js';
import { inChunks } from '../text/large-json.js';
import { hasCache, restoreFromCache, saveToCache } from './cache.js';

/** Each save starts a process. A gate that is over by this time has cost little, and makes none. */
const FIRST_SAVE_MS = 5000;
/** All the jobs of a repository share a limit on uploads, so shards wait this long for each two of them. */
const BETWEEN_SAVES_MS = 2000;
/** The share of the trials that is worth a save. */
const UNSAVED_SHARE = 0.05;
const FEWEST_UNSAVED = 3;
const RESTORED_AT_ONCE = 4;

/** The names of the parts so far, ending with its own. */
const PartNames = Type.Array(Type.String({ pattern: '^[0-9a-f]+$' }));

/** A first attempt has nothing to restore, so it does not ask. */
export function resumeOptionsFor(context: Context, shard?: Shard): { resume: boolean; trialStore: OpenTrialStore } {
  const { GITHUB_RUN_ID: run, GITHUB_RUN_ATTEMPT: attempt, GITHUB_JOB, GITHUB_ACTION, RUNNER_OS } = context.environment;
  const pauseMs = BETWEEN_SAVES_MS * Math.ceil((shard?.count ?? 1) / 2);
  return {
    resume: Number(attempt) > 1,
    trialStore({ name, file }, settings) {
      const step = digestOf([GITHUB_JOB, GITHUB_ACTION, RUNNER_OS, name, file, settings]);
      return new CachedTrials(context, `goldgate-trials-${run}-${step}`, pauseMs);
    },
  };
}

async function readPart(file: string): Promise<{ names: string[]; lines: Buffer }> {
  const bytes = await readFile(file);
  const start = bytes.indexOf('\n') + 1;
  const names = tryParseJson(bytes.toString('utf8', 0, start));
  if (!validatorFor(PartNames)(names)) throw new Error('the entry is damaged');
  return { names, lines: bytes.subarray(start) };
}

class CachedTrials implements TrialStore {
  readonly howToResume = 'To pay only for the trials that are left, re-run this job.';
  #parts: string[] = [];
  readonly #unsaved: string[] = [];
  #asked = 0;
  /** The cache may hold trials that a re-run would find. */
  #mayHoldTrials = false;
  #dueAt = Date.now() + FIRST_SAVE_MS;
  #timer?: NodeJS.Timeout;
  #saving?: Promise<void>;
  readonly #closed = new AbortController();

  constructor(
    private readonly context: Context,
    private readonly key: string,
    private readonly pauseMs: number,
  ) {
    // A cancelled step is killed after ten seconds, and ending the agent takes some of them. So this does not wait for that.
    context.signal.addEventListener('abort', () => this.#saveIn(0), { signal: this.#closed.signal });
  }

  async unfinished(): Promise<UnfinishedTrials[]> {
    this.#mayHoldTrials = true;
    const newest = await restoreFromCache(this.context, this.key, readPart);
    this.#mayHoldTrials = newest !== undefined && newest.lines.length > 0;
    if (!newest || !this.#mayHoldTrials) return [];

    const names = newest.names.slice(0, -1);
    const parts = new Map<string, Buffer>();
    await fillSlots(names, { count: RESTORED_AT_ONCE, signal: this.context.signal }, async (name) => {
      // A part that is lost costs only its own trials.
      const part = await restoreFromCache(this.context, `${this.key}-${name}`, readPart).catch(() => undefined);
      if (part) parts.set(name, part.lines);
    });
    const takeOver = (): boolean => {
      this.#parts = newest.names;
      return true;
    };
    // Whatever was saved after a cancellation would take the place of parts that were not read.
    this.context.signal.throwIfAborted();
    return [{ lines: Buffer.concat([...names.flatMap((name) => parts.get(name) ?? []), newest.lines]), takeOver }];
  }

  append(line: string, asked: number): void {
    if (!hasCache(this.context)) return;
    this.#unsaved.push(line);
    this.#asked = asked;
    this.#saveIfDue();
  }

  async leave(): Promise<boolean> {
    if (!hasCache(this.context)) return false;
    this.#close();
    await this.#saving;
    if (this.#unsaved.length > 0) await this.#save();
    return true;
  }

  async discard(): Promise<void> {
    this.#close();
    await this.#saving;
    if (!this.#mayHoldTrials) return;
    this.#parts = [];
    this.#unsaved.length = 0;
    await this.#save();
  }

  #close(): void {
    this.#closed.abort();
    clearTimeout(this.#timer);
  }

  #saveIfDue(): void {
    const enough = this.#unsaved.length >= Math.max(FEWEST_UNSAVED, UNSAVED_SHARE * this.#asked);
    if (enough && !this.#timer) this.#saveIn(this.#dueAt - Date.now());
  }

  #saveIn(ms: number): void {
    if (this.#saving || this.#closed.signal.aborted || this.#unsaved.length === 0) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.#saving = this.#saveMeanwhile();
      },
      Math.max(0, ms),
    );
  }

  /** The lines of a save that fails stay unsaved, so only the last save's failure is worth a warning. */
  async #saveMeanwhile(): Promise<void> {
    const failed = await this.#save().then(
      () => false,
      () => true,
    );
    this.#dueAt = Date.now() + this.pauseMs * (failed ? 30 : 1);
    [this.#saving, this.#timer] = [undefined, undefined];
    if (this.context.signal.aborted && !failed) this.#saveIn(0);
    else this.#saveIfDue();
  }

  /** It has to work after a cancellation, so it does not take the job's signal. */
  async #save(): Promise<void> {
    const name = randomBytes(4).toString('hex');
    const [names, lines] = [[...this.#parts, name], [...this.#unsaved]];
    // A save that is reported as failed may have arrived.
    this.#mayHoldTrials = true;
    await saveToCache({ environment: this.context.environment }, `${this.key}-${name}`, (file) =>
      writeFile(file, inChunks([`${JSON.stringify(names)}\n`, ...lines])),
    );
    this.#parts = names;
    this.#unsaved.splice(0, lines.length);
  }
}
