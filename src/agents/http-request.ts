import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeText } from '../files/text.js';
import { codeOf, messageOf } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import type { Target } from './http-target.js';
import { LONGEST_TIMER_MS } from './process.js';

const RETRIES = 4;
/** A server that says when to come back is given more tries. */
const RETRIES_WHEN_TOLD = 10;
const FIRST_PAUSE_MS = 200;

interface Answered {
  kind: 'answered';
  status: number;
  text: string;
  retryAfter?: string;
  /** Of the last attempt alone. */
  ms: number;
}

type Attempt = Answered | { kind: 'broken'; reason: string } | { kind: 'late' } | { kind: 'large' };

/** `wanted` is a pause that the server asked for and that the trial had no time for. */
export type Posted = Attempt & { attempts: number; spentMs: number; wantedMs?: number };

/** Not `fetch`, which has time limits of its own and refuses some ports. No connection is reused, so none is stale. */
function attempt({ url, headers }: Target, body: string, timeoutMs: number, signal: AbortSignal): Promise<Attempt> {
  return new Promise((resolve) => {
    const began = performance.now();
    const request = (url.protocol === 'https:' ? secureRequest : plainRequest)(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers, 'content-length': Buffer.byteLength(body) },
      agent: false,
      signal,
    });
    const timer = setTimeout(() => settle({ kind: 'late' }), Math.min(timeoutMs, LONGEST_TIMER_MS));

    function settle(outcome: Attempt): void {
      clearTimeout(timer);
      resolve(outcome);
      request.destroy();
    }

    function fail(error: unknown): void {
      settle({ kind: 'broken', reason: codeOf(error) ?? messageOf(error) });
    }

    function read(response: IncomingMessage): void {
      const chunks: Buffer[] = [];
      let bytes = 0;
      response.on('error', fail).on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > LIMITS.agentOutputBytes) settle({ kind: 'large' });
        else chunks.push(chunk);
      });
      response.on('end', () => {
        const ms = performance.now() - began;
        const text = decodeText(Buffer.concat(chunks));
        const retryAfter = response.headers['retry-after'];
        settle({ kind: 'answered', status: response.statusCode ?? 0, text, retryAfter, ms });
      });
    }

    request.on('error', fail).on('response', read).end(body);
  });
}

/** `retry-after` is a number of seconds, or a date. */
function pauseAskedFor(retryAfter = ''): number | undefined {
  const ms = /^\d+(\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

/** Posts JSON, and tries again after a 429 or a 5xx for as long as there is time. It never rejects. */
export async function post(target: Target, body: string, timeoutMs: number, signal: AbortSignal): Promise<Posted> {
  const began = performance.now();
  const deadline = began + timeoutMs;
  for (let attempts = 1; ; attempts++) {
    const last = await attempt(target, body, deadline - performance.now(), signal);
    const outcome = { ...last, attempts, spentMs: performance.now() - began };
    if (outcome.kind !== 'answered' || (outcome.status !== 429 && outcome.status < 500)) return outcome;
    const wantedMs = pauseAskedFor(outcome.retryAfter);
    if (attempts > (wantedMs === undefined ? RETRIES : RETRIES_WHEN_TOLD)) return outcome;
    const pause = wantedMs ?? FIRST_PAUSE_MS * 2 ** (attempts - 1);
    if (performance.now() + pause >= deadline) return { ...outcome, wantedMs };
    // A timer can fire a millisecond early.
    await sleep(Math.min(pause + 2, LONGEST_TIMER_MS), undefined, { signal }).catch(() => undefined);
    if (signal.aborted) return outcome;
  }
}
