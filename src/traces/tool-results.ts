// Most formats give a tool's result apart from its call. Ids would link the two, but they may be missing, reused or made
// up by a client. So a call waits under several keys, and a result tries its own keys from the surest to the loosest.

import { callsIn, type ResultStep, signatureOf, type TranscriptCall, type TranscriptStep } from './format.js';

/** Calls that wait for a result, each filed under several keys. */
export class WaitingCalls {
  readonly #queues = new Map<string, { turn: unknown; calls: TranscriptCall[]; next: number }>();
  readonly #answered = new Set<TranscriptCall>();

  /**
   * Ids are reused, and a call may never get a result, so the calls of a new turn replace those under the same key.
   * `turn` is any value that the calls of one turn share.
   */
  add(call: TranscriptCall, turn: unknown, keys: readonly string[]): void {
    for (const key of keys) {
      const queue = this.#queues.get(key);
      if (queue !== undefined && queue.turn === turn) queue.calls.push(call);
      else this.#queues.set(key, { turn, calls: [call], next: 0 });
    }
  }

  /** The earliest call under the first of the keys that has one. */
  take(keys: readonly string[]): TranscriptCall | undefined {
    for (const key of keys) {
      const queue = this.#queues.get(key);
      while (queue !== undefined && queue.next < queue.calls.length) {
        const call = queue.calls[queue.next++];
        if (call === undefined || this.#answered.has(call)) continue;
        this.#answered.add(call);
        return call;
      }
    }
    return undefined;
  }
}

export function setResult(call: TranscriptCall, { result, error }: Pick<TranscriptCall, 'result' | 'error'>): void {
  if (result !== undefined) call.result = result;
  if (error) call.error = true;
}

function keysOfCall({ id, name }: TranscriptCall): string[] {
  const keys = [`name ${name}`, 'any'];
  return id === undefined ? [...keys, `no-id ${name}`, 'no-id'] : [...keys, `both ${id} ${name}`, `id ${id}`];
}

function keysOfResult({ id, name }: ResultStep): string[] {
  if (id === undefined) return [name === undefined ? 'any' : `name ${name}`];
  // A client makes an id up for a call that came without one, so a result with an id may belong to a call with none.
  return name === undefined ? [`id ${id}`, 'no-id'] : [`both ${id} ${name}`, `id ${id}`, `no-id ${name}`];
}

/** Writes each result into its call, and gives the results that have none. */
export function pairResults(steps: readonly TranscriptStep[]): ResultStep[] {
  const waiting = new WaitingCalls();
  const orphans: ResultStep[] = [];
  for (const step of steps) {
    if (step.kind === 'reply') for (const call of step.calls) waiting.add(call, step, keysOfCall(call));
    if (step.kind !== 'result') continue;
    const call = waiting.take(keysOfResult(step));
    if (call) setResult(call, step);
    else orphans.push(step);
  }
  return orphans;
}

/** One model call: the conversation that was sent, and the calls that came back. */
export interface TracedCall {
  sent: TranscriptStep[];
  calls: TranscriptCall[];
}

function isAnswered(call: TranscriptCall): boolean {
  return call.result !== undefined || call.error === true;
}

/**
 * Finds each call's result in a later request. A request repeats old results, and may belong to another
 * conversation that runs at the same time, so it is searched from its end for the calls that still wait.
 */
export function pairAcrossModelCalls(modelCalls: readonly TracedCall[]): void {
  const waiting = new WaitingCalls();
  const issued = new Set<string | undefined>();
  for (const modelCall of modelCalls) {
    const orphans = pairResults(modelCall.sent);
    const seen = new Set<string | undefined>();
    for (const repeated of callsIn(modelCall.sent).filter(isAnswered).reverse()) {
      const signature = signatureOf(repeated);
      const keys = issued.has(repeated.id) ? [`exact ${repeated.id} ${signature}`] : [`like ${signature}`];
      // A client may rewrite the arguments, so id and name are tried too. Ids are reused, so only for an id's last use.
      if (repeated.id !== undefined && !seen.has(repeated.id)) keys.push(`both ${repeated.id} ${repeated.name}`);
      seen.add(repeated.id);
      const call = waiting.take(keys);
      if (call) setResult(call, repeated);
    }
    for (const orphan of orphans.reverse()) {
      const call = waiting.take(keysOfResult(orphan));
      if (call) setResult(call, orphan);
    }
    for (const call of modelCall.calls.filter((made) => !isAnswered(made)).reverse()) {
      const signature = signatureOf(call);
      if (call.id !== undefined) issued.add(call.id);
      // Conversations that run at the same time may make equal calls. Those must not replace each other, so under this
      // key all model calls count as one turn.
      waiting.add(call, modelCalls, [`like ${signature}`]);
      waiting.add(call, modelCall, [`exact ${call.id} ${signature}`, ...keysOfCall(call)]);
    }
  }
}
