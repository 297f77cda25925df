import { canonicalJson } from '../model/json.js';
import type { Call, Result, Step } from './format.js';

/** Calls that wait for a result, each filed under several keys. */
export class WaitingCalls {
  readonly #queues = new Map<string, { turn: unknown; calls: Call[]; next: number }>();
  readonly #answered = new Set<Call>();

  /** A later turn takes a key over, since ids are reused and a call may never have been answered. */
  add(call: Call, turn: unknown, keys: readonly string[]): void {
    for (const key of keys) {
      const queue = this.#queues.get(key);
      if (queue !== undefined && queue.turn === turn) queue.calls.push(call);
      else this.#queues.set(key, { turn, calls: [call], next: 0 });
    }
  }

  /** The earliest call under the first of the keys that has one. */
  take(keys: readonly string[]): Call | undefined {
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

export function signatureOf(call: Call): string {
  return canonicalJson([call.name, call.arguments, call.unparsed_arguments]);
}

export function answer(call: Call, { result, error }: Pick<Call, 'result' | 'error'>): void {
  if (result !== undefined) call.result = result;
  if (error) call.error = true;
}

function keysOfCall({ id, name }: Call): string[] {
  const keys = [`name ${name}`, 'any'];
  return id === undefined ? [...keys, `no-id ${name}`, 'no-id'] : [...keys, `both ${id} ${name}`, `id ${id}`];
}

function keysOfResult({ id, name }: Result): string[] {
  if (id === undefined) return [name === undefined ? 'any' : `name ${name}`];
  // A client makes an id up for a call that came without one.
  return name === undefined ? [`id ${id}`, 'no-id'] : [`both ${id} ${name}`, `id ${id}`, `no-id ${name}`];
}

/** Writes each result into its call, and gives the results that have none. */
export function pairResults(steps: readonly Step[]): Result[] {
  const waiting = new WaitingCalls();
  const orphans: Result[] = [];
  for (const step of steps) {
    if (step.kind === 'reply') for (const call of step.calls) waiting.add(call, step, keysOfCall(call));
    if (step.kind !== 'result') continue;
    const call = waiting.take(keysOfResult(step));
    if (call) answer(call, step);
    else orphans.push(step);
  }
  return orphans;
}

export function callsIn(steps: readonly Step[]): Call[] {
  return steps.flatMap((step) => (step.kind === 'reply' ? step.calls : step.kind === 'call' ? [step.call] : []));
}

/** One model call: the conversation that was sent, and the calls that came back. */
export interface Round {
  sent: Step[];
  calls: Call[];
}

function isAnswered(call: Call): boolean {
  return call.result !== undefined || call.error === true;
}

/**
 * Finds each call's result in a later request. A request repeats old results, and may belong to another
 * conversation that runs at the same time, so it is searched from its end for the calls that still wait.
 */
export function pairAcrossRounds(rounds: readonly Round[]): void {
  const waiting = new WaitingCalls();
  const issued = new Set<string | undefined>();
  for (const round of rounds) {
    const orphans = pairResults(round.sent);
    const seen = new Set<string | undefined>();
    for (const echo of callsIn(round.sent).filter(isAnswered).reverse()) {
      const signature = signatureOf(echo);
      const keys = issued.has(echo.id) ? [`exact ${echo.id} ${signature}`] : [`like ${signature}`];
      // A client may rewrite the arguments. Only the last use of an id can then be the one that waits.
      if (echo.id !== undefined && !seen.has(echo.id)) keys.push(`both ${echo.id} ${echo.name}`);
      seen.add(echo.id);
      const call = waiting.take(keys);
      if (call) answer(call, echo);
    }
    for (const orphan of orphans.reverse()) {
      const call = waiting.take(keysOfResult(orphan));
      if (call) answer(call, orphan);
    }
    for (const call of round.calls.filter((made) => !isAnswered(made)).reverse()) {
      const signature = signatureOf(call);
      if (call.id !== undefined) issued.add(call.id);
      // One turn for all: the calls of conversations that run at the same time wait side by side.
      waiting.add(call, rounds, [`like ${signature}`]);
      waiting.add(call, round, [`exact ${call.id} ${signature}`, ...keysOfCall(call)]);
    }
  }
}
