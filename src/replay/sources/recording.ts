import type { RecordedCall } from '../../model/recording.js';
import { clip, duration, plural } from '../../text/format.js';
import { restoreResponse } from '../bodies.js';
import { type ModelCall, type ModelReply, type ReplySource, refusal } from '../http.js';
import { type Replayed, Replayer, type ReplaySettings } from '../replayer.js';
import { isTokenExchange } from '../token-exchange.js';
import { cancelsAgain, ReplyOrder, timeToCancel } from './timing.js';

/** Serves the agent's recorded calls. After one mismatch nothing more is served, since what follows means nothing. */
export function recordingSource(recorded: RecordedCall[], replay: ReplaySettings): ReplySource {
  // An earlier release recorded token exchanges too.
  const calls = recorded.filter(({ request }) => !isTokenExchange(request));
  const replayer = new Replayer(calls, 'Request', replay);
  const order = new ReplyOrder();
  let mismatch: string | undefined;

  /** The recording has no more to give to an agent that does not cancel the call as it did before. */
  async function awaitCancel(call: ModelCall, replayed: Replayed): Promise<string> {
    const message = `Request ${replayed.index + 1} was cancelled when it was recorded, and now the agent still waits for its reply after ${duration(timeToCancel(replayed))}.\n${replay.remedy}`;
    if (!(await cancelsAgain(call, replayed))) diverge(message);
    return message;
  }

  function diverge(message: string): ModelReply {
    mismatch ??= message;
    order.release();
    return refusal(message);
  }

  async function replyTo(call: ModelCall, replayed: Replayed): Promise<ModelReply> {
    await order.hold(replayed);
    if (!replayed.response) return refusal(await awaitCancel(call, replayed));
    const reply = { ...restoreResponse(replayed.response, replay.trialId), recordedIndex: replayed.index };
    if (replayed.cancelled_after_ms === undefined) return reply;
    async function* untilCancelled(): AsyncIterable<Uint8Array> {
      yield reply.body;
      throw new Error(await awaitCancel(call, replayed));
    }
    return { ...reply, body: untilCancelled() };
  }

  return {
    async answer(call) {
      const found = mismatch ?? replayer.find(call);
      if (typeof found === 'string') return diverge(found);
      order.arrived();
      return replyTo(call, found);
    },
    divergence() {
      // The agent may cancel a call before it has left, so one whose reply it never saw need not be made.
      const first = [...replayer.unused].find(([, call]) => call.response);
      if (mismatch || !first) return mismatch;
      const [index, { request }] = first;
      const made = `${calls.length - replayer.unused.size} of ${plural(calls.length, 'recorded request')}`;
      const route = `${request.method} ${clip(request.path, 100)}`;
      return `Request ${index + 1} (${route}) was never made: the agent used ${made}.\n${replay.remedy}`;
    },
  };
}

/** Stands in for a recording that is missing or cannot be read. */
export function divergedSource(message: string): ReplySource {
  return { answer: async () => refusal(message), divergence: () => message };
}
