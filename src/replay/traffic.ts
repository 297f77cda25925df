import { canonicalJson } from '../model/json.js';
import type { RecordedCall } from '../model/recording.js';
import { restoreResponse, storeRequest, storeResponse } from './bodies.js';
import type { Call, Reply } from './call.js';
import { type Exchange, type Outcome, observe, outcomeOf } from './exchange.js';
import type { Mask } from './masking.js';

/** The calls that one party, the agent or its judges, made in one trial, in the order in which they arrived. */
export class Traffic {
  readonly exchanges: Exchange[] = [];
  private readonly outcomes = new Map<Exchange, Outcome>();

  constructor(
    private readonly noun: 'Request' | 'Judge request',
    private readonly mask: Mask,
  ) {}

  async pass(call: Call, answer: (call: Call) => Promise<Reply>): Promise<Reply> {
    const exchange: Exchange = { call, chunks: [], end: 'open' };
    this.exchanges.push(exchange);
    this.mask.learn(call);
    const reply = await answer(call);
    this.mask.learn(reply);
    return observe(exchange, reply);
  }

  /** The first look is final: a reply that is completed after the agent has moved on was of no use to it. */
  outcome(exchange: Exchange): Outcome {
    const outcome = this.outcomes.get(exchange) ?? outcomeOf(exchange, (text) => this.mask.text(text));
    this.outcomes.set(exchange, outcome);
    return outcome;
  }

  /** The calls that went wrong, less those that were made again and then went well, as when an SDK retries. */
  failures(exchanges = this.exchanges): (Outcome & { message: string })[] {
    if (!exchanges.some((exchange) => this.outcome(exchange).error)) return [];
    const madeGood = new Set<string>();
    const failures: (Outcome & { message: string })[] = [];
    for (const exchange of exchanges.toReversed()) {
      const outcome = this.outcome(exchange);
      const request = canonicalJson(storeRequest(exchange.call, this.mask));
      if (outcome.error === undefined) {
        madeGood.add(request);
      } else if (outcome.keep || !madeGood.has(request)) {
        failures.push({ ...outcome, message: `${this.nameOf(exchange)} ${outcome.error}` });
      }
    }
    return failures.reverse();
  }

  /** Whether a stream holds one of these values in pieces, which masking event by event does not catch. */
  speltOut(values: readonly string[]): boolean {
    return this.exchanges.some((exchange) => {
      const { reply, chunks } = exchange;
      const whole = JSON.stringify(this.outcome(exchange).understood?.response) ?? '';
      if (!reply || !values.some((value) => whole.includes(value))) return false;
      const masked = restoreResponse(storeResponse(reply, Buffer.concat(chunks), this.mask), '');
      const left = outcomeOf({ ...exchange, chunks: [masked.body] }, String).understood?.response;
      return values.some((value) => JSON.stringify(left)?.includes(value));
    });
  }

  nameOf(exchange: Exchange): string {
    return `${this.noun} ${this.exchanges.indexOf(exchange) + 1}`;
  }

  /** The calls that can be replayed, as a recording holds them. */
  stored(): RecordedCall[] {
    return this.exchanges.flatMap((exchange) => {
      const { call, reply, chunks } = exchange;
      if (!reply || !this.outcome(exchange).keep) return [];
      const response = storeResponse(reply, Buffer.concat(chunks), this.mask);
      return [{ request: storeRequest(call, this.mask), response }];
    });
  }
}
