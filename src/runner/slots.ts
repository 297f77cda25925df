const QUICK_MS = 25;
const LONGEST_QUEUE = 64;

export interface Slots<Job> {
  count: number;
  signal: AbortSignal;
  work(job: Job, slot: number): Promise<void>;
  /** Whether the job may be handed to a slot together with others, which then does them one after another. */
  queues?(job: Job): boolean;
}

/**
 * Works through the jobs in order. A slot takes several at a time only while jobs are all but instant, so that a
 * round trip is not paid for each, and slow jobs are still spread evenly. The first error ends the work and is thrown.
 */
export async function fillSlots<Job>(jobs: readonly Job[], { count, signal, work, queues }: Slots<Job>): Promise<void> {
  const errors: unknown[] = [];
  let next = 0;

  function take(most: number): Job[] {
    const taken = jobs.slice(next, next + Math.max(1, Math.min(most, Math.floor((jobs.length - next) / count / 8))));
    const alone = taken.length > 1 ? taken.findIndex((job) => !queues?.(job)) : -1;
    if (alone >= 0) taken.length = Math.max(1, alone);
    next += taken.length;
    return taken;
  }

  async function drain(slot: number): Promise<void> {
    let most = 1;
    while (next < jobs.length && errors.length === 0 && !signal.aborted) {
      const began = performance.now();
      await Promise.all(take(most).map((job) => work(job, slot).catch((error) => errors.push(error))));
      if (queues) most = performance.now() - began < QUICK_MS ? Math.min(most * 2, LONGEST_QUEUE) : Math.ceil(most / 4);
    }
  }

  await Promise.all(Array.from({ length: Math.min(count, jobs.length) }, (_, slot) => drain(slot)));
  if (errors.length > 0) throw errors[0];
}
