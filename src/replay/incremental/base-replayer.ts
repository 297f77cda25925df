// Answers a trial's agent, its simulated user or a judge from base's traffic for as long as its requests match, and live
// from the first that differs. See docs/incremental.md.
import { canonicalJson } from '../../model/json.js';
import { type RecordedCall, TRIAL_ID_MARK } from '../../model/recording.js';
import type { Target, TrafficCall } from '../../model/traffic.js';
import { restoreResponse, storeRequest, storeResponse } from '../bodies.js';
import { patternOf } from '../generated/values.js';
import { type CallHandler, type ModelCall, type ModelReply, refusal } from '../http.js';
import { NO_MASK } from '../mask.js';
import { type Replayed, Replayer, type ReplaySettings } from '../replayer.js';
import { cancelsAgain, ReplyOrder } from '../sources/timing.js';
import { replaceInResponse } from '../streamed-text.js';
import { whatDiffers } from './describe.js';
import { obstacleTo, refusalObstacle, type Served, UNFINISHED_REPLY } from './obstacles.js';
import type { NamedSecrets } from './secrets.js';
import { targetDifference } from './target.js';

/** One of base's calls, with its reply both as its very bytes and as a recording would hold it. */
export interface BaseCall extends TrafficCall, RecordedCall {
  exact?: ModelReply & { body: Buffer };
}

export function baseCallOf(call: TrafficCall, secrets: NamedSecrets): BaseCall {
  if (!call.reply) return call;
  const { status, content_type, pieces } = call.reply;
  const headers: ModelReply['headers'] = content_type ? { 'content-type': content_type } : {};
  const exact = { status, headers, body: secrets.restore(pieces) };
  return { ...call, exact, response: storeResponse(exact, exact.body, NO_MASK) };
}

export class BaseReplayer {
  /** Base's calls whose replies were given, in that order. */
  readonly served: (Served & { call: BaseCall })[] = [];
  /** What made it go live, once it has. */
  difference: string | undefined;
  /** Why it could not go on. */
  obstacle: string | undefined;
  private readonly replayer: Replayer;
  private readonly order = new ReplyOrder();

  constructor(
    private readonly calls: BaseCall[],
    private readonly baseTrialId: string,
    private readonly replay: ReplaySettings,
  ) {
    this.replayer = new Replayer(calls, 'Request', replay);
  }

  /** `live` sends a call to its `target`. */
  async answer(call: ModelCall, target: Target, live: CallHandler): Promise<ModelReply> {
    if (this.difference !== undefined) return this.obstacle ? refusal(`${this.obstacle}.`) : live(call);
    const match = this.match(call, target);
    if (typeof match === 'string') return this.goOn(call, match, live);
    const { base, found } = match;

    this.order.arrived();
    if (!base.exact) {
      if (await cancelsAgain(call, found)) return refusal('this call was cancelled.');
      return this.goOn(call, 'a call that is no longer cancelled', live);
    }
    const altered = this.altered(base, found);
    this.served.push({ call: base, altered: altered !== undefined });
    await this.order.hold(found);
    const reply = { ...(altered ?? base.exact), recordedIndex: found.index };
    return base.cancelled_after_ms === undefined
      ? reply
      : { ...reply, body: this.untilCancelled(reply.body, call, found) };
  }

  /** Base's call that this one repeats, or what differs. */
  private match(call: ModelCall, target: Target): { base: BaseCall; found: Replayed } | string {
    try {
      const found = this.replayer.compare(call);
      if ('actual' in found) return whatDiffers(found.difference, found.actual);
      const base = this.calls[found.index];
      if (base) return targetDifference(base.target, target) ?? { base, found };
    } catch {
      // A `volatile` pattern can run out of time, and a mismatch must never be a failure.
    }
    return 'a request that could not be compared';
  }

  /** The reply with this trial's ids and folder; undefined when it holds none of base's. */
  private altered(base: BaseCall, { response }: Replayed): BaseCall['exact'] {
    const trialId = patternOf([{ kind: 'uuid', value: this.baseTrialId }]);
    const current = response && replaceInResponse(response, trialId, () => TRIAL_ID_MARK);
    if (!current || canonicalJson(current) === canonicalJson(base.response)) return undefined;
    return restoreResponse(current, this.replay.trialId);
  }

  private async *untilCancelled(body: Buffer, call: ModelCall, found: Replayed): AsyncIterable<Uint8Array> {
    yield body;
    if (!(await cancelsAgain(call, found))) this.obstacle ??= UNFINISHED_REPLY;
    throw new Error(UNFINISHED_REPLY);
  }

  private async goOn(call: ModelCall, difference: string, live: CallHandler): Promise<ModelReply> {
    const { mask, generated } = this.replay;
    this.difference ??= difference;
    this.order.release();
    this.obstacle ??= obstacleTo(storeRequest(call, mask), this.served, generated.remappedIds());
    if (this.obstacle) return refusal(`${this.obstacle}.`);
    const reply = await live(call);
    if (this.served.length > 0 && !reply.refused) this.obstacle ??= refusalObstacle(reply.status);
    return reply;
  }
}
