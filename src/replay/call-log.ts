// Keeps each call and its reply as they pass. A trial's trace, its failures and its recording are all read from there.
import { once } from 'node:events';
import { digestOf } from '../model/json.js';
import type { RecordedCall } from '../model/recording.js';
import { storeRequest, storeResponse } from './bodies.js';
import { type CallResult, type LoggedCall, resultOf } from './call-result.js';
import { isEventStream } from './event-stream.js';
import type { ModelCall, ModelReply, RequestNoun } from './http.js';
import { JsonPool } from './json-pool.js';
import { type Mask, NO_MASK } from './mask.js';
import { RequestMask } from './request-mask.js';
import { streamedTexts } from './streamed-text.js';

const CANCEL_GRACE_MS = 500;

export type FailedCall = CallResult & { logged: LoggedCall; message: string };

/** The calls that a trial's agent, its judges or its simulated user made, in the order in which they arrived. */
export class CallLog {
  readonly calls: LoggedCall[] = [];
  private readonly results = new Map<LoggedCall, CallResult>();
  private readonly pool = new JsonPool();
  private readonly masked: RequestMask;

  constructor(
    private readonly noun: RequestNoun,
    private readonly mask: Mask,
  ) {
    this.masked = new RequestMask(mask);
  }

  /** Logs the call, has it answered, and logs the reply as the caller reads it. */
  async pass(call: ModelCall, answer: (call: ModelCall) => Promise<ModelReply>): Promise<ModelReply> {
    const logged = this.log(call);
    this.mask.learn(call);
    const reply = await answer(call);
    this.mask.learn(reply);
    // A caller that has given up never sees the reply. That also ends the call to upstream, which is no fault of upstream's.
    if (call.signal.aborted) return reply;
    logged.callsBeforeReply = this.calls.length;
    return logReply(logged, reply);
  }

  private log({ body, ...head }: ModelCall): LoggedCall {
    const json = this.pool.share(storeRequest({ ...head, body }, NO_MASK).json);
    const call = { ...head, body: json === undefined ? body : Buffer.alloc(0) };
    const now = performance.now();
    const logged: LoggedCall = { call, json, chunks: [], end: 'open', madeAt: now, heardAt: now };
    call.signal.addEventListener('abort', () => {
      logged.leftAt = performance.now();
    });
    this.calls.push(logged);
    return logged;
  }

  /** A reply that ends after the agent has moved on was of no use to it, so the first result that is given stays. */
  result(logged: LoggedCall): CallResult {
    const result = this.results.get(logged) ?? resultOf(logged, (text) => this.mask.text(text));
    this.results.set(logged, result);
    return result;
  }

  /** The calls that went wrong, less those that were made again and then went well, as when an SDK retries. */
  failures(calls = this.calls): FailedCall[] {
    const first = calls.findIndex((logged) => this.result(logged).error);
    if (first < 0) return [];
    const succeededLater = new Set<string>();
    const failures: FailedCall[] = [];
    for (const logged of calls.slice(first).reverse()) {
      const result = this.result(logged);
      const request = digestOf(this.masked.logged(logged));
      if (result.error === undefined) {
        succeededLater.add(request);
      } else if (result.recordable || !succeededLater.has(request)) {
        failures.push({ ...result, logged, message: `${this.nameOf(logged)} ${result.error}` });
      }
    }
    return failures.reverse();
  }

  /** An agent may cancel a call and answer at once, and its answer may arrive first. So each open call gets a moment. */
  async awaitCancellations(): Promise<void> {
    const open = this.failures().filter((failure) => failure.unansweredMs !== undefined && !wasCancelled(failure));
    const signal = AbortSignal.timeout(CANCEL_GRACE_MS);
    await Promise.allSettled(open.map(({ logged }) => once(logged.call.signal, 'abort', { signal })));
  }

  /** The first failure that a recording could not give back. */
  unrecordable(): FailedCall | undefined {
    return this.failures().find((failure) => !failure.recordable && !wasCancelled(failure));
  }

  /** Whether a stream holds one of these values in pieces, which masking event by event does not catch. */
  speltOut(values: readonly string[]): boolean {
    return this.calls.some(({ reply, chunks }) => {
      if (!reply) return false;
      // SDKs read a stream whatever its content type says.
      const readings = ['application/json', 'text/event-stream'].map((type) => ({
        ...reply,
        headers: { 'content-type': type },
      }));
      return readings
        .flatMap((reading) => streamedTexts(storeResponse(reading, Buffer.concat(chunks), this.mask)))
        .some((text) => values.some((value) => text.includes(value)));
    });
  }

  nameOf(logged: LoggedCall): string {
    return `${this.noun} ${this.calls.indexOf(logged) + 1}`;
  }

  stored(): RecordedCall[] {
    return [...this.replayable().values()];
  }

  /** Those of the calls that can be replayed, each as a recording holds it. */
  replayable(calls = this.calls): Map<LoggedCall, RecordedCall> {
    const cancelled = new Set(this.failures().flatMap((failure) => (wasCancelled(failure) ? [failure.logged] : [])));
    const kept = new Set(calls.filter((logged) => cancelled.has(logged) || this.result(logged).recordable));
    const recorded = (logged: LoggedCall, index: number): RecordedCall => {
      const { reply, callsBeforeReply = 0, madeAt, leftAt = madeAt } = logged;
      const afterCalls = this.calls.slice(0, callsBeforeReply).filter((earlier) => kept.has(earlier)).length;
      const bytes = this.bytesOf(logged);
      return {
        request: this.masked.logged(logged),
        response: reply && bytes && storeResponse(reply, bytes, this.mask),
        cancelled_after_ms: cancelled.has(logged) ? Math.round(leftAt - madeAt) : undefined,
        after_calls: afterCalls > index + 1 ? afterCalls : undefined,
      };
    };
    return new Map([...kept].map((logged, index) => [logged, recorded(logged, index)]));
  }

  /** Of a reply that the caller did not wait for, only a stream's whole events can have been of use to it. */
  bytesOf(logged: LoggedCall): Buffer | undefined {
    const { reply, chunks } = logged;
    if (!reply) return undefined;
    const bytes = Buffer.concat(chunks);
    if (this.result(logged).unansweredMs === undefined) return bytes;
    if (!isEventStream(reply.headers['content-type'])) return undefined;
    return Buffer.from(/^.*(\n\n|\r\n\r\n)/s.exec(bytes.toString())?.[0] ?? '');
  }
}

/** A call that is still open when its trial ends was not cancelled: the agent forgot it, and may yet act on its reply. */
function wasCancelled({ unansweredMs, logged }: FailedCall): boolean {
  return unansweredMs !== undefined && logged.call.signal.aborted;
}

/** Each chunk is logged before it is passed on, so the log holds whatever the caller has seen. */
function logReply(logged: LoggedCall, reply: ModelReply): ModelReply {
  logged.reply = reply;
  const { body } = reply;
  if (body instanceof Uint8Array) {
    logged.chunks.push(body);
    logged.end = 'whole';
    return reply;
  }
  async function* logChunks(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of chunks) {
        logged.chunks.push(chunk);
        logged.heardAt = performance.now();
        yield chunk;
      }
      logged.end = 'whole';
    } catch (error) {
      if (!logged.call.signal.aborted) logged.end = 'cut';
      throw error;
    }
  }
  return { ...reply, body: logChunks(body) };
}
