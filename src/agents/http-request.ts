// One turn of an HTTP agent: the POST, its retries, and what the response means.

import { type IncomingMessage, request as plainRequest } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf } from '../model/errors.js';
import { tryParseJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { decodeText } from '../system/files.js';
import { LONGEST_TIMER_MS, withTail } from '../system/process.js';
import { retryAfterMs } from '../system/retry-after.js';
import { clip, duration } from '../text/format.js';
import { type AgentReply, crashed, timedOut, tooLarge, tooSlow } from './agent.js';
import { outputAt } from './http-output.js';
import type { HttpSettings, HttpTarget } from './http-settings.js';

const RETRIES = 4;
/** A server that says when to come back is given more tries. */
const RETRIES_WHEN_TOLD = 10;
const FIRST_PAUSE_MS = 200;

type HttpAttempt =
  | { kind: 'answered'; status: number; text: string; askedMs?: number; ms: number }
  | { kind: 'broken'; reason: string }
  | { kind: 'late' }
  | { kind: 'large' };

/** The last attempt. `spentMs` covers them all, and `wantedMs` is a pause that the server asked for in vain. */
type PostResult = HttpAttempt & { attempts: number; spentMs: number; wantedMs?: number };

/**
 * `fetch` has time limits of its own and refuses some ports, so this uses `node:http`. A server may close an idle
 * connection just as we use it, so each request opens its own.
 */
async function attempt(
  { url, headers }: HttpTarget,
  body: string,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<HttpAttempt> {
  const send = url.protocol === 'https:' ? (await import('node:https')).request : plainRequest;
  return new Promise((resolve) => {
    const began = performance.now();
    const request = send(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers, 'content-length': Buffer.byteLength(body) },
      agent: false,
      signal,
    });
    const timer = setTimeout(() => finish({ kind: 'late' }), Math.min(timeoutMs, LONGEST_TIMER_MS));

    function finish(result: HttpAttempt): void {
      clearTimeout(timer);
      resolve(result);
      request.destroy();
    }

    function fail(error: unknown): void {
      finish({ kind: 'broken', reason: codeOf(error) ?? messageOf(error) });
    }

    function read(response: IncomingMessage): void {
      const chunks: Buffer[] = [];
      let bytes = 0;
      response.on('error', fail).on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes > LIMITS.agentOutputBytes) finish({ kind: 'large' });
        else chunks.push(chunk);
      });
      response.on('end', () => {
        const ms = performance.now() - began;
        const text = decodeText(Buffer.concat(chunks));
        const askedMs = retryAfterMs(response.headers);
        finish({ kind: 'answered', status: response.statusCode ?? 0, text, askedMs, ms });
      });
    }

    request.on('error', fail).on('response', read).end(body);
  });
}

/** Posts JSON, and tries again after a 429 or a 5xx for as long as there is time. It never rejects. */
export async function post(
  target: HttpTarget,
  body: string,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<PostResult> {
  const began = performance.now();
  const deadline = began + timeoutMs;
  for (let attempts = 1; ; attempts++) {
    const last = await attempt(target, body, deadline - performance.now(), signal);
    const result = { ...last, attempts, spentMs: performance.now() - began };
    if (result.kind !== 'answered' || (result.status !== 429 && result.status < 500)) return result;
    const wantedMs = result.askedMs;
    if (attempts > (wantedMs === undefined ? RETRIES : RETRIES_WHEN_TOLD)) return result;
    const pause = wantedMs ?? FIRST_PAUSE_MS * 2 ** (attempts - 1);
    if (performance.now() + pause >= deadline) return { ...result, wantedMs };
    // A timer can fire a millisecond early.
    await sleep(Math.min(pause + 2, LONGEST_TIMER_MS), undefined, { signal }).catch(() => undefined);
    if (signal.aborted) return result;
  }
}

export function replyOf(posted: PostResult, { url, output: path }: HttpSettings, timeoutMs: number): AgentReply {
  if (posted.kind === 'late') return timedOut(tooSlow('The agent', timeoutMs));
  if (posted.kind === 'large') return crashed(tooLarge('The agent'));
  if (posted.kind === 'broken') return crashed(`The request to ${url} failed (${posted.reason}).`);
  const { status, text, ms, spentMs, attempts, wantedMs } = posted;
  if (status >= 300) {
    let message = `The agent answered HTTP ${status}${attempts > 1 ? ` after ${attempts} attempts` : ''}.`;
    if (status < 400) message += ' Redirects are not followed: give the final url.';
    if (wantedMs !== undefined)
      message += ` It asked for a pause of ${duration(wantedMs)}, which timeout_ms rules out.`;
    return crashed(withTail(message, clip(text, 500)));
  }
  if (!/\S/.test(text)) return crashed(`The agent answered HTTP ${status} with an empty body.`);
  if (path !== undefined) {
    const output = outputAt(text, path);
    return 'fault' in output ? output : { output, ms, spentMs };
  }
  const value = text.startsWith('"') ? tryParseJson(text) : undefined;
  return { output: value === undefined ? { text } : { value }, ms, spentMs };
}
