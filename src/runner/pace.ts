// Decides how fast a run's live trials start. A rate limit is often the run's own doing, so an outage in one trial pauses
// them all, and fewer run at once afterwards.
import { setTimeout as sleep } from 'node:timers/promises';
import { mayPass, OUTAGE_WAIT_MS, type Outage, outageCause } from '../model/outage.js';
import type { Suite } from '../model/suite.js';
import { capitalized, duration, plural } from '../text/format.js';

/** A pause doubles for as long as no trial gets through. */
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;
/** One more slot is used after this many valid trials for each slot in use. */
const TRIALS_TO_GROW = 2;

export class Pace {
  /** How many trials may run at once. */
  slots: number;
  #leftMs: number;
  #pausedAt = Number.NEGATIVE_INFINITY;
  #resumeAt = 0;
  #nextStart = 0;
  #pausesInARow = 0;
  #validInARow = 0;

  constructor(
    private readonly suite: Pick<Suite, 'concurrency' | 'outage_wait_ms' | 'trials_per_minute'>,
    private readonly signal: AbortSignal,
    private readonly note: (message: string) => void,
  ) {
    this.slots = suite.concurrency;
    this.#leftMs = suite.outage_wait_ms ?? OUTAGE_WAIT_MS;
  }

  /** Whether a live trial has to call `waitToStart` before it starts. */
  get isHeld(): boolean {
    return this.suite.trials_per_minute !== undefined || this.#resumeAt > 0;
  }

  /** Resolves when the next live trial may start, or the run is aborted. */
  async waitToStart(): Promise<void> {
    await this.#until(() => Math.max(this.#resumeAt, this.#nextStart));
    // Other trials may have been waiting for the same moment, and only the first of them gets it.
    if (performance.now() < this.#nextStart && !this.signal.aborted) return this.waitToStart();
    this.#nextStart = performance.now() + 60_000 / (this.suite.trials_per_minute ?? Number.POSITIVE_INFINITY);
  }

  /** Pauses the run for an outage that was met by work which began at `began`. Gives whether to try that work again. */
  pause(outage: Outage, began: number): boolean {
    if (!mayPass(outage)) return false;
    const now = performance.now();
    // Work that was under way when the last pause began has met the same outage, so it needs no pause of its own.
    const isNew = began >= this.#pausedAt;
    // The run has already spent this long on the outage. Otherwise each try of a silent model would be free.
    if (isNew) this.#leftMs = Math.max(0, this.#leftMs - (outage.unansweredMs ?? 0));
    const usual = Math.min(FIRST_PAUSE_MS * 2 ** this.#pausesInARow, LONGEST_PAUSE_MS, this.#leftMs);
    const pauseMs = Math.max(isNew ? usual : 0, outage.retryAfterMs ?? 0);
    const addedMs = Math.max(0, pauseMs - Math.max(0, this.#resumeAt - now));
    if (addedMs > this.#leftMs || (isNew && this.#leftMs < 1)) {
      // Going slowly has not helped, and would only put off the end of the run.
      if (this.#pausesInARow > 1) this.slots = this.suite.concurrency;
      return false;
    }

    this.#leftMs -= addedMs;
    this.#resumeAt = Math.max(this.#resumeAt, now + pauseMs);
    if (!isNew) return true;
    this.#pausedAt = now;
    this.#pausesInARow++;
    this.#validInARow = 0;
    this.slots = Math.ceil(this.slots / 2);
    const next = `Waiting ${duration(pauseMs)}, then going on with ${plural(this.slots, 'trial')} at a time`;
    this.note(`${capitalized(outageCause(outage))}. ${next} (${duration(this.#leftMs)} of outage_wait_ms left).`);
    return true;
  }

  /** Pauses the run as `pause` does, for work that is under way and waits where it is. Gives whether to try it again. */
  async waitOut(outage: Outage, began: number): Promise<boolean> {
    if (!this.pause(outage, began)) return false;
    await this.#until(() => this.#resumeAt);
    return !this.signal.aborted;
  }

  /** A trial that began at `began` met no outage. */
  succeeded(began: number): void {
    if (began < this.#pausedAt) return;
    this.#pausesInARow = 0;
    if (this.slots === this.suite.concurrency || ++this.#validInARow < TRIALS_TO_GROW * this.slots) return;
    this.#validInARow = 0;
    this.slots++;
  }

  /** The moment can move while we wait, so it is asked for again after each sleep. */
  async #until(moment: () => number): Promise<void> {
    const { signal } = this;
    while (performance.now() < moment() && !signal.aborted) {
      await sleep(Math.min(moment() - performance.now(), LONGEST_PAUSE_MS), undefined, { signal }).catch(
        () => undefined,
      );
    }
  }
}
