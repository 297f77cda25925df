// A replayed reply is there at once. These keep what an agent may rely on of the timing with which it first came.
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RecordedCall } from '../../model/recording.js';
import type { ModelCall } from '../http.js';

/** How long a reply waits for the calls that were made before it came. */
const LONGEST_HOLD_MS = 3000;
/** A replay may run on a slower machine, so an agent gets twice the recorded time to cancel a call, and this much more. */
const CANCEL_SLACK_MS = 5000;

/**
 * A replayed reply would win every race: a guardrail would trip before the call that it guards is made. So it waits for
 * the calls that the agent had made when it came. An agent that no longer makes them side by side is not held up twice.
 */
export class ReplyOrder {
  private readonly arrivals = new EventEmitter().setMaxListeners(0);
  private made = 0;
  private holding = true;

  /** A call that matches has been made. */
  arrived(): void {
    this.made++;
    this.arrivals.emit('call');
  }

  /** No reply waits from now on. */
  release(): void {
    this.holding = false;
    this.arrivals.emit('call');
  }

  async hold({ after_calls = 0 }: RecordedCall): Promise<void> {
    let signal: AbortSignal | undefined;
    while (this.holding && this.made < after_calls) {
      signal ??= AbortSignal.timeout(LONGEST_HOLD_MS);
      await once(this.arrivals, 'call', { signal }).catch(() => this.release());
    }
  }
}

export function timeToCancel({ cancelled_after_ms = 0 }: RecordedCall): number {
  return 2 * cancelled_after_ms + CANCEL_SLACK_MS;
}

/** Waits for the agent to cancel the call as it did before, and tells whether it has. */
export async function cancelsAgain({ signal }: ModelCall, recorded: RecordedCall): Promise<boolean> {
  await sleep(timeToCancel(recorded), undefined, { signal, ref: false }).catch(() => undefined);
  return signal.aborted;
}
